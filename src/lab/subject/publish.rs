//! A program, laid out for another runtime.

use super::programs;
use crate::host::programs::{Program, has_extension, runtime_config_of};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// Lays a program out as .NET expects it: its image, those that it refers to, and a runtime configuration.
pub fn publish(program: &Path) -> Result<(PathBuf, TempDir)> {
    let folder = programs::scratch_folder()?;
    // What `dotnet build` made is laid out already.
    if has_extension(program, &["dll"]) && runtime_config_of(program).is_file() {
        return Ok((program.to_owned(), folder));
    }
    let stem = program.file_stem().unwrap_or_default().to_string_lossy();
    for (name, path) in programs::libraries_of(program).into_iter().chain([(stem.to_string(), program.to_owned())]) {
        fs::write(folder.path().join(format!("{name}.dll")), Program::read(&path)?.into_image(&path)?)?;
    }
    let image = folder.path().join(format!("{stem}.dll"));
    programs::write_runtime_config(&image)?;
    Ok((image, folder))
}
