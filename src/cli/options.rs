//! The groups of options that several commands share.

use super::settings::warn_of_ignored;
use crate::host::project;
use crate::knobs::Settings;
use crate::lab::{Launch, Runtime};
use anyhow::Result;
use clap::{Args, ValueHint};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

/// A program, and the settings under which it fails.
#[derive(Args)]
pub struct Failing {
    pub program: PathBuf,
    #[command(flatten)]
    pub settings: OneScenario,
    #[command(flatten)]
    pub child: Child,
    #[command(flatten)]
    pub start: Start,
}

impl Failing {
    pub fn resolve(&self) -> Result<(Settings, Launch)> {
        let (settings, launch) = (self.settings.resolve(self.child.runtime.is_none())?, self.child.launch(&self.start));
        let settings = settings.overridden_by(&project::settings_of(&self.program)?);
        warn_of_ignored(&settings, &launch);
        Ok((settings, launch))
    }
}

#[derive(Args, Default)]
pub struct OneScenario {
    /// Add the settings of a CI scenario; they override the environment
    #[arg(long, value_name = "NAME")]
    pub scenario: Option<String>,
    /// Add the settings in a log, a script or any other text (- is stdin); they override the scenario
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,
}

#[derive(Args)]
pub struct Matrix {
    /// Use this scenario, or those that match a pattern such as 'jitosr*', not all of them. May be repeated
    #[arg(long = "scenario", value_name = "NAME")]
    pub scenarios: Vec<String>,
    /// Use the settings in a log, a script or any other text (- is stdin): alone, or on top of each --scenario
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,
    /// How many runs at a time
    #[arg(short, long, value_name = "N", default_value_t = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))]
    pub jobs: NonZeroUsize,
}

#[derive(Args)]
pub struct Child {
    /// Test this runtime, such as `dotnet` or a checked `corerun`, with osrjit's Tier0 as the reference
    #[arg(long, value_name = "CMD", value_hint = ValueHint::CommandString)]
    pub runtime: Option<Runtime>,
    /// The longest that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,
}

#[derive(Args, Default)]
pub struct Start {
    /// Start at this static method, which takes nothing or a string[], not at the entry point
    #[arg(long, value_name = "CLASS:METHOD")]
    entry: Option<String>,
    /// Run only the facts whose Class.Method contains this; * stands for any text. May be repeated
    #[arg(long = "filter", value_name = "TEXT", conflicts_with = "entry")]
    filters: Vec<String>,
    /// Arguments for the program
    #[arg(last = true, value_name = "ARGUMENT")]
    arguments: Vec<String>,
}

impl Child {
    pub fn launch(&self, start: &Start) -> Launch {
        Launch { runtime: self.runtime.clone(), ..start.launch(self.timeout) }
    }
}

impl Start {
    pub fn launch(&self, timeout: Duration) -> Launch {
        let (entry, filters, arguments) = (self.entry.clone(), self.filters.clone(), self.arguments.clone());
        Launch { runtime: None, residents: None, entry, filters, arguments, timeout }
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("write a number of seconds above 0")
}
