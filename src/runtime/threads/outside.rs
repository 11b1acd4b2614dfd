//! Work that crosses to other threads of the operating system: native calls that wait, and callbacks that come in.
//!
//! Those threads touch nothing of the runtime but one queue of events, which is read whenever a turn ends.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{ThreadId, begin_turn, current, end_turn, park_after_turn, spawn, turns, unpark};
use crate::abi::memory;

type Work = Box<dyn FnOnce() + Send>;

enum Event {
    /// The call that this thread waits for has returned.
    Returned(ThreadId),
    Callback(Work),
}

static EVENTS: Mutex<Vec<Event>> = Mutex::new(Vec::new());
static ARRIVAL: Condvar = Condvar::new();
/// Spares each turn the lock.
static HAS_EVENTS: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// The spare threads that make a call, by the managed thread that waits for it, and those that are free.
    static BUSY: RefCell<BTreeMap<ThreadId, Sender<Work>>> = const { RefCell::new(BTreeMap::new()) };
    static IDLE: RefCell<Vec<Sender<Work>>> = const { RefCell::new(Vec::new()) };
    static EXPECTS_CALLBACKS: Cell<bool> = const { Cell::new(false) };
}

fn events() -> MutexGuard<'static, Vec<Event>> {
    EVENTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn post(event: Event) {
    let mut events = events();
    events.push(event);
    HAS_EVENTS.store(true, Ordering::Release);
    ARRIVAL.notify_one();
}

/// Whether the caller is a managed thread, and not one that native code or [`run_outside`] started.
pub fn is_managed() -> bool {
    current() != ThreadId(0)
}

/// Has a new background thread do `work`. Any thread may call it.
pub fn run_inside(work: impl FnOnce() + Send + 'static) {
    post(Event::Callback(Box::new(work)));
}

/// Has a spare thread of the operating system do `work`, while the other managed threads run.
pub fn run_outside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let Some(spare) = IDLE.with_borrow_mut(Vec::pop).or_else(new_spare_thread) else { return work() };
    let (id, (answer, result)) = (current(), mpsc::channel());
    let job = move || {
        _ = answer.send(work());
        post(Event::Returned(id));
    };
    spare.send(Box::new(job)).expect("a spare thread never ends");
    BUSY.with_borrow_mut(|busy| busy.insert(id, spare));
    let is_out = || BUSY.with_borrow(|busy| busy.contains_key(&id));
    while is_out() {
        // It comes first, because it may deliver the return.
        end_turn();
        if is_out() { _ = park_after_turn(None, "waits for a native call") } else { begin_turn(turns::era()) }
    }
    result.recv().expect("the call has returned")
}

fn new_spare_thread() -> Option<Sender<Work>> {
    let (sender, jobs) = mpsc::channel::<Work>();
    std::thread::Builder::new().spawn(move || jobs.into_iter().for_each(|job| job())).ok().map(|_| sender)
}

/// From now on a foreign thread may call back, so that a program in which all threads wait is in no deadlock.
pub fn expect_callbacks() {
    EXPECTS_CALLBACKS.set(true);
    turns::note_rival();
}

pub(super) fn is_event_expected() -> bool {
    EXPECTS_CALLBACKS.get() || BUSY.with_borrow(|busy| !busy.is_empty())
}

/// Sleeps until there is an event (true), or for the time.
pub(super) fn wait_for_event(timeout: Option<Duration>) -> bool {
    let waited = ARRIVAL.wait_timeout_while(events(), timeout.unwrap_or(Duration::MAX), |events| events.is_empty());
    !waited.unwrap_or_else(PoisonError::into_inner).0.is_empty()
}

/// Makes the threads runnable that events are for, and says whether there were any.
pub(super) fn deliver_events() -> bool {
    if !HAS_EVENTS.load(Ordering::Acquire) {
        return false;
    }
    let arrived = {
        let mut events = events();
        HAS_EVENTS.store(false, Ordering::Release);
        std::mem::take(&mut *events)
    };
    for event in arrived {
        match event {
            Event::Returned(id) => {
                IDLE.with_borrow_mut(|idle| idle.extend(BUSY.with_borrow_mut(|busy| busy.remove(&id))));
                unpark(id);
            }
            Event::Callback(work) => {
                let run = move || {
                    work();
                    Ok(())
                };
                spawn(None, true, run).unwrap_or_else(|error| memory::refused("a callback's stack", error));
            }
        }
    }
    true
}
