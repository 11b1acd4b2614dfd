//! Running other managed code in the middle of a call, whose arguments lie in places that all threads share.

use std::cell::RefCell;
use std::hint::black_box;

use super::current::{ThreadId, current};
use super::native_state::native_state;
use super::stack::local_alloc;
use crate::abi::{globals, map};
use crate::runtime::raw;

thread_local! {
    /// A thread for each [`amid_loading`] that has not returned.
    static LOADERS: RefCell<Vec<ThreadId>> = const { RefCell::new(Vec::new()) };
}

/// Runs managed code in the middle of loading, perhaps for a call whose arguments are on their way. The thread keeps its
/// turn unless it blocks, so that no other finds a type half loaded.
pub fn amid_loading(work: impl FnOnce()) {
    /// The method that they are meant for is not known here.
    const PENDING_BYTES: usize = 16 << 10;
    let thread = current();
    LOADERS.with_borrow_mut(|loaders| loaders.push(thread));
    keeping_areas(PENDING_BYTES, PENDING_BYTES, work);
    LOADERS.with_borrow_mut(|loaders| loaders.iter().position(|&it| it == thread).map(|place| loaders.remove(place)));
}

pub fn is_any_amid_loading() -> bool {
    LOADERS.with_borrow(|loaders| !loaders.is_empty())
}

/// Whether no poll may end the running thread's turn, because C or the loader is in the middle of something.
pub fn keeps_turn() -> bool {
    native_state(|state| state.callbacks > 0) || LOADERS.with_borrow(|loaders| loaders.contains(&current()))
}

/// Puts back afterwards so many bytes of each area, and the exception in flight.
pub fn keeping_areas(overflow_bytes: usize, tail_call_bytes: usize, work: impl FnOnce()) {
    let (globals, areas) = (globals(), [(map::OVERFLOW_ARGS, overflow_bytes), (map::TAIL_CALL_AREA, tail_call_bytes)]);
    let side_top = globals.side_top.get();
    // On the side stack, the collector sees them.
    let kept = areas.map(|(area, size)| (area as usize, local_alloc(size), size));
    // SAFETY: an area and its copy both have that many bytes.
    kept.iter().for_each(|&(area, copy, size)| unsafe { raw::move_bytes(copy, area, size) });
    let in_flight = (globals.exception.take(), globals.declined.get());
    work();
    let (exception, declined) = black_box(in_flight);
    globals.exception.set(exception);
    globals.declined.set(declined);
    // SAFETY: an area and its copy both have that many bytes.
    kept.iter().for_each(|&(area, copy, size)| unsafe { raw::move_bytes(area, copy, size) });
    globals.side_top.set(side_top);
}
