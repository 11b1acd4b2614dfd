//! `osrjit stress`: programs under scenarios, each run compared with Tier0.

mod facts;
mod junit;
mod table;

use super::outputs::Outputs;
use super::reference::{Reference, Verdict};
use super::subject::{Launch, Subject};
use super::{Finding, NO_ENTRY_POINT, Shard, programs, workers};
use crate::host::csharp::has_compiler;
use crate::host::programs::is_csharp;
use crate::host::project;
use crate::knobs::Settings;
use crate::output;
use anyhow::{Context, Result, bail};
use facts::{Fact, Judgement, State};
use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

/// Part of the message for a program that `--filter` leaves nothing of. The runner of tests has the same words.
pub const NO_MATCHING_FACT: &str = "has no fact that matches the filter";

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

/// One run, by its places in the lists of programs and scenarios.
#[derive(Clone, Copy)]
struct Case {
    program: usize,
    scenario: usize,
    seed: Option<u32>,
}

/// What became of one case.
struct Run {
    scenario: usize,
    /// The scenario's name, and the seed.
    label: String,
    verdict: Verdict,
    elapsed: Duration,
    repeat_line: String,
    /// Those of a test. Only JUnit needs more than the ones that failed.
    facts: Vec<Fact>,
    is_by_facts_alone: bool,
}

/// One program's runs, of which there is at least one.
struct Suite {
    program: String,
    runs: Vec<Run>,
    /// Which lines of its output were not compared.
    omissions: Option<String>,
}

pub fn run(plan: &Plan, out: &mut dyn Write) -> Result<Finding> {
    let programs = plan.programs()?;
    let projects = programs.iter().map(|path| project::settings_of(path)).collect::<Result<Vec<_>>>()?;
    let outputs = Outputs::of_runs(plan.scenarios.iter().map(|(_, settings)| settings).chain(&projects));
    plan.junit.iter().fold(outputs, |outputs, path| outputs.with("--junit", path)).check(&programs)?;
    for (program, project) in programs.iter().zip(&projects).filter(|(_, project)| !project.is_empty()) {
        // Each may name another file for the same knob.
        Outputs::of_runs([project]).check(&programs)?;
        if let Some((ignored, version)) = plan.launch.ignored(project) {
            output::warn(format_args!(
                ".NET {version} is a release build, which ignores {ignored} of {}",
                program.display()
            ));
        }
    }

    let mut cases = plan.cases(programs.len());
    if cases.is_empty() {
        bail!("there is nothing to run: the shard is past the last run");
    }
    let references = plan.references(&programs, &projects, &cases)?;
    cases.retain(|case| references[case.program].is_some());
    if cases.is_empty() {
        let reason =
            if plan.launch.filters.is_empty() { "only libraries were found" } else { "no fact matches the filter" };
        bail!("there is nothing to run: {reason}");
    }
    let reference_of = |case: &Case| references[case.program].as_ref().expect("cases without one were dropped");

    let progress = workers::progress_bar(cases.len());
    let failures = AtomicUsize::new(0);
    let runs = workers::run(cases.len(), plan.jobs, &progress, |index| {
        let run = plan.run_case(cases[index], &projects[cases[index].program], reference_of(&cases[index]))?;
        if matches!(run.verdict, Verdict::Failed(_)) {
            progress.set_message(format!("({} failed)", failures.fetch_add(1, Ordering::Relaxed) + 1));
        }
        Ok(Some(run))
    })?;
    let finding = runs.iter().map(|run| Finding::from(&run.verdict)).max().expect("there is a case");

    let mut runs = runs.into_iter();
    let suite = |own: &[Case]| Suite {
        program: programs[own[0].program].display().to_string(),
        runs: runs.by_ref().take(own.len()).collect(),
        omissions: reference_of(&own[0]).omissions(),
    };
    let suites: Vec<Suite> = cases.chunk_by(|left, right| left.program == right.program).map(suite).collect();
    // If either of the two can't be written, the other still has the results.
    let saved = plan.junit.iter().try_for_each(|path| programs::write(path, junit::report(&suites)?.as_bytes()));
    table::print(&plan.scenarios, &suites, out)?;
    saved.map(|()| finding)
}

impl Plan {
    fn programs(&self) -> Result<Vec<PathBuf>> {
        let mut programs = Vec::new();
        for path in &self.paths {
            let is_folder = path.metadata().with_context(|| format!("cannot open {}", path.display()))?.is_dir();
            let mut found = if is_folder { programs::all_in(path)? } else { vec![path.clone()] };
            if is_folder
                && !found.iter().all(|it| is_csharp(it))
                && found.iter().any(|it| is_csharp(it))
                && !has_compiler()
            {
                output::message(format_args!("skipping the C# in {}: no .NET 10 SDK was found", path.display()));
                found.retain(|program| !is_csharp(program));
            }
            if found.is_empty() {
                bail!("{} holds no .il, .dll, .exe or .cs file", path.display());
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
        self.shard.of(all).collect()
    }

    /// The Tier0 run of each program that has a case. In a folder, a library has none, nor has what the filter leaves out.
    fn references(
        &self,
        programs: &[PathBuf],
        projects: &[Settings],
        cases: &[Case],
    ) -> Result<Vec<Option<Reference<'_>>>> {
        let needed: BTreeSet<usize> = cases.iter().map(|case| case.program).collect();
        let progress = workers::progress_bar(programs.len()).with_message("(Tier0)");
        workers::run(programs.len(), self.jobs, &progress, |index| {
            let path = &programs[index];
            if !needed.contains(&index) {
                return Ok(Some(None));
            }
            let settings = self.scenarios[0].1.overridden_by(&projects[index]);
            let reference = Reference::new(Subject::new(path, &self.launch).tracing_cases(), &settings)?;
            if let Some(reason) = reference.tier0.refusal() {
                if reason.contains(NO_MATCHING_FACT) && programs.len() > 1 {
                    return Ok(Some(None));
                }
                if reason.contains(NO_ENTRY_POINT) && !self.paths.contains(path) && !programs::holds_tests(path) {
                    progress.suspend(|| output::message(format_args!("skipping the library {}", path.display())));
                    return Ok(Some(None));
                }
                progress.suspend(|| output::message(format_args!("error: {reason}")));
            }
            Ok(Some(Some(reference)))
        })
    }

    fn run_case(&self, case: Case, project: &Settings, reference: &Reference) -> Result<Run> {
        let (name, scenario) = &self.scenarios[case.scenario];
        let (mut label, mut settings) = (name.clone(), scenario.overridden_by(project));
        if let Some(seed) = case.seed {
            settings.set("JitRandomSeed", format_args!("{seed:x}"));
            label += &format!(", seed {seed:x}");
        }
        let (verdict, outcome) = reference.test(&settings)?;
        let Judgement { verdict, mut facts, is_by_facts_alone } = facts::judge(reference, outcome.as_ref(), verdict);
        facts.retain(|fact| self.junit.is_some() || matches!(fact.state, State::Failed(_)));
        facts.shrink_to_fit();
        let repeat_line = match verdict {
            Verdict::Passed => String::new(),
            Verdict::Failed(_) => reference.subject.repeat_line(&settings),
            Verdict::Broken(_) => reference.repeat_line(),
        };
        let elapsed = outcome.map_or(Duration::ZERO, |outcome| outcome.elapsed);
        Ok(Run { scenario: case.scenario, label, verdict, elapsed, repeat_line, facts, is_by_facts_alone })
    }
}
