//! Which thread runs next: the runnable ones wait in a queue, and the others for a wake-up, an alarm or input.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::mem::ManuallyDrop;
use std::ops::Range;
use std::time::{Duration, Instant};

use corosensei::Coroutine;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::clock::{Clock, Key};
use super::current::ThreadId;
use super::events;
use super::stack::{Bounds, Stack};
use crate::abi::frames::Lists;
use crate::output::Stream;
use crate::runtime::hooks::hooks;

/// While threads run, stdin is looked at so often for those that wait for it.
const INPUT_PERIOD: Duration = Duration::from_millis(1);

pub struct Thread {
    /// The scheduler holds it while it runs.
    pub coroutine: Option<Coroutine<(), (), (), Stack>>,
    pub bounds: Bounds,
    pub is_background: bool,
    pub is_housekeeper: bool,
    /// What the collector scans and its frames, as of the last time that it stopped.
    pub roots: Range<usize>,
    pub lists: Lists,
    pub parked: Option<Parked>,
    pub timed_out: bool,
    pub allocated_bytes: usize,
}

pub struct Parked {
    pub reason: String,
    pub alarm: Option<Key>,
}

pub enum Alarm {
    Thread(ThreadId),
    /// A number that the library chose.
    Timer(u64),
}

pub struct Scheduler {
    pub threads: BTreeMap<ThreadId, Thread>,
    pub runnable: VecDeque<ThreadId>,
    pub clock: Clock<Alarm>,
    pub started: u32,
    /// How many threads the process waits for.
    pub foreground: usize,
    pub timers: BTreeMap<u64, Key>,
    /// The timers that have run out, and the thread that waits for one to.
    pub expired: VecDeque<u64>,
    pub timekeeper: Option<ThreadId>,
    /// The threads that wait for stdin.
    pub readers: Vec<ThreadId>,
    input_checked: Option<Instant>,
}

impl Scheduler {
    pub const fn new() -> Scheduler {
        Scheduler {
            threads: BTreeMap::new(),
            runnable: VecDeque::new(),
            clock: Clock::new(),
            started: 0,
            foreground: 0,
            timers: BTreeMap::new(),
            expired: VecDeque::new(),
            timekeeper: None,
            readers: Vec::new(),
            input_checked: None,
        }
    }

    pub fn thread(&mut self, id: ThreadId) -> &mut Thread {
        self.threads.get_mut(&id).expect("the thread has not ended")
    }

    /// Whether another thread can run, or may come to without the running one's help.
    pub fn has_rival(&self) -> bool {
        !self.runnable.is_empty() || self.clock.has_alarms() || !self.readers.is_empty()
    }

    /// None if no thread will run again, unless an event from outside is there to be delivered.
    pub fn next(&mut self) -> Option<ThreadId> {
        while self.runnable.is_empty() {
            let alarm = self.clock.next();
            if !self.readers.is_empty() {
                self.wake_readers_within(
                    alarm.map(|(_, real_time)| real_time.saturating_duration_since(Instant::now())),
                );
                if !self.runnable.is_empty() {
                    break;
                }
            }
            if events::is_event_expected() {
                let began = Instant::now();
                if events::wait_for_event(alarm.map(|(_, real_time)| real_time.saturating_duration_since(began))) {
                    self.pass(alarm.map_or(Duration::MAX, |(far, _)| far).min(began.elapsed()));
                    return None;
                }
            }
            let (skipped, _) = alarm?;
            (hooks().slept)(skipped.as_millis() as u64);
            self.pass(skipped);
        }
        self.runnable.pop_front()
    }

    /// Lets virtual time pass, and wakes the threads whose wait is over.
    pub fn pass(&mut self, time: Duration) {
        self.clock.advance(time);
        while let Some(alarm) = self.clock.take_due() {
            match alarm {
                Alarm::Thread(id) => {
                    self.unpark(id);
                    self.thread(id).timed_out = true;
                }
                Alarm::Timer(timer) => {
                    self.timers.remove(&timer);
                    self.expired.push_back(timer);
                    self.timekeeper.take().into_iter().for_each(|id| self.unpark(id));
                }
            }
        }
        if !self.readers.is_empty() && self.input_checked.is_none_or(|checked| checked.elapsed() >= INPUT_PERIOD) {
            self.wake_readers_within(Some(Duration::ZERO));
        }
    }

    fn wake_readers_within(&mut self, timeout: Option<Duration>) {
        if has_input_within(timeout) {
            std::mem::take(&mut self.readers).into_iter().for_each(|id| self.unpark(id));
        }
        self.input_checked = Some(Instant::now());
    }

    pub fn unpark(&mut self, id: ThreadId) {
        let Some(parked) = self.threads.get_mut(&id).and_then(|thread| thread.parked.take()) else { return };
        if let Some(alarm) = parked.alarm {
            self.clock.cancel(alarm);
        }
        self.runnable.push_back(id);
    }
}

/// Whether a read of stdin would return at once, be it with its end or an error.
pub fn has_input_within(timeout: Option<Duration>) -> bool {
    let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
    loop {
        match poll(&mut [PollFd::new(&Stream::Stdin, PollFlags::IN)], timeout.as_ref()) {
            Err(Errno::INTR) => {}
            ready => return ready != Ok(0),
        }
    }
}

thread_local! {
    static SCHEDULER: ManuallyDrop<RefCell<Scheduler>> = const { ManuallyDrop::new(RefCell::new(Scheduler::new())) };
}

pub fn with<T>(work: impl FnOnce(&mut Scheduler) -> T) -> T {
    SCHEDULER.with(|scheduler| work(&mut scheduler.borrow_mut()))
}
