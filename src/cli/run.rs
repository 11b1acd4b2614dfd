//! `osrjit PROGRAM`: loads a program and runs it.

use super::arguments::{Cli, Run};
use crate::knobs::{self, catalog};
use crate::lab::NO_ENTRY_POINT;
use crate::lab::outputs::Outputs;
use crate::lab::programs::{self, Program};
use crate::types::{self, Assembly, LoadError, Method};
use crate::{asm, tiering};
use anyhow::{Result, anyhow, bail};
use clap::CommandFactory;
use std::path::Path;

pub fn program(run: &Run) -> Result<u8> {
    let settings = run.settings.resolve(true)?;
    knobs::install(settings.to_knobs());
    let path = Path::new(&run.words[0]);
    Outputs::of_runs([&settings]).check(&[path])?;
    let arguments: Vec<String> = run.words[1..].iter().map(|word| word.to_string_lossy().into_owned()).collect();

    let entry = load(path, run.entry.as_deref())?;
    crate::runtime::natives::system::set_command_line([&[path.display().to_string()], &arguments[..]].concat());
    Ok(tiering::run(entry, &arguments) as u8)
}

/// Gives the method of this name, or else the entry point.
pub fn load(path: &Path, entry: Option<&str>) -> Result<Method> {
    let program = read(path).map_err(|error| with_suggestion(error, path))?;
    let beside = path.to_owned();
    let framework = (knobs::get().core_library.as_deref() == Some("dotnet")).then(|| {
        let root = std::path::PathBuf::from(std::env::var_os("DOTNET_ROOT").expect("DOTNET_ROOT"));
        root.join("shared/Microsoft.NETCore.App").read_dir().unwrap().next().unwrap().unwrap().path()
    });
    framework.as_deref().inspect(|folder| crate::runtime::set_framework_folder(folder));
    let of_framework = move |name: &str| {
        let image = std::fs::read(framework.as_ref()?.join(format!("{name}.dll"))).ok()?.leak();
        Some(Assembly { image, source_map: Default::default(), is_framework: true })
    };
    if let Some(core) = of_framework("System.Private.CoreLib") {
        types::use_framework(core).map_err(|error| anyhow!("{}", error.message))?;
    }
    let finder = move |name: &str| {
        if let Some(assembly) = of_framework(name) {
            return Ok(Some(assembly));
        }
        programs::find_assembly(&beside, name).map(|path| read(&path)).transpose().map_err(|error| format!("{error:#}"))
    };
    let cannot_load = |error: LoadError| anyhow!("cannot load {}: {}", path.display(), error.message);
    let module = types::load_program(program, Box::new(finder)).map_err(cannot_load)?;
    Ok(match entry {
        Some(name) => module.find_entry(name).map_err(|reason| anyhow!("{}: {reason}", path.display()))?,
        None => module.entry_point().map_err(cannot_load)?.ok_or_else(|| {
            let advice = "mark a static method with .entrypoint, or name one with --entry Class:Method";
            anyhow!("{} {NO_ENTRY_POINT}: {advice}", path.display())
        })?,
    })
}

fn read(path: &Path) -> Result<Assembly> {
    let (image, source_map) = match Program::read(path)? {
        Program::Image(image) => (image, Default::default()),
        Program::Text(text) if text.is_empty() => bail!("{} is empty", path.display()),
        Program::Text(text) => asm::assemble(path, text).map(|assembled| (assembled.image, assembled.source_map))?,
    };
    Ok(Assembly { image: image.leak(), source_map, is_framework: false })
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
