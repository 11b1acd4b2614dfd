//! The calls that go up from the runtime, to `interp` and `tiering`.

use std::cell::Cell;

use super::Object;
use crate::abi::frames::DescribeFrame;
use crate::abi::{Entry, Failed, Outcome, Registers, Tier0Frame};
use crate::il::code::Body;
use crate::types::Method;

#[derive(Clone, Copy)]
pub struct Hooks {
    /// Runs a method that has no machine code, natives included.
    pub enter: unsafe fn(&'static Entry, &mut Registers) -> Outcome,
    pub describe_frame: DescribeFrame,
    /// Zeroes the registers that the frame will not read again, before a full collection.
    pub clear_dead_registers: unsafe fn(*const Tier0Frame),
    /// Takes the filter, the address of its method's filter slot, and the exception.
    pub run_filter: unsafe fn(&'static Body, usize, Object) -> Result<bool, Failed>,
    /// Compiles a method as its first call would.
    pub prepare: fn(Method) -> Result<(), Failed>,
    /// The virtual clock skipped so many milliseconds.
    pub slept: fn(u64),
    /// The process is about to end, in whatever way.
    pub exiting: fn(),
}

thread_local! {
    static HOOKS: Cell<Option<&'static Hooks>> = const { Cell::new(None) };
}

pub fn install(hooks: Hooks) {
    HOOKS.set(Some(Box::leak(Box::new(hooks))));
}

/// Whether the caller is the one thread of the operating system that runs the program.
pub(super) fn is_own_thread() -> bool {
    HOOKS.get().is_some()
}

#[inline]
pub(super) fn hooks() -> &'static Hooks {
    HOOKS.get().expect("the runtime has been initialized")
}
