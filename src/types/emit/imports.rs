//! Tokens by which an emitted module refers to what is already loaded.
//!
//! Each gets the rows that a compiler would write, for reflection and the listings to read. But names would not always
//! lead back to it, as several assemblies may have one name, so the module is also told what the token means.

use super::super::definition::Definition;
use super::super::error::Result;
use super::super::identity::Head;
use super::super::members::{MethodRef, Target};
use super::super::{Field, LoadError, Method, MethodKind, Module, Type};
use crate::metadata::rewrite::{self, TypeMap};
use crate::metadata::signature::{code, convention};
use crate::metadata::writer::{write_compressed, write_type_token};
use crate::metadata::{Error, Table, Token, rows};

/// Finds the type whose handle a signature holds.
pub type TypeOfHandle = fn(u64) -> Option<Type>;

/// Where a signature comes from.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Module(Module),
    /// A dynamic method, whose tokens are places in this table.
    Table(&'a [u32], TypeOfHandle),
}

struct Import<'a> {
    from: Source<'a>,
    into: Module,
}

impl TypeMap for Import<'_> {
    type Error = LoadError;

    fn token(&self, token: Token) -> Result<Token> {
        match self.from {
            Source::Module(from) if from == self.into => Ok(token),
            Source::Module(from) if token.is(Table::TypeSpec) => self.into.import_type(from.open_type(token)?),
            Source::Module(from) => self.into.import_definition(from.definition(token)?),
            Source::Table(table, _) => {
                let is_type =
                    |it: &Token| matches!(it.table(), Some(Table::TypeDef | Table::TypeRef | Table::TypeSpec));
                let found = table.get(token.row() as usize).map(|&it| Token(it)).filter(is_type);
                Ok(found.ok_or(Error::BadToken(token))?)
            }
        }
    }

    fn embedded(&self, handle: u64, out: &mut Vec<u8>) -> Result<()> {
        let found = if let Source::Table(_, type_of) = self.from { type_of(handle) } else { None };
        match found.ok_or_else(|| LoadError::bad_image("a signature holds the handle of no type"))? {
            ty if ty.is_generic_definition() => self.into.spell_name(ty, out),
            ty => self.into.spell(&[ty], out),
        }
    }
}

impl Module {
    pub(super) fn import_signature(self, from: Source, blob: &[u8]) -> Result<Vec<u8>> {
        rewrite::signature(blob, &Import { from, into: self })
    }

    /// A type of `from`, which may be unfinished. `enclosing` is a token of this module.
    pub fn import_named(self, from: Module, enclosing: Option<Token>, full_name: &str) -> Result<Token> {
        let enclosing = enclosing.map(|token| self.definition(token)).transpose()?.map(Definition::token);
        let (namespace, name) = super::split_name(full_name);
        let found = from.find_type(enclosing, namespace, name).or_else(|| from.find_type(enclosing, "", full_name));
        self.import_definition(found.ok_or_else(|| LoadError::type_load(full_name, format_args!("'{from}' lacks it")))?)
    }

    fn import_definition(self, definition: Definition) -> Result<Token> {
        if definition.module() == self {
            return Ok(definition.token());
        }
        let type_refs = &self.emitted()?.type_refs;
        let path: Vec<Definition> = std::iter::successors(Some(definition), |inner| inner.enclosing()).collect();
        path.into_iter().rev().try_fold(Token::NIL, |outer, definition| {
            type_refs.get_or_bind(definition, || {
                let scope = outer.non_nil().map_or_else(|| self.import_assembly(definition.module()), Ok)?;
                let rows::TypeDef { name, namespace, .. } = definition.0.row;
                let token = self.image().add(rows::TypeRef { scope, name, namespace })?;
                self.0.definitions.get_or(token, || Ok(definition)).map(|_| token)
            })
        })
    }

    fn import_assembly(self, other: Module) -> Result<Token> {
        /// Says that the reference has the whole key, and not its hash.
        const PUBLIC_KEY: u32 = 1;
        let rows::Assembly { major, minor, build, revision, public_key, culture, .. } =
            other.image().row(Token::new(Table::Assembly, 1)).unwrap_or_default();
        let (name, flags) = (other.name(), if public_key.is_empty() { 0 } else { PUBLIC_KEY });
        let row = rows::AssemblyRef { major, minor, build, revision, flags, public_key, name, culture, hash: &[] };
        Ok(self.image().add_once(row)?)
    }

    pub fn import_type(self, ty: Type) -> Result<Token> {
        if let Some(definition) = ty.definition().filter(|_| ty.args().is_empty() || ty.is_generic_definition()) {
            return self.import_definition(definition);
        }
        let mut signature = Vec::new();
        self.spell(&[ty], &mut signature)?;
        let row = rows::TypeSpec { signature: &signature };
        if !ty.is_open() {
            return Ok(self.image().add_once(row)?);
        }
        // Its spelling does not say whose generic parameters it has.
        let token = self.image().add(row)?;
        self.0.type_specs.get_or(token, || Ok(ty)).map(|_| token)
    }

    /// A `MemberRef` under `parent`, with the name and the signature of a method or a field of `from`.
    pub fn import_member(self, parent: Token, from: Module, member: Token) -> Result<Token> {
        let (name, signature) = self.import_name_and_signature(from, member)?;
        Ok(self.image().add_once(rows::MemberRef { parent, name, signature: &signature })?)
    }

    fn import_name_and_signature(self, from: Module, member: Token) -> Result<(&'static str, Vec<u8>)> {
        let (name, signature) = match member.table() {
            Some(Table::Field) => from.image().row::<rows::Field>(member).map(|row| (row.name, row.signature))?,
            _ => from.image().row::<rows::MethodDef>(member).map(|row| (row.name, row.signature))?,
        };
        Ok((name, self.import_signature(Source::Module(from), signature)?))
    }

    /// A `MemberRef` that means `target`.
    fn import_target(self, owner: Type, member: Token, target: Target) -> Result<Token> {
        let (name, signature) = self.import_name_and_signature(owner.module(), member)?;
        let token =
            self.image().add(rows::MemberRef { parent: self.import_type(owner)?, name, signature: &signature })?;
        self.0.member_refs.get_or(token, || Ok(target)).map(|_| token)
    }

    pub fn import_field(self, field: Field) -> Result<Token> {
        let target = Target::Field { owner: field.owner(), position: field.position() };
        self.emitted()?.field_refs.get_or_bind(field, || self.import_target(field.owner(), field.token(), target))
    }

    pub fn import_method(self, method: Method) -> Result<Token> {
        let method = if let MethodKind::UnboxingStub(behind) = method.kind() { behind } else { method };
        self.emitted()?.method_refs.get_or_bind(method, || {
            let Some(declaration) = method.declaration() else { return self.import_array_method(method) };
            let target = Target::Method(MethodRef { owner: method.owner(), declaration });
            let token = self.import_target(method.owner(), declaration.token, target)?;
            if method.args().is_empty() || method.is_open() {
                return Ok(token);
            }
            let mut instantiation = vec![convention::INSTANTIATION];
            write_compressed(&mut instantiation, method.args().len() as u32);
            self.spell(method.args(), &mut instantiation)?;
            Ok(self.image().add(rows::MethodSpec { method: token, instantiation: &instantiation })?)
        })
    }

    fn import_array_method(self, method: Method) -> Result<Token> {
        let mut signature = vec![convention::HAS_THIS];
        write_compressed(&mut signature, method.signature().params.len() as u32);
        self.spell(&[method.signature().result], &mut signature)?;
        self.spell(method.signature().params, &mut signature)?;
        let parent = self.import_type(method.owner())?;
        Ok(self.image().add(rows::MemberRef { parent, name: method.name(), signature: &signature })?)
    }

    /// Of a named type, without its arguments.
    fn spell_name(self, ty: Type, out: &mut Vec<u8>) -> Result<()> {
        out.push(if ty.is_value_type() { code::VALUE_TYPE } else { code::CLASS });
        write_type_token(out, self.import_definition(ty.definition().expect("the type has a name"))?);
        Ok(())
    }

    /// Writes each type as a signature of this module has it.
    fn spell(self, types: &[Type], out: &mut Vec<u8>) -> Result<()> {
        enum Step {
            Type(Type),
            Shape { rank: u32 },
        }
        let mut pending: Vec<Step> = types.iter().rev().copied().map(Step::Type).collect();
        while let Some(step) = pending.pop() {
            match step {
                // No sizes and no lower bounds follow.
                Step::Shape { rank } => [rank, 0, 0].into_iter().for_each(|number| write_compressed(out, number)),
                Step::Type(ty) => {
                    self.spell_head(ty, out)?;
                    if let Head::Array { rank } = ty.head() {
                        pending.push(Step::Shape { rank });
                    }
                    pending.extend(ty.parts().iter().rev().copied().map(Step::Type));
                }
            }
        }
        Ok(())
    }

    fn spell_head(self, ty: Type, out: &mut Vec<u8>) -> Result<()> {
        let mut numbered = |start: &[u8], number| {
            out.extend(start);
            write_compressed(out, number);
        };
        let part_count = ty.parts().len() as u32;
        match ty.head() {
            _ if let Some(primitive) = ty.primitive() => out.push(primitive as u8),
            Head::Named(_) if part_count == 0 => self.spell_name(ty, out)?,
            Head::Named(_) => {
                out.push(code::GENERIC_INST);
                self.spell_name(ty, out)?;
                write_compressed(out, part_count);
            }
            Head::SzArray => out.push(code::SZ_ARRAY),
            Head::Array { .. } => out.push(code::ARRAY),
            Head::Pointer => out.push(code::PTR),
            Head::ByRef => out.push(code::BY_REF),
            Head::Function { convention } => numbered(&[code::FN_PTR, convention], part_count - 1),
            Head::Var(number) => numbered(&[code::VAR], number),
            Head::MethodVar(number) => numbered(&[code::MVAR], number),
            Head::Parameter(module, token) => {
                let row: rows::GenericParam = module.image().row(token)?;
                numbered(&[if row.owner.is(Table::MethodDef) { code::MVAR } else { code::VAR }], row.number.into());
            }
            Head::Missing(missing) => return Err(missing.error.clone()),
        }
        Ok(())
    }
}
