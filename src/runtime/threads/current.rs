//! Which thread is running.

use std::cell::Cell;

use super::stack::Bounds;
use crate::types::{Field, LoadError};

/// The main thread is 1. None is used twice.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ThreadId(pub u32);

thread_local! {
    static CURRENT: Cell<ThreadId> = const { Cell::new(ThreadId(0)) };
    static BOUNDS: Cell<Bounds> = const { Cell::new(Bounds::NONE) };
}

pub(super) fn set_current(id: ThreadId, bounds: Bounds) {
    CURRENT.set(id);
    BOUNDS.set(bounds);
}

pub fn current() -> ThreadId {
    CURRENT.get()
}

pub fn running_stack() -> Bounds {
    BOUNDS.get()
}

/// The running thread's storage for the field.
pub fn thread_static_address(field: Field) -> Result<usize, LoadError> {
    Ok(running_stack().thread_statics().start + field.thread_static_offset()? as usize)
}

/// Whether the caller is a managed thread, and not one that native code or `run_outside` started.
pub fn is_managed() -> bool {
    current() != ThreadId(0)
}
