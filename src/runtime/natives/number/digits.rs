//! A number as decimal digits, which is the form that formatting and parsing work on.

use super::{Number, POWERS_OF_TEN};
use smallvec::SmallVec;
use std::io::Write;

/// No `f64` has more significant digits than this, or more after the point.
const MAX_EXACT_DIGITS: i32 = 1100;

/// The value is `0.ascii` times ten to the `point`. The first digit is not 0, and zero has none.
#[derive(Clone, Default)]
pub struct Digits {
    pub negative: bool,
    pub ascii: SmallVec<[u8; 32]>,
    pub point: i32,
}

#[derive(Clone, Copy)]
pub enum Cut {
    /// As few as read back as the same number.
    Shortest,
    Significant(i32),
    AfterPoint(i32),
}

impl Digits {
    pub fn of(number: Number, cut: Cut) -> Digits {
        let mut digits = match number {
            Number::Integer { negative, magnitude, .. } => Digits::scaled(negative, magnitude, 0),
            Number::Big(digits) => digits.clone(),
            Number::Decimal(value) => Digits::scaled(value.is_negative(), value.mantissa(), value.scale() as i32),
            Number::Single(value) if matches!(cut, Cut::Shortest) => {
                Digits::scan(value.is_sign_negative(), zmij::Buffer::new().format_finite(value.abs()).as_bytes())
            }
            Number::Single(value) => Digits::of_float(value.into(), cut),
            Number::Double(value) => Digits::of_float(value, cut),
        };
        digits.round(cut);
        // Only floating point has a negative zero.
        digits.negative &= !digits.is_zero() || number.as_float().is_some();
        digits
    }

    #[inline(always)]
    fn of_float(value: f64, cut: Cut) -> Digits {
        let (negative, value) = (value.is_sign_negative(), value.abs());
        let at_most = |count: i32| count.min(MAX_EXACT_DIGITS) as usize;
        match cut {
            Cut::Shortest => Digits::scan(negative, zmij::Buffer::new().format_finite(value).as_bytes()),
            Cut::Significant(count) => Digits::print(negative, format_args!("{value:.*e}", at_most(count - 1))),
            Cut::AfterPoint(count) => match times_power_of_ten(value, count) {
                Some(magnitude) => Digits::scaled(negative, magnitude, count),
                None => Digits::print(negative, format_args!("{value:.*}", at_most(count))),
            },
        }
    }

    /// Of `magnitude` divided by ten to the `scale`.
    #[inline(always)]
    fn scaled(negative: bool, magnitude: u128, scale: i32) -> Digits {
        let Some(mut rest) = u64::try_from(magnitude).ok().filter(|&rest| rest != 0) else {
            return Digits::print(negative, format_args!("{magnitude}e-{scale}"));
        };
        let count = rest.ilog10() + 1;
        let mut ascii = SmallVec::from_buf_and_len([0; _], count as usize);
        for digit in ascii.iter_mut().rev() {
            *digit = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        Digits { negative, ascii, point: count as i32 - scale }
    }

    fn print(negative: bool, printed: std::fmt::Arguments) -> Digits {
        let mut text = SmallVec::<[u8; 64]>::new();
        text.write_fmt(printed).expect("a `Vec` takes any bytes");
        Digits::scan(negative, &text)
    }

    /// From digits without a sign, perhaps with a point and an exponent.
    #[inline(always)]
    pub fn scan(negative: bool, text: &[u8]) -> Digits {
        let mut ascii = SmallVec::from_buf([0; _]);
        ascii.resize(text.len(), 0);
        let (room, mut count, mut zeros, mut whole, mut exponent) = (&mut ascii[..], 0, 0, None, 0);
        for (index, &byte) in text.iter().enumerate() {
            match byte {
                b'.' => whole = Some(index),
                b'e' => {
                    let rest = str::from_utf8(&text[index + 1..]);
                    exponent = rest.ok().and_then(|it| it.parse().ok()).expect("it is a number");
                    break;
                }
                b'0' if count == 0 => zeros += 1,
                _ => {
                    room[count] = byte;
                    count += 1;
                }
            }
        }
        ascii.truncate(count);
        let point = if count == 0 { 0 } else { exponent + whole.unwrap_or(zeros + count) as i32 - zeros as i32 };
        Digits { negative, ascii, point }
    }

    pub fn push(&mut self, digit: u8, after_point: bool) {
        if digit != b'0' || !self.is_zero() {
            self.ascii.push(digit);
            self.point += i32::from(!after_point);
        } else {
            self.point -= i32::from(after_point);
        }
    }

    pub fn is_zero(&self) -> bool {
        self.ascii.is_empty()
    }

    pub fn is_whole(&self) -> bool {
        self.ascii.iter().skip(self.point.max(0) as usize).all(|&digit| digit == b'0')
    }

    pub fn count(&self) -> i32 {
        self.ascii.len() as i32
    }

    /// Zeros lie before and after the digits.
    pub fn at(&self, index: i32) -> u8 {
        usize::try_from(index).ok().and_then(|index| self.ascii.get(index)).map_or(b'0', |&digit| digit)
    }

    /// Writes the digits from the index `first` on over `zeros`.
    pub fn spell(&self, first: i32, zeros: &mut [u16]) {
        let digits = self.ascii.get(first.max(0) as usize..).unwrap_or_default();
        let units = zeros.get_mut(first.min(0).unsigned_abs() as usize..).unwrap_or_default();
        units.iter_mut().zip(digits).for_each(|(unit, &digit)| *unit = digit.into());
    }

    /// Multiplies by a power of ten.
    pub fn shift(&mut self, places: i32) {
        if !self.is_zero() {
            self.point += places;
        }
    }

    /// A half goes away from zero. Leaves no trailing zeros.
    pub fn round(&mut self, cut: Cut) {
        let kept = match cut {
            Cut::Shortest => self.count(),
            Cut::Significant(count) => count,
            Cut::AfterPoint(count) => self.point.saturating_add(count),
        };
        let up = self.at(kept) >= b'5';
        self.ascii.truncate(kept.max(0) as usize);
        while self.ascii.last() == Some(if up { &b'9' } else { &b'0' }) {
            self.ascii.pop();
        }
        match self.ascii.last_mut() {
            Some(last) => *last += u8::from(up),
            None if up => {
                self.ascii.push(b'1');
                self.point += 1;
            }
            None => self.point = 0,
        }
    }

    /// The integer that the first `count` digits spell.
    pub fn leading(&self, count: i32) -> Option<u128> {
        let count = if self.is_zero() { 0 } else { count };
        (0..count).try_fold(0u128, |total, index| total.checked_mul(10)?.checked_add((self.at(index) - b'0').into()))
    }
}

/// The nearest integer to `value` times ten to the `places`, a half going to the even one, if 128 bits can work it out.
fn times_power_of_ten(value: f64, places: i32) -> Option<u128> {
    const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
    let bits = value.to_bits();
    // The value is the mantissa divided by two to the `shift`.
    let shift = Some(1075 - (bits >> FRACTION_BITS) as i32).filter(|shift| (1..128).contains(shift))?;
    let mantissa = bits & ((1 << FRACTION_BITS) - 1) | 1 << FRACTION_BITS;
    let product = POWERS_OF_TEN.get(places as usize)?.checked_mul(mantissa.into())?;
    let (whole, rest, half) = (product >> shift, product & ((1 << shift) - 1), 1 << (shift - 1));
    Some(whole + u128::from(rest > half || rest == half && whole % 2 == 1))
}
