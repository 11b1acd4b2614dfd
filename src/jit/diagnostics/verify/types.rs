//! The types of each operation's operands and result.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Checked, require};
use crate::jit::ir::*;

fn is_number(ty: Ty) -> bool {
    matches!(ty, Ty::I32 | Ty::I64)
}

fn is_scalar(ty: Ty) -> bool {
    ty.is_int() || ty.is_float()
}

fn test_fits(func: &Function, test: &Test) -> bool {
    func.ty(test.left) == func.ty(test.right) && is_scalar(func.ty(test.left))
}

pub fn fit(func: &Function, inst: Value) -> bool {
    let (ty, of) = (func.ty(inst), |value: &Value| func.ty(*value));
    match &func[inst] {
        Op::Const(_) | Op::SlotAddress(_) | Op::Param | Op::Alias(_) => false,
        Op::Unary(op, value) => unary_fits(*op, of(value), ty),
        Op::Binary(op, left, right) => {
            let takes_floats = matches!(op, Binary::Add | Binary::Sub | Binary::Mul | Binary::Div);
            (is_number(ty) || ty.is_float() && takes_floats)
                && (of(left), of(right)) == (ty, if op.is_shift() { Ty::I32 } else { ty })
        }
        Op::Compare(test) => test_fits(func, test) && ty == Ty::I32,
        Op::Select(test, a, b) => test_fits(func, test) && ty.is_int() && [of(a), of(b)] == [ty; 2],
        Op::Check(test, _) => test_fits(func, test) && ty == Ty::Void,
        Op::Lea(_) => ty == Ty::I64,
        Op::Load(access, _) | Op::LoadEarly(access, _) => ty == Ty::of(access.kind()),
        Op::Store { access, value, .. } => (of(value), ty) == (Ty::of(access.kind()), Ty::Void),
        Op::Copy { .. } | Op::Zero { .. } | Op::InitClass(_) => ty == Ty::Void,
        Op::Call(call) => call_fits(func, call) && ty == call.results.first().copied().unwrap_or(Ty::Void),
        Op::Result(call, index) => {
            matches!(&func[*call], Op::Call(call) if *index > 0 && call.results.get(usize::from(*index)) == Some(&ty))
        }
        Op::NewObject(_) => ty == Ty::Ref,
        Op::NewArray(array, length) => array.is_vector() && (of(length), ty) == (Ty::I64, Ty::Ref),
        Op::LocalAlloc(size) => (of(size), ty) == (Ty::I64, Ty::I64),
        Op::Fence => ty == Ty::Void,
        Op::KeepAlive(object) => (of(object).erased(), ty) == (Ty::I64, Ty::Void),
        Op::Vector(op, lane, args) => vector_fits(*op, *lane, &args.iter().map(of).collect::<Vec<_>>(), ty),
        Op::LoadVector(lane, access, _) => {
            let is_data = !matches!(access, Access::Ref | Access::Ptr);
            ty == Ty::Vector && is_data && access.size() <= lane.bytes()
        }
        Op::StoreVector(_, value) => (of(value), ty) == (Ty::Vector, Ty::Void),
        Op::HandleIs(handle, _) => (of(handle), ty) == (Ty::I32, Ty::I32),
        Op::CheckType { object, handle, .. } => (of(object), of(handle), ty) == (Ty::Ref, Ty::I32, Ty::Void),
        Op::CheckElement(array, value) => (of(array), of(value), ty) == (Ty::Ref, Ty::Ref, Ty::Void),
    }
}

fn unary_fits(op: Unary, from: Ty, to: Ty) -> bool {
    use Unary::*;
    match op {
        Neg | Abs => from == to && (is_number(to) || to.is_float()),
        Not | PopCount | LeadingZeros | TrailingZeros | ByteSwap => from == to && is_number(to),
        Sqrt | Floor | Ceiling | Truncate | Round => from == to && to.is_float(),
        SignExtend8 | ZeroExtend8 | SignExtend16 | ZeroExtend16 => (from, to) == (Ty::I32, Ty::I32),
        SignExtend32 | ZeroExtend32 => (from, to) == (Ty::I32, Ty::I64),
        Wrap => (from, to) == (Ty::I64, Ty::I32),
        IntToFloat | UnsignedToFloat => is_number(from) && to.is_float(),
        FloatToInt | FloatToUnsigned => from.is_float() && is_number(to),
        Resize => from != to && from.is_float() && to.is_float(),
        Bitcast => from != to && from.bits() == to.bits(),
    }
}

fn call_fits(func: &Function, call: &Call) -> bool {
    let has_target = match call.callee {
        Callee::Virtual(_, handle) => func.ty(handle) == Ty::I32 && !call.args.is_empty(),
        Callee::Pointer(code) => func.ty(code) == Ty::I64,
        Callee::Leaf { .. } => !call.can_fail,
        Callee::Method(_) | Callee::Itself | Callee::Helper(..) => true,
    };
    has_target && call.args.iter().map(|&arg| func.ty(arg)).chain(call.results.iter().copied()).all(is_scalar)
}

/// Only what AVX2 has an instruction for. No lane holds a reference, where the collector would not find it.
fn vector_fits(op: VectorOp, lane: Lane, args: &[Ty], ty: Ty) -> bool {
    use Lane::*;
    let scalar = match lane {
        I8 | I16 | I32 => Ty::I32,
        I64 => Ty::I64,
        F32 => Ty::F32,
        F64 => Ty::F64,
    };
    let takes = |count: usize| ty == Ty::Vector && args.len() == count && args.iter().all(|&arg| arg == Ty::Vector);
    match op {
        VectorOp::Splat => (args, ty) == (&[scalar], Ty::Vector),
        VectorOp::Iota => takes(0),
        VectorOp::Extract(index) => {
            (args, ty) == (&[Ty::Vector], scalar) && lane.bytes() >= 4 && u32::from(index) * lane.bytes() < 32
        }
        VectorOp::Binary(op) => {
            use Binary::*;
            takes(2)
                && matches!((op, lane), (Add | Sub | And | Or | Xor, _) | (Mul, I16 | I32) | (Mul | Div, F32 | F64))
        }
        VectorOp::Shift(op, _) => {
            use Binary::*;
            takes(1) && matches!((op, lane), (Shl | ShrUn, I16 | I32 | I64) | (Shr, I16 | I32))
        }
        VectorOp::Unary(op) => takes(1) && (op == Unary::Abs && lane != I64 || op == Unary::Sqrt && scalar.is_float()),
        VectorOp::MulHigh => takes(2) && lane == I32,
        VectorOp::Compare(cond) => takes(2) && (scalar.is_float() || matches!(cond, Cond::Eq | Cond::Gt)),
        VectorOp::Blend => takes(3),
        VectorOp::FromI32 => takes(1) && matches!(lane, I64 | F32 | F64),
    }
}

pub fn check_exit(func: &Function, data: &BlockData) -> Checked {
    let types = |values: &[Value]| values.iter().map(|&value| func.ty(value)).collect::<Vec<_>>();
    for edge in &data.edges {
        require(types(&edge.args) == types(&func[edge.to].params), "arguments do not match parameters")?;
    }
    let fits = match &data.exit {
        Exit::Branch(test) => test_fits(func, test),
        Exit::Switch(index, _) => func.ty(*index) == Ty::I32,
        Exit::Return(values) => types(values) == func.results[..],
        Exit::TailCall(call) => call_fits(func, call),
        Exit::Jump | Exit::Try | Exit::Fail | Exit::Unreachable => true,
    };
    require(fits, "the types do not fit")
}
