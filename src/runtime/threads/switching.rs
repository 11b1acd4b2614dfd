//! Starting, stopping and waking threads, and the loop that runs them in turn.

use std::cell::Cell;
use std::fmt::Write;
use std::ptr::{from_ref, null};
use std::time::Duration;

use corosensei::{Coroutine, CoroutineResult, Yielder};
use rustix::io::Errno;

use super::current::{ThreadId, current, set_current};
use super::events::{self, Event};
use super::scheduler::{self, Alarm, Parked, Scheduler, Thread, with};
use super::stack::{self, Stack};
use super::{meter, native_state, turns};
use crate::abi::frames::{self, Lists};
use crate::abi::{Failed, pages, running};
use crate::runtime::ending::{EXIT_ABORTED, crash};
use crate::runtime::{exit, trace};

thread_local! {
    static YIELDER: Cell<*const Yielder<(), ()>> = const { Cell::new(null()) };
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
            exit(EXIT_ABORTED);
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
    while with(|scheduler| scheduler.foreground > 0) {
        let Some(id) = with(Scheduler::next) else { if deliver_events() { continue } else { report_deadlock() } };
        let mut coroutine = with(|scheduler| {
            let thread = scheduler.thread(id);
            thread.bounds.activate(thread.roots.end);
            frames::replace(thread.lists);
            set_current(id, thread.bounds);
            thread.coroutine.take().expect("only the running thread lacks it")
        });
        native_state::reset();
        running::clear_registers_of_last_thread();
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
    with(|scheduler| scheduler.has_rival()) || events::is_event_expected()
}

pub fn begin_turn(last_era: turns::Era) {
    turns::begin(has_rival(), last_era);
}

pub fn end_turn() {
    with(|scheduler| scheduler.pass(turns::end()));
    deliver_events();
}

/// Makes the threads runnable that events are for, and says whether there were any.
fn deliver_events() -> bool {
    if !events::have_arrived() {
        return false;
    }
    for event in events::take() {
        match event {
            Event::Returned(id) => unpark(id),
            Event::Callback(work) => {
                let run = move || {
                    work();
                    Ok(())
                };
                spawn(None, true, run).unwrap_or_else(|error| pages::refused("a callback's stack", error));
            }
        }
    }
    true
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

pub fn park_after_turn(timeout: Option<Duration>, reason: &str) -> bool {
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
    let native = native_state::native_state(|state| *state);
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
    native_state::native_state(|state| *state = native);
    begin_turn(era);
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
