//! The arithmetic of `decimal`.

use super::digits::{Cut, Digits};
use super::{Number, POWERS_OF_TEN};
use crate::runtime::natives::memory::Ref;

const MAX_SCALE: i32 = 28;
const MANTISSA_BITS: u32 = 96;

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

    /// `None` also if the mantissa is too large.
    fn unless_zero(negative: bool, mantissa: u128, scale: u32) -> Option<Decimal> {
        (1..1 << MANTISSA_BITS).contains(&mantissa).then(|| Decimal::new(negative, mantissa, scale))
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

impl From<Decimal> for rust_decimal::Decimal {
    fn from(value: Decimal) -> Self {
        Self::from_parts(value.low as u32, (value.low >> 32) as u32, value.high, value.is_negative(), value.scale())
    }
}

impl From<rust_decimal::Decimal> for Decimal {
    fn from(value: rust_decimal::Decimal) -> Self {
        Decimal::new(value.is_sign_negative(), value.mantissa().unsigned_abs(), value.scale())
    }
}

/// Whether .NET gives a product of zero the sum of the scales, and not none.
fn keeps_scale_of_zero(left: Decimal, right: Decimal) -> bool {
    (left.mantissa() | right.mantissa()) >> 32 == 0 && left.scale() + right.scale() < 48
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

/// A sum that needs no rounding, and is not zero.
fn short_sum(left: Decimal, right: Decimal) -> Option<Decimal> {
    let scale = left.scale().max(right.scale());
    let aligned = |it: Decimal| it.mantissa().checked_mul(POWERS_OF_TEN[(scale - it.scale()) as usize]);
    let (a, b) = (aligned(left)?, aligned(right)?);
    let mantissa = if left.is_negative() == right.is_negative() { a.checked_add(b)? } else { a.abs_diff(b) };
    Decimal::unless_zero(if a > b { left } else { right }.is_negative(), mantissa, scale)
}

/// A product that has up to 128 bits before it is rounded, and is not zero.
fn short_product(left: Decimal, right: Decimal) -> Option<Decimal> {
    let (exact, scale) = (left.mantissa().checked_mul(right.mantissa())?, left.scale() + right.scale());
    let excess = ((exact >> MANTISSA_BITS) as u32).checked_ilog10().map_or(0, |digits| digits + 1);
    let dropped = excess.max(scale.saturating_sub(MAX_SCALE as u32));
    let negative = left.is_negative() != right.is_negative();
    let mantissa = if dropped == 0 { exact } else { shortened(negative, exact, dropped, TO_EVEN) };
    Decimal::unless_zero(negative, mantissa, scale.checked_sub(dropped)?)
}

pub extern "C" fn operate(operator: u8, left: Ref<Decimal>, right: Ref<Decimal>) -> i32 {
    let short = match operator {
        b'+' => short_sum(left.read(), right.read()),
        b'*' => short_product(left.read(), right.read()),
        _ => None,
    };
    if let Some(result) = short {
        left.write(result);
        return 1;
    }
    let (a, b): (rust_decimal::Decimal, rust_decimal::Decimal) = (left.read().into(), right.read().into());
    let (result, least_scale) = match operator {
        b'+' => (a.checked_add(b), a.scale().max(b.scale())),
        b'*' if keeps_scale_of_zero(left.read(), right.read()) => (a.checked_mul(b), a.scale() + b.scale()),
        b'*' => (a.checked_mul(b).map(|product| if product.is_zero() { product.normalize() } else { product }), 0),
        b'/' => (a.checked_div(b).map(|quotient| quotient.normalize()), a.scale().saturating_sub(b.scale())),
        _ => (a.checked_rem(b), if a.abs() < b.abs() { a.scale() } else { a.scale().max(b.scale()) }),
    };
    let Some(mut result) = result else { return 0 };
    // Trailing zeros show in the text, and the crate drops them where an operand or the result is zero.
    let underflowed = operator == b'/' && result.is_zero() && !a.is_zero();
    if result.scale() < least_scale && !underflowed {
        result.rescale(least_scale.min(MAX_SCALE as u32));
    }
    left.write(result.into());
    1
}

pub extern "C" fn compare(left: Ref<Decimal>, right: Ref<Decimal>) -> i32 {
    rust_decimal::Decimal::from(left.read()).cmp(&right.read().into()) as i32
}

/// `mode` is a `MidpointRounding`.
pub extern "C" fn round(value: Ref<Decimal>, places: u32, mode: u32) {
    let (negative, mantissa, scale) = (value.read().is_negative(), value.read().mantissa(), value.read().scale());
    let mantissa = if scale > places { shortened(negative, mantissa, scale - places, mode) } else { mantissa };
    value.write(Decimal::new(negative && mantissa != 0, mantissa, scale.min(places)));
}

pub extern "C" fn from_double(value: f64, significant: i32, result: Ref<Decimal>) -> i32 {
    let digits = value.is_finite().then(|| Digits::of(Number::Double(value), Cut::Significant(significant)));
    let Some(decimal) = digits.as_ref().and_then(Decimal::from_digits) else { return 0 };
    result.write(rust_decimal::Decimal::from(decimal).normalize().into());
    1
}
