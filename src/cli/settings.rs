//! Combines the three sources of settings: a file overrides a scenario, which overrides the environment.

use super::options::{Matrix, OneScenario};
use crate::host::programs;
use crate::knobs::scenarios::{self, Scenario};
use crate::knobs::{Settings, catalog, pasted};
use crate::lab::Launch;
use crate::output::Stream;
use crate::output::{message, warn};
use anyhow::{Context, Result, bail};
use std::path::Path;

impl OneScenario {
    /// The settings to run with. They are checked only if `for_osrjit`: another runtime has other knobs.
    pub fn resolve(&self, for_osrjit: bool) -> Result<Settings> {
        let mut settings = from_environment();
        if let Some(name) = &self.scenario {
            let scenario = scenarios::find(name)?;
            add(&mut settings, &scenario.settings, &format!("the scenario {}", scenario.name));
        }
        if let Some(path) = &self.settings {
            add(&mut settings, &from_file(path)?, &name_of(path));
        }
        if for_osrjit {
            check(&settings);
        }
        Ok(settings)
    }
}

impl Matrix {
    pub fn is_chosen(&self) -> bool {
        !self.scenarios.is_empty() || self.settings.is_some()
    }

    /// The name and the settings of each run.
    pub fn resolve(&self, launch: &Launch) -> Result<Vec<(String, Settings)>> {
        let environment = from_environment();
        let mut file = Settings::default();
        if let Some(path) = &self.settings {
            add(&mut file, &from_file(path)?, &name_of(path));
        }
        let shared = environment.overridden_by(&file);
        if launch.runtime.is_none() {
            check(&shared);
        }
        warn_of_ignored(&shared, launch);
        let chosen = match (&self.settings, self.scenarios.is_empty()) {
            (Some(path), true) => return Ok(vec![(name_of(path), shared)]),
            (None, true) => scenarios::all().collect(),
            (_, false) => scenarios::matching(&self.scenarios)?,
        };
        let chosen = without_ignored(chosen, launch)?;
        let combined = |scenario: &Settings| environment.overridden_by(scenario).overridden_by(&file);
        Ok(chosen.iter().map(|scenario| (scenario.name.to_owned(), combined(&scenario.settings))).collect())
    }
}

/// A run under a part of a scenario's knobs would pass in that scenario's name, and so it is left out whole.
fn without_ignored(scenarios: Vec<Scenario>, launch: &Launch) -> Result<Vec<Scenario>> {
    let (kept, left_out): (Vec<_>, Vec<_>) =
        scenarios.into_iter().partition(|it| launch.ignored(&it.settings).is_none());
    let Some((ignored, version)) = left_out.first().and_then(|first| launch.ignored(&first.settings)) else {
        return Ok(kept);
    };
    let names = Vec::from_iter(left_out.iter().map(|scenario| scenario.name)).join(", ");
    let knobs = if left_out.len() == 1 { ignored.to_string() } else { "knobs of each".to_owned() };
    message(format_args!("leaving out {names}: .NET {version} is a release build, which ignores {knobs}"));
    if kept.is_empty() {
        bail!("there is nothing to run: name another scenario, or give --runtime a checked build");
    }
    Ok(kept)
}

/// For settings that are used although the other runtime may ignore some.
pub fn warn_of_ignored(settings: &Settings, launch: &Launch) {
    if let Some((ignored, version)) = launch.ignored(settings) {
        warn(format_args!(".NET {version} is a release build, which ignores {ignored}"));
    }
}

fn from_environment() -> Settings {
    let mut warnings = Vec::new();
    let settings = Settings::from_environment(&mut warnings);
    warnings.iter().for_each(warn);
    settings
}

pub fn name_of(path: &Path) -> String {
    if path == "-" { "stdin".to_owned() } else { path.display().to_string() }
}

/// A file that the user named, or stdin for `-`.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    if path == "-" {
        programs::read_within_limit(Stream::Stdin, 0).context("cannot read stdin")
    } else {
        programs::read(path)
    }
}

fn from_file(path: &Path) -> Result<Settings> {
    let mut warnings = Vec::new();
    let settings = pasted::parse(&read(path)?, &mut warnings);
    warnings.iter().for_each(warn);
    if settings.is_empty() {
        bail!("{} sets no knob: it gives no DOTNET_ or COMPlus_ variable a value", name_of(path));
    }
    Ok(settings)
}

/// Lays `stronger` over `settings`, and says what was taken and what it replaced.
fn add(settings: &mut Settings, stronger: &Settings, source: &str) {
    if !stronger.is_empty() {
        message(format_args!("settings from {source}: {stronger}"));
    }
    for (name, value) in stronger.iter() {
        if let Some(replaced) = settings.get(name).filter(|replaced| *replaced != value) {
            warn(format_args!("{name}={value} from {source} overrides {name}={replaced}"));
        }
        settings.set(name, value);
    }
}

/// Warns of each setting that will not do what it seems to, and announces planted faults.
pub fn check(settings: &Settings) {
    if settings.is_empty() {
        return;
    }
    settings.mistakes().iter().for_each(warn);
    let knobs = settings.to_knobs();
    for fault in knobs.jit_inject_fault.iter() {
        warn(format_args!("JitInjectFault plants the compiler bug {}: results may be wrong", fault.name()));
    }
    for name in knobs.jit_disable_passes.iter() {
        check_name("JitDisablePasses", name, "an optional pass", &crate::jit::optional_pass_names());
    }
    let mode_lists = [
        ("JitStressModeNames", &knobs.jit_stress_mode_names),
        ("JitStressModeNamesNot", &knobs.jit_stress_mode_names_not),
        ("JitStressModeNamesAllow", &knobs.jit_stress_mode_names_allow),
    ];
    for (knob, modes) in mode_lists {
        modes.iter().for_each(|mode| check_name(knob, mode, "a stress mode of osrjit", crate::jit::STRESS_MODES));
    }
}

fn check_name(knob: &str, name: &str, kind: &str, known: &[&str]) {
    if known.contains(&name) {
        return;
    }
    let advice = catalog::nearest(name, known.iter().copied()).map(|meant| format!("did you mean {meant}?"));
    let advice = advice.unwrap_or_else(|| {
        let distinct = std::collections::BTreeSet::from_iter(known.iter().copied());
        format!("there are {}", Vec::from_iter(distinct).join(", "))
    });
    warn(format_args!("{name} in {knob} is not {kind} and has no effect; {advice}"));
}
