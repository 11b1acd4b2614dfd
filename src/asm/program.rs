//! What the text declares, before any of it has a token.
//!
//! A name may be used before it is declared, and a signature's bytes depend on the rows that its types get. So the
//! parser keeps signatures as *drafts*, in which types are still names, and notes where the code needs a token.

use std::hash::Hash;
use std::ops::{Index, Range};

use cranelift_entity::{EntityRef, PrimaryMap, entity_impl};
use rustc_hash::FxHashMap;

use super::diagnostics::Span;
use crate::metadata::writer::UserStrings;

macro_rules! ids {
    ($($id:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $id(u32);
        entity_impl!($id);
    )*};
}

ids!(NameId, DraftId, MemberId, ClassId, FieldId, MethodId, ParamId, GenericParamId, AssociationId);

/// Numbers the distinct values, and remembers where each was first written.
pub struct Interner<Id: EntityRef, T> {
    ids: FxHashMap<T, Id>,
    values: PrimaryMap<Id, (T, Span)>,
}

impl<Id: EntityRef, T> Default for Interner<Id, T> {
    fn default() -> Self {
        Interner { ids: FxHashMap::default(), values: PrimaryMap::new() }
    }
}

impl<Id: EntityRef, T: Copy + Eq + Hash> Interner<Id, T> {
    pub fn intern(&mut self, value: T, span: Span) -> Id {
        *self.ids.entry(value).or_insert_with(|| self.values.push((value, span)))
    }

    pub fn find<Key: Eq + Hash + ?Sized>(&self, value: &Key) -> Option<Id>
    where
        T: std::borrow::Borrow<Key>,
    {
        self.ids.get(value).copied()
    }

    pub fn first_use(&self, id: Id) -> Span {
        self.values[id].1
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, T)> {
        self.values.iter().map(|(id, &(value, _))| (id, value))
    }
}

impl<Id: EntityRef, T> Index<Id> for Interner<Id, T> {
    type Output = T;

    fn index(&self, id: Id) -> &T {
        &self.values[id].0
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scope<'a> {
    /// None is written.
    Here,
    Assembly(&'a str),
    Module(&'a str),
    /// The type is nested in this one, whose id is the lower.
    Within(NameId),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TypeName<'a> {
    pub scope: Scope<'a>,
    /// With its namespace.
    pub name: &'a str,
}

/// A part of a draft signature.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Piece {
    Byte(u8),
    /// To be compressed.
    Number(u32),
    SignedNumber(i32),
    Class(NameId),
    ValueType(NameId),
    /// A name with neither `class` nor `valuetype` before it.
    Bare(NameId),
    /// This many pieces follow that make a type, of which a custom modifier holds only the token.
    Token(u32),
    /// The number of a generic parameter whose declaration the parser has yet to reach.
    Pending(u32),
}

/// A field or a method, as an instruction names it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Member<'a> {
    /// `None` for a global.
    pub owner: Option<DraftId>,
    pub name: &'a str,
    pub signature: DraftId,
    /// For a call with variable arguments, the signature without them.
    pub fixed_signature: Option<DraftId>,
    pub instantiation: Option<DraftId>,
}

/// What a token in the code stands for.
#[derive(Clone, Copy)]
pub enum Symbol {
    Type(DraftId),
    Member(MemberId),
    Signature(DraftId),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Owner {
    Module,
    Assembly,
    AssemblyRef(usize),
    ExportedType(usize),
    Class(ClassId),
    Field(FieldId),
    Method(MethodId),
    Param(ParamId),
    Association(AssociationId),
    GenericParam(GenericParamId),
    Constraint(GenericParamId, DraftId),
    Interface(ClassId, DraftId),
}

#[derive(Clone, Copy)]
pub struct Attribute<'a> {
    pub constructor: MemberId,
    pub value: &'a [u8],
}

#[derive(Clone, Copy)]
pub struct Constant<'a> {
    pub element_type: u8,
    pub value: &'a [u8],
}

/// What a class that names no base extends.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum ImpliedBase {
    #[default]
    Object,
    ValueType,
    Enum,
    None,
}

#[derive(Default)]
pub struct Class {
    /// `None` for the class of globals.
    pub name: Option<NameId>,
    pub enclosing: Option<ClassId>,
    pub flags: u32,
    pub extends: Option<DraftId>,
    pub implied_base: ImpliedBase,
    pub interfaces: Vec<DraftId>,
    pub packing: Option<u16>,
    pub size: Option<u32>,
    pub fields: Vec<FieldId>,
    pub methods: Vec<MethodId>,
    pub associations: Vec<AssociationId>,
}

pub struct Field<'a> {
    pub name: &'a str,
    pub span: Span,
    pub flags: u16,
    pub signature: DraftId,
    pub offset: Option<u32>,
    pub data_label: Option<(&'a str, Span)>,
}

pub struct Method<'a> {
    pub name: &'a str,
    pub span: Span,
    pub flags: u16,
    pub impl_flags: u16,
    pub signature: DraftId,
    /// Numbers of [`ParamId`]s. The first stands for the return value.
    pub params: Range<u32>,
    pub body: Option<Body>,
}

pub struct Param<'a> {
    pub name: &'a str,
    pub flags: u16,
    /// Whether something refers to it, so that it needs a row even with no name.
    pub is_annotated: bool,
}

pub struct GenericParam<'a> {
    pub owner: Owner,
    pub number: u16,
    pub name: &'a str,
    pub flags: u16,
    pub constraints: Vec<DraftId>,
}

pub struct Body {
    /// Within [`Program::code`].
    pub code: Range<u32>,
    /// Within [`Program::instructions`].
    pub instructions: Range<u32>,
    pub max_stack: u16,
    pub locals: Option<DraftId>,
    pub init_locals: bool,
    pub clauses: Vec<Clause<u32>>,
}

#[derive(Clone)]
pub struct Clause<Place> {
    pub handles: Handles<Place>,
    pub protected: Range<Place>,
    pub handler: Range<Place>,
}

#[derive(Clone, Copy)]
pub enum Handles<Place> {
    Catch(DraftId),
    Filter(Place),
    Finally,
    Fault,
}

/// A property or an event.
pub struct Association<'a> {
    pub is_event: bool,
    pub name: &'a str,
    pub flags: u16,
    /// A property's signature, or an event's type.
    pub draft: Option<DraftId>,
    /// Each with its `MethodSemantics` flag.
    pub accessors: Vec<(u16, MemberId)>,
}

pub struct Override {
    pub class: ClassId,
    pub declaration: MemberId,
    pub body: MemberId,
}

pub struct Import<'a> {
    pub method: MethodId,
    pub library: &'a str,
    pub name: &'a str,
    pub flags: u16,
}

/// An assembly: this one, or one that it refers to.
#[derive(Clone, Copy, Default)]
pub struct Identity<'a> {
    pub name: &'a str,
    /// What the text calls it in brackets.
    pub alias: &'a str,
    pub version: [u16; 4],
    pub flags: u32,
    pub public_key: &'a [u8],
    pub culture: &'a str,
}

pub struct ExportedType<'a> {
    pub name: &'a str,
    pub span: Span,
    pub flags: u32,
    /// The assembly that has the type, or the exported type in which it is nested.
    pub home: Scope<'a>,
}

#[derive(Default)]
pub struct Program<'a> {
    pub assembly: Option<Identity<'a>>,
    pub module: Option<&'a str>,
    pub assembly_refs: Vec<Identity<'a>>,
    pub exported_types: Vec<ExportedType<'a>>,
    pub entry_point: Option<MethodId>,

    pub names: Interner<NameId, TypeName<'a>>,
    pub drafts: Interner<DraftId, &'a [Piece]>,
    pub members: Interner<MemberId, Member<'a>>,

    /// In the order of their rows; the first is [`Program::GLOBALS`].
    pub classes: PrimaryMap<ClassId, Class>,
    pub class_named: FxHashMap<NameId, ClassId>,
    pub fields: PrimaryMap<FieldId, Field<'a>>,
    pub methods: PrimaryMap<MethodId, Method<'a>>,
    pub params: PrimaryMap<ParamId, Param<'a>>,
    pub generic_params: PrimaryMap<GenericParamId, GenericParam<'a>>,
    pub associations: PrimaryMap<AssociationId, Association<'a>>,
    pub overrides: Vec<Override>,
    pub imports: Vec<Import<'a>>,
    pub attributes: Vec<(Owner, Attribute<'a>)>,
    pub constants: FxHashMap<Owner, Constant<'a>>,
    pub marshalling: Vec<(Owner, &'a [u8])>,

    /// The IL of all methods, end to end.
    pub code: Vec<u8>,
    /// Each place in `code` that awaits a token.
    pub symbols: Vec<(u32, Symbol)>,
    /// The IL offset and the position of each instruction.
    pub instructions: Vec<(u32, u32)>,
    pub user_strings: UserStrings,
    pub data: Vec<u8>,
    pub data_labels: FxHashMap<&'a str, u32>,
}

impl Program<'_> {
    pub const GLOBALS: ClassId = ClassId(0);

    /// A name with those of the types that enclose it, and the scope of the outermost.
    pub fn path(&self, name: NameId, separator: &str) -> (Scope<'_>, String) {
        let TypeName { mut scope, name } = self.names[name];
        let mut parts = vec![name];
        while let Scope::Within(enclosing) = scope {
            parts.push(self.names[enclosing].name);
            scope = self.names[enclosing].scope;
        }
        parts.reverse();
        (scope, parts.join(separator))
    }
}
