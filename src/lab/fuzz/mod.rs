//! `osrjit fuzz`: generated programs, each run in Tier0 and under stress.

mod causes;
mod generator;
mod ingredients;
mod scenarios;
mod trial;

pub use generator::generate;

use super::outputs::Outputs;
use super::subject::{Compiles, Launch, Residents, Subject};
use super::{Finding, programs, workers};
use crate::knobs::Settings;
use anyhow::{Context, Result, bail};
use causes::{Case, Small, Sorter};
use generator::Target;
use scenarios::Scenarios;
use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use trial::{Event, Failure, Trial};

pub struct Plan {
    pub first_seeds: Vec<u64>,
    /// How many programs follow from each of those.
    pub count: usize,
    /// Each scenario's name, and all the settings that it runs with.
    pub scenarios: Vec<(String, Settings)>,
    /// Otherwise each program gets a few of them.
    pub runs_every_scenario: bool,
    pub launch: Launch,
    pub jobs: usize,
    /// Where the programs that differ are saved.
    pub keep: PathBuf,
    /// Otherwise as many are reduced as it takes to tell the causes apart.
    pub most_reduced: Option<usize>,
}

pub fn target_of(launch: &Launch) -> Target {
    if launch.runtime.is_some() { Target::OtherRuntime } else { Target::Osrjit }
}

pub fn run(plan: &Plan, out: &mut dyn Write) -> Result<Finding> {
    let total = plan.count.checked_mul(plan.first_seeds.len()).context("--count is too large")?;
    if total == 0 {
        bail!("there is nothing to run: --count is 0");
    }
    Outputs::of_runs(plan.scenarios.iter().map(|(_, settings)| settings)).check(&[] as &[&Path])?;
    let scenarios = Scenarios::new(&plan.scenarios, plan.runs_every_scenario, target_of(&plan.launch));
    let residents = plan.launch.runtime.as_ref().map(|runtime| Arc::new(Residents::new(runtime, plan.jobs)));
    let quick = Launch { residents, ..plan.launch.clone() };

    let (mut failures, mut flukes, mut broken) = (Vec::new(), Vec::new(), 0);
    let folder = programs::scratch_folder()?;
    for event in try_all(&Trial { plan, scenarios: &scenarios, quick: &quick, folder: folder.path() }, total)? {
        match event {
            Event::Failed(failure) => failures.push(failure),
            Event::Fluke { seed } => flukes.push(seed),
            Event::Broken { seed, reason, repeat_line } => {
                writeln!(out, "BROKEN seed {seed}: {reason}\n  {repeat_line}")?;
                broken += 1;
            }
        }
    }
    let compiles = quick.residents.as_ref().map(|residents| residents.finish()).transpose()?;

    let (differing, sorter) = (failures.len(), Sorter { plan, quick: &quick });
    let cases = sorter.examine(failures)?;
    sorter.group(&cases).iter().try_for_each(|cause| write_cause(plan, cause, out))?;
    if !flukes.is_empty() {
        writeln!(out, "not counted, as the difference did not repeat: {}", list_of(flukes))?;
    }
    if let Some(compiles) = compiles {
        writeln!(out, "{}", summary_of(&compiles))?;
    }
    let others = if broken == 0 { String::new() } else { format!("; {broken} broken") };
    writeln!(out, "{differing} of {total} programs differ from Tier0{others}")?;
    Ok(match (differing, broken) {
        (0, 0) => Finding::Agreement,
        (0, _) => Finding::Broken,
        _ => Finding::Difference,
    })
}

fn try_all<'a>(trial: &Trial<'a>, total: usize) -> Result<Vec<Event<'a>>> {
    let Plan { first_seeds, count, jobs, .. } = trial.plan;
    let (progress, found) = (workers::progress_bar(total), AtomicUsize::new(0));
    workers::run(total, *jobs, &progress, |index| {
        let event = trial.run(first_seeds[index / count].wrapping_add((index % count) as u64))?;
        if matches!(event, Some(Event::Failed(_))) {
            progress.set_message(format!("({} differ)", found.fetch_add(1, Ordering::Relaxed) + 1));
        }
        Ok(event)
    })
}

/// Shows which of the other runtime's optimizers were really tested.
fn summary_of(compiles: &Compiles) -> String {
    let count = |tier: &str, with_pgo: bool| compiles.get(&(tier.to_owned(), with_pgo)).copied().unwrap_or_default();
    let both = |tier| count(tier, false) + count(tier, true);
    format!(
        "the runtime's log shows {} methods in FullOpts, {} in Tier1 ({} with PGO), and {} in OSR",
        both("FullOpts"),
        both("Tier1"),
        count("Tier1", true),
        both("Tier1-OSR")
    )
}

/// Tells of the cause's smallest program, and gives the seeds of the others.
fn write_cause(plan: &Plan, cause: &[&Case], out: &mut dyn Write) -> Result<()> {
    let Case { failure: Failure { seed, program, scenario, difference }, signs, small, .. } = cause[0];
    writeln!(out, "FAILED seed {seed} under {}: {difference}", scenario.name)?;
    if plan.launch.runtime.is_none() {
        writeln!(out, "  needs:   {}", signs.place)?;
    }
    if let Some(Small { lines, ingredients, .. }) = small {
        let uses = if ingredients.is_empty() { String::new() } else { format!(", with {ingredients}") };
        writeln!(out, "  reduced: {lines} lines{uses}")?;
    }
    if cause.len() > 1 {
        let doubt = if small.is_none() && plan.launch.runtime.is_some() { ", not reduced" } else { "" };
        let seeds = list_of(cause[1..].iter().map(|case| case.failure.seed));
        writeln!(out, "  alike:   {} more{doubt}: {seeds}", cause.len() - 1)?;
    }
    let program = small.as_ref().map_or(program, |small| &small.path);
    Ok(writeln!(out, "  repeat:  {}\n", Subject::new(program, &plan.launch).repeat_line(&scenario.settings))?)
}

/// As `--seed` takes them.
fn list_of(seeds: impl IntoIterator<Item = u64>) -> String {
    Vec::from_iter(BTreeSet::from_iter(seeds).iter().map(u64::to_string)).join(",")
}
