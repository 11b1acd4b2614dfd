//! What the collector needs of the threads: the parts of their stacks that may hold objects.

use std::ops::Range;

use super::scheduler::with;
use super::{loading, stack};
use crate::abi::Caller;
use crate::abi::frames::{self, Lists};
use crate::runtime::hooks::hooks;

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
    if loading::is_any_amid_loading() {
        return;
    }
    for lists in stopped().into_iter().map(|(_, lists)| lists).chain([Lists::running()]) {
        // SAFETY: the lists are those of threads that have not ended, and no managed code runs meanwhile.
        unsafe { lists.each_tier0_frame(hooks().clear_dead_registers) };
    }
}
