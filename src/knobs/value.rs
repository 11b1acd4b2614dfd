//! Reading one knob's text as .NET does, and saying when the result is not what its author meant.

use super::catalog::{Kind, Knob};
use super::{Fault, Faults, HashRange, MethodList, NameList};
use serde::{Deserialize, Deserializer};

/// The type of a field of `Knobs`.
pub trait Value: Sized {
    fn parse(text: &str) -> Option<Self>;
}

pub fn read<'de, D: Deserializer<'de>, T: Value>(deserializer: D) -> Result<T, D::Error> {
    T::parse(&String::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom("malformed value"))
}

/// What to tell the user about a value.
#[derive(Debug, PartialEq)]
pub enum Verdict {
    Fine,
    /// The value is taken, but hardly as it was meant.
    Surprising(String),
    /// The knob keeps its default.
    Malformed(String),
}

pub fn judge(knob: &Knob, text: &str) -> Verdict {
    let surprise = |problem: Option<String>| problem.map_or(Verdict::Fine, Verdict::Surprising);
    match knob.kind {
        Kind::Flag | Kind::U32 | Kind::I32 | Kind::U64 | Kind::Decimal => judge_number(knob, text),
        Kind::Text | Kind::Names => Verdict::Fine,
        Kind::Range => surprise(HashRange::mistake_in(text)),
        Kind::Methods => surprise(MethodList::mistake_in(text)),
        Kind::Faults if Faults::parse(text).is_some() => Verdict::Fine,
        Kind::Faults => {
            Verdict::Malformed(format!("names no fault; there are {}", Fault::ALL.map(Fault::name).join(", ")))
        }
    }
}

fn judge_number(knob: &Knob, text: &str) -> Verdict {
    let bits = if knob.kind == Kind::U64 { 64 } else { 32 };
    let hint = if knob.kind == Kind::Flag { "; write 0 for off or 1 for on" } else { "" };
    let is_decimal = knob.kind == Kind::Decimal;
    let base = if is_decimal { "decimal" } else { "hexadecimal" };
    let shown = |number: u64| if is_decimal { number.to_string() } else { format!("{number:#x}") };
    let is_default = |number: u64| u64::parse(knob.default) == Some(number);
    match if is_decimal { decimal(text) } else { hexadecimal(text, bits) } {
        Err(Malformed::NoDigits) => Verdict::Malformed(format!("is not a {base} number{hint}")),
        Err(Malformed::TooLarge) => Verdict::Malformed(format!("does not fit in {bits} bits")),
        Ok((number, _)) if number < *knob.bounds.start() && !is_default(number) => {
            Verdict::Malformed(format!("reads as {}, and the least is {}", shown(number), shown(*knob.bounds.start())))
        }
        Ok((number, _)) if number > *knob.bounds.end() => {
            Verdict::Malformed(format!("reads as {}, and the most is {}", shown(number), shown(*knob.bounds.end())))
        }
        Ok((number, rest)) if !rest.trim().is_empty() => {
            let state = match knob.kind {
                Kind::Flag if number == 0 => ", which means off",
                Kind::Flag => ", which means on",
                _ => "",
            };
            Verdict::Surprising(format!("reads as {base} {}{state}, as `{rest}` is ignored{hint}", shown(number)))
        }
        Ok((number, _)) if !knob.values.is_empty() && !knob.values.contains(&number) => {
            let known: Vec<String> = knob.values.iter().map(u64::to_string).collect();
            Verdict::Malformed(format!("is none of the values that have a meaning here ({})", known.join(", ")))
        }
        Ok(_) => Verdict::Fine,
    }
}

enum Malformed {
    NoDigits,
    TooLarge,
}

/// Reads a number as `strtoul` does in base 16, and returns it with the text that follows it.
fn hexadecimal(text: &str, bits: u32) -> Result<(u64, &str), Malformed> {
    let signed = text.trim_start();
    let unsigned = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    let (digits, rest) = split_hex_digits(unsigned);
    if digits.is_empty() {
        return Err(Malformed::NoDigits);
    }
    let mask = u64::MAX >> (64 - bits);
    let number = u64::from_str_radix(digits, 16).ok().filter(|&number| number <= mask).ok_or(Malformed::TooLarge)?;
    Ok((if signed.starts_with('-') { number.wrapping_neg() & mask } else { number }, rest))
}

/// As [`hexadecimal`], in base 10 and 32 bits.
fn decimal(text: &str) -> Result<(u64, &str), Malformed> {
    let text = text.trim_start();
    let text = text.strip_prefix('+').unwrap_or(text);
    match text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len())) {
        ("", _) => Err(Malformed::NoDigits),
        (digits, rest) => Ok((digits.parse::<u32>().map_err(|_| Malformed::TooLarge)?.into(), rest)),
    }
}

/// Splits off the hexadecimal digits that `text` starts with, after an optional `0x`.
pub fn split_hex_digits(text: &str) -> (&str, &str) {
    let unprefixed = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X"));
    let text = unprefixed.filter(|rest| rest.starts_with(|c: char| c.is_ascii_hexdigit())).unwrap_or(text);
    text.split_at(text.find(|c: char| !c.is_ascii_hexdigit()).unwrap_or(text.len()))
}

/// The value of one of the few knobs that .NET reads in base 10.
#[derive(Clone, Copy)]
pub struct Decimal(pub u32);

impl Value for Decimal {
    fn parse(text: &str) -> Option<Self> {
        decimal(text).ok().map(|(number, _)| Self(number as u32))
    }
}

impl Value for u64 {
    fn parse(text: &str) -> Option<Self> {
        hexadecimal(text, 64).ok().map(|(number, _)| number)
    }
}

impl Value for u32 {
    fn parse(text: &str) -> Option<Self> {
        hexadecimal(text, 32).ok().map(|(number, _)| number as u32)
    }
}

impl Value for i32 {
    fn parse(text: &str) -> Option<Self> {
        u32::parse(text).map(u32::cast_signed)
    }
}

impl Value for bool {
    fn parse(text: &str) -> Option<Self> {
        u32::parse(text).map(|number| number != 0)
    }
}

impl Value for Option<String> {
    fn parse(text: &str) -> Option<Self> {
        Some(Some(text.to_owned()))
    }
}

impl Value for NameList {
    fn parse(text: &str) -> Option<Self> {
        Some(NameList::new(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_on_dotnet() {
        let cases = [("10", 16), ("0x15", 21), (" 12", 18), ("+12", 18), ("1.5", 1), ("1G", 1), ("0x", 0)];
        for (text, number) in cases.into_iter().chain([("-1", u32::MAX), ("false", 0xfa)]) {
            assert_eq!(u32::parse(text), Some(number), "{text}");
        }
        for text in ["zz", "true", "\"5\"", "100000005", "-", ""] {
            assert_eq!(u32::parse(text), None, "{text}");
        }
        assert_eq!(u64::parse("100000005"), Some(0x1_0000_0005));
        assert_eq!(i32::parse("ffffffff"), Some(-1));
    }
}
