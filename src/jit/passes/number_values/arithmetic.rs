//! Algebra on numbers and tests. Floating point is never reassociated.

use super::Fold;
use crate::il::eval;
use crate::jit::analysis::Interval;
use crate::jit::ir::*;

pub fn unary(func: &mut Function, op: Unary, ty: Ty, arg: Value) -> Fold {
    use Unary::*;
    if let Some(bits) = func.as_const(arg) {
        return Fold::Value(func.constant(ty, eval::unary(op, func.ty(arg).kind(), ty.kind(), bits)));
    }
    let range = Interval::shallow(func, arg);
    if Interval::of_narrowing(op).is_some_and(|small| small.contains(range)) {
        return Fold::Value(arg);
    }
    match (op, &func[arg]) {
        (Wrap, &Op::Unary(SignExtend32 | ZeroExtend32, inner)) => Fold::Value(inner),
        (Neg | Not | ByteSwap, &Op::Unary(first, inner)) if first == op => Fold::Value(inner),
        (Bitcast, _) if func.ty(arg) == ty => Fold::Value(arg),
        (Bitcast, &Op::Unary(Bitcast, inner)) => Fold::Become(Op::Unary(Bitcast, inner)),
        (Resize, &Op::Unary(Resize, inner)) if ty == Ty::F32 && is_quiet(func, inner) => Fold::Value(inner),
        (SignExtend32, _) if range.low >= 0 => Fold::Become(Op::Unary(ZeroExtend32, arg)),
        (UnsignedToFloat, _) if range.low >= 0 => Fold::Become(Op::Unary(IntToFloat, arg)),
        _ => Fold::Keep,
    }
}

pub fn binary(func: &mut Function, op: Binary, ty: Ty, left: Value, right: Value) -> Fold {
    let constants = (func.as_const(left), func.as_const(right));
    if let (Some(left), Some(right)) = constants {
        let result = eval::binary(op, ty.kind(), left, right);
        return result.map_or(Fold::Keep, |bits| Fold::Value(func.constant(ty, bits)));
    }
    if ty.is_float() {
        return constants.1.map_or(Fold::Keep, |bits| float_by_constant(func, op, ty, left, bits));
    }
    match constants {
        (_, Some(constant)) => by_constant(func, op, ty, left, constant),
        (Some(0), _) if op == Binary::Sub => Fold::Become(Op::Unary(Unary::Neg, right)),
        (constant, _) if op.is_commutative() && (constant.is_some() || left > right) => {
            Fold::Become(Op::Binary(op, right, left))
        }
        _ => by_variable(func, op, ty, left, right),
    }
}

/// Whether a float is no signalling NaN, which any arithmetic would change.
fn is_quiet(func: &Function, value: Value) -> bool {
    matches!(func[value], Op::Binary(..) | Op::Unary(Unary::IntToFloat | Unary::Resize | Unary::Sqrt, _))
}

/// Division by a power of two is exactly a product.
fn float_by_constant(func: &mut Function, op: Binary, ty: Ty, left: Value, bits: i64) -> Fold {
    let value = if ty == Ty::F32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits as u64) };
    let is_power_of_two = value.to_bits() << 12 == 0 && (1e-30..1e30).contains(&value.abs());
    match op {
        Binary::Div if is_power_of_two => with(func, Binary::Mul, left, eval::float_bits(ty.kind(), 1.0 / value)),
        Binary::Mul if value == 1.0 && is_quiet(func, left) => Fold::Value(left),
        Binary::Mul if value == 2.0 => Fold::Become(Op::Binary(Binary::Add, left, left)),
        _ => Fold::Keep,
    }
}

fn with(func: &mut Function, op: Binary, left: Value, constant: i64) -> Fold {
    let right = func.constant(if op.is_shift() { Ty::I32 } else { func.ty(left) }, constant);
    Fold::Become(Op::Binary(op, left, right))
}

fn by_constant(func: &mut Function, op: Binary, ty: Ty, left: Value, constant: i64) -> Fold {
    use Binary::*;
    let count_mask = i64::from(ty.bits() - 1);
    let power = (constant > 0 && constant & (constant - 1) == 0).then(|| i64::from(constant.trailing_zeros()));
    let inner = match func[left] {
        Op::Binary(first, inner, right) if first == op => func.as_const(right).map(|first| (inner, first)),
        _ => None,
    };
    let range = || Interval::shallow(func, left);
    match (op, constant, power, inner) {
        (Shl | Shr | ShrUn | RotateLeft, ..) if constant & !count_mask != 0 => {
            with(func, op, left, constant & count_mask)
        }
        (Add | Or | Xor | Shl | Shr | ShrUn | RotateLeft | AddOvf | AddOvfUn | SubOvf | SubOvfUn, 0, ..)
        | (Mul | Div | DivUn | MulOvf | MulOvfUn, 1, ..)
        | (And, -1, ..) => Fold::Value(left),
        (Mul | And, 0, ..) | (Rem | RemUn, 1, ..) => Fold::Value(func.constant(ty, 0)),
        (Sub, ..) => with(func, Add, left, constant.wrapping_neg()),
        (Mul, -1, ..) => Fold::Become(Op::Unary(Unary::Neg, left)),
        (Xor, -1, ..) => Fold::Become(Op::Unary(Unary::Not, left)),
        (Add | Mul | And | Or | Xor, .., Some((inner, first))) => {
            eval::binary(op, ty.kind(), first, constant).map_or(Fold::Keep, |both| with(func, op, inner, both))
        }
        (Shl | Shr | ShrUn, .., Some((inner, first))) if first + constant <= count_mask => {
            with(func, op, inner, first + constant)
        }
        (Mul, _, Some(power), _) => with(func, Shl, left, power),
        (DivUn, _, Some(power), _) => with(func, ShrUn, left, power),
        (RemUn, _, Some(_), _) => with(func, And, left, constant - 1),
        (Div | Rem, 2.., ..) if range().low >= 0 => with(func, if op == Div { DivUn } else { RemUn }, left, constant),
        (And, 0.., ..) if constant & constant.wrapping_add(1) == 0 && Interval::new(0, constant).contains(range()) => {
            Fold::Value(left)
        }
        _ => Fold::Keep,
    }
}

fn by_variable(func: &mut Function, op: Binary, ty: Ty, left: Value, right: Value) -> Fold {
    use Binary::*;
    match (op, &func[left], &func[right]) {
        (Sub | Xor, ..) if left == right => Fold::Value(func.constant(ty, 0)),
        (And | Or, ..) if left == right => Fold::Value(left),
        (Add, _, &Op::Unary(Unary::Neg, negated)) => Fold::Become(Op::Binary(Sub, left, negated)),
        (Sub, &Op::Binary(Add, first, second), _) if first == right || second == right => {
            Fold::Value(if first == right { second } else { first })
        }
        // The machine masks a count itself.
        (Shl | Shr | ShrUn | RotateLeft, _, &Op::Binary(And, count, mask))
            if func.as_const(mask).is_some_and(|mask| !mask & i64::from(ty.bits() - 1) == 0) =>
        {
            Fold::Become(Op::Binary(op, left, count))
        }
        (Or | Xor, &Op::Binary(Shl, value, up), &Op::Binary(ShrUn, same, down))
        | (Or | Xor, &Op::Binary(ShrUn, value, down), &Op::Binary(Shl, same, up))
            if value == same
                && func.as_const(up).zip(func.as_const(down)).is_some_and(|(a, b)| a + b == i64::from(ty.bits())) =>
        {
            Fold::Become(Op::Binary(RotateLeft, value, up))
        }
        _ => Fold::Keep,
    }
}

/// Puts a constant on the right, and looks through comparisons that were made into integers.
pub fn simplify_test(func: &mut Function, mut test: Test) -> Test {
    use Cond::*;
    loop {
        if func.as_const(test.left).is_some() && func.as_const(test.right).is_none() {
            test = test.swap();
        }
        let Some(constant) = func.as_const(test.right).filter(|_| func.ty(test.left).is_int()) else { return test };
        test = match (test.cond, constant, &func[test.left]) {
            (GtUn, 0, _) => Test { cond: Ne, ..test },
            (LeUn, 0, _) => Test { cond: Eq, ..test },
            (Ne, 0, &Op::Compare(inner)) | (Eq, 1, &Op::Compare(inner)) => inner,
            (Eq, 0, &Op::Compare(inner)) | (Ne, 1, &Op::Compare(inner)) => func.negate(inner),
            (Eq | Ne, 0, &Op::Binary(Binary::Sub | Binary::Xor, left, right)) => Test { left, right, ..test },
            (Eq | Ne, 0..=0x7fff_ffff, &Op::Unary(Unary::ZeroExtend32 | Unary::SignExtend32, left)) => {
                Test { left, right: func.constant(Ty::I32, constant), ..test }
            }
            _ => return test,
        };
    }
}

/// From the operands' own instructions.
pub fn decide(func: &Function, test: Test) -> Option<bool> {
    let ty = func.ty(test.left);
    match (func.as_const(test.left), func.as_const(test.right)) {
        (Some(left), Some(right)) => Some(eval::test(test.cond, ty.kind(), left, right)),
        _ if ty.is_float() => None,
        _ if test.left == test.right => Some(eval::test(test.cond, ty.kind(), 0, 0)),
        (_, Some(0)) if matches!(test.cond, Cond::Eq | Cond::Ne) && func.is_not_null(test.left) => {
            Some(test.cond == Cond::Ne)
        }
        _ if func.pointer_tested(test).is_some_and(|pointer| func.points_into_storage(pointer)) => Some(true),
        _ => Interval::shallow(func, test.left).decide(test.cond, Interval::shallow(func, test.right)),
    }
}
