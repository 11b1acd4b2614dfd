//! The sizes of cells.

use super::space::BLOCK_SIZE;
use crate::abi::map::SIZE_CLASSES;

const SMALLEST_CELL: usize = 16;
/// Up to here, every multiple of 8 is a class. Then there are four to each doubling.
const FINE_LIMIT: usize = 256;
/// A larger object has whole blocks to itself.
pub const LARGEST_CELL: usize = BLOCK_SIZE / 2;

/// Zero after the last class.
static CELL_SIZES: [u32; SIZE_CLASSES] = {
    let mut sizes = [0; SIZE_CLASSES];
    let (mut class, mut size) = (0, SMALLEST_CELL);
    while size <= LARGEST_CELL {
        // What the cells would leave over of a block is shared among them.
        let widened = if size <= FINE_LIMIT { size } else { (BLOCK_SIZE / (BLOCK_SIZE / size)) & !7 };
        sizes[class] = widened as u32;
        class += 1;
        size = if widened < FINE_LIMIT { widened + 8 } else { widened + (1 << (widened.ilog2() - 2)) };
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
    fn every_small_size_has_an_aligned_cell_that_wastes_at_most_half() {
        for size in 8..=LARGEST_CELL {
            let cell = Class::of(size).expect("it is small").cell_size();
            assert!(cell >= size && cell <= 2 * size && cell.is_multiple_of(8), "{size} bytes get a cell of {cell}");
        }
        assert_eq!(Class::of(LARGEST_CELL + 1), None);
    }
}
