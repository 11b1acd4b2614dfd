//! Which accesses may overlap. Memory is cut into classes, a bit each, so that the writes of any code are one word.
//!
//! No type is trusted, since a program may see any object as one of another class. Two accesses are apart only if
//! they lie in different objects, slots or statics, or at different offsets. There are two assumptions, which .NET's
//! collector makes too: an object's handle and length never change, and a reference in an object is overwritten only
//! by a vector, or by a whole 64-bit word that is no float.

use std::ops::Range;

use cranelift_entity::EntityRef;
use num_integer::gcd;

use crate::jit::ir::*;
use crate::types::layout;

pub type Classes = u64;

pub const EVERYTHING: Classes = !0;

/// The classes of the bytes of objects, by offset. No element lies in the head.
struct View {
    head: Range<u32>,
    rest: Range<u32>,
    unit: i64,
}

const AS_DATA: View = View { head: 0..4, rest: 4..26, unit: 4 };
const AS_REFERENCES: View = View { head: 26..28, rest: 28..40, unit: 8 };
const STATICS: Range<u32> = 40..58;
const SLOTS: Range<u32> = 58..64;

const OBJECT_DATA: Classes = bits(AS_DATA.head) | bits(AS_DATA.rest);
const OBJECT_REFERENCES: Classes = bits(AS_REFERENCES.head) | bits(AS_REFERENCES.rest);

/// The bytes that an instruction reads or writes.
#[derive(Clone, Copy)]
pub struct Place {
    pub at: Address,
    pub size: u32,
    pub classes: Classes,
    is_reference: bool,
}

impl Place {
    pub fn read(func: &Function, access: Access, at: Address) -> Self {
        let unseen = if access == Access::Ref { OBJECT_DATA } else { OBJECT_REFERENCES };
        Place::scalar(func, access, at, unseen)
    }

    pub fn written(func: &Function, access: Access, at: Address) -> Self {
        let may_be_reference = access.is_vector() || access.kind().is_word();
        Place::scalar(func, access, at, if may_be_reference { 0 } else { OBJECT_REFERENCES })
    }

    fn scalar(func: &Function, access: Access, at: Address, unseen: Classes) -> Self {
        let (size, is_reference) = (access.size(), access == Access::Ref);
        Place { at, size, classes: classes(func, at, size) & !unseen, is_reference }
    }

    /// What the instruction reads, if that is one known place.
    pub fn read_by(func: &Function, op: &Op) -> Option<Self> {
        Place::of(func, op.effects().reads, Place::read)
    }

    /// What the instruction writes, if that is one known place.
    pub fn written_by(func: &Function, op: &Op) -> Option<Self> {
        Place::of(func, op.effects().writes, Place::written)
    }

    fn of(func: &Function, touch: Touch, scalar: fn(&Function, Access, Address) -> Place) -> Option<Self> {
        match touch {
            Touch::Scalar(access, at) => Some(scalar(func, access, at)),
            Touch::Bytes(size, at) => Some(Place { at, size, classes: classes(func, at, size), is_reference: false }),
            Touch::Nothing | Touch::Anything => None,
        }
    }

    /// How far this starts after `other`, if they differ by a constant.
    pub fn distance_from(&self, other: &Place) -> Option<i64> {
        let (a, b) = (self.at, other.at);
        let is_same_index = a.index == b.index && (a.index.is_none() || a.scale == b.scale);
        (a.base == b.base && is_same_index).then(|| i64::from(a.offset) - i64::from(b.offset))
    }

    /// One of the two is written.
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
        if a.base != b.base && (is_new_beside(func, a.base, b.base) || is_new_beside(func, b.base, a.base)) {
            return false;
        }
        if let (Some(a), Some(b)) = (period(a), period(b)) {
            // An index is never negative, so it only leads further on.
            let ends_before = a == 0 && distance <= -i64::from(self.size) || b == 0 && distance >= other.size.into();
            return match gcd(a, b) {
                0 => touches(distance),
                both => !ends_before && [0, both].iter().any(|back| touches(distance.rem_euclid(both) - back)),
            };
        }
        match (a.region, b.region, func.as_const(a.base), func.as_const(b.base)) {
            (Region::Static, Region::Static, Some(a), Some(b)) => touches(a - b + distance),
            _ => true,
        }
    }

    /// Whether the two can overlap only in one object that is seen in two ways, which is rare. A comparison of their
    /// bases then tells that they are apart.
    pub fn is_likely_apart(&self, other: &Place) -> bool {
        let are_in_objects = period(self.at).is_some() && period(other.at).is_some();
        let differ = self.at.region != other.at.region || self.is_reference != other.is_reference;
        are_in_objects && differ && self.at.base != other.at.base
    }
}

/// For an address in an object: the step in which its index moves it, or zero if it has none.
fn period(at: Address) -> Option<i64> {
    match at.region {
        Region::Element(stride) if at.index.is_some() => Some(stride.into()),
        Region::Element(_) | Region::Field => Some(0),
        Region::Any | Region::Shape | Region::Static | Region::Stack => None,
    }
}

/// Whether `new` is storage that this call made, and `other` is other such storage, or an object from before.
fn is_new_beside(func: &Function, new: Value, other: Value) -> bool {
    let is_made = |value| matches!(func[value], Op::SlotAddress(_) | Op::NewObject(_) | Op::NewArray(..));
    let is_older =
        || func.ty(other) == Ty::Ref && (func[other].is_placeless() || func[func.entry].params.contains(&other));
    is_made(new) && (is_made(other) || is_older())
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
        (Region::Field | Region::Element(_), _) => {
            let end = if at.index.is_some() { i32::MAX.into() } else { start + i64::from(size) };
            AS_DATA.classes(start..end) | AS_REFERENCES.classes(start..end)
        }
        (Region::Static, Op::Const(base)) => buckets(STATICS, base + start..base + start + i64::from(size), 4),
        (Region::Stack, Op::SlotAddress(slot)) => 1 << (SLOTS.start + (slot.index() % SLOTS.len()) as u32),
        (Region::Any | Region::Static | Region::Stack, _) => EVERYTHING,
    }
}

impl View {
    fn classes(self, bytes: Range<i64>) -> Classes {
        let head_end = i64::from(layout::ELEMENTS);
        buckets(self.head, bytes.start..bytes.end.min(head_end), self.unit)
            | buckets(self.rest, bytes.start.max(head_end)..bytes.end, self.unit)
    }
}

const fn bits(range: Range<u32>) -> Classes {
    (1 << range.end) - (1 << range.start)
}

/// The bits of the units that a range of bytes touches, wrapping around within `all`.
fn buckets(all: Range<u32>, bytes: Range<i64>, unit: i64) -> Classes {
    let count = all.len() as i64;
    match bytes.end - bytes.start {
        ..=0 => 0,
        size if size >= count * unit => bits(all),
        _ => (bytes.start.div_euclid(unit)..=(bytes.end - 1).div_euclid(unit))
            .fold(0, |classes, unit| classes | 1 << (all.start + unit.rem_euclid(count) as u32)),
    }
}
