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

/// `memmove`, without the call for a few bytes.
#[inline(always)]
pub unsafe extern "C" fn move_bytes(to: usize, from: usize, size: usize) {
    // SAFETY: the caller's promise. Each arm has a size from that of its type to twice that.
    unsafe {
        match size {
            33.. => std::ptr::copy(from as *const u8, to as *mut u8, size),
            16..=32 => move_ends::<u128>(to, from, size),
            8..16 => move_ends::<u64>(to, from, size),
            4..8 => move_ends::<u32>(to, from, size),
            2..4 => move_ends::<u16>(to, from, size),
            1 => move_ends::<u8>(to, from, size),
            0 => {}
        }
    }
}

/// Moves the first `T` and the last. Both are read before either is written, as the ranges may overlap.
#[inline(always)]
unsafe fn move_ends<T: Copy>(to: usize, from: usize, size: usize) {
    let last = size - size_of::<T>();
    // SAFETY: the caller's promise.
    unsafe {
        let ends: (T, T) = (read(from), read(from + last));
        write(to, ends.0);
        write(to + last, ends.1);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_of_any_size_may_overlap_either_way() {
        for (size, to) in (0..=40).flat_map(|size| (0..=80).map(move |to| (size, to))) {
            let mut moved: Vec<u8> = (0..120).collect();
            let mut expected = moved.clone();
            expected.copy_within(40..40 + size, to);
            let start = moved.as_mut_ptr().expose_provenance();
            // SAFETY: both ranges lie in the vector.
            unsafe { move_bytes(start + to, start + 40, size) };
            assert_eq!(moved, expected, "{size} bytes to {to}");
        }
    }
}
