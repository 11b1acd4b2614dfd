//! `GCStress`: collections at every chance at first, and then ever further apart, so that long programs finish.

use super::policy::Collection;

/// A point where a collection may be forced, as the bits of the knob that ask for it.
#[derive(Clone, Copy)]
pub enum Chance {
    /// Compiled code is open to a collection only where it allocates or calls.
    Allocation = 1 | 4 | 8,
    NativeCall = 2,
    HelperCall = 4 | 8,
}

/// After so many chances every second one is taken, after twice as many every third, and so on.
const THINNING: usize = 512;
/// The gap also grows by one for so many bytes of old objects, which a full or verified collection has to read.
const OLD_BYTES_PER_CHANCE: usize = 4096;
const YOUNG_PER_FULL: usize = 7;

pub struct Stress {
    bits: u32,
    chances: usize,
    next: usize,
    collections: usize,
}

impl Stress {
    pub const fn new(bits: u32) -> Stress {
        Stress { bits, chances: 0, next: 0, collections: 0 }
    }

    #[inline]
    pub fn covers(&self, chance: Chance) -> bool {
        self.bits & chance as u32 != 0
    }

    /// The collection that is due at this chance, if any.
    #[inline]
    pub fn take(&mut self, chance: Chance, old_bytes: usize) -> Option<Collection> {
        if !self.covers(chance) {
            return None;
        }
        self.chances += 1;
        if self.chances <= self.next {
            return None;
        }
        self.next = self.chances + self.chances / THINNING + old_bytes / OLD_BYTES_PER_CHANCE;
        self.collections += 1;
        Some(if self.collections.is_multiple_of(YOUNG_PER_FULL + 1) { Collection::Full } else { Collection::Young })
    }

    /// How many cells a run may have, as all but its first are allocated unseen. Counts those as chances.
    pub fn run_length(&mut self) -> usize {
        if !self.covers(Chance::Allocation) {
            return usize::MAX;
        }
        let unseen = self.next.saturating_sub(self.chances).min(255);
        self.chances += unseen;
        1 + unseen
    }
}
