//! The installed .NET 10 SDK, and running its C# compiler.

use crate::host::{entries, installation, programs};
use crate::knobs::Settings;
use anyhow::{Context, Result, bail};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const COMPILER: &str = "Roslyn/bincore/csc.dll";

#[derive(Hash)]
pub struct Sdk {
    root: PathBuf,
    pub folder: PathBuf,
    /// The framework's reference assemblies and source generators.
    pack: PathBuf,
}

pub fn is_installed() -> bool {
    Sdk::find().is_ok()
}

impl Sdk {
    pub fn find() -> Result<Sdk> {
        const ADVICE: &str = "install the .NET 10 SDK, and put `dotnet` on PATH or set DOTNET_ROOT";
        for root in installation::roots() {
            let mut all = installation::supported_in(&root.join("sdk"));
            let Some(folder) = all.find(|folder| folder.join(COMPILER).is_file()) else { continue };
            let packs = root.join("packs/Microsoft.NETCore.App.Ref");
            let Some(pack) = installation::supported_in(&packs).next() else {
                bail!("the SDK in {} has no reference assemblies in {}", folder.display(), packs.display());
            };
            return Ok(Sdk { root, folder, pack });
        }
        match installation::roots().flat_map(|root| installation::versions_in(&root.join("sdk"))).next() {
            Some((_, other)) => bail!("the SDK in {} has no C# compiler of .NET 10; {ADVICE}", other.display()),
            None => bail!("it is C#, and no .NET SDK was found; {ADVICE}"),
        }
    }

    pub fn generators(&self) -> impl Iterator<Item = PathBuf> + use<> {
        assemblies_in(&self.pack.join("analyzers/dotnet/cs"))
    }

    /// Runs the compiler in `folder`, and gives what it printed if it failed.
    pub fn compile(&self, folder: &Path, arguments: &[String]) -> Result<Option<String>> {
        let dotnet = self.root.join("dotnet");
        let mut command = Command::new(&dotnet);
        // The knobs and the hooks are meant for the program.
        for (variable, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(Settings::is_knob_variable)) {
            command.env_remove(variable);
        }
        command.env_remove("DOTNET_STARTUP_HOOKS").env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");
        command.envs(["DOTNET_EnableDiagnostics", "DOTNET_gcServer", "DOTNET_TieredPGO"].map(|knob| (knob, "0")));
        let references = assemblies_in(&self.pack.join("ref/net10.0"));
        command.arg(self.folder.join(COMPILER)).arg("-noconfig");
        command.args(references.map(|file| format!("-r:{}", super::quoted(&file)))).args(arguments);

        let output = command.current_dir(folder).stdin(Stdio::null()).output();
        let output = output.with_context(|| format!("cannot start {}", dotnet.display()))?;
        let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        match output.status.code() {
            Some(0) => Ok(None),
            Some(1) => Ok(Some(printed)),
            _ => bail!("the C# compiler did not finish ({})\n{printed}", output.status),
        }
    }
}

fn assemblies_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    entries(folder).into_iter().filter(|file| programs::has_extension(file, &["dll"]))
}
