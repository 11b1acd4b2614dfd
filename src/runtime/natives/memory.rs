//! The pointers that the core library hands to natives.
//!
//! Only a call from the library makes one, so having one proves that the memory is there: the library has checked it
//! against its array or span, and the heap does not move.

/// A `ref T`.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Ref<T>(*mut T);

/// A `ref T` to the first element, and their count as the next argument. C passes this just as it does those two, while
/// registers last.
#[repr(C)]
pub struct Span<T> {
    first: *mut T,
    length: u32,
}

impl<T: Copy> Ref<T> {
    /// # Safety
    /// A `T` lies there.
    #[inline(always)]
    pub unsafe fn at(address: usize) -> Self {
        Ref(address as *mut T)
    }

    pub fn read(self) -> T {
        // SAFETY: the library passed a reference to a value of this size.
        unsafe { self.0.read_unaligned() }
    }

    pub fn write(self, value: T) {
        // SAFETY: the library passed a reference to a place of this size.
        unsafe { self.0.write_unaligned(value) }
    }

    /// # Safety
    /// A `U` lies there.
    #[inline(always)]
    pub unsafe fn cast<U>(self) -> Ref<U> {
        Ref(self.0.cast())
    }

    /// # Safety
    /// So many aligned values of type `U` lie there, which nothing else writes while the slice is in use.
    #[inline(always)]
    pub unsafe fn slice<'a, U>(self, length: usize) -> &'a [U] {
        // SAFETY: the caller's promise. An empty span may start at null.
        if length == 0 { &[] } else { unsafe { std::slice::from_raw_parts(self.0.cast(), length) } }
    }

    /// # Safety
    /// As for [`Self::slice`], and nothing else reads them either.
    #[inline(always)]
    pub unsafe fn slice_mut<'a, U>(self, length: usize) -> &'a mut [U] {
        // SAFETY: the caller's promise. An empty span may start at null.
        if length == 0 { &mut [] } else { unsafe { std::slice::from_raw_parts_mut(self.0.cast(), length) } }
    }
}

impl<T: Copy> Span<T> {
    /// # Safety
    /// So many aligned values lie there.
    pub unsafe fn at(address: usize, length: u32) -> Self {
        Span { first: address as *mut T, length }
    }

    #[inline(always)]
    pub fn items(&self) -> &[T] {
        // SAFETY: the library vouches for the range, and no managed code runs while a native looks at it.
        unsafe { Ref(self.first).slice(self.length as usize) }
    }

    #[inline(always)]
    pub fn items_mut(&mut self) -> &mut [T] {
        // SAFETY: as above.
        unsafe { Ref(self.first).slice_mut(self.length as usize) }
    }

    /// Stores `items` if they fit, and gives their count either way.
    pub fn store_if_fits(mut self, items: &[T]) -> i32 {
        if let Some(place) = self.items_mut().get_mut(..items.len()) {
            place.copy_from_slice(items);
        }
        items.len() as i32
    }
}
