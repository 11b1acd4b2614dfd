//! Programs on disk: reading one, finding its libraries and those in a folder, and writing a result.

use crate::asm::{self, disassemble::listing::Listing};
use crate::files;
use crate::metadata::{Image, Table, rows};
use anyhow::{Context, Result, bail};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

const MOST_INPUT_MIB: u64 = 256;

/// Lets a bare `dotnet` run the image, on the newest framework that it has.
const RUNTIME_CONFIG: &str = r#"{ "runtimeOptions": {
  "rollForward": "LatestMajor",
  "framework": { "name": "Microsoft.NETCore.App", "version": "5.0.0" },
  "configProperties": { "System.Globalization.Invariant": true }
} }
"#;

/// Reads a file that the user named.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    files::note_input(path);
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    let metadata = file.metadata()?;
    if metadata.is_dir() {
        bail!("{} is a folder, not a file", path.display());
    }
    read_within_limit(file, metadata.len()).with_context(|| format!("cannot read {}", path.display()))
}

/// Reads all of `source`, which may turn out longer than `expected_size`: a pipe has no size.
pub fn read_within_limit(source: impl Read, expected_size: u64) -> Result<Vec<u8>> {
    let limit = MOST_INPUT_MIB << 20;
    if expected_size <= limit {
        let mut bytes = Vec::with_capacity(expected_size as usize + 1);
        if source.take(limit + 1).read_to_end(&mut bytes)? as u64 <= limit {
            return Ok(bytes);
        }
    }
    bail!("it is larger than the limit of {MOST_INPUT_MIB} MiB")
}

/// A program file, by what it holds.
pub enum Program {
    Text(Vec<u8>),
    Image(Vec<u8>),
}

impl Program {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display();
        let bytes = read(path)?;
        if bytes.starts_with(b"MZ") {
            Ok(Self::Image(bytes))
        } else if bytes.starts_with(b"\x7fELF") {
            bail!("{name} is a native Linux binary, not a .NET assembly; if it launches a .dll, give that instead")
        } else if has_extension(path, &["dll", "exe"]) {
            bail!(
                "{name} is not a .NET assembly: {}",
                if bytes.is_empty() { "it is empty" } else { "it has no PE header" }
            )
        } else if has_extension(path, &["cs", "csproj", "sln"]) {
            bail!("{name} is C#, and osrjit runs IL: compile it (`dotnet build`), then give the .dll")
        } else {
            Ok(Self::Text(bytes))
        }
    }

    pub fn into_image(self, path: &Path) -> Result<Vec<u8>> {
        match self {
            Self::Text(text) => Ok(asm::assemble(path, text)?.image),
            Self::Image(image) => Ok(image),
        }
    }
}

pub fn disassemble(program: &Path) -> Result<Listing> {
    asm::disassemble::disassemble(&image_of(program)?)
        .with_context(|| format!("cannot disassemble {}", program.display()))
}

fn image_of(path: &Path) -> Result<Image> {
    let bytes = Program::read(path)?.into_image(path)?;
    Image::parse(bytes.leak()).with_context(|| format!("cannot load {}", path.display()))
}

/// Whether an assembly marks methods as tests, for a runner to call.
pub fn holds_tests(path: &Path) -> bool {
    let marks = ["FactAttribute", "TheoryAttribute", "TestAttribute", "TestMethodAttribute"];
    image_of(path).is_ok_and(|image| {
        let mut types = image.tokens(Table::TypeRef).filter_map(|token| image.row::<rows::TypeRef>(token).ok());
        types.any(|row| marks.iter().any(|mark| row.name.ends_with(mark)))
    })
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

/// The file beside `program` that holds the assembly `name`.
pub fn find_assembly(program: &Path, name: &str) -> Option<PathBuf> {
    let extensions = ["dll", "il", "exe", "DLL", "IL", "EXE"];
    let mut candidates = extensions.iter().map(|extension| program.with_file_name(format!("{name}.{extension}")));
    candidates.find(|path| !name.contains('/') && path.is_file())
}

/// The name and the file of each assembly beside `program` that it needs, directly or not.
///
/// One that can't be loaded is listed but not followed: the program may never use it.
pub fn libraries_of(program: &Path) -> Vec<(String, PathBuf)> {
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
        libraries_of(program);
    }
}

/// The programs in a folder and below it, in order.
pub fn all_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let (mut programs, mut folders, mut seen) = (Vec::new(), BTreeSet::from([folder.to_owned()]), BTreeSet::new());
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
            } else if has_extension(&path, &["il", "dll", "exe"]) {
                programs.push(path);
            }
        }
    }
    programs.sort();
    Ok(programs)
}

/// Writes a result whole or not at all, and never over an input.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    files::check_output(path)?;
    files::replace(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

pub fn runtime_config_of(image: &Path) -> PathBuf {
    image.with_extension("runtimeconfig.json")
}

pub fn write_runtime_config(image: &Path) -> Result<()> {
    write(&runtime_config_of(image), RUNTIME_CONFIG.as_bytes())
}

pub fn scratch_folder() -> Result<tempfile::TempDir> {
    tempfile::TempDir::with_prefix("osrjit-").context("cannot create a temporary folder")
}
