//! `pinvokeimpl` and `marshal`.

use super::{Parser, flags};
use crate::asm::diagnostics::Result;
use crate::asm::lexer::Kind;
use crate::asm::program::{Import, MethodId};
use crate::metadata::writer::write_compressed;

const SAFE_ARRAY: u8 = 0x1d;
const ARRAY: u8 = 0x2a;
const UNSPECIFIED: u8 = 0x50;

/// The native types of ECMA-335 II.23.4, and those that .NET added.
#[rustfmt::skip]
const NATIVE_TYPES: &[(&str, u8)] = &[
    ("void", 0x01), ("bool", 0x02), ("int8", 0x03), ("uint8", 0x04), ("int16", 0x05), ("uint16", 0x06),
    ("int32", 0x07), ("uint32", 0x08), ("int64", 0x09), ("uint64", 0x0a), ("float32", 0x0b), ("float64", 0x0c),
    ("currency", 0x0f), ("bstr", 0x13), ("lpstr", 0x14), ("lpwstr", 0x15), ("lptstr", 0x16), ("iunknown", 0x19),
    ("idispatch", 0x1a), ("struct", 0x1b), ("interface", 0x1c), ("int", 0x1f), ("uint", 0x20), ("byvalstr", 0x22),
    ("tbstr", 0x24), ("method", 0x26), ("lpstruct", 0x2b), ("error", 0x2d), ("lputf8str", 0x30),
    ("syschar", 0x0d), ("variant", 0x0e), ("decimal", 0x11), ("date", 0x12), ("objectref", 0x18), ("Func", 0x26),
];
/// What the elements of a `safearray` can be, by their `VARTYPE`.
#[rustfmt::skip]
const VARIANT_TYPES: &[(&str, u8)] = &[
    ("null", 1), ("int16", 2), ("int32", 3), ("float32", 4), ("float64", 5), ("currency", 6), ("date", 7), ("bstr", 8),
    ("idispatch", 9), ("error", 10), ("bool", 11), ("variant", 12), ("iunknown", 13), ("decimal", 14), ("int8", 16),
    ("uint8", 17), ("uint16", 18), ("uint32", 19), ("int64", 20), ("uint64", 21), ("int", 22), ("uint", 23),
    ("void", 24), ("hresult", 25), ("safearray", 27), ("carray", 28), ("userdefined", 29), ("lpstr", 30),
    ("lpwstr", 31), ("record", 36), ("filetime", 64), ("blob", 65), ("stream", 66), ("storage", 67),
    ("streamed_object", 68), ("stored_object", 69), ("blob_object", 70), ("cf", 71), ("clsid", 72),
];
#[rustfmt::skip]
const TWO_WORD_TYPES: &[(&str, &str, u8)] = &[
    ("unsigned", "int8", 0x04), ("unsigned", "int16", 0x06), ("unsigned", "int32", 0x08), ("unsigned", "int64", 0x0a),
    ("unsigned", "int", 0x20), ("ansi", "bstr", 0x23), ("variant", "bool", 0x25), ("as", "any", 0x28),
    ("nested", "struct", 0x21),
];

impl<'a> Parser<'_, 'a> {
    /// What follows `pinvokeimpl`. A name that is not given is empty.
    pub(super) fn import(&mut self, method: MethodId) -> Result<Import<'a>> {
        self.expect(b'(')?;
        let library = if self.token.kind == Kind::String { self.string()? } else { String::new() };
        let name = if self.eat_word("as") { self.string()? } else { String::new() };
        let mut flags = self.flags(&[flags::IMPORT], 0)?;
        while matches!(self.token.text, "bestfit" | "charmaperror") {
            let on = if self.advance().text == "bestfit" { 0x10 } else { 0x1000 };
            self.expect(b':')?;
            flags |= if self.eat_word("off") { on << 1 } else { self.expect_word("on").map(|()| on)? };
            flags = self.flags(&[flags::IMPORT], flags)?;
        }
        self.expect(b')')?;
        let (library, name) = (self.arena.alloc_str(&library), self.arena.alloc_str(&name));
        Ok(Import { method, library, name, flags: flags as u16 })
    }

    /// Reads `marshal(...)` if it is there.
    pub(super) fn marshalling(&mut self) -> Result<Option<&'a [u8]>> {
        if self.token.text != "marshal" || self.source.peek().kind != Kind::Mark(b'(') {
            return Ok(None);
        }
        self.advance();
        let native_type = self.parenthesized(Self::native_type)?;
        Ok(Some(self.arena.alloc_slice_copy(&native_type)))
    }

    fn native_type(&mut self) -> Result<Vec<u8>> {
        let mut out = Vec::new();
        if self.at(b'{') {
            out = self.source.lexer().hex_bytes();
            self.advance();
            self.expect(b'}')?;
        } else if self.eat_word("fixed") {
            out.push(if self.eat_word("sysstring") { 0x17 } else { self.expect_word("array").map(|()| 0x1e)? });
            self.expect(b'[')?;
            write_compressed(&mut out, self.integer_for("a size")?);
            self.expect(b']')?;
            out.extend(self.simple_native_type());
        } else if self.eat_word("safearray") {
            self.safe_array(&mut out)?;
        } else if self.eat_word("custom") {
            let mut texts = Vec::new();
            self.expect(b'(')?;
            self.list(b')', |parser| parser.string().map(|text| texts.push(text)))?;
            out.push(0x2c);
            out.resize(1 + 4usize.saturating_sub(texts.len()), 0);
            for text in texts {
                write_compressed(&mut out, text.len() as u32);
                out.extend(text.as_bytes());
            }
        } else {
            match (self.simple_native_type(), self.eat(b'[')) {
                (element, true) => self.native_array(element, &mut out)?,
                (Some(simple), false) => {
                    out.push(simple);
                    if self.eat(b'(') {
                        self.expect_word("iidparam")?;
                        self.expect(b'=')?;
                        write_compressed(&mut out, self.integer_for("a parameter's number")?);
                        self.expect(b')')?;
                    }
                }
                (None, false) if self.at(b')') => {}
                (None, false) => return Err(self.expected("a native type")),
            }
        }
        Ok(out)
    }

    /// What follows `safearray`: the type of the elements, and the name of their class. Either may be missing.
    fn safe_array(&mut self, out: &mut Vec<u8>) -> Result {
        out.push(SAFE_ARRAY);
        let sign = if self.eat_word("unsigned") { "u" } else { "" };
        let element = VARIANT_TYPES.iter().find(|entry| entry.0.strip_prefix(sign) == Some(self.token.text));
        if element.is_some() {
            self.advance();
        }
        if element.is_some() || self.at(b',') {
            out.push(element.map_or(0, |entry| entry.1));
        }
        if self.eat(b',') {
            let class = self.string()?;
            write_compressed(out, class.len() as u32);
            out.extend(class.as_bytes());
        }
        Ok(())
    }

    fn simple_native_type(&mut self) -> Option<u8> {
        // ILSpy gives the number of a type that it has no name for.
        if let Ok(code) = self.token.text.parse() {
            self.advance();
            return Some(code);
        }
        let (first, second) = (self.token.text, self.source.peek().text);
        let two_words = TWO_WORD_TYPES.iter().find(|entry| (entry.0, entry.1) == (first, second));
        let code = match two_words {
            Some(entry) => {
                self.advance();
                entry.2
            }
            None => NATIVE_TYPES.iter().find(|entry| entry.0 == first)?.1,
        };
        self.advance();
        Some(code)
    }

    /// The rest of `element[size + parameter]`, where each part may be missing.
    fn native_array(&mut self, element: Option<u8>, out: &mut Vec<u8>) -> Result {
        let size = if self.token.kind == Kind::Integer { Some(self.integer_for("a size")?) } else { None };
        let parameter = if self.eat(b'+') { Some(self.integer_for("a parameter's number")?) } else { None };
        out.extend([ARRAY, element.unwrap_or(UNSPECIFIED)]);
        match (size, parameter) {
            (None, parameter) => parameter.into_iter().for_each(|number| write_compressed(out, number)),
            (Some(size), parameter) => {
                let numbers = [parameter.unwrap_or(0), size, parameter.is_some().into()];
                numbers.into_iter().for_each(|number| write_compressed(out, number));
            }
        }
        self.expect(b']')
    }
}
