//! Copying and sorting arrays.

use super::memory::Ref;
use super::{Table, leaf};
use crate::abi::handle::References;
use crate::runtime::{Object, raw};
use crate::types::layout;
use std::cmp::Ordering;

pub const TABLE: Table =
    &[("NativeArray", &[("TryCopy", leaf!(try_copy, _, _, _, _, _)), ("Sort", leaf!(sort, _, _, _))])];

extern "C" fn try_copy(from: Object, from_index: u32, to: Object, to_index: u32, length: u32) -> i32 {
    if from.is_null() || to.is_null() || !std::ptr::eq(from.handle(), to.handle()) {
        return 0;
    }
    let handle = from.handle();
    let is_sz_array = (layout::ELEMENTS..layout::ELEMENTS + 8).contains(&handle.base_size) && handle.element_size != 0;
    let holds = |array: Object, index: u32| index as usize + length as usize <= array.length();
    if !is_sz_array || !holds(from, from_index) || !holds(to, to_index) {
        return 0;
    }
    let size = handle.element_size as usize;
    let place = |array: Object, index: u32| array.address() + layout::ELEMENTS as usize + index as usize * size;
    let (to, from, bytes) = (place(to, to_index), place(from, from_index), length as usize * size);
    // SAFETY: the arrays have one type, and both ranges were checked.
    unsafe {
        raw::move_bytes(to, from, bytes);
        if !matches!(handle.references, References::None) {
            raw::mark_cards(to, bytes);
        }
    }
    1
}

/// # Safety
/// So many elements of the type with this code start at `first`.
unsafe extern "C" fn sort(element_code: u32, first: Ref<u8>, length: u32) {
    let length = length as usize;
    // SAFETY: the caller's promise.
    unsafe {
        match element_code {
            2 | 5 => first.slice_mut::<u8>(length).sort_unstable(),
            3 | 7 => first.slice_mut::<u16>(length).sort_unstable(),
            4 => first.slice_mut::<i8>(length).sort_unstable(),
            6 => first.slice_mut::<i16>(length).sort_unstable(),
            8 => first.slice_mut::<i32>(length).sort_unstable(),
            9 => first.slice_mut::<u32>(length).sort_unstable(),
            10 | 0x18 => first.slice_mut::<i64>(length).sort_unstable(),
            12 => sort_floats::<f32>(first.slice_mut(length)),
            13 => sort_floats::<f64>(first.slice_mut(length)),
            _ => first.slice_mut::<u64>(length).sort_unstable(),
        }
    }
}

/// NaNs come first.
fn sort_floats<T: Copy + PartialOrd>(items: &mut [T]) {
    let mut nans = 0;
    for index in 0..items.len() {
        if items[index].partial_cmp(&items[index]).is_none() {
            items.swap(nans, index);
            nans += 1;
        }
    }
    items[nans..].sort_unstable_by(|a, b| if a < b { Ordering::Less } else { (a > b).cmp(&false) });
}
