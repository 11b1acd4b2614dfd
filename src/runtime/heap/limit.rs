//! `GCHeapHardLimit`: how many blocks may be in use.

use super::space::BLOCK_SIZE;

/// Held back until an allocation has been refused, so that the program can do something about it.
const MOST_MARGIN: usize = 32;
/// Past the limit, so that running out of memory can always be thrown and reported.
const RESERVE: usize = 64;

pub struct Limit {
    blocks: usize,
    pub has_refused: bool,
    /// How many exceptions, traces and reports the runtime is making.
    pub emergencies: u32,
}

impl Limit {
    pub const fn new(bytes: usize) -> Limit {
        Limit { blocks: bytes.div_ceil(BLOCK_SIZE), has_refused: false, emergencies: 0 }
    }

    fn margin(&self) -> usize {
        MOST_MARGIN.min(self.blocks / 8)
    }

    pub fn allows(&self, blocks: usize) -> bool {
        match (self.emergencies, self.has_refused) {
            (0, false) => blocks + self.margin() <= self.blocks,
            (0, true) => blocks <= self.blocks,
            _ => blocks <= self.blocks + RESERVE,
        }
    }

    /// Holds the margin back again, once there is room without it.
    pub fn note_use(&mut self, blocks: usize) {
        self.has_refused &= blocks + 2 * self.margin() > self.blocks;
    }
}
