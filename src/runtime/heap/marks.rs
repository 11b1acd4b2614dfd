//! The mark bits: one for each word of the heap, set at the first word of an old object.

use std::ops::Range;

use crate::abi::map::HEAP;

/// The bytes of heap that one word of marks describes.
const WORD_SPAN: usize = 8 * u64::BITS as usize;

pub struct Marks(Vec<u64>);

/// The index of an address's word and its bit there. An address outside the heap is past the last word.
#[inline(always)]
fn position(address: usize) -> (usize, u32) {
    (address.wrapping_sub(HEAP) / WORD_SPAN, (address / 8) as u32 % u64::BITS)
}

impl Marks {
    pub const fn new() -> Marks {
        Marks(Vec::new())
    }

    pub fn cover(&mut self, heap_size: usize) {
        self.0.resize(heap_size / WORD_SPAN, 0);
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// Null and frozen objects count as marked.
    #[inline(always)]
    pub fn is_marked(&self, address: usize) -> bool {
        let (word, bit) = position(address);
        self.0.get(word).is_none_or(|word| word >> bit & 1 != 0)
    }

    /// Whether the object was not marked before.
    #[inline(always)]
    pub fn mark(&mut self, address: usize) -> bool {
        let (word, bit) = position(address);
        match self.0.get_mut(word) {
            Some(word) if *word >> bit & 1 == 0 => {
                *word |= 1 << bit;
                true
            }
            _ => false,
        }
    }

    /// The first marked object that starts in `range`.
    #[inline]
    pub fn first_in(&self, range: Range<usize>) -> Option<usize> {
        let mut address = range.start;
        while address < range.end {
            let (word, bit) = position(address);
            let rest = self.0[word] >> bit;
            if rest != 0 {
                return Some(address + 8 * rest.trailing_zeros() as usize).filter(|&found| found < range.end);
            }
            address = (address + 1).next_multiple_of(WORD_SPAN);
        }
        None
    }

    /// How many objects are marked in a range of whole blocks.
    pub fn count(&self, range: Range<usize>) -> usize {
        let words = &self.0[position(range.start).0..position(range.end).0];
        // Most young blocks hold nothing, which is quicker to see than to count.
        if words.iter().fold(0, |any, word| any | word) == 0 {
            return 0;
        }
        words.iter().map(|word| word.count_ones() as usize).sum()
    }
}
