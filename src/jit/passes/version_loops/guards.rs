//! The tests ahead of a fast loop. Each that fails leads to the unchanged copy.

use super::plan::Step;
use crate::jit::analysis::counted::Counted;
use crate::jit::ir::*;
use crate::{abi, knobs, runtime};

/// The likelihood that one test fails: so low that the unchanged copy is laid out and allocated as rare code.
const GUARD_FAILS: f64 = 0.0005;

pub struct Guards<'f> {
    pub at: Cursor<'f>,
    pub slow: Block,
}

impl Guards<'_> {
    pub fn require(&mut self, test: Test) {
        self.at.leave_if(self.at.func.negate(test), self.slow, &[], GUARD_FAILS);
    }

    pub fn instruction(&mut self, inst: Value) {
        let passes = match self.at.func[inst] {
            Op::Check(test, _) => return self.require(test),
            Op::CheckType { handle, ty, .. } if ty.is_exact() => {
                let test = self.at.test_const(Cond::Eq, handle, abi::type_handle(ty).into());
                return self.require(test);
            }
            Op::CheckType { handle, ty, .. } => self.at.emit(Op::HandleIs(handle, ty), Ty::I32),
            Op::InitClass(ty) => {
                let flag = self.at.fixed_address(runtime::initialized_flag(ty));
                self.at.load(Access::U8, flag)
            }
            _ => unreachable!("it is no guard"),
        };
        let test = self.at.test_const(Cond::Ne, passes, 0);
        self.require(test);
    }

    /// The counter takes its first value, and then only values between that and the last, provided that no step
    /// wraps. The sums are 64 bits wide, so they do not wrap themselves.
    pub fn bounds(&mut self, counted: &Counted, steps: &[Step]) {
        if !steps.iter().any(|step| matches!(step, Step::Bounds { .. })) {
            return;
        }
        let (first, last, step) =
            (self.at.widen(counted.first), counted.last(&mut self.at), self.at.widen(counted.step));
        let (onward, extreme) = if counted.ascends() { (Cond::Le, i32::MAX) } else { (Cond::Ge, i32::MIN) };
        let past_last = self.at.binary(Binary::Add, last, step);
        let tests = [
            Test::new(onward, first, last),
            self.at.test_const(if counted.ascends() { Cond::Gt } else { Cond::Lt }, counted.step, 0),
            self.at.test_const(onward, past_last, extreme.into()),
        ];
        tests.into_iter().for_each(|test| self.require(test));
        for step in steps {
            let Step::Bounds { index, length, .. } = step else { continue };
            let length = self.at.unary(Unary::ZeroExtend32, Ty::I64, *length);
            // The planted bug forgets the far end.
            let ends = if knobs::get().injects(knobs::Fault::DropBoundsCheck) { &[first][..] } else { &[first, last] };
            for &end in ends {
                let test = Test::new(Cond::LtUn, index.at(&mut self.at, end), length);
                self.require(test);
            }
        }
    }
}
