//! Mistakes in the text: collected as they are found, and rendered with their lines at the end.

use std::fmt;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::limits::Limit;
use crate::knobs::catalog;
use crate::metadata::SourceFiles;

const MOST_ERRORS: usize = 20;
/// A longer line or token is generated text, and is not shown whole.
const LONGEST_LINE: usize = 1_000;
const LONGEST_QUOTE: usize = 100;

/// A run of positions; see [`SourceFiles`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

/// Proof that an error is in the report.
#[derive(Debug)]
pub struct Reported;

pub type Result<T = ()> = std::result::Result<T, Reported>;

struct Problem {
    span: Span,
    message: String,
    help: Option<String>,
}

#[derive(Default)]
pub struct Report {
    problems: Vec<Problem>,
    has_stopped: bool,
}

impl Report {
    pub fn is_clean(&self) -> bool {
        self.problems.is_empty()
    }

    /// Whether to read no further: there are errors enough, or a limit was passed.
    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>) -> Reported {
        self.error_with_help(span, message, || None)
    }

    #[cold]
    pub fn error_with_help(
        &mut self,
        span: Span,
        message: impl Into<String>,
        help: impl FnOnce() -> Option<String>,
    ) -> Reported {
        if !self.has_stopped && self.problems.last().is_none_or(|last| last.span.start != span.start) {
            self.problems.push(Problem { span, message: message.into(), help: help() });
            self.has_stopped = self.problems.len() == MOST_ERRORS;
        }
        Reported
    }

    /// An error after which the rest of the text can't be understood.
    pub fn fatal(&mut self, span: Span, message: impl Into<String>) -> Reported {
        self.error(span, message);
        self.stop()
    }

    pub fn stop(&mut self) -> Reported {
        self.has_stopped = true;
        Reported
    }

    pub fn within(&mut self, limit: &Limit, amount: usize, span: Span) -> Result {
        if amount <= limit.most { Ok(()) } else { Err(self.fatal(span, limit.message())) }
    }

    pub fn render(mut self, files: &SourceFiles) -> Diagnostics {
        self.problems.sort_by_key(|problem| problem.span.start);
        let mut messages: Vec<String> = self.problems.iter().map(|problem| problem.render(files)).collect();
        if messages.len() == MOST_ERRORS {
            messages.push(format!("error: stopped after {MOST_ERRORS} errors"));
        }
        Diagnostics(messages.join("\n\n"))
    }
}

impl Problem {
    fn render(&self, files: &SourceFiles) -> String {
        let file = files.file_at(self.span.start);
        let (number, bytes) = file.line_at(self.span.start);
        let line = file.text[bytes.clone()].trim_end_matches('\r');
        if line.len() > LONGEST_LINE {
            let help = self.help.as_ref().map(|help| format!("\n  = help: {help}")).unwrap_or_default();
            return format!("error: {}\n --> {}{help}", self.message, files.locate(self.span.start));
        }
        let within_line = |position: u32| line.floor_char_boundary((position - file.start) as usize - bytes.start);
        let marked = AnnotationKind::Primary.span(within_line(self.span.start)..within_line(self.span.end));
        let snippet = Snippet::source(line).path(file.path.to_string_lossy()).line_start(number as usize);
        let group = Level::ERROR
            .primary_title(&self.message)
            .element(snippet.annotation(marked))
            .elements(self.help.as_ref().map(|help| Level::HELP.message(help)));
        Renderer::plain().render(&[group])
    }
}

/// Text from the program in backquotes, cut short if it is long.
pub fn quote(text: &str) -> String {
    let shown = &text[..text.floor_char_boundary(LONGEST_QUOTE)];
    format!("`{shown}{}`", if shown.len() < text.len() { "..." } else { "" })
}

pub fn did_you_mean<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    if typed.len() > LONGEST_QUOTE {
        return None;
    }
    let others = candidates.into_iter().filter(|&candidate| candidate != typed);
    catalog::nearest(typed, others).map(|meant| format!("did you mean {}?", quote(meant)))
}

/// Every error found in the text. Displays as complete messages, each starting with `error:`.
#[derive(Debug)]
pub struct Diagnostics(String);

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Diagnostics {}
