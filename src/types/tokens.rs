//! What the tokens in a method's IL mean, given the method's type arguments. All that comes back is loaded.

use super::error::Result;
use super::members::{MethodRef, Target};
use super::signature::Decoder;
use super::{ErrorClass, Field, LoadError, Method, Signature, Type, TypeKind};
use crate::metadata::{self, Table, Token, rows};

#[derive(Clone, Copy, Debug)]
pub struct Local {
    pub ty: Type,
    pub pinned: bool,
}

/// What `ldtoken` names. Only this may be open, as in `typeof(List<>)`.
#[derive(Clone, Copy, Debug)]
pub enum Member {
    Type(Type),
    Method(Method),
    Field(Field),
}

impl Method {
    pub fn resolve_type(self, token: Token) -> Result<Type> {
        require_closed(self.type_of(token)?)
    }

    pub fn resolve_method(self, token: Token) -> Result<Method> {
        match self.resolve_member(token)? {
            Member::Method(method) if method.is_open() => Err(lacks_arguments(method)),
            Member::Method(method) => Ok(method),
            _ => Err(metadata::Error::BadToken(token).into()),
        }
    }

    pub fn resolve_field(self, token: Token) -> Result<Field> {
        match self.resolve_member(token)? {
            Member::Field(field) if field.is_literal() => {
                let message = format!(
                    "Field not found: '{}.{}' is a literal, which has no storage.",
                    field.owner(),
                    field.name()
                );
                Err(LoadError::new(ErrorClass::MissingField, message))
            }
            Member::Field(field) => require_closed(field.owner()).and(require_closed(field.ty())).map(|_| field),
            _ => Err(metadata::Error::BadToken(token).into()),
        }
    }

    pub fn resolve_member(self, token: Token) -> Result<Member> {
        let module = self.code_module();
        let (token, args) = match token.table() {
            Some(Table::TypeDef | Table::TypeRef | Table::TypeSpec) => return self.type_of(token).map(Member::Type),
            Some(Table::MethodSpec) => {
                let row: rows::MethodSpec = module.image().row(token)?;
                let mut decoder = Decoder::new(module, row.instantiation);
                let count = decoder.blob.instantiation_header()?;
                let args = (0..count).map(|_| decoder.next_type()?.substitute(self.context()));
                (row.method, args.collect::<Result<Vec<Type>>>()?)
            }
            _ => (token, Vec::new()),
        };
        let target = module.open_member(token)?;
        let is_spelled_out = || token.is(Table::MemberRef) && module.image().parent_is_type_spec(token);
        // A generic class that is named without arguments has them only within itself.
        let close = |owner: Type| {
            let has_arguments = owner.is_open() && (owner.head() == self.owner().head() || is_spelled_out());
            if has_arguments { owner.substitute(self.context()) } else { Ok(owner) }
        };
        Ok(match target {
            Target::Method(method) => {
                Member::Method(MethodRef { owner: close(method.owner)?, ..method }.instantiate(&args)?)
            }
            Target::ArrayMethod { array, kind, param_count } => {
                Member::Method(Method::of_array(close(array)?, kind, param_count).load()?)
            }
            Target::Field { owner, position } => Member::Field(close(owner)?.load()?.fields()[position].load()?),
        })
    }

    fn type_of(self, token: Token) -> Result<Type> {
        let open = self.code_module().open_type(token)?;
        if token.is(Table::TypeSpec) { open.substitute(self.context())? } else { open }.load()
    }

    pub fn resolve_string(self, token: Token) -> Result<&'static [u16]> {
        let module = self.code_module();
        module.0.strings.get_or(token, || Ok(module.image().user_string(token)?.collect::<Vec<u16>>().leak()))
    }

    /// The operand of `calli`.
    pub fn resolve_signature(self, token: Token) -> Result<Signature> {
        let row: rows::StandAloneSig = self.code_module().image().row(token)?;
        let signature = self.code_module().decode_method(row.signature)?.close(self.context())?;
        signature.load()?;
        Ok(signature)
    }

    /// Takes `MethodBody::locals`, which may be nil.
    pub fn resolve_locals(self, token: Token) -> Result<Vec<Local>> {
        if token.is_nil() {
            return Ok(Vec::new());
        }
        let mut decoder =
            Decoder::new(self.code_module(), self.code_module().image().row::<rows::StandAloneSig>(token)?.signature);
        let count = decoder.blob.locals_header()?;
        let read = |number| {
            let ty = require_closed(decoder.next_type()?.substitute(self.context())?)?.load()?;
            if ty.kind() == TypeKind::Void {
                return Err(LoadError::new(
                    ErrorClass::InvalidProgram,
                    format!("Local {number} of {self} has the type void."),
                ));
            }
            Ok(Local { ty, pinned: decoder.is_pinned })
        };
        (0..count).map(read).collect()
    }
}

fn require_closed(ty: Type) -> Result<Type> {
    match ty.generic_definition() {
        Some(definition) if definition == ty => Err(LoadError::type_load(ty, "it is named without type arguments")),
        _ if ty.is_open() => Err(lacks_arguments(ty)),
        _ => Ok(ty),
    }
}

fn lacks_arguments(what: impl std::fmt::Display) -> LoadError {
    LoadError::new(
        ErrorClass::BadImageFormat,
        format!("'{what}' has a generic parameter for which there is no argument."),
    )
}
