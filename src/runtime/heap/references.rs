//! Where an object holds references.

use std::ops::Range;

use crate::abi::handle::References;
use crate::runtime::{Object, raw};

/// A place that holds a reference.
#[derive(Clone, Copy)]
pub struct Slot(usize);

impl Slot {
    /// # Safety
    /// A static field of a class lies there, or a reference within a static struct.
    pub unsafe fn of_static(address: u32) -> Slot {
        Slot(address as usize)
    }

    pub fn address(self) -> usize {
        self.0
    }

    #[inline(always)]
    pub fn load(self) -> Object {
        // SAFETY: a slot comes from the layout of an object, or from `of_static`.
        unsafe { raw::read(self.0) }
    }
}

/// Gives `visit` the slot of each reference.
#[inline(always)]
pub fn each(object: Object, visit: impl FnMut(Slot)) {
    each_within(object, 0..usize::MAX, visit);
}

/// The same, but it may leave out those that are not `within` these addresses.
#[inline(always)]
pub fn each_within(object: Object, within: Range<usize>, mut visit: impl FnMut(Slot)) {
    let (handle, mut visit) = (object.handle(), |address| visit(Slot(address)));
    let elements = |first: u32, stride: usize| {
        let first = object.address() + first as usize;
        let skipped = within.start.saturating_sub(first) / stride;
        (first + skipped * stride..within.end.min(first + object.length() * stride)).step_by(stride)
    };
    match handle.references {
        References::Bitmap(mut words) => {
            while words != 0 {
                visit(object.address() + 8 * words.trailing_zeros() as usize);
                words &= words - 1;
            }
        }
        References::None => {}
        References::Offsets(offsets) => offsets.iter().for_each(|&offset| visit(object.address() + offset as usize)),
        References::Elements(first) => elements(first, 8).for_each(visit),
        References::InElements(first, offsets) => {
            for element in elements(first, handle.element_size as usize) {
                offsets.iter().for_each(|&offset| visit(element + offset as usize));
            }
        }
    }
}
