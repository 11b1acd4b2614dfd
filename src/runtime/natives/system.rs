//! Clocks, the process's arguments and environment, and memory outside the heap.

use super::{Table, full, leaf};
use crate::knobs;
use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};
use std::sync::OnceLock;
use std::time::SystemTime;

pub const TABLE: Table = &[(
    "NativeSystem",
    &[
        ("Nanoseconds", leaf!(nanoseconds)),
        ("UnixTicks", leaf!(unix_ticks)),
        ("Entropy", leaf!(entropy)),
        ("ProcessId", leaf!(libc::getpid)),
        ("ProcessorCount", leaf!(processor_count)),
        ("Argument", full!(argument)),
        ("Variables", full!(variables)),
        ("AllocateAligned", leaf!(allocate_aligned, _, _)),
        ("Reallocate", leaf!(libc::realloc, _, _)),
        ("Free", leaf!(libc::free, _)),
    ],
)];

static COMMAND_LINE: OnceLock<Vec<String>> = OnceLock::new();

/// What `Environment.GetCommandLineArgs` gives: the program's path, and then its arguments.
pub fn set_command_line(words: Vec<String>) {
    _ = COMMAND_LINE.set(words);
}

fn argument(index: u32) -> Option<String> {
    COMMAND_LINE.get()?.get(index as usize).cloned()
}

fn variables() -> String {
    std::env::vars_os().map(|(name, value)| format!("{}={}\0", name.display(), value.display())).collect()
}

/// The nanoseconds by which `ClockStepMs` has moved the clocks ahead, with this reading.
fn clock_lead() -> i64 {
    /// A century, so that a date stays valid.
    const MOST: i64 = 100 * 365 * 86_400 * 1_000_000_000;
    thread_local!(static LEAD: Cell<i64> = const { Cell::new(0) });
    LEAD.set((LEAD.get() + i64::from(knobs::get().clock_step_ms) * 1_000_000).min(MOST));
    LEAD.get()
}

extern "C" fn nanoseconds() -> i64 {
    let now = rustix::time::clock_gettime(rustix::time::ClockId::Monotonic);
    now.tv_sec * 1_000_000_000 + now.tv_nsec + clock_lead()
}

extern "C" fn unix_ticks() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| (since.as_nanos() / 100) as i64) + clock_lead() / 100
}

extern "C" fn entropy() -> u64 {
    RandomState::new().hash_one(0)
}

/// Only one thread runs at a time, and a run must not depend on the machine.
extern "C" fn processor_count() -> u32 {
    knobs::get().processor_count.0.max(1)
}

extern "C" fn allocate_aligned(bytes: usize, alignment: usize) -> *mut libc::c_void {
    // SAFETY: any arguments are allowed; bad ones give null.
    unsafe { libc::memalign(alignment, bytes) }
}
