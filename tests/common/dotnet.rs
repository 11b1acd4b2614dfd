//! The installed .NET 10 SDK, for the tests that need it.

use super::{OSRJIT, Run, command, finish};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

/// With this variable set, a test that would be skipped fails.
const REQUIRED: &str = "OSRJIT_REQUIRE_DOTNET";

pub struct Dotnet {
    pub root: PathBuf,
    /// The folder of `Microsoft.NETCore.App` 10.0.x.
    pub framework: PathBuf,
}

/// Finds it through `DOTNET_ROOT` or `PATH`, or says that the running test is skipped.
pub fn dotnet_or_skip() -> Option<Dotnet> {
    let path = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&path).filter_map(|folder| fs::canonicalize(folder.join("dotnet")).ok());
    let named = env::var_os("DOTNET_ROOT").map(PathBuf::from);
    let found = named.into_iter().chain(on_path.map(|command| command.with_file_name(""))).find_map(|root| {
        release_in(&root.join("sdk"))?;
        Some(Dotnet { framework: release_in(&root.join("shared/Microsoft.NETCore.App"))?, root })
    });
    if found.is_none() {
        assert!(env::var_os(REQUIRED).is_none(), "{REQUIRED} is set, and no .NET 10 SDK was found");
        skip("it needs the .NET 10 SDK, through DOTNET_ROOT or PATH");
    }
    found
}

/// Writes past the test harness, which hides what a passing test prints.
pub fn skip(reason: &str) {
    let line = format!("SKIPPED {}: {reason}\n", thread::current().name().unwrap_or("a test"));
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}

fn release_in(parent: &Path) -> Option<PathBuf> {
    let patch = |folder: &PathBuf| folder.file_name()?.to_str()?.strip_prefix("10.0.")?.parse::<u32>().ok();
    let folders = fs::read_dir(parent).ok()?.map(|entry| entry.unwrap().path());
    folders.filter(|folder| patch(folder).is_some()).max_by_key(patch)
}

impl Dotnet {
    /// `osrjit`, able to find .NET. What it compiles from C# is kept among the build's files.
    pub fn command(&self, knobs: &str) -> Command {
        let mut osrjit = command(OSRJIT, knobs);
        osrjit.env("DOTNET_ROOT", &self.root).env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        osrjit
    }

    pub fn osrjit(&self, arguments: &[&str], knobs: &str) -> Run {
        finish(self.command(knobs).args(arguments))
    }
}
