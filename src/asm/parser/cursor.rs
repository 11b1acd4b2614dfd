//! Looking at tokens, taking them, and saying which was wanted.

use super::{Alias, Parser};
use crate::asm::diagnostics::{Reported, Result, Span, did_you_mean, quote};
use crate::asm::lexer::{Kind, Lexeme, unquote_units};
use crate::asm::limits;

impl<'a> Parser<'_, 'a> {
    #[inline]
    pub(super) fn advance(&mut self) -> Lexeme<'a> {
        let taken = self.token;
        self.source.read_next(&mut self.token);
        taken
    }

    pub(super) fn at(&self, mark: u8) -> bool {
        self.token.kind == Kind::Mark(mark)
    }

    pub(super) fn at_name(&self) -> bool {
        matches!(self.token.kind, Kind::Word | Kind::Quoted)
    }

    pub(super) fn eat_kind(&mut self, kind: Kind) -> bool {
        let is_there = self.token.kind == kind;
        if is_there {
            self.advance();
        }
        is_there
    }

    pub(super) fn eat(&mut self, mark: u8) -> bool {
        self.eat_kind(Kind::Mark(mark))
    }

    /// Takes a keyword or a directive. A quoted name never matches, as its text has the quotes.
    #[inline]
    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        self.token.text == word && self.eat_kind(self.token.kind)
    }

    pub(super) fn expect(&mut self, mark: u8) -> Result {
        if self.eat(mark) { Ok(()) } else { Err(self.expected(&format!("`{}`", char::from(mark)))) }
    }

    pub(super) fn expect_word(&mut self, word: &str) -> Result {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    pub(super) fn parenthesized<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect(b'(')?;
        let value = read(self)?;
        self.expect(b')').map(|()| value)
    }

    /// Reads items and the commas between them, then `close`. Gives their number.
    pub(super) fn list(&mut self, close: u8, mut item: impl FnMut(&mut Self) -> Result) -> Result<u32> {
        let mut count = 0;
        while !self.eat(close) {
            if count > 0 && !self.eat(b',') {
                return Err(self.expected(&format!("`,` or `{}`", char::from(close))));
            }
            item(self)?;
            count += 1;
        }
        Ok(count)
    }

    /// Passes over a bracket and all that it holds.
    pub(super) fn skip_bracketed(&mut self, open: u8, close: u8) -> Result {
        let opening = self.token.span;
        self.expect(open)?;
        let mut depth = 1usize;
        while depth > 0 {
            match self.advance().kind {
                Kind::Mark(mark) if mark == open => depth += 1,
                Kind::Mark(mark) if mark == close => depth -= 1,
                Kind::End => return Err(self.error(opening, format!("this `{}` is never closed", char::from(open)))),
                _ => {}
            }
        }
        Ok(())
    }

    /// `what` says which kind of name, in case there is none.
    pub(super) fn name(&mut self, what: &str) -> Result<&'a str> {
        if !self.at_name() {
            return Err(self.expected(what));
        }
        let lexeme = self.advance();
        self.spelling(lexeme)
    }

    /// A name in a place where nothing else can stand, so that it may lack the quotes that it needs.
    pub(super) fn loose_name(&mut self, what: &str) -> Result<&'a str> {
        self.token = self.source.lexer().extend_to_name(self.token);
        self.name(what)
    }

    pub(super) fn optional_name(&mut self) -> Result<&'a str> {
        if self.at_name() { self.name("a name") } else { Ok("") }
    }

    /// The name that a word or a quoted name stands for.
    pub(super) fn spelling(&mut self, lexeme: Lexeme<'a>) -> Result<&'a str> {
        let text = self.decoded(lexeme)?;
        let name = if lexeme.kind == Kind::Word {
            text
        } else {
            self.arena.alloc_str(&self.whole_characters(&unquote_units(text), lexeme.span)?)
        };
        self.source.report.within(&limits::NAME, name.len(), lexeme.span)?;
        if lexeme.kind != Kind::Word && name.contains('\0') {
            return Err(self.error(lexeme.span, "a name can't hold a zero character"));
        }
        Ok(name)
    }

    /// For text that the image holds as UTF-8.
    pub(super) fn whole_characters(&mut self, units: &[u16], span: Span) -> Result<String> {
        let message = "this holds half of a surrogate pair, which only `ldstr` and constants can";
        String::from_utf16(units).map_err(|_| self.error(span, message))
    }

    /// The text of a name or a string, unless some of its bytes could not be decoded.
    pub(super) fn decoded(&mut self, lexeme: Lexeme<'a>) -> Result<&'a str> {
        if !self.source.has_damaged_text || !lexeme.text.contains(char::REPLACEMENT_CHARACTER) {
            return Ok(lexeme.text);
        }
        let help = || Some("save the file as UTF-8".into());
        Err(self.source.report.error_with_help(lexeme.span, "this holds bytes that are not valid UTF-8", help))
    }

    /// What the next token stands for, if a `.typedef` declared it.
    #[inline]
    pub(super) fn alias(&self) -> Option<Alias<'a>> {
        if self.aliases.is_empty() || !self.at_name() {
            return None;
        }
        self.alias_named(self.token.text)
    }

    #[cold]
    fn alias_named(&self, name: &str) -> Option<Alias<'a>> {
        self.aliases.get(name.trim_matches('\'')).copied()
    }

    pub(super) fn error(&mut self, span: Span, message: impl Into<String>) -> Reported {
        self.source.report.error(span, message)
    }

    pub(super) fn found(&self) -> String {
        match self.token.kind {
            Kind::End => "the end of the file".into(),
            Kind::Mark(byte) if byte.is_ascii_control() => format!("the byte {byte:#04x}"),
            _ => quote(self.token.text),
        }
    }

    pub(super) fn expected(&mut self, what: &str) -> Reported {
        self.expected_one_of(what, &[])
    }

    #[cold]
    pub(super) fn expected_one_of(&mut self, what: &str, keywords: &[&str]) -> Reported {
        let Lexeme { kind, text, span } = self.token;
        let message = match kind {
            Kind::UnclosedString if text.starts_with('"') => "this string has no closing quote on its line".into(),
            Kind::UnclosedString => "this name has no closing quote on its line".into(),
            Kind::UnclosedComment => return self.source.report.fatal(span, "this comment has no closing `*/`"),
            _ => format!("expected {what}, found {}", self.found()),
        };
        self.source.report.error_with_help(span, message, || did_you_mean(text, keywords.iter().copied()))
    }
}
