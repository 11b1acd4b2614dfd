//! Native calls that wait, which a spare thread of the operating system makes while the other managed threads run.

use std::sync::mpsc::{self, Sender};

use super::current::current;
use super::events::{BUSY, Event, IDLE, Work, post};
use super::switching::{begin_turn, end_turn, park_after_turn};
use super::turns;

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
