//! Programs on disk: finding the libraries of one and the programs in a folder, and writing a result.

use crate::asm::{self, disassemble::listing::Listing};
use crate::files;
use crate::host::programs::{
    Program, find_assembly, has_extension, is_csharp, loadable, manifest_of, runtime_config_of,
};
use crate::host::{project, xunit};
use crate::metadata::{Image, Table, rows};
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const COMPILED: [&str; 3] = ["il", "dll", "exe"];

/// Lets a bare `dotnet` run the image, on the newest framework that it has.
const RUNTIME_CONFIG: &str = r#"{ "runtimeOptions": {
  "rollForward": "LatestMajor",
  "framework": { "name": "Microsoft.NETCore.App", "version": "5.0.0" },
  "configProperties": { "System.Globalization.Invariant": true }
} }
"#;

pub fn disassemble(program: &Path) -> Result<Listing> {
    asm::disassemble::disassemble(&image_of(program)?)
        .with_context(|| format!("cannot disassemble {}", program.display()))
}

pub fn image_of(path: &Path) -> Result<Image> {
    let bytes = Program::read(path)?.into_image(path)?;
    Image::parse(bytes.leak()).with_context(|| format!("cannot load {}", path.display()))
}

/// Whether an assembly marks methods as tests, for a runner to call.
pub fn holds_tests(path: &Path) -> bool {
    image_of(path).is_ok_and(|image| xunit::marks_tests(&image))
}

/// The name and the file of each assembly beside `program` that it needs, directly or not.
///
/// One that can't be loaded is listed but not followed: the program may never use it.
pub fn libraries_of(program: &Path) -> Vec<(String, PathBuf)> {
    let Ok(program) = &loadable(program) else { return Vec::new() };
    let (mut libraries, mut seen, mut pending) = (Vec::new(), BTreeSet::new(), vec![program.to_owned()]);
    while let Some(path) = pending.pop() {
        let Ok(image) = image_of(&path) else { continue };
        for row in image.tokens(Table::AssemblyRef).filter_map(|token| image.row::<rows::AssemblyRef>(token).ok()) {
            if seen.insert(row.name.to_owned())
                && let Some(library) = find_assembly(program, row.name).filter(|library| library != program)
            {
                pending.push(library.clone());
                libraries.push((row.name.to_owned(), library));
            }
        }
    }
    libraries
}

/// Keeps a program, its libraries and all that they include from being written.
pub fn note_as_inputs(program: &Path) {
    // Reading is what notes them. A pipe can be read only once.
    if program.is_file() {
        [runtime_config_of(program), manifest_of(program)].iter().for_each(|file| files::note_input(file));
        libraries_of(program);
    }
}

/// The programs in a folder and below it, in order.
///
/// `X.cs` is one unless an `X.il` or `X.dll` stands for it, or it is a part of a project that does not list it
/// as a test: as its only source, or among others but with facts of its own.
pub fn all_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let (mut programs, mut folders, mut seen) = (Vec::new(), BTreeSet::from([folder.to_owned()]), BTreeSet::new());
    let mut projects = Vec::new();
    while let Some(folder) = folders.pop_first() {
        let cannot_list = || format!("cannot list {}", folder.display());
        // A link may lead back to a folder above it.
        if !seen.insert(fs::canonicalize(&folder).with_context(cannot_list)?) {
            continue;
        }
        for entry in fs::read_dir(&folder).with_context(cannot_list)? {
            let path = entry.with_context(cannot_list)?.path();
            if path.is_dir() {
                folders.insert(path);
            } else if has_extension(&path, &["csproj"]) {
                projects.push(path);
            } else if has_extension(&path, &COMPILED) || is_csharp(&path) && !has_compiled_twin(&path) {
                programs.push(path);
            }
        }
    }
    let listed = tests_listed_in(&projects)?;
    let homes = BTreeSet::from_iter(projects.iter().filter_map(|project| project.parent()));
    programs.retain(|path| !is_csharp(path) || listed.contains(path) || !path.ancestors().any(|it| homes.contains(it)));
    programs.sort();
    Ok(programs)
}

fn tests_listed_in(projects: &[PathBuf]) -> Result<BTreeSet<PathBuf>> {
    let has_facts =
        |file: &Path| fs::read(file).is_ok_and(|text| xunit::is_marked(&encoding_rs::UTF_8.decode(&text).0));
    let mut tests = BTreeSet::new();
    for project in projects {
        let sources = project::sources(project)?;
        tests.extend(sources.iter().filter(|file| sources.len() == 1 || has_facts(file)).cloned());
    }
    Ok(tests)
}

fn has_compiled_twin(source: &Path) -> bool {
    COMPILED.iter().any(|extension| source.with_extension(extension).exists())
}

/// Writes a result whole or not at all, and never over an input.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    files::check_output(path)?;
    files::replace(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

pub fn write_runtime_config(image: &Path) -> Result<()> {
    write(&runtime_config_of(image), RUNTIME_CONFIG.as_bytes())
}

pub fn scratch_folder() -> Result<tempfile::TempDir> {
    tempfile::TempDir::with_prefix("osrjit-").context("cannot create a temporary folder")
}
