//! Memory by its address, with no proof that anything is there.
//!
//! Every function has the same contract: the bytes that it names are mapped, and hold what they are read as. A write
//! leaves each object's header and references whole. For an address that the program computed, the program vouches for
//! that, as it does in generated code.

use crate::abi::map;

#[inline(always)]
pub unsafe fn read<T: Copy>(address: usize) -> T {
    // SAFETY: the caller's promise.
    unsafe { (address as *const T).read_unaligned() }
}

/// With no barrier.
#[inline(always)]
pub unsafe fn write<T: Copy>(address: usize, value: T) {
    // SAFETY: the caller's promise.
    unsafe { (address as *mut T).write_unaligned(value) }
}

/// Stores the address of an object, and marks the card.
#[inline(always)]
pub unsafe fn write_reference(address: usize, object: usize) {
    // SAFETY: the caller's promise; and the table has a card for every address of the heap.
    unsafe {
        write(address, object);
        if map::in_heap(address) {
            card(address).write(1);
        }
    }
}

/// The write barrier for `size` bytes that were just written.
#[inline]
pub unsafe fn mark_cards(address: usize, size: usize) {
    if size != 0 && map::in_heap(address) {
        let (first, last) = (card(address), card(address + size - 1));
        // SAFETY: the bytes are mapped, so they all lie in the heap, for all of which the table has cards.
        unsafe {
            first.write(1);
            if last != first {
                first.write_bytes(1, last.offset_from_unsigned(first) + 1);
            }
        }
    }
}

#[inline(always)]
pub fn card(address: usize) -> *mut u8 {
    (map::CARDS as usize + (address >> map::CARD_SHIFT)) as *mut u8
}

/// `memmove`
#[inline]
pub unsafe extern "C" fn move_bytes(to: usize, from: usize, size: usize) {
    if size != 0 {
        // SAFETY: the caller's promise.
        unsafe { std::ptr::copy(from as *const u8, to as *mut u8, size) }
    }
}

/// The same, with barriers.
#[inline]
pub unsafe extern "C" fn move_references(to: usize, from: usize, size: usize) {
    // SAFETY: the caller's promise.
    unsafe {
        move_bytes(to, from, size);
        mark_cards(to, size);
    }
}

/// `memset`
#[inline]
pub unsafe extern "C" fn fill_bytes(to: usize, value: i32, size: usize) {
    if size != 0 {
        // SAFETY: the caller's promise.
        unsafe { (to as *mut u8).write_bytes(value as u8, size) }
    }
}
