//! What a call between Rust and managed code leaves on the stack, and how it ends.

use std::ptr::from_ref;

/// A managed exception is in flight: its first pass is over, and it lies in `Globals::exception`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failed;

/// How a call into Rust ends.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Outcome {
    /// The registers hold the results.
    Return,
    Fail,
    /// The registers hold the arguments for this code.
    TailCall(u32),
}

impl Outcome {
    /// As the handler of a thunk returns it.
    #[inline]
    pub fn encode(self) -> u64 {
        match self {
            Outcome::Return => 0,
            Outcome::Fail => 1,
            Outcome::TailCall(code) => code.into(),
        }
    }
}

impl From<Result<(), Failed>> for Outcome {
    #[inline]
    fn from(result: Result<(), Failed>) -> Outcome {
        if result.is_ok() { Outcome::Return } else { Outcome::Fail }
    }
}

/// Whose Rust frames lie between a call and the newest transition. A call of managed code leaves it on the stack, just
/// above the return address.
#[repr(usize)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caller {
    /// They may hold objects, so the collector scans them.
    Runtime,
    /// They only carry out an instruction, whose method has all its objects elsewhere. Whatever looks like one is stale.
    Instruction,
}

/// The start of the interpreter's record of a frame, on the side stack.
#[repr(C)]
pub struct Tier0Frame {
    /// What `Globals::tier0_top` was before this frame, even if compiled code or Rust lies between the two.
    pub caller: *const Tier0Frame,
}

#[repr(C)]
pub struct Transition {
    pub(super) older: *const Transition,
    pub(super) tier0_top: *const Tier0Frame,
    /// How many bytes just below it hold the caller's registers.
    pub(super) saved_bytes: usize,
}

impl Transition {
    /// Rust makes these. One ends the search for a handler, and has no return address above it.
    pub(super) fn is_barrier(&self) -> bool {
        self.saved_bytes == 0
    }

    /// The address from which the stack holds all that its callers have, in registers too.
    pub(super) fn start_of_callers(&self) -> Option<usize> {
        (!self.is_barrier()).then(|| from_ref(self) as usize - self.saved_bytes)
    }
}
