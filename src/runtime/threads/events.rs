//! The one queue through which other threads of the operating system reach the runtime. It is read whenever a turn ends.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::current::ThreadId;
use super::turns;

pub type Work = Box<dyn FnOnce() + Send>;

pub enum Event {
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
    pub static BUSY: RefCell<BTreeMap<ThreadId, Sender<Work>>> = const { RefCell::new(BTreeMap::new()) };
    pub static IDLE: RefCell<Vec<Sender<Work>>> = const { RefCell::new(Vec::new()) };
    static EXPECTS_CALLBACKS: Cell<bool> = const { Cell::new(false) };
}

fn events() -> MutexGuard<'static, Vec<Event>> {
    EVENTS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn post(event: Event) {
    let mut events = events();
    events.push(event);
    HAS_EVENTS.store(true, Ordering::Release);
    ARRIVAL.notify_one();
}

/// Has a new background thread do `work`. Any thread may call it.
pub fn run_inside(work: impl FnOnce() + Send + 'static) {
    post(Event::Callback(Box::new(work)));
}

pub(super) fn is_event_expected() -> bool {
    EXPECTS_CALLBACKS.get() || BUSY.with_borrow(|busy| !busy.is_empty())
}

/// Sleeps until there is an event (true), or for the time.
pub(super) fn wait_for_event(timeout: Option<Duration>) -> bool {
    let waited = ARRIVAL.wait_timeout_while(events(), timeout.unwrap_or(Duration::MAX), |events| events.is_empty());
    !waited.unwrap_or_else(PoisonError::into_inner).0.is_empty()
}

/// From now on a foreign thread may call back, so that a program in which all threads wait is in no deadlock.
pub fn expect_callbacks() {
    EXPECTS_CALLBACKS.set(true);
    turns::note_rival();
}

/// Those that have arrived. The spare thread of each call that has returned is free again.
pub(super) fn take() -> Vec<Event> {
    let arrived = {
        let mut events = events();
        HAS_EVENTS.store(false, Ordering::Release);
        std::mem::take(&mut *events)
    };
    for event in &arrived {
        if let Event::Returned(id) = event {
            IDLE.with_borrow_mut(|idle| idle.extend(BUSY.with_borrow_mut(|busy| busy.remove(id))));
        }
    }
    arrived
}

#[inline]
pub(super) fn have_arrived() -> bool {
    HAS_EVENTS.load(Ordering::Acquire)
}
