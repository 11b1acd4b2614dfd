//! The files that come with a program or a plug-in: those in its folder, and those that its `.deps.json` places.

use super::installation::Version;
use super::{json, programs};
use anyhow::Result;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The platforms whose files run here, best first.
pub const PLATFORMS: [&str; 5] = ["linux-x64", "linux", "unix-x64", "unix", "any"];

#[derive(Default)]
pub struct Assets {
    pub program: PathBuf,
    /// By the assembly's name, in lower case.
    listed: BTreeMap<String, Listed>,
    native_folders: Vec<PathBuf>,
    resource_folders: Vec<PathBuf>,
}

pub struct Listed {
    pub file: PathBuf,
    /// That of the assembly, and then that of the file.
    pub versions: [Option<Version>; 2],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
struct Manifest {
    runtime_target: Option<Target>,
    /// The packages of each target.
    #[serde(default)]
    targets: BTreeMap<String, BTreeMap<String, Package>>,
    #[serde(default)]
    libraries: BTreeMap<String, Library>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "runtimeTarget has no name")]
enum Target {
    Name(String),
    Named { name: String },
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Library {
    /// Within a folder of packages.
    path: Option<PathBuf>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
struct Package {
    runtime: BTreeMap<PathBuf, Asset>,
    native: BTreeMap<PathBuf, Asset>,
    resources: BTreeMap<PathBuf, Asset>,
    /// Those for one platform, of either of the first two kinds.
    runtime_targets: BTreeMap<PathBuf, Asset>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
struct Asset {
    rid: String,
    asset_type: String,
    assembly_version: String,
    file_version: String,
    locale: String,
    local_path: Option<PathBuf>,
}

impl Package {
    /// Those of one kind for the best platform that has any, or else the `portable` ones.
    fn select<'a>(&'a self, kind: &str, portable: &'a BTreeMap<PathBuf, Asset>) -> Vec<(&'a PathBuf, &'a Asset)> {
        let of_platform = |platform| {
            let is_wanted = |asset: &Asset| asset.rid == platform && asset.asset_type.eq_ignore_ascii_case(kind);
            Vec::from_iter(self.runtime_targets.iter().filter(|(_, asset)| is_wanted(asset)))
        };
        PLATFORMS.into_iter().map(of_platform).find(|found| !found.is_empty()).unwrap_or(portable.iter().collect())
    }
}

impl Asset {
    /// Where a build puts it, within the program's folder.
    fn place(&self, path: &Path) -> PathBuf {
        match &self.local_path {
            Some(place) => place.clone(),
            None if self.rid.is_empty() => Path::new(&self.locale).join(path.file_name().unwrap_or_default()),
            None => path.to_owned(),
        }
    }
}

impl Assets {
    pub fn of(program: &Path, probing_folders: &[PathBuf]) -> Result<Self> {
        Self::listed_in(&programs::manifest_of(program), program, probing_folders)
    }

    pub fn listed_in(manifest: &Path, program: &Path, probing_folders: &[PathBuf]) -> Result<Self> {
        let mut assets = Self { program: program.to_owned(), ..Self::default() };
        let Some(manifest) = json::read::<Manifest>(manifest)? else { return Ok(assets) };
        let packages = match &manifest.runtime_target {
            Some(Target::Name(name) | Target::Named { name }) => manifest.targets.get(name),
            None => manifest.targets.values().next(),
        };
        let folder = assets.folder();
        // A self-contained program lists its own copy of the framework.
        for (name, package) in packages.into_iter().flatten().filter(|(name, _)| !name.starts_with("runtimepack.")) {
            let within = manifest.libraries.get(name).and_then(|library| library.path.clone());
            let within = within.unwrap_or_else(|| name.into());
            let locate = |(path, asset): (&PathBuf, &Asset)| {
                let in_packages = probing_folders.iter().map(|packages| packages.join(&within).join(path));
                std::iter::once(folder.join(asset.place(path))).chain(in_packages).find(|file| file.is_file())
            };
            for (path, asset) in package.select("runtime", &package.runtime) {
                let versions = [&asset.assembly_version, &asset.file_version].map(|text| Version::parse(text));
                assets.list(locate((path, asset)).map(|file| Listed { file, versions }));
            }
            let natives = package.select("native", &package.native).into_iter().filter_map(locate);
            natives.for_each(|file| add_once(&mut assets.native_folders, file.parent()));
            // A folder of resources has one inside for each culture, so one file tells where all are.
            let satellite = package.resources.iter().find_map(locate);
            add_once(&mut assets.resource_folders, satellite.as_ref().and_then(|file| file.ancestors().nth(2)));
        }
        Ok(assets)
    }

    fn list(&mut self, found: Option<Listed>) {
        let Some(found) = found else { return };
        let name = found.file.file_stem().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        if self.listed.get(&name).is_none_or(|known| known.versions < found.versions) {
            self.listed.insert(name, found);
        }
    }

    pub fn folder(&self) -> PathBuf {
        super::folder_of(&self.program)
    }

    pub fn listed(&self, name: &str) -> Option<&Listed> {
        self.listed.get(&name.to_ascii_lowercase())
    }

    /// The file of an assembly. Unlike .NET, this also takes one beside the program that `.deps.json` leaves out.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        self.listed(name).map(|listed| listed.file.clone()).or_else(|| programs::find_assembly(&self.program, name))
    }

    pub fn assemblies(&self) -> Vec<PathBuf> {
        if !self.listed.is_empty() {
            return self.listed.values().map(|listed| listed.file.clone()).collect();
        }
        super::entries(&self.folder()).into_iter().filter(|file| programs::has_extension(file, &["dll"])).collect()
    }

    pub fn native_folders(&self) -> Vec<PathBuf> {
        self.with_own_folder(&self.native_folders)
    }

    pub fn resource_folders(&self) -> Vec<PathBuf> {
        self.with_own_folder(&self.resource_folders)
    }

    fn with_own_folder(&self, listed: &[PathBuf]) -> Vec<PathBuf> {
        let mut folders = listed.to_vec();
        add_once(&mut folders, Some(&self.folder()));
        folders
    }
}

fn add_once(folders: &mut Vec<PathBuf>, folder: Option<&Path>) {
    folders.extend(folder.filter(|folder| !folders.iter().any(|known| known == folder)).map(Path::to_owned));
}
