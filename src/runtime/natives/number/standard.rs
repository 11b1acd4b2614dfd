//! The standard formats: a letter, and perhaps a precision.

use super::digits::{Cut, Digits};
use super::{Number, Text};

const MAX_PRECISION: u32 = 999_999_999;

/// `None` for a custom format.
pub fn split(format: &[u16]) -> Option<(u8, Option<u32>)> {
    let Some((&letter, rest)) = format.split_first() else { return Some((b'G', None)) };
    let letter = u8::try_from(letter).ok().filter(u8::is_ascii_alphabetic)?;
    let precision = rest.iter().try_fold(0u32, |total, &unit| {
        Some(total.saturating_mul(10).saturating_add(char::from_u32(unit.into())?.to_digit(10)?))
    })?;
    Some((letter, (!rest.is_empty()).then_some(precision)))
}

/// `None` if this type of number has no such format.
pub fn write(text: &mut Text, number: Number, letter: u8, precision: Option<u32>) -> Option<()> {
    if precision > Some(MAX_PRECISION) {
        return None;
    }
    let precision = precision.map(|precision| precision as i32);
    let places = precision.unwrap_or(2);
    let exponent_letter = b'E' | letter & 0x20;
    match (letter.to_ascii_uppercase(), number) {
        (b'D' | b'X' | b'B', Number::Integer { negative, magnitude, bytes }) => {
            let bits = if negative { magnitude.wrapping_neg() & u128::MAX >> (128 - 8 * bytes) } else { magnitude };
            match letter {
                b'X' => whole::<16>(text, bits, precision, b'A'),
                b'x' => whole::<16>(text, bits, precision, b'a'),
                b'B' | b'b' => whole::<2>(text, bits, precision, 0),
                _ => {
                    sign(text, negative);
                    whole::<10>(text, magnitude, precision, 0);
                }
            }
        }
        (style @ (b'F' | b'N'), _) => {
            let digits = Digits::of(number, Cut::AfterPoint(places));
            sign(text, digits.negative);
            fixed(text, &digits, places, style == b'N');
        }
        (b'P', _) => {
            let mut digits = Digits::of(number, Cut::AfterPoint(places + 2));
            digits.shift(2);
            sign(text, digits.negative);
            fixed(text, &digits, places, true);
            text.str(" %");
        }
        (b'C', _) => {
            let digits = Digits::of(number, Cut::AfterPoint(places));
            text.str(if digits.negative { "(¤" } else { "¤" });
            fixed(text, &digits, places, true);
            text.str(if digits.negative { ")" } else { "" });
        }
        (b'E', _) => {
            let places = precision.unwrap_or(6);
            let digits = Digits::of(number, Cut::Significant(places + 1));
            sign(text, digits.negative);
            scientific(text, digits, places, exponent_letter, 3);
        }
        (b'G', _) => general(text, number, precision, exponent_letter),
        (b'R', _) => general(text, number, None, exponent_letter),
        _ => return None,
    }
    Some(())
}

fn sign(text: &mut Text, negative: bool) {
    if negative {
        text.byte(b'-');
    }
}

/// `ten` is the letter for that digit.
fn whole<const RADIX: u64>(text: &mut Text, mut value: u128, width: Option<i32>, ten: u8) {
    let start = text.0.len();
    while value != 0 || text.0.len() - start < width.unwrap_or(0).max(1) as usize {
        // Dividing 128 bits is a call.
        let rest = u64::try_from(value).map_or_else(|_| value / u128::from(RADIX), |low| (low / RADIX).into());
        let digit = (value - rest * u128::from(RADIX)) as u8;
        text.byte(if digit < 10 { b'0' + digit } else { ten + (digit - 10) });
        value = rest;
    }
    text.0[start..].reverse();
}

fn general(text: &mut Text, number: Number, precision: Option<i32>, exponent_letter: u8) {
    let wanted = precision.filter(|&precision| precision > 0);
    let digits = Digits::of(number, wanted.map_or(Cut::Shortest, Cut::Significant));
    sign(text, digits.negative);
    let max_whole_digits = match (wanted, number) {
        (_, Number::Decimal(value)) if precision.is_none() => return fixed(text, &digits, value.scale() as i32, false),
        (Some(precision), _) => precision,
        (None, Number::Single(_)) => 9,
        (None, Number::Double(_)) => 17,
        (None, _) => i32::MAX,
    };
    if digits.point > max_whole_digits || digits.point < -3 {
        let places = digits.count() - 1;
        scientific(text, digits, places, exponent_letter, 2);
    } else {
        fixed(text, &digits, digits.count() - digits.point, false);
    }
}

fn fixed(text: &mut Text, digits: &Digits, places: i32, grouped: bool) {
    let whole = digits.point.max(1);
    if grouped {
        for position in (0..whole).rev() {
            text.byte(digits.at(digits.point - 1 - position));
            if position > 0 && position % 3 == 0 {
                text.byte(b',');
            }
        }
    } else {
        digits.spell(digits.point - whole, text.zeros(whole as usize));
    }
    if places > 0 {
        text.byte(b'.');
        digits.spell(digits.point, text.zeros(places as usize));
    }
}

fn scientific(text: &mut Text, mut digits: Digits, places: i32, letter: u8, exponent_width: usize) {
    let exponent = if digits.is_zero() { 0 } else { digits.point - 1 };
    digits.point = 1;
    fixed(text, &digits, places, false);
    text.byte(letter);
    text.str(&format!("{exponent:+0width$}", width = exponent_width + 1));
}
