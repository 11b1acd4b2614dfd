//! The sizes of cells.

use crate::abi::map::SIZE_CLASSES;

/// The heap is a row of blocks, and the cells of one block have one size.
pub const BLOCK_SIZE: usize = 32 << 10;
pub const SMALLEST_CELL: usize = 16;
/// Up to here, every multiple of 8 is a class. Then there are up to eight to each doubling.
pub const FINE_LIMIT: usize = 256;
/// Past this, too few cells would share a block for their sizes to be close together.
pub const LARGEST_CELL: usize = staggered(BLOCK_SIZE / 4);

/// Cells that lie a power of two apart compete for the same few sets of a cache, so such a size is made a little less.
const fn staggered(size: usize) -> usize {
    if size.is_power_of_two() { size - size / 64 } else { size }
}

/// Zero after the last class.
static CELL_SIZES: [u32; SIZE_CLASSES] = {
    let mut sizes = [0; SIZE_CLASSES];
    let (mut class, mut size) = (0, SMALLEST_CELL);
    while size <= LARGEST_CELL {
        // What the cells would leave over of a block is shared among them.
        let widened = if size <= FINE_LIMIT { size } else { staggered((BLOCK_SIZE / (BLOCK_SIZE / size)) & !7) };
        sizes[class] = widened as u32;
        class += 1;
        size = if widened < FINE_LIMIT { widened + 8 } else { widened + (1 << (widened.ilog2() - 3)) };
    }
    sizes
};

/// By the size in words.
static CLASSES: [u8; LARGEST_CELL / 8 + 1] = {
    let mut classes = [0; LARGEST_CELL / 8 + 1];
    let (mut class, mut words) = (0, 0);
    while words < classes.len() {
        if 8 * words > CELL_SIZES[class] as usize {
            class += 1;
        }
        classes[words] = class as u8;
        words += 1;
    }
    classes
};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Class(u8);

impl Class {
    /// The class of the smallest cell that holds `size` bytes, if any does.
    #[inline(always)]
    pub fn of(size: usize) -> Option<Class> {
        CLASSES.get(size.div_ceil(8)).copied().map(Class)
    }

    /// The same with the size of its cell. The usual sizes are spared the wait for two tables.
    #[inline(always)]
    pub fn with_cell_size(size: usize) -> Option<(Class, usize)> {
        if size > FINE_LIMIT {
            return Class::of(size).map(|class| (class, class.cell_size()));
        }
        let cell_size = (size.max(SMALLEST_CELL) + 7) & !7;
        Some((Class(((cell_size - SMALLEST_CELL) / 8) as u8), cell_size))
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % SIZE_CLASSES
    }

    #[inline(always)]
    pub fn cell_size(self) -> usize {
        CELL_SIZES[self.index()] as usize
    }

    /// The offset in a block of the cell that covers `offset`.
    #[inline]
    pub fn cell_start(self, offset: usize) -> usize {
        offset - (offset as u32 % CELL_SIZES[self.index()]) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_small_size_has_an_aligned_cell_that_wastes_at_most_a_fifth() {
        for size in 8..=LARGEST_CELL {
            let (class, cell) = Class::with_cell_size(size).expect("it is small");
            assert_eq!((Class::of(size), class.cell_size()), (Some(class), cell));
            assert!(
                cell >= size && cell <= size + size / 4 + 8 && cell.is_multiple_of(8),
                "{size} bytes get a cell of {cell}"
            );
        }
        assert_eq!(Class::of(LARGEST_CELL + 1), None);
    }

    #[test]
    fn the_wide_cells_of_a_block_start_in_different_sets_of_a_cache() {
        for cell in CELL_SIZES.map(|size| size as usize).into_iter().filter(|&size| size > FINE_LIMIT) {
            let count = BLOCK_SIZE / cell;
            let sets = (0..count).fold(0u64, |sets, index| sets | 1 << (index * cell / 64 % 64));
            assert!(2 * sets.count_ones() as usize >= count.min(32), "cells of {cell} bytes");
        }
    }
}
