//! Choosing instructions for arithmetic, conversions and comparisons.

use super::{Lowering, immediate};
use crate::il::code::{Binary, Cond, Kind, Operand, Reg, Test, Unary};
use crate::interp::instruction::{Instruction, Opcode, outcomes};

impl Lowering<'_> {
    pub(super) fn unary(&mut self, op: Unary, dst: Reg, src: Reg) -> Option<()> {
        use Kind::{F32, F64, I32, I64};
        let (opcode, imm) = match (op, self.body.regs[src], self.body.regs[dst]) {
            (Unary::Neg, I32, _) => (Opcode::Mul32Imm, -1),
            (Unary::Neg, I64, _) => (Opcode::Mul64Imm, -1),
            (Unary::Not, ..) => (Opcode::XorImm, -1),
            (Unary::Neg, F64, _) => (Opcode::NegF64, 0),
            (Unary::Abs, F64, _) => (Opcode::AbsF64, 0),
            (Unary::Sqrt, F64, _) => (Opcode::SqrtF64, 0),
            (Unary::SignExtend8, ..) => (Opcode::SignExtend8, 0),
            (Unary::SignExtend16, ..) => (Opcode::SignExtend16, 0),
            (Unary::SignExtend32, ..) => (Opcode::Move, 0),
            (Unary::ZeroExtend8, ..) => (Opcode::AndImm, 0xff),
            (Unary::ZeroExtend16, ..) => (Opcode::AndImm, 0xffff),
            (Unary::ZeroExtend32, ..) => (Opcode::ZeroExtend32, 0),
            (Unary::Wrap, ..) => (Opcode::Wrap, 0),
            (Unary::IntToFloat, _, F32) => (Opcode::IntToF32, 0),
            (Unary::IntToFloat, _, F64) => (Opcode::IntToF64, 0),
            (Unary::FloatToInt, F64, I32) => (Opcode::F64ToI32, 0),
            (Unary::FloatToInt, F64, I64) => (Opcode::F64ToI64, 0),
            (Unary::Resize, F32, F64) => (Opcode::F32ToF64, 0),
            (Unary::Resize, F64, F32) => (Opcode::F64ToF32, 0),
            _ => return None,
        };
        self.emit(opcode, self.reg(src), i32::cast_unsigned(imm), self.reg(dst));
        Some(())
    }

    pub(super) fn binary(&mut self, op: Binary, dst: Reg, left: Operand, right: Operand) -> Option<()> {
        let kind = self.body.regs[dst];
        let is_integer = !matches!(kind, Kind::F32 | Kind::F64);
        let swaps = is_integer && op.is_commutative() && matches!(left, Operand::Const(..));
        let (left, right) = if swaps { (right, left) } else { (left, right) };
        let with_immediate = immediate(right).filter(|_| is_integer).and_then(|imm| immediate_form(op, kind, imm));
        let (opcode, b) = match with_immediate {
            Some((opcode, imm)) => (opcode, imm.cast_unsigned()),
            None => (register_form(op, kind)?, self.operand(right)),
        };
        let a = self.operand(left);
        self.emit(opcode, a, b, self.reg(dst));
        Some(())
    }

    pub(super) fn compare(&mut self, dst: Reg, test: Test) {
        let opcode = match (self.body.kind_of(test.left), test.cond) {
            (Kind::F32, _) => Opcode::CompareF32,
            (Kind::F64, _) => Opcode::CompareF64,
            (_, Cond::LtUn | Cond::LeUn | Cond::GtUn | Cond::GeUn) => Opcode::CompareUn,
            _ => Opcode::Compare,
        };
        let (a, b) = (self.operand(test.left), self.operand(test.right));
        self.push(Instruction { byte: outcomes(test.cond), ..Instruction::new(opcode, a, b, self.reg(dst)) });
    }
}

fn register_form(op: Binary, kind: Kind) -> Option<Opcode> {
    use Opcode::*;
    let integer = |narrow, wide| match kind {
        Kind::I32 => Some(narrow),
        Kind::I64 | Kind::Ref | Kind::Ptr => Some(wide),
        Kind::F32 | Kind::F64 => None,
    };
    let float = |narrow, wide| Some(if kind == Kind::F32 { narrow } else { wide });
    match op {
        Binary::Add => integer(Add32, Add64).or(float(AddF32, AddF64)),
        Binary::Sub => integer(Sub32, Sub64).or(float(SubF32, SubF64)),
        Binary::Mul => integer(Mul32, Mul64).or(float(MulF32, MulF64)),
        Binary::Div => integer(Div32, Div64).or(float(DivF32, DivF64)),
        Binary::Rem => integer(Rem32, Rem64),
        Binary::DivUn => integer(DivUn32, DivUn64),
        Binary::RemUn => integer(RemUn32, RemUn64),
        Binary::And => integer(And, And),
        Binary::Or => integer(Or, Or),
        Binary::Xor => integer(Xor, Xor),
        Binary::Shl => integer(Shl32, Shl64),
        Binary::Shr => integer(Shr32, Shr64),
        Binary::ShrUn => integer(ShrUn32, ShrUn64),
        _ => None,
    }
}

/// For an integer operation with a constant on the right.
fn immediate_form(op: Binary, kind: Kind, imm: i32) -> Option<(Opcode, i32)> {
    use Opcode::*;
    let by_width = |narrow, wide| if kind == Kind::I32 { narrow } else { wide };
    let shift = imm & if kind == Kind::I32 { 31 } else { 63 };
    Some(match op {
        Binary::Add => (by_width(Add32Imm, Add64Imm), imm),
        Binary::Sub => (by_width(Add32Imm, Add64Imm), imm.checked_neg()?),
        Binary::Mul => (by_width(Mul32Imm, Mul64Imm), imm),
        Binary::Div if imm > 0 && imm.count_ones() == 1 => (DivPow2, imm.trailing_zeros().cast_signed()),
        Binary::And => (AndImm, imm),
        Binary::Or => (OrImm, imm),
        Binary::Xor => (XorImm, imm),
        Binary::Shl => (by_width(Shl32Imm, Shl64Imm), shift),
        Binary::Shr => (ShrImm, shift),
        Binary::ShrUn => (by_width(ShrUn32Imm, ShrUn64Imm), shift),
        _ => return None,
    })
}
