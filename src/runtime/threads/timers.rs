//! The timers of the library, on the virtual clock.

use std::time::Duration;

use super::current::current;
use super::scheduler::{Alarm, with};
use super::switching::{begin_turn, end_turn, park_after_turn};
use super::turns;

/// What the library measures its time-outs by.
pub fn virtual_time() -> Duration {
    with(|scheduler| scheduler.clock.reading(Duration::from_nanos(turns::spent())))
}

/// Makes [`next_expired_timer`] give `timer` after the delay. No thread has to wait for it.
pub fn start_timer(timer: u64, delay: Duration) {
    with(|scheduler| scheduler.timers.insert(timer, scheduler.clock.set(Alarm::Timer(timer), delay, false)));
    turns::note_rival();
}

/// It is too late for one that has expired.
pub fn cancel_timer(timer: u64) {
    with(|scheduler| scheduler.timers.remove(&timer).map(|alarm| scheduler.clock.cancel(alarm)));
}

/// Blocks until there is one. Only one thread may call it.
pub fn next_expired_timer() -> u64 {
    if with(|scheduler| scheduler.expired.is_empty()) {
        // It comes first, because it may make a timer expire.
        end_turn();
        if with(|scheduler| scheduler.expired.is_empty()) {
            with(|scheduler| scheduler.timekeeper = Some(current()));
            park_after_turn(None, "waits for a timer");
        } else {
            begin_turn(turns::era());
        }
    }
    with(|scheduler| scheduler.expired.pop_front()).expect("only a timer wakes the timekeeper")
}
