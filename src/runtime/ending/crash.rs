//! The reports with which a program ends badly.

use std::fmt::Write;

use super::exit::EXIT_ABORTED;
use crate::output;
use crate::runtime::exit;
use crate::runtime::trace::{self, Line};

/// The longest cycle of calls that is folded.
const MAX_PERIOD: usize = 64;
const MAX_GROUPS: usize = 200;
const RULE: &str = "--------------------------------";

pub fn print(report: &str) {
    output::message(report.trim_end());
}

pub fn abort(report: &str) -> ! {
    print(report);
    exit(EXIT_ABORTED)
}

pub fn fail_fast(message: &str) -> ! {
    abort(&format!("Process terminated.\n{message}\n{}", folded(trace::current())))
}

#[cold]
pub fn stack_overflow() -> ! {
    stack_overflow_in(trace::current())
}

pub fn stack_overflow_in(lines: Vec<Line>) -> ! {
    abort(&format!("Stack overflow.\n{}", folded(lines)))
}

pub fn access_violation(address: usize, lines: Vec<Line>) -> ! {
    let what = format!("Attempted to read or write protected memory, at address {address:#x}.");
    abort(&format!("Fatal error. System.AccessViolationException: {what}\n{}", folded(lines)))
}

/// A trace of any depth in a page or two: frames that repeat are given once.
pub fn folded(mut lines: Vec<Line>) -> String {
    lines.retain(|line| line.is_shown());
    let (mut text, mut rest) = (String::new(), lines.as_slice());
    for _ in 0..MAX_GROUPS {
        if rest.is_empty() {
            return text;
        }
        let (period, repeats) = longest_repetition(rest);
        let group = trace::format(rest[..period].iter().copied());
        let _ = match repeats {
            1 => writeln!(text, "{group}"),
            _ => writeln!(text, "Repeated {repeats} times:\n{RULE}\n{group}\n{RULE}"),
        };
        rest = &rest[period * repeats..];
    }
    if rest.is_empty() { text } else { format!("{text}   ... and {} more frames\n", rest.len()) }
}

/// The length of the cycle that covers the most of the start of `items`, and how often it stands there.
fn longest_repetition<T: PartialEq>(items: &[T]) -> (usize, usize) {
    let (mut period, mut repeats) = (1, 1);
    for candidate in 1..=MAX_PERIOD.min(items.len() / 3) {
        // A multiple of a cycle covers no more than the cycle.
        if repeats > 1 && candidate.is_multiple_of(period) && candidate < period * repeats {
            continue;
        }
        let count = items.chunks_exact(candidate).take_while(|&chunk| chunk == &items[..candidate]).count();
        if count >= 3 && candidate * count > period * repeats {
            (period, repeats) = (candidate, count);
        }
    }
    (period, repeats)
}

#[cfg(test)]
mod tests {
    use super::longest_repetition;

    #[test]
    fn the_shortest_cycle_that_covers_the_most_is_folded() {
        assert_eq!(longest_repetition(b"aaaaaab"), (1, 6));
        assert_eq!(longest_repetition(b"abababababac"), (2, 5));
        assert_eq!(longest_repetition(b"aaabaaabaaabc"), (4, 3));
        assert_eq!(longest_repetition(b"aabc"), (1, 1));
    }
}
