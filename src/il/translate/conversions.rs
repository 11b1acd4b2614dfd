//! The `conv` instructions.

use super::*;
use crate::il::eval;
use crate::il::value::describe;
use crate::metadata::opcodes::Op as Cil;

/// An integer type.
#[derive(Clone, Copy)]
pub struct Integer {
    bits: u32,
    is_signed: bool,
}

impl Integer {
    pub const fn signed(bits: u32) -> Integer {
        Integer { bits, is_signed: true }
    }

    pub const fn unsigned(bits: u32) -> Integer {
        Integer { bits, is_signed: false }
    }

    fn min(self) -> i128 {
        if self.is_signed { -(1 << (self.bits - 1)) } else { 0 }
    }

    fn max(self) -> i128 {
        self.min() + (1 << self.bits) - 1
    }

    fn access(self) -> Access {
        match (self.bits, self.is_signed) {
            (8, true) => Access::I8,
            (8, false) => Access::U8,
            (16, true) => Access::I16,
            (16, false) => Access::U16,
            (32, _) => Access::I32,
            _ => Access::I64,
        }
    }
}

impl Translator<'_> {
    pub(super) fn convert_to_integer(&mut self, to: Integer) -> Result<()> {
        let value = self.pop()?;
        let operand = self.code.scalar(value)?;
        let access = to.access();
        let result = match (value, self.code.kind(operand)) {
            (Value::Scalar(..), Kind::I32) if to.bits <= 32 => self.code.narrow(value, access)?,
            _ => {
                let resized = self.resize(operand, to, to.is_signed);
                self.code.narrow(self.code.value(resized), access)?
            }
        };
        self.push(Value::Scalar(result, access))
    }

    /// To the kind that holds `to`. An `int32` grows by its sign, or by zeros.
    fn resize(&mut self, operand: Operand, to: Integer, keeps_sign: bool) -> Operand {
        let kind = to.access().kind();
        let op = match (self.code.kind(operand), kind) {
            // .NET saturates to 32 bits, and then cuts a smaller type off.
            (Kind::F32 | Kind::F64, _) if to.is_signed || to.bits < 32 => Unary::FloatToInt,
            (Kind::F32 | Kind::F64, _) => Unary::FloatToUnsigned,
            (Kind::I32, Kind::I32) => return operand,
            (Kind::I32, _) if keeps_sign => Unary::SignExtend32,
            (Kind::I32, _) => Unary::ZeroExtend32,
            (_, Kind::I32) => Unary::Wrap,
            _ => return self.code.retype(operand, kind),
        };
        self.code.unary(op, kind, operand)
    }

    pub(super) fn convert_checked(&mut self, to: Integer, is_source_signed: bool) -> Result<()> {
        let operand = self.pop_scalar()?;
        let kind = self.code.kind(operand);
        if kind.is_float() {
            self.check_float_range(operand, to)?;
        } else {
            self.check_integer_range(operand, Integer { bits: 8 * kind.size(), is_signed: is_source_signed }, to);
        }
        let result = self.resize(operand, to, is_source_signed && to.is_signed);
        self.push(Value::Scalar(result, to.access()))
    }

    fn check_integer_range(&mut self, operand: Operand, from: Integer, to: Integer) {
        let kind = self.code.kind(operand);
        let mut require = |cond, bound: i128| {
            self.code.check(
                Test::new(cond, operand, Operand::Const(kind, eval::normalize(kind, bound as i64))),
                Fault::Overflow,
            )
        };
        let (checks_low, checks_high) = (from.min() < to.min(), from.max() > to.max());
        if checks_high && (from.min() == 0 || to.min() == 0) {
            return require(Cond::LeUn, to.max());
        }
        if checks_low {
            require(Cond::Ge, to.min());
        }
        if checks_high {
            require(Cond::Le, to.max());
        }
    }

    fn check_float_range(&mut self, operand: Operand, to: Integer) -> Result<()> {
        let operand = self.code.convert(self.code.value(operand), Kind::F64)?;
        let bound = |bound: i128| Operand::Const(Kind::F64, eval::float_bits(Kind::F64, bound as f64));
        // One less than the least `int64` rounds to it.
        let above = if to.min() == i64::MIN.into() { Cond::Ge } else { Cond::Gt };
        self.code.check(Test::new(above, operand, bound(to.min() - 1)), Fault::Overflow);
        self.code.check(Test::new(Cond::Lt, operand, bound(to.max() + 1)), Fault::Overflow);
        Ok(())
    }

    pub(super) fn convert_to_float(&mut self, to: Kind, from_integer: Unary) -> Result<()> {
        let operand = self.pop_scalar()?;
        let result = match self.code.kind(operand) {
            Kind::Ref => return invalid(format!("{} cannot become a float", describe(Kind::Ref))),
            Kind::F32 | Kind::F64 => self.code.convert(self.code.value(operand), to)?,
            _ => self.code.unary(from_integer, to, operand),
        };
        self.push_scalar(result)
    }

    /// `conv.r.un`, which with a `conv.r4` after it rounds only once.
    pub(super) fn convert_unsigned_to_float(&mut self) -> Result<()> {
        let to = if self.skip(Cil::ConvR4) { Kind::F32 } else { Kind::F64 };
        self.convert_to_float(to, Unary::UnsignedToFloat)
    }
}
