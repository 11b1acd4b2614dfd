//! `osrjit stress`: programs under scenarios, each run compared with Tier0.

use super::process::Outcome;
use super::subject::{Launch, Subject};
use super::{Finding, NO_ENTRY_POINT, files, workers};
use crate::knobs::{Settings, output};
use anyhow::{Result, bail};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

pub struct Plan {
    /// Programs, and folders of them.
    pub paths: Vec<PathBuf>,
    /// Each scenario's name, and all the settings that it runs with.
    pub scenarios: Vec<(String, Settings)>,
    /// How many values of `JitRandomSeed` to try, if any.
    pub seeds: Option<u32>,
    pub shard: Shard,
    pub jobs: usize,
    pub launch: Launch,
    pub junit: Option<PathBuf>,
}

/// One of `count` equal shares of the runs.
#[derive(Clone, Copy)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('/').map(|(number, count)| (number.parse::<usize>(), count.parse())) {
            Some((Ok(number), Ok(count))) if (1..=count).contains(&number) => Ok(Self { index: number - 1, count }),
            _ => Err("write I/N, with I from 1 to N"),
        }
    }
}

/// One run, by its places in the lists of programs and scenarios.
#[derive(Clone, Copy)]
struct Case {
    program: usize,
    scenario: usize,
    seed: Option<u32>,
}

struct Verdict {
    case: Case,
    elapsed: Duration,
    failure: Option<Failure>,
}

struct Failure {
    what: String,
    repeat_line: String,
}

struct Reference<'a> {
    subject: Subject<'a>,
    tier0: Outcome,
}

pub fn run(plan: &Plan, out: &mut dyn Write) -> Result<Finding> {
    let programs = plan.programs()?;
    let mut cases = plan.cases(programs.len());
    let references = plan.references(&programs, &cases)?;
    cases.retain(|case| references[case.program].is_some());

    let progress = workers::progress_bar(cases.len());
    let failures = AtomicUsize::new(0);
    let verdicts = workers::run(cases.len(), plan.jobs, &progress, |index| {
        let case = cases[index];
        let verdict = references[case.program].as_ref().map(|reference| plan.judge(case, reference)).transpose()?;
        if verdict.as_ref().is_some_and(|verdict| verdict.failure.is_some()) {
            progress.set_message(format!("({} failed)", failures.fetch_add(1, Ordering::Relaxed) + 1));
        }
        Ok(verdict)
    })?;

    if let Some(path) = &plan.junit {
        files::write(path, plan.junit_report(&programs, &verdicts).to_string()?.as_bytes())?;
    }
    plan.print(&programs, &verdicts, out)?;
    Ok(if failures.into_inner() == 0 { Finding::Agreement } else { Finding::Difference })
}

impl Plan {
    fn programs(&self) -> Result<Vec<PathBuf>> {
        let mut programs = Vec::new();
        for path in &self.paths {
            let found = if path.is_dir() { files::programs_in(path)? } else { vec![path.clone()] };
            if found.is_empty() {
                bail!("{} holds no .il, .dll or .exe file", path.display());
            }
            programs.extend(found);
        }
        Ok(programs)
    }

    fn cases(&self, programs: usize) -> Vec<Case> {
        let seeds: Vec<_> = self.seeds.map_or(vec![None], |count| (0..count).map(Some).collect());
        let pairs =
            (0..programs).flat_map(|program| (0..self.scenarios.len()).map(move |scenario| (program, scenario)));
        let all = pairs.flat_map(|(program, scenario)| seeds.iter().map(move |&seed| Case { program, scenario, seed }));
        all.skip(self.shard.index).step_by(self.shard.count).collect()
    }

    /// The Tier0 run of each program that has a case. A library that was found in a folder has none.
    fn references(&self, programs: &[PathBuf], cases: &[Case]) -> Result<Vec<Option<Reference<'_>>>> {
        let needed: BTreeSet<usize> = cases.iter().map(|case| case.program).collect();
        let progress = workers::progress_bar(programs.len()).with_message("(Tier0)");
        workers::run(programs.len(), self.jobs, &progress, |index| {
            let path = &programs[index];
            if !needed.contains(&index) {
                return Ok(Some(None));
            }
            let subject = Subject::new(path, &self.launch)?;
            let tier0 = subject.run_in_tier0(&self.scenarios[0].1)?;
            match tier0.refusal() {
                Some(reason) if reason.contains(NO_ENTRY_POINT) && !self.paths.contains(path) => {
                    progress.suspend(|| output::message(format_args!("skipping the library {}", path.display())));
                    Ok(Some(None))
                }
                Some(reason) => bail!("{reason}"),
                None => Ok(Some(Some(Reference { subject, tier0 }))),
            }
        })
    }

    fn judge(&self, case: Case, Reference { subject, tier0 }: &Reference) -> Result<Verdict> {
        if let Some(malfunction) = tier0.malfunction() {
            let repeat_line = subject.tier0_repeat_line();
            let failure = Failure { what: format!("in Tier0 already: {malfunction}"), repeat_line };
            return Ok(Verdict { case, elapsed: Duration::ZERO, failure: Some(failure) });
        }
        let mut settings = self.scenarios[case.scenario].1.clone();
        if let Some(seed) = case.seed {
            settings.set("JitRandomSeed", format_args!("{seed:x}"));
        }
        let outcome = subject.run(&settings)?;
        let failure = outcome
            .difference_from(tier0)
            .map(|difference| Failure { what: difference.to_string(), repeat_line: subject.repeat_line(&settings) });
        Ok(Verdict { case, elapsed: outcome.elapsed, failure })
    }

    fn label(&self, case: Case) -> String {
        let name = &self.scenarios[case.scenario].0;
        case.seed.map_or(name.clone(), |seed| format!("{name}, seed {seed:x}"))
    }

    fn print(&self, programs: &[PathBuf], verdicts: &[Verdict], out: &mut dyn Write) -> Result<()> {
        let width = self.scenarios.iter().map(|(name, _)| name.len()).fold("scenario".len(), usize::max);
        let row = |name: &str, verdicts: &[&Verdict]| {
            let failed = verdicts.iter().filter(|verdict| verdict.failure.is_some()).count();
            let seconds = verdicts.iter().map(|verdict| verdict.elapsed).sum::<Duration>().as_secs_f64();
            format!("{name:width$}  {:6}  {failed:6}  {seconds:7.2}", verdicts.len() - failed)
        };
        writeln!(out, "{:width$}  passed  failed  seconds", "scenario")?;
        for (index, (name, _)) in self.scenarios.iter().enumerate() {
            let own: Vec<_> = verdicts.iter().filter(|verdict| verdict.case.scenario == index).collect();
            if !own.is_empty() {
                writeln!(out, "{}", row(name, &own))?;
            }
        }
        writeln!(out, "{}", row("total", &Vec::from_iter(verdicts)))?;
        for Verdict { case, failure, .. } in verdicts {
            if let Some(Failure { what, repeat_line }) = failure {
                let program = programs[case.program].display();
                writeln!(out, "\nFAILED {program} under {}: {what}\n  {repeat_line}", self.label(*case))?;
            }
        }
        Ok(())
    }

    /// A suite for each program, and in it a test for each run.
    fn junit_report(&self, programs: &[PathBuf], verdicts: &[Verdict]) -> Report {
        let mut report = Report::new("osrjit stress");
        for own in verdicts.chunk_by(|left, right| left.case.program == right.case.program) {
            let program = programs[own[0].case.program].display().to_string();
            let mut suite = TestSuite::new(program.as_str());
            for verdict in own {
                let status = verdict.failure.as_ref().map_or(TestCaseStatus::success(), |failure| {
                    let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
                    status.set_message(failure.what.as_str()).set_description(failure.repeat_line.as_str());
                    status
                });
                let mut test = TestCase::new(self.label(verdict.case), status);
                test.set_classname(program.as_str()).set_time(verdict.elapsed);
                suite.add_test_case(test);
            }
            report.add_test_suite(suite);
        }
        report
    }
}
