//! Programs on disk: reading one, finding those in a folder, and writing a result whole or not at all.

use crate::asm::{self, disassemble::listing::Listing};
use crate::metadata::Image;
use anyhow::{Context, Result, bail};
use std::fs::{self, File, Permissions};
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;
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
    let listing = Image::parse(Program::read(program)?.into_image(program)?.leak())
        .and_then(|image| asm::disassemble::disassemble(&image));
    listing.with_context(|| format!("cannot disassemble {}", program.display()))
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

/// The programs in a folder and below it, in order.
pub fn programs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let (mut programs, mut folders) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(&folder).with_context(|| format!("cannot list {}", folder.display()))? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                folders.push(entry.path());
            } else if has_extension(&entry.path(), &["il", "dll", "exe"]) {
                programs.push(entry.path());
            }
        }
    }
    programs.sort();
    Ok(programs)
}

/// Replaces a file in one step, so that a full disk or Ctrl-C never leaves a part of it.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    let attempt = || -> std::io::Result<()> {
        // A device or a pipe can't be replaced.
        if path.exists() && !path.is_file() {
            return fs::write(path, contents);
        }
        let target = if path.is_symlink() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
        let folder = target.parent().unwrap_or(&target);
        fs::metadata(folder)?;
        let mut draft = tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder)?;
        draft.as_file_mut().write_all(contents)?;
        draft.persist(&target)?;
        Ok(())
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

pub fn write_runtime_config(image: &Path) -> Result<()> {
    write(&image.with_extension("runtimeconfig.json"), RUNTIME_CONFIG.as_bytes())
}

pub fn scratch_folder() -> Result<tempfile::TempDir> {
    tempfile::TempDir::with_prefix("osrjit-").context("cannot create a temporary folder")
}
