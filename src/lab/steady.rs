//! The part of a program's output that is the same in every run of the reference.

use std::collections::HashSet;
use std::fmt;

type Line<'a> = &'a [u8];

/// A program's output, less the lines that vary.
pub struct Steady<'a> {
    lines: Vec<Line<'a>>,
    varies: Vec<bool>,
    /// The lines from the first to the last that vary, if the runs differ even in their number of lines.
    stretch: Option<std::ops::Range<usize>>,
}

fn lines_of(output: &[u8]) -> Vec<Line<'_>> {
    output.split_inclusive(|&byte| byte == b'\n').collect()
}

impl<'a> Steady<'a> {
    pub fn all_of(output: &'a [u8]) -> Self {
        let lines = lines_of(output);
        Self { varies: vec![false; lines.len()], lines, stretch: None }
    }

    /// The lines of `output` that `again` has too.
    pub fn common_to(output: &'a [u8], again: &[u8]) -> Self {
        let (mut steady, again) = (Self::all_of(output), lines_of(again));
        let lines = &steady.lines;
        if lines.len() == again.len() {
            steady.varies = lines.iter().zip(&again).map(|(line, other)| line != other).collect();
            return steady;
        }
        let head = lines.iter().zip(&again).take_while(|(line, other)| line == other).count();
        let from_the_end = lines[head..].iter().rev().zip(again[head..].iter().rev());
        let tail = from_the_end.take_while(|(line, other)| line == other).count();
        let repeated: HashSet<_> = again[head..again.len() - tail].iter().collect();
        let stretch = head..lines.len() - tail;
        stretch.clone().for_each(|index| steady.varies[index] = !repeated.contains(&lines[index]));
        steady.stretch = Some(stretch);
        steady
    }

    /// Also leaves out each line that has other numbers in `again`, and is otherwise the same.
    pub fn without_numbers_that_differ(mut self, again: &[u8]) -> Self {
        let words =
            |line: Line| -> Vec<u8> { line.iter().copied().filter(|byte| !b"0123456789.,: ".contains(byte)).collect() };
        let again = lines_of(again);
        if again.len() == self.lines.len() {
            for ((line, other), varies) in self.lines.iter().zip(again).zip(&mut self.varies) {
                *varies |= *line != other && words(line) == words(other);
            }
        }
        self
    }

    /// Which lines are not compared, if any.
    pub fn omissions(&self) -> Option<String> {
        const MOST_LISTED: usize = 8;
        let numbers = || (1..).zip(&self.varies).filter(|(_, varies)| **varies).map(|(number, _)| number);
        let listed = numbers().take(MOST_LISTED).map(|number: usize| number.to_string()).collect::<Vec<_>>().join(", ");
        let what = match (numbers().count(), &self.stretch) {
            (0, None) => return None,
            (0, Some(stretch)) => format!("the number of stdout lines after line {} differs", stretch.start),
            (1, _) => format!("stdout line {listed} differs"),
            (count @ ..=MOST_LISTED, _) => format!("{count} stdout lines ({listed}) differ"),
            (count, _) => format!("{count} stdout lines ({listed}, ...) differ"),
        };
        Some(format!("not compared: {what} between Tier0 runs"))
    }

    /// The first steady line that `output` gets wrong.
    pub fn first_mismatch(&self, output: &'a [u8]) -> Option<Mismatch<'a>> {
        let actual = lines_of(output);
        let compare = |expected_index: usize, index: usize| {
            let (expected, found) = (self.lines.get(expected_index).copied(), actual.get(index).copied());
            let is_excused = found.is_some() && self.varies.get(expected_index) == Some(&true);
            (found != expected && !is_excused).then_some(Mismatch::Line { number: index + 1, found, expected })
        };
        let Some(stretch) = self.stretch.clone() else {
            return (0..=self.lines.len()).find_map(|index| compare(index, index));
        };
        let tail_start = actual.len().saturating_sub(self.lines.len() - stretch.end).max(stretch.start);
        let middle: HashSet<_> = actual.iter().take(tail_start).skip(stretch.start).collect();
        let missing = |index: usize| {
            (!self.varies[index] && !middle.contains(&self.lines[index]))
                .then_some(Mismatch::Missing(self.lines[index]))
        };
        (0..stretch.start)
            .find_map(|index| compare(index, index))
            .or_else(|| stretch.clone().find_map(missing))
            .or_else(|| (stretch.end..self.lines.len()).zip(tail_start..).find_map(|(own, index)| compare(own, index)))
    }
}

pub enum Mismatch<'a> {
    Line { number: usize, found: Option<Line<'a>>, expected: Option<Line<'a>> },
    Missing(Line<'a>),
}

impl fmt::Display for Mismatch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown = |line: Option<Line>| {
            line.map_or("the end".to_owned(), |line| format!("`{}`", excerpt(&String::from_utf8_lossy(line))))
        };
        match *self {
            Self::Line { number, found, expected } => {
                write!(f, "stdout line {number} is {}, not {}", shown(found), shown(expected))
            }
            Self::Missing(line) => write!(f, "stdout lacks the line {}", shown(Some(line))),
        }
    }
}

/// The start of a program's text, with nothing in it that a terminal would act on.
pub fn excerpt(text: &str) -> String {
    let characters = text.trim_end_matches('\n').chars().take(160);
    characters.map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mismatch(steady: &Steady, output: &'static str) -> String {
        steady.first_mismatch(output.as_bytes()).map(|mismatch| mismatch.to_string()).unwrap_or_default()
    }

    #[test]
    fn the_first_differing_line_is_named() {
        assert_eq!(mismatch(&Steady::all_of(b"a\nb2\n"), "a\nb1\nc\n"), "stdout line 2 is `b1`, not `b2`");
        assert_eq!(mismatch(&Steady::all_of(b"a\n\x1b[0m\n"), "a\n"), "stdout line 2 is the end, not `\\u{1b}[0m`");
        assert_eq!(mismatch(&Steady::all_of(b"a\n"), "a\nb\n"), "stdout line 2 is `b`, not the end");
    }

    #[test]
    fn a_line_that_varies_hides_no_other() {
        let steady = Steady::common_to(b"t=1\nsum 5\nt=3\n", b"t=2\nsum 5\nt=4\n");
        assert_eq!(steady.omissions().unwrap(), "not compared: 2 stdout lines (1, 3) differ between Tier0 runs");
        assert_eq!(mismatch(&steady, "t=9\nsum 5\nt=9\n"), "");
        assert_eq!(mismatch(&steady, "t=9\nsum 6\nt=9\n"), "stdout line 2 is `sum 6`, not `sum 5`");
        assert_eq!(mismatch(&steady, "t=9\nsum 5\n"), "stdout line 3 is the end, not `t=3`");
    }

    #[test]
    fn nor_does_a_number_of_lines_that_varies() {
        let steady = Steady::common_to(b"go\n.\nsum 5\nt=1\nend\n", b"go\n.\n.\n.\nsum 5\nt=2\nend\n");
        assert_eq!(mismatch(&steady, "go\n.\n.\nsum 5\nt=7\nend\n"), "");
        assert_eq!(mismatch(&steady, "go\n.\n.\nsum 6\nt=7\nend\n"), "stdout lacks the line `sum 5`");
        assert_eq!(mismatch(&steady, "go\n.\nsum 5\nt=7\noops\n"), "stdout line 5 is `oops`, not `end`");
        assert_eq!(mismatch(&steady, "go\n"), "stdout line 2 is the end, not `.`");
    }

    #[test]
    fn another_clock_excuses_only_numbers() {
        let steady = Steady::all_of(b"0 ms\nin time\n").without_numbers_that_differ(b"1,111 ms\ntoo late\n");
        assert_eq!(mismatch(&steady, "2 ms\nin time\n"), "");
        assert_eq!(mismatch(&steady, "2 ms\ntoo late\n"), "stdout line 2 is `too late`, not `in time`");
    }
}
