//! The installed frameworks that a program runs on: finding them, and refusing those that will not do.

use super::installation::{self, RELEASE, version_of};
use super::runtime_config::RuntimeConfig;
use crate::files;
use crate::metadata::{Image, Table, Token, rows};
use crate::types::Assembly;
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::path::{Path, PathBuf};

pub const BASE: &str = "Microsoft.NETCore.App";
const CORE_LIBRARY: &str = "System.Private.CoreLib";
/// No program runs without these.
const ESSENTIALS: [&str; 2] = ["System.Runtime.dll", "libSystem.Native.so"];
/// The machine in the header of a ReadyToRun image, which also tells the operating system.
const LINUX_X64: u16 = 0x8664 ^ 0x7b79;

pub const HOW_TO_INSTALL: &str = "install the .NET 10 runtime or SDK, and put `dotnet` on PATH or set DOTNET_ROOT";

pub struct Frameworks {
    /// Each one's name and folder. The first is [`BASE`].
    all: Vec<(String, PathBuf)>,
}

/// What a search of the installations came to.
pub enum Installed {
    Supported(Frameworks),
    /// The folder of the highest version in the first installation.
    OnlyAnother(PathBuf),
    Nothing,
}

impl Installed {
    pub fn find() -> Installed {
        let mut another = None;
        for root in installation::roots() {
            let parent = root.join("shared").join(BASE);
            let mut supported = installation::supported_in(&parent).peekable();
            // An upgrade may leave an empty folder behind.
            let highest = supported.peek().cloned();
            if let Some(folder) = supported.find(|folder| image_in(folder, CORE_LIBRARY).exists()).or(highest) {
                return Installed::Supported(Frameworks { all: vec![(BASE.to_owned(), folder)] });
            }
            another = another.or_else(|| installation::versions_in(&parent).into_iter().next());
        }
        another.map_or(Installed::Nothing, |(_, folder)| Installed::OnlyAnother(folder))
    }

    pub fn required(self) -> Result<Frameworks> {
        match self {
            Installed::Supported(frameworks) => Ok(frameworks),
            Installed::OnlyAnother(folder) => bail!(
                "found only .NET {} in {}, and osrjit runs on a release 10.0.x; {HOW_TO_INSTALL}",
                version_of(&folder),
                folder.display()
            ),
            Installed::Nothing => bail!("no .NET 10 was found; {HOW_TO_INSTALL}"),
        }
    }
}

impl Frameworks {
    /// The folder of [`BASE`].
    pub fn base(&self) -> &Path {
        &self.all[0].1
    }

    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        self.all.iter().map(|(_, folder)| folder.as_path())
    }

    /// The `.deps.json` of each, which lists its files.
    pub fn manifests(&self) -> impl Iterator<Item = PathBuf> {
        self.all.iter().map(|(name, folder)| folder.join(format!("{name}.deps.json")))
    }

    /// Adds the others that a program asks for, from the same installation.
    pub fn add_those_of(&mut self, config: &RuntimeConfig) -> Result<()> {
        let asker = config.path.display();
        if let Some(later) = config.later_framework() {
            bail!("{asker} asks for {} {}, and osrjit runs on .NET 10", later.name, later.version);
        }
        for wanted in config.frameworks.iter().filter(|wanted| wanted.name != BASE) {
            let shared = self.base().ancestors().nth(2).expect("a framework lies two levels down");
            let folder = installation::supported_in(&shared.join(&wanted.name)).next().ok_or_else(|| {
                anyhow!("{asker} asks for {}, and {} holds no 10.0.x of it", wanted.name, shared.display())
            })?;
            self.all.push((wanted.name.clone(), folder));
        }
        Ok(())
    }

    pub fn core_library(&self) -> Result<Assembly> {
        let folder = self.base();
        let (core, image) = open(image_in(folder, CORE_LIBRARY))?;
        if let Some(lost) = ESSENTIALS.iter().find(|name| !folder.join(name).is_file()) {
            return Err(anyhow!("{lost} is missing")).with_context(|| damage(folder));
        }
        check_core_library(&image).with_context(|| format!("cannot use the .NET in {}", folder.display()))?;
        Ok(core)
    }

    /// The file that has exactly this name.
    pub fn file_of(&self, name: &str) -> Option<PathBuf> {
        self.folders().map(|folder| image_in(folder, name)).find(|file| file.is_file())
    }

    /// Looks harder, for a name that has no such file: in any case, and then in the lists of what should be there.
    pub fn search_for(&self, name: &str) -> Result<Option<PathBuf>> {
        let wanted = format!("{name}.dll");
        let mut all_files = self.folders().flat_map(super::entries);
        let found = all_files.find(|file| file.file_name().is_some_and(|it| it.eq_ignore_ascii_case(&wanted)));
        for (folder, manifest) in self.folders().zip(self.manifests()).filter(|_| found.is_none()) {
            if std::fs::read_to_string(manifest).is_ok_and(|text| text.contains(&format!("\"{wanted}\""))) {
                return Err(anyhow!("{wanted} is missing")).with_context(|| damage(folder));
            }
        }
        Ok(found)
    }
}

/// Takes a file of a framework.
pub fn assembly(file: PathBuf) -> Result<Assembly> {
    Ok(open(file)?.0)
}

fn open(file: PathBuf) -> Result<(Assembly, Image)> {
    let (folder, name) = (file.parent().unwrap_or(&file), file.file_name().unwrap_or_default());
    let mapped = files::map(&file).map_err(anyhow::Error::from).and_then(|bytes| Ok(Image::parse(bytes)?));
    let image = mapped.with_context(|| format!("{}: {}", damage(folder), name.display()))?;
    Ok((Assembly { is_framework: true, path: Some(file), ..Assembly::of(image.bytes()) }, image))
}

fn check_core_library(image: &Image) -> Result<()> {
    let rows::Assembly { name, major, minor, .. } = image.row(Token::new(Table::Assembly, 1))?;
    ensure!(name == CORE_LIBRARY, "its {CORE_LIBRARY}.dll holds the assembly {name}");
    ensure!([major, minor].map(u32::from) == RELEASE, "its {name} is that of .NET {major}.{minor}, not 10.0");
    let is_for_here = !image.is_ready_to_run() || image.machine() == LINUX_X64;
    ensure!(is_for_here, "its {name} is for another platform than Linux x64 (machine {:#06x})", image.machine());
    let is_coreclrs = image.find_type(None, "System.Runtime.CompilerServices", "MethodTable").is_some();
    ensure!(is_coreclrs, "its {name} is damaged, or is for another runtime than CoreCLR");
    Ok(())
}

fn image_in(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.dll"))
}

fn damage(folder: &Path) -> String {
    format!("the framework in {} is damaged", folder.display())
}
