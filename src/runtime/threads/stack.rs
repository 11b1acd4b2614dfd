//! A thread's memory, in one mapping: `guard | reserve | ← native stack | side stack → | thread statics`.
//!
//! The stacks grow away from each other, so what is in use of both is one range for the collector.

use std::hint::black_box;
use std::ops::Range;

use corosensei::stack::StackPointer;
use rustix::io::Errno;
use rustix::process::Resource;

use crate::abi::map::STACK_PROBE_STEP;
use crate::abi::running::{self, Preserved, stack_pointer};
use crate::abi::{globals, pages, quotas, sparse};
use crate::runtime::{raw, stack_overflow};
use crate::types::{THREAD_STATICS_ROOM, thread_statics_size};

const GUARD: usize = 2 * STACK_PROBE_STEP as usize;
/// Room for the runtime itself, which is entered only above it.
const RESERVE: usize = 256 << 10;
/// For a thread other than the main one, if `ulimit -s` gives none.
const USUAL_SIZE: usize = 8 << 20;
const LEAST_SIZE: usize = 2 * sparse::CHUNK;
/// What fits a stack of .NET must fit here, though Tier0's frames are larger, and larger still between compiled ones.
const NATIVE_FACTOR: usize = 4;
const SIDE_FACTOR: usize = 12;
/// What `RuntimeHelpers.EnsureSufficientExecutionStack` asks for.
const SUFFICIENT: usize = 128 << 10;

#[derive(Clone, Copy)]
pub struct Bounds {
    start: usize,
    /// Where both stacks begin.
    pub(super) base: usize,
    /// Where the side stack ends, and the thread statics begin.
    end: usize,
}

pub struct Stack(pub Bounds);

/// The size of a thread that asks for none. As on .NET for Linux, that is what `ulimit -s` says.
pub fn default_size(is_main: bool) -> usize {
    match quotas::rlimit(Resource::Stack) {
        Some(size) if size <= USUAL_SIZE => size,
        Some(size) => size.min(pages::physical_size()),
        // A runaway recursion then overflows while half of the machine's memory is left.
        None if is_main => (pages::physical_size() / (2 * (NATIVE_FACTOR + SIDE_FACTOR))).max(USUAL_SIZE),
        None => USUAL_SIZE,
    }
}

impl Stack {
    /// `size` is what the thread would have on .NET.
    pub fn new(size: usize) -> Result<Stack, Errno> {
        let size = size.max(1).next_multiple_of(LEAST_SIZE);
        let (native, side) = (GUARD + RESERVE + NATIVE_FACTOR * size, SIDE_FACTOR * size);
        let start = sparse::reserve_stack(native + side + THREAD_STATICS_ROOM as usize, GUARD)?;
        Ok(Stack(Bounds { start, base: start + native, end: start + native + side }))
    }
}

impl Drop for Stack {
    fn drop(&mut self) {
        // SAFETY: the coroutine owns its stack, and is dropped only when it has finished.
        unsafe { sparse::release_stack(self.0.start, self.0.end - self.0.start + THREAD_STATICS_ROOM as usize) }
    }
}

// SAFETY: the range is usable until the drop, is aligned to pages, and has a guard at its lower end.
unsafe impl corosensei::stack::Stack for Stack {
    fn base(&self) -> StackPointer {
        StackPointer::new(self.0.base).expect("nothing is mapped at zero")
    }

    fn limit(&self) -> StackPointer {
        StackPointer::new(self.0.start).expect("nothing is mapped at zero")
    }
}

impl Bounds {
    pub const NONE: Bounds = Bounds { start: 0, base: 0, end: 0 };

    /// Tells generated code and the interpreter that these are the stacks now.
    pub(super) fn activate(self, side_top: usize) {
        globals().stack_limit.set(self.start + GUARD + RESERVE);
        globals().side_top.set(side_top);
        globals().side_limit.set(self.end);
    }

    /// The part of them that is in use.
    pub fn thread_statics(self) -> Range<usize> {
        self.end..self.end + thread_statics_size().next_multiple_of(8) as usize
    }

    pub fn is_guard(self, address: usize) -> bool {
        (self.start..self.start + GUARD).contains(&address)
    }

    /// The readable part of the native stack above `sp`. It is empty if `sp` is on another stack, as the compiler's.
    pub fn in_use(self, sp: usize) -> Range<usize> {
        let is_ours = (self.start.saturating_sub(GUARD)..self.base).contains(&sp);
        if is_ours { sp.max(self.start + GUARD)..self.base } else { usize::MAX & !7..self.base }
    }
}

/// Ends the program unless the native stack has room for the runtime.
#[inline(always)]
pub fn check_room() {
    if stack_pointer() < globals().stack_limit.get() {
        stack_overflow();
    }
}

pub fn has_sufficient_room() -> bool {
    let globals = globals();
    stack_pointer() > globals.stack_limit.get() + SUFFICIENT
        && globals.side_top.get() + SUFFICIENT < globals.side_limit.get()
}

/// Zeroed bytes on the side stack, or null for none. The caller's return puts `side_top` back.
pub fn local_alloc(size: usize) -> usize {
    let start = globals().side_top.get();
    if size > globals().side_limit.get() - start {
        stack_overflow();
    }
    // SAFETY: the bytes were just taken from the side stack.
    unsafe { raw::fill_bytes(start, 0, size) };
    globals().side_top.set((start + size).next_multiple_of(16));
    if size == 0 { 0 } else { start }
}

/// Gives `work` the range of both stacks that holds all that its callers have, in registers too.
#[inline(never)]
pub(super) fn with_roots<T>(work: impl FnOnce(Range<usize>) -> T) -> T {
    let mut preserved = Preserved::default();
    running::save_preserved(&mut preserved);
    let result = in_new_frame(work, stack_pointer()..globals().side_top.get());
    black_box(&preserved);
    result
}

/// Keeps the variables of `work`, and what older calls left in their place, out of the range.
#[inline(never)]
fn in_new_frame<T>(work: impl FnOnce(Range<usize>) -> T, roots: Range<usize>) -> T {
    work(roots)
}

/// Zeroes what earlier calls left just past the end of the native stack, where the next frames would adopt it as roots.
#[inline(never)]
pub fn clear_unused_stack() {
    black_box(&mut [0u8; 8 << 10]);
}
