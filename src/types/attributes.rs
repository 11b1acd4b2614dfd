//! The few custom attributes that change how a program runs. They are matched by name, and never loaded.

use super::Module;
use crate::metadata::{Table, Token, rows};

impl Module {
    /// The bytes of the attribute's arguments, if `owner` has one of that class.
    pub(super) fn attribute(self, owner: Token, namespace: &str, name: &str) -> Option<&'static [u8]> {
        let mut attributes = self.image().rows_of::<rows::CustomAttribute>(owner).filter_map(Result::ok);
        let found = attributes.find(|row| self.class_of_constructor(row.constructor) == Some((namespace, name)))?;
        // The arguments follow a prolog of two bytes.
        Some(found.value.get(2..).unwrap_or_default())
    }

    /// Whether its handlers see a thrown object that is no exception as a `RuntimeWrappedException`. C# asks for that.
    pub fn wraps_thrown_objects(self) -> bool {
        let assembly = Token::new(Table::Assembly, 1);
        let arguments = self.attribute(assembly, "System.Runtime.CompilerServices", "RuntimeCompatibilityAttribute");
        self.is_library() || arguments.is_some_and(|arguments| arguments.ends_with(b"WrapNonExceptionThrows\x01"))
    }

    fn class_of_constructor(self, constructor: Token) -> Option<(&'static str, &'static str)> {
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
