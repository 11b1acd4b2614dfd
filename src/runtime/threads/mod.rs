//! Managed threads, which take turns on one thread of the operating system.
//!
//! A thread runs until it blocks or yields, and the runnable ones wait in a queue. Time-outs are ordered on a virtual
//! clock, which yields advance and which skips ahead when all threads wait. So the schedule is the same in every run.

mod stack;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt::Write;
use std::mem::ManuallyDrop;
use std::ops::Range;
use std::ptr::{from_ref, null};
use std::time::{Duration, Instant};

use corosensei::{Coroutine, CoroutineResult, Yielder};
use rustix::io::Errno;
pub use stack::{check_room, clear_unused_stack, has_sufficient_room, local_alloc};

use super::{Object, crash, exit, hooks, static_address, trace};
use crate::abi::frames::{self, Lists};
use crate::abi::{Caller, Failed};
use crate::types::core;
use stack::{Bounds, Stack};

/// What a yield adds to the virtual clock: about the time that a spinning thread takes from one to the next.
const TURN: Duration = Duration::from_micros(10);
/// The static fields of `System.Threading.Thread` that each thread has a value of its own in.
const OWN_STATICS: [&str; 2] = ["Statics", "s_current"];

/// The main thread is 1. None is used twice.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ThreadId(pub u32);

struct Thread {
    /// The scheduler holds it while it runs.
    coroutine: Option<Coroutine<(), (), (), Stack>>,
    bounds: Bounds,
    is_background: bool,
    /// What the collector scans and its frames, as of the last time that it stopped.
    roots: Range<usize>,
    lists: Lists,
    parked: Option<Parked>,
    timed_out: bool,
}

struct Parked {
    reason: String,
    deadline: Option<Duration>,
}

struct Scheduler {
    threads: BTreeMap<ThreadId, Thread>,
    runnable: VecDeque<ThreadId>,
    deadlines: BTreeSet<(Duration, ThreadId)>,
    now: Duration,
    started: u32,
    /// How many threads the process waits for.
    foreground: usize,
}

thread_local! {
    static SCHEDULER: ManuallyDrop<RefCell<Scheduler>> = const {
        ManuallyDrop::new(RefCell::new(Scheduler {
            threads: BTreeMap::new(),
            runnable: VecDeque::new(),
            deadlines: BTreeSet::new(),
            now: Duration::ZERO,
            started: 0,
            foreground: 0,
        }))
    };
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

/// Makes a runnable thread, and does not switch. If `work` fails, its exception has been reported, and the process ends.
pub fn spawn(
    stack_size: Option<usize>,
    is_background: bool,
    work: impl FnOnce() -> Result<(), Failed> + 'static,
) -> Result<ThreadId, Errno> {
    let stack = Stack::new(stack_size)?;
    let bounds = stack.0;
    let coroutine = Coroutine::with_stack(stack, move |yielder, ()| {
        YIELDER.set(from_ref(yielder));
        if work().is_err() {
            exit(crash::EXIT_ABORTED);
        }
        if with(|scheduler| scheduler.threads.len() > 1) {
            own_statics().iter().for_each(|field| field.write(0, Object::NULL));
        }
    });
    let (coroutine, roots) = (Some(coroutine), bounds.base..bounds.base);
    let thread =
        Thread { coroutine, bounds, is_background, roots, lists: Lists::EMPTY, parked: None, timed_out: false };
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

/// Runs threads until all those in the foreground have ended.
pub fn run_all() {
    while with(|scheduler| scheduler.foreground > 0) {
        let Some(id) = with(Scheduler::next) else { report_deadlock() };
        let mut coroutine = with(|scheduler| {
            let thread = scheduler.thread(id);
            thread.bounds.activate(thread.roots.end);
            frames::replace(thread.lists);
            BOUNDS.set(thread.bounds);
            thread.coroutine.take().expect("only the running thread lacks it")
        });
        CURRENT.set(id);
        match coroutine.resume(()) {
            CoroutineResult::Yield(()) => with(|scheduler| scheduler.thread(id).coroutine = Some(coroutine)),
            CoroutineResult::Return(()) => {
                set_background(id, true);
                with(|scheduler| scheduler.threads.remove(&id));
            }
        }
    }
}

impl Scheduler {
    fn thread(&mut self, id: ThreadId) -> &mut Thread {
        self.threads.get_mut(&id).expect("the thread has not ended")
    }

    /// None if no thread will ever run again.
    fn next(&mut self) -> Option<ThreadId> {
        if self.runnable.is_empty() {
            let skipped = self.deadlines.first()?.0.saturating_sub(self.now);
            (hooks().slept)(skipped.as_millis() as u64);
            self.advance(skipped);
        }
        self.runnable.pop_front()
    }

    fn advance(&mut self, time: Duration) {
        self.now += time;
        while let Some(&(_, id)) = self.deadlines.first().filter(|(deadline, _)| *deadline <= self.now) {
            self.unpark(id);
            self.thread(id).timed_out = true;
        }
    }

    fn unpark(&mut self, id: ThreadId) {
        let Some(parked) = self.threads.get_mut(&id).and_then(|thread| thread.parked.take()) else { return };
        if let Some(deadline) = parked.deadline {
            self.deadlines.remove(&(deadline, id));
        }
        self.runnable.push_back(id);
    }
}

/// Lets every other runnable thread have a turn.
pub fn yield_now() {
    let has_others = with(|scheduler| {
        scheduler.advance(TURN);
        !scheduler.runnable.is_empty()
    });
    if has_others {
        with(|scheduler| scheduler.runnable.push_back(current()));
        switch();
    }
}

/// Blocks until [`unpark`] (true) or the time-out (false). `reason` follows the thread's name in a deadlock report.
pub fn park(timeout: Option<Duration>, reason: &str) -> bool {
    let real_deadline = timeout.map(|timeout| Instant::now() + timeout);
    with(|scheduler| {
        let deadline = timeout.map(|timeout| scheduler.now + timeout);
        scheduler.deadlines.extend(deadline.map(|deadline| (deadline, current())));
        scheduler.thread(current()).parked = Some(Parked { reason: reason.to_owned(), deadline });
    });
    switch();
    let timed_out = with(|scheduler| std::mem::take(&mut scheduler.thread(current()).timed_out));
    if let Some(deadline) = real_deadline.filter(|_| timed_out) {
        // The virtual clock chose the order, but the program may look at a real one.
        std::thread::sleep(deadline.saturating_duration_since(Instant::now()));
    }
    !timed_out
}

/// Makes the thread runnable if it is parked. Does not switch.
pub fn unpark(id: ThreadId) {
    with(|scheduler| scheduler.unpark(id));
}

/// The storage of [`OWN_STATICS`].
fn own_statics() -> [Object; 2] {
    let find = |name| {
        let field = core().named("System.Threading", "Thread").field_named(name);
        Object(static_address(field.expect("the core library has the field")) as usize)
    };
    thread_local! {
        static FIELDS: std::cell::OnceCell<[Object; 2]> = const { std::cell::OnceCell::new() };
    }
    FIELDS.with(|fields| *fields.get_or_init(|| OWN_STATICS.map(find)))
}

/// Returns when the scheduler runs this thread again.
fn switch() {
    let (fields, yielder) = (own_statics(), YIELDER.get());
    let values = fields.map(|field| field.read::<Object>(0));
    fields.iter().for_each(|field| field.write(0, Object::NULL));
    stack::with_roots(|roots| {
        with(|scheduler| {
            let thread = scheduler.thread(current());
            (thread.roots, thread.lists) = (roots, frames::replace(Lists::EMPTY));
        });
        // SAFETY: it is the yielder of the running coroutine, and lives until that returns.
        unsafe { &*yielder }.suspend(());
    });
    YIELDER.set(yielder);
    fields.iter().zip(values).for_each(|(field, value)| field.write(0, value));
}

/// The roots and frames of the threads that are not running.
fn stopped() -> Vec<(Range<usize>, Lists)> {
    with(|scheduler| {
        let stopped = scheduler.threads.values().filter(|thread| thread.coroutine.is_some());
        stopped.map(|thread| (thread.roots.clone(), thread.lists)).collect()
    })
}

/// Gives `work` the parts of all threads' stacks that may hold objects.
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
        work(&parts);
    });
}

/// Zeroes the registers that no Tier0 frame of any thread will read again.
#[inline(never)]
pub fn clear_dead_registers() {
    for lists in stopped().into_iter().map(|(_, lists)| lists).chain([Lists::running()]) {
        // SAFETY: the lists are those of threads that have not ended, and no managed code runs meanwhile.
        unsafe { lists.each_tier0_frame(hooks().clear_dead_registers) };
    }
}

fn report_deadlock() -> ! {
    let mut report = String::from("Deadlock. Every thread waits, and none is left to wake them.\n");
    with(|scheduler| {
        for (id, thread) in &scheduler.threads {
            frames::replace(thread.lists);
            // The finalizer thread has no frames when it is idle, and no part in the deadlock.
            if let (Some(parked), lines @ [_, ..]) = (&thread.parked, trace::current().as_slice()) {
                let _ = write!(report, "Thread {} {}:\n{}", id.0, parked.reason, crash::folded(lines.to_vec()));
            }
        }
    });
    crash::abort(&report)
}
