//! Marking what is reachable.

use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
use std::ops::Range;

use smallvec::SmallVec;

use super::cards::{self, CARD_SIZE};
use super::references;
use super::space::{Content, Space, block_address};
use crate::runtime::Object;

const PREFETCHED: usize = 16;

#[inline(always)]
fn prefetch(object: Object) {
    // SAFETY: a prefetch never faults, and every x86-64 processor has it.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(object.address() as *const i8) }
}

pub struct Tracer<'a> {
    space: &'a mut Space,
    /// Marked, but not yet scanned.
    pending: &'a mut Vec<Object>,
}

impl<'a> Tracer<'a> {
    pub fn new(space: &'a mut Space, pending: &'a mut Vec<Object>) -> Tracer<'a> {
        Tracer { space, pending }
    }

    /// True of null and of frozen objects too.
    pub fn is_reached(&self, object: Object) -> bool {
        self.space.marks.is_marked(object.address())
    }

    #[inline(always)]
    pub fn reach(&mut self, object: Object) {
        if self.space.marks.mark(object.address()) {
            self.pending.push(object);
        }
    }

    /// Reaches all that the objects reached so far lead to.
    pub fn finish(&mut self) {
        let mut pending = std::mem::take(self.pending);
        let marks = &mut self.space.marks;
        // An object waits here while its memory is fetched.
        let (mut fetching, mut first, mut end) = ([Object::NULL; PREFETCHED], 0, 0);
        loop {
            while end - first < PREFETCHED
                && let Some(object) = pending.pop()
            {
                prefetch(object);
                fetching[end % PREFETCHED] = object;
                end += 1;
            }
            if first == end {
                break;
            }
            references::each(fetching[first % PREFETCHED], |slot| {
                let target = slot.load();
                if !target.is_null() && marks.mark(target.address()) {
                    pending.push(target);
                }
            });
            first += 1;
        }
        *self.pending = pending;
    }

    /// Reaches what has been stored in old objects since the last collection.
    pub fn reach_from_cards(&mut self) {
        for block in 0..self.space.blocks.len() {
            let mut dirty = if self.space.blocks[block].is_watched { cards::take(block) } else { 0 };
            while dirty != 0 {
                let first = dirty.trailing_zeros();
                let end = first + (dirty >> first).trailing_ones();
                self.reach_from(block, first as usize * CARD_SIZE..end as usize * CARD_SIZE);
                dirty &= u64::MAX.unbounded_shl(end);
            }
        }
    }

    /// Scans the old objects at these offsets of a block.
    fn reach_from(&mut self, block: usize, offsets: Range<usize>) {
        let base = block_address(block);
        let within = base + offsets.start..base + offsets.end;
        let (mut next, cell_size) = match self.space.blocks[block].content {
            Content::Cells(class) => (base + class.cell_start(offsets.start), class.cell_size()),
            Content::Large => return self.reach_from_large(within),
            Content::Free => return,
        };
        while let Some(old) = self.space.marks.first_in(next..within.end) {
            // SAFETY: only the start of an object is ever marked.
            self.scan(unsafe { Object::at(old) }, within.clone());
            next = old + cell_size;
        }
    }

    fn reach_from_large(&mut self, within: Range<usize>) {
        let touching = self.space.large.touching(within.clone());
        let old: SmallVec<[Object; 5]> = touching.filter(|&object| self.is_reached(object)).collect();
        old.into_iter().for_each(|object| self.scan(object, within.clone()));
    }

    #[inline]
    fn scan(&mut self, object: Object, within: Range<usize>) {
        references::each_within(object, within, |slot| self.reach(slot.load()));
    }
}
