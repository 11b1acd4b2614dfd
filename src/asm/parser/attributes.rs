//! `.custom`, with its value as bytes or spelled out in braces (ECMA-335 II.23.3).

use super::data::size_of_number;
use super::{Context, Parser};
use crate::asm::diagnostics::Result;
use crate::asm::lexer::{Kind, unquote_units};
use crate::asm::limits;
use crate::asm::program::{Attribute, Owner, Scope};
use crate::metadata::signature::{Primitive, code, convention};
use crate::metadata::writer::write_compressed;

const TYPE: u8 = 0x50;
const BOXED: u8 = 0x51;
const FIELD: u8 = 0x53;
const PROPERTY: u8 = 0x54;
const ENUM: u8 = 0x55;
const NULL: u8 = 0xff;

fn write_text(out: &mut Vec<u8>, text: &str) {
    write_compressed(out, text.len() as u32);
    out.extend(text.as_bytes());
}

impl<'a> Parser<'_, 'a> {
    pub(super) fn custom_attribute(&mut self) -> Result {
        self.advance();
        if self.at(b'(') {
            // ildasm names an owner only for a reference to a type or a member, where no program can see the attribute.
            self.skip_bracketed(b'(', b')')?;
            return self.attribute().map(drop);
        }
        let attribute = self.attribute()?;
        self.attach(attribute);
        Ok(())
    }

    pub(super) fn aliased_attribute(&mut self, attribute: Attribute<'a>) -> Result {
        let span = self.advance().span;
        self.attach(attribute);
        self.source.charge_expansion(attribute.value.len(), span)
    }

    fn attach(&mut self, attribute: Attribute<'a>) {
        let owner = self.attribute_owner.unwrap_or_else(|| match self.context() {
            None | Some(Context::Namespace(_)) => Owner::Module,
            Some(Context::Assembly) => Owner::Assembly,
            Some(Context::AssemblyRef(index)) => Owner::AssemblyRef(index),
            Some(Context::ExportedType(index)) => Owner::ExportedType(index),
            Some(Context::Class(class)) => Owner::Class(class),
            Some(Context::Association(association)) => Owner::Association(association),
            Some(Context::Method | Context::Block(_)) => Owner::Method(self.method_id()),
        });
        self.program.attributes.push((owner, attribute));
    }

    pub(super) fn attribute(&mut self) -> Result<Attribute<'a>> {
        let constructor = self.method_reference(convention::HAS_THIS)?;
        let value = if !self.eat(b'=') {
            &[][..]
        } else if self.eat(b'{') {
            self.arena.alloc_slice_copy(&self.spelled_arguments()?)
        } else if self.token.kind == Kind::String {
            self.arena.alloc_slice_copy(self.string()?.as_bytes())
        } else {
            self.eat_word("bytearray");
            self.byte_list()?
        };
        Ok(Attribute { constructor, value })
    }

    fn spelled_arguments(&mut self) -> Result<Vec<u8>> {
        let mut out = vec![1, 0];
        while !matches!(self.token.text, "field" | "property" | "}") {
            self.argument(&mut out)?;
        }
        let (mut named, mut count) = (Vec::new(), 0u16);
        while !self.eat(b'}') {
            named.push(match self.token.text {
                "field" => FIELD,
                "property" => PROPERTY,
                _ => return Err(self.expected("`field`, `property` or `}`")),
            });
            self.advance();
            self.named_argument_type(&mut named)?;
            write_text(&mut named, self.name("an argument's name")?);
            self.expect(b'=')?;
            self.argument(&mut named)?;
            count = count.saturating_add(1);
        }
        out.extend(count.to_le_bytes());
        out.extend(named);
        Ok(out)
    }

    fn named_argument_type(&mut self, out: &mut Vec<u8>) -> Result {
        let start = out.len();
        if self.eat_word("enum") {
            out.push(ENUM);
            write_text(out, &self.reflection_name()?);
        } else {
            out.push(self.argument_type()?);
        }
        if self.eat(b'[') {
            self.expect(b']')?;
            out.insert(start, code::SZ_ARRAY);
        }
        Ok(())
    }

    fn argument_type(&mut self) -> Result<u8> {
        if self.eat_word("type") {
            return Ok(TYPE);
        }
        let span = self.token.span;
        match self.primitive_type()? {
            Some(Primitive::Object) => Ok(BOXED),
            Some(primitive) if primitive == Primitive::String || size_of_number(primitive).is_some() => {
                Ok(primitive as u8)
            }
            Some(other) => Err(self.error(span, format!("an attribute can't take `{}`", other.keyword()))),
            None => Err(self.expected("an attribute's argument, such as `int32(1)`")),
        }
    }

    /// `int32(1)`, `string[2]('a' nullref)`, `object(type(Name))` and so on.
    fn argument(&mut self, out: &mut Vec<u8>) -> Result {
        if self.eat_word("bytearray") {
            out.extend(self.byte_list()?);
            return Ok(());
        }
        // How many of the parentheses that are open hold boxed values, each of which starts with its type.
        let mut boxes = 0;
        loop {
            let element = self.argument_type()?;
            let is_array = self.eat(b'[');
            if boxes > 0 {
                out.extend(is_array.then_some(code::SZ_ARRAY).into_iter().chain([element]));
            }
            if is_array {
                out.extend(self.integer_for::<i32>("an array's length")?.to_le_bytes());
                self.expect(b']')?;
            }
            self.expect(b'(')?;
            if element == BOXED {
                boxes += 1;
                self.source.report.within(&limits::TYPE_DEPTH, boxes, self.token.span)?;
            } else {
                while !self.eat(b')') {
                    self.argument_value(element, out)?;
                }
            }
            while boxes > 0 && self.eat(b')') {
                boxes -= 1;
            }
            if boxes == 0 {
                return Ok(());
            }
        }
    }

    fn argument_value(&mut self, element: u8, out: &mut Vec<u8>) -> Result {
        match Primitive::from_code(element) {
            Some(number) if number != Primitive::String => out.extend(self.number_bytes(number)?),
            _ if self.eat_word("nullref") => out.push(NULL),
            Some(_) => write_text(out, &self.quoted_text()?),
            None => write_text(out, &self.reflection_name()?),
        }
        Ok(())
    }

    fn quoted_text(&mut self) -> Result<String> {
        match self.token.kind {
            Kind::Quoted | Kind::String => {
                let lexeme = self.advance();
                let units = unquote_units(self.decoded(lexeme)?);
                self.whole_characters(&units, lexeme.span)
            }
            _ => Err(self.expected("a string in single quotes")),
        }
    }

    /// A type as reflection spells it: `Outer+Inner, Assembly`.
    fn reflection_name(&mut self) -> Result<String> {
        if self.eat_word("class") {
            return self.quoted_text();
        }
        let (span, name) = (self.token.span, self.class_name()?);
        let spelled = match self.program.path(name, "+") {
            (Scope::Assembly(assembly), path) => format!("{path}, {assembly}"),
            (_, path) => path,
        };
        self.source.charge_expansion(spelled.len(), span).map(|()| spelled)
    }
}
