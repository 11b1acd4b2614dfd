//! How a run differs from the Tier0 run of the same program.

use super::process::{Ending, MOST_OUTPUT_MIB, Outcome};
use super::steady::{Steady, excerpt};
use super::{FRONT_END_LOG, INTERNAL_ERROR, RAISED_AT};
use crate::output::{EXIT_BAD_INPUT, EXIT_INTERNAL};
use std::fmt;

/// What a shell reports for a process that aborts.
const EXIT_ABORTED: i32 = 128 + libc::SIGABRT;
const OUTPUT_LOST: &str = "error: cannot write the program's output";
const UNHANDLED: &str = "Unhandled exception";
/// How the reports start with which osrjit or .NET ends a program.
const FATAL_REPORTS: [&str; 7] =
    [UNHANDLED, "Stack overflow", "Process terminated", "Fatal error", "Assert failure", "Deadlock", "Out of memory"];

pub struct Difference {
    pub symptom: Symptom,
    detail: String,
}

/// Two runs fail in the same way if their symptoms are equal.
#[derive(Clone, Debug, PartialEq)]
pub enum Symptom {
    Hang,
    Crash {
        signal: i32,
    },
    /// One of osrjit's own checks failed, at this place in its source.
    InternalError {
        place: String,
    },
    /// The program died of this exception, or of this fatal error, which did not happen in Tier0.
    Fatal {
        cause: String,
    },
    /// Another exit code, or other output.
    WrongResult,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.detail)
    }
}

impl Outcome {
    fn line_with(&self, part: &str) -> Option<&str> {
        self.stderr.lines().find(|line| line.contains(part))
    }

    /// Why osrjit would not run the program at all, if it would not.
    pub fn refusal(&self) -> Option<&str> {
        let start = self.stderr.find("error: ").filter(|_| self.ending == Ending::Exited(EXIT_BAD_INPUT.into()))?;
        Some(self.stderr[start + "error: ".len()..].trim_end())
    }

    /// Each method that osrjit could not compile, and why. A program may catch the exceptions, so only the log tells.
    pub fn broken_methods(&self) -> impl Iterator<Item = &str> {
        self.stderr.lines().filter_map(|line| Some(line.split_once(FRONT_END_LOG)?.1.split_once("] ")?.1))
    }

    /// The first line of what the runtime said as it ended the program, if it did so.
    pub fn last_words(&self) -> Option<&str> {
        // The program may have left a line of stderr unfinished.
        let from = |start: &str| self.stderr[self.stderr.find(start)?..].lines().next();
        match self.ending {
            Ending::Exited(EXIT_ABORTED) => FATAL_REPORTS.into_iter().find_map(from).or(Some("Aborted")),
            Ending::Exited(128..) => FATAL_REPORTS.into_iter().find_map(from),
            Ending::Exited(1) => from(OUTPUT_LOST),
            _ => None,
        }
    }

    pub fn died_of_exception(&self) -> bool {
        self.last_words().is_some_and(|words| words.starts_with(UNHANDLED))
    }

    /// [`Self::last_words`] without an exception's message.
    pub fn cause_of_death(&self) -> Option<&str> {
        self.last_words().and_then(|words| words.split(':').next())
    }

    /// What is wrong with this run, whatever the program was meant to do.
    pub fn malfunction(&self) -> Option<Difference> {
        let (symptom, detail) = match self.ending {
            Ending::TimedOut => (Symptom::Hang, format!("timed out after {:.1} s", self.elapsed.as_secs_f64())),
            Ending::TooMuchOutput => (Symptom::Hang, format!("wrote more than {MOST_OUTPUT_MIB} MiB")),
            Ending::Signalled(signal) => (Symptom::Crash { signal }, format!("crashed with signal {signal}")),
            Ending::Exited(code) => {
                let message = self.line_with(INTERNAL_ERROR).or(self.line_with("error: HeapVerify"));
                let message = message.filter(|_| code == i32::from(EXIT_INTERNAL))?;
                let place = self.line_with(RAISED_AT).unwrap_or_default().to_owned();
                (Symptom::InternalError { place }, message.to_owned())
            }
        };
        Some(Difference { symptom, detail })
    }

    pub fn difference_from(&self, ending: Ending, stdout: &Steady) -> Option<Difference> {
        if let Some(malfunction) = self.malfunction() {
            return Some(malfunction);
        }
        let mut details = Vec::new();
        if let (Ending::Exited(code), Ending::Exited(expected)) = (self.ending, ending)
            && code != expected
        {
            details.push(format!("exit code {code}, not {expected}"));
            details.extend(self.last_words().or(self.refusal()).map(excerpt));
        }
        details.extend(stdout.first_mismatch(&self.stdout).map(|mismatch| mismatch.to_string()));
        let symptom = match self.cause_of_death() {
            Some(cause) if self.ending != ending => Symptom::Fatal { cause: cause.to_owned() },
            _ => Symptom::WrongResult,
        };
        (!details.is_empty()).then(|| Difference { symptom, detail: details.join("; ") })
    }
}
