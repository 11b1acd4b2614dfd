//! Another runtime: the command that starts it, and what kind of build it is.

use super::{process, programs, quoted, set_knobs};
use crate::knobs::Settings;
use crate::knobs::catalog::{self, Origin};
use crate::lab::interrupt;
use crate::{asm, files};
use anyhow::{Context, Result};
use std::path::Path;
use std::process::Command;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{fmt, fs};

const PROBE: &str = r#".assembly extern mscorlib {} .assembly probe {}
.method static void TellVersion() aggressiveoptimization {
    .entrypoint
    ldstr "version "
    call class [mscorlib]System.Version [mscorlib]System.Environment::get_Version()
    call string [mscorlib]System.String::Concat(object, object)
    call void [mscorlib]System.Console::WriteLine(string)
    ret
}"#;

/// A command that takes a `.dll` and the program's arguments.
#[derive(Clone)]
pub struct Runtime {
    words: Vec<String>,
    build: Arc<OnceLock<Option<Build>>>,
}

/// What a runtime says of itself.
pub struct Build {
    /// Such as `10.0.12`.
    pub version: String,
    /// Whether its JIT has the knobs of a checked build.
    pub is_checked: bool,
}

impl FromStr for Runtime {
    type Err = &'static str;

    fn from_str(command: &str) -> Result<Self, Self::Err> {
        let words = shlex::split(command).ok_or("a quote is not closed")?;
        // The command may be a script, or name one.
        words.iter().for_each(|word| files::note_input(Path::new(word)));
        if words.is_empty() { Err("the command is empty") } else { Ok(Self { words, build: Arc::default() }) }
    }
}

/// The command, for a shell.
impl fmt::Display for Runtime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.words.iter().map(|word| quoted(word))).join(" "))
    }
}

impl Runtime {
    /// What runs `image` under these settings and no others.
    pub fn command(&self, image: &Path, settings: &Settings) -> Command {
        let mut command = Command::new(&self.words[0]);
        set_knobs(command.args(&self.words[1..]).arg(image), settings);
        command
    }

    /// The first word of the command.
    pub fn program(&self) -> &Path {
        Path::new(&self.words[0])
    }

    /// It is asked only once. If it gives no answer, the runs that follow will show why.
    pub(super) fn build(&self, timeout: Duration) -> Option<&Build> {
        self.build.get_or_init(|| self.ask(timeout).ok()).as_ref()
    }

    /// The JIT is asked for a dump. The runtime's own configuration would not tell of a checked JIT in a release .NET.
    fn ask(&self, timeout: Duration) -> Result<Build> {
        interrupt::defer();
        let folder = programs::scratch_folder()?;
        let (image, dump) = (folder.path().join("probe.dll"), folder.path().join("dump"));
        fs::write(&image, asm::assemble(Path::new("probe.il"), PROBE.into())?.image)?;
        programs::write_runtime_config(&image)?;
        let settings = Settings::from_iter([("JitDump", "TellVersion"), ("JitDisasmSummary", "0")]);
        let outcome =
            process::run(&mut self.command(&image, &settings.with("JitStdOutFile", dump.display())), timeout)?;
        let stdout = String::from_utf8_lossy(&outcome.stdout);
        let version = stdout.lines().find_map(|line| line.strip_prefix("version ")).context("it gives no version")?;
        Ok(Build { version: version.to_owned(), is_checked: dump.metadata().is_ok_and(|file| file.len() > 0) })
    }
}

/// Those of the `settings` that a release build of .NET ignores, wholly or in part.
pub(super) fn checked_only(settings: &Settings) -> Settings {
    let is_checked_only = |&(name, _): &(&str, &str)| {
        catalog::find(name).is_some_and(|knob| match settings.effective(knob).as_deref() {
            Some(value) if value == knob.default => false,
            // A release build has only its lowest bit.
            Some(bits) if name == "GCStress" => bits != "1",
            _ => knob.origin == Origin::Checked,
        })
    };
    settings.iter().filter(is_checked_only).collect()
}
