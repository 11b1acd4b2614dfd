//! The length of a turn. It is counted in *ticks* of work, each about a nanosecond's, and only while threads compete.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::time::Duration;

use super::watchdog;
use crate::abi::{frames, globals, polls};
use crate::random::Random;
use crate::runtime::heap::{self, Chance};

/// Lengths vary, or a loop that runs in step with them would always stop at the same place.
const TURN: Range<usize> = 8_000..24_000;
/// A turn that cannot end where it is goes on for so long. Under `GCStress`, every turn is as short.
const EXTENSION: Range<usize> = 1..200;
/// Counting stops after so many ticks without a rival. Starting again takes time for each method and each frame.
const MOST_TICKS_ALONE: u64 = 10_000_000;
/// What ending a turn adds to the virtual clock, so that threads which do nothing else advance it too.
const SWITCH: Duration = Duration::from_micros(1);

thread_local! {
    static RANDOM: RefCell<Random> = RefCell::new(Random::new(0));
    /// The ticks that this turn has been given.
    static GRANTED: Cell<i64> = const { Cell::new(0) };
    static TICKS_ALONE: Cell<u64> = const { Cell::new(0) };
    static ERA: Cell<Era> = const { Cell::new(Era(0)) };
}

/// How often counting has started.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Era(u64);

pub fn era() -> Era {
    ERA.get()
}

/// The same numbers in every run.
pub fn draw(range: Range<usize>) -> usize {
    range.start + RANDOM.with_borrow_mut(|random| random.below(range.len()))
}

/// Counts work that no poll sees.
#[inline]
pub fn spend(ticks: usize) {
    globals().ticks.spend(ticks);
}

/// Some other thread can run, or will: the running one's work must be counted.
pub fn note_rival() {
    TICKS_ALONE.set(0);
    if !globals().is_polling.get() {
        polls::start();
        frames::move_to_polled_code();
        watchdog::start();
        ERA.set(Era(era().0 + 1));
        grant();
    }
}

/// Begins a turn of the running thread, whose last one ended in `last_era`.
pub fn begin(has_rival: bool, last_era: Era) {
    if globals().is_polling.get() {
        if last_era != era() {
            frames::move_to_polled_code();
        }
        grant();
    }
    if has_rival || is_stressed() {
        note_rival();
    } else if globals().is_polling.get() && TICKS_ALONE.get() > MOST_TICKS_ALONE {
        polls::stop();
        watchdog::stop();
    }
}

/// Another thread may collect at any poll point, so `GCStress` does, in a program with one thread too.
fn is_stressed() -> bool {
    heap::is_offered(Chance::HelperCall)
}

fn grant() {
    GRANTED.set(draw(if is_stressed() { EXTENSION } else { TURN }) as i64);
    globals().ticks.set(GRANTED.get());
    watchdog::note_new_turn();
}

/// The ticks of this turn so far.
pub fn spent() -> u64 {
    if globals().is_polling.get() { (GRANTED.get() - globals().ticks.get()) as u64 } else { 0 }
}

/// Ends the turn, and gives the virtual time that it took.
pub fn end() -> Duration {
    let spent = spent();
    TICKS_ALONE.set(TICKS_ALONE.get() + spent);
    SWITCH + Duration::from_nanos(spent)
}

/// Gives a little more to a turn that is over, but cannot end where it is.
pub fn extend_turn() {
    let ticks = draw(EXTENSION) as i64;
    GRANTED.set(GRANTED.get() + ticks - globals().ticks.get());
    globals().ticks.set(ticks);
}
