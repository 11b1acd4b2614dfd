//! Where .NET is installed, and which versions of its parts are there.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

/// The only release whose core library the overlay fits.
pub const RELEASE: [u32; 2] = [10, 0];

const STANDARD_ROOTS: [&str; 5] =
    ["/usr/share/dotnet", "/usr/lib/dotnet", "/usr/lib64/dotnet", "/usr/local/share/dotnet", "/opt/dotnet"];
/// .NET's installers write its folder into these.
const REGISTERS: [&str; 2] = ["/etc/dotnet/install_location_x64", "/etc/dotnet/install_location"];

/// The folders that may hold an installation, best first. A later one is looked for only when it is wanted.
pub fn roots() -> impl Iterator<Item = PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
    let named = ["DOTNET_ROOT_X64", "DOTNET_ROOT"].into_iter().filter_map(variable).map(PathBuf::from);
    let path = ["PATH"].into_iter().filter_map(variable).flat_map(|path| Vec::from_iter(env::split_paths(&path)));
    let commands = path.map(|folder| folder.join("dotnet")).filter(|command| command.is_file());
    let on_path = commands.filter_map(|command| Some(fs::canonicalize(command).ok()?.parent()?.to_owned()));
    let registered = REGISTERS.into_iter().filter_map(|file| Some(fs::read_to_string(file).ok()?.trim().into()));
    let of_user = ["HOME"].into_iter().filter_map(variable).map(|home| Path::new(&home).join(".dotnet"));
    let all = named.chain(on_path).chain(registered).chain(STANDARD_ROOTS.map(PathBuf::from)).chain(of_user);
    all.filter_map(|root| std::path::absolute(root).ok())
}

/// Such as `10.0.3`, or `10.0.0-rc.2`, which is the lower.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    numbers: Vec<u32>,
    is_release: bool,
}

impl Version {
    pub fn parse(text: &str) -> Option<Self> {
        let numbers = text.split(['-', '+']).next()?;
        let numbers: Vec<u32> = numbers.split('.').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        (numbers.len() >= 2).then(|| Self { numbers, is_release: !text.contains('-') })
    }

    pub fn is_supported(&self) -> bool {
        self.is_release && self.numbers.starts_with(&RELEASE)
    }

    pub fn is_of_later_release(&self) -> bool {
        self.numbers[..2] > RELEASE[..]
    }
}

/// The folders in `parent` that are named for a version, highest first.
pub fn versions_in(parent: &Path) -> Vec<(Version, PathBuf)> {
    let named = |folder: PathBuf| Some((Version::parse(folder.file_name()?.to_str()?)?, folder));
    let mut versions: Vec<_> = super::entries(parent).into_iter().filter_map(named).collect();
    versions.sort_by(|left, right| right.cmp(left));
    versions
}

/// Those of them that are a 10.0.x.
pub fn supported_in(parent: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    versions_in(parent).into_iter().filter(|(version, _)| version.is_supported()).map(|(_, folder)| folder)
}

/// The version for which a folder is named.
pub fn version_of(folder: &Path) -> impl std::fmt::Display {
    folder.file_name().unwrap_or_default().display()
}
