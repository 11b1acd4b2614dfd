//! The stack trace that an exception keeps: an array of numbers, which become text only if someone reads it.

use std::cell::{Cell, OnceCell};

use crate::abi::{Caller, TypeHandle};
use crate::runtime::gc::try_allocate;
use crate::runtime::trace::{self, Line};
use crate::runtime::{Object, heap, is_instance};
use crate::types::{KnownField, Primitive, core};

/// Each rethrow copies the trace, which would take quadratic time in a deep stack.
const MAX_LINES: usize = 1000;

/// The line with which the library ends a trace that the next throw is to continue, and not to replace.
const TO_BE_CONTINUED: u64 = u64::MAX;

/// The lines that [`record`] stored in this array.
pub fn recorded(array: Object) -> impl Iterator<Item = Line> {
    (0..array.length()).map(move |index| Line::from_bits(array.elements()[index].get()))
}

/// The present stack, as [`record`] would store it. None if the heap is full.
pub fn current_as_array() -> Option<Object> {
    let lines = trace::current();
    let array = try_allocate(handles()[1], lines.len(), Caller::Runtime)?;
    array.set_elements(lines.into_iter().map(Line::to_bits));
    Some(array)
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
    if let Some(array) = heap::with_reserve(|| try_allocate(handles()[1], kept + added, Caller::Runtime)) {
        let earlier = if kept == 0 { &[] } else { earlier.elements() };
        array.set_elements(earlier.iter().map(Cell::get).chain(lines.iter().map(|line| line.to_bits())));
        thrown.set_reference(field, array);
    }
}
