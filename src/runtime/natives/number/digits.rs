//! A number as decimal digits, which is the form that formatting and parsing work on.

use super::Number;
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
            Number::Integer { negative, magnitude, .. } => Digits::scan(negative, format_args!("{magnitude}")),
            Number::Big(digits) => digits.clone(),
            Number::Decimal(value) => {
                Digits::scan(value.is_negative(), format_args!("{}e-{}", value.mantissa(), value.scale()))
            }
            Number::Single(value) if matches!(cut, Cut::Shortest) => {
                Digits::scan(value.is_sign_negative(), format_args!("{:e}", value.abs()))
            }
            Number::Single(value) => Digits::of_float(value.into(), cut),
            Number::Double(value) => Digits::of_float(value, cut),
        };
        digits.round(cut);
        // Only floating point has a negative zero.
        digits.negative &= !digits.is_zero() || number.as_float().is_some();
        digits
    }

    fn of_float(value: f64, cut: Cut) -> Digits {
        let (negative, value) = (value.is_sign_negative(), value.abs());
        let at_most = |count: i32| count.min(MAX_EXACT_DIGITS) as usize;
        match cut {
            Cut::Shortest => Digits::scan(negative, format_args!("{value:e}")),
            Cut::Significant(count) => Digits::scan(negative, format_args!("{value:.*e}", at_most(count - 1))),
            Cut::AfterPoint(count) => Digits::scan(negative, format_args!("{value:.*}", at_most(count))),
        }
    }

    /// From what Rust prints for a number without a sign.
    pub fn scan(negative: bool, printed: std::fmt::Arguments) -> Digits {
        let mut text = SmallVec::<[u8; 32]>::new();
        text.write_fmt(printed).expect("a `Vec` takes any bytes");
        let mut point = 0;
        if let Some(letter) = text.iter().rposition(|&byte| byte == b'e') {
            point = str::from_utf8(&text[letter + 1..]).ok().and_then(|it| it.parse().ok()).expect("it is a number");
            text.truncate(letter);
        }
        let whole = text.iter().position(|&byte| byte == b'.').inspect(|&dot| _ = text.remove(dot));
        let zeros = text.iter().take_while(|&&digit| digit == b'0').count();
        point += whole.unwrap_or(text.len()) as i32 - zeros as i32;
        text.drain(..zeros);
        let mut digits = Digits { negative, ascii: text, point };
        if digits.is_zero() {
            digits.point = 0;
        }
        digits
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
