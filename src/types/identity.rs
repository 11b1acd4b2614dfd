//! What a type is before it is loaded: a head applied to other types. Building and substituting such names.

use std::cell::{Cell, OnceCell};

use smallvec::SmallVec;

use super::definition::Definition;
use super::error::Result;
use super::placement::Shape;
use super::world::{handle, leak, world};
use super::{Field, LoadError, Module, TypeKind, core};
use crate::metadata::Token;

/// How deeply type arguments and element types may nest.
pub const MAX_NESTING: u32 = 2048;
/// How many types an open type may mention when written out, as a substitution visits each. `Pair<T, T>` doubles
/// that at each level. A closed type is never walked in this way, but to spell it.
pub const MAX_MENTIONS: u32 = 32768;
pub const MAX_RANK: u32 = 32;

handle! {
    /// A type of any kind. Equal types are the same handle.
    pub Type(TypeData) in types
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Head {
    /// The parts are its arguments.
    Named(Definition),
    SzArray,
    Array {
        rank: u32,
    },
    Pointer,
    ByRef,
    /// The parts are the result and the parameters.
    Function {
        convention: u8,
    },
    Var(u32),
    MethodVar(u32),
    /// A row of the `GenericParam` table, which only reflection uses: unlike a number, it has a name.
    Parameter(Module, Token),
    /// A reference to what does not exist. It may stand in a signature, and fails only when it is loaded.
    Missing(&'static Missing),
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Missing {
    pub name: String,
    pub is_value_type: bool,
    pub error: LoadError,
}

pub(super) struct TypeData {
    index: u32,
    head: Head,
    parts: &'static [Type],
    nesting: u32,
    mentions: u32,
    is_open: bool,
    pub kind: Cell<Option<TypeKind>>,
    pub is_being_laid_out: Cell<bool>,
    pub shape: OnceCell<Result<&'static Shape>>,
    pub is_loaded: Cell<bool>,
    pub interfaces: OnceCell<Result<&'static [Type]>>,
    pub fields: OnceCell<Vec<Field>>,
    pub cctor: OnceCell<Option<super::Method>>,
}

/// The arguments for the generic parameters of a class and of a method. A parameter without one stays as it is.
#[derive(Clone, Copy, Default)]
pub(super) struct Context<'a> {
    pub class: &'a [Type],
    pub method: &'a [Type],
}

impl Type {
    /// Dense, in order of creation.
    pub fn index(self) -> usize {
        self.0.index as usize
    }

    pub(super) fn head(self) -> Head {
        self.0.head
    }

    pub(super) fn parts(self) -> &'static [Type] {
        self.0.parts
    }

    pub(super) fn definition(self) -> Option<Definition> {
        if let Head::Named(definition) = self.head() { Some(definition) } else { None }
    }

    /// Whether it mentions a generic parameter, as `typeof(List<>)` does.
    pub fn is_open(self) -> bool {
        self.0.is_open
    }

    /// How many types its name mentions when written out, or `u32::MAX`.
    pub(super) fn mentions(self) -> u32 {
        self.0.mentions
    }

    pub(super) fn leaf(head: Head) -> Type {
        Type::intern(head, &[])
    }

    pub(super) fn missing(name: String, is_value_type: bool, error: LoadError) -> Type {
        let make = || Type::leaf(Head::Missing(leak(Missing { name: name.clone(), is_value_type, error })));
        core().missing.get_or((name.clone(), is_value_type), make)
    }

    /// Checks nothing: see [`Type::compose`].
    pub(super) fn intern(head: Head, parts: &[Type]) -> Type {
        world().type_identities.get_or((head, parts), |ty| (ty.head(), ty.parts()), || Type::new(head, parts))
    }

    fn new(head: Head, parts: &[Type]) -> Type {
        let parts: &'static [Type] = parts.to_vec().leak();
        Type::register(|index| TypeData {
            index,
            head,
            parts,
            nesting: parts.iter().map(|part| part.0.nesting + 1).max().unwrap_or(0),
            mentions: parts.iter().fold(1, |sum, part| sum.saturating_add(part.0.mentions)),
            is_open: matches!(head, Head::Var(_) | Head::MethodVar(_) | Head::Parameter(..))
                || parts.iter().any(|part| part.is_open()),
            kind: Cell::new(None),
            is_being_laid_out: Cell::new(false),
            shape: OnceCell::new(),
            is_loaded: Cell::new(false),
            interfaces: OnceCell::new(),
            fields: OnceCell::new(),
            cctor: OnceCell::new(),
        })
    }

    /// Applies a head to parts, within the limits that stop a generic recursion without end.
    pub(super) fn compose(head: Head, parts: &[Type]) -> Result<Type> {
        let ty = Type::intern(head, parts);
        let reason = match head {
            Head::Named(definition) if definition.0.params.len() != parts.len() && definition.0.is_finished => {
                format!("it takes {} type arguments, and was given {}", definition.0.params.len(), parts.len())
            }
            Head::Array { rank } if !(1..=MAX_RANK).contains(&rank) => {
                format!("an array has 1 to {MAX_RANK} dimensions")
            }
            _ if ty.0.nesting > MAX_NESTING => format!("types may nest only {MAX_NESTING} deep"),
            _ if ty.is_open() && ty.mentions() > MAX_MENTIONS => {
                format!("an open type may mention only {MAX_MENTIONS} types")
            }
            _ => return Ok(ty),
        };
        // The whole name would fill pages.
        let innermost = std::iter::successors(Some(ty), |ty| ty.parts().first().copied()).find_map(Type::definition);
        Err(LoadError::type_load(innermost.map_or_else(|| "[]".to_owned(), |named| named.to_string()), reason))
    }

    pub(super) fn substitute(self, context: Context) -> Result<Type> {
        let direct = |ty: Type| match ty.head() {
            _ if !ty.is_open() => Some(ty),
            Head::Var(number) => Some(context.class.get(number as usize).copied().unwrap_or(ty)),
            Head::MethodVar(number) => Some(context.method.get(number as usize).copied().unwrap_or(ty)),
            _ => None,
        };
        if let Some(ty) = direct(self) {
            return Ok(ty);
        }
        // Each unfinished type, with the place in `done` where its parts start.
        let mut unfinished: SmallVec<[(Type, usize); 4]> = SmallVec::from_slice(&[(self, 0)]);
        let mut done: SmallVec<[Type; 8]> = SmallVec::new();
        while let Some(&(ty, start)) = unfinished.last() {
            match ty.parts().get(done.len() - start) {
                Some(&part) => match direct(part) {
                    Some(part) => done.push(part),
                    None => unfinished.push((part, done.len())),
                },
                None => {
                    let finished = Type::compose(ty.head(), &done[start..])?;
                    done.truncate(start);
                    done.push(finished);
                    unfinished.pop();
                }
            }
        }
        Ok(done[0])
    }

    /// Gives the parameters that `open` mentions this type's arguments.
    pub(super) fn close(self, open: Type) -> Result<Type> {
        open.substitute(Context { class: self.args(), method: &[] })
    }

    pub fn args(self) -> &'static [Type] {
        if self.definition().is_some() { self.parts() } else { &[] }
    }

    /// The open type of a generic one, which may be the type itself.
    pub fn generic_definition(self) -> Option<Type> {
        self.definition().filter(|_| !self.parts().is_empty()).map(Definition::typical)
    }

    pub fn instantiate(self, args: &[Type]) -> Result<Type> {
        let definition = self.definition().ok_or_else(|| LoadError::type_load(self, "it is not generic"))?;
        Type::compose(Head::Named(definition), args)?.load()
    }

    /// `T[]`
    pub fn array_of(self) -> Result<Type> {
        Type::compose(Head::SzArray, &[self])?.load()
    }

    /// `T[*]`, `T[,]` and so on.
    pub fn array_of_rank(self, rank: u32) -> Result<Type> {
        Type::compose(Head::Array { rank }, &[self])?.load()
    }

    pub fn byref(self) -> Type {
        Type::intern(Head::ByRef, &[self])
    }

    pub fn pointer(self) -> Type {
        Type::intern(Head::Pointer, &[self])
    }
}
