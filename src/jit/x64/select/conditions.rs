//! Comparisons, and what reads their flags.

use regalloc2::{Operand, VReg};

use super::Selector;
use crate::jit::ir::{Access, Binary, Cond, Fault, Op, Test, Ty, Value};
use crate::jit::x64::encoding::op;
use crate::jit::x64::instructions::{Condition, Inst, Null};

impl Selector<'_> {
    /// Sets the flags, and gives the condition under which the test holds.
    pub(super) fn test(&mut self, test: Test) -> Condition {
        if self.func.ty(test.left).is_float() {
            return self.test_floats(test);
        } else if let Some(condition) = self.test_by_row(test) {
            return condition;
        }
        let Test { cond, left, right } = if self.func.as_const(test.left).is_some() { swap(test) } else { test };
        let is_wide = self.func.ty(left) == Ty::I64;
        if let Some(immediate) = self.immediate(right) {
            return self.test_against(cond, left, immediate);
        }
        if self.is_in_memory(left) && !self.is_in_memory(right) {
            let (left, right) = (self.source(left), self.register(right));
            self.consume(op!(cmp[rax], eax).wide(is_wide), Some(right), left);
        } else {
            let (left, right) = (self.register(left), self.source(right));
            self.consume(op!(cmp eax, [rax]).wide(is_wide), Some(left), right);
        }
        integer_condition(cond)
    }

    fn test_against(&mut self, cond: Cond, value: Value, immediate: i32) -> Condition {
        let is_wide = self.func.ty(value) == Ty::I64;
        let compare = op!(cmp DWORD [rax], DWORD 0).with(immediate);
        if let Some((access, address)) = self.foldable_load(value)
            && let Some(cond) = in_memory(cond, access, immediate)
        {
            let memory = self.address(address);
            self.consume(compare.sized(access.size()), None, memory);
            return integer_condition(cond);
        }
        if immediate != 0 {
            let value = self.register(value);
            self.consume(compare.wide(is_wide), None, value);
        } else if let Some(&Op::Binary(Binary::And, left, right)) = self.foldable(value) {
            return self.test_bits(cond, left, right);
        } else {
            let value = self.register(value);
            self.consume(op!(test[rax], eax).wide(is_wide), Some(value), value);
        }
        integer_condition(cond)
    }

    /// `test` leaves the flags as a comparison of its result with zero would.
    fn test_bits(&mut self, cond: Cond, left: Value, right: Value) -> Condition {
        let is_wide = self.func.ty(left) == Ty::I64;
        let (left, right) = self.commute(left, right);
        let is_equality = matches!(cond, Cond::Eq | Cond::Ne);
        if let Some(mask) = self.immediate(right) {
            let size = if (0..128).contains(&mask) { 1 } else { 4 << u32::from(is_wide) };
            let left = self.source(left);
            self.consume(op!(test DWORD [rax], 0).with(mask).sized(size), None, left);
        } else if let Some((bits, position)) = self.one_bit(left, right).filter(|_| is_equality) {
            // In memory, `bt` would reach past the word.
            let operands = [self.register(bits), self.register(position)].map(Operand::reg_use);
            self.spelled_out(op!(bt[rax], eax).wide(is_wide), [Some(1), None], 0, &operands);
            return if cond == Cond::Ne { Condition::CARRY } else { Condition::CARRY.negate() };
        } else {
            let (left, right) = (self.register(left), self.source(right));
            self.consume(op!(test[rax], eax).wide(is_wide), Some(left), right);
        }
        integer_condition(cond)
    }

    /// If one operand is `1 << position`: the other, and the position.
    fn one_bit(&self, left: Value, right: Value) -> Option<(Value, Value)> {
        [(left, right), (right, left)].into_iter().find_map(|(bits, mask)| match *self.foldable(mask)? {
            Op::Binary(Binary::Shl, one, position) if self.immediate(one) == Some(1) => Some((bits, position)),
            _ => None,
        })
    }

    /// `ucomisd` reports NaN as below and equal, so each test is turned the way that suits it.
    fn test_floats(&mut self, test: Test) -> Condition {
        let test = match test.cond {
            Cond::Lt | Cond::Le | Cond::GtUn | Cond::GeUn => swap(test),
            Cond::Eq | Cond::Ne if self.is_in_memory(test.left) => swap(test),
            _ => test,
        };
        let compare = self.sse(op!(ucomisd xmm0, [rax])).single(self.func.ty(test.left) == Ty::F32);
        let (left, right) = (self.register(test.left), self.source(test.right));
        self.consume(compare, Some(left), right);
        match test.cond {
            Cond::Ne if test.left == test.right => Condition::PARITY,
            Cond::Eq if test.left == test.right => Condition::PARITY.negate(),
            Cond::Eq => Condition::FLOAT_EQUAL,
            Cond::Ne => Condition::FLOAT_NOT_EQUAL,
            Cond::Gt => Condition::ABOVE,
            Cond::Ge => Condition::ABOVE_OR_EQUAL,
            cond => integer_condition(cond),
        }
    }

    pub(super) fn check(&mut self, test: Test, fault: Fault) {
        if let Some((pointer, null)) = self.checked_pointer(test, fault) {
            return self.push(Inst::NullCheck(null, self.site), &[pointer]);
        }
        let condition = self.test(test);
        self.raise_if(condition.negate(), fault);
    }

    /// The operand of a null check, if this is one.
    pub(super) fn checked_pointer(&mut self, test: Test, fault: Fault) -> Option<(Operand, Null)> {
        let null = match (test.cond, self.immediate(test.right)) {
            _ if fault != Fault::NullReference || self.func.ty(test.left) != Ty::I64 => return None,
            (Cond::Ne, Some(0)) => Null::Zero,
            _ => self.func.pointer_tested(test).map(|_| Null::NearZero)?,
        };
        Some((Operand::reg_use(self.register(test.left)), null))
    }

    pub(super) fn compare(&mut self, test: Test) -> VReg {
        if self.func.ty(test.left).is_float() && matches!(test.cond, Cond::Eq | Cond::Ne) {
            let (one, zero) = (self.constant(Ty::I32, 1), self.constant(Ty::I32, 0));
            let condition = self.test(test);
            return self.move_if(condition, false, one, zero);
        }
        self.flag(|this| this.test(test))
    }

    /// 1 if the condition holds for which `test` sets the flags, else 0.
    pub(super) fn flag(&mut self, test: impl FnOnce(&mut Self) -> Condition) -> VReg {
        let zero = self.constant(Ty::I32, 0);
        let condition = test(self);
        self.in_place(op!(seto sil).on(condition.0), zero)
    }

    pub(super) fn select(&mut self, test: Test, then: Value, otherwise: Value) -> VReg {
        let is_wide = self.func.ty(then) == Ty::I64;
        let overwrites_then = self.commute(otherwise, then).0 != otherwise;
        let (then, otherwise) = (self.register(then), self.register(otherwise));
        let condition = self.test(test);
        if overwrites_then {
            self.move_if(condition.negate(), is_wide, otherwise, then)
        } else {
            self.move_if(condition, is_wide, then, otherwise)
        }
    }

    pub(super) fn move_if(&mut self, condition: Condition, is_wide: bool, then: VReg, otherwise: VReg) -> VReg {
        let on = |condition: Condition| op!(cmovo eax, [rax]).on(condition.0).wide(is_wide);
        let (moved, kept) = match condition {
            Condition::FLOAT_NOT_EQUAL => (then, otherwise),
            Condition::FLOAT_EQUAL => (otherwise, then),
            _ => return self.binary(on(condition), otherwise, then),
        };
        let ordered = self.binary(on(Condition::NOT_EQUAL), kept, moved);
        self.binary(on(Condition::PARITY), ordered, moved)
    }
}

fn swap(test: Test) -> Test {
    Test::new(test.cond.swap(), test.right, test.left)
}

/// The condition for comparing a scalar where it lies, if its size can hold the immediate.
fn in_memory(cond: Cond, access: Access, immediate: i32) -> Option<Cond> {
    let unsigned = match cond {
        Cond::Lt => Cond::LtUn,
        Cond::Le => Cond::LeUn,
        Cond::Gt => Cond::GtUn,
        Cond::Ge => Cond::GeUn,
        _ => cond,
    };
    // Two bytes of immediate would stall the decoder.
    match access {
        Access::U8 => u8::try_from(immediate).is_ok().then_some(unsigned),
        Access::U16 => (0..128).contains(&immediate).then_some(unsigned),
        Access::I8 | Access::I16 => i8::try_from(immediate).is_ok().then_some(cond),
        _ => Some(cond),
    }
}

fn integer_condition(cond: Cond) -> Condition {
    match cond {
        Cond::Eq => Condition::EQUAL,
        Cond::Ne => Condition::NOT_EQUAL,
        Cond::Lt => Condition::LESS,
        Cond::Le => Condition::LESS_OR_EQUAL,
        Cond::Gt => Condition::GREATER,
        Cond::Ge => Condition::GREATER_OR_EQUAL,
        Cond::LtUn => Condition::BELOW,
        Cond::LeUn => Condition::BELOW_OR_EQUAL,
        Cond::GtUn => Condition::ABOVE,
        Cond::GeUn => Condition::ABOVE_OR_EQUAL,
    }
}
