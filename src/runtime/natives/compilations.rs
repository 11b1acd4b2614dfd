//! `System.Runtime.JitInfo`: sums over the versions that the log counts.

use std::cell::RefCell;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::{Table, full};
use crate::runtime::threads;

pub const TABLE: Table = &[(
    "JitInfo",
    &[
        ("GetCompiledMethodCount", full!(|is_own: bool| sum(is_own, |sums| sums.methods))),
        ("GetCompiledILBytes", full!(|is_own: bool| sum(is_own, |sums| sums.il_bytes))),
        ("GetCompilationTimeInTicks", full!(|is_own: bool| sum(is_own, |sums| sums.nanoseconds) / 100)),
    ],
)];

#[derive(Default)]
struct Sums {
    methods: u64,
    il_bytes: u64,
    nanoseconds: u64,
}

thread_local! {
    static BY_THREAD: RefCell<FxHashMap<u32, Sums>> = RefCell::default();
}

pub fn record(il_size: u32, time: Duration) {
    BY_THREAD.with_borrow_mut(|all| {
        let sums = all.entry(threads::current().0).or_default();
        sums.methods += 1;
        sums.il_bytes += u64::from(il_size);
        sums.nanoseconds += time.as_nanos() as u64;
    });
}

/// `is_own` leaves the other threads out.
fn sum(is_own: bool, figure: fn(&Sums) -> u64) -> u64 {
    let counts = |thread: u32| !is_own || thread == threads::current().0;
    BY_THREAD.with_borrow(|all| all.iter().filter(|&(&thread, _)| counts(thread)).map(|(_, sums)| figure(sums)).sum())
}
