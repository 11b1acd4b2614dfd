//! The results of `stress` for a terminal: counts by scenario, and then each run that did not pass.

use super::facts::State;
use super::{Run, Suite};
use crate::knobs::Settings;
use crate::lab::Finding;
use crate::lab::reference::Verdict;
use std::io::{Result, Write};
use std::time::Duration;

const MOST_FACTS_NAMED: usize = 10;

pub fn print(scenarios: &[(String, Settings)], suites: &[Suite], out: &mut dyn Write) -> Result<()> {
    let width = scenarios.iter().map(|(name, _)| name.len()).fold("scenario".len(), usize::max);
    let row = |name: &str, runs: &[&Run]| {
        let count = |finding| runs.iter().filter(|run| Finding::from(&run.verdict) == finding).count();
        let [passed, failed, broken] = [Finding::Agreement, Finding::Difference, Finding::Broken].map(count);
        let seconds = runs.iter().map(|run| run.elapsed).sum::<Duration>().as_secs_f64();
        format!("{name:width$}  {passed:6}  {failed:6}  {broken:6}  {seconds:7.2}")
    };
    let all_runs = || suites.iter().flat_map(|suite| &suite.runs);
    writeln!(out, "{:width$}  passed  failed  broken  seconds", "scenario")?;
    for (index, (name, _)) in scenarios.iter().enumerate() {
        let own: Vec<_> = all_runs().filter(|run| run.scenario == index).collect();
        if !own.is_empty() {
            writeln!(out, "{}", row(name, &own))?;
        }
    }
    writeln!(out, "{}", row("total", &Vec::from_iter(all_runs())))?;
    suites.iter().try_for_each(|suite| print_details(suite, out))
}

fn print_details(Suite { program, runs, omissions }: &Suite, out: &mut dyn Write) -> Result<()> {
    if let Some(omissions) = omissions {
        writeln!(out, "\nNOTE {program}: {omissions}")?;
    }
    let uncompared = Vec::from_iter(runs.iter().filter(|run| run.is_by_facts_alone).map(|run| run.label.as_str()));
    if !uncompared.is_empty() {
        let labels = uncompared.join(", ");
        writeln!(out, "\nNOTE {program}: stdout is not compared under {labels}, as Tier0 skips other facts")?;
    }
    // The reason lies in the program, and so is the same under every scenario.
    let broken = runs.iter().find_map(|run| match &run.verdict {
        Verdict::Broken(reason) => Some((reason, &run.repeat_line)),
        _ => None,
    });
    if let Some((reason, repeat_line)) = broken {
        writeln!(out, "\nBROKEN {program}: {}\n  {repeat_line}", reason.lines().next().unwrap_or_default())?;
    }
    for Run { verdict, label, repeat_line, facts, .. } in runs {
        let Verdict::Failed(difference) = verdict else { continue };
        writeln!(out, "\nFAILED {program} under {label}: {difference}")?;
        let mut failed = facts.iter().filter_map(|fact| match &fact.state {
            State::Failed(reason) => Some((&fact.name, reason)),
            _ => None,
        });
        failed.by_ref().take(MOST_FACTS_NAMED).try_for_each(|(name, reason)| writeln!(out, "  - {name}: {reason}"))?;
        if let more @ 1.. = failed.count() {
            writeln!(out, "  - and {more} more")?;
        }
        writeln!(out, "  {repeat_line}")?;
    }
    Ok(())
}
