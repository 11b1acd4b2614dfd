//! The heap's memory, as a row of blocks. A block is free, holds cells of one size, or holds large objects.

use std::ops::Range;

use super::classes::{BLOCK_SIZE, Class};
use super::large::LargeObjects;
use super::marks::Marks;
use crate::abi::map::{HEAP, HEAP_SIZE};
use crate::abi::pages;
use crate::runtime::{Object, raw};
use crate::types::layout;

/// The heap is mapped in multiples of this, as it grows.
const MAPPING_STEP: usize = 2 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Free,
    Cells(Class),
    /// Parts of some of the [`LargeObjects`].
    Large,
}

#[derive(Clone, Copy)]
pub struct Block {
    pub content: Content,
    /// Below this offset, a cell with no mark is young or zeroed. From here on it is dead, and holds anything.
    pub swept: u16,
    /// How many bytes of its cells are old.
    pub old_bytes: u16,
    /// Whether old objects here may hold references, so that its cards matter.
    pub is_watched: bool,
    /// Whether the kernel's zeros are still there, from `swept` on or between its large objects.
    pub is_zero: bool,
}

const FRESH: Block = Block { content: Content::Free, swept: 0, old_bytes: 0, is_watched: false, is_zero: true };

pub struct Space {
    pub blocks: Vec<Block>,
    pub large: LargeObjects,
    pub marks: Marks,
    /// How many blocks are not free.
    pub used: usize,
    mapped: usize,
    /// Where the searches for one free block and for several go on.
    search_from: [usize; 2],
}

pub fn block_address(index: usize) -> usize {
    HEAP + index * BLOCK_SIZE
}

pub fn block_range(index: usize) -> Range<usize> {
    block_address(index)..block_address(index + 1)
}

/// The blocks that have a byte of `range`, which is not empty.
pub fn blocks_touching(range: &Range<usize>) -> Range<usize> {
    (range.start - HEAP) / BLOCK_SIZE..(range.end - HEAP).div_ceil(BLOCK_SIZE)
}

/// The blocks that lie wholly in `range`.
pub fn blocks_within(range: &Range<usize>) -> Range<usize> {
    (range.start - HEAP).div_ceil(BLOCK_SIZE)..(range.end - HEAP) / BLOCK_SIZE
}

impl Space {
    pub const fn new() -> Space {
        Space {
            blocks: Vec::new(),
            large: LargeObjects::new(),
            marks: Marks::new(),
            used: 0,
            mapped: 0,
            search_from: [0; 2],
        }
    }

    pub fn take_for_cells(&mut self, class: Class) -> Option<usize> {
        let index = self.take(1)?;
        self.blocks[index].content = Content::Cells(class);
        Some(index)
    }

    /// Gives the addresses of `count` blocks in a row.
    pub fn take_for_large(&mut self, count: usize) -> Option<Range<usize>> {
        let first = self.take(count)?;
        self.blocks[first..first + count].iter_mut().for_each(|block| block.content = Content::Large);
        Some(block_address(first)..block_address(first + count))
    }

    /// Takes just these blocks for large objects, if they are all free.
    pub fn take_back(&mut self, indices: Range<usize>) -> bool {
        let blocks = &mut self.blocks[indices];
        let are_free = blocks.iter().all(|block| block.content == Content::Free);
        if are_free {
            blocks.iter_mut().for_each(|block| block.content = Content::Large);
            self.used += blocks.len();
        }
        are_free
    }

    /// Zeroes a new large object. Pages that were never touched stay so.
    pub fn clear(&self, object: Range<usize>) {
        for index in blocks_touching(&object).filter(|&index| !self.blocks[index].is_zero) {
            let start = object.start.max(block_address(index));
            // SAFETY: the range was free until now.
            unsafe { raw::fill_bytes(start, 0, object.end.min(block_address(index + 1)) - start) };
        }
    }

    /// The addresses of each unbroken row of blocks with large objects.
    pub fn large_rows(&self) -> Vec<Range<usize>> {
        let (mut rows, mut index) = (Vec::new(), 0);
        for row in self.blocks.chunk_by(|left, right| left.content == right.content) {
            if row[0].content == Content::Large {
                rows.push(block_address(index)..block_address(index + row.len()));
            }
            index += row.len();
        }
        rows
    }

    /// Finds `count` free blocks in a row. The lowest come first, so the same few are used again, from the cache.
    fn take(&mut self, count: usize) -> Option<usize> {
        let search = usize::from(count > 1);
        let mut first = self.search_from[search];
        let mut end = first;
        while end < first + count && end < self.blocks.len() {
            end += 1;
            if self.blocks[end - 1].content != Content::Free {
                first = end;
            }
        }
        if first + count > self.blocks.len() {
            self.grow(first + count)?;
        }
        self.search_from[search] = first + count;
        self.used += count;
        Some(first)
    }

    fn grow(&mut self, blocks: usize) -> Option<()> {
        let size = blocks * BLOCK_SIZE;
        if size > self.mapped {
            let ample = size.max(self.mapped + self.mapped / 8).next_multiple_of(MAPPING_STEP).min(HEAP_SIZE);
            let can_map = |&end: &usize| end >= size && pages::map_at(HEAP + self.mapped, end - self.mapped).is_ok();
            let mapped = [ample, size.next_multiple_of(MAPPING_STEP).min(HEAP_SIZE)].into_iter().find(can_map)?;
            // A small program is better off without clearing a huge page.
            let first_huge = self.mapped.max(MAPPING_STEP);
            pages::prefer_huge_pages(HEAP + first_huge, mapped - first_huge);
            self.mapped = mapped;
        }
        self.blocks.resize(blocks, FRESH);
        self.marks.cover(size);
        Some(())
    }

    pub fn free(&mut self, blocks: Range<usize>) {
        self.used -= blocks.len();
        self.blocks[blocks].fill(Block { is_zero: false, ..FRESH });
    }

    /// Makes blocks that were freed available.
    pub fn restart_search(&mut self) {
        self.search_from = [0; 2];
    }

    /// Gives free memory back to the kernel, but for the lowest `kept_bytes` of it.
    pub fn trim(&mut self, kept_bytes: usize) {
        let is_spare = |block: &Block| block.content == Content::Free && !block.is_zero;
        let mut spare = (0..self.blocks.len()).filter(|&index| is_spare(&self.blocks[index]));
        let Some(mut index) = spare.nth(kept_bytes / BLOCK_SIZE) else { return };
        for row in self.blocks[index..].chunk_by_mut(|left, right| is_spare(left) == is_spare(right)) {
            // SAFETY: the blocks are free, so nothing reads what they held.
            if is_spare(&row[0]) && unsafe { pages::discard(block_address(index), row.len() * BLOCK_SIZE) } {
                row.fill(FRESH);
            }
            index += row.len();
        }
    }

    /// The object whose cell covers `address`, unless a collection has found it dead.
    #[inline]
    pub fn object_at(&self, address: usize) -> Option<Object> {
        let index = address.wrapping_sub(HEAP) / BLOCK_SIZE;
        let block = self.blocks.get(index)?;
        match block.content {
            Content::Free => None,
            Content::Large => self.large.touching(address..address + 1).next(),
            Content::Cells(class) => {
                let offset = class.cell_start(address % BLOCK_SIZE);
                let cell = block_address(index) + offset;
                // SAFETY: the cell lies in a block that is in use.
                let is_young =
                    || offset < block.swept.into() && unsafe { raw::read::<u32>(cell + layout::HANDLE as usize) } != 0;
                // SAFETY: a cell that is marked, or has got a header since the sweep, holds an object.
                (self.marks.is_marked(cell) || is_young()).then(|| unsafe { Object::at(cell) })
            }
        }
    }

    /// All that [`object_at`](Self::object_at) finds.
    pub fn objects(&self) -> impl Iterator<Item = Object> {
        let starts = self.blocks.iter().enumerate().filter_map(|(index, block)| match block.content {
            Content::Cells(class) => Some(block_range(index).step_by(class.cell_size())),
            Content::Free | Content::Large => None,
        });
        starts.flatten().filter_map(|start| self.object_at(start)).chain(self.large.all())
    }
}
