//! The objects that are too large for a cell. They lie end to end in rows of blocks, so none is rounded up to a block.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::classes::LARGEST_CELL;
use crate::runtime::Object;

const CACHE_LINE: usize = 64;

/// The room for an object: an odd number of cache lines, so that a row of like objects starts in every set of a cache.
pub fn room_for(size: usize) -> usize {
    size.next_multiple_of(CACHE_LINE) | CACHE_LINE
}

/// Free ranges, by size and then by address.
struct Gaps(BTreeSet<(usize, usize)>);

impl Gaps {
    fn add(&mut self, gap: Range<usize>) {
        if gap.len() > LARGEST_CELL {
            self.0.insert((gap.len(), gap.start));
        }
    }

    /// Removes the smallest that has `size` bytes.
    fn take(&mut self, size: usize) -> Option<Range<usize>> {
        let (length, start) = *self.0.range((size, 0)..).next()?;
        self.0.remove(&(length, start));
        Some(start..start + length)
    }
}

pub struct LargeObjects {
    /// Where each ends, by its start.
    objects: BTreeMap<usize, usize>,
    /// The ranges that have been allocated in since the last collection, and what is left of them.
    young: Vec<Range<usize>>,
    young_gaps: Gaps,
    /// The room between old objects. The whole blocks in it have been freed, and may be in other use by now.
    old_gaps: Gaps,
}

impl LargeObjects {
    pub const fn new() -> LargeObjects {
        LargeObjects {
            objects: BTreeMap::new(),
            young: Vec::new(),
            young_gaps: Gaps(BTreeSet::new()),
            old_gaps: Gaps(BTreeSet::new()),
        }
    }

    /// Makes an object in what is left of a young range, if one has room.
    pub fn allocate(&mut self, size: usize) -> Option<usize> {
        self.young_gaps.take(size).map(|gap| self.place(gap, size))
    }

    pub fn take_old_gap(&mut self, size: usize) -> Option<Range<usize>> {
        self.old_gaps.take(size)
    }

    /// Makes an object at the start of a free range, and keeps the rest for others.
    pub fn allocate_in(&mut self, range: Range<usize>, size: usize) -> usize {
        self.young.push(range.clone());
        self.place(range, size)
    }

    fn place(&mut self, gap: Range<usize>, size: usize) -> usize {
        self.objects.insert(gap.start, gap.start + size);
        self.young_gaps.add(gap.start + size..gap.end);
        gap.start
    }

    /// The objects that have a byte in `range`, from the last to the first.
    pub fn touching(&self, range: Range<usize>) -> impl Iterator<Item = Object> {
        let before_end = self.objects.range(..range.end).rev();
        // SAFETY: each key is the start of an object.
        before_end.take_while(move |&(_, &end)| end > range.start).map(|(&start, _)| unsafe { Object::at(start) })
    }

    pub fn all(&self) -> impl Iterator<Item = Object> {
        self.touching(0..usize::MAX)
    }

    /// Begins a sweep, and gives the ranges where a young collection has something to do. A full one finds all gaps anew.
    pub fn begin_sweep(&mut self, is_full: bool) -> Vec<Range<usize>> {
        self.young_gaps.0.clear();
        if is_full {
            self.old_gaps.0.clear();
        }
        std::mem::take(&mut self.young)
    }

    /// Forgets the dead objects in `range`, and gives the places of the others in order.
    pub fn sweep(&mut self, range: Range<usize>, is_alive: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
        self.objects.extract_if(range.clone(), |&start, _| !is_alive(start)).for_each(drop);
        self.objects.range(range).map(|(&start, &end)| start..end).collect()
    }

    pub fn add_gap(&mut self, gap: Range<usize>) {
        self.old_gaps.add(gap);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_object_takes_an_odd_number_of_cache_lines() {
        assert_eq!([8128, 8129, 8192, 8193, 8256, 8257].map(room_for), [8128, 8256, 8256, 8256, 8256, 8384]);
    }
}
