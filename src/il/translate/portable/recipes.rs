//! Which recipe a name stands for, among the operations that take only vectors.

use super::arithmetic::Extreme::{Max, Min};
use super::lanes::Lanes;
use super::shape::Lane;
use crate::il::code::{Cond, Input};
use crate::isa::Row::*;

/// Gives a vector, or else a number or a truth.
pub type Recipe = fn(Lanes, &[Input]) -> Input;

/// A number among the operands stands for a vector that is full of it. `lane` is that of the first vector.
pub fn named(name: &str, operands: usize, lane: Lane) -> Option<Recipe> {
    match operands {
        0 => constant(name),
        1 => unary(name, lane),
        2 => binary(name, lane).or_else(|| comparison(name)),
        3 => ternary(name, lane),
        _ => None,
    }
}

fn constant(name: &str) -> Option<Recipe> {
    Some(match name {
        "get_Zero" => |it, _| it.all(0),
        "get_One" => |it, _| it.all(it.lane.number(1)),
        "get_AllBitsSet" => |it, _| it.all(u64::MAX),
        "get_Indices" => |it, _| it.constant(|index| it.lane.number(index)),
        _ => return None,
    })
}

fn unary(name: &str, lane: Lane) -> Option<Recipe> {
    Some(match name {
        "op_UnaryNegation" | "Negate" => |it, v| it.negate(v[0]),
        "op_OnesComplement" | "OnesComplement" => |it, v| it.not(v[0]),
        "Abs" => |it, v| it.abs(v[0]),
        "Sqrt" | "SquareRoot" if lane.is_float() => |it, v| it.float_row([vsqrtps, vsqrtpd], v),
        "Round" => |it, v| it.round(v[0], 0),
        "Floor" => |it, v| it.round(v[0], 1),
        "Ceiling" => |it, v| it.round(v[0], 2),
        "Truncate" => |it, v| it.round(v[0], 3),
        "IsZero" => |it, v| it.equal(v[0], it.all(0)),
        "IsNaN" => |it, v| it.is_nan(v[0]),
        "IsNegative" => |it, v| it.is_negative(v[0]),
        "IsPositive" => |it, v| it.not(it.is_negative(v[0])),
        "GetUpper" => |it, v| it.upper(v[0]),
        "WidenLower" if lane.size() < 8 => |it, v| it.widen(it.lower(v[0])),
        "WidenUpper" if lane.size() < 8 => |it, v| it.widen(it.upper(v[0])),
        "ConvertToInt32" => |it, v| it.to_int32(v[0]),
        "ConvertToInt32Native" => |it, v| it.row(vcvttps2dq, v),
        "ConvertToSingle" if lane == Lane::I32 => |it, v| it.row(vcvtdq2ps, v),
        "ToScalar" => |it, v| it.first(v[0]).into(),
        "Sum" => |it, v| it.sum(v[0]).into(),
        "ExtractMostSignificantBits" => |it, v| it.sign_bits(v[0]).into(),
        _ => return None,
    })
}

fn binary(name: &str, lane: Lane) -> Option<Recipe> {
    Some(match name {
        "op_Addition" | "Add" => |it, v| it.add(v[0], v[1]),
        "op_Subtraction" | "Subtract" => |it, v| it.subtract(v[0], v[1]),
        "op_Multiply" | "Multiply" => |it, v| it.multiply(v[0], v[1]),
        "op_Division" | "Divide" if lane.is_float() => |it, v| it.float_row([vdivps, vdivpd], v),
        "op_Division" | "Divide" if lane == Lane::I32 => |it, v| it.divide_int32(v[0], v[1]),
        "AddSaturate" => |it, v| it.add_saturating(v[0], v[1]),
        "SubtractSaturate" => |it, v| it.subtract_saturating(v[0], v[1]),
        "ShiftLeft" if lane.size() >= 4 => |it, v| it.shift_each_left(v[0], v[1]),
        "op_BitwiseAnd" | "BitwiseAnd" => |it, v| it.and(v[0], v[1]),
        "op_BitwiseOr" | "BitwiseOr" => |it, v| it.or(v[0], v[1]),
        "op_ExclusiveOr" | "Xor" => |it, v| it.xor(v[0], v[1]),
        "AndNot" => |it, v| it.and_not(v[0], v[1]),
        "CopySign" if lane.is_float() => |it, v| it.select(it.all(it.lane.sign_bit()), v[1], v[0]),
        "Min" => |it, v| it.extreme(Min, v[0], v[1], v[0]),
        "Max" => |it, v| it.extreme(Max, v[0], v[1], v[0]),
        "MinNumber" => |it, v| it.extreme(Min, v[0], v[1], v[1]),
        "MaxNumber" => |it, v| it.extreme(Max, v[0], v[1], v[1]),
        "MinNative" => |it, v| it.native_extreme(Min, v[0], v[1]),
        "MaxNative" => |it, v| it.native_extreme(Max, v[0], v[1]),
        "Dot" => |it, v| it.sum(it.multiply(v[0], v[1])).into(),
        "Reflect" => |it, v| it.reflect(v[0], v[1]),
        "Narrow" => |it, v| it.narrow(v[0], v[1]),
        "NarrowWithSaturation" if !lane.is_float() => |it, v| it.narrow_saturating(v[0], v[1]),
        "Shuffle" => |it, v| it.shuffle(v[0], v[1]),
        "ShuffleNative" => |it, v| it.shuffle_native(v[0], v[1]),
        "WithLower" => |it, v| it.row(vinserti128, &[v[0], v[1], Input::int(0)]),
        "WithUpper" => |it, v| it.row(vinserti128, &[v[0], v[1], Input::int(1)]),
        _ => return None,
    })
}

fn ternary(name: &str, lane: Lane) -> Option<Recipe> {
    Some(match name {
        "ConditionalSelect" => |it, v| it.select(v[0], v[1], v[2]),
        "FusedMultiplyAdd" | "MultiplyAddEstimate" => |it, v| it.multiply_add(v[0], v[1], v[2]),
        "Lerp" if lane.is_float() => |it, v| it.lerp(v[0], v[1], v[2]),
        "ClampNative" => |it, v| it.native_extreme(Min, it.native_extreme(Max, v[0], v[1]), v[2]),
        "Clamp" => |it, v| {
            let raised = it.extreme(Max, v[0], v[1], v[0]);
            it.extreme(Min, raised, v[2], raised)
        },
        _ => return None,
    })
}

fn comparison(name: &str) -> Option<Recipe> {
    Some(match name {
        "op_Equality" | "EqualsAll" => |it, v| it.compare_whole(Cond::Eq, v[0], v[1]).into(),
        "op_Inequality" => |it, v| it.compare_whole(Cond::Ne, v[0], v[1]).into(),
        "Equals" => |it, v| it.equal(v[0], v[1]),
        "EqualsAny" => |it, v| it.holds_for_any(it.equal(v[0], v[1])).into(),
        "GreaterThan" => |it, v| it.greater(v[0], v[1]),
        "GreaterThanAll" => |it, v| it.holds_for_all(it.greater(v[0], v[1])).into(),
        "GreaterThanAny" => |it, v| it.holds_for_any(it.greater(v[0], v[1])).into(),
        "LessThan" => |it, v| it.greater(v[1], v[0]),
        "LessThanAll" => |it, v| it.holds_for_all(it.greater(v[1], v[0])).into(),
        "LessThanAny" => |it, v| it.holds_for_any(it.greater(v[1], v[0])).into(),
        "GreaterThanOrEqual" => |it, v| it.greater_or_equal(v[0], v[1]),
        "GreaterThanOrEqualAll" => |it, v| it.holds_for_all(it.greater_or_equal(v[0], v[1])).into(),
        "GreaterThanOrEqualAny" => |it, v| it.holds_for_any(it.greater_or_equal(v[0], v[1])).into(),
        "LessThanOrEqual" => |it, v| it.greater_or_equal(v[1], v[0]),
        "LessThanOrEqualAll" => |it, v| it.holds_for_all(it.greater_or_equal(v[1], v[0])).into(),
        "LessThanOrEqualAny" => |it, v| it.holds_for_any(it.greater_or_equal(v[1], v[0])).into(),
        _ => return None,
    })
}
