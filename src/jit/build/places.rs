//! Addresses with their checks, and the loads and copies that use them.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;

use super::Builder;
use crate::il::{self, Base, eval};
use crate::jit::ir::*;
use crate::runtime;
use crate::types::{Type, layout};

impl Builder<'_, '_> {
    pub(super) fn in_slot(&mut self, slot: Slot, offset: i32) -> Address {
        Address::new(self.at.func.slot_address(slot), offset, Region::Stack)
    }

    pub(super) fn in_body_slot(&mut self, slot: il::Slot, offset: i32) -> Address {
        match self.tier0_frame.filter(|_| self.in_tier0_frame.contains(slot)) {
            Some(frame) => Address::new(frame, self.body.slots[slot].frame_offset as i32 + offset, Region::Any),
            None => self.in_slot(Slot::new(self.slots_from + slot.index()), offset),
        }
    }

    /// Emits the checks of the address.
    pub(super) fn address(&mut self, place: &il::Address) -> Address {
        let (base, region) = match place.base {
            Base::Slot(slot) => return self.in_body_slot(slot, place.offset),
            Base::Static(field) => return self.at.fixed_address(runtime::static_address(field)).plus(place.offset),
            Base::Object(reg) => (self.read_as(reg, Ty::Ref), Region::Field),
            Base::Array(reg) => (self.read_as(reg, Ty::Ref), Region::Any),
            // That of a type handle is no reference.
            Base::Shape(reg) => (self.read(reg), Region::Shape),
            Base::Pointer(reg) | Base::Unchecked(reg) => (self.read_as(reg, Ty::I64), Region::Any),
        };
        match place.base {
            Base::Pointer(_) => self.at.check_pointer(base),
            _ if place.may_fail() => self.at.check_not_null(base),
            _ => {}
        }
        let mut address = Address::new(base, place.offset, region);
        let Some((index, stride)) = place.index else { return address };
        let index = self.number(index.into());
        address.region = Region::Any;
        if matches!(place.base, Base::Array(_)) {
            self.check_bounds(base, index);
            // A string's characters are written through pointers, and its header is shorter.
            if place.offset >= layout::ELEMENTS as i32 {
                address.region = u16::try_from(stride).map_or(Region::Any, Region::Element);
            }
        }
        let scale = 1 << stride.trailing_zeros().min(3);
        (address.index, address.scale) = (Some(index), scale as u8);
        if stride != scale {
            let is_long = self.at.func.ty(index) == Ty::I64;
            let index = if is_long { index } else { self.at.unary(Unary::ZeroExtend32, Ty::I64, index) };
            address.index = Some(self.at.binary_const(Binary::Mul, index, (stride / scale).into()));
        }
        address
    }

    fn check_bounds(&mut self, array: Value, index: Value) {
        let mut length = self.at.load(Access::I32, Address::new(array, layout::LENGTH as i32, Region::Shape));
        if self.at.func.ty(index) == Ty::I64 {
            length = self.at.unary(Unary::ZeroExtend32, Ty::I64, length);
        }
        self.at.check(Test::new(Cond::LtUn, index, length), Fault::IndexOutOfRange);
    }

    pub(super) fn load(&mut self, access: Access, from: &il::Address) -> Value {
        self.settled_static(access, from, 0).unwrap_or_else(|| {
            let from = self.address(&from.accessed());
            self.at.load(access, from)
        })
    }

    /// The value of a read-only static field, once its class has been initialized.
    fn settled_static(&mut self, access: Access, from: &il::Address, offset: i32) -> Option<Value> {
        let Base::Static(field) = from.base else { return None };
        if !field.is_init_only() || field.owner().cctor().is_none() || !runtime::is_initialized(field.owner()) {
            return None;
        }
        if access.is_vector() {
            let mut words = [0; 4];
            for (word, start) in words.iter_mut().zip((0..access.size()).step_by(8)) {
                *word =
                    runtime::read_static(field, from.offset + offset + start as i32, (access.size() - start).min(8))?;
            }
            return Some(self.at.func.constant_of_words(Ty::read_by(access), words));
        }
        let (kind, mut bits) =
            (access.kind(), runtime::read_static(field, from.offset + offset, access.size())? as i64);
        if let Some(narrowing) = access.narrowing() {
            bits = eval::unary(narrowing, kind, kind, bits);
        }
        if access == Access::Ref && bits != 0 {
            self.at.func.objects.insert(bits, runtime::type_of(bits as u64)?);
        }
        Some(self.at.func.constant(Ty::of(kind), bits))
    }

    /// A small struct is copied field by field, so that its fields can become values.
    pub(super) fn copy(&mut self, to: &il::Address, source: &il::Address, ty: Type) {
        let (from, to) = (self.address(&source.accessed()), self.address(&to.accessed()));
        let Some(leaves) = ty.leaves() else {
            let barrier = if ty.has_refs() { Barrier::Checked } else { Barrier::None };
            self.at.emit(Op::Copy { to, from, size: ty.size(), barrier }, Ty::Void);
            return;
        };
        let load = |&(offset, leaf): &(u32, Type)| {
            let (offset, access) = (offset as i32, Access::of(leaf).unwrap_or_else(|| Access::vector(leaf.size())));
            let known = self.settled_static(access, source, offset);
            (offset, access, known.unwrap_or_else(|| self.at.load(access, from.plus(offset))))
        };
        for (offset, access, value) in leaves.iter().map(load).collect::<SmallVec<[_; 4]>>() {
            self.at.store(access, to.plus(offset), value);
        }
    }
}
