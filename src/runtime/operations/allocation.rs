//! Making objects, arrays and strings, or throwing what .NET does if that cannot be done.

use crate::abi::{Caller, Failed, TypeHandle};
use crate::il::code::Fault;
use crate::runtime::exceptions::out_of_memory;
use crate::runtime::gc::{MAX_STRING_LENGTH, try_allocate, try_new_blank_string, try_new_object, try_new_string};
use crate::runtime::objects::with_header;
use crate::runtime::{Object, heap, raise, raise_named, raw};
use crate::types::layout;

/// .NET's limit.
const MAX_ARRAY_LENGTH: usize = 0x7fff_ffc7;

/// An array or string, or null if that would take a collection or an exception.
#[inline(always)]
pub fn attempt(handle: &TypeHandle, length: usize) -> Object {
    let cell =
        (length <= MAX_STRING_LENGTH).then(|| heap::allocate_without_collecting(handle.room_with(length))).flatten();
    // SAFETY: the cell is new, and of that size.
    cell.map_or(Object::NULL, |cell| unsafe { with_header(cell, handle, length) })
}

#[inline(always)]
pub fn allocate(handle: &TypeHandle, length: usize, caller: Caller) -> Result<Object, Failed> {
    try_allocate(handle, length, caller).ok_or_else(out_of_memory)
}

pub fn new_object(handle: &'static TypeHandle) -> Result<Object, Failed> {
    new_object_for(Caller::Runtime, handle)
}

pub fn new_array(handle: &'static TypeHandle, length: i64) -> Result<Object, Failed> {
    new_array_for(Caller::Runtime, handle, length)
}

#[inline]
pub fn new_object_for(caller: Caller, handle: &'static TypeHandle) -> Result<Object, Failed> {
    try_new_object(handle, caller).ok_or_else(out_of_memory)
}

#[inline]
pub fn new_array_for(caller: Caller, handle: &'static TypeHandle, length: i64) -> Result<Object, Failed> {
    match i32::try_from(length).and_then(usize::try_from) {
        Ok(length @ ..=MAX_ARRAY_LENGTH) => allocate(handle, length, caller),
        Ok(_) => Err(too_many_elements()),
        Err(_) => Err(raise(Fault::Overflow)),
    }
}

fn too_many_elements() -> Failed {
    raise_named("System.OutOfMemoryException", "Array dimensions exceeded supported range.")
}

/// `shape` holds the lengths, none negative, and then the lower bounds.
pub fn new_multi_array(handle: &'static TypeHandle, shape: &[u32]) -> Result<Object, Failed> {
    let rank = handle.ty.rank() as usize;
    assert!(handle.ty.is_array());
    let mut lengths = shape[..rank].iter().copied();
    // As on .NET, a later length of zero does not excuse a product that is too large.
    let multiply = |product: u32, length| product.checked_mul(length).filter(|_| length as usize <= MAX_ARRAY_LENGTH);
    let Some(total) = lengths.try_fold(1, multiply).filter(|&total| total as usize <= MAX_ARRAY_LENGTH) else {
        return Err(too_many_elements());
    };
    let array = new_array(handle, total.into())?;
    if !handle.ty.is_sz_array() {
        let (place, shape) = (array.address() + layout::dimension_length(0) as usize, &shape[..2 * rank]);
        // SAFETY: an array of this rank has its lengths and its bounds there.
        unsafe { raw::move_bytes(place, shape.as_ptr().expose_provenance(), size_of_val(shape)) };
    }
    Ok(array)
}

/// A string of so many zeros.
#[inline]
pub fn new_blank_string(length: usize) -> Result<Object, Failed> {
    try_new_blank_string(length).ok_or_else(out_of_memory)
}

pub fn new_string(text: &str) -> Result<Object, Failed> {
    try_new_string(text).ok_or_else(out_of_memory)
}

/// A shallow copy, with an identity of its own.
pub fn clone(source: Object) -> Result<Object, Failed> {
    let handle = source.handle();
    let copy = if handle.element_size == 0 {
        new_object(handle)?
    } else {
        allocate(handle, source.length(), Caller::Runtime)?
    };
    let fields = layout::FIELDS as usize;
    // SAFETY: the two have the same type and length.
    unsafe { raw::move_references(copy.address() + fields, source.address() + fields, source.size() - fields) };
    Ok(copy)
}
