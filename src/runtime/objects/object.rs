//! References to managed objects, and checked access to what they hold.

use std::cell::Cell;

use super::raw;
use crate::abi::TypeHandle;
use crate::abi::handle::References;
use crate::types::{Type, core, layout};

/// An object, or null. A Rust local keeps it alive, as stacks are scanned; Rust's heap does not.
///
/// Only [`Object::at`] makes one from a number, and no accessor reaches outside it or forges a reference in it. On null
/// they fault, which is reported as an access violation.
#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
pub struct Object(usize);

/// A type of which every pattern of bits is a value.
pub trait Number: Copy + sealed::Sealed {}

impl<T: Copy + sealed::Sealed> Number for T {}

mod sealed {
    pub trait Sealed {}

    impl Sealed for u8 {}
    impl Sealed for u32 {}
    impl Sealed for u64 {}
}

impl Object {
    pub const NULL: Object = Object(0);

    /// # Safety
    /// The address is zero, or the start of an object that is alive and has its header.
    #[inline(always)]
    pub unsafe fn at(address: usize) -> Object {
        Object(address)
    }

    #[inline(always)]
    pub fn address(self) -> usize {
        self.0
    }

    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn handle(self) -> &'static TypeHandle {
        // SAFETY: an object starts with the address of its handle.
        unsafe { TypeHandle::at(raw::read(self.0 + layout::HANDLE as usize)) }
    }

    pub fn ty(self) -> Type {
        self.handle().ty
    }

    /// The half of the header that the heap keeps its notes in.
    #[inline(always)]
    pub fn notes(&self) -> &Cell<u32> {
        // SAFETY: every header has this aligned word, and any value may stand there.
        unsafe { &*((self.0 + layout::HASH as usize) as *const Cell<u32>) }
    }

    /// Of an array or a string.
    #[inline(always)]
    pub fn length(self) -> usize {
        // SAFETY: even the smallest object reaches this far.
        unsafe { raw::read::<u32>(self.0 + layout::LENGTH as usize) as usize }
    }

    /// In bytes, before rounding to a cell.
    #[inline]
    pub fn size(self) -> usize {
        let handle = self.handle();
        handle.size_with(if handle.element_size == 0 { 0 } else { self.length() })
    }

    /// The field or the element at this offset. It panics if that is no reference.
    pub fn reference(self, offset: u32) -> Object {
        // SAFETY: the place was checked.
        unsafe { raw::read(self.place_of_reference(offset)) }
    }

    pub fn set_reference(self, offset: u32, value: Object) {
        // SAFETY: the place was checked.
        unsafe { raw::write_reference(self.place_of_reference(offset), value.0) }
    }

    fn place_of_reference(self, offset: u32) -> usize {
        let holds_one = match self.handle().references {
            References::Bitmap(words) => words.unbounded_shr(offset / 8) & 1 != 0,
            References::Offsets(offsets) => offsets.contains(&offset),
            References::Elements(first) => offset >= first && ((offset - first) as usize / 8) < self.length(),
            References::None | References::InElements(..) => false,
        };
        assert!(holds_one && offset.is_multiple_of(8), "a {} has no reference at offset {offset}", self.ty());
        self.0 + offset as usize
    }

    /// The elements of a `T[]`. It panics if they are references, or not the size of a `T`.
    pub fn elements<T: Number>(&self) -> &[Cell<T>] {
        let handle = self.handle();
        let is_plain = matches!(handle.references, References::None) && handle.ty.is_sz_array();
        assert!(is_plain && handle.element_size as usize == size_of::<T>(), "a {} has other elements", self.ty());
        // SAFETY: the array holds that many aligned elements of this size, and the heap does not move.
        unsafe { std::slice::from_raw_parts((self.0 + layout::ELEMENTS as usize) as *const Cell<T>, self.length()) }
    }

    /// Fills a `T[]` from its start.
    pub fn set_elements<T: Number>(self, values: impl IntoIterator<Item = T>) {
        self.elements().iter().zip(values).for_each(|(element, value)| element.set(value));
    }

    /// The UTF-16 units of a string.
    #[inline]
    pub fn units(&self) -> &[u16] {
        // SAFETY: `unit_count` aligned units lie within the object, and the heap does not move.
        unsafe { std::slice::from_raw_parts((self.0 + layout::STRING_CHARS as usize) as *const u16, self.unit_count()) }
    }

    /// Fills a new string of this length.
    pub(in crate::runtime) fn set_units(self, units: &[u16]) {
        assert_eq!(units.len(), self.unit_count());
        let first = self.0 + layout::STRING_CHARS as usize;
        // SAFETY: that many units lie within the string.
        unsafe { raw::move_bytes(first, units.as_ptr().expose_provenance(), size_of_val(units)) }
    }

    /// Zero if unverifiable code has passed something else for a string.
    #[inline]
    fn unit_count(self) -> usize {
        if std::ptr::eq(self.handle(), string_handle()) { self.length() } else { 0 }
    }

    /// The text of a string; empty for null.
    pub fn text(self) -> String {
        if self.is_null() { String::new() } else { String::from_utf16_lossy(self.units()) }
    }
}

thread_local! {
    static STRING_HANDLE: Cell<Option<&'static TypeHandle>> = const { Cell::new(None) };
}

#[inline]
pub fn string_handle() -> &'static TypeHandle {
    STRING_HANDLE.get().unwrap_or_else(|| {
        let handle = TypeHandle::of(core().string());
        STRING_HANDLE.set(Some(handle));
        handle
    })
}

/// # Safety
/// `cell` is zeroed memory that nothing else uses, with room for an instance of this length.
#[inline(always)]
pub unsafe fn with_header(cell: usize, handle: &TypeHandle, length: usize) -> Object {
    // SAFETY: the caller's promise. Even the smallest cell reaches as far as the length.
    unsafe {
        raw::write(cell + layout::HANDLE as usize, handle.address());
        raw::write(cell + layout::LENGTH as usize, length as u32);
        Object::at(cell)
    }
}
