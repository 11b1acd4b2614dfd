//! Handing out free memory, and finding it again after marking.

use std::ops::Range;

use super::cards;
use super::classes::{BLOCK_SIZE, Class};
use super::large;
use super::limit::Limit;
use super::space::{Content, Space, block_address, block_range, blocks_touching, blocks_within};
use crate::abi::globals;
use crate::abi::handle::References;
use crate::abi::map::SIZE_CLASSES;
use crate::runtime::{Object, raw};

/// A run is cleared just before it is used, and is short enough to stay in the first cache meanwhile.
const RUN_SIZE: usize = 8 << 10;
const LEAST_RUN: usize = 256;
/// Blocks for large objects are taken for this many bytes of them at once, so that what is left over is a small part.
const LEAST_ROW: usize = 8 * BLOCK_SIZE;

pub struct Allocator {
    /// For each class, the block that its runs come from.
    current: [Option<usize>; SIZE_CLASSES],
    /// And its blocks that have room between old objects.
    partly_free: [Vec<u32>; SIZE_CLASSES],
    /// The blocks of cells that were allocated in since the last collection.
    young_blocks: Vec<u32>,
    pub limit: Limit,
    /// Handed out since the last collection.
    pub young_bytes: usize,
    pub old_bytes: usize,
    /// Allocated before the last collection.
    pub earlier_bytes: usize,
}

/// The bytes of the present runs that no object has taken yet.
pub fn unused_bytes() -> usize {
    globals().allocators.iter().map(|run| run.limit.get() - run.cursor.get()).sum()
}

impl Allocator {
    pub const fn new() -> Allocator {
        Allocator {
            current: [None; SIZE_CLASSES],
            partly_free: [const { Vec::new() }; SIZE_CLASSES],
            young_blocks: Vec::new(),
            limit: Limit::new(None),
            young_bytes: 0,
            old_bytes: 0,
            earlier_bytes: 0,
        }
    }

    /// Gives zeroed memory for one object. For a small one it starts a new run, of at most `most_cells`.
    pub fn allocate(&mut self, space: &mut Space, size: usize, most_cells: usize) -> Option<usize> {
        let Some(class) = Class::of(size) else { return self.allocate_large(space, size) };
        let run = loop {
            if let Some(run) = self.current[class.index()].and_then(|block| next_run(space, block, class, most_cells)) {
                break run;
            }
            let block = match self.partly_free[class.index()].pop() {
                Some(block) => block as usize,
                None if !self.limit.allows(space.used + 1) => return None,
                None => space.take_for_cells(class)?,
            };
            self.young_blocks.push(block as u32);
            self.current[class.index()] = Some(block);
        };
        self.young_bytes += run.len();
        let inline = &globals().allocators[class.index()];
        inline.cursor.set(run.start + class.cell_size());
        inline.limit.set(run.end);
        Some(run.start)
    }

    fn allocate_large(&mut self, space: &mut Space, size: usize) -> Option<usize> {
        let size = large::room_for(size);
        let start = space.large.allocate(size).or_else(|| {
            let range = self.take_old_gap(space, size).or_else(|| self.take_row(space, size))?;
            Some(space.large.allocate_in(range, size))
        })?;
        space.clear(start..start + size);
        self.young_bytes += size;
        Some(start)
    }

    fn take_old_gap(&mut self, space: &mut Space, size: usize) -> Option<Range<usize>> {
        loop {
            let gap = space.large.take_old_gap(size)?;
            let whole = blocks_within(&gap);
            if whole.is_empty() || self.limit.allows(space.used + whole.len()) && space.take_back(whole) {
                return Some(gap);
            }
            keep_ends(space, gap);
        }
    }

    fn take_row(&mut self, space: &mut Space, size: usize) -> Option<Range<usize>> {
        let counts = [LEAST_ROW.next_multiple_of(size), size].map(|bytes| bytes.div_ceil(BLOCK_SIZE));
        counts
            .into_iter()
            .find_map(|count| self.limit.allows(space.used + count).then(|| space.take_for_large(count))?)
    }

    /// Frees the blocks without a mark, and notes those with room. Only young blocks change unless `is_full`.
    pub fn sweep(&mut self, space: &mut Space, is_full: bool) {
        self.earlier_bytes += std::mem::take(&mut self.young_bytes) - unused_bytes();
        self.current = [None; SIZE_CLASSES];
        for run in &globals().allocators {
            run.cursor.set(0);
            run.limit.set(0);
        }
        if is_full {
            self.old_bytes = 0;
            self.partly_free.iter_mut().for_each(Vec::clear);
            self.young_blocks.clear();
            for block in (0..space.blocks.len()).rev() {
                space.blocks[block].old_bytes = 0;
                self.sweep_block(space, block);
            }
        }
        while let Some(block) = self.young_blocks.pop() {
            self.sweep_block(space, block as usize);
        }
        let young_ranges = space.large.begin_sweep(is_full);
        for range in if is_full { space.large_rows() } else { young_ranges } {
            self.sweep_large(space, range);
        }
        space.restart_search();
        self.limit.note_use(space.used);
    }

    fn sweep_block(&mut self, space: &mut Space, index: usize) {
        match space.blocks[index].content {
            Content::Free | Content::Large => {}
            Content::Cells(class) => {
                let old_bytes = space.marks.count(block_range(index)) * class.cell_size();
                if old_bytes == 0 {
                    return space.free(index..index + 1);
                }
                let block = &mut space.blocks[index];
                self.old_bytes += old_bytes - usize::from(block.old_bytes);
                (block.old_bytes, block.swept) = (old_bytes as u16, 0);
                (block.is_watched, block.is_zero) = (true, false);
                cards::take(index);
                // In a fuller block of small cells, the runs would be too short to pay for finding them.
                let least_room = if class.cell_size() < LEAST_RUN { BLOCK_SIZE / 2 } else { class.cell_size() };
                if old_bytes + least_room <= BLOCK_SIZE {
                    self.partly_free[class.index()].push(index as u32);
                }
            }
        }
    }

    /// `range` holds whole objects, none of which has been counted as old.
    fn sweep_large(&mut self, space: &mut Space, range: Range<usize>) {
        space.blocks[blocks_touching(&range)].iter_mut().for_each(|block| block.is_zero = false);
        let mut free_from = range.start;
        for object in space.large.sweep(range.clone(), |start| space.marks.is_marked(start)) {
            release(space, free_from..object.start);
            free_from = object.end;
            self.old_bytes += object.len();
            // SAFETY: the range is that of a large object.
            if !matches!(unsafe { Object::at(object.start) }.handle().references, References::None) {
                for block in blocks_touching(&object) {
                    space.blocks[block].is_watched = true;
                    cards::take(block);
                }
            }
        }
        release(space, free_from..range.end);
    }
}

/// Frees the whole blocks in a range between large objects, and keeps the range in mind for other such objects.
fn release(space: &mut Space, gap: Range<usize>) {
    let whole = blocks_within(&gap);
    if whole.is_empty() {
        return space.large.add_gap(gap);
    }
    let has_ends = whole.len() * BLOCK_SIZE < gap.len();
    space.free(whole);
    if has_ends && gap.len() <= 2 * LEAST_ROW { space.large.add_gap(gap) } else { keep_ends(space, gap) }
}

/// Keeps what a gap has before and after its whole blocks.
fn keep_ends(space: &mut Space, gap: Range<usize>) {
    let whole = blocks_within(&gap);
    space.large.add_gap(gap.start..block_address(whole.start));
    space.large.add_gap(block_address(whole.end)..gap.end);
}

/// Clears the next dead cells in a row.
fn next_run(space: &mut Space, index: usize, class: Class, most_cells: usize) -> Option<Range<usize>> {
    let (block, base, cell_size) = (&mut space.blocks[index], block_address(index), class.cell_size());
    let mut start = base + usize::from(block.swept);
    let cells_end = base + class.cell_start(BLOCK_SIZE);
    while start < cells_end && space.marks.is_marked(start) {
        start += cell_size;
    }
    if start == cells_end {
        return None;
    }
    let mut end = cells_end.min(start + cell_size * most_cells.min(RUN_SIZE.div_ceil(cell_size)));
    if block.old_bytes != 0 {
        end = space.marks.first_in(start..end).unwrap_or(end);
    }
    if !block.is_zero {
        // SAFETY: these cells of the block are free.
        unsafe { raw::fill_bytes(start, 0, end - start) };
    }
    block.swept = (end - base) as u16;
    Some(start..end)
}
