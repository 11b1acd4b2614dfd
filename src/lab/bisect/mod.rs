//! `osrjit bisect`: from failing settings to the fewest methods, the patchpoint and the first pass that matter.
//!
//! Each step adds a knob that takes work away from the compiler, and keeps it only if the program still
//! fails in the same way. So the settings printed at the end are ones that were seen to fail.
//!
//! A release .NET has no such knobs. There, `marks` finds the methods, and `cures` the features.

mod cures;
mod marks;
mod search;

pub use cures::{Cure, is_tiered};
pub use marks::{Culprit, Culprits, MarkedCopy};

use super::difference::Symptom;
use super::outputs::Outputs;
use super::process::Outcome;
use super::reference::Reference;
use super::subject::{Launch, Subject};
use super::{Finding, log, programs};
use crate::knobs::Settings;
use anyhow::Result;
use search::{fewest, least};
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

/// The knobs that confine a feature to some methods. The first that can cure the failure says the most about it.
const RANGE_KNOBS: [(&str, &str); 7] = [
    (PATCHPOINT_RANGE, "patchpoints"),
    ("JitStressRegsRange", "register stress"),
    ("JitStressRange", "stress modes"),
    ("JitEnablePGORange", "the profile"),
    ("JitOnlyOptimizeRange", "optimization"),
    ("JitCompileRange", "machine code"),
    ("JitEnableOsrRange", "OSR"),
];
const PATCHPOINT_RANGE: &str = "JitEnablePatchpointRange";
/// No program has more patchpoints that are hit.
const MOST_PATCHPOINTS: usize = 1 << 20;

pub fn run(program: &Path, settings: &Settings, launch: &Launch, out: &mut dyn Write) -> Result<Finding> {
    Outputs::of_runs([settings]).check(&[program])?;
    let reference = Reference::new(Subject::new(program, launch), settings)?;
    let failure = reference.failure(settings)?;
    if let Some(omissions) = reference.omissions() {
        writeln!(out, "note:       {omissions}")?;
    }
    let Some((difference, _)) = failure else {
        writeln!(out, "{} agrees with Tier0 under these settings: there is nothing to bisect", program.display())?;
        return Ok(Finding::Agreement);
    };
    writeln!(out, "failure:    {difference}")?;

    let failure = Failure { reference: &reference, launch, settings, symptom: &difference.symptom };
    let mut search = Search { failure, settings: settings.clone(), out };
    let has_ranges = launch.build().is_none_or(|build| build.is_checked);
    match if has_ranges { search.narrow_methods()? } else { None } {
        Some(PATCHPOINT_RANGE) => search.narrow_patchpoints()?,
        Some(_) => {}
        None if launch.runtime.is_some() => search.mark_methods()?,
        None => writeln!(search.out, "methods:    it fails even with no method compiled, so look to the runtime")?,
    }
    if launch.runtime.is_none() {
        search.narrow_passes(&crate::jit::optional_pass_names())?;
    } else {
        search.try_cures()?;
    }
    writeln!(search.out, "repeat:     {}", reference.subject.repeat_line(&search.settings))?;
    Ok(Finding::Difference)
}

/// A program that was seen to fail, and how.
#[derive(Clone, Copy)]
pub struct Failure<'a> {
    pub reference: &'a Reference<'a>,
    pub launch: &'a Launch,
    pub settings: &'a Settings,
    pub symptom: &'a Symptom,
}

impl Failure<'_> {
    pub fn is_shown_by(&self, outcome: &Outcome) -> bool {
        self.reference.difference(outcome).is_some_and(|difference| difference.symptom == *self.symptom)
    }

    /// The least `JitPassLimit` with which it fails, of so many passes.
    pub fn passes_needed(&self, passes: usize) -> Result<usize> {
        least(passes, |limit| {
            let settings = self.settings.with("JitPassLimit", format_args!("{limit:x}"));
            Ok(self.is_shown_by(&self.reference.subject.run(&settings)?))
        })
    }

    /// The machine code of a method in a failing run. It is empty if the method was only ever inlined.
    pub fn listing_of(&self, culprit: &Culprit) -> Result<String> {
        let mut settings = self.settings.with("JitDisasm", culprit.name.replace(' ', "*")).with("JitDisasmSummary", 0);
        if self.launch.runtime.is_some() {
            settings.set("JitDisasmOnlyOptimized", 1);
        }
        logged(&settings, |settings| self.reference.subject.run(settings))
    }
}

struct Search<'a> {
    failure: Failure<'a>,
    /// The narrowest settings that are known to fail.
    settings: Settings,
    out: &'a mut dyn Write,
}

impl Search<'_> {
    fn fails(&self, settings: &Settings) -> Result<bool> {
        Ok(self.failure.is_shown_by(&self.failure.reference.subject.run(settings)?))
    }

    fn log_of_failure(&self) -> Result<String> {
        logged(&self.settings.with("JitDisasmSummary", 1), |settings| self.failure.reference.subject.run(settings))
    }

    fn fails_with(&self, knob: &str, number: usize) -> Result<bool> {
        self.fails(&self.settings.with(knob, format_args!("{number:x}")))
    }

    /// Returns the range knob that now selects the methods, if any has an effect.
    fn narrow_methods(&mut self) -> Result<Option<&'static str>> {
        // A compilation that crashes logs nothing, so add every method that Tier0 runs, the library's included.
        let Reference { subject, settings: of_tier0, .. } = self.failure.reference;
        let everything = of_tier0.with("ReadyToRun", 0).with("JitDisasmSummary", 1);
        let log = logged(&everything, |settings| subject.run_in_osrjit(settings))? + &self.log_of_failure()?;
        let names: BTreeMap<u32, &str> =
            log::parse(&log).filter_map(|entry| Some((entry.hash?, entry.method))).collect();

        for (knob, feature) in RANGE_KNOBS {
            let allowed = self.settings.hash_range(knob);
            let candidates: Vec<u32> = names.keys().copied().filter(|&hash| allowed.contains(|| hash)).collect();
            let confined = |prefix: &[u32], needed: &[u32]| self.settings.with(knob, range_of(prefix, needed));
            if self.fails(&confined(&[], &[]))? || !self.fails(&confined(&candidates, &[]))? {
                continue;
            }
            let needed = fewest(&candidates, |prefix, needed| self.fails(&confined(prefix, needed)))?;
            self.settings = confined(&[], &needed);
            for hash in needed {
                writeln!(self.out, "method:     {}, hash={hash:#010x}, needs {feature}", names[&hash])?;
            }
            return Ok(Some(knob));
        }
        Ok(None)
    }

    fn mark_methods(&mut self) -> Result<()> {
        match self.failure.culprits()? {
            Culprits::Found(culprits) => {
                culprits.iter().try_for_each(|culprit| writeln!(self.out, "method:     {culprit}"))?;
            }
            Culprits::Elsewhere => writeln!(
                self.out,
                "methods:    it fails even with none of its methods optimized, so look to Tier0, the library or the runtime"
            )?,
            Culprits::Unsteady => writeln!(self.out, "methods:    not found, as the failure comes and goes")?,
        }
        Ok(())
    }

    fn try_cures(&mut self) -> Result<()> {
        let cures = self.failure.cures()?;
        if cures.is_empty() {
            writeln!(self.out, "cure:       none among the knobs of a release build")?;
        }
        Ok(cures.iter().try_for_each(|cure| writeln!(self.out, "cure:       {cure}"))?)
    }

    fn narrow_patchpoints(&mut self) -> Result<()> {
        let mut bound = 1;
        while bound <= MOST_PATCHPOINTS && !self.fails_with("OSR_HighId", bound)? {
            bound *= 2;
        }
        if bound <= MOST_PATCHPOINTS {
            let high = least(bound, |high| self.fails_with("OSR_HighId", high))?;
            self.settings.set("OSR_HighId", format_args!("{high:x}"));
            let low = high - least(high, |below| self.fails_with("OSR_LowId", high - below))?;
            self.settings.set("OSR_LowId", format_args!("{low:x}"));
        }
        for entry in log::parse(&self.log_of_failure()?) {
            if let Some(offset) = entry.osr_offset {
                writeln!(self.out, "patchpoint: OSR @{offset:#x} in {}", entry.method)?;
            }
        }
        Ok(())
    }

    fn narrow_passes(&mut self, passes: &[&str]) -> Result<()> {
        let limit = Failure { settings: &self.settings, ..self.failure }.passes_needed(passes.len())?;
        let Some(pass) = limit.checked_sub(1).map(|index| passes[index]) else {
            writeln!(self.out, "pass:       none; it fails with every optional pass off")?;
            self.settings.set("JitPassLimit", 0);
            return Ok(());
        };
        let others = self.settings.get("JitDisablePasses").unwrap_or_default();
        let cures = !self.fails(&self.settings.with("JitDisablePasses", format_args!("{others} {pass}")))?;
        let advice = if cures { "turning it off hides the failure" } else { "with it off, a later pass fails too" };
        writeln!(self.out, "pass:       {pass}, number {limit} of {}; {advice}", passes.len())?;
        self.settings.set("JitPassLimit", format_args!("{limit:x}"));
        Ok(())
    }
}

/// What one run writes to `JitStdOutFile`.
fn logged(settings: &Settings, run: impl Fn(&Settings) -> Result<Outcome>) -> Result<String> {
    let folder = programs::scratch_folder()?;
    let log = folder.path().join("log");
    fs::write(&log, "")?;
    run(&settings.with("JitStdOutFile", log.display()))?;
    Ok(String::from_utf8_lossy(&fs::read(log)?).into_owned())
}

/// A knob's value that selects the `needed` hashes, and all from the first of the sorted `run` to its last.
fn range_of(run: &[u32], needed: &[u32]) -> String {
    let span = run.first().zip(run.last()).map(|(low, high)| format!("{low:08x}-{high:08x}"));
    let items: Vec<String> = span.into_iter().chain(needed.iter().map(|hash| format!("{hash:08x}"))).collect();
    // An empty value would mean every method.
    if items.is_empty() { "0".to_owned() } else { items.join(",") }
}
