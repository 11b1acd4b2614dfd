//! Which accesses may overlap. Memory is cut into classes, a bit each, so that the writes of any code are one word.

use std::ops::Range;

use cranelift_entity::EntityRef;

use crate::jit::ir::*;
use crate::types::layout;

pub type Classes = u64;

pub const EVERYTHING: Classes = !0;

const PLAIN_FIELDS: Range<u32> = 0..26;
const REFERENCE_FIELDS: Range<u32> = 26..36;
/// By the size of an element: 1, 2, 4, 8, or any other.
const PLAIN_ELEMENTS: u32 = 36;
const REFERENCE_ELEMENTS: u32 = 41;
const STATICS: Range<u32> = 42..58;
const SLOTS: Range<u32> = 58..64;

const ONLY_REFERENCES: Classes =
    ((1 << REFERENCE_FIELDS.end) - (1 << REFERENCE_FIELDS.start)) | 1 << REFERENCE_ELEMENTS;

/// The bytes that an instruction reads or writes.
#[derive(Clone, Copy)]
pub struct Place {
    pub at: Address,
    pub size: u32,
    pub classes: Classes,
}

impl Place {
    pub fn scalar(func: &Function, access: Access, at: Address) -> Self {
        let classes = match (at.region, access) {
            // Unsafe code moves references as integers.
            (Region::Any, Access::Ref | Access::Ptr | Access::I64) => EVERYTHING,
            (Region::Field | Region::Element(_), Access::Ref) => classes(func, at, 8) & ONLY_REFERENCES,
            _ => classes(func, at, access.size()) & !ONLY_REFERENCES,
        };
        Place { at, size: access.size(), classes }
    }

    /// What the instruction writes, if that is one known place.
    pub fn written_by(func: &Function, op: &Op) -> Option<Self> {
        match *op {
            Op::Store { access, to, .. } => Some(Place::scalar(func, access, to)),
            Op::Copy { to, size, .. } | Op::Zero { to, size } => {
                Some(Place { at: to, size, classes: classes(func, to, size) })
            }
            _ => None,
        }
    }

    /// How far this starts after `other`, if they differ by a constant.
    pub fn distance_from(&self, other: &Place) -> Option<i64> {
        let (a, b) = (self.at, other.at);
        let is_same_index = a.index == b.index && (a.index.is_none() || a.scale == b.scale);
        (a.base == b.base && is_same_index).then(|| i64::from(a.offset) - i64::from(b.offset))
    }

    pub fn may_overlap(&self, func: &Function, other: &Place) -> bool {
        if self.classes & other.classes == 0 {
            return false;
        }
        let touches = |distance: i64| -i64::from(self.size) < distance && distance < i64::from(other.size);
        if let Some(distance) = self.distance_from(other) {
            return touches(distance);
        }
        let (a, b) = (self.at, other.at);
        let distance = i64::from(a.offset) - i64::from(b.offset);
        let is_own_storage = |base| matches!(func[base], Op::SlotAddress(_) | Op::NewObject(_) | Op::NewArray(..));
        if a.base != b.base && is_own_storage(a.base) && is_own_storage(b.base) {
            return false;
        }
        match (a.region, b.region) {
            (Region::Field, Region::Field) => touches(distance),
            (Region::Element(stride), Region::Element(other_stride)) => {
                let within = distance.rem_euclid(stride.into());
                stride == other_stride && (touches(within) || touches(within - i64::from(stride)))
            }
            (Region::Static, Region::Static) => match (func.as_const(a.base), func.as_const(b.base)) {
                (Some(a), Some(b)) => touches(a - b + distance),
                _ => true,
            },
            _ => true,
        }
    }
}

/// The classes that an instruction may write.
pub fn written(func: &Function, op: &Op) -> Classes {
    Place::written_by(func, op).map_or(if op.writes() { EVERYTHING } else { 0 }, |place| place.classes)
}

/// Those of references and of other data alike.
fn classes(func: &Function, at: Address, size: u32) -> Classes {
    let start = i64::from(at.offset);
    match (at.region, &func[at.base]) {
        (Region::Shape, _) => 0,
        (Region::Field, _) => {
            let start = start - i64::from(layout::FIELDS);
            buckets(PLAIN_FIELDS, start, size, 4) | buckets(REFERENCE_FIELDS, start, size, 8)
        }
        (Region::Element(stride), _) => {
            let kind = if stride.is_power_of_two() { stride.trailing_zeros().min(4) } else { 4 };
            1 << (PLAIN_ELEMENTS + kind) | 1 << REFERENCE_ELEMENTS
        }
        (Region::Static, Op::Const(base)) => buckets(STATICS, base + start, size, 4),
        (Region::Stack, Op::SlotAddress(slot)) => buckets(SLOTS, slot.index() as i64, 1, 1),
        _ => EVERYTHING,
    }
}

/// The bits of the units that a range of bytes touches, wrapping around within `bits`.
fn buckets(bits: Range<u32>, start: i64, size: u32, unit: i64) -> Classes {
    let count = bits.len() as i64;
    let units = start.div_euclid(unit)..=(start + i64::from(size) - 1).div_euclid(unit);
    units.take(bits.len()).fold(0, |classes, unit| classes | 1 << (bits.start + unit.rem_euclid(count) as u32))
}
