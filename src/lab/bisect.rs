//! `osrjit bisect`: from failing settings to the fewest methods, the patchpoint and the first pass that matter.
//!
//! Each step adds a knob that takes work away from the compiler, and keeps it only if the program still
//! fails in the same way. So the settings printed at the end are ones that were seen to fail.

use super::difference::Symptom;
use super::outputs::Outputs;
use super::process::Outcome;
use super::reference::Reference;
use super::subject::{Launch, Subject};
use super::{Finding, programs};
use crate::knobs::Settings;
use anyhow::Result;
use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;
use std::{fs, mem};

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

    let mut search = Search { reference, symptom: difference.symptom, settings: settings.clone(), out };
    match search.narrow_methods()? {
        Some(PATCHPOINT_RANGE) => search.narrow_patchpoints()?,
        Some(_) => {}
        None if launch.runtime.is_some() => {
            writeln!(search.out, "methods:    no range knob makes a difference; only a checked .NET has them")?;
        }
        None => writeln!(search.out, "methods:    it fails even with no method compiled, so look to the runtime")?,
    }
    if launch.runtime.is_none() {
        search.narrow_passes(&crate::jit::optional_pass_names())?;
    }
    writeln!(search.out, "repeat:     {}", search.reference.subject.repeat_line(&search.settings))?;
    Ok(Finding::Difference)
}

struct Search<'a> {
    reference: Reference<'a>,
    symptom: Symptom,
    /// The narrowest settings that are known to fail.
    settings: Settings,
    out: &'a mut dyn Write,
}

impl Search<'_> {
    fn fails(&self, settings: &Settings) -> Result<bool> {
        let difference = self.reference.difference(&self.reference.subject.run(settings)?);
        Ok(difference.is_some_and(|difference| difference.symptom == self.symptom))
    }

    fn fails_with(&self, knob: &str, number: usize) -> Result<bool> {
        self.fails(&self.settings.with(knob, format_args!("{number:x}")))
    }

    /// Returns the range knob that now selects the methods, if any has an effect.
    fn narrow_methods(&mut self) -> Result<Option<&'static str>> {
        // A compilation that crashes logs nothing, so add every method that Tier0 runs, the library's included.
        let everything = self.reference.settings.with("ReadyToRun", 0);
        let mut log = compilations(&everything, |settings| self.reference.subject.run_in_osrjit(settings))?;
        log.extend(compilations(&self.settings, |settings| self.reference.subject.run(settings))?);
        let names: BTreeMap<u32, String> = log.into_iter().map(|entry| (entry.hash, entry.method)).collect();

        for (knob, feature) in RANGE_KNOBS {
            let allowed = self.settings.hash_range(knob);
            let candidates: Vec<u32> = names.keys().copied().filter(|&hash| allowed.contains(hash)).collect();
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
        for entry in compilations(&self.settings, |settings| self.reference.subject.run(settings))? {
            if let Some(offset) = entry.osr_offset {
                writeln!(self.out, "patchpoint: OSR @{offset} in {}", entry.method)?;
            }
        }
        Ok(())
    }

    fn narrow_passes(&mut self, passes: &[&str]) -> Result<()> {
        let limit = least(passes.len(), |limit| self.fails_with("JitPassLimit", limit))?;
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

/// One line of the JIT's log.
#[derive(Debug, PartialEq)]
struct Compilation {
    method: String,
    hash: u32,
    osr_offset: Option<String>,
}

/// The log of one run.
fn compilations(settings: &Settings, run: impl Fn(&Settings) -> Result<Outcome>) -> Result<Vec<Compilation>> {
    let folder = programs::scratch_folder()?;
    let log = folder.path().join("log");
    fs::write(&log, "")?;
    run(&settings.with("JitDisasmSummary", 1).with("JitStdOutFile", log.display()))?;
    Ok(String::from_utf8_lossy(&fs::read(log)?).lines().filter_map(parse_log_line).collect())
}

fn parse_log_line(line: &str) -> Option<Compilation> {
    let (description, sizes) = line.split_once("JIT compiled ")?.1.rsplit_once(", IL size=")?;
    let (method, tier) = description.rsplit_once(" [")?;
    let hash = u32::from_str_radix(sizes.split_once("hash=0x")?.1.get(..8)?, 16).ok()?;
    let osr_offset = tier.split(' ').find_map(|word| word.strip_prefix('@')).map(str::to_owned);
    Some(Compilation { method: method.to_owned(), hash, osr_offset })
}

/// A knob's value that selects the `needed` hashes, and all from the first of the sorted `run` to its last.
fn range_of(run: &[u32], needed: &[u32]) -> String {
    let span = run.first().zip(run.last()).map(|(low, high)| format!("{low:08x}-{high:08x}"));
    let items: Vec<String> = span.into_iter().chain(needed.iter().map(|hash| format!("{hash:08x}"))).collect();
    // An empty value would mean every method.
    if items.is_empty() { "0".to_owned() } else { items.join(",") }
}

/// The least number up to `most` that `fails`, given that `most` does.
fn least(most: usize, mut fails: impl FnMut(usize) -> Result<bool>) -> Result<usize> {
    let (mut low, mut high) = (0, most);
    while low < high {
        let middle = low.midpoint(high);
        if fails(middle)? { high = middle } else { low = middle + 1 }
    }
    Ok(high)
}

/// The candidates that are each needed for a failure. `fails` is given a prefix of them and those found so far.
///
/// The shortest failing prefix ends in a needed candidate, so each costs one binary search.
fn fewest(candidates: &[u32], mut fails: impl FnMut(&[u32], &[u32]) -> Result<bool>) -> Result<Vec<u32>> {
    let (mut rest, mut needed) = (candidates, Vec::new());
    while !rest.is_empty() && !fails(&[], &needed)? {
        let last = least(rest.len() - 1, |last| fails(&rest[..=last], &needed))?;
        needed.insert(0, mem::replace(&mut rest, &candidates[..last])[last]);
    }
    Ok(needed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn methods_that_fail_only_together_are_all_found() {
        let candidates: Vec<u32> = (0..1000).collect();
        for guilty in [vec![0], vec![999], vec![3, 4, 700]] {
            let mut runs = 0;
            let found = fewest(&candidates, |prefix, needed| {
                runs += 1;
                Ok(guilty.iter().all(|hash| prefix.contains(hash) || needed.contains(hash)))
            });
            assert_eq!(found.unwrap(), guilty);
            assert!(runs <= 12 * guilty.len(), "{runs} runs");
        }
    }

    #[test]
    fn a_log_line_gives_the_method_its_hash_and_the_offset() {
        let line = "   5: JIT compiled C:F[int](int[]) [Tier1-OSR @0x8 with Dynamic PGO, IL size=2, code size=1, hash=0x0000002a]";
        let expected = Compilation { method: "C:F[int](int[])".into(), hash: 42, osr_offset: Some("0x8".into()) };
        assert_eq!(parse_log_line(line), Some(expected));
    }
}
