//! Constants that instructions read from memory. All methods share them.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::encoding::{Memory, Rm};
use crate::abi::map;

/// Aligned, as SSE demands of a packed operand.
#[repr(align(32))]
struct Words {
    _read_by_code: [u64; 4],
}

thread_local! {
    static POOL: RefCell<FxHashMap<[u64; 4], u32>> = RefCell::default();
}

pub fn address(words: [u64; 4]) -> u32 {
    let place = || std::ptr::from_ref(map::leak(Words { _read_by_code: words })) as usize as u32;
    POOL.with_borrow_mut(|pool| *pool.entry(words).or_insert_with(place))
}

/// These bits in each word.
pub fn repeated<R>(bits: u64) -> Rm<R> {
    Memory::absolute(address([bits; 4])).into()
}

pub fn double<R>(value: f64) -> Rm<R> {
    repeated(value.to_bits())
}

/// For listings: the constant at each address.
pub fn by_address() -> FxHashMap<u64, [u64; 4]> {
    POOL.with_borrow(|pool| pool.iter().map(|(&words, &address)| (address.into(), words)).collect())
}
