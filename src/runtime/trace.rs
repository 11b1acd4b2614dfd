//! Stack traces. An exception keeps its own as an array of numbers, which become text only if someone reads it.

use std::cell::{Cell, OnceCell};
use std::fmt;
use std::ops::ControlFlow;

use super::{Object, allocation, heap, hooks, is_instance};
use crate::abi::frames::{self, Frame, Step};
use crate::abi::{Caller, Failed, TypeHandle};
use crate::metadata::SourceLocation;
use crate::types::{KnownField, Method, Primitive, core};

/// Each rethrow copies the trace, which would take quadratic time in a deep stack.
const MAX_LINES: usize = 1000;
const NO_OFFSET: u32 = u32::MAX;
/// The line with which the library ends a trace that the next throw is to continue, and not to replace.
const TO_BE_CONTINUED: u64 = u64::MAX;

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

/// The lines that [`record`] stored in this array.
pub fn recorded(array: Object) -> impl Iterator<Item = Line> {
    (0..array.length()).map(move |index| Line::from_bits(array.elements()[index].get()))
}

/// The present stack, as [`record`] would store it.
pub fn current_as_array() -> Result<Object, Failed> {
    let lines = current();
    let array = allocation::new_array(handles()[1], lines.len() as i64)?;
    array.set_elements(lines.into_iter().map(Line::to_bits));
    Ok(array)
}

/// The handles of `Exception` and of `long[]`.
fn handles() -> [&'static TypeHandle; 2] {
    thread_local! {
        static HANDLES: OnceCell<[&'static TypeHandle; 2]> = const { OnceCell::new() };
    }
    let find = || {
        let array = core().primitive(Primitive::I8).array_of().expect("the core library loads");
        [core().named("System", "Exception"), array].map(TypeHandle::of)
    };
    HANDLES.with(|handles| *handles.get_or_init(find))
}

fn trace_offset() -> u32 {
    thread_local!(static OFFSET: u32 = core().field(KnownField::ExceptionTrace).offset());
    OFFSET.with(|offset| *offset)
}

/// IL may throw any object.
pub fn is_exception(thrown: Object) -> bool {
    is_instance(thrown, handles()[0])
}

/// Stores the trace of what was thrown, if that is an `Exception` and there is memory for it.
pub fn record(thrown: Object, lines: &[Line], keeps_earlier: bool) {
    if keeps_earlier && lines.is_empty() || !is_exception(thrown) {
        return;
    }
    let field = trace_offset();
    let earlier = thrown.reference(field);
    let is_continued = || earlier.elements().last().map(Cell::get) == Some(TO_BE_CONTINUED);
    let earlier = if earlier.is_null() || keeps_earlier || is_continued() { earlier } else { Object::NULL };
    let kept = if earlier.is_null() { 0 } else { earlier.length() };
    let added = lines.len().min(MAX_LINES.saturating_sub(kept));
    if kept != 0 && added == 0 {
        return;
    }
    if let Some(array) = heap::with_reserve(|| allocation::try_allocate(handles()[1], kept + added, Caller::Runtime)) {
        let earlier = if kept == 0 { &[] } else { earlier.elements() };
        array.set_elements(earlier.iter().map(Cell::get).chain(lines.iter().map(|line| line.to_bits())));
        thrown.set_reference(field, array);
    }
}
