//! What an `[UnsafeAccessor]` method reaches.
//!
//! Only the type that it names is searched, and not its bases. Signatures are compared in their open forms, so the
//! accessor of a generic type's member has the same type parameters in the same places.

use super::declaration::Declaration;
use super::definition::COMPILER_SERVICES;
use super::error::Result;
use super::identity::Head;
use super::members::MethodRef;
use super::override_rules::adds_constraint;
use super::signature::OpenSignature;
use super::{ErrorClass, Field, LoadError, Method, Primitive, Type, TypeKind, core};
use crate::metadata::{Reader, rows};

const ATTRIBUTE: &str = "UnsafeAccessorAttribute";
/// Of a `Param` row.
const OUT: u16 = 2;

pub struct Accessor {
    pub target: Accessed,
    /// The parameters that are declared as `object` or `ref object`, each with the class that it must have.
    pub casts: Vec<(usize, Type)>,
}

#[derive(Clone, Copy)]
pub enum Accessed {
    Constructor(Method),
    /// A static one does not get the first argument.
    Method(Method),
    Field(Field),
}

/// `UnsafeAccessorKind`
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Constructor,
    Method { is_static: bool },
    Field { is_static: bool },
}

struct Request {
    accessor: Method,
    declaration: Declaration,
    /// The result, then the parameters, with those that `[UnsafeAccessorType]` names in place of the declared ones.
    types: Vec<Type>,
    casts: Vec<(usize, Type)>,
}

pub(super) fn is_accessor(method: Declaration) -> bool {
    method.module().attribute(method.token, COMPILER_SERVICES, ATTRIBUTE).is_some()
}

impl Method {
    /// For a method of the kind [`Accessor`](super::MethodKind::Accessor).
    pub fn accessor(self) -> Result<Accessor> {
        let declaration = self.declaration().expect("an accessor is declared");
        let types = declaration.signature()?.types.clone();
        let mut request = Request { accessor: self, declaration, types, casts: Vec::new() };
        if !self.is_static() {
            return Err(request.invalid("it is not static"));
        }
        let (kind, name) = request.read_attribute()?;
        request.replace_named_types()?;
        let target = match (kind, name) {
            (Kind::Constructor, Some(_)) => return Err(request.invalid("a constructor has no name")),
            (Kind::Constructor, None) => Accessed::Constructor(request.constructor()?),
            (Kind::Method { is_static }, _) => {
                Accessed::Method(request.method(name.unwrap_or(self.name()), is_static)?)
            }
            (Kind::Field { is_static }, _) => Accessed::Field(request.field(name.unwrap_or(self.name()), is_static)?),
        };
        Ok(Accessor { target, casts: request.casts })
    }
}

/// A string of a custom attribute; none for null.
fn read_text(reader: &mut Reader<'static>) -> Result<Option<&'static str>> {
    if reader.rest().starts_with(&[0xff]) {
        return Ok(None);
    }
    let text = str::from_utf8(reader.counted_bytes()?);
    text.map(Some).map_err(|_| LoadError::bad_image("a custom attribute's string is not UTF-8"))
}

impl Request {
    fn refusal(&self, class: ErrorClass, reason: impl std::fmt::Display) -> LoadError {
        LoadError::new(class, format!("Could not make the unsafe accessor {}: {reason}.", self.accessor))
    }

    fn invalid(&self, reason: &str) -> LoadError {
        self.refusal(ErrorClass::BadImageFormat, reason)
    }

    fn read_attribute(&self) -> Result<(Kind, Option<&'static str>)> {
        let arguments = self.declaration.module().attribute(self.declaration.token, COMPILER_SERVICES, ATTRIBUTE);
        let mut reader = Reader::new(arguments.unwrap_or_default());
        let kind = match reader.u32()? {
            0 => Kind::Constructor,
            kind @ (1 | 2) => Kind::Method { is_static: kind == 2 },
            kind @ (3 | 4) => Kind::Field { is_static: kind == 4 },
            _ => return Err(self.invalid("its kind is unknown")),
        };
        if reader.u16()? == 0 {
            return Ok((kind, None));
        }
        // The one named argument is the string property `Name`.
        reader.bytes(2)?;
        read_text(&mut reader)?;
        Ok((kind, read_text(&mut reader)?))
    }

    fn replace_named_types(&mut self) -> Result<()> {
        let module = self.declaration.module();
        for token in module.image().params(self.declaration.token)? {
            let Some(arguments) = module.attribute(token, COMPILER_SERVICES, "UnsafeAccessorTypeAttribute") else {
                continue;
            };
            let row: rows::Param = module.image().row(token)?;
            let position = usize::from(row.sequence);
            let named = module.parse_type_name(read_text(&mut Reader::new(arguments))?.unwrap_or_default())?;
            let class = if named.kind() == TypeKind::ByRef { named.parts()[0] } else { named };
            let stand_in = match class.kind() {
                TypeKind::Reference => core().object(),
                TypeKind::Pointer => core().primitive(Primitive::Void).pointer(),
                _ => {
                    return Err(
                        self.refusal(ErrorClass::NotSupported, format_args!("it names the value type '{class}'"))
                    );
                }
            };
            if position == 0 && class != named {
                return Err(self.refusal(ErrorClass::NotSupported, "it names the type of a byref result"));
            }
            if self.types.get(position) != Some(&if class == named { stand_in } else { stand_in.byref() }) {
                return Err(self.invalid("a type that an attribute names must be declared as object, or as void*"));
            }
            self.types[position] = named;
            if position > 0 && class.is_reference() && (class == named || row.flags & OUT == 0) {
                self.casts.push((position - 1, self.close(class)?));
            }
        }
        Ok(())
    }

    fn close(&self, open: Type) -> Result<Type> {
        open.substitute(self.accessor.context())?.load()
    }

    fn searchable(&self, owner: Type) -> Result<Type> {
        if owner.is_generic_parameter() || matches!(owner.kind(), TypeKind::Void | TypeKind::ByRef | TypeKind::Pointer)
        {
            return Err(self.invalid("its target is not a class or a struct"));
        }
        self.close(owner)
    }

    /// The type that the first parameter names.
    fn owner(&self, is_static: bool) -> Result<Type> {
        let &first = self.types.get(1).ok_or_else(|| self.invalid("it has no parameter to name its target"))?;
        if first.is_value_type() && !is_static {
            return Err(self.invalid("it must take a struct by reference"));
        }
        self.searchable(if first.kind() == TypeKind::ByRef { first.parts()[0] } else { first })
    }

    fn constructor(&self) -> Result<Method> {
        let void = core().primitive(Primitive::Void);
        self.find_method(self.searchable(self.types[0])?, ".ctor", false, void, &self.types[1..])
    }

    fn method(&self, name: &str, is_static: bool) -> Result<Method> {
        self.find_method(self.owner(is_static)?, name, is_static, self.types[0], &self.types[2..])
    }

    fn find_method(&self, owner: Type, name: &str, is_static: bool, result: Type, params: &[Type]) -> Result<Method> {
        let own = self.declaration.signature()?;
        let fits = |theirs: &OpenSignature| {
            theirs.header.has_this() != is_static
                && theirs.header.generic_count == own.header.generic_count
                && (theirs.types[0], &theirs.types[1..]) == (result, params)
        };
        let signature = |method: &MethodRef| method.declaration.signature().ok();
        let mut found: Vec<MethodRef> =
            owner.methods_named(name).filter(|it| signature(it).is_some_and(fits)).collect();
        // Modifiers count only where nothing else tells the overloads apart.
        if found.len() > 1 {
            found.retain(|it| signature(it).is_some_and(|theirs| theirs.has_modifiers_of(own)));
            if found.len() != 1 {
                return Err(
                    self.refusal(ErrorClass::AmbiguousMatch, format_args!("several methods '{owner}.{name}' fit"))
                );
            }
        }
        let missing = || LoadError::new(ErrorClass::MissingMethod, format!("Method not found: '{owner}.{name}'."));
        let target = found.pop().ok_or_else(missing)?;
        if adds_constraint(target, MethodRef { owner: self.accessor.owner(), declaration: self.declaration }) {
            return Err(self.refusal(ErrorClass::InvalidProgram, "it lacks a constraint of its target"));
        }
        target.instantiate(self.accessor.args())
    }

    fn field(&self, name: &str, is_static: bool) -> Result<Field> {
        if self.types.len() != 2 || self.types[0].head() != Head::ByRef {
            return Err(self.invalid("for a field, it must take one argument and return by reference"));
        }
        let owner = self.owner(is_static)?;
        let fits = |field: &&Field| {
            (field.name(), field.is_static(), field.is_literal()) == (name, is_static, false)
                && field.open_type() == Ok(self.types[0].parts()[0])
        };
        let missing = || LoadError::new(ErrorClass::MissingField, format!("Field not found: '{owner}.{name}'."));
        owner.fields().iter().find(fits).ok_or_else(missing)?.load()
    }
}
