//! `osrjit fuzz`: generated programs, each run in Tier0 and under stress.

mod generator;

pub use generator::generate;

use super::oracle::Oracle;
use super::outputs::Outputs;
use super::reference::{Reference, Verdict};
use super::subject::{Launch, Subject};
use super::{Finding, programs, workers};
use crate::knobs::Settings;
use crate::random::Random;
use anyhow::{Context, Result, bail};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

/// Every program runs under these, which between them optimize each method whole and from its loops.
const ALWAYS: [&str; 2] = ["no_tiered_compilation", "jitosr_stress"];
/// And under this many others, drawn by its seed.
const DRAWN: usize = 2;

/// What a checked .NET does unasked. Without the first two, a short program would never reach Tier1.
const CHECKED_BUILD: [(&str, u32); 4] =
    [("TC_CallCountThreshold", 2), ("TC_CallCountingDelayMs", 0), ("JitVerifyIR", 1), ("JitProfileChecks", 1)];

pub struct Plan {
    pub first_seed: u64,
    pub count: usize,
    /// Each scenario's name, and all the settings that it runs with.
    pub scenarios: Vec<(String, Settings)>,
    /// Otherwise each program gets a few of them.
    pub runs_every_scenario: bool,
    pub launch: Launch,
    pub jobs: usize,
    /// Where the programs that differ are saved.
    pub keep: PathBuf,
    pub most_reduced: usize,
}

struct Failure {
    program: PathBuf,
    /// `None` if the program is broken, which leaves nothing to compare with.
    settings: Option<Settings>,
    report: String,
}

pub fn run(plan: &Plan, out: &mut dyn Write) -> Result<Finding> {
    if plan.count == 0 {
        bail!("there is nothing to run: --count is 0");
    }
    Outputs::of_runs(plan.scenarios.iter().map(|(_, settings)| settings)).check(&[] as &[&Path])?;
    let folder = programs::scratch_folder()?;
    let progress = workers::progress_bar(plan.count);
    let found = AtomicUsize::new(0);
    let failures = workers::run(plan.count, plan.jobs, &progress, |index| {
        let failure = plan.try_seed(plan.first_seed.wrapping_add(index as u64), folder.path())?;
        if failure.is_some() {
            progress.set_message(format!("({} differ)", found.fetch_add(1, Ordering::Relaxed) + 1));
        }
        Ok(failure)
    })?;
    drop(folder);

    for failure in &failures {
        writeln!(out, "{}", failure.report)?;
    }
    let differing: Vec<_> =
        failures.iter().filter_map(|failure| Some((&failure.program, failure.settings.as_ref()?))).collect();
    for (program, settings) in differing.iter().take(plan.most_reduced) {
        plan.reduce(program, settings, out)?;
    }
    let broken = failures.len() - differing.len();
    let others = if broken == 0 { String::new() } else { format!("; {broken} broken") };
    writeln!(out, "{} of {} programs differ from Tier0{others}", differing.len(), plan.count)?;
    Ok(match (differing.len(), broken) {
        (0, 0) => Finding::Agreement,
        (0, _) => Finding::Broken,
        _ => Finding::Difference,
    })
}

impl Plan {
    fn try_seed(&self, seed: u64, folder: &Path) -> Result<Option<Failure>> {
        let (text, name) = (generate(seed), format!("fuzz-{seed}.il"));
        let path = folder.join(&name);
        fs::write(&path, &text)?;
        let reference = Reference::new(Subject::new(&path, &self.launch), &self.scenarios[0].1)?;
        let found = self.first_failure(seed, &reference)?;
        fs::remove_file(&path)?;
        let Some((settings, what)) = found else { return Ok(None) };

        let program = self.keep.join(name);
        fs::create_dir_all(&self.keep).with_context(|| format!("cannot create {}", self.keep.display()))?;
        programs::write(&program, text.as_bytes())?;
        let kept = Subject::new(&program, &self.launch);
        let repeat_line = match &settings {
            Some(settings) => kept.repeat_line(settings),
            None => kept.osrjit_repeat_line(&reference.settings),
        };
        Ok(Some(Failure { program, settings, report: format!("{what}\n  {repeat_line}") }))
    }

    fn first_failure(&self, seed: u64, reference: &Reference) -> Result<Option<(Option<Settings>, String)>> {
        let ours = if self.launch.runtime.is_some() { &CHECKED_BUILD[..2] } else { &CHECKED_BUILD };
        for (name, scenario) in self.scenarios_for(seed) {
            let settings = Settings::from_iter(ours.iter().copied()).overridden_by(scenario);
            return Ok(Some(match reference.test(&settings)?.0 {
                Verdict::Passed => continue,
                Verdict::Failed(difference) => {
                    (Some(settings), format!("FAILED seed {seed} under {name}: {difference}"))
                }
                Verdict::Broken(reason) => (None, format!("BROKEN seed {seed}: {reason}")),
            }));
        }
        Ok(None)
    }

    fn scenarios_for(&self, seed: u64) -> Vec<&(String, Settings)> {
        let (mut chosen, others): (Vec<_>, Vec<_>) =
            self.scenarios.iter().partition(|(name, _)| self.runs_every_scenario || ALWAYS.contains(&name.as_str()));
        if !others.is_empty() {
            let mut random = Random::new(!seed);
            chosen.extend((0..DRAWN).map(|_| *random.pick(&others)));
        }
        chosen
    }

    fn reduce(&self, program: &Path, settings: &Settings, out: &mut dyn Write) -> Result<()> {
        let reference = Reference::new(Subject::new(program, &self.launch), settings)?;
        let Some((oracle, _)) = Oracle::new(&reference, settings, &self.launch)? else {
            return Ok(writeln!(out, "{} did not fail a second time", program.display())?);
        };
        let small = program.with_extension("reduced.il");
        let lines = oracle.reduce(programs::disassemble(program)?, &small)?.lines().count();
        let repeat_line = Subject::new(&small, &self.launch).repeat_line(settings);
        Ok(writeln!(out, "reduced {} to {lines} lines\n  {repeat_line}", program.display())?)
    }
}
