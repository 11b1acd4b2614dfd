//! The tokens of one text. Keywords are plain words, as nearly all of them may also be names.

use super::diagnostics::Span;
use super::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A keyword, an opcode, or a name with its dots.
    Word,
    /// A name with at least one part in single quotes.
    Quoted,
    /// A dot and a word: `.class`, and also `.ctor`.
    Directive,
    /// `#` and a word.
    Hash,
    String,
    Integer,
    Float,
    /// One ASCII character.
    Mark(u8),
    DoubleColon,
    Ellipsis,
    UnclosedString,
    UnclosedComment,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Lexeme<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Span,
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
    /// The position of the text's first byte.
    start: u32,
}

/// The ASCII bytes of which words are made. Any other character but a space belongs to words too.
const WORD_BYTES: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte < 0x80 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'@' | b'?' | b'`' | b'.');
        byte += 1;
    }
    table
};

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, start: u32) -> Self {
        Lexer { text, at: 0, start }
    }

    /// Zero past the end.
    #[inline]
    fn byte(&self, ahead: usize) -> u8 {
        self.text.as_bytes().get(self.at + ahead).copied().unwrap_or(0)
    }

    #[inline]
    fn skip_while(&mut self, accepts: impl Fn(u8) -> bool) {
        self.at = self.end_of_run(self.at, accepts);
    }

    #[inline]
    fn end_of_run(&self, mut at: usize, accepts: impl Fn(u8) -> bool) -> usize {
        while self.text.as_bytes().get(at).is_some_and(|&byte| accepts(byte)) {
            at += 1;
        }
        at
    }

    /// Passes over spaces and comments, and stops at a comment that is never closed.
    #[inline]
    fn skip_blanks(&mut self) {
        const END_OF_FILE_MARK: u8 = 0x1a;
        loop {
            self.skip_while(|byte| matches!(byte, b' ' | b'\t'..=b'\r' | END_OF_FILE_MARK));
            match self.byte(0) {
                b'/' if self.byte(1) == b'/' => self.skip_while(|byte| byte != b'\n' && byte != b'\r'),
                b'/' if self.byte(1) == b'*' => match self.text[self.at + 2..].find("*/") {
                    Some(length) => self.at += length + 4,
                    None => return,
                },
                // Text pasted from a web page has no-break spaces, and joined files have byte order marks.
                0x80.. => match self.text[self.at..].chars().next() {
                    Some(blank) if blank.is_whitespace() || blank == '\u{feff}' => self.at += blank.len_utf8(),
                    _ => return,
                },
                _ => return,
            }
        }
    }

    /// Most tokens are plain words after plain spaces, and take the short way.
    #[inline(always)]
    pub fn next(&mut self) -> Lexeme<'a> {
        let bytes = self.text.as_bytes();
        let from = self.end_of_run(self.at, |byte| byte == b'\n' || byte == b' ');
        if bytes.get(from).is_some_and(u8::is_ascii_alphabetic) {
            self.at = self.end_of_run(from + 1, |byte| WORD_BYTES[usize::from(byte)]);
            if bytes.get(self.at).is_some_and(|&after| after < 0x80 && after != b'\'') {
                return self.lexeme(Kind::Word, from);
            }
        }
        self.at = from;
        let (kind, from) = self.any_token();
        self.lexeme(kind, from)
    }

    #[inline(always)]
    fn lexeme(&self, kind: Kind, from: usize) -> Lexeme<'a> {
        let span = Span { start: self.start + from as u32, end: self.start + self.at as u32 };
        Lexeme { kind, text: &self.text[from..self.at], span }
    }

    /// Passes over a token, and gives its kind and its start.
    #[inline(never)]
    fn any_token(&mut self) -> (Kind, usize) {
        self.skip_blanks();
        let from = self.at;
        let kind = match self.byte(0) {
            b'0'..=b'9' => self.number(),
            b'.' => match self.byte(1) {
                b'0'..=b'9' => self.number(),
                b'.' if self.byte(2) == b'.' => self.take(3, Kind::Ellipsis),
                letter if letter.is_ascii_alphabetic() => self.word(Kind::Directive),
                _ => self.take(1, Kind::Mark(b'.')),
            },
            byte if WORD_BYTES[usize::from(byte)] || byte == b'\'' || byte >= 0x80 => self.name(),
            b'-' if self.byte(1).is_ascii_digit() || self.byte(1) == b'.' && self.byte(2).is_ascii_digit() => {
                self.at += 1;
                self.number()
            }
            b'"' => self.quoted(Kind::String),
            b'#' => self.word(Kind::Hash),
            b':' if self.byte(1) == b':' => self.take(2, Kind::DoubleColon),
            b'/' if self.byte(1) == b'*' => self.take(self.text.len() - from, Kind::UnclosedComment),
            _ if from == self.text.len() => Kind::End,
            byte => self.take(1, Kind::Mark(byte)),
        };
        (kind, from)
    }

    fn take(&mut self, length: usize, kind: Kind) -> Kind {
        self.at += length;
        kind
    }

    fn word(&mut self, kind: Kind) -> Kind {
        self.at += 1;
        self.skip_word();
        kind
    }

    #[inline]
    fn skip_word(&mut self) {
        self.skip_while(|byte| WORD_BYTES[usize::from(byte)]);
        if self.byte(0) >= 0x80 {
            let rest = &self.text[self.at..];
            let ends = |c: char| if c.is_ascii() { !WORD_BYTES[c as usize] } else { c.is_whitespace() };
            self.at += rest.find(ends).unwrap_or(rest.len());
        }
    }

    /// Dots join plain and quoted parts: `System.'<odd>'.Name`.
    #[inline]
    fn name(&mut self) -> Kind {
        let (from, mut kind) = (self.at, Kind::Word);
        loop {
            self.skip_word();
            if self.byte(0) != b'\'' || self.at > from && self.text.as_bytes()[self.at - 1] != b'.' {
                return kind;
            }
            kind = self.quoted(Kind::Quoted);
            if kind != Kind::Quoted || self.byte(0) != b'.' {
                return kind;
            }
        }
    }

    fn quoted(&mut self, kind: Kind) -> Kind {
        let quote = self.byte(0);
        self.at += 1;
        loop {
            self.skip_while(|byte| byte != quote && byte != b'\\' && byte != b'\n');
            match self.byte(0) {
                b'\\' => {
                    let length = if self.byte(1) == b'\r' && self.byte(2) == b'\n' { 3 } else { 2 };
                    self.at = self.text.ceil_char_boundary(self.at + length);
                }
                byte if byte == quote => return self.take(1, kind),
                _ => return Kind::UnclosedString,
            }
        }
    }

    fn number(&mut self) -> Kind {
        if self.byte(0) == b'0' && self.byte(1) | 0x20 == b'x' && self.byte(2).is_ascii_hexdigit() {
            self.at += 2;
            self.skip_while(|byte| byte.is_ascii_hexdigit());
            return Kind::Integer;
        }
        let mut kind = Kind::Integer;
        self.skip_while(|byte| byte.is_ascii_digit());
        // `0...5` is an array's bounds.
        if self.byte(0) == b'.' && self.byte(1) != b'.' {
            kind = self.take(1, Kind::Float);
            self.skip_while(|byte| byte.is_ascii_digit());
        }
        let sign = usize::from(matches!(self.byte(1), b'+' | b'-'));
        if self.byte(0) | 0x20 == b'e' && self.byte(1 + sign).is_ascii_digit() {
            kind = self.take(1 + sign, Kind::Float);
            self.skip_while(|byte| byte.is_ascii_digit());
        }
        kind
    }

    /// Reads the hexadecimal bytes of a list, which as tokens would fall apart: `0A` is a number and a word.
    pub fn hex_bytes(&mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        loop {
            self.skip_blanks();
            let digit = |ahead| char::from(self.byte(ahead)).to_digit(16);
            let (byte, length) = match (digit(0), digit(1)) {
                (Some(high), Some(low)) => (high << 4 | low, 2),
                (Some(only), None) => (only, 1),
                _ => return bytes,
            };
            bytes.push(byte as u8);
            self.at += length;
        }
    }

    /// Extends the token just read to the next space: monodis writes `.module 2-loops.exe` without quotes.
    pub fn extend_to_space(&mut self, lexeme: Lexeme<'a>) -> Lexeme<'a> {
        let from = self.at - lexeme.text.len();
        self.skip_while(|byte| !byte.is_ascii_whitespace() && byte != b'/');
        Lexeme { kind: Kind::Word, text: &self.text[from..self.at], span: lexeme.span }
    }

    /// Reads the token just read again, as a name that needs the quotes which monodis leaves off:
    /// `3C09AB`, `<Main>g__Local|0_0`, `IEnumerable<T>.GetEnumerator`. Any other token stays as it is.
    #[inline]
    pub fn extend_to_name(&mut self, lexeme: Lexeme<'a>) -> Lexeme<'a> {
        match lexeme.kind {
            Kind::Word if self.byte(0) == b'<' => self.unquoted_name(lexeme),
            Kind::Integer | Kind::Float | Kind::Mark(b'<') if !lexeme.text.starts_with(['-', '.']) => {
                self.unquoted_name(lexeme)
            }
            _ => lexeme,
        }
    }

    fn unquoted_name(&mut self, lexeme: Lexeme<'a>) -> Lexeme<'a> {
        let (end, from) = (self.at, self.at - lexeme.text.len());
        self.at = from;
        loop {
            self.skip_word();
            let rest = &self.text[self.at..];
            // Brackets within a name have a dot after them. Those that have none hold type arguments.
            let belongs = |&length: &usize| self.at == from || rest[length..].starts_with('.');
            match bracketed_length(rest).filter(belongs) {
                Some(length) => self.at += length,
                None if rest.starts_with('|') => self.at += 1,
                None => break,
            }
        }
        if self.at < end {
            self.at = end;
            return lexeme;
        }
        let span = Span { end: lexeme.span.end + (self.at - end) as u32, ..lexeme.span };
        Lexeme { kind: Kind::Word, text: &self.text[from..self.at], span }
    }

    /// Whether only spaces precede the token just read on its line.
    pub fn starts_line(&self, lexeme: Lexeme) -> bool {
        let before = self.text.get(..self.at.saturating_sub(lexeme.text.len())).unwrap_or_default();
        before.trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|last| last == '\n' || last == '\r')
    }
}

/// The length of the `<...>` that starts the text, if it could be part of a name.
fn bracketed_length(text: &str) -> Option<usize> {
    text.strip_prefix('<')?;
    let mut depth = 0;
    let bytes = text.bytes().take(limits::NAME.most).take_while(|byte| !byte.is_ascii_whitespace() && *byte != b'\'');
    bytes
        .map(|byte| i32::from(byte == b'<') - i32::from(byte == b'>'))
        .position(|step| {
            depth += step;
            depth == 0
        })
        .map(|last| last + 1)
}

/// The characters that a string or a quoted name stands for. Half a surrogate pair becomes U+FFFD.
pub fn unquote(text: &str) -> String {
    String::from_utf16_lossy(&unquote_units(text))
}

/// The UTF-16 units that a string or a quoted name stands for.
pub fn unquote_units(text: &str) -> Vec<u16> {
    let quote = if text.starts_with('"') { '"' } else { '\'' };
    let mut units = Vec::with_capacity(text.len());
    let mut chars = text.chars();
    while let Some(mut c) = chars.next() {
        if c == quote {
            continue;
        }
        if c == '\\' {
            let rest = chars.as_str();
            if let Some((unit, length)) = numeric_escape(rest) {
                units.push(unit);
                chars = rest[length..].chars();
                continue;
            }
            c = match chars.next() {
                None | Some('\r' | '\n') => {
                    chars = rest.trim_ascii_start().chars();
                    continue;
                }
                Some('a') => '\x07',
                Some('b') => '\x08',
                Some('f') => '\x0c',
                Some('n') => '\n',
                Some('r') => '\r',
                Some('t') => '\t',
                Some('v') => '\x0b',
                Some(itself) => itself,
            };
        }
        units.extend(c.encode_utf16(&mut [0; 2]).iter());
    }
    units
}

/// The unit that the digits after a backslash stand for, and how many bytes they take.
fn numeric_escape(text: &str) -> Option<(u16, usize)> {
    let digits = |text: &str, radix, most| text.chars().take(most).take_while(|c| c.is_digit(radix)).count();
    if let Some(hex) = text.strip_prefix('u').filter(|hex| digits(hex, 16, 4) == 4) {
        return Some((u16::from_str_radix(&hex[..4], 16).ok()?, 5));
    }
    let length = match digits(text, 8, 3) {
        // ILSpy writes a zero as `\0`, whatever follows. Only three digits make ilasm read a number.
        2 if text.starts_with('0') => 1,
        length => length,
    };
    Some((u16::from_str_radix(&text[..length], 8).ok()?, length))
}
