//! `osrjit PROGRAM`: loads a program and runs it, or its facts.

use super::arguments::{Cli, Run};
use crate::host::Application;
use crate::host::programs::is_csharp;
use crate::host::xunit::{self, Test};
use crate::knobs::{self, Settings, catalog};
use crate::lab::outputs::Outputs;
use crate::lab::{NO_ENTRY_POINT, stress::NO_MATCHING_FACT};
use crate::tiering;
use crate::types::{LoadError, Method, Module};
use anyhow::{Context, Result, anyhow, bail};
use clap::CommandFactory;
use std::path::Path;

pub fn program(run: &Run) -> Result<u8> {
    let settings = run.settings.resolve(true)?;
    let path = Path::new(&run.words[0]);
    let application = configure(path, &settings)?;
    Outputs::of_runs([&settings]).check(&[path])?;
    let arguments: Vec<String> = run.words[1..].iter().map(|word| word.to_string_lossy().into_owned()).collect();

    let (module, test) = match run.entry {
        Some(_) => application.load().map(|module| (module, None)),
        None => application.load_as_program_or_test(!run.filters.is_empty()),
    }
    .map_err(|error| with_suggestion(error, path))?;
    let file = module.path().unwrap_or(path);
    crate::runtime::natives::system::set_command_line([&[file.display().to_string()], &arguments[..]].concat());
    let code = match test {
        Some(test) => tiering::run(runner_of(&test, path)?, &[test.arguments(file, &run.filters), arguments].concat()),
        None if run.filters.is_empty() => tiering::run(entry_of(module, path, run.entry.as_deref())?, &arguments),
        None => bail!("{} {NO_MATCHING_FACT}: it is no xunit test", path.display()),
    };
    Ok(code as u8)
}

/// Fixes the knobs: `settings`, over those of the program's configuration.
pub fn configure(path: &Path, settings: &Settings) -> Result<Application> {
    let application = Application::at(path)?;
    knobs::install(application.settings().overridden_by(settings).to_knobs());
    Ok(application)
}

/// Gives the method of this name, or else the entry point.
pub fn load(application: Application, entry: Option<&str>) -> Result<Method> {
    let path = &application.path.clone();
    entry_of(application.load().map_err(|error| with_suggestion(error, path))?, path, entry)
}

fn entry_of(module: Module, path: &Path, entry: Option<&str>) -> Result<Method> {
    let cannot_load = |error: LoadError| anyhow!("cannot load {}: {}", path.display(), error.with_advice());
    Ok(match entry {
        Some(name) => module.find_entry(name).map_err(|reason| anyhow!("{}: {reason}", path.display()))?,
        None => module.entry_point().map_err(cannot_load)?.ok_or_else(|| {
            let advice = if is_csharp(path) { "write a static Main" } else { "mark a static method with .entrypoint" };
            anyhow!("{} {NO_ENTRY_POINT}: {advice}, or name one with --entry Class:Method", path.display())
        })?,
    })
}

fn runner_of(test: &Test, path: &Path) -> Result<Method> {
    let find =
        |name| Module::in_file(name).map_err(|error| anyhow!("cannot load {}: {}", path.display(), error.message));
    for name in &test.frameworks {
        find(name)?.with_context(|| format!("the facts of {} need {name}.dll beside it", path.display()))?;
    }
    entry_of(find(xunit::RUNNER.name)?.expect("it is built in"), path, None)
}

/// A program that isn't there may be a mistyped subcommand, and a folder was probably meant for `stress`.
fn with_suggestion(error: anyhow::Error, path: &Path) -> anyhow::Error {
    if path.is_dir() {
        return anyhow!("{error:#}; `osrjit stress` runs all the programs in a folder");
    }
    let cli = Cli::command();
    match catalog::nearest(&path.to_string_lossy(), cli.get_subcommands().map(clap::Command::get_name)) {
        Some(meant) if !path.exists() => anyhow!("{error:#}; did you mean `osrjit {meant}`?"),
        _ => error,
    }
}
