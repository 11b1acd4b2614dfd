//! The few custom attributes that change how a program runs. They are matched by name, and never loaded.

use super::Module;
use crate::metadata::{Table, Token, rows};

impl Module {
    /// The bytes of the attribute's arguments, if `owner` has one of that class.
    pub(super) fn attribute(self, owner: Token, namespace: &str, name: &str) -> Option<&'static [u8]> {
        self.attributes(owner, namespace, name).next()
    }

    /// The same, for each that it has.
    pub(super) fn attributes(self, owner: Token, namespace: &str, name: &str) -> impl Iterator<Item = &'static [u8]> {
        let all = self.image().rows_of::<rows::CustomAttribute>(owner).filter_map(Result::ok);
        let found = all.filter(move |row| self.class_of_constructor(row.constructor) == Some((namespace, name)));
        // The arguments follow a prolog of two bytes.
        found.map(|row| row.value.get(2..).unwrap_or_default())
    }

    /// Its namespace and its name.
    pub fn class_of_constructor(self, constructor: Token) -> Option<(&'static str, &'static str)> {
        let image = self.image();
        let class = match constructor.table()? {
            Table::MemberRef => image.row::<rows::MemberRef>(constructor).ok()?.parent,
            _ => image.declaring_type(constructor).ok()?,
        };
        match class.table()? {
            Table::TypeRef => image.row::<rows::TypeRef>(class).ok().map(|row| (row.namespace, row.name)),
            _ => image.row::<rows::TypeDef>(class).ok().map(|row| (row.namespace, row.name)),
        }
    }
}
