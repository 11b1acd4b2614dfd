//! Signature blobs to open types, and the comparison of method signatures.
//!
//! Custom modifiers tell overloads apart but are no part of a type's identity, so they are kept in a list beside it.
//! So does the unmanaged calling convention of a function pointer.

use smallvec::SmallVec;

use super::error::Result;
use super::identity::{Context, Head};
use super::module::spell_path;
use super::{LoadError, Module, Type, core};
use crate::metadata::signature::{self as blob, Element, MethodHeader, convention};
use crate::metadata::{Table, Token, rows};

#[derive(Clone, Debug)]
pub struct Signature {
    /// The first byte of the blob.
    pub convention: u8,
    /// Whether a `this` precedes `params`. False with `explicit`, where it is listed.
    pub has_this: bool,
    pub params: &'static [Type],
    /// Of kind `Void` if there is none.
    pub result: Type,
}

pub(super) struct OpenSignature {
    pub header: MethodHeader,
    /// The result, then the parameters.
    pub types: Vec<Type>,
    pub modifiers: Vec<Modifier>,
}

#[derive(PartialEq, Eq)]
pub(super) struct Modifier {
    /// Which type of the signature it is in, and how deep.
    place: (usize, usize),
    mark: Mark,
}

#[derive(PartialEq, Eq)]
enum Mark {
    Custom { required: bool, ty: Type },
    Convention(u8),
}

pub(super) struct FieldSignature {
    pub ty: Type,
    pub modifiers: Vec<Modifier>,
}

/// Reads the types of one blob in turn.
pub(super) struct Decoder {
    module: Module,
    pub blob: blob::Signature<'static>,
    types_read: usize,
    modifiers: Vec<Modifier>,
    /// Whether the last type was marked so.
    pub is_pinned: bool,
    is_past_sentinel: bool,
    /// The modifiers of a modifier are passed over, as one could mention itself.
    is_in_modifier: bool,
}

impl Decoder {
    pub fn new(module: Module, bytes: &'static [u8]) -> Decoder {
        let blob = blob::Signature::new(bytes);
        Decoder {
            module,
            blob,
            types_read: 0,
            modifiers: Vec::new(),
            is_pinned: false,
            is_past_sentinel: false,
            is_in_modifier: false,
        }
    }

    pub fn next_type(&mut self) -> Result<Type> {
        // Each element that awaits operands, with the place in `done` where they start.
        let mut unfinished: SmallVec<[(Element, usize); 4]> = SmallVec::new();
        let mut done: SmallVec<[Type; 8]> = SmallVec::new();
        self.is_pinned = false;
        while done.is_empty() || !unfinished.is_empty() {
            match self.blob.element()? {
                Element::Modifier { .. } if self.is_in_modifier => {}
                Element::Modifier { required, modifier } => {
                    let ty = self.module.modifier_type(modifier)?;
                    self.note(unfinished.len(), Mark::Custom { required, ty });
                }
                Element::FnPtr(header) if !matches!(header.kind(), convention::DEFAULT | convention::VARARG) => {
                    self.note(unfinished.len(), Mark::Convention(header.kind()));
                    let convention = header.convention & !convention::KIND_MASK | convention::UNMANAGED;
                    unfinished.push((Element::FnPtr(MethodHeader { convention, ..header }), done.len()));
                }
                Element::Pinned => self.is_pinned = true,
                Element::Sentinel => self.is_past_sentinel |= unfinished.is_empty(),
                element => unfinished.push((element, done.len())),
            }
            while let Some(&(element, start)) = unfinished.last()
                && done.len() - start == element.operand_count() as usize
            {
                let ty = self.finish(element, &done[start..])?;
                done.truncate(start);
                done.push(ty);
                unfinished.pop();
            }
        }
        self.types_read += 1;
        Ok(done[0])
    }

    fn note(&mut self, depth: usize, mark: Mark) {
        self.modifiers.push(Modifier { place: (self.types_read, depth), mark });
    }

    fn finish(&mut self, element: Element, operands: &[Type]) -> Result<Type> {
        let head = match element {
            Element::Primitive(primitive) => return Ok(core().primitive(primitive)),
            Element::Class(token) | Element::ValueType(token) => {
                let ty = self.module.named(token, matches!(element, Element::ValueType(_)))?;
                return Type::compose(ty.head(), &[]).or_else(|error| {
                    let name = ty.to_string();
                    Ok(Type::missing(name, ty.is_value_type(), error))
                });
            }
            Element::GenericInst { definition, is_value_type, .. } => {
                self.module.named(definition, is_value_type)?.head()
            }
            Element::Var(number) => Head::Var(number),
            Element::MVar(number) => Head::MethodVar(number),
            Element::Ptr => Head::Pointer,
            Element::ByRef => Head::ByRef,
            Element::SzArray => Head::SzArray,
            Element::Array => Head::Array { rank: self.blob.array_shape()?.rank },
            Element::FnPtr(header) => Head::Function { convention: header.convention },
            Element::Modifier { .. } | Element::Pinned | Element::Sentinel => unreachable!("a prefix awaits nothing"),
        };
        Type::compose(head, operands)
    }
}

impl Module {
    /// The typical type of a `TypeDef` or `TypeRef`, or a stand-in if the reference leads nowhere.
    fn named(self, token: Token, is_value_type: bool) -> Result<Type> {
        match self.definition(token) {
            Ok(definition) => Ok(definition.typical()),
            Err(error) if token.is(Table::TypeRef) => {
                Ok(Type::missing(spell_path(&self.reference_path(token)?), is_value_type, error))
            }
            Err(error) => Err(error),
        }
    }

    fn modifier_type(self, token: Token) -> Result<Type> {
        if !token.is(Table::TypeSpec) {
            return self.named(token, false);
        }
        let decoder = Decoder::new(self, self.image().row::<rows::TypeSpec>(token)?.signature);
        Decoder { is_in_modifier: true, ..decoder }.next_type()
    }

    /// What a `TypeDef`, `TypeRef` or `TypeSpec` names.
    pub(super) fn open_type(self, token: Token) -> Result<Type> {
        if !token.is(Table::TypeSpec) {
            return self.named(token, false);
        }
        let decode = || Decoder::new(self, self.image().row::<rows::TypeSpec>(token)?.signature).next_type();
        self.0.type_specs.get_or_bind(token, decode)
    }

    pub(super) fn decode_field(self, bytes: &'static [u8]) -> Result<FieldSignature> {
        let mut decoder = Decoder::new(self, bytes);
        decoder.blob.field_header()?;
        Ok(FieldSignature { ty: decoder.next_type()?, modifiers: decoder.modifiers })
    }

    /// The variable arguments of a call are left out.
    pub(super) fn decode_method(self, bytes: &'static [u8]) -> Result<OpenSignature> {
        let mut decoder = Decoder::new(self, bytes);
        let mut header = decoder.blob.method_header()?;
        let mut types = Vec::with_capacity(header.param_count as usize + 1);
        for _ in 0..=header.param_count {
            let ty = decoder.next_type()?;
            if decoder.is_past_sentinel && !types.is_empty() {
                break;
            }
            types.push(ty);
        }
        header.param_count = types.len() as u32 - 1;
        Ok(OpenSignature { header, types, modifiers: decoder.modifiers })
    }
}

impl OpenSignature {
    pub fn close(&self, context: Context) -> Result<Signature> {
        let types: &'static [Type] =
            self.types.iter().map(|ty| ty.substitute(context)).collect::<Result<Vec<_>>>()?.leak();
        let has_this = self.header.has_this() && !self.header.explicit_this();
        Ok(Signature { convention: self.header.convention, has_this, params: &types[1..], result: types[0] })
    }

    /// Whether the two have the same modifiers in the same order, wherever they stand.
    pub fn has_modifiers_of(&self, other: &OpenSignature) -> bool {
        self.modifiers.iter().map(|it| &it.mark).eq(other.modifiers.iter().map(|it| &it.mark))
    }

    /// Whether the two have the same types, once each has its class's arguments. Modifiers are not compared.
    pub fn has_types_of(&self, args: &[Type], other: &OpenSignature, other_args: &[Type]) -> bool {
        let close = |ty: &Type, class| ty.substitute(Context { class, method: &[] }).ok();
        let same = |(own, theirs)| close(own, args).is_some_and(|own| Some(own) == close(theirs, other_args));
        is_same_header(self.header, other.header) && self.types.iter().zip(&other.types).all(same)
    }
}

impl Signature {
    /// Loads the value types, whose layout a call depends on.
    pub(super) fn load(&self) -> Result<()> {
        for &ty in self.params.iter().chain([&self.result]) {
            ty.load_if_value()?;
        }
        if self.params.iter().any(|param| param.kind() == super::TypeKind::Void) {
            return Err(LoadError::bad_image("a parameter has the type void"));
        }
        Ok(())
    }
}

fn is_same_header(a: MethodHeader, b: MethodHeader) -> bool {
    let plain = |header: MethodHeader| MethodHeader { convention: header.convention & !convention::GENERIC, ..header };
    plain(a) == plain(b)
}

/// Rules out most overloads from their bytes, so that the types that they mention are never looked up.
pub(super) fn may_match(wanted: &OpenSignature, candidate: &[u8]) -> bool {
    let mut blob = blob::Signature::new(candidate);
    blob.method_header().is_ok_and(|header| is_same_header(header, wanted.header))
        && wanted.types.iter().all(|ty| {
            let first = blob.clone().element();
            let fits = match (first, ty.head()) {
                (_, Head::Var(_)) => true,
                (Ok(Element::Primitive(primitive)), _) => ty.primitive() == Some(primitive),
                (Ok(Element::SzArray), head) => head == Head::SzArray,
                _ => true,
            };
            fits && blob.skip_type().is_ok()
        })
}
