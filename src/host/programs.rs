//! A program's files: reading one, whether it is an image, IL text or C#, and finding those beside it.

use super::csharp;
use crate::types::Assembly;
use crate::{asm, files};
use anyhow::{Context, Result, bail};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

const MOST_INPUT_MIB: u64 = 256;
/// An image of this size is mapped, since a run touches little of it. A smaller one is faster to read.
const LEAST_MAPPED_BYTES: u64 = 256 << 10;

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
        let bytes = read(&loadable(path)?)?;
        if bytes.starts_with(b"MZ") {
            Ok(Self::Image(bytes))
        } else if bytes.starts_with(b"\x7fELF") {
            bail!("{name} is a native Linux binary, not a .NET assembly; if it launches a .dll, give that instead")
        } else if has_extension(path, &["dll", "exe"]) {
            bail!(
                "{name} is not a .NET assembly: {}",
                if bytes.is_empty() { "it is empty" } else { "it has no PE header" }
            )
        } else if has_extension(path, &["csproj", "fsproj", "vbproj", "sln", "slnx"]) {
            bail!("{name} describes a build: run `dotnet build`, then give the .dll that it makes")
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

/// The file to load for a program: itself, or for C# what the compiler makes of it.
pub fn loadable(program: &Path) -> Result<PathBuf> {
    if is_csharp(program) { csharp::compiled(program) } else { Ok(program.to_owned()) }
}

pub fn assembly(file: &Path) -> Result<Assembly> {
    let is_large = has_extension(file, &["dll"])
        && file.metadata().is_ok_and(|it| (LEAST_MAPPED_BYTES..=MOST_INPUT_MIB << 20).contains(&it.len()));
    let assembly = match is_large.then(|| files::map(file).ok()).flatten().filter(|image| image.starts_with(b"MZ")) {
        Some(image) => Assembly::of(image),
        None => match Program::read(file)? {
            Program::Image(image) => Assembly::of(image.leak()),
            Program::Text(text) if text.is_empty() => bail!("{} is empty", file.display()),
            Program::Text(text) => {
                let assembled = asm::assemble(file, text)?;
                Assembly { source_map: assembled.source_map, ..Assembly::of(assembled.image.leak()) }
            }
        },
    };
    Ok(Assembly { path: Some(files::full_path(file)), ..assembly })
}

pub fn is_csharp(path: &Path) -> bool {
    has_extension(path, &["cs"])
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

/// The file beside `program` that holds the assembly `name`.
pub fn find_assembly(program: &Path, name: &str) -> Option<PathBuf> {
    let extensions = ["dll", "il", "exe", "DLL", "IL", "EXE"];
    let mut candidates = extensions.iter().map(|extension| program.with_file_name(format!("{name}.{extension}")));
    candidates.find(|path| !name.contains('/') && path.is_file())
}

pub fn runtime_config_of(image: &Path) -> PathBuf {
    image.with_extension("runtimeconfig.json")
}

pub fn manifest_of(program: &Path) -> PathBuf {
    program.with_extension("deps.json")
}
