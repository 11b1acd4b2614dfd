//! Numbers, strings and lists of bytes.

use super::Parser;
use crate::asm::diagnostics::{Result, quote};
use crate::asm::lexer::{Kind, unquote_units};

/// Keeps its width, so that the bits of a NaN survive.
#[derive(Clone, Copy)]
pub enum Float {
    Single(f32),
    Double(f64),
}

impl Float {
    pub fn single(self) -> [u8; 4] {
        match self {
            Float::Single(value) => value.to_le_bytes(),
            Float::Double(value) => (value as f32).to_le_bytes(),
        }
    }

    pub fn double(self) -> [u8; 8] {
        match self {
            Float::Single(value) => f64::from(value).to_le_bytes(),
            Float::Double(value) => value.to_le_bytes(),
        }
    }
}

/// Keeps the low 64 bits, as ilasm does; a leading zero means octal.
fn integer_value(text: &str) -> i64 {
    let magnitude = text.strip_prefix('-').unwrap_or(text).as_bytes();
    let (radix, digits) = match magnitude {
        [b'0', b'x' | b'X', digits @ ..] => (16, digits),
        [b'0', digits @ ..] if digits.iter().all(|&digit| digit < b'8') => (8, digits),
        digits => (10, digits),
    };
    let digits = digits.iter().filter_map(|&digit| char::from(digit).to_digit(16));
    let value = digits.fold(0i64, |value, digit| value.wrapping_mul(radix).wrapping_add(digit.into()));
    if text.starts_with('-') { value.wrapping_neg() } else { value }
}

impl<'a> Parser<'_, 'a> {
    pub(super) fn integer(&mut self) -> Result<i64> {
        if self.token.kind != Kind::Integer && !(self.eat(b'+') && self.token.kind == Kind::Integer) {
            return Err(self.expected("an integer"));
        }
        Ok(integer_value(self.advance().text))
    }

    /// An integer that must fit `T`; `what` names it in the message.
    pub(super) fn integer_for<T: TryFrom<i64>>(&mut self, what: &str) -> Result<T> {
        let lexeme = self.token;
        let value = T::try_from(self.integer()?);
        value.map_err(|_| self.error(lexeme.span, format!("{} is out of range for {what}", quote(lexeme.text))))
    }

    /// An integer gives its value; `float32(...)`, `float64(...)` and a list of bytes give bits.
    pub(super) fn float(&mut self) -> Result<Float> {
        let first = self.token;
        if self.at(b'(') {
            return match *self.byte_list()? {
                [a, b, c, d] => Ok(Float::Single(f32::from_le_bytes([a, b, c, d]))),
                ref bytes => match bytes.try_into() {
                    Ok(bytes) => Ok(Float::Double(f64::from_le_bytes(bytes))),
                    Err(_) => Err(self.error(first.span, "a floating-point number has 4 or 8 bytes")),
                },
            };
        }
        if self.eat_word("float32") || self.eat_word("float64") {
            return self.parenthesized(|parser| parser.float_or_bits(first.text == "float32"));
        }
        self.plain_float()
    }

    /// What stands in the parentheses of `float32(...)` or `float64(...)`.
    pub(super) fn float_or_bits(&mut self, is_single: bool) -> Result<Float> {
        Ok(match self.token.kind {
            Kind::Integer if is_single => Float::Single(f32::from_bits(self.integer()? as u32)),
            Kind::Integer => Float::Double(f64::from_bits(self.integer()? as u64)),
            _ => self.plain_float()?,
        })
    }

    fn plain_float(&mut self) -> Result<Float> {
        let is_negated = !self.eat(b'+') && self.eat(b'-');
        let text = self.token.text;
        let value = match (self.token.kind, text.parse::<f64>()) {
            // Only a decimal too long for 64 bits is read as it stands.
            (Kind::Integer, Ok(value)) if value.abs() >= i64::MAX as f64 => value,
            (Kind::Integer, _) => integer_value(text) as f64,
            (Kind::Float | Kind::Word, Ok(value)) => value,
            _ => return Err(self.expected("a number")),
        };
        self.advance();
        // ildasm prints what its C library does, which on Windows is `-nan(ind)`.
        if value.is_nan() && self.at(b'(') {
            self.parenthesized(|parser| parser.expect_word("ind"))?;
        }
        Ok(Float::Double(if is_negated { -value } else { value }))
    }

    /// Strings joined by `+`.
    fn string_units(&mut self) -> Result<Vec<u16>> {
        let mut units = Vec::new();
        loop {
            if self.token.kind != Kind::String {
                return Err(self.expected("a string in double quotes"));
            }
            let lexeme = self.advance();
            units.extend(unquote_units(self.decoded(lexeme)?));
            if !self.eat(b'+') {
                return Ok(units);
            }
        }
    }

    pub(super) fn string(&mut self) -> Result<String> {
        let (span, units) = (self.token.span, self.string_units()?);
        self.whole_characters(&units, span)
    }

    pub(super) fn utf16_string(&mut self) -> Result<Vec<u8>> {
        Ok(self.string_units()?.into_iter().flat_map(u16::to_le_bytes).collect())
    }

    /// Hexadecimal bytes in parentheses.
    pub(super) fn byte_list(&mut self) -> Result<&'a [u8]> {
        if !self.at(b'(') {
            return Err(self.expected("`(`"));
        }
        let bytes = self.source.lexer().hex_bytes();
        self.advance();
        if !self.eat(b')') {
            return Err(self.expected("a hexadecimal byte or `)`"));
        }
        Ok(self.arena.alloc_slice_copy(&bytes))
    }
}
