//! Numbers as text, as .NET's invariant culture writes and reads them, and `decimal`.

mod big;
mod custom;
mod decimal;
mod digits;
mod parse;
mod standard;

use super::memory::{Ref, Span};
use super::{Table, full, leaf, pure};
use decimal::Decimal;
use digits::Digits;
use smallvec::SmallVec;

pub const TABLE: Table = &[
    (
        "NativeNumber",
        &[
            ("Format", leaf!(format, _, _, _, _)),
            ("CountDigits", pure!(count_digits, _)),
            ("WriteDigits", leaf!(write_digits, _, _)),
            ("Parse", leaf!(parse, _, _, _, _)),
            ("DecimalOperate", leaf!(decimal::operate, _, _, _)),
            ("DecimalCompare", leaf!(decimal::compare, _, _)),
            ("DecimalRound", leaf!(decimal::round, _, _, _)),
            ("DecimalFromDouble", leaf!(decimal::from_double, _, _, _)),
            ("DivideUInt128", leaf!(divide_u128, _, _)),
            ("UInt128ToDouble", pure!(u128_to_double, _, _)),
        ],
    ),
    ("NativeBigInteger", &[("FormatAs", full!(big::format)), ("Plain", full!(big::plain))]),
];

/// All that fit.
const POWERS_OF_TEN: [u128; 39] = {
    let (mut powers, mut index) = ([1; _], 1);
    while index < powers.len() {
        powers[index] = 10 * powers[index - 1];
        index += 1;
    }
    powers
};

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
    /// # Safety
    /// A number of this kind lies there.
    unsafe fn read(kind: Kind, place: Ref<u8>) -> Number<'static> {
        match kind {
            Kind::Integer { bytes, signed } => {
                // SAFETY: the caller's promise.
                let stored: &[u8] = unsafe { place.slice(bytes) };
                let negative = signed && stored[bytes - 1] >= 0x80;
                let sign = if negative { u128::MAX } else { 0 };
                let bits = stored.iter().rfold(sign, |bits, &byte| bits << 8 | u128::from(byte));
                Number::Integer { negative, magnitude: if negative { bits.wrapping_neg() } else { bits }, bytes }
            }
            // SAFETY: the caller's promise.
            Kind::Single => Number::Single(unsafe { place.cast() }.read()),
            // SAFETY: the caller's promise.
            Kind::Double => Number::Double(unsafe { place.cast() }.read()),
            // SAFETY: the caller's promise.
            Kind::Decimal => Number::Decimal(unsafe { place.cast() }.read()),
        }
    }

    /// # Safety
    /// There is room for a number of its kind.
    unsafe fn write(self, place: Ref<u8>) {
        match self {
            Number::Integer { negative, magnitude, bytes } => {
                let bits = if negative { magnitude.wrapping_neg() } else { magnitude };
                // SAFETY: the caller's promise.
                unsafe { place.slice_mut(bytes) }.copy_from_slice(&bits.to_le_bytes()[..bytes]);
            }
            // SAFETY: the caller's promise.
            Number::Single(value) => unsafe { place.cast() }.write(value),
            // SAFETY: the caller's promise.
            Number::Double(value) => unsafe { place.cast() }.write(value),
            // SAFETY: the caller's promise.
            Number::Decimal(value) => unsafe { place.cast() }.write(value),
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

    /// Appends so many zero digits, and gives them to be overwritten.
    fn zeros(&mut self, count: usize) -> &mut [u16] {
        let start = self.0.len();
        self.0.extend(std::iter::repeat_n(b'0'.into(), count));
        &mut self.0[start..]
    }

    fn str(&mut self, text: &str) {
        self.0.extend(text.encode_utf16());
    }

    /// `None` for a bad format.
    fn number(&mut self, number: Number, format: &[u16]) -> Option<()> {
        match (number.as_float(), standard::split(format)) {
            (Some(value), _) if value.is_nan() => self.str("NaN"),
            (Some(value), _) if value.is_infinite() => self.str(if value < 0.0 { "-Infinity" } else { "Infinity" }),
            (_, Some((letter, precision))) => standard::write(self, number, letter, precision)?,
            (_, None) => custom::write(self, number, format),
        }
        Some(())
    }
}

/// # Safety
/// `value` is a number of this kind.
unsafe extern "C" fn format(kind: u32, value: Ref<u8>, format: Span<u16>, to: Span<u16>) -> i32 {
    // SAFETY: the caller's promise.
    let (number, mut text) = (unsafe { Number::read(Kind::of(kind), value) }, Text::default());
    text.number(number, format.items()).map_or(-1, |()| to.store_if_fits(&text.0))
}

extern "C" fn count_digits(value: u64) -> u32 {
    value.checked_ilog10().unwrap_or(0) + 1
}

/// # Safety
/// There is room for the digits before `end`.
unsafe extern "C" fn write_digits(mut value: u64, mut end: *mut u16) {
    loop {
        end = end.wrapping_sub(1);
        // SAFETY: the caller's promise.
        unsafe { end.write_unaligned(u16::from(b'0') + (value % 10) as u16) };
        value /= 10;
        if value == 0 {
            return;
        }
    }
}

/// Gives a `ParseStatus`.
///
/// # Safety
/// `result` is a number of this kind.
unsafe extern "C" fn parse(kind: u32, text: Span<u16>, styles: u32, result: Ref<u8>) -> i32 {
    let parsed = parse::number(Kind::of(kind), text.items(), styles);
    // SAFETY: the caller's promise.
    parsed.map(|number| unsafe { number.write(result) }).map_or_else(|failure| failure as i32, |()| 0)
}

extern "C" fn divide_u128(left: Ref<u128>, right: Ref<u128>) {
    left.write(left.read() / right.read());
}

extern "C" fn u128_to_double(lower: u64, upper: u64) -> f64 {
    (u128::from(upper) << 64 | u128::from(lower)) as f64
}
