//! Copies of compiled methods that count their work, so that no thread can keep the processor.
//!
//! Compiled code has no polls: a program with one thread would pay for them in every loop. It only lists its
//! [poll points](code::PollPoint). Once threads compete, [`start`] gives each such method a *polled* copy, which spends one of the
//! [`ticks`](super::map::Globals::ticks) at each point, and leads the method's entry to it. The two have the same
//! registers and frame at every instruction, so a frame changes over by changing its return address. After [`stop`],
//! the next poll of a copy jumps back into the plain code.
//!
//! A timer's signal would need no copy, but would land somewhere else in every run.

use std::cell::{Cell, RefCell};

use super::globals;
use super::memory::code::{self, CodeInfo, Installed};
use super::x64::stubs::{self, JUMP_SIZE};
use super::x64::{polled_copy, thunks};
use crate::knobs;

thread_local! {
    /// The methods that have poll points, each with the bytes that the jump to its copy replaces.
    static METHODS: RefCell<Vec<(&'static Installed, [u8; JUMP_SIZE])>> = const { RefCell::new(Vec::new()) };
    static HANDLER: Cell<Option<extern "C" fn()>> = const { Cell::new(None) };
    /// What calls the handler: from a point without vectors, and from one with them. Zero until it is needed.
    static THUNKS: [Cell<u32>; 2] = const { [const { Cell::new(0) }; 2] };
}

pub(super) fn init(handler: extern "C" fn()) {
    HANDLER.set(Some(handler));
}

/// Makes a compiled method runnable at [`code::next_address`], and returns that.
///
/// # Safety
/// The bytes are a method of the managed convention, made for that address, and `info` is true of them: walks of the
/// stack, the handler of faults and the polled copy all go by it.
pub unsafe fn install(bytes: &[u8], info: CodeInfo) -> u32 {
    let installed = code::place(bytes, info);
    if !installed.info.poll_points.is_empty() {
        add(installed);
    }
    installed.start
}

fn add(plain: &'static Installed) {
    let first_bytes = *code::bytes_of(plain).first_chunk().expect("a method is padded");
    METHODS.with_borrow_mut(|methods| methods.push((plain, first_bytes)));
    if globals().is_polling.get() {
        lead_to_copy(plain);
    } else if knobs::get().perf_map_enabled {
        // A method is named for `perf` only once, when it is compiled.
        copy_of(plain);
    }
}

/// Sends all calls to the polled copies. Before a thread goes on, it must call [`super::frames::move_to_polled_code`].
pub fn start() {
    globals().is_polling.set(true);
    METHODS.with_borrow(|methods| methods.iter().for_each(|&(plain, _)| lead_to_copy(plain)));
}

pub fn stop() {
    globals().is_polling.set(false);
    globals().ticks.set(-1);
    METHODS.with_borrow(|methods| methods.iter().for_each(|(plain, first_bytes)| code::patch(plain, first_bytes)));
}

fn lead_to_copy(plain: &'static Installed) {
    code::patch(plain, &stubs::jump(plain.start, copy_of(plain).start));
}

fn copy_of(plain: &'static Installed) -> &'static Installed {
    plain.polled.get_or_init(|| {
        let (bytes, info) = polled_copy::of(plain, thunk);
        code::place(&bytes, info)
    })
}

fn thunk(holds_vectors: bool) -> u32 {
    THUNKS.with(|thunks| {
        let thunk = &thunks[usize::from(holds_vectors)];
        if thunk.get() == 0 {
            thunk.set(thunks::to_interrupting(HANDLER.get().expect("`init` has run"), holds_vectors));
        }
        thunk.get()
    })
}
