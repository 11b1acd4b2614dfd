//! Managed threads, which take turns on one thread of the operating system.
//!
//! A thread runs until it blocks, yields or has used up its turn. Turns and time-outs are measured in counted work, so
//! the schedule is the same in every run, unless real time has to step in: see `clock` and `watchdog`.

mod clock;
mod meter;
mod native_state;
mod outside;
mod scheduler;
mod stack;
mod turns;
mod watchdog;

use std::cell::{Cell, RefCell};
use std::fmt::Write;
use std::mem::ManuallyDrop;
use std::ops::Range;
use std::ptr::{from_ref, null};
use std::time::Duration;

use corosensei::{Coroutine, CoroutineResult, Yielder};
pub use meter::allocated_bytes;
pub use native_state::native_state;
pub use outside::{expect_callbacks, is_managed, run_inside, run_outside};
use rustix::io::Errno;
pub use stack::{check_room, clear_unused_stack, has_sufficient_room, local_alloc};
pub use turns::{amid_loading, draw, keeps_turn, preempt, spend};

use super::{crash, exit, hooks, trace};
use crate::abi::frames::{self, Lists};
use crate::abi::{Caller, Failed};
use crate::types::{Field, LoadError};
use scheduler::{Alarm, Parked, Scheduler, Thread};
use stack::{Bounds, Stack};

/// The main thread is 1. None is used twice.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ThreadId(pub u32);

thread_local! {
    static SCHEDULER: ManuallyDrop<RefCell<Scheduler>> = const { ManuallyDrop::new(RefCell::new(Scheduler::new())) };
    static CURRENT: Cell<ThreadId> = const { Cell::new(ThreadId(0)) };
    static BOUNDS: Cell<Bounds> = const { Cell::new(Bounds::NONE) };
    static YIELDER: Cell<*const Yielder<(), ()>> = const { Cell::new(null()) };
}

fn with<T>(work: impl FnOnce(&mut Scheduler) -> T) -> T {
    SCHEDULER.with(|scheduler| work(&mut scheduler.borrow_mut()))
}

pub fn current() -> ThreadId {
    CURRENT.get()
}

pub fn running_stack() -> Bounds {
    BOUNDS.get()
}

/// The running thread's storage for the field.
pub fn thread_static_address(field: Field) -> Result<usize, LoadError> {
    Ok(running_stack().thread_statics().start + field.thread_static_offset()? as usize)
}

/// Makes a runnable thread, and does not switch. If `work` fails, its exception has been reported, and the process ends.
pub fn spawn(
    stack_size: Option<usize>,
    is_background: bool,
    work: impl FnOnce() -> Result<(), Failed> + 'static,
) -> Result<ThreadId, Errno> {
    let is_main = with(|scheduler| scheduler.started == 0);
    let stack = Stack::new(stack_size.unwrap_or_else(|| stack::default_size(is_main)))?;
    let bounds = stack.0;
    let coroutine = Coroutine::with_stack(stack, move |yielder, ()| {
        YIELDER.set(from_ref(yielder));
        begin_turn(turns::era());
        if work().is_err() {
            exit(crash::EXIT_ABORTED);
        }
        end_turn();
    });
    let (coroutine, roots) = (Some(coroutine), bounds.base..bounds.base);
    let thread = Thread {
        coroutine,
        bounds,
        is_background,
        roots,
        lists: Lists::EMPTY,
        parked: None,
        timed_out: false,
        allocated_bytes: 0,
        is_housekeeper: false,
    };
    if !is_main {
        turns::note_rival();
    }
    Ok(with(|scheduler| {
        scheduler.started += 1;
        let id = ThreadId(scheduler.started);
        scheduler.threads.insert(id, thread);
        scheduler.runnable.push_back(id);
        scheduler.foreground += usize::from(!is_background);
        id
    }))
}

pub fn set_background(id: ThreadId, is_background: bool) {
    with(|scheduler| {
        if let Some(thread) = scheduler.threads.get_mut(&id) {
            scheduler.foreground += usize::from(std::mem::replace(&mut thread.is_background, is_background));
            scheduler.foreground -= usize::from(is_background);
        }
    });
}

/// The running thread only looks after the others. Its time-outs may be late, and a deadlock report leaves it out.
pub fn become_housekeeper() {
    with(|scheduler| scheduler.thread(current()).is_housekeeper = true);
}

/// Runs threads until all those in the foreground have ended.
pub fn run_all() {
    turns::init();
    while with(|scheduler| scheduler.foreground > 0) {
        let Some(id) = with(Scheduler::next) else {
            if outside::deliver_events() { continue } else { report_deadlock() }
        };
        let mut coroutine = with(|scheduler| {
            let thread = scheduler.thread(id);
            thread.bounds.activate(thread.roots.end);
            frames::replace(thread.lists);
            BOUNDS.set(thread.bounds);
            thread.coroutine.take().expect("only the running thread lacks it")
        });
        CURRENT.set(id);
        native_state::reset();
        stack::clear_registers_of_last_thread();
        let result = coroutine.resume(());
        meter::note_switch();
        match result {
            CoroutineResult::Yield(()) => with(|scheduler| scheduler.thread(id).coroutine = Some(coroutine)),
            CoroutineResult::Return(()) => {
                set_background(id, true);
                with(|scheduler| scheduler.threads.remove(&id));
            }
        }
    }
}

/// Whether another thread can run, or may come to without the running one's help.
pub fn has_rival() -> bool {
    with(|scheduler| scheduler.has_rival()) || outside::is_event_expected()
}

fn begin_turn(last_era: turns::Era) {
    turns::begin(has_rival(), last_era);
}

fn end_turn() {
    with(|scheduler| scheduler.pass(turns::end()));
    outside::deliver_events();
}

/// Lets every other runnable thread have a turn, and says whether there was one.
pub fn yield_now() -> bool {
    end_turn();
    let has_others = with(|scheduler| !scheduler.runnable.is_empty());
    if has_others {
        with(|scheduler| scheduler.runnable.push_back(current()));
        switch();
    } else {
        begin_turn(turns::era());
    }
    has_others
}

/// Blocks until [`unpark`] (true) or the time-out (false). `reason` follows the thread's name in a deadlock report.
pub fn park(timeout: Option<Duration>, reason: &str) -> bool {
    end_turn();
    park_after_turn(timeout, reason)
}

fn park_after_turn(timeout: Option<Duration>, reason: &str) -> bool {
    with(|scheduler| {
        let is_patient = scheduler.thread(current()).is_housekeeper;
        let alarm = timeout.map(|timeout| scheduler.clock.set(Alarm::Thread(current()), timeout, is_patient));
        scheduler.thread(current()).parked = Some(Parked { reason: reason.to_owned(), alarm });
    });
    switch();
    !with(|scheduler| std::mem::take(&mut scheduler.thread(current()).timed_out))
}

/// Makes the thread runnable if it is parked. Does not switch.
pub fn unpark(id: ThreadId) {
    with(|scheduler| scheduler.unpark(id));
    turns::note_rival();
}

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

/// Lets the other threads run until a read of stdin would not block.
pub fn wait_for_input() {
    while with(|scheduler| scheduler.threads.len() > 1) && !scheduler::has_input_within(Some(Duration::ZERO)) {
        end_turn();
        with(|scheduler| scheduler.readers.push(current()));
        park_after_turn(None, "waits for input");
    }
}

/// Returns when the scheduler runs this thread again.
fn switch() {
    let native = native_state(|state| *state);
    let (yielder, era) = (YIELDER.get(), turns::era());
    stack::with_roots(|roots| {
        with(|scheduler| {
            let thread = scheduler.thread(current());
            (thread.roots, thread.lists) = (roots, frames::replace(Lists::EMPTY));
        });
        // SAFETY: it is the yielder of the running coroutine, and lives until that returns.
        unsafe { &*yielder }.suspend(());
    });
    YIELDER.set(yielder);
    native_state(|state| *state = native);
    begin_turn(era);
}

/// The roots and frames of the threads that are not running.
fn stopped() -> Vec<(Range<usize>, Lists)> {
    with(|scheduler| {
        let stopped = scheduler.threads.values().filter(|thread| thread.coroutine.is_some());
        stopped.map(|thread| (thread.roots.clone(), thread.lists)).collect()
    })
}

/// Gives `work` the parts of all threads' stacks and thread statics that may hold objects.
///
/// One stale word would keep all that was ever added to a linked queue. So if `is_thorough`, it takes the time to
/// leave out the interpreter's own frames.
pub fn with_stacks(caller: Caller, is_thorough: bool, work: impl FnOnce(&[Range<usize>])) {
    stack::with_roots(|own| {
        let start = frames::start_of_callers().filter(|_| caller == Caller::Instruction).unwrap_or(own.start);
        let mut parts = Vec::new();
        for (mut rest, lists) in stopped().into_iter().chain([(start..own.end, Lists::running())]) {
            // SAFETY: the lists are those of threads that have not ended, and no managed code runs meanwhile.
            let gaps = if is_thorough { unsafe { lists.instruction_frames() } } else { Vec::new() };
            parts.extend(gaps.into_iter().map(|gap| std::mem::replace(&mut rest.start, gap.end)..gap.start));
            parts.push(rest);
        }
        with(|scheduler| parts.extend(scheduler.threads.values().map(|thread| thread.bounds.thread_statics())));
        work(&parts);
    });
}

/// Zeroes the registers that no Tier0 frame of any thread will read again.
#[inline(never)]
pub fn clear_dead_registers() {
    // A frame may then be halfway into a call, with the arguments in its scratch registers.
    if turns::is_any_amid_loading() {
        return;
    }
    for lists in stopped().into_iter().map(|(_, lists)| lists).chain([Lists::running()]) {
        // SAFETY: the lists are those of threads that have not ended, and no managed code runs meanwhile.
        unsafe { lists.each_tier0_frame(hooks().clear_dead_registers) };
    }
}

fn report_deadlock() -> ! {
    let mut report = String::from("Deadlock. Every thread waits, and none is left to wake them.\n");
    with(|scheduler| {
        for (id, thread) in scheduler.threads.iter().filter(|&(&id, _)| Some(id) != scheduler.timekeeper) {
            frames::replace(thread.lists);
            // An idle thread has no part in the deadlock. It gives no reason, or has no frames.
            let parked = thread.parked.as_ref().filter(|parked| !parked.reason.is_empty() && !thread.is_housekeeper);
            if let (Some(parked), lines @ [_, ..]) = (parked, trace::current().as_slice()) {
                let _ = write!(report, "Thread {} {}:\n{}", id.0, parked.reason, crash::folded(lines.to_vec()));
            }
        }
    });
    crash::abort(&report)
}
