//! Emitting rows of the table of instructions. Their vectors lie in slots, each result in a new one.

use super::builder::Builder;
use super::code::*;
use super::failure::{Result, invalid};
use super::value::Value;
use crate::isa::{Operation, Row, Shape};
use crate::types::{Primitive, Type, TypeKind};

impl Input {
    pub fn int(value: i32) -> Input {
        Input::Scalar(Operand::int(value))
    }

    /// A vector of so many bytes.
    pub fn constant(bytes: u32, words: [u64; 4]) -> Input {
        Input::Constant(Access::vector(bytes), Box::leak(Box::new(words)))
    }

    pub fn operand(self) -> Operand {
        let Input::Scalar(operand) = self else { unreachable!("a vector is taken for a scalar") };
        operand
    }

    pub fn reg(self) -> Option<Reg> {
        if let Input::Scalar(operand) = self { operand.reg() } else { None }
    }
}

impl<T: Into<Operand>> From<T> for Input {
    fn from(operand: T) -> Input {
        Input::Scalar(operand.into())
    }
}

impl Builder {
    /// A scalar as it is, or a struct of a vector's size.
    pub fn input(&mut self, value: Value) -> Result<Input> {
        match value {
            Value::Struct(ty, _) if !matches!(ty.size(), 8 | 12 | 16 | 32) => {
                invalid(format!("a value of type {ty} is used as a vector"))
            }
            Value::Struct(ty, place @ Address { base: Base::Slot(_), .. }) => {
                Ok(Input::Slot(Access::vector(ty.size()), place))
            }
            Value::Struct(ty, place) => {
                let copy = self.load(ty, place);
                self.input(copy)
            }
            _ => self.scalar(value).map(Input::Scalar),
        }
    }

    /// Gives the result that the table names.
    pub fn compute(&mut self, operation: Operation, inputs: &[Input]) -> Input {
        let access = match operation.result() {
            Shape::V => Access::vector(operation.bytes()),
            Shape::X => Access::V128,
            Shape::I32 => Access::I32,
            Shape::I64 => Access::I64,
            Shape::Void | Shape::Immediate => unreachable!("{operation} has no result"),
        };
        self.compute_as(operation, access, inputs)
    }

    /// Gives the low bytes of the result. Above the 128 bits of a short operation are zeros.
    pub fn compute_as(&mut self, operation: Operation, access: Access, inputs: &[Input]) -> Input {
        if access.is_vector() {
            let slot = self.new_slot(access.size());
            self.emit_row(operation, inputs, Output::Slot(access, slot));
            return Input::Slot(access, Address::new(Base::Slot(slot), 0));
        }
        let dst = self.scratch(access.kind());
        self.emit_row(operation, inputs, Output::Reg(dst));
        dst.into()
    }

    /// For a row without a result.
    pub fn perform(&mut self, operation: Operation, inputs: &[Input]) {
        self.emit_row(operation, inputs, Output::Nothing);
    }

    fn emit_row(&mut self, operation: Operation, inputs: &[Input], output: Output) {
        assert_eq!(inputs.len(), operation.inputs().len(), "the operands of {operation}");
        self.emit(Op::Row { operation, inputs: inputs.into(), output });
    }

    /// As a value for the stack. A smaller struct takes the low bytes, and a larger one gets zeros above 128 bits.
    pub fn output(&mut self, input: Input, ty: Type) -> Value {
        match (input, Access::of(ty)) {
            (Input::Scalar(operand), Some(access)) => {
                let narrowing = access.narrowing().filter(|_| ty.kind() != TypeKind::Scalar(Primitive::Bool));
                Value::Scalar(narrowing.map_or(operand, |op| self.unary(op, Kind::I32, operand)), access)
            }
            (Input::Slot(access, place), None) if access.size() == ty.size() && self.has_just_computed(place) => {
                Value::Struct(ty, place)
            }
            (_, scalar) => {
                let is_long = matches!(input, Input::Slot(Access::V256, _) | Input::Constant(Access::V256, _));
                let row = match scalar {
                    Some(access) if access.kind() == Kind::I32 => Row::vmovd_out,
                    Some(access) if access.kind().is_word() => Row::vmovq_out,
                    _ => Row::vmovups,
                };
                let access = scalar.map_or_else(|| Access::vector(ty.size()), |access| access.kind().access());
                let moved = self.compute_as(row.at(if is_long { ty.size() } else { 16 }), access, &[input]);
                self.output(moved, ty)
            }
        }
    }

    /// Whether the last instruction is a row that made the place, so that nothing else uses it.
    fn has_just_computed(&self, place: Address) -> bool {
        matches!(self.last_op(), Some(&Op::Row { output: Output::Slot(_, slot), .. }) if place.base == Base::Slot(slot))
    }
}
