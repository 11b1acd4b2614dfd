//! Walking a thread's stack as logical frames, whichever tier runs them.
//!
//! Two lists describe the stack, newest first: the Tier0 frames, and the transitions into Rust. A transition notes the
//! Tier0 frame that was newest then, which says how the two interleave, and lies just below the return address of its
//! caller. From there each compiled frame's size leads to the next, until one returns to Rust.

use std::ops::{ControlFlow, Range};
use std::ptr::{from_ref, null};

use super::globals;
use super::memory::code::{self, FilterSlot, Installed, Site};
use super::records::{Caller, Tier0Frame, Transition};
use super::x64::thunks;
use crate::il::code::Body;
use crate::types::Method;

/// What the interpreter knows of one of its frames.
#[derive(Clone, Copy)]
pub struct Tier0State {
    pub body: &'static Body,
    pub il_offset: u32,
    /// The address of register 0.
    pub frame: usize,
    /// An OSR version is finishing the call.
    pub superseded: bool,
}

pub type DescribeFrame = unsafe fn(*const Tier0Frame) -> Tier0State;

/// One call of a method, which may have been inlined.
#[derive(Clone, Copy)]
pub struct Frame {
    pub method: Method,
    pub il_offset: u32,
    /// Known at once in Tier0, where it may be that of a filter.
    pub body: Option<&'static Body>,
    /// The address of the variables that the method's filters touch, or zero.
    pub filter_slot: usize,
}

pub enum Step {
    Frame(Frame),
    /// What follows was running when [`with_barrier`] was called.
    Barrier,
}

/// Runs `inner`, which no exception's search for a handler gets out of.
pub fn with_barrier<T>(inner: impl FnOnce() -> T) -> T {
    let globals = globals();
    let barrier = Transition { older: globals.transition.get(), tier0_top: globals.tier0_top.get(), saved_bytes: 0 };
    globals.transition.set(from_ref(&barrier));
    let result = inner();
    globals.transition.set(barrier.older);
    result
}

/// The address from which the stack holds all that the newest call into Rust came with. None inside a barrier.
pub fn start_of_callers() -> Option<usize> {
    // SAFETY: a transition is unlinked before its frame returns.
    unsafe { globals().transition.get().as_ref() }?.start_of_callers()
}

/// The heads of a thread's two lists.
#[derive(Clone, Copy)]
pub struct Lists(*const Transition, *const Tier0Frame);

impl Lists {
    pub const EMPTY: Lists = Lists(null(), null());

    pub fn running() -> Lists {
        Lists(globals().transition.get(), globals().tier0_top.get())
    }

    /// The parts of the native stack that belong to a [`Caller::Instruction`] of managed code, in ascending order.
    ///
    /// # Safety
    /// The thread has not returned from any frame since these were its lists.
    pub unsafe fn instruction_frames(self) -> Vec<Range<usize>> {
        // SAFETY: the caller vouches that every transition on the list is still there.
        let follow = |transition: *const Transition| unsafe { transition.as_ref() };
        let transitions = std::iter::successors(follow(self.0), |record| follow(record.older));
        let after = |record: &Transition| {
            let mut place = StackWord::above(record);
            while let Some((_, _, next)) = returns_to(place) {
                place = next;
            }
            let end = follow(record.older)?.start_of_callers()?;
            let is_instruction = StackWord(place.0 + 8).read() == Caller::Instruction as usize;
            (thunks::returns_to_rust(place.read()) && is_instruction).then_some(place.0..end)
        };
        transitions.filter(|record| !record.is_barrier()).filter_map(after).collect()
    }

    /// # Safety
    /// The thread has not run since these were its lists, and `visit` is sound for a frame that is on one.
    pub unsafe fn each_tier0_frame(self, visit: unsafe fn(*const Tier0Frame)) {
        let mut frame = self.1;
        while !frame.is_null() {
            // SAFETY: the caller vouches for both.
            unsafe {
                visit(frame);
                frame = (*frame).caller;
            }
        }
    }
}

/// Makes `lists` those of the running thread, and gives the ones that it had.
pub fn replace(lists: Lists) -> Lists {
    Lists(globals().transition.replace(lists.0), globals().tier0_top.replace(lists.1))
}

/// Visits the running thread's frames, newest first. `visit` may run managed code.
pub fn walk<T>(describe: DescribeFrame, mut visit: impl FnMut(Step) -> ControlFlow<T>) -> ControlFlow<T> {
    let mut tier0 = globals().tier0_top.get();
    let mut transition = globals().transition.get();
    loop {
        // SAFETY: a transition is unlinked before its frame returns, and these frames outlast the walk.
        let record = unsafe { transition.as_ref() };
        while tier0 != record.map_or(null(), |record| record.tier0_top) {
            // SAFETY: the interpreter keeps every frame on this list alive, and a transition notes one of them.
            let (state, caller) = unsafe { (describe(tier0), (*tier0).caller) };
            if !state.superseded {
                let Tier0State { body, il_offset, .. } = state;
                let filter_slot = tier0_filter_slot(state);
                visit(Step::Frame(Frame { method: body.method, il_offset, body: Some(body), filter_slot }))?;
            }
            tier0 = caller;
        }
        let Some(record) = record else { return ControlFlow::Continue(()) };
        if record.is_barrier() {
            visit(Step::Barrier)?;
        } else {
            walk_compiled(StackWord::above(record), tier0, describe, &mut visit)?;
        }
        transition = record.older;
    }
}

fn tier0_filter_slot(state: Tier0State) -> usize {
    state.body.filter_slot.map_or(0, |slot| state.frame + state.body.slots[slot].frame_offset as usize)
}

/// A word of a live thread's stack, between its stack pointer and its base.
#[derive(Clone, Copy)]
struct StackWord(usize);

impl StackWord {
    /// The return address of the call that made the transition.
    fn above(record: &Transition) -> StackWord {
        StackWord(from_ref(record) as usize + size_of::<Transition>())
    }

    fn read(self) -> usize {
        // SAFETY: the word was found from a transition, or by the sizes of the frames above one.
        unsafe { (self.0 as *const usize).read_volatile() }
    }
}

/// The compiled frame that the word at `place` on the stack returns to, and the place of its own return address.
fn returns_to(place: StackWord) -> Option<(&'static Installed, Site, StackWord)> {
    let address = place.read();
    let code = code::find(address)?;
    let site = code.site(address)?;
    Some((code, site, StackWord(place.0 + 8 + if site.is_bare { 8 } else { code.info.frame_size as usize })))
}

/// Makes each compiled frame of the running thread go on in its method's polled copy.
pub fn move_to_polled_code() {
    // SAFETY: a transition is unlinked before its frame returns.
    let follow = |transition: *const Transition| unsafe { transition.as_ref() };
    let transitions = std::iter::successors(follow(globals().transition.get()), |record| follow(record.older));
    for record in transitions.filter(|record| !record.is_barrier()) {
        let mut place = StackWord::above(record);
        while let Some((code, _, next)) = returns_to(place) {
            if let Some(address) = code.in_polled_copy(place.read()) {
                // SAFETY: the word is a return address, and the copy expects the same registers and frame there.
                unsafe { (place.0 as *mut usize).write_volatile(address) };
            }
            place = next;
        }
    }
}

fn walk_compiled<T>(
    mut place: StackWord,
    tier0: *const Tier0Frame,
    describe: DescribeFrame,
    visit: &mut impl FnMut(Step) -> ControlFlow<T>,
) -> ControlFlow<T> {
    while let Some((code, site, next)) = returns_to(place) {
        let mut position = Some((site.frame, site.il_offset));
        while let Some((index, il_offset)) = position {
            let inlined = code.info.frames[index as usize];
            let filter_slot = match code.info.filter_slot.filter(|_| inlined.parent.is_none()) {
                None => 0,
                Some(FilterSlot::Native(offset)) => place.0 + 8 + offset as usize,
                // SAFETY: only the interpreter calls an OSR version, from the frame that is its newest.
                Some(FilterSlot::Tier0) => tier0_filter_slot(unsafe { describe(tier0) }),
            };
            visit(Step::Frame(Frame { method: inlined.method, il_offset, body: None, filter_slot }))?;
            position = inlined.parent;
        }
        place = next;
    }
    assert!(thunks::returns_to_rust(place.read()), "no site describes the call at {:#x}", place.read());
    ControlFlow::Continue(())
}

/// As [`walk`], from a fault at any instruction. `stack` is what the thread uses of its native stack.
///
/// Frames newer than the last transition are found by search: the first word from which sites lead back to Rust.
///
/// # Safety
/// The range is that part of the running thread's stack.
pub unsafe fn walk_from_fault<T>(
    stack: Range<usize>,
    describe: DescribeFrame,
    mut visit: impl FnMut(Step) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let transition = globals().transition.get();
    let end = if transition.is_null() { stack.end } else { transition as usize };
    let leads_to_rust = |&start: &StackWord| {
        let mut place = start;
        while let Some((_, _, next)) = returns_to(place).filter(|&(_, _, next)| next.0 < end) {
            place = next;
        }
        thunks::returns_to_rust(place.read())
    };
    if let Some(place) = (stack.start.next_multiple_of(8)..end).step_by(8).map(StackWord).find(leads_to_rust) {
        walk_compiled(place, globals().tier0_top.get(), describe, &mut visit)?;
    }
    walk(describe, visit)
}
