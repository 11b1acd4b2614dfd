//! The metadata that only reflection asks for: tokens, properties, parameter names and whole custom attributes.

use super::identity::Head;
use super::members::MethodRef;
use super::{Field, LoadError, Method, Module, Type, TypeKind};
use crate::metadata::{Reader, Table, Token, rows};

impl Module {
    /// The types that it defines, in order; `<Module>` is the first.
    pub fn type_at(self, position: u32) -> Option<Type> {
        Some(self.definition(self.image().tokens(Table::TypeDef).nth(position as usize)?).ok()?.typical())
    }

    pub fn attribute_count(self, owner: Token) -> usize {
        self.image().tokens_of(Table::CustomAttribute, owner).len()
    }

    /// The constructor of a custom attribute, if that can be loaded, and the blob of its arguments.
    pub fn attribute_at(self, owner: Token, position: usize) -> Option<(Method, &'static [u8])> {
        let row = self.image().rows_of::<rows::CustomAttribute>(owner).nth(position)?.ok()?;
        Some((self.open_method(row.constructor).ok()?.instantiate(&[]).ok()?, row.value))
    }
}

impl Type {
    /// That of its `TypeDef` or `GenericParam` row; nil without one.
    pub fn token(self) -> Token {
        match self.head() {
            Head::Named(definition) => definition.token(),
            Head::Parameter(_, token) => token,
            _ => Token::NIL,
        }
    }

    /// All zeros if it declares none.
    pub fn declared_layout(self) -> rows::ClassLayout {
        self.module().image().row_of(self.token()).ok().flatten().unwrap_or_default()
    }

    /// ECMA-335's `ELEMENT_TYPE` (II.23.1.16). An enum has that of its integer, and an instantiation that of its definition.
    pub fn element_code(self) -> u8 {
        match (self.head(), self.underlying().primitive()) {
            (_, Some(primitive)) => primitive as u8,
            (Head::Pointer, _) => 0x0f,
            (Head::ByRef, _) => 0x10,
            _ if self.generic_parameter().is_some_and(|row| row.owner.is(Table::MethodDef)) => 0x1e,
            _ if self.is_generic_parameter() => 0x13,
            (Head::Array { .. }, _) => 0x14,
            (Head::Function { .. }, _) => 0x1b,
            (Head::SzArray, _) => 0x1d,
            _ if self.kind() == TypeKind::Struct => 0x11,
            _ => 0x12,
        }
    }

    /// The properties that it declares, in the order of the metadata.
    pub fn property_at(self, position: usize) -> Option<Token> {
        let image = self.module().image();
        let is_own = |&map: &Token| image.row::<rows::PropertyMap>(map).is_ok_and(|row| row.parent == self.token());
        image.properties(image.tokens(Table::PropertyMap).find(is_own)?).ok()?.nth(position)
    }

    pub fn property_name(self, property: Token) -> Result<&'static str, LoadError> {
        Ok(self.module().image().row::<rows::Property>(property)?.name)
    }

    /// The method that has the role `semantics` (II.23.1.12) for one of its properties.
    pub fn accessor(self, property: Token, semantics: u16) -> Option<Method> {
        let mut rows = self.module().image().rows_of::<rows::MethodSemantics>(property).flatten();
        let declaration = self.module().declaration(rows.find(|row| row.semantics == semantics)?.method).ok()?;
        Some(Method::declared(MethodRef { owner: self, declaration }, &[]))
    }
}

impl Field {
    /// In an explicit layout.
    pub fn declared_offset(self) -> Option<u32> {
        Some(self.owner().module().image().row_of::<rows::FieldLayout>(self.token()).ok()??.offset)
    }

    /// The numbers that say how it is marshaled (ECMA-335 II.23.4).
    pub fn marshal_spec(self) -> impl Iterator<Item = u32> {
        let row = self.owner().module().image().row_of::<rows::FieldMarshal>(self.token()).ok().flatten();
        let mut spec = Reader::new(row.map_or(&[], |row| row.native_type));
        std::iter::from_fn(move || spec.compressed().ok())
    }
}

impl Method {
    /// One for each parameter; empty where the metadata has none.
    pub fn parameter_names(self) -> Vec<&'static str> {
        let image = self.module().image();
        let mut names = vec![""; self.signature().params.len()];
        let tokens = self.declaration().and_then(|declaration| image.params(declaration.token).ok());
        for row in tokens.into_iter().flatten().flat_map(|token| image.row::<rows::Param>(token)) {
            if let Some(name) = usize::from(row.sequence).checked_sub(1).and_then(|position| names.get_mut(position)) {
                *name = row.name;
            }
        }
        names
    }
}
