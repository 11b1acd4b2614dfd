//! The pointers that the core library hands to leaf natives, as slices.

/// The first of several elements. The library passes their count beside it, and has checked it against the array or span.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct First<T>(*mut T);

impl<T: Copy> First<T> {
    pub fn at(place: *mut T) -> Self {
        First(place)
    }

    #[inline(always)]
    pub fn slice<'a>(self, length: usize) -> &'a [T] {
        if length == 0 {
            return &[];
        }
        // SAFETY: the library vouches for the range, the heap does not move, and a leaf does not collect.
        unsafe { std::slice::from_raw_parts(self.0, length) }
    }

    #[inline(always)]
    pub fn slice_mut<'a>(self, length: usize) -> &'a mut [T] {
        if length == 0 {
            return &mut [];
        }
        // SAFETY: as above; and no other thread runs during a leaf.
        unsafe { std::slice::from_raw_parts_mut(self.0, length) }
    }

    #[inline(always)]
    pub fn cast<U>(self) -> First<U> {
        First(self.0.cast())
    }

    #[inline(always)]
    pub fn back(self, count: usize) -> Self {
        First(self.0.wrapping_sub(count))
    }

    pub fn read(self) -> T {
        // SAFETY: the library passed a reference to a value of this size.
        unsafe { self.0.read_unaligned() }
    }

    pub fn write(self, value: T) {
        // SAFETY: the library passed a reference to a place of this size.
        unsafe { self.0.write_unaligned(value) }
    }

    /// Stores `items` if they fit, and gives their count either way.
    pub fn store_if_fits(self, capacity: u32, items: &[T]) -> i32 {
        if let Some(place) = self.slice_mut(capacity as usize).get_mut(..items.len()) {
            place.copy_from_slice(items);
        }
        items.len() as i32
    }
}
