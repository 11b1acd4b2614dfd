//! How a run differs from the Tier0 run of the same program.

use super::process::{Ending, MOST_OUTPUT_MIB, Outcome};
use super::{FRONT_END_LOG, INTERNAL_ERROR, RAISED_AT};
use crate::knobs::output::{EXIT_BAD_INPUT, EXIT_INTERNAL};
use std::fmt;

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

    /// How many methods osrjit could not compile. A program may catch the exceptions, so only the log tells.
    pub fn broken_methods(&self) -> usize {
        self.stderr.lines().filter(|line| line.contains(FRONT_END_LOG)).count()
    }

    /// The first line of what the runtime said as it ended the program, if it did so.
    pub fn last_words(&self) -> Option<&str> {
        let starts = ["Unhandled exception", "Stack overflow", "Process terminated", "Fatal error", "Assert failure"];
        let is_fatal = |line: &&str| starts.iter().any(|start| line.starts_with(start));
        self.stderr.lines().find(is_fatal).filter(|_| matches!(self.ending, Ending::Exited(128..)))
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
                let message = self.line_with(INTERNAL_ERROR).filter(|_| code == i32::from(EXIT_INTERNAL))?;
                let place = self.line_with(RAISED_AT).unwrap_or_default().to_owned();
                (Symptom::InternalError { place }, message.to_owned())
            }
        };
        Some(Difference { symptom, detail })
    }

    pub fn difference_from(&self, tier0: &Outcome) -> Option<Difference> {
        if let Some(malfunction) = self.malfunction() {
            return Some(malfunction);
        }
        let mut details = Vec::new();
        if let (Ending::Exited(code), Ending::Exited(expected)) = (self.ending, tier0.ending)
            && code != expected
        {
            details.push(format!("exit code {code}, not {expected}"));
            details.extend(self.last_words().or(self.refusal()).map(excerpt));
        }
        if self.stdout != tier0.stdout {
            details.push(first_differing_line(&self.stdout, &tier0.stdout));
        }
        let symptom = match self.cause_of_death() {
            Some(cause) if self.ending != tier0.ending => Symptom::Fatal { cause: cause.to_owned() },
            _ => Symptom::WrongResult,
        };
        (!details.is_empty()).then(|| Difference { symptom, detail: details.join("; ") })
    }
}

fn first_differing_line(actual: &[u8], expected: &[u8]) -> String {
    let common = actual.iter().zip(expected).take_while(|(left, right)| left == right).count();
    let start = actual[..common].iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1);
    let number = actual[..start].iter().filter(|&&byte| byte == b'\n').count() + 1;
    let shown = |output: &[u8]| match output[start..].split_inclusive(|&byte| byte == b'\n').next() {
        Some(line) => format!("`{}`", excerpt(&String::from_utf8_lossy(line))),
        None => "the end".to_owned(),
    };
    format!("stdout line {number} is {}, not {}", shown(actual), shown(expected))
}

/// The start of a program's text, with nothing in it that a terminal would act on.
fn excerpt(text: &str) -> String {
    let characters = text.trim_end_matches('\n').chars().take(160);
    characters.map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_differing_line_is_named() {
        assert_eq!(first_differing_line(b"a\nb1\nc\n", b"a\nb2\n"), "stdout line 2 is `b1`, not `b2`");
        assert_eq!(first_differing_line(b"a\n", b"a\n\x1b[0m\n"), "stdout line 2 is the end, not `\\u{1b}[0m`");
    }
}
