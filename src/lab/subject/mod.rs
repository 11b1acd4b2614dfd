//! A program under test: how to run it under given settings, in osrjit or another runtime.

mod publish;
mod resident;
mod runtime;

pub use resident::{Compiles, Residents};
pub use runtime::{Build, Runtime};

use super::process::{self, Outcome};
use super::programs;
use super::{FRONT_END_LOG, logs};
use crate::knobs::Settings;
use anyhow::{Context, Result, anyhow};
use publish::{Published, publish};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// How to start a program.
#[derive(Clone)]
pub struct Launch {
    /// The runtime under test, if it is not osrjit.
    pub runtime: Option<Runtime>,
    /// Processes of that runtime to use in place of fresh ones.
    pub residents: Option<Arc<Residents>>,
    pub entry: Option<String>,
    /// Which facts of a test to run.
    pub filters: Vec<String>,
    pub arguments: Vec<String>,
    pub timeout: Duration,
}

impl Launch {
    /// What the other runtime is, if there is one and it answers.
    pub fn build(&self) -> Option<&Build> {
        self.runtime.as_ref()?.build(self.timeout)
    }

    /// Those of the `settings` that the runtime under test ignores for being a release build, and its version.
    pub fn ignored(&self, settings: &Settings) -> Option<(Settings, &str)> {
        let ignored = Some(runtime::checked_only(settings)).filter(|ignored| !ignored.is_empty())?;
        self.build().filter(|build| !build.is_checked).map(|build| (ignored, build.version.as_str()))
    }
}

pub struct Subject<'a> {
    path: PathBuf,
    launch: &'a Launch,
    /// What the other runtime is given. Made for the first run.
    published: OnceLock<Result<Published>>,
    traces_cases: bool,
}

impl<'a> Subject<'a> {
    pub fn new(path: &Path, launch: &'a Launch) -> Self {
        // The child must not take the path for an option or a subcommand.
        let is_plain = path.extension().is_some() && !path.as_os_str().as_encoded_bytes().starts_with(b"-");
        Self {
            path: if is_plain { path.to_owned() } else { Path::new(".").join(path) },
            launch,
            published: OnceLock::new(),
            traces_cases: false,
        }
    }

    /// The same program, for runs of its own.
    pub fn again(&self) -> Self {
        Self { traces_cases: self.traces_cases, ..Self::new(&self.path, self.launch) }
    }

    /// Has a test say on stderr what becomes of each of its cases.
    #[must_use]
    pub fn tracing_cases(self) -> Self {
        Self { traces_cases: true, ..self }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_for_another_runtime(&self) -> bool {
        self.launch.runtime.is_some()
    }

    /// Runs the program in the runtime under test.
    pub fn run(&self, settings: &Settings) -> Result<Outcome> {
        if let Some(residents) = &self.launch.residents {
            return residents.run(&self.path, settings, self.launch.timeout);
        }
        let Some(runtime) = &self.launch.runtime else {
            return logs::gathering(&self.path, settings, |settings| self.run_in_osrjit(settings));
        };
        let published = self.published.get_or_init(|| publish(&self.path, self.launch));
        let Published { image, arguments, .. } = published.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        self.finish(runtime.command(image, settings).args(arguments))
    }

    pub fn run_in_osrjit(&self, settings: &Settings) -> Result<Outcome> {
        let mut command = osrjit_command(settings)?;
        command.env("RUST_LOG", format!("{FRONT_END_LOG}=warn")).args(self.start_options()).arg(&self.path);
        self.finish(&mut command)
    }

    fn finish(&self, command: &mut Command) -> Result<Outcome> {
        if self.traces_cases {
            command.env("OSRJIT_TRACE_CASES", "1");
        }
        process::run(command.args(&self.launch.arguments), self.launch.timeout)
    }

    fn start_options(&self) -> impl Iterator<Item = &str> {
        let entry = self.launch.entry.iter().flat_map(|entry| ["--entry", entry]);
        entry.chain(self.launch.filters.iter().flat_map(|filter| ["--filter", filter]))
    }

    /// A line for a shell that repeats one run.
    pub fn repeat_line(&self, settings: &Settings) -> String {
        self.shell_line(settings, self.launch.runtime.as_ref())
    }

    pub fn osrjit_repeat_line(&self, settings: &Settings) -> String {
        self.shell_line(settings, None)
    }

    fn shell_line(&self, settings: &Settings, runtime: Option<&Runtime>) -> String {
        let mut words: Vec<String> = settings.assignments().chain([osrjit_word()]).collect();
        // The image that another runtime was given is gone by now, so `stress` has to make it again.
        if let Some(runtime) = runtime {
            words.push(format!("stress --scenario normal --runtime {}", quoted(&runtime.to_string())));
        }
        words.extend(self.start_options().chain([&*self.path.to_string_lossy()]).map(quoted));
        if runtime.is_some() && !self.launch.arguments.is_empty() {
            words.push("--".into());
        }
        words.extend(self.launch.arguments.iter().map(|argument| quoted(argument)));
        words.join(" ")
    }
}

/// What starts osrjit under these settings and no others.
pub fn osrjit_command(settings: &Settings) -> Result<Command> {
    let mut command = Command::new(env::current_exe().context("cannot find osrjit's own binary")?);
    set_knobs(&mut command, settings);
    Ok(command)
}

/// How the user called osrjit, for a shell.
pub fn osrjit_word() -> String {
    quoted(&env::args_os().next().unwrap_or_default().to_string_lossy())
}

/// As one word for a shell.
pub fn quoted(word: &str) -> String {
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

/// Gives a child these knobs, and none of the lab's own.
pub fn set_knobs(command: &mut Command, settings: &Settings) {
    for (variable, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(Settings::is_knob_variable)) {
        command.env_remove(variable);
    }
    command.envs(settings.iter().map(|(name, value)| (format!("DOTNET_{name}"), value)));
    // The log costs time, and .NET would write it to stdout.
    if settings.get("JitStdOutFile").is_none() {
        command.env("DOTNET_JitDisasmSummary", "0");
    }
}
