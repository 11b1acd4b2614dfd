//! Values in declarations: `.data`, and the constants of fields, parameters and properties.

use super::Parser;
use crate::asm::diagnostics::{Result, quote};
use crate::asm::lexer::Kind;
use crate::asm::limits;
use crate::asm::program::{Constant, Owner};
use crate::metadata::signature::{Primitive, code};

/// `None` for a type that is not a number.
pub fn size_of_number(primitive: Primitive) -> Option<usize> {
    use Primitive::*;
    match primitive {
        Bool | I1 | U1 => Some(1),
        Char | I2 | U2 => Some(2),
        I4 | U4 | R4 => Some(4),
        I8 | U8 | R8 => Some(8),
        _ => None,
    }
}

impl Parser<'_, '_> {
    /// Reads a keyword such as `int32`, and gives its type and size.
    fn number_type(&mut self, what: &str) -> Result<(Primitive, usize)> {
        let span = self.token.span;
        let primitive = self.primitive_type()?.ok_or_else(|| self.expected(what))?;
        let size = size_of_number(primitive);
        Ok((
            primitive,
            size.ok_or_else(|| self.error(span, format!("expected {what}, found `{}`", primitive.keyword())))?,
        ))
    }

    /// The little-endian bytes of a value of a numeric type. An integer given for a float is its bits.
    pub(super) fn number_bytes(&mut self, primitive: Primitive) -> Result<Vec<u8>> {
        let is_bits = self.token.kind == Kind::Integer;
        Ok(match primitive {
            Primitive::R4 if !is_bits => self.float()?.single().to_vec(),
            Primitive::R8 if !is_bits => self.float()?.double().to_vec(),
            Primitive::Bool if self.eat_word("true") => vec![1],
            Primitive::Bool if self.eat_word("false") => vec![0],
            _ => self.integer()?.to_le_bytes()[..size_of_number(primitive).unwrap_or_default()].to_vec(),
        })
    }

    /// Reads `= constant` if it is there, and tells whether it was.
    pub(super) fn initializer(&mut self, owner: Owner) -> Result<bool> {
        if !self.eat(b'=') {
            return Ok(false);
        }
        let (element_type, value) = if self.eat_word("nullref") {
            (code::CLASS, vec![0; 4])
        } else if self.eat_word("bytearray") {
            (Primitive::String as u8, self.byte_list()?.to_vec())
        } else if self.token.kind == Kind::String {
            (Primitive::String as u8, self.utf16_string()?)
        } else {
            let (primitive, _) = self.number_type("a constant, such as `int32(1)`")?;
            (primitive as u8, self.parenthesized(|parser| parser.number_bytes(primitive))?)
        };
        self.program.constants.insert(owner, Constant { element_type, value: self.arena.alloc_slice_copy(&value) });
        Ok(true)
    }

    pub(super) fn data(&mut self) -> Result {
        self.advance();
        if self.source.peek().kind != Kind::Mark(b'=') {
            let _ = self.eat_word("cil") || self.eat_word("tls");
        }
        if self.source.peek().kind == Kind::Mark(b'=') {
            let span = self.token.span;
            let label = self.name("a data label")?;
            self.advance();
            // A span over the data needs its elements aligned.
            let offset = self.program.data.len().next_multiple_of(8);
            self.program.data.resize(offset, 0);
            if self.program.data_labels.insert(label, offset as u32).is_some() {
                self.error(span, format!("the data label {} is defined twice", quote(label)));
            }
        }
        if self.eat(b'{') { self.list(b'}', Self::data_item).map(drop) } else { self.data_item() }
    }

    fn data_item(&mut self) -> Result {
        let (span, mut count) = (self.token.span, 1);
        let bytes = if self.eat_word("bytearray") {
            self.byte_list()?.to_vec()
        } else if self.token.text == "char" || self.token.text == "wchar" {
            self.advance();
            self.expect(b'*')?;
            [self.parenthesized(Self::utf16_string)?, vec![0; 2]].concat()
        } else if self.at(b'&') {
            return Err(
                self.error(span, "the address of a label needs a relocation, which an IL-only image can't have")
            );
        } else {
            let (primitive, size) = self.number_type("a data item, such as `int32(1)` or `bytearray (...)`")?;
            let value = |parser: &mut Self| match primitive {
                Primitive::R4 => Ok(parser.float()?.single().to_vec()),
                Primitive::R8 => Ok(parser.float()?.double().to_vec()),
                _ => parser.number_bytes(primitive),
            };
            let bytes = if self.at(b'(') { self.parenthesized(value)? } else { vec![0; size] };
            if self.eat(b'[') {
                count = self.integer_for::<u32>("a count of items")? as usize;
                self.expect(b']')?;
            }
            bytes
        };
        self.source.report.within(&limits::DATA, self.program.data.len() + bytes.len() * count, span)?;
        self.program.data.extend(bytes.repeat(count));
        Ok(())
    }
}
