//! Arithmetic and comparisons, on operands whose types need not agree.

use super::*;
use crate::il::eval;
use crate::il::value::describe;

/// The kind in which two operands meet.
fn common_kind(left: Kind, right: Kind) -> Option<Kind> {
    match (left, right) {
        _ if left == right => Some(left),
        _ if left.is_float() && right.is_float() => Some(Kind::F64),
        _ if left.is_float() || right.is_float() => None,
        _ => Some(Kind::I64),
    }
}

impl Translator<'_> {
    fn pop_pair(&mut self) -> Result<(Operand, Operand)> {
        let (right, left) = (self.pop()?, self.pop()?);
        Ok((self.code.scalar(left)?, self.code.scalar(right)?))
    }

    fn widen(&mut self, operand: Operand, to: Kind, is_unsigned: bool) -> Result<Operand> {
        match (self.code.kind(operand), operand) {
            (from, _) if from == to => Ok(operand),
            (Kind::I32, _) if is_unsigned && to.is_word() => {
                Ok(self.code.unary(Unary::ZeroExtend32, Kind::I64, operand))
            }
            (from, Operand::Const(_, bits)) if from.is_word() && to.is_word() => Ok(Operand::Const(to, bits)),
            _ => self.code.convert(self.code.value(operand), to),
        }
    }

    pub(super) fn binary(&mut self, op: Binary, name: &str) -> Result<()> {
        use Binary::*;
        let (left, right) = self.pop_pair()?;
        let kinds = (self.code.kind(left), self.code.kind(right));
        let takes = |kind: Kind| kind != Kind::Ref && (!kind.is_float() || matches!(op, Add | Sub | Mul | Div | Rem));
        let kind = match kinds {
            _ if !takes(kinds.0) || !takes(kinds.1) => None,
            (left, _) if op.is_shift() => Some(if left.is_word() { Kind::I64 } else { left }),
            (Kind::Ptr, Kind::Ptr) => Some(Kind::I64),
            (Kind::Ptr, Kind::I32 | Kind::I64) if matches!(op, Add | AddOvfUn | Sub | SubOvfUn) => Some(Kind::Ptr),
            (Kind::I32 | Kind::I64, Kind::Ptr) if matches!(op, Add | AddOvfUn) => Some(Kind::Ptr),
            (left, right) => common_kind(left, right),
        };
        let Some(kind) = kind else {
            return invalid(format!("`{name}` cannot take {} and {}", describe(kinds.0), describe(kinds.1)));
        };
        let is_unsigned = matches!(op, AddOvfUn | SubOvfUn | MulOvfUn);
        let left = self.widen(left, kind, is_unsigned)?;
        let right = self.widen(right, if op.is_shift() { Kind::I32 } else { kind }, is_unsigned)?;
        let result = self.code.binary(op, kind, left, right);
        self.push_scalar(result)
    }

    pub(super) fn unary(&mut self, op: Unary, name: &str) -> Result<()> {
        let operand = self.pop_scalar()?;
        let kind = self.code.kind(operand);
        if kind == Kind::Ref || kind.is_float() && op == Unary::Not {
            return invalid(format!("`{name}` cannot take {}", describe(kind)));
        }
        let result = self.code.unary(op, if kind.is_word() { Kind::I64 } else { kind }, operand);
        self.push_scalar(result)
    }

    pub(super) fn check_finite(&mut self) -> Result<()> {
        let operand = self.pop_scalar()?;
        let kind = self.code.kind(operand);
        if !kind.is_float() {
            return invalid(format!("`ckfinite` cannot take {}", describe(kind)));
        }
        let magnitude = self.code.unary(Unary::Abs, kind, operand);
        let infinity = Operand::Const(kind, eval::float_bits(kind, f64::INFINITY));
        self.code.check(Test::new(Cond::Lt, magnitude, infinity), Fault::NotFinite);
        self.push_scalar(operand)
    }

    pub(super) fn pop_test(&mut self, cond: Cond, is_branch: bool) -> Result<Test> {
        let (right, left) = (self.pop()?, self.pop()?);
        if right.is_null()
            && matches!(cond, Cond::Eq | Cond::Ne | Cond::GtUn)
            && !self.is_float(left)
            && !self.is_float(right)
        {
            return self.zero_test(left, cond == Cond::Eq);
        }
        let (left, right) = (self.code.scalar(left)?, self.code.scalar(right)?);
        let kinds = (self.code.kind(left), self.code.kind(right));
        let Some(kind) = common_kind(kinds.0, kinds.1) else {
            return invalid(format!("{} cannot be compared with {}", describe(kinds.0), describe(kinds.1)));
        };
        // .NET extends an int32 without its sign for an unsigned branch, but with it for `cgt.un` and `clt.un`,
        // and for a constant.
        let is_unsigned = is_branch && matches!(cond, Cond::Ne | Cond::LtUn | Cond::LeUn | Cond::GtUn | Cond::GeUn);
        let mut widen = |operand: Operand| self.widen(operand, kind, is_unsigned && operand.reg().is_some());
        Ok(Test::new(cond, widen(left)?, widen(right)?))
    }

    fn is_float(&self, value: Value) -> bool {
        matches!(value, Value::Scalar(_, Access::F32 | Access::F64))
    }

    /// Whether a popped value is zero or null, or the opposite. A comparison that has just made it becomes the test.
    pub(super) fn zero_test(&mut self, value: Value, wants_zero: bool) -> Result<Test> {
        let operand = if value.is_never_null() { Operand::int(1) } else { self.code.scalar(value)? };
        let kind = self.code.kind(operand);
        if kind.is_float() {
            return invalid(format!("{} is used as a condition", describe(kind)));
        }
        let unshared = operand.reg().filter(|&reg| self.stack.is_unshared(&self.code, reg));
        let comparison = self.code.take_back(|op| match *op {
            Op::Compare { dst, test } if Some(dst) == unshared => Some(test),
            _ => None,
        });
        Ok(match comparison {
            Some(test) if wants_zero => Test { cond: test.cond.negate(self.code.kind(test.left).is_float()), ..test },
            Some(test) => test,
            None => Test::new(if wants_zero { Cond::Eq } else { Cond::Ne }, operand, Operand::Const(kind, 0)),
        })
    }

    pub(super) fn compare(&mut self, cond: Cond) -> Result<()> {
        let test = self.pop_test(cond, false)?;
        let result = self.truth_of(test);
        self.push(result)
    }

    pub(super) fn truth_of(&mut self, test: Test) -> Value {
        Value::Scalar(self.code.compare(test), Access::U8)
    }
}
