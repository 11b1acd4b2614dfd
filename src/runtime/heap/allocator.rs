//! Handing out free memory, and finding it again after marking.

use std::ops::Range;

use super::cards;
use super::classes::Class;
use super::limit::Limit;
use super::space::{BLOCK_SIZE, Content, Space, block_address, block_range};
use crate::abi::globals;
use crate::abi::handle::References;
use crate::abi::map::SIZE_CLASSES;
use crate::runtime::{Object, fill_bytes};

/// A run is cleared just before it is used, and is short enough to stay in the first cache meanwhile.
const RUN_SIZE: usize = 8 << 10;

pub struct Allocator {
    /// For each class, the block that its runs come from.
    current: [Option<usize>; SIZE_CLASSES],
    /// And its blocks that have room between old objects.
    partly_free: [Vec<u32>; SIZE_CLASSES],
    /// The blocks that were allocated in since the last collection; of a large object, the first.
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
            limit: Limit::new(0),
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
        let blocks = size.div_ceil(BLOCK_SIZE);
        if !self.limit.allows(space.used + blocks) {
            return None;
        }
        let first = space.take_for_large(size)?;
        self.young_blocks.push(first as u32);
        self.young_bytes += blocks * BLOCK_SIZE;
        Some(block_address(first))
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
        space.restart_search();
        self.limit.note_use(space.used);
    }

    fn sweep_block(&mut self, space: &mut Space, index: usize) {
        match space.blocks[index].content {
            Content::Free | Content::LargeRest(_) => {}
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
                // In a fuller block the runs would be too short to pay for finding them.
                if old_bytes <= BLOCK_SIZE / 2 {
                    self.partly_free[class.index()].push(index as u32);
                }
            }
            Content::Large(count) => {
                let (object, blocks) = (Object(block_address(index)), index..index + count as usize);
                if !space.marks.is_marked(object.0) {
                    return space.free(blocks);
                }
                self.old_bytes += blocks.len() * BLOCK_SIZE;
                if !matches!(object.handle().references, References::None) {
                    for block in blocks {
                        space.blocks[block].is_watched = true;
                        cards::take(block);
                    }
                }
            }
        }
    }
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
        fill_bytes(start, 0, end - start);
    }
    block.swept = (end - base) as u16;
    Some(start..end)
}
