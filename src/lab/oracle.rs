//! What the reducer asks of each smaller program: is it still sound, and does it still fail in the same way?
//!
//! Cutting IL at random soon makes a program that reads garbage, and so differs from Tier0 for no fault of the
//! compiler. Hence the control: settings under which the original agrees with Tier0, as each candidate must too.

use super::difference::{Difference, Symptom};
use super::outputs::Outputs;
use super::programs;
use super::reference::Reference;
use super::subject::{Launch, Subject};
use super::{Finding, reduce};
use crate::asm::disassemble::listing::Listing;
use crate::host::Application;
use crate::knobs::Settings;
use anyhow::Result;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::time::Duration;
use tempfile::TempDir;

/// A candidate may take this many times as long as the original, and `PATIENCE` more, before it counts as hung.
const SLOWDOWN: u32 = 4;
const PATIENCE: Duration = Duration::from_millis(250);

/// `osrjit reduce`.
pub fn reduce_program(
    program: &Path,
    small: &Path,
    settings: &Settings,
    launch: &Launch,
    out: &mut dyn Write,
) -> Result<Finding> {
    Outputs::of_runs([settings]).with("--output", small).check(&[program])?;
    let settings = &Application::at(program)?.settings_for_copy().overridden_by(settings);
    let reference = Reference::new(Subject::new(program, launch), settings)?;
    let failure = Oracle::new(&reference, settings, launch)?;
    if let Some(omissions) = reference.omissions() {
        writeln!(out, "note:    {omissions}")?;
    }
    let Some((oracle, difference)) = failure else {
        writeln!(out, "{} agrees with Tier0 under these settings: there is nothing to reduce", program.display())?;
        return Ok(Finding::Agreement);
    };
    writeln!(out, "failure: {difference}")?;
    let listing = programs::disassemble(program)?;
    let text = listing.to_string();
    // Finds out now, and not after the work, if the output can't be written.
    programs::write(small, text.as_bytes())?;
    let reduced = oracle.reduce(listing, small)?;
    writeln!(out, "reduced: {} lines to {}, in {}", text.lines().count(), reduced.lines().count(), small.display())?;
    writeln!(out, "repeat:  {}", Subject::new(small, launch).repeat_line(settings))?;
    Ok(Finding::Difference)
}

pub struct Oracle {
    settings: Settings,
    symptom: Symptom,
    control: Option<Settings>,
    /// How the original dies in Tier0, if it does.
    cause_of_death: Option<String>,
    /// How many of the methods that the original calls are invalid, or refer to what is missing.
    broken_methods: usize,
    has_varying_lines: bool,
    tier0_launch: Launch,
    launch: Launch,
    /// Holds the candidates, and beside them the assemblies that they refer to.
    folder: TempDir,
}

impl Oracle {
    /// `None` if the program does not fail.
    pub fn new(reference: &Reference, settings: &Settings, launch: &Launch) -> Result<Option<(Self, Difference)>> {
        let Reference { subject, tier0, .. } = reference;
        let Some((difference, failing)) = reference.failure(settings)? else { return Ok(None) };

        let mut control = None;
        let mut slowest = if difference.symptom == Symptom::Hang { tier0.elapsed } else { failing.elapsed };
        for candidate in controls(settings) {
            let outcome = subject.run(&candidate)?;
            if reference.difference(&outcome).is_none() {
                slowest = slowest.max(outcome.elapsed);
                control = Some(candidate);
                break;
            }
        }

        let folder = programs::scratch_folder()?;
        for (_, path) in programs::libraries_of(subject.path()) {
            fs::copy(&path, folder.path().join(path.file_name().unwrap_or_default()))?;
        }
        let limited =
            |usual: Duration| Launch { timeout: launch.timeout.min(usual * SLOWDOWN + PATIENCE), ..launch.clone() };
        let oracle = Self {
            settings: settings.clone(),
            symptom: difference.symptom.clone(),
            control,
            cause_of_death: tier0.cause_of_death().map(str::to_owned),
            broken_methods: tier0.broken_methods().count(),
            has_varying_lines: reference.omissions().is_some(),
            tier0_launch: Launch { runtime: None, ..limited(tier0.elapsed) },
            launch: limited(slowest),
            folder,
        };
        Ok(Some((oracle, difference)))
    }

    /// Shrinks `program` into the file `small`, which at any moment holds a whole program that fails.
    pub fn reduce(&self, program: Listing, small: &Path) -> Result<String> {
        let reduced = reduce::reduce(program, &mut |candidate| {
            let fails = self.still_fails(candidate)?;
            if fails {
                programs::write(small, candidate.as_bytes())?;
            }
            Ok(fails)
        })?;
        let reduced = reduced.to_string();
        programs::write(small, reduced.as_bytes())?;
        Ok(reduced)
    }

    fn still_fails(&self, text: &str) -> Result<bool> {
        let path = self.folder.path().join("reduced-candidate.il");
        fs::write(&path, text)?;
        let reference = Reference::new(Subject::new(&path, &self.tier0_launch), &self.settings)?;
        let tier0 = &reference.tier0;
        let dies_anew = tier0.cause_of_death().is_some_and(|cause| Some(cause) != self.cause_of_death.as_deref());
        let is_invalid = tier0.broken_methods().count() > self.broken_methods || tier0.refusal().is_some();
        if dies_anew || is_invalid || tier0.malfunction().is_some() {
            return Ok(false);
        }
        if self.has_varying_lines {
            reference.find_varying_lines()?;
        }
        let subject = Subject::new(&path, &self.launch);
        let difference = reference.difference(&subject.run(&self.settings)?);
        if difference.is_none_or(|difference| difference.symptom != self.symptom) {
            return Ok(false);
        }
        let control = match &self.control {
            Some(control) => subject.run(control)?,
            None => subject.run_in_osrjit(&reference.settings)?,
        };
        Ok(reference.difference(&control).is_none())
    }
}

/// Settings that should not show the failure, the nearest to the failing ones first.
fn controls(settings: &Settings) -> Vec<Settings> {
    let unplanted: Settings = settings.iter().filter(|(name, _)| *name != "JitInjectFault").collect();
    let library: Settings = settings.iter().filter(|(name, _)| *name == "CoreLibrary").collect();
    let unoptimized = library.with("JITMinOpts", 1);
    [unplanted, unoptimized].into_iter().filter(|control| control != settings).collect()
}
