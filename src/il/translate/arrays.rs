//! The instructions on a `T[]`, and the methods of all arrays.

use super::casts::dynamic_helper;
use super::memory::Use;
use super::*;
use crate::il::value::describe;
use crate::metadata::opcodes::Op as Cil;
use crate::types::{Primitive, core, layout};

impl Translator<'_> {
    pub(super) fn new_sz_array(&mut self, ty: Type, length: Value) -> Result<Value> {
        let length = self.code.convert_to_reg(length, Kind::I64)?;
        let array = self.code.define(Kind::Ref, |dst| Op::NewArray { dst, ty, length });
        Ok(self.code.value(array))
    }

    pub(super) fn new_array(&mut self, ty: Type, args: &[Value]) -> Result<Value> {
        if let (true, &[length]) = (ty.is_sz_array(), args) {
            return self.new_sz_array(ty, length);
        }
        let list = Address::new(Base::Slot(self.code.new_slot(4 * args.len().max(1) as u32)), 0);
        for (position, &arg) in (0..).zip(args) {
            self.code.store(core().primitive(Primitive::I4), list.plus(4 * position), arg)?;
        }
        let args = [Value::Symbol(Symbol::TypeHandle(ty)), Value::Address(list), Value::int(args.len() as i32)];
        self.call_function(core().helper("NewMultiArray"), &args)
    }

    pub(super) fn shape_word(&mut self, object: Reg, offset: u32) -> Operand {
        self.code.read(Access::I32, Address::new(Base::Shape(object), offset)).into()
    }

    pub(super) fn array_length(&mut self) -> Result<()> {
        let array = self.pop_reg(Kind::Ref)?;
        let mut length = self.shape_word(array, layout::LENGTH);
        if !self.skip(Cil::ConvI4) {
            length = self.code.unary(Unary::ZeroExtend32, Kind::I64, length);
        }
        self.push_scalar(length)
    }

    pub(super) fn element_place(&mut self, array: Value, index: Value, stride: u32, first: u32) -> Result<Address> {
        let (array, index) = (self.code.convert_to_reg(array, Kind::Ref)?, self.code.scalar(index)?);
        match self.code.kind(index) {
            Kind::I32 | Kind::I64 => Ok(Address {
                index: Some((self.code.in_reg(index), stride)),
                ..Address::new(Base::Array(array), first)
            }),
            kind => invalid(format!("an index is an integer, not {}", describe(kind))),
        }
    }

    /// `ldelem`, `stelem` and `ldelema`.
    pub(super) fn element(&mut self, purpose: Use, ty: Type) -> Result<()> {
        let stored = self.pop_stored(purpose)?;
        let (index, array) = (self.pop()?, self.pop()?);
        let place = self.element_place(array, index, ty.size(), layout::ELEMENTS)?;
        self.use_element(purpose, ty, place, &[array, index], stored)
    }

    /// Arrays of references are covariant, so a store or an address needs a check, after that of the index.
    fn use_element(
        &mut self,
        purpose: Use,
        ty: Type,
        place: Address,
        place_operands: &[Value],
        stored: Option<Value>,
    ) -> Result<()> {
        let is_harmless = purpose == Use::Load || self.prefixes.readonly || stored.is_some_and(Value::is_null);
        if is_harmless || !ty.is_reference() || ty.is_exact() && !self.belies_element(ty, place_operands, stored) {
            return self.use_place(purpose, ty, place, stored);
        }
        let array = self.code.convert_to_reg(place_operands[0], Kind::Ref)?;
        let pointer = self.code.address_of(place);
        let Some(value) = stored else {
            self.code.emit(Op::CheckType { object: array, check: TypeCheck::ExactElement, ty });
            return self.push_scalar(pointer);
        };
        let may_ask = !ty.is_exact() && self.may_ask(value);
        let value = self.code.convert_to_reg(value, Kind::Ref)?;
        if may_ask {
            let fits =
                self.call_function(dynamic_helper("FitsElement"), &[self.code.value(array), self.code.value(value)])?;
            let unfit = self.zero_test(fits, true)?;
            let checked = self.code.split(unfit);
            self.code.emit(Op::CheckElement { array, value });
            self.code.continue_in(checked);
        } else {
            self.code.emit(Op::CheckElement { array, value });
        }
        self.code.write(Access::Ref, place, value);
        Ok(())
    }

    /// Whether the array, or the value to be stored, may be something else than the instruction says.
    fn belies_element(&self, element: Type, place_operands: &[Value], stored: Option<Value>) -> bool {
        if self.method.is_trusted() {
            return false;
        }
        let depth = self.stack.depth();
        let value = stored.and_then(|_| self.declared_class(depth + place_operands.len() as u32));
        // Compilers name the class only where it is a type argument, so anything else is trusted only if it is known.
        let is_spelled_out = self.present_op() == Some(Cil::Stelem)
            && self.method.args().is_empty()
            && self.method.owner().args().is_empty();
        is_spelled_out && value.is_none()
            || self.declared_class(depth).is_some_and(|array| array.element() != Some(element))
            || value.is_some_and(|it| it != element)
    }

    /// `Get`, `Set` or `Address`, whose arguments start with the array.
    pub(super) fn array_accessor(&mut self, method: Method, purpose: Use, args: &[Value]) -> Result<()> {
        let (ty, array) = (method.owner(), args[0]);
        let element = ty.element().expect("an array has elements");
        let stored = args.last().copied().filter(|_| purpose == Use::Store);
        let place_operands = &args[..args.len() - usize::from(stored.is_some())];
        let place = match place_operands[1..] {
            [index] if ty.is_sz_array() => self.element_place(array, index, element.size(), layout::ELEMENTS)?,
            // A `T[]` passes for a `T[*]`, and is laid out differently.
            [index] if ty.rank() == 1 => {
                let args = [array, index, Value::int(element.size() as i32)];
                let pointer = self.call_function(core().helper("RankOneElement"), &args)?;
                Address::new(Base::Unchecked(self.code.convert_to_reg(pointer, Kind::Ptr)?), 0)
            }
            ref indices if indices.len() == ty.rank() as usize => self.matrix_place(array, indices, element.size())?,
            _ => return invalid(format!("{method} does not take one index for each dimension")),
        };
        self.use_element(purpose, element, place, place_operands, stored)
    }

    fn matrix_place(&mut self, array: Value, indices: &[Value], stride: u32) -> Result<Address> {
        let (object, rank) = (self.code.convert_to_reg(array, Kind::Ref)?, indices.len() as u32);
        let mut position = Operand::int(0);
        for (dimension, &index) in (0..).zip(indices) {
            let index = self.code.convert(index, Kind::I32)?;
            let lower_bound = self.shape_word(object, layout::lower_bound(rank, dimension));
            let length = self.shape_word(object, layout::dimension_length(dimension));
            let index = self.code.binary(Binary::Sub, Kind::I32, index, lower_bound);
            self.code.check(Test::new(Cond::LtUn, index, length), Fault::IndexOutOfRange);
            position = if dimension == 0 {
                index
            } else {
                let before = self.code.binary(Binary::Mul, Kind::I32, position, length);
                self.code.binary(Binary::Add, Kind::I32, before, index)
            };
        }
        let first = layout::lower_bound(rank, rank);
        self.element_place(self.code.value(object), self.code.value(position), stride, first)
    }
}
