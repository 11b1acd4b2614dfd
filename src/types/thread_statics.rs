//! Where the thread-static fields lie in the area that each thread has for them.

use std::cell::Cell;

use super::error::Result;
use super::world::Memo;
use super::{ErrorClass, Field, LoadError};

pub const THREAD_STATICS_ROOM: u32 = 16 << 20;

thread_local! {
    static OFFSETS: &'static Memo<Field, Result<u32>> = Box::leak(Box::default());
    static SIZE: Cell<u32> = const { Cell::new(0) };
}

/// The bytes that have been given out.
pub fn thread_statics_size() -> u32 {
    SIZE.get()
}

impl Field {
    /// A field gets its place on first use.
    pub fn thread_static_offset(self) -> Result<u32> {
        OFFSETS.with(|offsets| offsets.get_or(self, || self.place_among_thread_statics()))
    }

    fn place_among_thread_statics(self) -> Result<u32> {
        let (size, align) = (self.ty().size(), self.ty().align());
        let offset = SIZE.get().next_multiple_of(align.max(8));
        if size > THREAD_STATICS_ROOM - offset {
            let message = format!("With {self}, thread-static fields take over {} MiB.", THREAD_STATICS_ROOM >> 20);
            return Err(LoadError::new(ErrorClass::TypeLoad, message));
        }
        SIZE.set(offset + size);
        Ok(offset)
    }
}
