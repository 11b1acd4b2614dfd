//! Reading a number, with the liberties that its `NumberStyles` allow.

use super::decimal::Decimal;
use super::digits::Digits;
use super::{Kind, Number};

const LEADING_WHITE: u32 = 1;
const TRAILING_WHITE: u32 = 2;
const LEADING_SIGN: u32 = 4;
const TRAILING_SIGN: u32 = 8;
const PARENTHESES: u32 = 16;
const POINT: u32 = 32;
const THOUSANDS: u32 = 64;
const EXPONENT: u32 = 128;
const CURRENCY: u32 = 256;
const HEX: u32 = 512;
const BINARY: u32 = 1024;

/// Beyond it, every type has overflowed or reached zero.
const MAX_EXPONENT: i32 = 100_000_000;

/// With the numbers of the library's `ParseStatus`.
pub enum Failure {
    Malformed = 1,
    Overflow = 2,
}

struct Scanner<'a> {
    rest: &'a [u16],
    styles: u32,
}

impl Scanner<'_> {
    /// The next character, if it is wanted.
    fn take(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        let byte = u8::try_from(*self.rest.first()?).ok().filter(|&byte| wanted(byte))?;
        self.rest = &self.rest[1..];
        Some(byte)
    }

    /// One of `choices`, if the style allows them.
    fn allowed(&mut self, style: u32, choices: &[u8]) -> Option<u8> {
        if self.styles & style == 0 { None } else { self.take(|byte| choices.contains(&byte)) }
    }

    fn digit(&mut self) -> Option<u8> {
        self.take(|byte| byte.is_ascii_digit())
    }

    fn white(&mut self, style: u32) {
        while self.allowed(style, b" \t\n\x0B\x0C\r").is_some() {}
    }

    fn currency(&mut self, white: u32) {
        if self.allowed(CURRENCY, b"\xA4").is_some() {
            self.white(white);
        }
    }

    fn finish(mut self) -> Option<()> {
        self.white(TRAILING_WHITE);
        self.rest.iter().all(|&unit| unit == 0).then_some(())
    }

    fn digits(mut self) -> Option<Digits> {
        self.white(LEADING_WHITE);
        self.currency(LEADING_WHITE);
        let mut sign = self.allowed(LEADING_SIGN, b"+-").or_else(|| self.allowed(PARENTHESES, b"("));
        self.currency(LEADING_WHITE);
        let (mut digits, mut any, mut after_point) = (Digits::default(), false, false);
        loop {
            if let Some(digit) = self.digit() {
                digits.push(digit, after_point);
                any = true;
            } else if !after_point && self.allowed(POINT, b".").is_some() {
                after_point = true;
            } else if !any || after_point || self.allowed(THOUSANDS, b",").is_none() {
                break;
            }
        }
        if self.allowed(EXPONENT, b"eE").is_some() {
            let negative = self.allowed(EXPONENT, b"+-") == Some(b'-');
            let mut exponent = i32::from(self.digit()? - b'0');
            while let Some(digit) = self.digit() {
                exponent = (exponent * 10 + i32::from(digit - b'0')).min(MAX_EXPONENT);
            }
            digits.point += if negative { -exponent } else { exponent };
        }
        self.white(TRAILING_WHITE);
        self.currency(TRAILING_WHITE);
        match sign {
            None => sign = self.allowed(TRAILING_SIGN, b"+-"),
            Some(b'(') => _ = self.allowed(PARENTHESES, b")")?,
            Some(_) => {}
        }
        digits.negative = matches!(sign, Some(b'-' | b'('));
        self.finish().filter(|()| any).map(|()| digits)
    }

    /// Hexadecimal and binary digits give the bits, the sign among them.
    fn bits(mut self, radix: u32, bytes: usize) -> Result<Number<'static>, Failure> {
        self.white(LEADING_WHITE);
        let text: String =
            std::iter::from_fn(|| self.take(|it| char::from(it).is_digit(radix))).map(char::from).collect();
        self.finish().filter(|()| !text.is_empty()).ok_or(Failure::Malformed)?;
        let bits = u128::from_str_radix(&text, radix).ok().filter(|&bits| bits <= all_ones(bytes));
        Ok(Number::Integer { negative: false, magnitude: bits.ok_or(Failure::Overflow)?, bytes })
    }
}

fn all_ones(bytes: usize) -> u128 {
    u128::MAX >> (128 - 8 * bytes)
}

fn integer(negative: bool, magnitude: u128, bytes: usize, signed: bool) -> Result<Number<'static>, Failure> {
    let limit = match (signed, negative) {
        (true, _) => all_ones(bytes) / 2 + u128::from(negative),
        (false, true) => 0,
        (false, false) => all_ones(bytes),
    };
    if magnitude <= limit { Ok(Number::Integer { negative, magnitude, bytes }) } else { Err(Failure::Overflow) }
}

/// The usual integer: a few digits, perhaps after a minus sign.
fn short_integer(text: &[u16], styles: u32) -> Option<(bool, u128)> {
    let negative = text.first() == Some(&b'-'.into()) && styles & LEADING_SIGN != 0;
    let digits = Some(&text[negative.into()..]).filter(|digits| (1..20).contains(&digits.len()))?;
    let digit = |unit: u16| Some(u64::from(unit).wrapping_sub(b'0'.into())).filter(|&digit| digit < 10);
    Some((negative, digits.iter().try_fold(0, |total, &unit| Some(total * 10 + digit(unit)?))?.into()))
}

/// The usual `decimal`: a few digits, perhaps with a minus sign and a point.
fn short_decimal(text: &[u16], styles: u32) -> Option<Decimal> {
    let negative = text.first() == Some(&b'-'.into()) && styles & LEADING_SIGN != 0;
    let units = Some(&text[negative.into()..]).filter(|units| units.len() < 20)?;
    let (mut mantissa, mut scale) = (0u64, None);
    for (index, &unit) in units.iter().enumerate() {
        match u8::try_from(unit).ok()? {
            digit @ b'0'..=b'9' => mantissa = 10 * mantissa + u64::from(digit - b'0'),
            b'.' if scale.is_none() && styles & POINT != 0 => scale = Some((units.len() - 1 - index) as u32),
            _ => return None,
        }
    }
    (units.len() > scale.is_some().into()).then(|| Decimal::new(negative, mantissa.into(), scale.unwrap_or(0)))
}

/// The usual real number, whose syntax is also Rust's.
fn short_float(kind: Kind, text: &[u16], styles: u32) -> Option<Number<'static>> {
    const NEEDED: u32 = LEADING_SIGN | POINT | EXPONENT;
    let mut buffer = [0; 32];
    let ascii = buffer.get_mut(..text.len()).filter(|_| styles & NEEDED == NEEDED)?;
    for (byte, &unit) in ascii.iter_mut().zip(text) {
        *byte = u8::try_from(unit).ok().filter(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-' | b'e' | b'E'))?;
    }
    float(kind, str::from_utf8(ascii).ok()?)
}

fn float(kind: Kind, text: &str) -> Option<Number<'static>> {
    if kind == Kind::Single { text.parse().map(Number::Single).ok() } else { text.parse().map(Number::Double).ok() }
}

/// In the syntax that Rust reads.
fn float_text(digits: Option<Digits>, text: &[u16]) -> Option<String> {
    if let Some(Digits { negative, ascii, point }) = digits {
        return Some(format!("{}0.{}e{point}", if negative { "-" } else { "" }, str::from_utf8(&ascii).ok()?));
    }
    let name = String::from_utf16_lossy(text).trim().to_ascii_lowercase();
    matches!(name.strip_prefix(['+', '-']).unwrap_or(&name), "nan" | "infinity").then_some(name)
}

pub fn digits(text: &[u16], styles: u32) -> Option<Digits> {
    Scanner { rest: text, styles }.digits()
}

pub fn number(kind: Kind, text: &[u16], styles: u32) -> Result<Number<'static>, Failure> {
    let scanner = Scanner { rest: text, styles };
    match kind {
        Kind::Integer { bytes, .. } if styles & HEX != 0 => scanner.bits(16, bytes),
        Kind::Integer { bytes, .. } if styles & BINARY != 0 => scanner.bits(2, bytes),
        Kind::Integer { bytes, signed } if let Some((negative, magnitude)) = short_integer(text, styles) => {
            integer(negative, magnitude, bytes, signed)
        }
        Kind::Integer { bytes, signed } => {
            let digits = scanner.digits().ok_or(Failure::Malformed)?;
            let magnitude = digits.leading(digits.point).filter(|_| digits.is_whole()).ok_or(Failure::Overflow)?;
            integer(digits.negative, magnitude, bytes, signed)
        }
        Kind::Decimal if let Some(value) = short_decimal(text, styles) => Ok(Number::Decimal(value)),
        Kind::Decimal => Decimal::from_digits(&scanner.digits().ok_or(Failure::Malformed)?)
            .map(Number::Decimal)
            .ok_or(Failure::Overflow),
        Kind::Single | Kind::Double => short_float(kind, text, styles)
            .or_else(|| float(kind, &float_text(scanner.digits(), text)?))
            .ok_or(Failure::Malformed),
    }
}
