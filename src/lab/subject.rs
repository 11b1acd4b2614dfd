//! A program under test: how to run it in Tier0, and how under given settings in osrjit or another runtime.

use super::FRONT_END_LOG;
use super::files::{self, Program};
use super::process::{self, Outcome};
use crate::knobs::Settings;
use crate::metadata::{Image, Table, rows};
use anyhow::{Context, Result, bail};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::str::FromStr;
use std::time::Duration;
use std::{env, fs};
use tempfile::TempDir;

/// Another runtime: a command that takes a `.dll` and the program's arguments.
#[derive(Clone)]
pub struct Runtime {
    words: Vec<String>,
}

impl FromStr for Runtime {
    type Err = &'static str;

    fn from_str(command: &str) -> Result<Self, Self::Err> {
        let words = shlex::split(command).ok_or("a quote is not closed")?;
        if words.is_empty() { Err("the command is empty") } else { Ok(Self { words }) }
    }
}

/// How to start a program.
#[derive(Clone)]
pub struct Launch {
    /// The runtime under test, if it is not osrjit.
    pub runtime: Option<Runtime>,
    pub entry: Option<String>,
    pub arguments: Vec<String>,
    pub timeout: Duration,
}

pub struct Subject<'a> {
    path: PathBuf,
    launch: &'a Launch,
    /// What the other runtime is given, and the folder that holds it.
    image: Option<(PathBuf, TempDir)>,
}

impl<'a> Subject<'a> {
    pub fn new(path: &Path, launch: &'a Launch) -> Result<Self> {
        let image = launch.runtime.as_ref().map(|_| publish(path)).transpose()?;
        // The child must not take the path for an option or a subcommand.
        let is_plain = path.extension().is_some() && !path.as_os_str().as_encoded_bytes().starts_with(b"-");
        Ok(Self { path: if is_plain { path.to_owned() } else { Path::new(".").join(path) }, launch, image })
    }

    /// The run that all others must agree with. Of `settings`, only what a program may rightly notice applies.
    pub fn run_in_tier0(&self, settings: &Settings) -> Result<Outcome> {
        let visible: Settings = settings.iter().filter(|(name, _)| *name == "GCHeapHardLimit").collect();
        self.run_in_osrjit(&visible.with("InterpMode", 3))
    }

    /// As [`Self::run_in_tier0`], but a run that can't serve as the reference is an error.
    pub fn reference(&self, settings: &Settings) -> Result<Outcome> {
        let outcome = self.run_in_tier0(settings)?;
        if let Some(reason) = outcome.refusal() {
            bail!("{reason}");
        }
        if let Some(malfunction) = outcome.malfunction() {
            bail!("{} has no Tier0 result to compare with: {malfunction}", self.path.display());
        }
        Ok(outcome)
    }

    /// Runs the program in the runtime under test.
    pub fn run(&self, settings: &Settings) -> Result<Outcome> {
        let Some((runtime, (image, _))) = self.launch.runtime.as_ref().zip(self.image.as_ref()) else {
            return self.run_in_osrjit(settings);
        };
        self.finish(Command::new(&runtime.words[0]).args(&runtime.words[1..]).arg(image), settings)
    }

    pub fn run_in_osrjit(&self, settings: &Settings) -> Result<Outcome> {
        let osrjit = env::current_exe().context("cannot find osrjit's own binary")?;
        let mut command = Command::new(osrjit);
        command.env("RUST_LOG", format!("{FRONT_END_LOG}=warn")).args(self.entry_option()).arg(&self.path);
        self.finish(&mut command, settings)
    }

    fn finish(&self, command: &mut Command, settings: &Settings) -> Result<Outcome> {
        for (variable, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(Settings::is_knob_variable)) {
            command.env_remove(variable);
        }
        command.envs(settings.iter().map(|(name, value)| (format!("DOTNET_{name}"), value)));
        // The log costs time, and .NET would write it to stdout.
        if settings.get("JitStdOutFile").is_none() {
            command.env("DOTNET_JitDisasmSummary", "0");
        }
        process::run(command.args(&self.launch.arguments), self.launch.timeout)
    }

    fn entry_option(&self) -> impl Iterator<Item = &str> {
        self.launch.entry.iter().flat_map(|entry| ["--entry", entry])
    }

    /// A line for a shell that repeats one run.
    pub fn repeat_line(&self, settings: &Settings) -> String {
        self.shell_line(settings, self.launch.runtime.as_ref())
    }

    pub fn tier0_repeat_line(&self) -> String {
        self.shell_line(&Settings::default().with("InterpMode", 3), None)
    }

    fn shell_line(&self, settings: &Settings, runtime: Option<&Runtime>) -> String {
        let osrjit = env::args_os().next().unwrap_or_default().to_string_lossy().into_owned();
        let quoted = |word: &str| shlex::try_quote(word).unwrap_or_default().into_owned();
        let mut words: Vec<String> = settings.assignments().chain([quoted(&osrjit)]).collect();
        // The image that another runtime was given is gone by now, so `stress` has to make it again.
        if let Some(runtime) = runtime {
            let command: Vec<String> = runtime.words.iter().map(|word| quoted(word)).collect();
            words.push(format!("stress --scenario normal --runtime {}", quoted(&command.join(" "))));
        }
        words.extend(self.entry_option().chain([&*self.path.to_string_lossy()]).map(quoted));
        if runtime.is_some() && !self.launch.arguments.is_empty() {
            words.push("--".into());
        }
        words.extend(self.launch.arguments.iter().map(|argument| quoted(argument)));
        words.join(" ")
    }
}

/// Lays a program out as .NET expects it: its image, those that it refers to, and a runtime configuration.
fn publish(program: &Path) -> Result<(PathBuf, TempDir)> {
    let folder = files::scratch_folder()?;
    let stem = program.file_stem().unwrap_or_default().to_string_lossy();
    for (name, path) in with_references(program, &stem)? {
        fs::write(folder.path().join(format!("{name}.dll")), Program::read(&path)?.into_image(&path)?)?;
    }
    let image = folder.path().join(format!("{stem}.dll"));
    files::write_runtime_config(&image)?;
    Ok((image, folder))
}

/// `program` under the given name, then each assembly beside it that it needs, directly or not.
pub fn with_references(program: &Path, name: &str) -> Result<Vec<(String, PathBuf)>> {
    let mut assemblies = vec![(name.to_owned(), program.to_owned())];
    let mut seen = BTreeSet::from([name.to_owned()]);
    let mut next = 0;
    while let Some((_, path)) = assemblies.get(next) {
        let bytes = Program::read(path)?.into_image(path)?;
        let image = Image::parse(bytes.leak()).with_context(|| format!("cannot load {}", path.display()))?;
        for token in image.tokens(Table::AssemblyRef) {
            let name = image.row::<rows::AssemblyRef>(token)?.name;
            if seen.insert(name.to_owned()) {
                assemblies.extend(files::find_assembly(program, name).map(|path| (name.to_owned(), path)));
            }
        }
        next += 1;
    }
    Ok(assemblies)
}
