//! References to fields and methods: to the definition if this program has it, and otherwise to a `MemberRef`.

use super::types::class_token;
use super::{Emitter, Shared};
use crate::asm::diagnostics::{Span, did_you_mean, quote};
use crate::asm::program::{DraftId, Member, MemberId, Owner, Program};
use crate::metadata::signature::convention;
use crate::metadata::{Table, Token};

impl<'a> Emitter<'_, 'a> {
    /// Gives each field and method the row that it will get, class by class.
    pub(super) fn number_members(&mut self) {
        let program = self.program;
        self.definitions.reserve(program.fields.len() + program.methods.len());
        self.rows.reserve(program.classes.len() + program.fields.len() + program.methods.len());
        let (mut fields, mut methods) = (0, 0);
        for (id, class) in &program.classes {
            let class_token = class_token(id);
            self.rows.insert(Owner::Class(id), class_token);
            for &id in &class.fields {
                fields += 1;
                let (field, token) = (&program.fields[id], Token::new(Table::Field, fields));
                self.rows.insert(Owner::Field(id), token);
                self.define(class_token, field.name, field.signature, token, field.span);
            }
            for &id in &class.methods {
                methods += 1;
                let (method, token) = (&program.methods[id], Token::new(Table::MethodDef, methods));
                self.rows.insert(Owner::Method(id), token);
                self.define(class_token, method.name, method.signature, token, method.span);
            }
        }
    }

    fn define(&mut self, class: Token, name: &'a str, signature: DraftId, token: Token, span: Span) {
        let signature = self.signature(signature);
        if self.definitions.insert((class, name, signature), token).is_some() {
            let kind = if token.is(Table::Field) { "field" } else { "method" };
            self.report.error(span, format!("the {kind} {} is defined twice with the same signature", quote(name)));
        }
    }

    pub(super) fn member_token(&mut self, id: MemberId) -> Token {
        if self.member_tokens[id].is_nil() {
            let mut token = self.uninstantiated_token(id);
            if let Some(instantiation) = self.program.members[id].instantiation {
                let instantiation = self.signature(instantiation);
                token = self.shared(Shared::MethodSpec(token, instantiation));
            }
            self.member_tokens[id] = token;
        }
        self.member_tokens[id]
    }

    /// The `MethodDef` or `MemberRef` that a row other than a `MethodSpec` can hold.
    pub(super) fn method_token(&mut self, id: MemberId) -> Option<Token> {
        let token =
            Some(self.member_token(id)).filter(|token| token.is(Table::MethodDef) || token.is(Table::MemberRef));
        if token.is_none() {
            self.report.error(self.program.members.first_use(id), "a method without type arguments must stand here");
        }
        token
    }

    fn uninstantiated_token(&mut self, id: MemberId) -> Token {
        let Member { owner, name, signature, fixed_signature, .. } = self.program.members[id];
        let mut parent = owner.map_or(class_token(Program::GLOBALS), |owner| self.type_token(owner));
        let (declared, signature) = (self.signature(fixed_signature.unwrap_or(signature)), self.signature(signature));
        if parent.is(Table::TypeDef) {
            match self.definition(parent, name, declared) {
                Some(method) if declared != signature => parent = method,
                Some(definition) => return definition,
                None if owner.is_none() => self.undefined_global(id),
                // As on .NET, a member that its class lacks is found out when it is used.
                None => {}
            }
        }
        self.shared(Shared::MemberRef(parent, name, signature))
    }

    /// As in ilasm, a reference to a method of this program may leave out `instance`.
    fn definition(&self, class: Token, name: &'a str, signature: &'a [u8]) -> Option<Token> {
        self.definitions.get(&(class, name, signature)).copied().or_else(|| {
            let with_this = self.arena.alloc_slice_copy(signature);
            with_this[0] |= convention::HAS_THIS;
            self.definitions.get(&(class, name, &*with_this)).copied()
        })
    }

    fn undefined_global(&mut self, id: MemberId) {
        let (program, name) = (self.program, self.program.members[id].name);
        let globals = &program.classes[Program::GLOBALS];
        let methods = globals.methods.iter().map(|&method| program.methods[method].name);
        let names = methods.chain(globals.fields.iter().map(|&field| program.fields[field].name));
        self.report.error_with_help(program.members.first_use(id), format!("undefined global {}", quote(name)), || {
            if names.clone().any(|global| global == name) {
                return Some("a global has this name, but another signature".into());
            }
            did_you_mean(name, names).or(Some("a member of a class is named as `Class::Member`".into()))
        });
    }
}
