//! The project file of a test, as dotnet/runtime has one for each: the knobs that it sets, and the sources that it lists.
//!
//! It is read, not built: conditions and imports play no part.

use super::programs::{self, is_csharp};
use crate::knobs::{Settings, pasted};
use crate::output;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// A test that is built in several ways has a project for each. These are the release builds, which osrjit makes too.
const VARIANTS: [&str; 3] = ["", "_ro", "_r"];

/// The knobs of the project that lies beside a program and has its name.
pub fn settings_of(program: &Path) -> Result<Settings> {
    let kinds = if is_csharp(program) { &["csproj"][..] } else { &["ilproj", "csproj"] };
    let stem = program.file_stem().unwrap_or_default().display();
    let names = VARIANTS.iter().flat_map(|variant| kinds.iter().map(move |kind| (variant, kind)));
    let mut files = names.map(|(variant, kind)| program.with_file_name(format!("{stem}{variant}.{kind}")));
    let Some(project) = files.find(|file| file.is_file()) else { return Ok(Settings::default()) };
    let mut warnings = Vec::new();
    let settings = pasted::parse(&programs::read(&project)?, &mut warnings);
    warnings.iter().for_each(|warning| output::warn(format_args!("{}: {warning}", project.display())));
    if !settings.is_empty() {
        output::message(format_args!("settings from {}: {settings}", project.display()));
    }
    Ok(settings)
}

/// The files that its `Compile` items name.
pub fn sources(project: &Path) -> Result<Vec<PathBuf>> {
    let bytes = programs::read(project)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let document = roxmltree::Document::parse(&text).with_context(|| format!("cannot read {}", project.display()))?;
    let items = document.descendants().filter(|node| node.tag_name().name() == "Compile");
    let names = items.filter_map(|item| item.attribute("Include")).flat_map(|list| list.split(';'));
    let own_name = project.file_stem().unwrap_or_default().to_string_lossy();
    let file =
        |name: &str| project.with_file_name(name.trim().replace("$(MSBuildProjectName)", &own_name).replace('\\', "/"));
    Ok(names.map(file).collect())
}
