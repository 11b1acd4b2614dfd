//! Arithmetic on floats, and conversions to and from them.

use regalloc2::RegClass::{Float, Int};
use regalloc2::{Operand, VReg};

use super::Selector;
use super::builder::Source;
use crate::il::Kind;
use crate::il::eval::{self, float_bits};
use crate::jit::ir::{Binary, Cond, Op, Ty, Unary, Value};
use crate::jit::x64::constants;
use crate::jit::x64::encoding::{Encoding, Memory, op};
use crate::jit::x64::instructions::{Condition, Inst};

/// As `roundsd` numbers them.
const ROUNDINGS: [Unary; 4] = [Unary::Round, Unary::Floor, Unary::Ceiling, Unary::Truncate];

extern "C" fn round_without_sse41<const MODE: usize>(value: f64) -> f64 {
    f64::from_bits(eval::unary(ROUNDINGS[MODE], Kind::F64, Kind::F64, value.to_bits() as i64) as u64)
}

impl Selector<'_> {
    pub(super) fn float_binary(&mut self, op: Binary, left: Value, right: Value) -> VReg {
        let ty = self.func.ty(left);
        if op == Binary::Mul && self.func.as_const(right) == Some(float_bits(ty.kind(), 2.0)) {
            let value = self.register(left);
            return self.binary(self.scalar(op!(addsd xmm0, [rax]), ty), value, value);
        }
        let (encoding, (left, right)) = match op {
            Binary::Add => (op!(addsd xmm0, [rax]), self.commute_floats(left, right)),
            Binary::Mul => (op!(mulsd xmm0, [rax]), self.commute_floats(left, right)),
            Binary::Sub => (op!(subsd xmm0, [rax]), (left, right)),
            Binary::Div => (op!(divsd xmm0, [rax]), (left, right)),
            _ => unreachable!("{op:?} is not an operation on floats"),
        };
        let encoding = self.scalar(encoding, ty);
        let (left, right) = (self.register(left), self.source(right));
        self.binary(encoding, left, right)
    }

    /// Of two NaNs the first is the result, so the order is free only if one operand is a number.
    fn commute_floats(&self, left: Value, right: Value) -> (Value, Value) {
        let is_number = |value: Value| match self.func[value] {
            Op::Const(bits) => eval::test(Cond::Eq, self.func.ty(value).kind(), bits, bits),
            ref op => matches!(op, Op::Unary(Unary::IntToFloat | Unary::UnsignedToFloat, _)),
        };
        if is_number(left) || is_number(right) { self.commute(left, right) } else { (left, right) }
    }

    /// From a sample on a double, the form for this type and processor.
    fn scalar(&self, encoding: Encoding, ty: Ty) -> Encoding {
        self.sse(encoding).single(ty == Ty::F32)
    }

    /// Its operand or its result is a float.
    pub(super) fn float_unary(&mut self, op: Unary, value: Value, to: Ty) -> VReg {
        let from = self.func.ty(value);
        let sign = 1u64 << (from.bits() - 1);
        match op {
            Unary::IntToFloat => {
                let source = self.source(value);
                return self.convert_integer(source, from, to);
            }
            Unary::UnsignedToFloat => return self.convert_unsigned(value, to),
            _ => {}
        }
        let value = self.register(value);
        match op {
            Unary::Neg => self.binary(self.sse(op!(xorps xmm0, [rax])), value, constants::repeated(sign)),
            Unary::Abs => self.binary(self.sse(op!(andps xmm0, [rax])), value, constants::repeated(!sign)),
            // These keep the upper lanes of their first operand, which had best not be a register that is still busy.
            Unary::Sqrt => self.binary(self.scalar(op!(sqrtsd xmm0, [rax]), to), value, value),
            Unary::Resize => self.resize(value, from, to),
            Unary::Bitcast if to.is_float() => {
                self.unary(self.sse(op!(movd xmm0, eax)).wide(to == Ty::F64), Float, value)
            }
            Unary::Bitcast => self.extract(self.sse(op!(movd eax, xmm0)).wide(to == Ty::I64), Int, value),
            Unary::FloatToInt => {
                let (value, result) = (self.resize(value, from, Ty::F64), self.temporary(Int));
                self.push(
                    Inst::Truncate { is_wide: to == Ty::I64 },
                    &[Operand::reg_def(result), Operand::reg_use(value)],
                );
                result
            }
            Unary::FloatToUnsigned => {
                let value = self.resize(value, from, Ty::F64);
                self.truncate_to_unsigned(value, to)
            }
            _ => self.round(op, value, to),
        }
    }

    fn resize(&mut self, value: VReg, from: Ty, to: Ty) -> VReg {
        if from == to { value } else { self.binary(self.scalar(op!(cvtsd2ss xmm0, [rax]), from), value, value) }
    }

    fn round(&mut self, op: Unary, value: VReg, ty: Ty) -> VReg {
        let mode = ROUNDINGS.iter().position(|&rounding| rounding == op).expect("the other operations are on integers");
        if self.features.sse41 {
            const IS_EXACT: i32 = 8;
            let encoding = if ty == Ty::F32 { op!(roundss xmm0, [rax], 0) } else { op!(roundsd xmm0, [rax], 0) };
            return self.binary(self.sse(encoding).with(mode as i32 | IS_EXACT), value, value);
        }
        let functions =
            [round_without_sse41::<0>, round_without_sse41::<1>, round_without_sse41::<2>, round_without_sse41::<3>];
        let value = self.resize(value, ty, Ty::F64);
        let rounded = self.call_function(functions[mode] as *const (), "Round", value);
        self.resize(rounded, Ty::F64, ty)
    }

    fn convert_integer(&mut self, source: impl Into<Source>, from: Ty, to: Ty) -> VReg {
        let zero = self.constant(to, 0);
        self.binary(self.scalar(op!(cvtsi2sd xmm0, eax), to).wide(from == Ty::I64), zero, source)
    }

    fn convert_unsigned(&mut self, value: Value, to: Ty) -> VReg {
        let (is_wide, value) = (self.func.ty(value) == Ty::I64, self.widened(value));
        if !is_wide {
            return self.convert_integer(value, Ty::I64, to);
        }
        // Where the top bit is set: halves it, keeping the lowest bit for rounding, and doubles the result.
        let half = self.in_place(op!(shr QWORD [rax], BYTE 1), value);
        let lowest = self.in_place(op!(and DWORD [rax], BYTE 1), value);
        let half = self.binary(op!(or rax, [rax]), half, lowest);
        let top = self.in_place(op!(shr QWORD [rax], 63), value);
        let signed = self.move_if(Condition::EQUAL, true, value, half);
        let converted = self.convert_integer(signed, Ty::I64, to);
        let factors = [1.0, 2.0, 0.0, 0.0].map(|factor| float_bits(to.kind(), factor) as u64);
        let factor = Memory { index: Some(top), scale: 8, ..Memory::absolute(constants::address(factors)) };
        self.binary(self.scalar(op!(mulsd xmm0, [rax]), to), converted, factor)
    }

    fn truncate_to_unsigned(&mut self, value: VReg, to: Ty) -> VReg {
        const TWO_TO_63: f64 = (1u64 << 63) as f64;
        let truncate = self.sse(op!(cvttsd2si rax, xmm0));
        // For NaN, `maxsd` gives its second operand.
        let value = self.binary(self.sse(op!(maxsd xmm0, [rax])), value, constants::double(0.0));
        if to == Ty::I32 {
            let value = self.binary(self.sse(op!(minsd xmm0, [rax])), value, constants::double(u32::MAX.into()));
            return self.unary(truncate, Int, value);
        }
        // A truncation that overflows gives just the top bit.
        let small = self.unary(truncate, Int, value);
        let excess = self.binary(self.sse(op!(subsd xmm0, [rax])), value, constants::double(TWO_TO_63));
        let excess = self.unary(truncate, Int, excess);
        let is_large = self.in_place(op!(sar QWORD [rax], 63), small);
        let excess = self.binary(op!(and rax, [rax]), excess, is_large);
        let (result, largest) = (self.binary(op!(or rax, [rax]), small, excess), self.constant(Ty::I64, -1));
        self.consume(self.sse(op!(ucomisd xmm0, [rax])), Some(value), constants::double(2.0 * TWO_TO_63));
        self.move_if(Condition::ABOVE_OR_EQUAL, true, largest, result)
    }
}
