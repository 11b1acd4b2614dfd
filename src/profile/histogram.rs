//! Counting the most frequent receivers of a call site in a few words.
//!
//! .NET keeps 32 samples, which mostly show the last few dozen calls. This is the Space-Saving summary instead: exact
//! for up to [`WAYS`] receivers, and beyond that sure to hold any that has more than one call in [`WAYS`].

use std::cell::Cell;
use std::cmp::Reverse;

use super::counts::Ranking;
use crate::types::layout;

const WAYS: usize = 8;

#[derive(Default)]
pub struct Histogram {
    ways: [Way; WAYS],
}

#[derive(Default)]
struct Way {
    key: Cell<u64>,
    /// Of every key that this way has held, so the counts of all ways add up to all calls.
    count: Cell<u64>,
    /// The part of `count` that belongs to earlier keys.
    inherited: Cell<u64>,
}

impl Histogram {
    fn record(&self, key: u64) {
        let way = self.ways.iter().find(|way| way.key.get() == key).unwrap_or_else(|| self.evict_for(key));
        way.count.set(way.count.get() + 1);
    }

    fn evict_for(&self, key: u64) -> &Way {
        let way = self.ways.iter().min_by_key(|way| way.count.get()).expect("there are ways");
        way.key.set(key);
        way.inherited.set(way.count.get());
        way
    }

    pub(super) fn ranking<T>(&self, decode: impl Fn(u64) -> Option<T>) -> Ranking<T> {
        let used = self.ways.iter().filter(|way| way.count.get() != 0);
        let entry = |way: &Way| Some((decode(way.key.get())?, way.count.get() - way.inherited.get()));
        let mut entries: Vec<_> = used.filter_map(entry).collect();
        entries.sort_by_key(|&(_, count)| Reverse(count));
        Ranking { entries, total: self.ways.iter().map(|way| way.count.get()).sum() }
    }
}

/// Records the class of a receiver.
///
/// # Safety
/// `object` is null, which is ignored, or an object.
pub unsafe extern "C" fn record_class(histogram: &Histogram, object: *const u8) {
    if !object.is_null() {
        // SAFETY: every object starts with its type handle.
        histogram.record(unsafe { read_address(object, layout::HANDLE) });
    }
}

/// Records the code of a delegate, in the low half of the key, and its function.
///
/// # Safety
/// `delegate` is null, which is ignored, or a delegate.
pub unsafe extern "C" fn record_delegate(histogram: &Histogram, delegate: *const u8) {
    if !delegate.is_null() {
        // SAFETY: every delegate has these fields.
        let [code, function] =
            [layout::DELEGATE_CODE, layout::DELEGATE_FUNCTION].map(|field| unsafe { read_address(delegate, field) });
        histogram.record(if function == 0 { code } else { function } << 32 | code);
    }
}

/// # Safety
/// The object has a field at `offset`, with an address below 4 GiB.
unsafe fn read_address(object: *const u8, offset: u32) -> u64 {
    // SAFETY: the caller's promise.
    unsafe { object.add(offset as usize).cast::<u32>().read() }.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranking_of(keys: impl IntoIterator<Item = u64>) -> Ranking<u64> {
        let histogram = Histogram::default();
        keys.into_iter().for_each(|key| histogram.record(key));
        histogram.ranking(Some)
    }

    #[test]
    fn few_receivers_are_counted_exactly() {
        let ranking = ranking_of([1, 2, 2, 3, 2, 3]);
        assert_eq!((ranking.entries, ranking.total), (vec![(2, 3), (3, 2), (1, 1)], 6));
    }

    #[test]
    fn a_frequent_receiver_is_found_late_and_among_many_rare_ones() {
        let warm_up = (0..1000).map(|call| 100 + call % 8);
        let steady = (0..3000).map(|call| if call % 3 == 0 { 7 } else { 1000 + call });
        let ranking = ranking_of(warm_up.chain(steady));
        assert_eq!(ranking.total, 4000);
        assert_eq!(ranking.entries[0].0, 7);
        assert!((990..=1000).contains(&ranking.entries[0].1), "{:?}", ranking.entries);
    }
}
