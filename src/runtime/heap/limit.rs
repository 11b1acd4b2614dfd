//! How many blocks may be in use: `GCHeapHardLimit`, or what the process's surroundings allow.

use super::classes::BLOCK_SIZE;
use crate::abi::{code, pages, quotas};

/// Held back until an allocation has been refused, so that the program can do something about it.
const MOST_MARGIN: usize = 32;
/// Past the limit, so that running out of memory can always be thrown and reported.
const RESERVE: usize = 64;
/// The default is no less. Most runs never get here, and are spared the reading of the kernel's files.
const LEAST_DEFAULT: usize = 8 << 20;
/// About what osrjit maps for itself, besides the heap and the code.
const OWN_MAPPINGS: usize = 24 << 20;

pub struct Limit {
    blocks: usize,
    /// The default has yet to be worked out.
    is_provisional: bool,
    pub has_refused: bool,
    /// How many exceptions, traces and reports the runtime is making.
    pub emergencies: u32,
}

/// As on .NET, the heap gets three quarters of a limit that the whole process must keep to.
fn default_size() -> usize {
    let mappings = quotas::of_mappings().map(|size| size.saturating_sub(OWN_MAPPINGS + code::rationed_size()));
    let shares = [quotas::of_control_groups(), mappings].into_iter().flatten().map(|size| size / 4 * 3);
    shares.fold(pages::physical_size(), usize::min).max(LEAST_DEFAULT)
}

impl Limit {
    pub const fn new(bytes: Option<usize>) -> Limit {
        let size = if let Some(bytes) = bytes { bytes } else { LEAST_DEFAULT };
        Limit { blocks: size.div_ceil(BLOCK_SIZE), is_provisional: bytes.is_none(), has_refused: false, emergencies: 0 }
    }

    fn margin(&self) -> usize {
        MOST_MARGIN.min(self.blocks / 8)
    }

    fn settle(&mut self) {
        if std::mem::take(&mut self.is_provisional) {
            self.blocks = default_size() / BLOCK_SIZE;
        }
    }

    pub fn bytes(&mut self) -> usize {
        self.settle();
        self.blocks * BLOCK_SIZE
    }

    pub fn set(&mut self, bytes: usize) {
        *self = Limit { emergencies: self.emergencies, ..Limit::new(Some(bytes)) };
    }

    pub fn allows(&mut self, blocks: usize) -> bool {
        if blocks + self.margin() > self.blocks {
            self.settle();
        }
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
