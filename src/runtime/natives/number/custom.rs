//! The custom formats: pictures such as `#,##0.00;(0);zero`.

use super::digits::{Cut, Digits};
use super::{Number, Text};

const PER_MILLE: u16 = 0x2030;

#[derive(Clone, Copy, PartialEq)]
enum Token {
    /// `0` is required, and `#` is not.
    Digit {
        required: bool,
    },
    Point,
    Comma,
    /// A sign that is printed, and multiplies by a power of ten.
    Scale(u16, i32),
    Exponent {
        letter: u16,
        plus: bool,
        width: usize,
    },
    Literal(u16),
    NextSection,
}

fn tokens(format: &[u16]) -> Vec<Token> {
    let ascii = |at: usize| format.get(at).and_then(|&unit| u8::try_from(unit).ok());
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(&unit) = format.get(at) {
        at += 1;
        let signed = usize::from(matches!(ascii(at), Some(b'+' | b'-')));
        match ascii(at - 1) {
            Some(digit @ (b'0' | b'#')) => tokens.push(Token::Digit { required: digit == b'0' }),
            Some(b'.') => tokens.push(Token::Point),
            Some(b',') => tokens.push(Token::Comma),
            Some(b';') => tokens.push(Token::NextSection),
            Some(b'%') => tokens.push(Token::Scale(unit, 2)),
            Some(b'E' | b'e') if ascii(at + signed) == Some(b'0') => {
                let width = (at + signed..).take_while(|&next| ascii(next) == Some(b'0')).count();
                tokens.push(Token::Exponent { letter: unit, plus: ascii(at) == Some(b'+'), width: width.min(10) });
                at += signed + width;
            }
            Some(b'\\') => {
                tokens.extend(format.get(at).copied().map(Token::Literal));
                at += 1;
            }
            Some(b'\'' | b'"') => {
                let quoted = format[at..].iter().take_while(|&&next| next != unit);
                at += quoted.clone().count() + 1;
                tokens.extend(quoted.copied().map(Token::Literal));
            }
            _ if unit == PER_MILLE => tokens.push(Token::Scale(unit, 3)),
            _ => tokens.push(Token::Literal(unit)),
        }
    }
    tokens
}

/// What one section of a format asks for.
#[derive(Default)]
struct Picture<'a> {
    tokens: &'a [Token],
    whole: i32,
    required_whole: i32,
    places: i32,
    required_places: i32,
    grouped: bool,
    shift: i32,
    scientific: bool,
}

impl<'a> Picture<'a> {
    fn of(tokens: &'a [Token]) -> Self {
        let mut picture = Picture { tokens, ..Picture::default() };
        let (mut after_point, mut commas, mut any_required) = (false, 0, false);
        for &token in tokens {
            match token {
                Token::Digit { required } if after_point => {
                    picture.places += 1;
                    if required {
                        picture.required_places = picture.places;
                    }
                }
                Token::Digit { required } => {
                    any_required |= required;
                    picture.whole += 1;
                    picture.required_whole += i32::from(any_required);
                    picture.grouped |= std::mem::take(&mut commas) > 0;
                }
                Token::Comma if picture.whole > 0 && !after_point => commas += 1,
                Token::Point => after_point = true,
                Token::Scale(_, places) => picture.shift += places,
                Token::Exponent { .. } => picture.scientific = true,
                _ => {}
            }
        }
        // Each comma that ends the whole part divides by a thousand.
        picture.shift -= 3 * commas;
        picture
    }

    fn fit(&self, mut digits: Digits) -> Digits {
        digits.shift(self.shift);
        digits.round(if self.scientific {
            Cut::Significant(self.whole + self.places)
        } else {
            Cut::AfterPoint(self.places)
        });
        digits
    }

    fn draw(&self, text: &mut Text, mut digits: Digits) {
        let exponent = if self.scientific && !digits.is_zero() { digits.point - self.whole } else { 0 };
        digits.shift(-exponent);
        let places = (digits.count() - digits.point).max(self.required_places);
        let whole = if self.scientific { self.whole } else { digits.point.max(self.required_whole) };
        // Digits are named by their power of ten: the next to write, and the one that the next placeholder stands for.
        let (mut next, mut placeholder) = (whole - 1, self.whole - 1);
        let mut write_down_to = |text: &mut Text, lowest: i32| {
            while next >= lowest.max(-places) {
                text.byte(digits.at(digits.point - 1 - next));
                if self.grouped && next > 0 && next % 3 == 0 {
                    text.byte(b',');
                }
                next -= 1;
            }
        };
        let mut after_point = false;
        for &token in self.tokens {
            match token {
                Token::Digit { .. } => {
                    write_down_to(text, placeholder);
                    placeholder -= 1;
                }
                Token::Point if !std::mem::replace(&mut after_point, true) => {
                    write_down_to(text, 0);
                    text.str(if places > 0 { "." } else { "" });
                }
                Token::Exponent { letter, plus, width } => {
                    let sign = if exponent < 0 { "-" } else { &"+"[..plus.into()] };
                    text.0.push(letter);
                    text.str(&format!("{sign}{:0width$}", exponent.abs()));
                }
                Token::Scale(unit, _) | Token::Literal(unit) => text.0.push(unit),
                _ => {}
            }
        }
    }
}

pub fn write(text: &mut Text, number: Number, format: &[u16]) {
    const NEGATIVE: usize = 1;
    const ZERO: usize = 2;
    let tokens = tokens(format);
    let sections: Vec<_> = tokens.split(|&token| token == Token::NextSection).collect();
    let or_first = |section: usize| if sections.get(section).is_some_and(|it| !it.is_empty()) { section } else { 0 };

    let exact = match number {
        Number::Single(_) => Digits::of(number, Cut::Significant(7)),
        Number::Double(_) => Digits::of(number, Cut::Significant(15)),
        _ => Digits::of(number, Cut::Shortest),
    };
    let mut section = or_first(if exact.negative { NEGATIVE } else { 0 });
    let digits = Picture::of(sections[section]).fit(exact);
    if digits.is_zero() {
        section = or_first(ZERO);
    }
    let minus = digits.negative && section == 0 && (!digits.is_zero() || number.as_float().is_some());
    Picture::of(sections[section]).draw(text, digits);
    if minus && !text.0.is_empty() {
        text.0.insert(0, b'-'.into());
    }
}
