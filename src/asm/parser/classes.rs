//! Classes, and their members other than methods.

use super::generics::UNKNOWN_NUMBER;
use super::{Context, Parser, flags};
use crate::asm::diagnostics::{Result, did_you_mean};
use crate::asm::lexer::Kind;
use crate::asm::limits;
use crate::asm::program::{
    Association, AssociationId, Class, ClassId, DraftId, Field, ImpliedBase, Member, Override, Owner, Piece, Program,
    Scope, TypeName,
};
use crate::metadata::flags::{field, type_def};
use crate::metadata::signature::convention;

const DIRECTIVES: &[&str] = &[
    ".method",
    ".field",
    ".class",
    ".property",
    ".event",
    ".data",
    ".pack",
    ".size",
    ".override",
    ".param",
    ".interfaceimpl",
];

/// The flags of a row: the visibility is made to suit where the class stands, as ilasm does.
pub fn with_visibility(flags: u32, is_nested: bool) -> u32 {
    let visibility = match (flags & type_def::VISIBILITY_MASK, is_nested) {
        (type_def::NOT_PUBLIC, true) => type_def::NESTED_PRIVATE,
        (type_def::PUBLIC, true) => type_def::NESTED_PUBLIC,
        (nested, true) => nested,
        (type_def::PUBLIC | type_def::NESTED_PUBLIC, false) => type_def::PUBLIC,
        (_, false) => type_def::NOT_PUBLIC,
    };
    flags & !(type_def::VISIBILITY_MASK | flags::IS_VALUE | flags::IS_ENUM | flags::IS_NESTED) | visibility
}

impl Parser<'_, '_> {
    pub(super) fn class_header(&mut self) -> Result {
        self.advance();
        let flags = self.flags(&[flags::CLASS], 0)?;
        let is_header_end = |word| matches!(word, "extends" | "implements");
        let next = self.source.peek();
        if self.token.kind == Kind::Word && next.kind == Kind::Word && !is_header_end(next.text) {
            let keywords = flags::keywords(&[flags::CLASS]);
            if did_you_mean(self.token.text, keywords.iter().copied()).is_some() {
                return Err(self.expected_one_of("an attribute of a class", &keywords));
            }
        }
        let id = self.declare_class(flags)?;
        self.classes.push(id);
        self.generics.start_header(Owner::Class(id));
        self.class_relations(id).and_then(|()| self.open(Context::Class(id))).inspect_err(|_| {
            self.classes.pop();
        })
    }

    /// Reads the name. A class may be opened again: it keeps its first flags, and gathers the members.
    fn declare_class(&mut self, flags: u32) -> Result<ClassId> {
        let span = self.token.span;
        self.source.report.within(&limits::CLASS_DEPTH, self.classes.len() + 1, span)?;
        let name = self.loose_name("a class's name")?;
        let outer = self.program.classes[self.class()].name;
        if outer.is_none() && self.namespace.is_empty() && name == "<Module>" {
            return Ok(Program::GLOBALS);
        }
        let name = match outer {
            Some(outer) => TypeName { scope: Scope::Within(outer), name },
            None => TypeName { scope: Scope::Here, name: self.in_namespace(name, span)? },
        };
        let is_root = name.name == "System.Object";
        let name = self.program.names.intern(name, span);
        let enclosing = outer.map(|_| self.class());
        let new_class = Class { name: Some(name), enclosing, ..Class::default() };
        let is_new = !self.program.class_named.contains_key(&name);
        let id = *self.program.class_named.entry(name).or_insert_with(|| self.program.classes.push(new_class));
        if is_new {
            let class = &mut self.program.classes[id];
            class.flags = with_visibility(flags, enclosing.is_some());
            class.implied_base = match flags {
                _ if flags & type_def::INTERFACE != 0 || is_root => ImpliedBase::None,
                _ if flags & flags::IS_ENUM != 0 => ImpliedBase::Enum,
                _ if flags & flags::IS_VALUE != 0 => ImpliedBase::ValueType,
                _ => ImpliedBase::Object,
            };
        }
        Ok(id)
    }

    fn class_relations(&mut self, id: ClassId) -> Result {
        self.generic_params(Owner::Class(id))?;
        if self.eat_word("extends") {
            self.program.classes[id].extends = Some(self.type_spec()?);
        }
        let mut has_more = self.eat_word("implements");
        while has_more {
            let interface = self.type_spec()?;
            self.program.classes[id].interfaces.push(interface);
            has_more = self.eat(b',');
        }
        if self.at(b'{') { Ok(()) } else { Err(self.expected_one_of("`{`", &["extends", "implements"])) }
    }

    pub(super) fn class_directive(&mut self, class: ClassId) -> Result {
        match self.token.text {
            ".method" => return self.method_header(),
            ".field" => return self.field(),
            ".class" => return self.class_header(),
            ".property" | ".event" => return self.association(),
            ".data" => return self.data(),
            ".override" => return self.class_override(),
            ".typedef" => return self.typedef(),
            _ => {}
        }
        if self.eat_word(".pack") {
            self.program.classes[class].packing = Some(self.integer_for("a packing size")?);
        } else if self.eat_word(".size") {
            self.program.classes[class].size = Some(self.integer_for("a class's size")?);
        } else if self.eat_word(".param") {
            self.generic_param_directive(Owner::Class(class))?;
        } else if self.eat_word(".interfaceimpl") {
            self.expect_word("type")?;
            let interface = self.type_spec()?;
            self.program.classes[class].interfaces.push(interface);
            self.attribute_owner = Some(Owner::Interface(class, interface));
        } else {
            return Err(self.unknown_directive("in a class, outside its methods", DIRECTIVES));
        }
        Ok(())
    }

    pub(super) fn field(&mut self) -> Result {
        const FLAGS: &[&[flags::Flag]] = &[flags::ACCESS, flags::FIELD];
        self.advance();
        let mut offset = None;
        if self.at(b'[') && self.source.peek().kind == Kind::Integer {
            self.advance();
            offset = Some(self.integer_for("a field's offset")?);
            self.expect(b']')?;
        }
        let flags = self.flags(FLAGS, 0)?;
        let marshalling = self.marshalling()?;
        let mut flags = self.flags(FLAGS, flags)? as u16;
        if !self.at_type_keyword() && self.alias().is_none() {
            return Err(self.not_a_type(&flags::keywords(FLAGS)));
        }
        self.pieces.push(Piece::Byte(convention::FIELD));
        self.signature_type()?;
        let (signature, span) = (self.finish_draft(0), self.token.span);
        let name = self.loose_name("a field's name")?;
        let data_label = if self.eat_word("at") { Some((self.token.span, self.name("a data label")?)) } else { None };
        let data_label = data_label.map(|(span, label)| (label, span));

        let (class, owner) = (self.class(), Owner::Field(self.program.fields.next_key()));
        for (applies, implied) in [
            (class == Program::GLOBALS, field::STATIC),
            (name == "value__", field::SPECIAL_NAME | field::RT_SPECIAL_NAME),
            (data_label.is_some(), field::HAS_RVA),
            (marshalling.is_some(), field::HAS_MARSHAL),
            (self.initializer(owner)?, field::HAS_DEFAULT),
        ] {
            flags |= if applies { implied } else { 0 };
        }
        self.program.marshalling.extend(marshalling.map(|native_type| (owner, native_type)));
        let id = self.program.fields.push(Field { name, span, flags, signature, offset, data_label });
        self.program.classes[class].fields.push(id);
        self.attribute_owner = Some(owner);
        Ok(())
    }

    fn association(&mut self) -> Result {
        const HAS_DEFAULT: u16 = 0x1000;
        let is_event = self.advance().text == ".event";
        let id = self.program.associations.next_key();
        let mut flags = self.flags(&[flags::ASSOCIATION], 0)? as u16;
        let (name, draft);
        if is_event {
            draft = if self.source.peek().kind == Kind::Mark(b'{') { None } else { Some(self.type_spec()?) };
            name = self.name("an event's name")?;
        } else {
            let start = self.start_signature(convention::PROPERTY)?;
            name = self.name("a property's name")?;
            self.parameter_types(start, 0)?;
            draft = Some(self.finish_draft(start));
            flags |= if self.initializer(Owner::Association(id))? { HAS_DEFAULT } else { 0 };
        }
        self.program.associations.push(Association { is_event, name, flags, draft, accessors: Vec::new() });
        let class = self.class();
        self.program.classes[class].associations.push(id);
        self.open(Context::Association(id))
    }

    pub(super) fn accessor(&mut self, association: AssociationId) -> Result {
        /// In the order of their bits in `MethodSemantics`.
        const ACCESSORS: &[&str] = &[".set", ".get", ".other", ".addon", ".removeon", ".fire"];
        let Some(bit) = ACCESSORS.iter().position(|&accessor| accessor == self.token.text) else {
            return Err(self.unknown_directive("in a property or an event", ACCESSORS));
        };
        self.advance();
        let written = self.method_reference(0)?;
        // An accessor is a method of this class, whether the text names no class or an instantiation of it.
        let mut member = Member { owner: self.own_type(), ..self.program.members[written] };
        if self.program.drafts[member.signature].contains(&UNKNOWN_NUMBER) {
            let methods = &self.program.classes[self.class()].methods;
            self.source.charge_expansion(methods.len(), self.token.span)?;
            let namesake =
                methods.iter().map(|&id| &self.program.methods[id]).find(|method| method.name == member.name);
            member.signature = namesake.map_or(member.signature, |method| method.signature);
        }
        let member = self.program.members.intern(member, self.program.members.first_use(written));
        self.program.associations[association].accessors.push((1 << bit, member));
        Ok(())
    }

    /// The open class, as the owner of a member.
    pub(super) fn own_type(&mut self) -> Option<DraftId> {
        self.program.classes[self.class()].name.map(|name| self.draft_of(&[Piece::Bare(name)]))
    }

    /// `.override Declaration with Body`
    fn class_override(&mut self) -> Result {
        self.advance();
        let (declaration, body);
        if self.eat_word("method") {
            declaration = self.method_reference(0)?;
            self.expect_word("with")?;
            self.eat_word("method");
            body = self.method_reference(0)?;
        } else {
            let name = self.member_name()?;
            self.expect_word("with")?;
            self.eat_word("method");
            body = self.method_reference(0)?;
            declaration = self.plain_member(name.owner, name.name, self.program.members[body].signature, name.span);
        }
        self.program.overrides.push(Override { class: self.class(), declaration, body });
        Ok(())
    }
}
