//! `NativeThread`: starting, parking and waking. Monitors, events and joins are C# over these.

use std::time::Duration;

use super::{Table, full, leaf};
use crate::abi::Failed;
use crate::runtime::heap::handles::Strength;
use crate::runtime::threads::ThreadId;
use crate::runtime::{self, Object, heap, threads};
use crate::types::core;

pub const TABLE: Table = &[(
    "NativeThread",
    &[
        ("Start", full!(start)),
        ("SetBackground", full!(|id: u32, is_background: bool| threads::set_background(ThreadId(id), is_background))),
        ("BecomeHousekeeper", full!(threads::become_housekeeper)),
        ("CurrentId", leaf!(current_id)),
        ("Yield", full!(threads::yield_now)),
        ("YieldAfterPolls", full!(yield_after_polls)),
        ("StartTimer", full!(|timer, delay: u32| threads::start_timer(timer, Duration::from_millis(delay.into())))),
        ("CancelTimer", full!(threads::cancel_timer)),
        ("VirtualMilliseconds", leaf!(virtual_milliseconds)),
        ("NextExpiredTimer", full!(threads::next_expired_timer)),
        ("Park", full!(park)),
        ("Unpark", full!(|id: u32| threads::unpark(ThreadId(id)))),
    ],
)];

fn start(thread: Object, stack_size: u32, is_background: bool) -> Result<u32, Failed> {
    // Until it runs, the new thread has no stack that would keep its object alive.
    let handle = heap::with(|heap| heap.handles.add(thread, Strength::Strong));
    let release = move || heap::with(|heap| heap.handles.remove(handle));
    // SAFETY: the library passes a `Thread`, which the helper takes.
    let work =
        move || unsafe { runtime::call_method(core().helper("ThreadMain"), &[thread.address()]) }.map(|_| release());
    let spawned = threads::spawn((stack_size != 0).then_some(stack_size as usize), is_background, work);
    spawned.map(|id| id.0).map_err(|error| {
        release();
        runtime::raise_named("System.OutOfMemoryException", &format!("There is no memory for a thread: {error}."))
    })
}

extern "C" fn current_id() -> u32 {
    threads::current().0
}

extern "C" fn virtual_milliseconds() -> u64 {
    threads::virtual_time().as_millis() as u64
}

/// Gives the count that the next polls start from. It varies, or a loop would always give way at the same one.
fn yield_after_polls() -> u32 {
    if !threads::keeps_turn() {
        threads::yield_now();
    }
    threads::draw(0..256) as u32
}

/// A negative time is for ever.
fn park(milliseconds: i32, reason: String) -> bool {
    threads::park(u64::try_from(milliseconds).ok().map(Duration::from_millis), &reason)
}
