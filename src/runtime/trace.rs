//! Stack traces, as lines of a method and an offset in its IL.

use std::fmt;
use std::ops::ControlFlow;

use super::hooks::hooks;
use crate::abi::frames::{self, Frame, Step};
use crate::metadata::SourceLocation;
use crate::types::Method;

const NO_OFFSET: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Line {
    method_index: u32,
    il_offset: u32,
}

impl Line {
    pub fn of(frame: Frame) -> Line {
        Line { method_index: frame.method.index() as u32, il_offset: frame.il_offset }
    }

    pub fn without_offset(method: Method) -> Line {
        Line { method_index: method.index() as u32, il_offset: NO_OFFSET }
    }

    pub fn to_bits(self) -> u64 {
        u64::from(self.il_offset) << 32 | u64::from(self.method_index)
    }

    pub fn from_bits(bits: u64) -> Line {
        Line { method_index: bits as u32, il_offset: (bits >> 32) as u32 }
    }

    pub fn method(self) -> Option<Method> {
        Method::from_index(self.method_index as usize)
    }

    pub fn source_location(self) -> Option<SourceLocation<'static>> {
        self.method()?.source_location(self.il_offset).filter(|_| self.il_offset != NO_OFFSET)
    }

    pub fn is_shown(self) -> bool {
        self.method().is_some_and(|method| !method.is_hidden())
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(method) = self.method() else { return Ok(()) };
        write!(f, "   at {}", method.trace_name())?;
        match self.source_location() {
            Some(place) => write!(f, " in {}:{}", place.file.display(), place.line),
            None => Ok(()),
        }
    }
}

/// The running thread's frames, newest first.
pub fn current() -> Vec<Line> {
    let mut lines = Vec::new();
    let _ = frames::walk(hooks().describe_frame, |step| add(&mut lines, step));
    lines
}

/// A visitor that collects the frames of a walk.
pub fn add(lines: &mut Vec<Line>, step: Step) -> ControlFlow<()> {
    if let Step::Frame(frame) = step {
        lines.push(Line::of(frame));
    }
    ControlFlow::Continue(())
}

/// With no final newline.
pub fn format(lines: impl IntoIterator<Item = Line>) -> String {
    let shown = lines.into_iter().filter(|line| line.is_shown());
    shown.map(|line| line.to_string()).collect::<Vec<_>>().join("\n")
}
