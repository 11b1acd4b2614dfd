//! `--check`: a command of the user's that says whether a candidate is still of interest.

use crate::files;
use crate::knobs::Settings;
use crate::lab::process::{self, Outcome};
use crate::lab::subject::set_knobs;
use anyhow::Result;
use std::path::Path;
use std::process::Command;
use std::str::FromStr;
use std::time::Duration;

const LOG_KNOB: &str = "JitDisasmSummary";

/// A line for `sh`, in which `$1` is the candidate.
#[derive(Clone)]
pub struct Check(String);

impl FromStr for Check {
    type Err = &'static str;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        // The command may be a script, or name one.
        shlex::split(line).into_iter().flatten().for_each(|word| files::note_input(Path::new(&word)));
        match line.trim() {
            "" => Err("the command is empty"),
            line if ["$1", "${1", "$@"].iter().any(|name| line.contains(name)) => Ok(Self(line.to_owned())),
            line => Ok(Self(format!("{line} \"$1\""))),
        }
    }
}

impl Check {
    pub fn run(&self, candidate: &Path, settings: &Settings, timeout: Duration) -> Result<Outcome> {
        let mut command = Command::new("/bin/sh");
        set_knobs(command.args(["-c", &self.0, "sh"]).arg(candidate), settings);
        // The command may look for a line of the log, which the lab's own runs do without.
        match settings.get(LOG_KNOB) {
            Some(value) => command.env(format!("DOTNET_{LOG_KNOB}"), value),
            None => command.env_remove(format!("DOTNET_{LOG_KNOB}")),
        };
        process::run(&mut command, timeout)
    }

    /// A line for a shell that repeats one run.
    pub fn repeat_line(&self, program: &Path, settings: &Settings) -> String {
        let words = ["sh", "-c", &self.0, "sh", &program.to_string_lossy()]
            .map(|word| shlex::try_quote(word).unwrap_or_default().into_owned());
        Vec::from_iter(settings.assignments().chain(words)).join(" ")
    }
}
