//! Arithmetic on integers.

use regalloc2::RegClass::Int;
use regalloc2::{Operand, VReg};

use super::Selector;
use crate::jit::ir::{Binary, Fault, Op, Ty, Unary, Value};
use crate::jit::x64::encoding::{Encoding, Memory, op};
use crate::jit::x64::instructions::{Condition, Inst};
use crate::jit::x64::registers::{RAX, RCX, RDX, int};

/// The three forms of an instruction such as `add`.
#[derive(Clone, Copy)]
pub struct Arithmetic {
    into_register: Encoding,
    pub into_memory: Encoding,
    pub of_immediate: Encoding,
}

macro_rules! arithmetic {
    ($name:ident) => {
        Arithmetic {
            into_register: op!($name eax, [rax]),
            into_memory: op!($name [rax], eax),
            of_immediate: op!($name DWORD [rax], DWORD 0),
        }
    };
}

impl Arithmetic {
    const ADD: Arithmetic = arithmetic!(add);
    const SUB: Arithmetic = arithmetic!(sub);

    pub fn of(op: Binary) -> Option<Arithmetic> {
        match op {
            Binary::Add => Some(Arithmetic::ADD),
            Binary::Sub => Some(Arithmetic::SUB),
            Binary::And => Some(arithmetic!(and)),
            Binary::Or => Some(arithmetic!(or)),
            Binary::Xor => Some(arithmetic!(xor)),
            _ => None,
        }
    }
}

extern "C" fn count_ones(bits: u64) -> u64 {
    bits.count_ones().into()
}

impl Selector<'_> {
    pub(super) fn integer_unary(&mut self, op: Unary, value: Value, ty: Ty) -> VReg {
        let is_wide = ty == Ty::I64;
        let encoding = match op {
            Unary::Neg | Unary::Not => {
                let encoding = if op == Unary::Neg { op!(neg DWORD [rax]) } else { op!(not DWORD [rax]) };
                let value = self.register(value);
                return self.in_place(encoding.wide(is_wide), value);
            }
            Unary::Abs => {
                let value = self.register(value);
                let negated = self.in_place(op!(neg DWORD [rax]).wide(is_wide), value);
                return self.move_if(Condition::SIGN, is_wide, value, negated);
            }
            Unary::ByteSwap => {
                let (value, result) = (self.register(value), self.temporary(Int));
                self.push(Inst::ByteSwap { is_wide }, &[Operand::reg_reuse_def(result, 1), Operand::reg_use(value)]);
                return result;
            }
            Unary::PopCount if !self.features.popcnt => {
                let value = self.widened(value);
                return self.call_function(count_ones as *const (), "PopCount", value);
            }
            Unary::LeadingZeros if !self.features.lzcnt => {
                let last = ty.bits() as i32 - 1;
                let highest = self.scan(op!(bsr eax, [rax]).wide(is_wide), value, 2 * last + 1);
                return self.in_place(op!(xor DWORD [rax], DWORD 0).with(last), highest);
            }
            Unary::TrailingZeros if !self.features.bmi1 => {
                return self.scan(op!(bsf eax, [rax]).wide(is_wide), value, ty.bits() as i32);
            }
            Unary::PopCount => op!(popcnt eax, [rax]).wide(is_wide),
            Unary::LeadingZeros => op!(lzcnt eax, [rax]).wide(is_wide),
            Unary::TrailingZeros => op!(tzcnt eax, [rax]).wide(is_wide),
            Unary::SignExtend8 => op!(movsx eax, sil),
            Unary::ZeroExtend8 => op!(movzx eax, sil),
            Unary::SignExtend16 => op!(movsx eax, WORD [rax]),
            Unary::ZeroExtend16 => op!(movzx eax, WORD [rax]),
            Unary::SignExtend32 => op!(movsxd rax, DWORD [rax]),
            Unary::ZeroExtend32 | Unary::Wrap => op!(mov eax, [rax]),
            _ => unreachable!("{op:?} is not an operation on integers"),
        };
        let source = self.source(value);
        self.unary(encoding, Int, source)
    }

    /// `bsf` or `bsr`, which say nothing for zero.
    fn scan(&mut self, encoding: Encoding, value: Value, for_zero: i32) -> VReg {
        let (value, for_zero) = (self.register(value), self.constant(Ty::I32, for_zero.into()));
        let position = self.unary(encoding, Int, value);
        self.move_if(Condition::EQUAL, false, for_zero, position)
    }

    pub(super) fn integer_binary(&mut self, op: Binary, left: Value, right: Value) -> VReg {
        use Binary::*;
        let commutes =
            matches!(op, Add | Mul | And | Or | Xor | MulHigh | MulHighUn | AddOvf | AddOvfUn | MulOvf | MulOvfUn);
        let (left, right) = if commutes { self.commute(left, right) } else { (left, right) };
        let is_wide = self.func.ty(left) == Ty::I64;
        if let Some(result) = self.shortcut(op, left, right) {
            return result;
        }
        let result = match op {
            Add | AddOvf | AddOvfUn => self.arithmetic(Arithmetic::ADD, left, right),
            Sub | SubOvf | SubOvfUn => self.arithmetic(Arithmetic::SUB, left, right),
            And | Or | Xor => self.arithmetic(Arithmetic::of(op).expect("these have the usual forms"), left, right),
            Mul | MulOvf => self.multiply(left, right),
            MulOvfUn => self.multiply_fully(op!(mul DWORD [rax]).wide(is_wide), left, right).0,
            MulHighUn if is_wide => self.multiply_fully(op!(mul QWORD [rax]), left, right).1,
            MulHigh if is_wide => self.multiply_fully(op!(imul QWORD [rax]), left, right).1,
            MulHigh | MulHighUn => self.multiply_high_32(op == MulHigh, left, right),
            Div | Rem | DivUn | RemUn => self.divide(op, left, right),
            Shl | Shr | ShrUn | RotateLeft => self.shift(op, left, right),
        };
        match op {
            AddOvf | SubOvf | MulOvf | MulOvfUn => self.raise_if(Condition::OVERFLOW, Fault::Overflow),
            AddOvfUn | SubOvfUn => self.raise_if(Condition::CARRY, Fault::Overflow),
            _ => {}
        }
        result
    }

    /// Something quicker than the operation's own instruction, or that leaves its operands alone.
    fn shortcut(&mut self, op: Binary, left: Value, right: Value) -> Option<VReg> {
        let is_wide = self.func.ty(left) == Ty::I64;
        let constant = self.func.as_const(right);
        let terms = match (op, constant) {
            (Binary::Add, Some(addend)) if i32::try_from(addend).is_err() => return None,
            (Binary::Add, _) if !self.is_in_memory(right) => self.terms_of_sum(left, right),
            (Binary::Sub, Some(subtrahend)) => {
                let offset = i32::try_from(subtrahend.checked_neg()?).ok()?;
                Memory::at(self.register(left), offset)
            }
            (Binary::Mul, Some(factor @ (2 | 3 | 5 | 9))) => {
                let value = self.register(left);
                Memory::indexed(value, value, factor as u8 - 1)
            }
            (Binary::Shl, Some(1)) => {
                let value = self.register(left);
                Memory::indexed(value, value, 1)
            }
            (Binary::Mul, Some(factor @ 4..)) => return self.multiply_by_shift(left, factor as u64),
            (Binary::And, Some(mask)) => {
                let narrow = match mask {
                    0xff => op!(movzx eax, sil),
                    0xffff => op!(movzx eax, WORD [rax]),
                    0xffff_ffff => op!(mov eax, [rax]),
                    _ => return None,
                };
                let source = self.source(left);
                return Some(self.unary(narrow, Int, source));
            }
            (Binary::And, None) if self.features.bmi1 => {
                return self.and_by_bmi(left, right).or_else(|| self.and_by_bmi(right, left));
            }
            _ => return None,
        };
        Some(self.sum(is_wide, terms))
    }

    /// For a power of two and its neighbours.
    fn multiply_by_shift(&mut self, value: Value, factor: u64) -> Option<VReg> {
        let is_wide = self.func.ty(value) == Ty::I64;
        let power = [factor, factor - 1, factor + 1].into_iter().find(|power| power.is_power_of_two())?;
        let value = self.register(value);
        let shifted = self.in_place(op!(shl DWORD [rax], 0).with(power.ilog2() as i32).wide(is_wide), value);
        Some(match factor.cmp(&power) {
            std::cmp::Ordering::Equal => shifted,
            std::cmp::Ordering::Greater => self.sum(is_wide, Memory::indexed(shifted, value, 1)),
            std::cmp::Ordering::Less => self.binary(op!(sub eax, [rax]).wide(is_wide), shifted, value),
        })
    }

    /// `x & !y`, `x & (x - 1)` and `x & -x`.
    fn and_by_bmi(&mut self, value: Value, mask: Value) -> Option<VReg> {
        let is_wide = self.func.ty(value) == Ty::I64;
        let encoding = match *self.foldable(mask)? {
            Op::Unary(Unary::Not, inverse) => {
                let (inverse, value) = (self.register(inverse), self.source(value));
                return Some(self.binary(op!(andn eax, eax, [rax]).wide(is_wide), inverse, value));
            }
            Op::Binary(Binary::Add, same, step) if same == value && self.immediate(step) == Some(-1) => {
                op!(blsr eax, [rax])
            }
            Op::Binary(Binary::Sub, same, step) if same == value && self.immediate(step) == Some(1) => {
                op!(blsr eax, [rax])
            }
            Op::Unary(Unary::Neg, same) if same == value => op!(blsi eax, [rax]),
            _ => return None,
        };
        let (value, result) = (self.register(value), self.temporary(Int));
        self.spelled_out(
            encoding.wide(is_wide),
            [None, Some(0)],
            1,
            &[Operand::reg_def(result), Operand::any_use(value)],
        );
        Some(result)
    }

    fn arithmetic(&mut self, forms: Arithmetic, left: Value, right: Value) -> VReg {
        let is_wide = self.func.ty(left) == Ty::I64;
        let left = self.register(left);
        if let Some(immediate) = self.immediate(right) {
            return self.in_place(forms.of_immediate.with(immediate).wide(is_wide), left);
        }
        let right = self.source(right);
        self.binary(forms.into_register.wide(is_wide), left, right)
    }

    fn multiply(&mut self, left: Value, right: Value) -> VReg {
        let is_wide = self.func.ty(left) == Ty::I64;
        if let Some(factor) = self.immediate(right) {
            let left = self.source(left);
            return self.unary(op!(imul eax, [rax], DWORD 0).with(factor).wide(is_wide), Int, left);
        }
        let (left, right) = (self.register(left), self.source(right));
        self.binary(op!(imul eax, [rax]).wide(is_wide), left, right)
    }

    /// Gives the lower and the upper half.
    fn multiply_fully(&mut self, encoding: Encoding, left: Value, right: Value) -> (VReg, VReg) {
        // `rax` is lost, which costs nothing if it held a constant.
        let (left, right) = if self.func[right].is_placeless() { (right, left) } else { (left, right) };
        let (left, right) = (self.register(left), self.source(right));
        let (low, high) = (self.temporary(Int), self.temporary(Int));
        let fixed = [
            Operand::reg_fixed_use(left, int(RAX)),
            Operand::reg_fixed_def(low, int(RAX)),
            Operand::reg_fixed_def(high, int(RDX)),
        ];
        self.implicit(encoding, right, &fixed);
        (low, high)
    }

    /// One product of 64 bits needs no fixed registers.
    fn multiply_high_32(&mut self, is_signed: bool, left: Value, right: Value) -> VReg {
        let extend = |this: &mut Self, value| match is_signed {
            true => this.integer_unary(Unary::SignExtend32, value, Ty::I64),
            false => this.widened(value),
        };
        let left = extend(self, left);
        let product = match self.immediate(right).filter(|&factor| is_signed || factor >= 0) {
            Some(factor) => self.unary(op!(imul rax, [rax], DWORD 0).with(factor), Int, left),
            None => {
                let right = extend(self, right);
                self.binary(op!(imul rax, [rax]), right, left)
            }
        };
        self.in_place(op!(shr QWORD [rax], 32), product)
    }

    fn divide(&mut self, op: Binary, left: Value, right: Value) -> VReg {
        let is_wide = self.func.ty(left) == Ty::I64;
        let (mut low, divisor) = (self.register(left), self.source(right));
        let (encoding, high) = if matches!(op, Binary::Div | Binary::Rem) {
            // The lower half counts as new, so that it is brought to `rax` only once.
            let (high, whole) = (self.temporary(Int), std::mem::replace(&mut low, self.temporary(Int)));
            let operands = [
                Operand::reg_fixed_use(whole, int(RAX)),
                Operand::reg_fixed_def(low, int(RAX)),
                Operand::reg_fixed_def(high, int(RDX)),
            ];
            self.push(Inst::SpreadSign { is_wide }, &operands);
            (op!(idiv DWORD [rax]), high)
        } else {
            (op!(div DWORD [rax]), self.constant(Ty::I32, 0))
        };
        let (quotient, remainder) = (self.temporary(Int), self.temporary(Int));
        let fixed = [
            Operand::reg_fixed_use(low, int(RAX)),
            Operand::reg_fixed_use(high, int(RDX)),
            Operand::reg_fixed_def(quotient, int(RAX)),
            Operand::reg_fixed_def(remainder, int(RDX)),
        ];
        self.implicit(encoding.wide(is_wide), divisor, &fixed);
        if matches!(op, Binary::Div | Binary::DivUn) { quotient } else { remainder }
    }

    fn shift(&mut self, op: Binary, value: Value, mut count: Value) -> VReg {
        let ty = self.func.ty(value);
        let (is_wide, mask) = (ty == Ty::I64, ty.bits() as i32 - 1);
        let (by_immediate, by_cl, by_any) = match op {
            Binary::Shl => (op!(shl DWORD [rax], 0), op!(shl DWORD [rax], cl), Some(op!(shlx eax, [rax], eax))),
            Binary::Shr => (op!(sar DWORD [rax], 0), op!(sar DWORD [rax], cl), Some(op!(sarx eax, [rax], eax))),
            Binary::ShrUn => (op!(shr DWORD [rax], 0), op!(shr DWORD [rax], cl), Some(op!(shrx eax, [rax], eax))),
            _ => (op!(rol DWORD [rax], 0), op!(rol DWORD [rax], cl), None),
        };
        if let Some(count) = self.immediate(count) {
            if op == Binary::RotateLeft && self.features.bmi2 {
                let value = self.source(value);
                return self.unary(op!(rorx eax, [rax], 0).with(count.wrapping_neg() & mask).wide(is_wide), Int, value);
            }
            let value = self.register(value);
            return self.in_place(by_immediate.with(count & mask).wide(is_wide), value);
        }
        if let Op::Binary(Binary::And, unmasked, bits) = self.func[count]
            && self.immediate(bits).is_some_and(|bits| bits & mask == mask)
        {
            count = unmasked;
        }
        let count = self.register(count);
        if let Some(encoding) = by_any.filter(|_| self.features.bmi2) {
            let value = self.source(value);
            return self.binary(encoding.wide(is_wide), count, value);
        }
        let (mut value, result) = (self.register(value), self.temporary(Int));
        if value == count {
            value = self.unary(op!(mov rax, [rax]), Int, value);
        }
        let operands =
            [Operand::reg_use(value), Operand::reg_fixed_use(count, int(RCX)), Operand::reg_reuse_def(result, 0)];
        self.spelled_out(by_cl.wide(is_wide), [None, None], 2, &operands);
        result
    }
}
