//! The one definition of arithmetic, on bits as in [`Operand::Const`](super::Operand::Const).

use std::cmp::Ordering;

use super::code::{Binary, Cond, Fault, Kind, Unary};

/// Every `f32` is exact as an `f64`.
fn float(kind: Kind, bits: i64) -> f64 {
    if kind == Kind::F32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits as u64) }
}

pub fn float_bits(kind: Kind, value: f64) -> i64 {
    if kind == Kind::F32 { (value as f32).to_bits().into() } else { value.to_bits() as i64 }
}

/// What arithmetic makes of a NaN. Rust leaves the bits of a NaN open, so those of x86-64 are spelled out.
fn quiet(kind: Kind, nan: i64) -> i64 {
    nan | if kind == Kind::F32 { 1 << 22 } else { 1 << 51 }
}

/// It keeps its sign, and the top of its payload.
fn resized_nan(from: Kind, to: Kind, nan: i64) -> i64 {
    const DROPPED_BITS: u32 = 29;
    let resized = match (from, to) {
        (Kind::F32, Kind::F64) => nan >> 31 << 63 | 0x7ff << 52 | (nan & 0x7f_ffff) << DROPPED_BITS,
        (Kind::F64, Kind::F32) => (nan >> 63 & 1) << 31 | 0xff << 23 | nan >> DROPPED_BITS & 0x7f_ffff,
        _ => nan,
    };
    quiet(to, resized)
}

/// The result of an operation that gives NaN: the first NaN among its operands, or else the processor's own.
#[cold]
pub fn nan_result(kind: Kind, left: i64, right: i64) -> i64 {
    let operand = [left, right].into_iter().find(|&bits| float(kind, bits).is_nan());
    normalize(kind, quiet(kind, operand.unwrap_or(float_bits(kind, f64::NEG_INFINITY))))
}

fn unsigned(kind: Kind, bits: i64) -> u64 {
    if kind == Kind::I32 { (bits as u32).into() } else { bits as u64 }
}

/// Drops the bits that the kind does not have.
pub fn normalize(kind: Kind, bits: i64) -> i64 {
    match kind {
        Kind::I32 => (bits as i32).into(),
        Kind::F32 => (bits as u32).into(),
        _ => bits,
    }
}

pub fn unary(op: Unary, from: Kind, to: Kind, bits: i64) -> i64 {
    let bits = normalize(from, bits);
    let width = 8 * from.size();
    let sign = 1i64 << (width - 1);
    let rounded = |function: fn(f64) -> f64| float_bits(to, function(float(from, bits)));
    let result = match op {
        Unary::Sqrt | Unary::Floor | Unary::Ceiling | Unary::Truncate | Unary::Round | Unary::Resize
            if float(from, bits).is_nan() =>
        {
            resized_nan(from, to, bits)
        }
        Unary::Neg if from.is_float() => bits ^ sign,
        Unary::Abs if from.is_float() => bits & !sign,
        Unary::Neg => bits.wrapping_neg(),
        Unary::Abs => bits.wrapping_abs(),
        Unary::Not => !bits,
        Unary::PopCount => unsigned(from, bits).count_ones().into(),
        Unary::LeadingZeros => (unsigned(from, bits).leading_zeros() + width - 64).into(),
        Unary::TrailingZeros => bits.trailing_zeros().min(width).into(),
        Unary::ByteSwap => bits.swap_bytes() >> (64 - width),
        // Rounding a square root twice does no harm: an `f64` has more than twice the digits of an `f32`.
        Unary::Sqrt => rounded(f64::sqrt),
        Unary::Floor => rounded(f64::floor),
        Unary::Ceiling => rounded(f64::ceil),
        Unary::Truncate => rounded(f64::trunc),
        Unary::Round => rounded(f64::round_ties_even),
        Unary::Resize => rounded(|value| value),
        Unary::SignExtend8 => (bits as i8).into(),
        Unary::ZeroExtend8 => (bits as u8).into(),
        Unary::SignExtend16 => (bits as i16).into(),
        Unary::ZeroExtend16 => (bits as u16).into(),
        Unary::ZeroExtend32 => (bits as u32).into(),
        Unary::SignExtend32 | Unary::Wrap | Unary::Bitcast => bits,
        Unary::IntToFloat if to == Kind::F32 => (bits as f32).to_bits().into(),
        Unary::IntToFloat => float_bits(to, bits as f64),
        Unary::UnsignedToFloat if to == Kind::F32 => (unsigned(from, bits) as f32).to_bits().into(),
        Unary::UnsignedToFloat => float_bits(to, unsigned(from, bits) as f64),
        Unary::FloatToInt if to == Kind::I32 => (float(from, bits) as i32).into(),
        Unary::FloatToInt => float(from, bits) as i64,
        Unary::FloatToUnsigned if to == Kind::I32 => (float(from, bits) as u32).into(),
        Unary::FloatToUnsigned => float(from, bits) as u64 as i64,
    };
    normalize(to, result)
}

macro_rules! float_binary {
    ($op:expr, $left:expr, $right:expr) => {
        match $op {
            Binary::Add => $left + $right,
            Binary::Sub => $left - $right,
            Binary::Mul => $left * $right,
            Binary::Div => $left / $right,
            Binary::Rem => $left % $right,
            op => unreachable!("{op} is not an operation on floats"),
        }
    };
}

macro_rules! integer_binary {
    ($op:expr, $left:expr, $right:expr, $signed:ty, $unsigned:ty) => {{
        let (a, b) = ($left as $signed, $right as $signed);
        let (ua, ub, count) = (a as $unsigned, b as $unsigned, b as u32);
        let signed = |result: $unsigned| result as $signed;
        let result = match $op {
            Binary::Div | Binary::DivUn | Binary::Rem | Binary::RemUn if b == 0 => return Err(Fault::DivideByZero),
            Binary::Add => Some(a.wrapping_add(b)),
            Binary::Sub => Some(a.wrapping_sub(b)),
            Binary::Mul => Some(a.wrapping_mul(b)),
            Binary::Div => a.checked_div(b),
            Binary::Rem => a.checked_rem(b),
            Binary::DivUn => Some(signed(ua / ub)),
            Binary::RemUn => Some(signed(ua % ub)),
            Binary::And => Some(a & b),
            Binary::Or => Some(a | b),
            Binary::Xor => Some(a ^ b),
            Binary::Shl => Some(a.wrapping_shl(count)),
            Binary::Shr => Some(a.wrapping_shr(count)),
            Binary::ShrUn => Some(signed(ua.wrapping_shr(count))),
            Binary::RotateLeft => Some(a.rotate_left(count)),
            Binary::MulHigh => Some(((i128::from(a) * i128::from(b)) >> <$signed>::BITS) as $signed),
            Binary::MulHighUn => Some(((u128::from(ua) * u128::from(ub)) >> <$signed>::BITS) as $signed),
            Binary::AddOvf => a.checked_add(b),
            Binary::SubOvf => a.checked_sub(b),
            Binary::MulOvf => a.checked_mul(b),
            Binary::AddOvfUn => ua.checked_add(ub).map(signed),
            Binary::SubOvfUn => ua.checked_sub(ub).map(signed),
            Binary::MulOvfUn => ua.checked_mul(ub).map(signed),
        };
        result.map(i64::from).ok_or(Fault::Overflow)
    }};
}

pub fn binary(op: Binary, kind: Kind, left: i64, right: i64) -> Result<i64, Fault> {
    let settled = |bits: i64| Ok(if float(kind, bits).is_nan() { nan_result(kind, left, right) } else { bits });
    match kind {
        Kind::F32 => {
            settled(float_binary!(op, f32::from_bits(left as u32), f32::from_bits(right as u32)).to_bits().into())
        }
        Kind::F64 => settled(float_binary!(op, float(kind, left), float(kind, right)).to_bits() as i64),
        Kind::I32 => integer_binary!(op, left, right, i32, u32),
        Kind::I64 | Kind::Ref | Kind::Ptr => integer_binary!(op, left, right, i64, u64),
    }
}

pub fn test(cond: Cond, kind: Kind, left: i64, right: i64) -> bool {
    let is_un = matches!(cond, Cond::LtUn | Cond::LeUn | Cond::GtUn | Cond::GeUn);
    let order = if kind.is_float() {
        float(kind, left).partial_cmp(&float(kind, right))
    } else if is_un {
        Some(unsigned(kind, left).cmp(&unsigned(kind, right)))
    } else {
        Some(normalize(kind, left).cmp(&normalize(kind, right)))
    };
    let holds = match cond {
        Cond::Eq => Ordering::is_eq,
        Cond::Ne => Ordering::is_ne,
        Cond::Lt | Cond::LtUn => Ordering::is_lt,
        Cond::Le | Cond::LeUn => Ordering::is_le,
        Cond::Gt | Cond::GtUn => Ordering::is_gt,
        Cond::Ge | Cond::GeUn => Ordering::is_ge,
    };
    order.map_or(is_un || cond == Cond::Ne, holds)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn division_fails_on_zero_and_on_the_least_value_over_minus_one() {
        assert_eq!(binary(Binary::RemUn, Kind::I32, 1, 0), Err(Fault::DivideByZero));
        assert_eq!(binary(Binary::Rem, Kind::I32, i32::MIN.into(), -1), Err(Fault::Overflow));
        assert_eq!(binary(Binary::Div, Kind::I64, i32::MIN.into(), -1), Ok(1 << 31));
    }

    #[test]
    fn the_first_nan_wins_and_is_made_quiet() {
        let (signalling, negative) = (0x7ff0_0000_2000_0001, -1 << 51);
        assert_eq!(binary(Binary::Add, Kind::F64, signalling, negative), Ok(0x7ff8_0000_2000_0001));
        assert_eq!(binary(Binary::Mul, Kind::F64, negative, signalling), Ok(negative));
        assert_eq!(binary(Binary::Div, Kind::F32, 0, 0), Ok(0xffc0_0000));
        assert_eq!(unary(Unary::Resize, Kind::F64, Kind::F32, signalling), 0x7fc0_0001);
        assert_eq!(unary(Unary::Resize, Kind::F32, Kind::F64, 0xff80_0001), negative | 1 << 29);
    }

    #[test]
    fn conversions_from_floats_saturate() {
        let convert = |op, to, value: f64| unary(op, Kind::F64, to, value.to_bits() as i64);
        assert_eq!(convert(Unary::FloatToInt, Kind::I32, 1e10), i64::from(i32::MAX));
        assert_eq!(convert(Unary::FloatToUnsigned, Kind::I32, 1e10), -1);
        assert_eq!(convert(Unary::FloatToUnsigned, Kind::I64, -1.0), 0);
        assert_eq!(convert(Unary::FloatToInt, Kind::I64, f64::NAN), 0);
    }

    #[test]
    fn negation_and_swapping_hold_for_nan_too() {
        use Cond::*;
        let floats = [1.0, 2.0, f64::NAN].map(|value| float_bits(Kind::F64, value));
        for cond in [Eq, Ne, Lt, Le, Gt, Ge, LtUn, LeUn, GtUn, GeUn] {
            for (kind, values) in [(Kind::F64, floats), (Kind::I32, [-1, 0, 1])] {
                for (a, b) in values.into_iter().flat_map(|a| values.map(|b| (a, b))) {
                    assert_ne!(test(cond, kind, a, b), test(cond.negate(kind.is_float()), kind, a, b));
                    assert_eq!(test(cond, kind, a, b), test(cond.swap(), kind, b, a));
                }
            }
        }
    }
}
