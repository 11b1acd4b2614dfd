//! `osrjit asmdiffs`.

use super::compile::{Methods, compiler};
use crate::cli::options::OneScenario;
use crate::knobs::{Settings, catalog, scenarios};
use crate::lab::{self, Finding, Runtime, interrupt};
use anyhow::{Context, Result};
use clap::{Args, ValueHint};
use std::io::Write;
use std::path::PathBuf;

#[derive(Args)]
pub struct Asmdiffs {
    #[command(flatten)]
    methods: Methods,
    /// The knobs of the base side, as 'Name=value ...'; a word without = names a scenario
    #[arg(long, value_name = "KNOBS", value_parser = knobs)]
    base: Option<Settings>,
    /// The same for the side that is compared with it
    #[arg(long, value_name = "KNOBS", value_parser = knobs)]
    diff: Option<Settings>,
    /// Compile both sides with this runtime, such as `dotnet` or a checked `corerun`
    #[arg(long, value_name = "CMD", value_hint = ValueHint::CommandString, conflicts_with_all = ["base_runtime", "diff_runtime"])]
    runtime: Option<Runtime>,
    /// Compile the base side with this runtime
    #[arg(long, value_name = "CMD", value_hint = ValueHint::CommandString)]
    base_runtime: Option<Runtime>,
    /// Compile the other side with this runtime
    #[arg(long, value_name = "CMD", value_hint = ValueHint::CommandString)]
    diff_runtime: Option<Runtime>,
    /// The folder for the diffs and the page
    #[arg(short, long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    output: PathBuf,
    // These apply to both sides.
    #[command(flatten)]
    settings: OneScenario,
}

/// A name may have its prefix, and be in any case.
fn knobs(text: &str) -> Result<Settings> {
    let mut settings = Settings::default();
    for word in shlex::split(text).context("a quote is not closed")? {
        match word.split_once('=') {
            Some((variable, value)) => {
                let name = variable.trim_start_matches("DOTNET_").trim_start_matches("COMPlus_");
                settings.set(catalog::find_in_any_case(name).map_or(name, |knob| knob.name), value);
            }
            None => settings = settings.overridden_by(&scenarios::find(&word)?.settings),
        }
    }
    Ok(settings)
}

impl Asmdiffs {
    pub fn run(self, out: &mut dyn Write) -> Result<Finding> {
        let shared = self.settings.resolve(false)?;
        interrupt::defer();
        let [base, diff] = [(self.base, self.base_runtime), (self.diff, self.diff_runtime)].map(|(own, runtime)| {
            let settings = shared.overridden_by(&own.unwrap_or_default());
            compiler(runtime.or(self.runtime.clone()), settings, self.methods.timeout)
        });
        lab::asmdiffs::run(&self.methods.selection(), [&base, &diff], &self.output, out)
    }
}
