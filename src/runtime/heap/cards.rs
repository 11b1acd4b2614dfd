//! The collector's side of the card table.

use super::classes::BLOCK_SIZE;
use super::space::block_address;
use crate::abi::map::{self, CARD_SHIFT};
use crate::runtime::objects::raw::card;

pub const CARD_SIZE: usize = 1 << CARD_SHIFT;
const WORDS_PER_BLOCK: usize = BLOCK_SIZE / CARD_SIZE / 8;

/// Cleans the cards of a block. Bit `n` of the result is set if its card `n` was dirty.
#[inline]
pub fn take(block: usize) -> u64 {
    assert!(map::in_heap(block_address(block)));
    let cards = card(block_address(block)).cast::<[u64; WORDS_PER_BLOCK]>();
    // SAFETY: the table has cards for every block of the heap.
    let words = unsafe { cards.read_unaligned() };
    if words.iter().fold(0, |any, word| any | word) == 0 {
        return 0;
    }
    // SAFETY: as above.
    unsafe { cards.write_unaligned([0; _]) };
    // A card is 0 or 1, and the product gathers the eight of a word in its top byte.
    u64::from_le_bytes(words.map(|word| (word.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8))
}

pub fn is_dirty(address: usize) -> bool {
    // SAFETY: the table has a card for every address of the heap.
    map::in_heap(address) && unsafe { card(address).read() } != 0
}
