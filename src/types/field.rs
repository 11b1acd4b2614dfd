//! A field of one instantiation.

use std::cell::OnceCell;
use std::fmt;

use super::definition::FieldDeclaration;
use super::error::Result;
use super::world::handle;
use super::{LoadError, Type, core};
use crate::metadata::flags::field;
use crate::metadata::{Token, rows};

handle! {
    /// Equal fields are the same handle.
    pub Field(FieldData) in fields
}

pub(super) struct FieldData {
    index: u32,
    owner: Type,
    position: usize,
    declaration: &'static FieldDeclaration,
    ty: OnceCell<Result<Type>>,
}

impl Type {
    /// Those that the type itself declares, static ones too, in the order of the metadata.
    pub fn fields(self) -> &'static [Field] {
        if let Some(known) = self.0.fields.get() {
            return known;
        }
        let declarations = self.definition().and_then(|definition| definition.fields().ok()).unwrap_or_default();
        // That there are none is not kept, as an emitted type may get some yet.
        if declarations.is_empty() {
            return &[];
        }
        self.0.fields.get_or_init(|| {
            let make = |(position, declaration)| {
                Field::register(|index| FieldData { index, owner: self, position, declaration, ty: OnceCell::new() })
            };
            declarations.iter().enumerate().map(make).collect()
        })
    }
}

impl Field {
    /// Dense, in order of creation.
    pub fn index(self) -> usize {
        self.0.index as usize
    }

    /// Loads the owner, and the field's type if it is a value.
    pub fn load(self) -> Result<Field> {
        self.owner().load()?;
        self.try_type()?.load_if_value()?;
        if self.flags() & field::HAS_RVA != 0 && self.data().is_none() {
            return Err(LoadError::bad_image("a field's data lies outside the image"));
        }
        Ok(self)
    }

    pub fn owner(self) -> Type {
        self.0.owner
    }

    /// Among the fields that its class declares.
    pub(super) fn position(self) -> usize {
        self.0.position
    }

    pub fn name(self) -> &'static str {
        self.0.declaration.row.name
    }

    pub fn token(self) -> Token {
        self.0.declaration.token
    }

    /// `object` if the field cannot be loaded.
    pub fn ty(self) -> Type {
        self.try_type().unwrap_or_else(|_| core().object())
    }

    fn try_type(self) -> Result<Type> {
        self.0.ty.get_or_init(|| self.owner().close(self.open_type()?)).clone()
    }

    /// In terms of its class's generic parameters.
    pub(super) fn open_type(self) -> Result<Type> {
        self.owner().definition().expect("only a named type has fields").field_type(self.0.declaration)
    }

    /// From the object's start for a class, from the value's start for a struct.
    pub fn offset(self) -> u32 {
        self.owner().shape().offsets.get(self.0.position).copied().unwrap_or(0)
    }

    /// Those of its `Field` row.
    pub fn flags(self) -> u16 {
        self.0.declaration.row.flags
    }

    pub fn is_static(self) -> bool {
        self.0.declaration.is_static()
    }

    pub fn is_thread_static(self) -> bool {
        let attribute = || self.owner().module().attribute(self.0.declaration.token, "System", "ThreadStaticAttribute");
        self.is_static() && attribute().is_some()
    }

    pub fn is_init_only(self) -> bool {
        self.flags() & field::INIT_ONLY != 0
    }

    pub fn is_literal(self) -> bool {
        self.flags() & field::LITERAL != 0
    }

    /// For a field `at` a data label: the image's bytes from there to the end of their section.
    pub fn data(self) -> Option<&'static [u8]> {
        let image = self.owner().module().image();
        image.data_at(image.row_of::<rows::FieldRva>(self.0.declaration.token).ok()??.rva).ok()
    }

    /// The bytes of a literal's value.
    pub fn constant(self) -> Option<&'static [u8]> {
        Some(self.owner().module().image().row_of::<rows::Constant>(self.0.declaration.token).ok()??.value)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.owner().log_name(), self.name())
    }
}
