//! The finalizer thread. It takes its turns as any other does, so finalizers run at the same points in every run.

use std::cell::{Cell, RefCell};

use crate::abi::Failed;
use crate::runtime::heap::{self, header};
use crate::runtime::threads::ThreadId;
use crate::runtime::{Object, call_method, threads};
use crate::types::core;

thread_local! {
    /// Started when the first finalizer is due.
    static THREAD: Cell<Option<ThreadId>> = const { Cell::new(None) };
    /// Whether it has work, or is in the middle of some.
    static IS_BUSY: Cell<bool> = const { Cell::new(false) };
    /// The threads in `GC.WaitForPendingFinalizers`.
    static WAITERS: RefCell<Vec<ThreadId>> = const { RefCell::new(Vec::new()) };
}

pub fn register(object: Object) {
    heap::with(|heap| heap.finalizable.register(object));
    // Or a thread that never blocks could make such objects faster than they are ever finalized.
    catch_up();
}

/// Gives the finalizer thread a turn, if it has work.
pub fn catch_up() {
    if IS_BUSY.get() {
        threads::yield_now();
    }
}

/// Follows a collection. Does not switch threads.
pub fn wake() {
    if IS_BUSY.get() || heap::with(|heap| heap.finalizable.ready.is_empty()) {
        return;
    }
    match THREAD.get() {
        Some(thread) => threads::unpark(thread),
        None => THREAD.set(threads::spawn(None, true, run).ok()),
    }
    IS_BUSY.set(THREAD.get().is_some());
}

pub fn wait_for_pending() {
    while IS_BUSY.get() && THREAD.get() != Some(threads::current()) {
        WAITERS.with_borrow_mut(|waiters| waiters.push(threads::current()));
        threads::park(None, "waits for pending finalizers");
    }
}

/// A finalizer that throws ends the process.
fn run() -> Result<(), Failed> {
    loop {
        while heap::with(|heap| !heap.finalizable.ready.is_empty()) {
            // SAFETY: the helper takes nothing.
            unsafe { call_method(core().helper("RunFinalizers"), &[]) }?;
        }
        IS_BUSY.set(false);
        WAITERS.take().into_iter().for_each(threads::unpark);
        // What the finalizers left on this stack would keep their objects alive.
        threads::clear_unused_stack();
        threads::park(None, "waits for an object to finalize");
    }
}

/// The next object whose finalizer is due.
pub fn take_next() -> Option<Object> {
    let mut ready = std::iter::from_fn(|| heap::with(|heap| heap.finalizable.ready.pop_front()));
    ready.find(|&object| !header::take_suppression(object))
}
