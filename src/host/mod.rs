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
mod properties;
mod runtime_config;
mod search;

use crate::files;
use crate::knobs::Settings;
use crate::types::Module;
use anyhow::Result;
use assets::Assets;
use frameworks::Installed;
use runtime_config::RuntimeConfig;
use std::path::{Path, PathBuf};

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
        let file = programs::loadable(&self.path)?;
        let program = programs::assembly(&file)?;
        let probing = self.config.as_ref().map_or(&[][..], |config| &config.probing_folders);
        let assets = Assets::of(&file, probing)?;
        choice::load(self, program, assets)
    }
}

/// The folder that holds a file.
fn folder_of(file: &Path) -> PathBuf {
    let file = files::full_path(file);
    file.parent().unwrap_or(&file).to_owned()
}

/// What a folder holds, in order; nothing if it can't be listed.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
