//! The formats and the styles of a `BigInteger`, which comes and goes as plain decimal text.

use super::digits::Digits;
use super::{Number, Text, parse};
use crate::runtime::Object;

/// Null for a bad format.
pub fn format(negative: bool, magnitude: String, format: Object) -> Option<String> {
    let digits = Digits::scan(negative, magnitude.as_bytes());
    let mut text = Text::default();
    text.number(Number::Big(&digits), format.units())?;
    Some(String::from_utf16_lossy(&text.0))
}

/// Null unless the text is a whole number in these styles.
pub fn plain(text: Object, styles: u32) -> Option<String> {
    let digits = parse::digits(text.units(), styles).filter(Digits::is_whole)?;
    let length = if digits.is_zero() { 0 } else { digits.point };
    let start = if digits.negative { "-0" } else { "0" };
    Some(start.chars().chain((0..length).map(|index| digits.at(index).into())).collect())
}
