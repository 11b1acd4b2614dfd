//! The types of an assembly, as a program asks for them: by row, by name, or through a forwarder.

use super::definition::Definition;
use super::error::Result;
use super::{ErrorClass, LoadError, Module, Type};
use crate::metadata::{Table, Token, rows};

const VISIBILITY_MASK: u32 = 7;
const PUBLIC: u32 = 1;
const NESTED_PUBLIC: u32 = 2;

impl Module {
    pub fn defined_type(self, token: Token) -> Result<Type> {
        self.definition(token)?.typical().load()
    }

    /// Whether a `TypeDef` and all that enclose it are public.
    pub fn is_exported(self, token: Token) -> bool {
        let image = self.image();
        let outwards = std::iter::successors(Some(token), |&inner| image.enclosing_type(inner).ok()?);
        let is_public = |row: rows::TypeDef| matches!(row.flags & VISIBILITY_MASK, PUBLIC | NESTED_PUBLIC);
        outwards.take(image.row_count(Table::TypeDef) as usize).all(|token| image.row(token).is_ok_and(is_public))
    }

    /// What an `ExportedType` leads to; `None` for a nested one.
    pub fn forwarded_type(self, token: Token) -> Result<Option<Type>> {
        let rows::ExportedType { namespace, name, implementation, .. } = self.image().row(token)?;
        if !implementation.is(Table::AssemblyRef) {
            return Ok(None);
        }
        let home = self.bind(implementation)?;
        let message = || format!("Could not load type '{namespace}.{name}' from assembly '{}'.", home.display_name());
        let found = home.find_exported(namespace, name)?;
        found.ok_or_else(|| LoadError::new(ErrorClass::TypeLoad, message()))?.typical().load().map(Some)
    }

    /// `path` has the full name of a top-level type, and then the names of nested ones.
    pub fn type_at_path<'a>(self, path: impl Iterator<Item = &'a str>, ignores_case: bool) -> Result<Option<Type>> {
        let mut found: Option<Definition> = None;
        for full_name in path {
            let (module, enclosing) = found.map_or((self, None), |outer| (outer.module(), Some(outer.token())));
            let find = |(namespace, name)| match enclosing {
                Some(_) => Ok(module.find_type(enclosing, namespace, name)),
                None => module.find_exported(namespace, name),
            };
            let split = super::split_name(full_name);
            let others = ignores_case.then(|| module.names_in_any_case(split)).into_iter().flatten();
            let mut spellings = [split, ("", full_name)].into_iter().chain(others);
            found = spellings.find_map(|spelling| find(spelling).transpose()).transpose()?;
            if found.is_none() {
                break;
            }
        }
        // The first row is `<Module>`.
        found
            .filter(|found| found.token().row() > 1 && found.0.is_finished)
            .map(|found| found.typical().load())
            .transpose()
    }

    fn names_in_any_case<'a>(self, (namespace, name): (&str, &str)) -> impl Iterator<Item = (&'a str, &'a str)> {
        let image = self.image();
        let defined = image.tokens(Table::TypeDef).flat_map(|token| image.row::<rows::TypeDef>(token));
        let exported = image.tokens(Table::ExportedType).flat_map(|token| image.row::<rows::ExportedType>(token));
        let names = defined.map(|row| (row.namespace, row.name)).chain(exported.map(|row| (row.namespace, row.name)));
        let is_alike = |left: &str, right: &str| {
            left.chars().flat_map(char::to_lowercase).eq(right.chars().flat_map(char::to_lowercase))
        };
        names.filter(move |found| is_alike(found.1, name) && is_alike(found.0, namespace))
    }
}
