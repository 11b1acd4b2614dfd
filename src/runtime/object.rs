//! References to managed objects, and raw access to what they hold.

use crate::abi::{TypeHandle, map};
use crate::types::{Type, layout};

/// The address of an object, or null. A Rust local keeps it alive, as stacks are scanned; Rust's heap does not.
///
/// The accessors trust the program, as generated code does: on null or on a forged address they fault, which is reported
/// as an access violation.
#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Object(pub usize);

impl Object {
    pub const NULL: Object = Object(0);

    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn read<T: Copy>(self, offset: u32) -> T {
        // SAFETY: callers take the offset and the type from the object's layout.
        unsafe { ((self.0 + offset as usize) as *const T).read_unaligned() }
    }

    /// For a reference, use [`write_reference`](Self::write_reference).
    #[inline(always)]
    pub fn write<T: Copy>(self, offset: u32, value: T) {
        // SAFETY: callers take the offset and the type from the object's layout.
        unsafe { ((self.0 + offset as usize) as *mut T).write_unaligned(value) }
    }

    #[inline]
    pub fn write_reference(self, offset: u32, value: Object) {
        self.write(offset, value);
        mark_card(self.0 + offset as usize);
    }

    #[inline(always)]
    pub fn handle(self) -> &'static TypeHandle {
        TypeHandle::at(self.read(layout::HANDLE))
    }

    pub fn ty(self) -> Type {
        self.handle().ty
    }

    /// Of an array or a string.
    #[inline(always)]
    pub fn length(self) -> usize {
        self.read::<u32>(layout::LENGTH) as usize
    }

    /// In bytes, before rounding to a cell.
    #[inline]
    pub fn size(self) -> usize {
        let handle = self.handle();
        handle.size_with(if handle.element_size == 0 { 0 } else { self.length() })
    }

    /// The UTF-16 units of a string.
    pub fn units(&self) -> &[u16] {
        // SAFETY: a string holds that many aligned units, and the heap does not move.
        unsafe { std::slice::from_raw_parts((self.0 + layout::STRING_CHARS as usize) as *const u16, self.length()) }
    }

    /// Fills a new string of this length.
    pub(super) fn set_units(self, units: &[u16]) {
        move_bytes(self.0 + layout::STRING_CHARS as usize, units.as_ptr().expose_provenance(), size_of_val(units));
    }

    /// The text of a string; empty for null.
    pub fn text(self) -> String {
        if self.is_null() { String::new() } else { String::from_utf16_lossy(self.units()) }
    }
}

/// The write barrier: follows the store of a reference to any `address`.
#[inline(always)]
pub fn mark_card(address: usize) {
    if map::in_heap(address) {
        // SAFETY: the table has a byte for every address of the heap.
        unsafe { card(address).write(1) }
    }
}

/// The write barrier for `size` bytes at any `address`.
#[inline]
pub extern "C" fn mark_cards(address: usize, size: usize) {
    if size != 0 && map::in_heap(address) {
        let (first, last) = (card(address), card(address + size - 1));
        // SAFETY: the bytes were just written, so they lie in the heap, for all of which the table has cards.
        unsafe {
            first.write(1);
            if last != first {
                first.write_bytes(1, last.offset_from_unsigned(first) + 1);
            }
        }
    }
}

#[inline(always)]
pub(super) fn card(address: usize) -> *mut u8 {
    (map::CARDS as usize + (address >> map::CARD_SHIFT)) as *mut u8
}

/// `memmove` of memory that the program names.
#[inline]
pub extern "C" fn move_bytes(to: usize, from: usize, size: usize) {
    if size != 0 {
        // SAFETY: the program vouches for both ranges, as it does for those of generated code.
        unsafe { std::ptr::copy(from as *const u8, to as *mut u8, size) }
    }
}

/// The same, with barriers.
#[inline]
pub extern "C" fn move_references(to: usize, from: usize, size: usize) {
    move_bytes(to, from, size);
    mark_cards(to, size);
}

/// `memset` of memory that the program names.
#[inline]
pub extern "C" fn fill_bytes(to: usize, value: i32, size: usize) {
    if size != 0 {
        // SAFETY: the program vouches for the range, as it does for those of generated code.
        unsafe { (to as *mut u8).write_bytes(value as u8, size) }
    }
}
