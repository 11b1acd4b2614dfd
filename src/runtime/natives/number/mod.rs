//! Numbers as text, as .NET's invariant culture writes and reads them, and `decimal`.

mod big;
mod custom;
mod decimal;
mod digits;
mod parse;
mod standard;

use super::memory::First;
use super::{Table, full, leaf, pure};
use decimal::Decimal;
use digits::Digits;
use smallvec::SmallVec;

pub const TABLE: Table = &[
    (
        "NativeNumber",
        &[
            ("Format", leaf!(format)),
            ("CountDigits", pure!(count_digits)),
            ("WriteDigits", leaf!(write_digits)),
            ("Parse", leaf!(parse)),
            ("DecimalOperate", leaf!(decimal::operate)),
            ("DecimalCompare", leaf!(decimal::compare)),
            ("DecimalRound", leaf!(decimal::round)),
            ("DecimalFromDouble", leaf!(decimal::from_double)),
            ("DivideUInt128", leaf!(divide_u128)),
            ("UInt128ToDouble", pure!(u128_to_double)),
        ],
    ),
    ("NativeBigInteger", &[("FormatAs", full!(big::format)), ("Plain", full!(big::plain))]),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Integer { bytes: usize, signed: bool },
    Single,
    Double,
    Decimal,
}

impl Kind {
    /// From the library's `NumberKind`.
    fn of(code: u32) -> Kind {
        let integer = |bytes, signed| Kind::Integer { bytes, signed };
        match code {
            4..=11 => integer(1 << (code / 2 - 2), code.is_multiple_of(2)),
            12 => Kind::Single,
            13 => Kind::Double,
            0x20 => Kind::Decimal,
            0x21 | 0x22 => integer(16, code == 0x21),
            _ => integer(8, code == 0x18),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Number<'a> {
    Integer {
        negative: bool,
        magnitude: u128,
        bytes: usize,
    },
    Single(f32),
    Double(f64),
    Decimal(Decimal),
    /// Only to be formatted.
    Big(&'a Digits),
}

impl Number<'_> {
    fn read(kind: Kind, place: First<u8>) -> Number<'static> {
        match kind {
            Kind::Integer { bytes, signed } => {
                let stored = place.slice(bytes);
                let negative = signed && stored[bytes - 1] >= 0x80;
                let mut extended = [if negative { 0xFF } else { 0 }; 16];
                extended[..bytes].copy_from_slice(stored);
                let bits = u128::from_le_bytes(extended);
                Number::Integer { negative, magnitude: if negative { bits.wrapping_neg() } else { bits }, bytes }
            }
            Kind::Single => Number::Single(place.cast().read()),
            Kind::Double => Number::Double(place.cast().read()),
            Kind::Decimal => Number::Decimal(place.cast().read()),
        }
    }

    fn write(self, place: First<u8>) {
        match self {
            Number::Integer { negative, magnitude, bytes } => {
                let bits = if negative { magnitude.wrapping_neg() } else { magnitude };
                place.slice_mut(bytes).copy_from_slice(&bits.to_le_bytes()[..bytes]);
            }
            Number::Single(value) => place.cast().write(value),
            Number::Double(value) => place.cast().write(value),
            Number::Decimal(value) => place.cast().write(value),
            Number::Big(_) => unreachable!("no kind is parsed as one"),
        }
    }

    fn as_float(self) -> Option<f64> {
        match self {
            Number::Single(value) => Some(value.into()),
            Number::Double(value) => Some(value),
            _ => None,
        }
    }
}

/// UTF-16 text in the making.
#[derive(Default)]
pub struct Text(SmallVec<[u16; 64]>);

impl Text {
    fn byte(&mut self, ascii: u8) {
        self.0.push(ascii.into());
    }

    fn str(&mut self, text: &str) {
        self.0.extend(text.encode_utf16());
    }
}

/// `None` for a bad format.
fn formatted(number: Number, format: &[u16]) -> Option<Text> {
    let mut text = Text::default();
    match (number.as_float(), standard::split(format)) {
        (Some(value), _) if value.is_nan() => text.str("NaN"),
        (Some(value), _) if value.is_infinite() => text.str(if value < 0.0 { "-Infinity" } else { "Infinity" }),
        (_, Some((letter, precision))) => standard::write(&mut text, number, letter, precision)?,
        (_, None) => custom::write(&mut text, number, format),
    }
    Some(text)
}

extern "C" fn format(
    kind: u32,
    value: First<u8>,
    format: First<u16>,
    length: u32,
    to: First<u16>,
    capacity: u32,
) -> i32 {
    let text = formatted(Number::read(Kind::of(kind), value), format.slice(length as usize));
    text.map_or(-1, |text| to.store_if_fits(capacity, &text.0))
}

extern "C" fn count_digits(value: u64) -> u32 {
    value.checked_ilog10().unwrap_or(0) + 1
}

extern "C" fn write_digits(mut value: u64, mut end: First<u16>) {
    loop {
        end = end.back(1);
        end.write(u16::from(b'0') + (value % 10) as u16);
        value /= 10;
        if value == 0 {
            return;
        }
    }
}

/// Gives a `ParseStatus`.
extern "C" fn parse(kind: u32, text: First<u16>, length: u32, styles: u32, result: First<u8>) -> i32 {
    let parsed = parse::number(Kind::of(kind), text.slice(length as usize), styles);
    parsed.map(|number| number.write(result)).map_or_else(|failure| failure as i32, |()| 0)
}

extern "C" fn divide_u128(left: First<u128>, right: First<u128>) {
    left.write(left.read() / right.read());
}

extern "C" fn u128_to_double(lower: u64, upper: u64) -> f64 {
    (u128::from(upper) << 64 | u128::from(lower)) as f64
}
