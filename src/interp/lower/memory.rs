//! Choosing instructions for loads, stores and copies.
//!
//! A field, an element, a static and a part of a slot take one instruction with all their checks. Any other address
//! is first computed in a scratch register.

use super::Lowering;
use crate::il::code::{Access, Address, Base, Operand, Reg};
use crate::interp::instruction::{Instruction, Opcode};
use crate::runtime;
use crate::types::Type;

/// Up to so many bytes within the frame are copied or zeroed word by word.
const UNROLLED_BYTES: u32 = 32;

impl Lowering<'_> {
    pub(super) fn load(&mut self, dst: Reg, access: Access, from: Address) -> Option<()> {
        use Opcode::*;
        let forms = match access {
            Access::I8 => Forms { field: LoadI8, element: LoadElementI8, fixed: None },
            Access::U8 => Forms { field: LoadU8, element: LoadElementU8, fixed: None },
            Access::I16 => Forms { field: LoadI16, element: LoadElementI16, fixed: None },
            Access::U16 => Forms { field: LoadU16, element: LoadElementU16, fixed: None },
            Access::I32 | Access::F32 => Forms { field: Load32, element: LoadElement32, fixed: Some(LoadStatic32) },
            _ => Forms { field: Load64, element: LoadElement64, fixed: Some(LoadStatic64) },
        };
        match (self.in_frame(from, access.size()), access.size()) {
            (Some(at), 4) => self.emit(Wrap, at, 0, self.reg(dst)),
            (Some(at), 8) => self.emit(Move, at, 0, self.reg(dst)),
            _ => self.access(forms, access, from, self.reg(dst))?,
        }
        Some(())
    }

    pub(super) fn store(&mut self, to: Address, access: Access, src: Operand) -> Option<()> {
        use Opcode::*;
        if let Some(at) = self.in_frame(to, 8).filter(|_| access.size() == 8) {
            self.assign(at, src);
            return Some(());
        }
        let forms = match access {
            Access::I8 | Access::U8 => Forms { field: Store8, element: StoreElement8, fixed: None },
            Access::I16 | Access::U16 => Forms { field: Store16, element: StoreElement16, fixed: None },
            Access::I32 | Access::F32 => Forms { field: Store32, element: StoreElement32, fixed: Some(StoreStatic32) },
            Access::Ref => Forms { field: StoreRef, element: StoreElementRef, fixed: Some(StoreStatic64) },
            _ => Forms { field: Store64, element: StoreElement64, fixed: Some(StoreStatic64) },
        };
        let value = self.operand(src);
        match (self.in_frame(to, access.size()), access.size()) {
            (Some(at), 4) => self.emit(StoreFrame32, value, 0, at),
            _ => self.access(forms, access, to, value)?,
        }
        Some(())
    }

    /// Emits a load into `value`, or a store of it.
    fn access(&mut self, forms: Forms, access: Access, address: Address, value: u32) -> Option<()> {
        match (address.base, address.index, forms.fixed, u8::try_from(address.offset)) {
            (Base::Array(array), Some((index, stride)), _, Ok(first)) if stride == access.size() => {
                let instruction = Instruction::new(forms.element, self.reg(array), self.reg(index), value);
                self.push(Instruction { byte: first, ..instruction });
            }
            (Base::Static(field), None, Some(opcode), _) => {
                self.emit(opcode, runtime::static_address(field).checked_add_signed(address.offset)?, 0, value);
            }
            _ => {
                let (pointer, offset) = self.pointer_and_offset(address)?;
                self.emit(forms.field, pointer, offset.cast_unsigned(), value);
            }
        }
        Some(())
    }

    /// The frame offset of `size` bytes that lie within a slot.
    fn in_frame(&self, address: Address, size: u32) -> Option<u32> {
        let (Base::Slot(slot), None) = (address.base, address.index) else { return None };
        let slot = &self.body.slots[slot];
        let offset = u32::try_from(address.offset).ok().filter(|&offset| offset + size <= slot.size)?;
        Some(slot.frame_offset + offset)
    }

    /// A register and a constant whose sum is the address. The check for null may be left to the access.
    fn pointer_and_offset(&mut self, address: Address) -> Option<(u32, i32)> {
        if let (Base::Object(base) | Base::Shape(base) | Base::Pointer(base) | Base::Unchecked(base), None) =
            (address.base, address.index)
        {
            return Some((self.reg(base), address.offset));
        }
        Some((self.checked_pointer(Address { offset: 0, ..address })?, address.offset))
    }

    fn checked_pointer(&mut self, address: Address) -> Option<u32> {
        let scratch = self.scratch();
        self.address_into(scratch, address).map(|()| scratch)
    }

    /// Only the last instruction writes `dst`, which may be a part of the address.
    pub(super) fn address_into(&mut self, dst: u32, address: Address) -> Option<()> {
        let offset = address.offset;
        match (address.base, address.index) {
            (Base::Array(array), Some((index, stride))) => {
                let (first, rest) = u8::try_from(offset).map_or((0, offset), |first| (first, 0));
                let element = if rest == 0 { dst } else { self.scratch() };
                let instruction = Instruction::new(Opcode::ElementAddress, self.reg(array), self.reg(index), element);
                self.push(Instruction { byte: first, short: stride.try_into().ok()?, ..instruction });
                if rest != 0 {
                    self.emit(Opcode::Add64Imm, element, rest.cast_unsigned(), dst);
                }
            }
            (base, Some((index, stride))) => {
                let first = match base {
                    Base::Unchecked(pointer) if offset == 0 => self.reg(pointer),
                    _ => self.checked_pointer(Address { index: None, ..address })?,
                };
                let instruction = Instruction::new(Opcode::IndexAddress, first, self.reg(index), dst);
                self.push(Instruction { short: stride.try_into().ok()?, ..instruction });
            }
            (Base::Slot(slot), None) => {
                self.emit(Opcode::FrameAddress, self.body.slots[slot].frame_offset.checked_add_signed(offset)?, 0, dst);
            }
            (Base::Static(field), None) => {
                self.constant(dst, i64::from(runtime::static_address(field)) + i64::from(offset));
            }
            (Base::Unchecked(base), None) => self.emit(Opcode::Add64Imm, self.reg(base), offset.cast_unsigned(), dst),
            (Base::Object(base) | Base::Array(base) | Base::Shape(base) | Base::Pointer(base), None) => {
                self.emit(Opcode::FieldAddress, self.reg(base), offset.cast_unsigned(), dst);
            }
        }
        Some(())
    }

    pub(super) fn copy(&mut self, to: Address, from: Address, ty: Type) -> Option<()> {
        let size = ty.size();
        if let (Some(to), Some(from), Some(words)) = (self.in_frame(to, size), self.in_frame(from, size), words(size)) {
            words.for_each(|offset| self.emit(Opcode::Move, from + offset, 0, to + offset));
            return Some(());
        }
        let needs_barriers = ty.has_refs() && !matches!(to.base, Base::Slot(_) | Base::Static(_));
        let (from, to) = (self.checked_pointer(from.accessed())?, self.checked_pointer(to.accessed())?);
        self.emit(if needs_barriers { Opcode::CopyReferences } else { Opcode::Copy }, from, to, size);
        Some(())
    }

    pub(super) fn zero(&mut self, to: Address, size: u32) -> Option<()> {
        if let (Some(to), Some(words)) = (self.in_frame(to, size), words(size)) {
            words.for_each(|offset| self.constant(to + offset, 0));
        } else {
            let pointer = self.checked_pointer(to.accessed())?;
            self.emit(Opcode::Zero, pointer, 0, size);
        }
        Some(())
    }
}

/// The opcodes of one load or store.
struct Forms {
    field: Opcode,
    element: Opcode,
    fixed: Option<Opcode>,
}

/// The offsets of the words of a struct that is small and has only whole ones.
fn words(size: u32) -> Option<impl Iterator<Item = u32>> {
    (size <= UNROLLED_BYTES && size.is_multiple_of(8)).then(|| (0..size).step_by(8))
}
