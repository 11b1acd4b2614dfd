//! What the `dotnet` command does for .NET: from a path to a loaded program, on the core library that it needs.

mod assets;
mod choice;
#[cfg(test)]
mod contract;
pub mod csharp;
mod frameworks;
mod installation;
mod json;
pub mod programs;
pub mod project;
mod properties;
mod runtime_config;
mod search;
pub mod xunit;

use crate::files;
use crate::knobs::Settings;
use crate::metadata::Image;
use crate::types::{Assembly, Module};
use anyhow::Result;
use assets::Assets;
use frameworks::Installed;
use runtime_config::RuntimeConfig;
use std::path::{Path, PathBuf};
use xunit::Test;

/// A program, with the configuration that lies beside it.
pub struct Application {
    /// As the user gave it.
    pub path: PathBuf,
    config: Option<RuntimeConfig>,
}

impl Application {
    pub fn at(path: &Path) -> Result<Self> {
        Ok(Self { path: path.to_owned(), config: RuntimeConfig::beside(path)? })
    }

    /// The knobs that its configuration sets. Every other source overrides them.
    pub fn settings(&self) -> Settings {
        self.config.as_ref().map(RuntimeConfig::settings).unwrap_or_default()
    }

    /// The same, and the library that it asks for: what a copy of the program needs to run without the file.
    pub fn settings_for_copy(&self) -> Settings {
        let moves = self.config.as_ref().is_some_and(|config| config.later_framework().is_none())
            && matches!(Installed::find(), Installed::Supported(_));
        if moves { self.settings().with("CoreLibrary", "dotnet") } else { self.settings() }
    }

    /// Chooses the core library, and loads the program on it.
    pub fn load(self) -> Result<Module> {
        let (program, assets) = self.read()?;
        choice::load(self, program, assets, None)
    }

    /// The same, but it may turn out to be a test, and then the library must suit the runner too.
    pub fn load_as_program_or_test(self, is_filtered: bool) -> Result<(Module, Option<Test>)> {
        let (program, assets) = self.read()?;
        let test = Image::parse(program.image).ok().and_then(|image| Test::of(&image, is_filtered));
        let demand = test.as_ref().and_then(|test| test.demand.as_ref());
        let demand = demand.map(|demand| format!("the test {} {demand}", self.path.display()));
        Ok((choice::load(self, program, assets, demand)?, test))
    }

    fn read(&self) -> Result<(Assembly, Assets)> {
        let file = programs::loadable(&self.path)?;
        let probing = self.config.as_ref().map_or(&[][..], |config| &config.probing_folders);
        Ok((programs::assembly(&file)?, Assets::of(&file, probing)?))
    }

    /// The same for an assembly that will not be started. A file of .NET's framework is loaded as any program has it.
    pub fn load_to_compile(self) -> Result<Module> {
        match choice::frameworks_with(&self.path) {
            Some(frameworks) => choice::load_part_of(frameworks, self),
            None => self.load(),
        }
    }
}

/// The folder that holds a file.
pub fn folder_of(file: &Path) -> PathBuf {
    let file = files::full_path(file);
    file.parent().unwrap_or(&file).to_owned()
}

/// What a folder holds, in order; nothing if it can't be listed.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
