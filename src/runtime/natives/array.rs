//! Copying and sorting arrays.

use super::memory::First;
use super::{Table, leaf};
use crate::abi::handle::References;
use crate::runtime::{Object, move_bytes, move_references};
use crate::types::layout;
use std::cmp::Ordering;

pub const TABLE: Table = &[("NativeArray", &[("TryCopy", leaf!(try_copy)), ("Sort", leaf!(sort))])];

extern "C" fn try_copy(from: Object, from_index: u32, to: Object, to_index: u32, length: u32) -> i32 {
    if from.is_null() || to.is_null() || !std::ptr::eq(from.handle(), to.handle()) {
        return 0;
    }
    let handle = from.handle();
    let is_vector = handle.base_size < layout::ELEMENTS + 8;
    let holds = |array: Object, index: u32| index as usize + length as usize <= array.length();
    if !is_vector || !holds(from, from_index) || !holds(to, to_index) {
        return 0;
    }
    let size = handle.element_size as usize;
    let place = |array: Object, index: u32| array.0 + layout::ELEMENTS as usize + index as usize * size;
    let copy = if matches!(handle.references, References::None) { move_bytes } else { move_references };
    copy(place(to, to_index), place(from, from_index), length as usize * size);
    1
}

extern "C" fn sort(element_code: u32, first: First<u8>, length: u32) {
    let sort = match element_code {
        2 | 5 => sort_integers::<u8>,
        3 | 7 => sort_integers::<u16>,
        4 => sort_integers::<i8>,
        6 => sort_integers::<i16>,
        8 => sort_integers::<i32>,
        9 => sort_integers::<u32>,
        10 | 0x18 => sort_integers::<i64>,
        12 => sort_floats::<f32>,
        13 => sort_floats::<f64>,
        _ => sort_integers::<u64>,
    };
    sort(first, length as usize);
}

fn sort_integers<T: Copy + Ord>(first: First<u8>, length: usize) {
    first.cast::<T>().slice_mut(length).sort_unstable();
}

/// NaNs come first.
fn sort_floats<T: Copy + PartialOrd>(first: First<u8>, length: usize) {
    let items = first.cast::<T>().slice_mut(length);
    let mut nans = 0;
    for index in 0..length {
        if items[index].partial_cmp(&items[index]).is_none() {
            items.swap(nans, index);
            nans += 1;
        }
    }
    items[nans..].sort_unstable_by(|a, b| if a < b { Ordering::Less } else { (a > b).cmp(&false) });
}
