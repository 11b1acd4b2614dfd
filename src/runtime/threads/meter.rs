//! How much each thread has allocated. Threads share their runs of cells, so the heap's total is read at each switch,
//! but only once the program has asked. All that came before goes to the thread that asks first.

use std::cell::Cell;

use super::current::current;
use super::scheduler::with;
use crate::runtime::heap;

thread_local! {
    /// The part of the heap's total that has been put down to some thread.
    static COUNTED: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Those of the running thread.
pub fn allocated_bytes() -> usize {
    let total = heap::with(|heap| heap.bytes_ever_allocated());
    let added = total.saturating_sub(COUNTED.replace(Some(total)).unwrap_or(0));
    with(|scheduler| {
        let thread = scheduler.thread(current());
        thread.allocated_bytes += added;
        thread.allocated_bytes
    })
}

/// The current thread has just stopped.
pub(super) fn note_switch() {
    if COUNTED.get().is_some() {
        allocated_bytes();
    }
}
