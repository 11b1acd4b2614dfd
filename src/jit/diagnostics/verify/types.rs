//! The types of each operation's operands and result.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Checked, require};
use crate::isa::{Form, Operation, Shape};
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
        Op::Load(access, _) | Op::LoadEarly(access, _) => ty == Ty::read_by(*access),
        Op::Store { access, value, .. } => (of(value), ty) == (Ty::read_by(*access), Ty::Void),
        Op::Copy { .. } | Op::Zero { .. } | Op::InitClass(_) => ty == Ty::Void,
        Op::Call(call) => call_fits(func, call) && ty == call.results.first().copied().unwrap_or(Ty::Void),
        Op::Result(call, index) => {
            matches!(&func[*call], Op::Call(call) if *index > 0 && call.results.get(usize::from(*index)) == Some(&ty))
        }
        Op::NewObject(_) => ty == Ty::Ref,
        Op::NewArray(array, length) => array.is_sz_array() && (of(length), ty) == (Ty::I64, Ty::Ref),
        Op::LocalAlloc(size) => (of(size), ty) == (Ty::I64, Ty::I64),
        Op::Fence => ty == Ty::Void,
        Op::KeepAlive(object) => (of(object).erased(), ty) == (Ty::I64, Ty::Void),
        Op::Row(operation, args) => row_fits(func, *operation, args, ty),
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
        Bitcast => from != to && is_scalar(to) && from.bits() == to.bits(),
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

/// No lane holds a reference, where the collector would not find it.
fn row_fits(func: &Function, operation: Operation, args: &[Value], ty: Ty) -> bool {
    let fits = |shape: Shape, ty: Ty| match shape {
        Shape::Void => ty == Ty::Void,
        Shape::V | Shape::X => ty.is_vector() || ty.is_float(),
        Shape::I32 | Shape::Immediate => ty == Ty::I32,
        Shape::I64 => ty == Ty::I64,
    };
    let has_scale = || matches!(args.last().and_then(|&scale| func.as_const(scale)), Some(1 | 2 | 4 | 8));
    args.len() == operation.inputs().len()
        && operation.inputs().iter().zip(args).all(|(&shape, &arg)| fits(shape, func.ty(arg)))
        && fits(operation.result(), ty)
        && (operation.form() != Form::Gather || has_scale())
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
