//! Starting a collection: for want of room, by request, or for `GCStress`.

use super::finalizers;
use crate::abi::Caller;
use crate::runtime::heap::{Chance, Collection, allocate_in_run, with};
use crate::runtime::threads;

/// Zeroed memory, which the caller must give a header before the next collection. None if the heap is full.
#[inline(always)]
pub fn allocate(size: usize, caller: Caller) -> Option<usize> {
    allocate_in_run(size).or_else(|| allocate_slowly(size, caller))
}

#[inline(never)]
fn allocate_slowly(size: usize, caller: Caller) -> Option<usize> {
    if let Some(collection) = with(|heap| heap.due_before(size)) {
        collect(collection, caller);
    }
    with(|heap| heap.allocate(size)).or_else(|| {
        collect(Collection::Full, caller);
        with(|heap| heap.allocate_or_refuse(size))
    })
}

#[inline(never)]
pub fn collect(collection: Collection, caller: Caller) {
    let is_full = collection == Collection::Full;
    if is_full {
        threads::clear_dead_registers();
    }
    threads::with_stacks(caller, is_full, |stacks| with(|heap| heap.collect(collection, stacks)));
    finalizers::wake();
}

/// Collects if `GCStress` asks for it here.
#[inline]
pub fn offer(chance: Chance) {
    if let Some(collection) = with(|heap| heap.forced_at(chance)) {
        collect(collection, Caller::Runtime);
    }
}
