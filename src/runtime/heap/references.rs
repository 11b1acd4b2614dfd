//! Where an object holds references.

use std::ops::Range;

use crate::abi::handle::References;
use crate::runtime::Object;

/// The reference at the address `place`.
#[inline(always)]
pub fn load(place: usize) -> Object {
    Object(place).read(0)
}

/// Gives `visit` the address of each reference.
#[inline(always)]
pub fn each(object: Object, visit: impl FnMut(usize)) {
    each_within(object, 0..usize::MAX, visit);
}

/// The same, but it may leave out those that are not `within` these addresses.
#[inline(always)]
pub fn each_within(object: Object, within: Range<usize>, mut visit: impl FnMut(usize)) {
    let handle = object.handle();
    let elements = |first: u32, stride: usize| {
        let first = object.0 + first as usize;
        let skipped = within.start.saturating_sub(first) / stride;
        (first + skipped * stride..within.end.min(first + object.length() * stride)).step_by(stride)
    };
    match handle.references {
        References::Bitmap(mut words) => {
            while words != 0 {
                visit(object.0 + 8 * words.trailing_zeros() as usize);
                words &= words - 1;
            }
        }
        References::None => {}
        References::Offsets(offsets) => offsets.iter().for_each(|&offset| visit(object.0 + offset as usize)),
        References::Elements(first) => elements(first, 8).for_each(visit),
        References::InElements(first, offsets) => {
            for element in elements(first, handle.element_size as usize) {
                offsets.iter().for_each(|&offset| visit(element + offset as usize));
            }
        }
    }
}
