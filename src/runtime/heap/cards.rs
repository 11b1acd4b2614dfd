//! The collector's side of the card table.

use super::space::{BLOCK_SIZE, block_address};
use crate::abi::map::CARD_SHIFT;
use crate::runtime::Object;
use crate::runtime::object::card;

pub const CARD_SIZE: usize = 1 << CARD_SHIFT;
const WORDS_PER_BLOCK: usize = BLOCK_SIZE / CARD_SIZE / 8;

/// Cleans the cards of a block. Bit `n` of the result is set if its card `n` was dirty.
#[inline]
pub fn take(block: usize) -> u64 {
    let cards = Object(card(block_address(block)) as usize);
    let words: [u64; WORDS_PER_BLOCK] = cards.read(0);
    if words.iter().fold(0, |any, word| any | word) == 0 {
        return 0;
    }
    cards.write(0, [0u64; WORDS_PER_BLOCK]);
    // A card is 0 or 1, and the product gathers the eight of a word in its top byte.
    u64::from_le_bytes(words.map(|word| (word.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8))
}

pub fn is_dirty(address: usize) -> bool {
    Object(card(address) as usize).read::<u8>(0) != 0
}
