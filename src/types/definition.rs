//! A row of the `TypeDef` table: what all the instantiations of a type have in common.

use std::cell::{Cell, OnceCell};
use std::fmt;
use std::ops::Deref;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::declaration::Declaration;
use super::error::Result;
use super::explicit_overrides::LinkedSlots;
use super::identity::Head;
use super::members::MethodRef;
use super::slots::Slots;
use super::world::{handle, leak};
use super::{LoadError, Module, Primitive, Type};
use crate::metadata::flags::{field, generic_param, type_def};
use crate::metadata::{NameIndex, Table, Token, TokenRange, rows};

pub(super) const COMPILER_SERVICES: &str = "System.Runtime.CompilerServices";
/// A class whose methods are looked up more often than this gets an index.
const SCANS_BEFORE_INDEX: u32 = 4;

handle!(pub(super) Definition(DefinitionData) in definitions);

type ByName = FxHashMap<&'static str, SmallVec<[Token; 2]>>;

pub(super) struct DefinitionData {
    index: u32,
    module: Module,
    token: Token,
    /// An emitted type gets new ones when it is finished.
    contents: Cell<&'static Contents>,
}

impl Deref for DefinitionData {
    type Target = Contents;

    fn deref(&self) -> &Contents {
        self.contents.get()
    }
}

/// What its rows say, and what follows from that.
pub(super) struct Contents {
    pub is_finished: bool,
    pub row: rows::TypeDef<'static>,
    pub params: Vec<rows::GenericParam<'static>>,
    pub primitive: Option<Primitive>,
    pub methods: TokenRange,
    field_tokens: TokenRange,
    enclosing: Option<Token>,
    typical: OnceCell<Type>,
    category: OnceCell<Category>,
    is_byref_like: OnceCell<bool>,
    fields: OnceCell<Result<Vec<FieldDeclaration>>>,
    interfaces: OnceCell<Result<Vec<Type>>>,
    scans: Cell<u32>,
    methods_by_name: OnceCell<NameIndex>,
    overrides_by_name: OnceCell<ByName>,
    pub slots: OnceCell<Slots>,
    pub linked_slots: OnceCell<&'static LinkedSlots>,
    pub verdict: OnceCell<Result<()>>,
    /// The classes of the overlay that give bodies to its methods.
    pub replacers: OnceCell<Vec<Definition>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Category {
    Class,
    Interface,
    Delegate,
    Struct,
    Enum,
}

pub(super) struct FieldDeclaration {
    pub token: Token,
    pub row: rows::Field<'static>,
    ty: OnceCell<Result<Type>>,
}

/// A row of the `MethodImpl` table, in terms of its class's generic parameters.
pub(super) struct Override {
    pub overridden: MethodRef,
    pub body: MethodRef,
}

impl Contents {
    fn read(module: Module, token: Token) -> Result<&'static Contents> {
        let image = module.image();
        let row: rows::TypeDef = image.row(token)?;
        let enclosing = image.enclosing_type(token).ok().flatten();
        let mut outward = std::iter::successors(enclosing, |&inner| image.enclosing_type(inner).ok()?);
        if outward.nth(image.row_count(Table::NestedClass) as usize).is_some() {
            return Err(LoadError::bad_image("a type is nested in itself"));
        }
        let params = image.rows_of(token).collect::<std::result::Result<_, _>>()?;
        let (methods, field_tokens) = (image.methods(token)?, image.fields(token)?);
        let primitive = Primitive::from_name(row.name).filter(|_| module.is_core() && row.namespace == "System");
        Ok(leak(Contents {
            is_finished: !module.is_unfinished(token),
            row,
            params,
            primitive,
            methods,
            field_tokens,
            enclosing,
            typical: OnceCell::new(),
            category: OnceCell::new(),
            is_byref_like: OnceCell::new(),
            fields: OnceCell::new(),
            interfaces: OnceCell::new(),
            scans: Cell::new(0),
            methods_by_name: OnceCell::new(),
            overrides_by_name: OnceCell::new(),
            slots: OnceCell::new(),
            linked_slots: OnceCell::new(),
            verdict: OnceCell::new(),
            replacers: OnceCell::new(),
        }))
    }
}

impl Definition {
    pub fn read(module: Module, token: Token) -> Result<Definition> {
        let contents = Cell::new(Contents::read(module, token)?);
        Ok(Definition::register(|index| DefinitionData { index, module, token, contents }))
    }

    pub fn read_again(self) -> Result<()> {
        Contents::read(self.module(), self.token()).map(|contents| self.0.contents.set(contents))
    }

    pub fn module(self) -> Module {
        self.0.module
    }

    pub fn token(self) -> Token {
        self.0.token
    }

    pub fn has_flag(self, flag: u32) -> bool {
        self.0.row.flags & flag != 0
    }

    pub fn is_named(self, namespace: &str, name: &str) -> bool {
        self.module().is_core() && self.0.row.name == name && self.0.row.namespace == namespace
    }

    /// The type whose arguments are its own parameters.
    pub fn typical(self) -> Type {
        *self.0.typical.get_or_init(|| {
            let params: Vec<Type> =
                (0..self.0.params.len() as u32).map(|number| Type::leaf(Head::Var(number))).collect();
            Type::intern(Head::Named(self), &params)
        })
    }

    pub fn is_variant(self) -> bool {
        self.0.params.iter().any(|param| param.flags & generic_param::VARIANCE_MASK != 0)
    }

    pub fn enclosing(self) -> Option<Definition> {
        self.module().definition(self.0.enclosing?).ok()
    }

    pub fn category(self) -> Category {
        *self.0.category.get_or_init(|| {
            if self.has_flag(type_def::INTERFACE) {
                return Category::Interface;
            }
            let base = self.0.row.extends.non_nil().filter(|base| !base.is(Table::TypeSpec));
            match base.and_then(|base| self.module().definition(base).ok()) {
                Some(base) if base.is_named("System", "ValueType") && !self.is_named("System", "Enum") => {
                    Category::Struct
                }
                Some(base) if base.is_named("System", "Enum") => Category::Enum,
                Some(base) if base.is_named("System", "MulticastDelegate") => Category::Delegate,
                _ => Category::Class,
            }
        })
    }

    pub fn is_byref_like(self) -> bool {
        *self.0.is_byref_like.get_or_init(|| {
            self.category() == Category::Struct
                && (self.0.primitive == Some(Primitive::TypedByRef)
                    || self.module().attribute(self.token(), COMPILER_SERVICES, "IsByRefLikeAttribute").is_some())
        })
    }

    /// The open base class.
    pub fn base(self) -> Result<Option<Type>> {
        self.require_finished()?;
        let base = self.0.row.extends.non_nil().filter(|_| self.category() != Category::Interface);
        base.map(|base| self.module().open_type(base)).transpose()
    }

    /// The open interfaces that it lists. One that our core library lacks is left out: nothing can be cast to it.
    pub fn interfaces(self) -> Result<&'static [Type]> {
        self.require_finished()?;
        let listed = self.0.interfaces.get_or_init(|| {
            let mut interfaces = Vec::new();
            for row in self.module().image().rows_of::<rows::InterfaceImpl>(self.token()) {
                let interface = self.module().open_type(row?.interface)?;
                if !matches!(interface.head(), Head::Missing(_)) {
                    interfaces.push(interface);
                }
            }
            Ok(interfaces)
        });
        listed.as_deref().map_err(LoadError::clone)
    }

    pub fn fields(self) -> Result<&'static [FieldDeclaration]> {
        self.require_finished()?;
        let read = |token| Ok(FieldDeclaration { token, row: self.module().image().row(token)?, ty: OnceCell::new() });
        let fields = self.0.fields.get_or_init(|| self.0.field_tokens.clone().map(read).collect());
        fields.as_deref().map_err(LoadError::clone)
    }

    pub fn field_type(self, field: &FieldDeclaration) -> Result<Type> {
        field.ty.get_or_init(|| Ok(self.module().decode_field(field.row.signature)?.ty)).clone()
    }

    pub fn methods_named(self, name: &str) -> impl DoubleEndedIterator<Item = Declaration> + use<> {
        let image = self.module().image();
        let build = || image.index_methods(self.0.methods.clone());
        let scans = self.0.scans.replace(SCANS_BEFORE_INDEX.min(self.0.scans.get() + 1));
        // A class that is still being emitted may get more methods.
        let index =
            (scans == SCANS_BEFORE_INDEX && self.0.is_finished).then(|| self.0.methods_by_name.get_or_init(build));
        let tokens: SmallVec<[Token; 2]> = match index {
            Some(index) => image.indexed_methods_named(index, name).collect(),
            None => image.methods_named(self.token(), name).into_iter().flatten().collect(),
        };
        tokens.into_iter().filter_map(move |token| self.module().declaration_in(token, || Ok(self)).ok())
    }

    /// The explicit overrides of methods with this name. Those that name what does not exist are left out.
    pub fn overrides_of(self, name: &str) -> impl Iterator<Item = Override> + use<> {
        let index = self.0.overrides_by_name.get_or_init(|| self.index_overrides());
        index.get(name).into_iter().flatten().filter_map(move |&token| self.explicit_override(token).ok())
    }

    pub fn override_tokens(self) -> TokenRange {
        self.module().image().tokens_of(Table::MethodImpl, self.token())
    }

    pub fn explicit_override(self, token: Token) -> Result<Override> {
        let module = self.module();
        let row: rows::MethodImpl = module.image().row(token)?;
        Ok(Override { overridden: module.open_method(row.declaration)?, body: module.open_method(row.body)? })
    }

    fn index_overrides(self) -> ByName {
        let image = self.module().image();
        let name_of = |method: Token| match method.table()? {
            Table::MemberRef => image.row::<rows::MemberRef>(method).ok().map(|row| row.name),
            _ => image.row::<rows::MethodDef>(method).ok().map(|row| row.name),
        };
        let mut index = ByName::default();
        for token in self.override_tokens() {
            if let Some(name) = image.row::<rows::MethodImpl>(token).ok().and_then(|row| name_of(row.declaration)) {
                index.entry(name).or_default().push(token);
            }
        }
        index
    }
}

impl FieldDeclaration {
    pub fn is_static(&self) -> bool {
        self.row.flags & field::STATIC != 0
    }
}

impl fmt::Display for Definition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let path: SmallVec<[Definition; 4]> = std::iter::successors(Some(*self), |inner| inner.enclosing()).collect();
        for (index, definition) in path.iter().rev().enumerate() {
            let rows::TypeDef { namespace, name, .. } = definition.0.row;
            let (plus, dot) = (if index > 0 { "+" } else { "" }, if namespace.is_empty() { "" } else { "." });
            [plus, namespace, dot, name].into_iter().try_for_each(|text| f.write_str(text))?;
        }
        Ok(())
    }
}
