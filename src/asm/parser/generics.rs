//! Generic parameters: their declarations, and their uses by number or by name.
//!
//! A header uses its parameters before it declares them: in a method's result, and in constraints. Such a use is a
//! [`Piece::Pending`] until the list of parameters has ended.

use rustc_hash::FxHashMap;

use super::{Context, Parser, flags};
use crate::asm::diagnostics::{Result, Span, did_you_mean, quote};
use crate::asm::lexer::Kind;
use crate::asm::limits;
use crate::asm::program::{GenericParam, GenericParamId, Owner, Piece};
use crate::metadata::signature::code;
use crate::metadata::writer::MAX_COMPRESSED;

/// monodis writes `!(null)` for a generic parameter in an accessor's signature.
pub const UNKNOWN_NUMBER: Piece = Piece::Number(MAX_COMPRESSED);

#[derive(Default)]
pub struct Generics<'a> {
    named: FxHashMap<(Owner, &'a str), GenericParamId>,
    numbered: FxHashMap<(Owner, u16), GenericParamId>,
    /// The class or method whose header is being read.
    header: Option<Owner>,
    pending: Vec<(&'a str, Span)>,
}

impl Generics<'_> {
    pub fn start_header(&mut self, owner: Owner) {
        self.header = Some(owner);
    }

    pub fn abandon_header(&mut self) {
        self.header = None;
        self.pending.clear();
    }
}

impl<'a> Parser<'_, 'a> {
    /// `!0`, `!T`, `!!0` or `!!T`.
    pub(super) fn generic_variable(&mut self) -> Result {
        self.advance();
        let of_method = self.eat(b'!');
        let number = if self.at(b'(') && matches!(self.context(), Some(Context::Association(_))) {
            self.parenthesized(|parser| parser.expect_word("null"))?;
            UNKNOWN_NUMBER
        } else if self.token.kind == Kind::Integer {
            Piece::Number(self.integer_for::<u16>("a generic parameter's number")?.into())
        } else {
            let span = self.token.span;
            let name = self.name("a generic parameter's name or number")?;
            let owner = if of_method { self.method.id.map(Owner::Method) } else { Some(Owner::Class(self.class())) };
            if owner.is_some() && owner == self.generics.header {
                self.generics.pending.push((name, span));
                Piece::Pending(self.generics.pending.len() as u32 - 1)
            } else {
                self.number_of(owner.unwrap_or(Owner::Module), name, span)?
            }
        };
        self.pieces.extend([Piece::Byte(if of_method { code::MVAR } else { code::VAR }), number]);
        Ok(())
    }

    fn number_of(&mut self, owner: Owner, name: &'a str, span: Span) -> Result<Piece> {
        let id = self.generic_param_named(owner, name, span)?;
        Ok(Piece::Number(self.program.generic_params[id].number.into()))
    }

    fn generic_param_named(&mut self, owner: Owner, name: &'a str, span: Span) -> Result<GenericParamId> {
        self.generics.named.get(&(owner, name)).copied().ok_or_else(|| {
            let kind = if matches!(owner, Owner::Class(_)) { "class" } else { "method" };
            let message = format!("this {kind} has no generic parameter {}", quote(name));
            let declared = self.program.generic_params.values().filter(|param| param.owner == owner);
            self.source.report.error_with_help(span, message, || {
                did_you_mean(name, declared.map(|param| param.name))
                    .or(Some("`!T` names a parameter of the class, and `!!T` one of the method".into()))
            })
        })
    }

    /// Reads `<...>`, if it is there, and settles the pending uses in all of `pieces`. Gives the number declared.
    pub(super) fn generic_params(&mut self, owner: Owner) -> Result<u32> {
        let mut declared = Vec::new();
        if self.eat(b'<') {
            self.list(b'>', |parser| {
                parser.source.report.within(&limits::VARIABLES, declared.len() + 1, parser.token.span)?;
                declared.push(parser.generic_param(owner, declared.len() as u16)?);
                Ok(())
            })?;
        }
        let pending = std::mem::take(&mut self.generics.pending);
        self.generics.header = None;
        let numbers = pending.into_iter().map(|(name, span)| self.number_of(owner, name, span));
        let numbers = numbers.collect::<Result<Vec<Piece>>>()?;
        let settle = |piece: Piece| if let Piece::Pending(index) = piece { numbers[index as usize] } else { piece };
        self.pieces.iter_mut().for_each(|piece| *piece = settle(*piece));
        let count = declared.len() as u32;
        for (id, constraints) in declared {
            for mut constraint in constraints {
                constraint.iter_mut().for_each(|piece| *piece = settle(*piece));
                let draft = self.draft_of(&constraint);
                self.program.generic_params[id].constraints.push(draft);
            }
        }
        Ok(count)
    }

    fn generic_param(&mut self, owner: Owner, number: u16) -> Result<(GenericParamId, Vec<Vec<Piece>>)> {
        let mut flags = self.flags(&[flags::GENERIC_PARAM], 0)?;
        let mut constraints = Vec::new();
        if self.eat(b'(') {
            self.list(b')', |parser| {
                let start = parser.pieces.len();
                parser.read_type(true)?;
                constraints.push(parser.pieces.split_off(start));
                Ok(())
            })?;
            flags = self.flags(&[flags::GENERIC_PARAM], flags)?;
        }
        let name = self.name("a generic parameter's name")?;
        // A class that is opened again declares its parameters again.
        let id = *self.generics.numbered.entry((owner, number)).or_insert_with(|| {
            let param = GenericParam { owner, number, name, flags: flags as u16, constraints: Vec::new() };
            self.program.generic_params.push(param)
        });
        self.generics.named.insert((owner, name), id);
        Ok((id, constraints))
    }

    /// What follows `.param` when it is `type` or `constraint`: it chooses what the next `.custom` belongs to.
    pub(super) fn generic_param_directive(&mut self, owner: Owner) -> Result {
        let is_constraint = self.eat_word("constraint");
        if !is_constraint {
            self.expect_word("type")?;
        }
        let span = self.token.span;
        let id = if self.eat(b'[') {
            let number = self.integer_for::<u16>("a generic parameter's number")?.wrapping_sub(1);
            self.expect(b']')?;
            let id = self.generics.numbered.get(&(owner, number)).copied();
            id.ok_or_else(|| self.error(span, "no generic parameter has this number; `.param type` counts from 1"))?
        } else {
            let name = self.name("a generic parameter's name")?;
            self.generic_param_named(owner, name, span)?
        };
        self.attribute_owner = Some(Owner::GenericParam(id));
        if is_constraint {
            self.expect(b',')?;
            let constraint = self.type_spec()?;
            self.program.generic_params[id].constraints.push(constraint);
            self.attribute_owner = Some(Owner::Constraint(id, constraint));
        }
        Ok(())
    }
}
