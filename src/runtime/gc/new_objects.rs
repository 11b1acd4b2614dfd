//! Making objects and strings, with `None` for a heap that is full. Throwing needs these, so they cannot throw.

use super::{finalizers, triggers};
use crate::abi::{Caller, TypeHandle};
use crate::runtime::Object;
use crate::runtime::objects::{string_handle, symbols, with_header};

/// .NET's limit.
pub const MAX_STRING_LENGTH: usize = 0x3fff_ffdf;

/// `length` is zero for what is neither array nor string.
#[inline(always)]
pub fn try_allocate(handle: &TypeHandle, length: usize, caller: Caller) -> Option<Object> {
    // SAFETY: the cell is new, and of that size.
    triggers::allocate(handle.room_with(length), caller).map(|cell| unsafe { with_header(cell, handle, length) })
}

#[inline(always)]
pub fn try_new_object(handle: &'static TypeHandle, caller: Caller) -> Option<Object> {
    let object = try_allocate(handle, 0, caller)?;
    if handle.has_finalizer {
        finalizers::register(object);
    }
    Some(object)
}

/// A string of so many zeros.
#[inline]
pub fn try_new_blank_string(length: usize) -> Option<Object> {
    match length {
        0 => Some(symbols::intern(&[])),
        1..=MAX_STRING_LENGTH => try_allocate(string_handle(), length, Caller::Runtime),
        _ => None,
    }
}

pub fn try_new_string(text: &str) -> Option<Object> {
    let units: Vec<u16> = text.encode_utf16().collect();
    try_new_blank_string(units.len()).inspect(|string| string.set_units(&units))
}
