//! One instruction of register code at a time.

use super::Builder;
use crate::abi::{self, map};
use crate::il::{self, Symbol};
use crate::isa::Operation;
use crate::jit::ir::*;
use crate::runtime::{self, Helper};
use crate::types::{Type, core};

/// How often the operand of a cast is taken to be null.
const NULL_OPERAND: f64 = 0.1;

impl Builder<'_, '_> {
    pub(super) fn instruction(&mut self, op: &il::Op) {
        match op.dst() {
            Some(dst) => {
                let value = self.value(op, self.ty(dst).erased());
                self.write(dst, value);
            }
            None => self.effect(op),
        }
    }

    /// `ty` is that of the result, if it is no reference.
    fn value(&mut self, op: &il::Op, ty: Ty) -> Value {
        let op = match *op {
            il::Op::Move { src, .. } => return self.operand(src),
            il::Op::Symbol { symbol, .. } => return self.symbol(symbol),
            il::Op::Unary { op, src, .. } => Op::Unary(op, self.number(src.into())),
            il::Op::Binary { op, left, right, .. } => {
                let (left, right) = (self.number(left), self.number(right));
                return self.binary(op, ty, left, right);
            }
            il::Op::Compare { ref test, .. } => Op::Compare(self.test(test)),
            il::Op::Row { operation, ref inputs, .. } => self.row(operation, inputs),
            il::Op::Load { access, ref from, .. } => return self.load(access, from),
            il::Op::AddressOf { ref address, .. } => Op::Lea(self.address(address)),
            il::Op::LocalAlloc { size, .. } => Op::LocalAlloc(self.read_as(size, Ty::I64)),
            il::Op::NewObject { ty, .. } => return self.at.emit(Op::NewObject(ty), Ty::Ref),
            il::Op::NewArray { ty, length, .. } => {
                let length = self.read_as(length, Ty::I64);
                return self.at.emit(Op::NewArray(ty, length), Ty::Ref);
            }
            il::Op::IsInstance { object, ty, .. } => {
                let object = self.read_as(object, Ty::Ref);
                return self.is_instance(object, ty);
            }
            il::Op::VirtualFunction { object, method, .. } => {
                let args = [self.read(object), self.at.int(abi::selector(method).0)];
                return self.at.call_helper(Helper::VirtualFunction, "VirtualFunction", &args, ty);
            }
            _ => unreachable!("it has no single result"),
        };
        self.at.emit(op, ty)
    }

    fn effect(&mut self, op: &il::Op) {
        let op = match *op {
            il::Op::Check { ref test, fault } => Op::Check(self.test(test), fault),
            il::Op::Store { ref to, access, src } => {
                let (value, to) = (self.operand(src), self.address(&to.accessed()));
                return self.at.store(access, to, value);
            }
            il::Op::Row { operation, ref inputs, output } => {
                let row = self.row(operation, inputs);
                let il::Output::Slot(access, slot) = output else {
                    self.at.emit(row, Ty::Void);
                    return;
                };
                let (value, to) = (self.at.emit(row, Ty::read_by(access)), self.in_body_slot(slot, 0));
                return self.at.store(access, to, value);
            }
            il::Op::Copy { ref to, ref from, ty } => return self.copy(to, from, ty),
            il::Op::Zero { ref to, size } => Op::Zero { to: self.address(&to.accessed()), size },
            il::Op::CheckType { object, check, ty } => {
                let object = self.read_as(object, Ty::Ref);
                return self.check_type(object, check, ty);
            }
            il::Op::CheckElement { array, value } => {
                Op::CheckElement(self.read_as(array, Ty::Ref), self.read_as(value, Ty::Ref))
            }
            il::Op::InitClass(ty) if runtime::is_initialized(ty) => return,
            il::Op::InitClass(ty) => Op::InitClass(ty),
            il::Op::Fence => Op::Fence,
            il::Op::KeepAlive(object) => Op::KeepAlive(self.read(object)),
            il::Op::Call { ref call, ref results } => {
                let call = self.prepare_call(call, results.iter().map(|&result| self.ty(result)).collect());
                let values = self.at.call(call);
                return results.iter().zip(values).for_each(|(&result, value)| self.write(result, value));
            }
            il::Op::Catch { exception, declined } => {
                let (in_flight, count) = (self.at.fixed_address(map::EXCEPTION), self.at.fixed_address(map::DECLINED));
                let values = [self.at.load(Access::Ref, in_flight), self.at.load(Access::I32, count), self.at.long(0)];
                self.at.store(Access::I64, in_flight, values[2]);
                self.write(exception, values[0]);
                return self.write(declined, values[1]);
            }
            _ => unreachable!("it has a result"),
        };
        self.at.emit(op, Ty::Void);
    }

    fn row(&mut self, operation: Operation, inputs: &[il::Input]) -> Op {
        let arg = |input: &il::Input| match *input {
            il::Input::Scalar(operand) => self.number(operand),
            il::Input::Slot(access, ref from) => self.load(access, from),
            il::Input::Constant(access, &words) => self.at.func.constant_of_words(Ty::read_by(access), words),
        };
        Op::Row(operation, inputs.iter().map(arg).collect())
    }

    fn symbol(&mut self, symbol: Symbol) -> Value {
        let address = i64::from(runtime::link(symbol));
        let class = match symbol {
            Symbol::String(_) => Some(core().string()),
            Symbol::TypeObject(_) => runtime::type_of(address as u64),
            _ => None,
        };
        self.at.func.objects.extend(class.map(|class| (address, class)));
        self.at.func.constant(Ty::of(symbol.kind()), address)
    }

    fn binary(&mut self, op: Binary, ty: Ty, left: Value, right: Value) -> Value {
        match (op, ty) {
            (Binary::Rem, Ty::F32) => return self.at.call_helper(Helper::RemF32, "RemF32", &[left, right], ty),
            (Binary::Rem, Ty::F64) => return self.at.call_helper(Helper::RemF64, "RemF64", &[left, right], ty),
            (Binary::Div | Binary::Rem | Binary::DivUn | Binary::RemUn, Ty::I32 | Ty::I64) => {
                self.check_division(matches!(op, Binary::Div | Binary::Rem), left, right)
            }
            _ => {}
        }
        self.at.binary(op, left, right)
    }

    fn check_division(&mut self, is_signed: bool, dividend: Value, divisor: Value) {
        if self.at.func.as_const(divisor).is_some_and(|divisor| divisor > 0) {
            return;
        }
        let test = self.at.test_const(Cond::Ne, divisor, 0);
        self.at.check(test, Fault::DivideByZero);
        if is_signed {
            let (test, divide) = (self.at.test_const(Cond::Ne, divisor, -1), self.at.new_block());
            self.at.leave_if(test, divide, &[], 0.9999);
            let test = self.at.test_const(Cond::Ne, dividend, -1 << (self.at.func.ty(dividend).bits() - 1));
            self.at.check(test, Fault::Overflow);
            self.at.enter(divide, &[]);
        }
    }

    fn is_instance(&mut self, object: Value, ty: Type) -> Value {
        let (join, null) = (self.at.new_block(), self.at.func.constant(Ty::Ref, 0));
        self.at.leave_if(Test::new(Cond::Eq, object, null), join, &[null], NULL_OPERAND);
        let handle = self.at.handle_of(object);
        let fits = self.at.emit(Op::HandleIs(handle, ty), Ty::I32);
        let test = self.at.test_const(Cond::Eq, fits, 0);
        self.at.leave_if(test, join, &[null], 0.4);
        self.at.enter(join, &[object]);
        self.at.func.add_param(join, Ty::Ref)
    }

    fn check_type(&mut self, object: Value, check: TypeCheck, ty: Type) {
        let passed = (check == TypeCheck::Cast).then(|| self.at.new_block());
        match passed {
            Some(passed) => {
                let test = self.at.test_const(Cond::Eq, object, 0);
                self.at.leave_if(test, passed, &[], NULL_OPERAND);
            }
            None => self.at.check_not_null(object),
        }
        let handle = self.at.handle_of(object);
        self.at.emit(Op::CheckType { check, object, handle, ty }, Ty::Void);
        passed.into_iter().for_each(|passed| self.at.enter(passed, &[]));
    }
}
