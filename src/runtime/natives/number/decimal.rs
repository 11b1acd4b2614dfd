//! The arithmetic of `decimal`.
//!
//! A program sees a result's trailing zeros and the sign of a zero, so those follow .NET too.

use std::cmp::Ordering;
use std::f64::consts::LOG10_2;

use num_bigint::BigUint;
use num_integer::Integer;

use super::POWERS_OF_TEN;
use super::digits::Digits;
use crate::runtime::natives::memory::Ref;

const MAX_SCALE: i32 = 28;
const MANTISSA_BITS: u32 = 96;
/// A mantissa has room for so many more digits in 128 bits.
const SPARE_DIGITS: i32 = 9;

// Of the library's `MidpointRounding`.
const TO_EVEN: u32 = 0;
const AWAY_FROM_ZERO: u32 = 1;
const TO_ZERO: u32 = 2;
const TO_NEGATIVE_INFINITY: u32 = 3;

/// Laid out as the library's.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Decimal {
    flags: u32,
    high: u32,
    low: u64,
}

impl Decimal {
    pub fn new(negative: bool, mantissa: u128, scale: u32) -> Decimal {
        Decimal { flags: u32::from(negative) << 31 | scale << 16, high: (mantissa >> 64) as u32, low: mantissa as u64 }
    }

    /// Drops the digits that do not fit, and rounds a half to even. `None` on overflow.
    fn rounded(negative: bool, exact: u128, scale: i32) -> Option<Decimal> {
        let excess = ((exact >> MANTISSA_BITS) as u32).checked_ilog10().map_or(0, |digits| digits as i32 + 1);
        let attempt = |dropped: i32| {
            let mantissa = if dropped == 0 { exact } else { shortened(negative, exact, dropped as u32, TO_EVEN) };
            (mantissa >> MANTISSA_BITS == 0).then(|| Decimal::new(negative, mantissa, (scale - dropped) as u32))
        };
        (excess.max(scale - MAX_SCALE)..=scale).find_map(attempt)
    }

    /// The same for a number of any size.
    fn rounded_wide(negative: bool, exact: BigUint, scale: i32) -> Option<Decimal> {
        // Three bits are less than a digit, so what is kept has from 100 to 128 bits.
        let dropped = (exact.bits().saturating_sub(128) as u32).div_ceil(3);
        let (kept, rest) = exact.div_rem(&BigUint::from(10u8).pow(dropped));
        let kept = u128::try_from(kept).expect("enough digits were dropped");
        Decimal::rounded(negative, inexact_if(rest.bits() != 0, kept), scale - dropped as i32)
    }

    /// Without up to `most` of its trailing zeros.
    fn trimmed(self, most: u32) -> Decimal {
        let (mut mantissa, mut dropped, most) = (self.mantissa(), 0, most.min(self.scale()));
        for step in [16, 8, 4, 2, 1] {
            let unit = POWERS_OF_TEN[step as usize];
            if dropped + step <= most && mantissa.trailing_zeros() >= step && mantissa.is_multiple_of(unit) {
                (mantissa, dropped) = (mantissa / unit, dropped + step);
            }
        }
        Decimal::new(self.is_negative(), mantissa, self.scale() - dropped)
    }

    /// The mantissa at a scale that is no less than its own, if 128 bits hold that.
    fn aligned(self, scale: u32) -> Option<u128> {
        self.mantissa().checked_mul(POWERS_OF_TEN[(scale - self.scale()) as usize])
    }

    pub fn is_negative(self) -> bool {
        self.flags >> 31 != 0
    }

    pub fn scale(self) -> u32 {
        (self.flags >> 16 & 0xFF).min(MAX_SCALE as u32)
    }

    pub fn mantissa(self) -> u128 {
        u128::from(self.high) << 64 | u128::from(self.low)
    }

    /// Keeps as many places as fit, and rounds a half to even. `None` on overflow.
    pub fn from_digits(digits: &Digits) -> Option<Decimal> {
        let places = (digits.count() - digits.point).clamp(0, MAX_SCALE);
        (0..=places).rev().find_map(|scale| {
            let kept = digits.point + scale;
            let truncated = digits.leading(kept)?;
            let beyond_half = digits.ascii.iter().skip(kept.max(0) as usize + 1).any(|&digit| digit != b'0');
            let up = digits.at(kept) > b'5' || digits.at(kept) == b'5' && (beyond_half || truncated % 2 == 1);
            let mantissa = truncated.saturating_add(up.into());
            (mantissa >> MANTISSA_BITS == 0).then(|| Decimal::new(digits.negative, mantissa, scale as u32))
        })
    }
}

/// For digits of which the last will be rounded away: if more followed, they must not pass for an exact half.
fn inexact_if(more_followed: bool, digits: u128) -> u128 {
    digits.saturating_add((more_followed && digits.is_multiple_of(5)).into())
}

/// `mantissa` without its last digits. `mode` is a `MidpointRounding`.
fn shortened(negative: bool, mantissa: u128, dropped: u32, mode: u32) -> u128 {
    let unit = POWERS_OF_TEN[dropped as usize];
    let kept = mantissa / unit;
    let twice_rest = 2 * (mantissa - kept * unit);
    let up = match mode {
        TO_EVEN => twice_rest + kept % 2 > unit,
        AWAY_FROM_ZERO => twice_rest >= unit,
        TO_ZERO => false,
        _ => twice_rest != 0 && negative == (mode == TO_NEGATIVE_INFINITY),
    };
    kept + u128::from(up)
}

fn sum(left: Decimal, right: Decimal) -> Option<Decimal> {
    let (coarse, fine) = if left.scale() <= right.scale() { (left, right) } else { (right, left) };
    let (scale, adds) = (fine.scale(), left.is_negative() == right.is_negative());
    if coarse.mantissa() == 0 && coarse.scale() < scale {
        return Some(fine);
    }
    if let Some(aligned) = coarse.aligned(scale).filter(|aligned| aligned.leading_zeros() > 0) {
        let exact = if adds { aligned + fine.mantissa() } else { aligned.abs_diff(fine.mantissa()) };
        let larger = if aligned >= fine.mantissa() { coarse } else { fine };
        return Decimal::rounded(larger.is_negative(), exact, scale as i32);
    }
    let aligned = BigUint::from(coarse.mantissa()) * POWERS_OF_TEN[(scale - coarse.scale()) as usize];
    let exact = if adds { aligned + fine.mantissa() } else { aligned - fine.mantissa() };
    Decimal::rounded_wide(coarse.is_negative(), exact, scale as i32)
}

fn product(left: Decimal, right: Decimal) -> Option<Decimal> {
    let (negative, scale) = (left.is_negative() != right.is_negative(), (left.scale() + right.scale()) as i32);
    let Some(exact) = left.mantissa().checked_mul(right.mantissa()) else {
        return Decimal::rounded_wide(negative, BigUint::from(left.mantissa()) * right.mantissa(), scale);
    };
    // These are the zeros that have neither sign nor scale on .NET.
    let are_short = (left.mantissa() | right.mantissa()) >> 32 == 0;
    let is_plain_zero = if are_short { scale >= 48 } else { exact == 0 };
    if is_plain_zero { Some(Decimal::new(false, 0, 0)) } else { Decimal::rounded(negative, exact, scale) }
}

fn quotient(left: Decimal, right: Decimal) -> Option<Decimal> {
    let (divisor, mut scale) = (right.mantissa(), left.scale() as i32 - right.scale() as i32);
    let mut digits = left.mantissa().checked_div(divisor)?;
    let mut rest = left.mantissa() - digits * divisor;
    let divides = rest == 0;
    // Long division, until it ends or has a digit too many.
    let goal = if divides { 0 } else { MAX_SCALE + 1 };
    while digits >> MANTISSA_BITS == 0 && scale < goal && (rest != 0 || scale < 0) {
        let step = SPARE_DIGITS.min(goal - scale);
        let unit = POWERS_OF_TEN[step as usize];
        let more = rest * unit / divisor;
        (digits, rest, scale) = (digits * unit + more, rest * unit - more * divisor, scale + step);
    }
    let result = Decimal::rounded(left.is_negative() != right.is_negative(), inexact_if(rest != 0, digits), scale)?;
    Some(if divides { result } else { result.trimmed(MAX_SCALE as u32) })
}

fn remainder(left: Decimal, right: Decimal) -> Option<Decimal> {
    if compare_magnitudes(left, right).is_lt() {
        return Some(left);
    }
    let scale = left.scale().max(right.scale());
    let divisor = right.aligned(scale)?;
    let (mut rest, mut places) = (left.mantissa().checked_rem(divisor)?, scale - left.scale());
    while places > 0 {
        let step = places.min(SPARE_DIGITS as u32);
        (rest, places) = (rest * POWERS_OF_TEN[step as usize] % divisor, places - step);
    }
    Some(Decimal::new(left.is_negative(), rest, scale))
}

fn compare_magnitudes(left: Decimal, right: Decimal) -> Ordering {
    let scale = left.scale().max(right.scale());
    // At most one of the two is scaled up.
    let [left, right] = [left, right].map(|it| it.aligned(scale).unwrap_or(u128::MAX));
    left.cmp(&right)
}

/// Leaves the result in `left`. Gives 0 on overflow.
pub extern "C" fn operate(operator: u8, left: Ref<Decimal>, right: Ref<Decimal>) -> i32 {
    let operation = match operator {
        b'+' => sum,
        b'*' => product,
        b'/' => quotient,
        _ => remainder,
    };
    operation(left.read(), right.read()).map(|result| left.write(result)).is_some().into()
}

pub extern "C" fn compare(left: Ref<Decimal>, right: Ref<Decimal>) -> i32 {
    let (left, right) = (left.read(), right.read());
    let sign = |it: Decimal| i32::from(it.mantissa() != 0) * if it.is_negative() { -1 } else { 1 };
    if sign(left) == sign(right) {
        sign(left) * compare_magnitudes(left, right) as i32
    } else {
        (sign(left) - sign(right)).signum()
    }
}

/// `mode` is a `MidpointRounding`.
pub extern "C" fn round(value: Ref<Decimal>, places: u32, mode: u32) {
    let (negative, mantissa, scale) = (value.read().is_negative(), value.read().mantissa(), value.read().scale());
    let mantissa = if scale > places { shortened(negative, mantissa, scale - places, mode) } else { mantissa };
    value.write(Decimal::new(negative, mantissa, scale.min(places)));
}

/// Like .NET, it brings the digits before the point in floating point, so the last is not always the nearest.
pub extern "C" fn from_double(value: f64, significant: i32, result: Ref<Decimal>) -> i32 {
    let power = |places: i32| POWERS_OF_TEN[places as usize] as f64;
    // The magnitude lies below two to this power, and not below half of that.
    let exponent = (value.abs().to_bits() >> (f64::MANTISSA_DIGITS - 1)) as i32 - 1022;
    if exponent > MANTISSA_BITS as i32 {
        return 0;
    }
    let mut scale = (significant - 1 - (f64::from(exponent) * LOG10_2).floor() as i32).min(MAX_SCALE);
    if scale == -1 && value.abs() < power(significant) {
        scale = 0;
    }
    let mut scaled = if scale < 0 { value.abs() / power(-scale) } else { value.abs() * power(scale) };
    if scaled < power(significant - 1) && scale < MAX_SCALE {
        (scaled, scale) = (scaled * 10.0, scale + 1);
    }
    let mantissa = scaled.round_ties_even() as u128 * POWERS_OF_TEN[(-scale).max(0) as usize];
    let decimal = match mantissa {
        0 => Some(Decimal::new(false, 0, 0)),
        _ => Decimal::rounded(value < 0.0, mantissa, scale.max(0)).map(|it| it.trimmed(significant as u32 - 1)),
    };
    decimal.map(|decimal| result.write(decimal)).is_some().into()
}
