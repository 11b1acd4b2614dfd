//! Loads and stores through pointers, of fields and of statics.

use super::folding::constant_field;
use super::*;
use crate::types::{Field, core};

/// What an instruction does with a place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Load,
    Store,
    Address,
}

impl Translator<'_> {
    /// Pops the value, if there is one to store.
    pub(super) fn pop_stored(&mut self, purpose: Use) -> Result<Option<Value>> {
        if self.prefixes.volatile && purpose != Use::Address {
            self.poll_in_program()?;
            self.code.emit(Op::Fence);
        }
        (purpose == Use::Store).then(|| self.pop_source()).transpose()
    }

    /// Does what `purpose` says, at a place that holds a `ty`.
    pub(super) fn use_place(&mut self, purpose: Use, ty: Type, place: Address, stored: Option<Value>) -> Result<()> {
        let value = match stored {
            Some(value) => return self.code.store(ty, place, value),
            None if purpose == Use::Address => self.code.pointer_to(place),
            None => self.code.load(ty, place),
        };
        self.push(value)
    }

    /// Where a popped pointer points. If it has just been made from a place, that place is used instead.
    fn target_of(&mut self, pointer: Value, offset: u32, size: u32, stored: Option<Value>) -> Result<Address> {
        let is_in_the_way = |reg: Reg| match stored {
            // The checks of the two places must keep their order.
            Some(Value::Struct(_, from)) => from.may_fail(),
            Some(mut value) => value.operand_mut().is_some_and(|operand| operand.reg() == Some(reg)),
            None => false,
        };
        if let Value::Scalar(Operand::Reg(reg), _) = pointer
            && self.stack.is_unshared(&self.code, reg)
            && !is_in_the_way(reg)
            && let Some(place) = self.code.take_back(|op| match *op {
                Op::AddressOf { dst, address } if dst == reg => Some(address),
                _ => None,
            })
        {
            return Ok(self.code.part_of(place, offset, size));
        }
        self.code.pointee(pointer, offset, size)
    }

    /// `ldind`, `stind`, `ldobj` and `stobj`.
    pub(super) fn indirect(&mut self, purpose: Use, ty: Type) -> Result<()> {
        let stored = self.pop_stored(purpose)?;
        let pointer = self.pop()?;
        let place = self.target_of(pointer, 0, ty.size(), stored)?;
        self.use_place(purpose, ty, place, stored)
    }

    pub(super) fn copy_object(&mut self, ty: Type) -> Result<()> {
        self.indirect(Use::Load, ty)?;
        self.indirect(Use::Store, ty)
    }

    pub(super) fn init_object(&mut self, ty: Type) -> Result<()> {
        let pointer = self.pop()?;
        let place = self.target_of(pointer, 0, ty.size(), None)?;
        self.code.zero(ty, place);
        Ok(())
    }

    pub(super) fn instance_field(&mut self, purpose: Use, field: Field) -> Result<()> {
        if field.is_static() {
            // The object is only evaluated.
            let place = self.static_place(field)?;
            let stored = self.pop_stored(purpose)?;
            self.pop()?;
            return self.use_place(purpose, field.ty(), place, stored);
        }
        let (owner, offset, size) = (field.owner(), field.offset(), field.ty().size());
        let stored = self.pop_stored(purpose)?;
        let object = if purpose == Use::Load { self.pop_source()? } else { self.pop()? };
        let place = match (object, object.struct_type()) {
            (_, Some(ty)) if owner.is_value_type() => {
                let place = self.code.struct_place(object, ty)?;
                self.code.part_of(place, offset, size)
            }
            // The one field of a primitive or an enum is the value itself.
            (Value::Scalar(_, access), _)
                if !access.kind().is_word() && owner.is_value_type() && purpose == Use::Load =>
            {
                if Access::of(owner).is_some_and(|own| own.kind() == access.kind()) {
                    return self.push(object);
                }
                self.code.pointee(object, offset, size)?
            }
            _ if owner.is_value_type() => self.target_of(object, offset, size, stored)?,
            _ => Address::new(Base::Object(self.code.convert_to_reg(object, Kind::Ref)?), offset),
        };
        self.use_place(purpose, field.ty(), place, stored)
    }

    pub(super) fn static_field(&mut self, purpose: Use, field: Field) -> Result<()> {
        if !field.is_static() {
            return invalid(format!("the field {field} is not static"));
        }
        if let Some(value) = constant_field(field).filter(|_| purpose == Use::Load) {
            return self.push(value);
        }
        let place = self.static_place(field)?;
        let stored = self.pop_stored(purpose)?;
        self.use_place(purpose, field.ty(), place, stored)
    }

    fn static_place(&mut self, field: Field) -> Result<Address> {
        self.modules.note(field.owner().module());
        self.initialize(field.owner());
        if !field.is_thread_static() {
            return Ok(Address::new(Base::Static(field), 0));
        }
        let start =
            core().named("System.Runtime", "Scheduling").field_named("ThreadStatics").expect("it has the field");
        let start = self.code.read(Access::Ptr, Address::new(Base::Static(start), 0));
        Ok(Address::new(Base::Unchecked(start), field.thread_static_offset()?))
    }

    /// `cpblk` and `initblk`.
    pub(super) fn block_operation(&mut self, helper: &'static str) -> Result<()> {
        let (size, source, target) = (self.pop()?, self.pop()?, self.pop()?);
        self.call_procedure(core().helper(helper), &[target, source, size])
    }

    pub(super) fn local_alloc(&mut self) -> Result<()> {
        if self.source.regions.handler(self.visit.block).is_some() {
            return invalid("`localloc` lies in a handler");
        }
        let size = self.pop_reg(Kind::I64)?;
        self.require_empty_stack("`localloc`")?;
        let memory = self.code.define(Kind::I64, |dst| Op::LocalAlloc { dst, size });
        self.push_scalar(memory)
    }
}
