//! The length of a turn. It is counted in *ticks* of work, each about a nanosecond's, and only while threads compete.

use std::cell::{Cell, RefCell};
use std::hint::black_box;
use std::ops::{ControlFlow, Range};
use std::time::Duration;

use super::{check_room, local_alloc, watchdog, yield_now};
use crate::abi::frames::{self, Step};
use crate::abi::{globals, map, polls};
use crate::il::Passing;
use crate::random::Random;
use crate::runtime::heap::{self, Chance};
use crate::runtime::{hooks, raw};
use crate::types::Method;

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

pub fn init() {
    polls::init(poll);
}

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

extern "C" fn poll() {
    preempt();
}

/// The running thread is at a poll point with no tick left, and gives way if it may.
pub fn preempt() {
    check_room();
    match interruptible_method() {
        Some(method) => keeping_globals(method, || {
            heap::offer(Chance::HelperCall);
            yield_now();
        }),
        None => {
            let ticks = draw(EXTENSION) as i64;
            GRANTED.set(GRANTED.get() + ticks - globals().ticks.get());
            globals().ticks.set(ticks);
        }
    }
}

/// Whether no poll may end the running thread's turn, because C or the loader is in the middle of something.
pub fn keeps_turn() -> bool {
    super::native_state(|state| state.callbacks > 0)
        || LOADERS.with_borrow(|loaders| loaders.contains(&super::current()))
}

/// The running method, unless it works for an indivisible one. Those never call the program's own code.
fn interruptible_method() -> Option<Method> {
    if keeps_turn() {
        return None;
    }
    let mut running = None;
    let is_indivisible = frames::walk(hooks().describe_frame, |step| {
        let Step::Frame(frame) = step else { return ControlFlow::Continue(()) };
        running.get_or_insert(frame.method);
        match frame.method {
            method if !method.is_core() => ControlFlow::Break(false),
            method if method.is_indivisible() => ControlFlow::Break(true),
            _ => ControlFlow::Continue(()),
        }
    });
    running.filter(|_| is_indivisible != ControlFlow::Break(true))
}

/// `method` may have yet to fetch its arguments or its exception from the places that all threads share.
fn keeping_globals(method: Method, work: impl FnOnce()) {
    let params = &method.signature().params;
    // Besides the parameters, there may be `this` and the address for a result.
    let words: usize = params.iter().map(|&ty| Passing::of(ty).kinds().len()).sum::<usize>() + 2;
    let large = params.iter().filter(|&&ty| matches!(Passing::of(ty), Passing::Memory));
    let copied: usize = large.map(|ty| ty.size().next_multiple_of(8) as usize).sum();
    keeping_areas(8 * words, copied.min(map::TAIL_CALL_AREA_SIZE as usize), work);
}

/// Runs managed code in the middle of loading, perhaps for a call whose arguments are on their way. The thread keeps its
/// turn unless it blocks, so that no other finds a type half loaded.
pub fn amid_loading(work: impl FnOnce()) {
    /// The method that they are meant for is not known here.
    const PENDING_BYTES: usize = 16 << 10;
    let thread = super::current();
    LOADERS.with_borrow_mut(|loaders| loaders.push(thread));
    keeping_areas(PENDING_BYTES, PENDING_BYTES, work);
    LOADERS.with_borrow_mut(|loaders| loaders.iter().position(|&it| it == thread).map(|place| loaders.remove(place)));
}

pub fn is_any_amid_loading() -> bool {
    LOADERS.with_borrow(|loaders| !loaders.is_empty())
}

thread_local! {
    /// A thread for each [`amid_loading`] that has not returned.
    static LOADERS: std::cell::RefCell<Vec<super::ThreadId>> = const { std::cell::RefCell::new(Vec::new()) };
}

fn keeping_areas(overflow_bytes: usize, tail_call_bytes: usize, work: impl FnOnce()) {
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
