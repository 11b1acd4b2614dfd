//! Where the thread-static fields lie in the area that each thread has for them.

use std::cell::Cell;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::error::Result;
use super::world::Memo;
use super::{ErrorClass, Field, LoadError};

pub const THREAD_STATICS_ROOM: u32 = 16 << 20;

thread_local! {
    static OFFSETS: &'static Memo<Field, Result<u32>> = Box::leak(Box::default());
    static SIZE: Cell<u32> = const { Cell::new(0) };
    static IS_PLACED_BY_NAME: Cell<bool> = const { Cell::new(false) };
}

/// The bytes that have been given out.
pub fn thread_statics_size() -> u32 {
    SIZE.get()
}

impl Field {
    /// Makes a place independent of those given out before. Two fields may then share one, so no code may run.
    pub fn place_thread_statics_by_name() {
        IS_PLACED_BY_NAME.set(true);
    }

    /// A field gets its place on first use.
    pub fn thread_static_offset(self) -> Result<u32> {
        OFFSETS.with(|offsets| offsets.get_or(self, || self.place_among_thread_statics()))
    }

    fn place_among_thread_statics(self) -> Result<u32> {
        if IS_PLACED_BY_NAME.get() {
            return Ok((FxBuildHasher.hash_one(self.to_string()) as u32 % THREAD_STATICS_ROOM) & !0xff);
        }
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
