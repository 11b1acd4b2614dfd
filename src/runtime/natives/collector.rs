//! `NativeCollector`: the figures and the settings of the collector that only .NET's library asks for.

use super::memory::Ref;
use super::{Table, full};
use crate::abi::pages;
use crate::runtime::heap::{self, Report};

pub const TABLE: Table = &[(
    "NativeCollector",
    &[
        ("GetLastReport", full!(get_last_report)),
        ("NanosecondsCollecting", full!(|| heap::with(|heap| heap.nanoseconds_collecting))),
        ("NanosecondsSinceStart", full!(|| heap::with(|heap| heap.made.map(|made| made.elapsed().as_nanos() as u64)))),
        ("OldBytes", full!(|| heap::with(|heap| heap.old_bytes()))),
        ("Nursery", full!(|| heap::with(|heap| *heap.nursery()))),
        ("SetNursery", full!(|bytes: usize| heap::with(|heap| *heap.nursery() = bytes))),
        ("Limit", full!(|| heap::with(|heap| heap.limit().bytes()))),
        ("SetLimit", full!(|bytes: usize| heap::with(|heap| heap.limit().set(bytes)))),
        ("MachineMemory", full!(pages::physical_size)),
        ("MachineMemoryAvailable", full!(machine_memory_available)),
    ],
)];

fn get_last_report(is_full: bool, report: Ref<Report>) {
    report.write(heap::with(|heap| heap.last_reports[usize::from(is_full)]).unwrap_or_default());
}

fn machine_memory_available() -> Option<usize> {
    let figures = std::fs::read_to_string("/proc/meminfo").ok()?;
    let kibibytes: usize = figures.split_once("MemAvailable:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes << 10)
}
