//! Who may use a field or a method (ECMA-335 I.8.5.3). Generic arguments play no part.

use std::iter::successors;

use super::{Field, Method, Module, Type};
use crate::metadata::flags::{access, field, method, type_def};
use crate::metadata::{Table, Token};

impl Method {
    pub fn may_call(self, callee: Method) -> bool {
        self.owner().may_use(callee.owner(), callee.flags() & method::ACCESS_MASK)
    }

    pub fn may_touch(self, field: Field) -> bool {
        self.owner().may_use(field.owner(), field.flags() & field::ACCESS_MASK)
    }
}

impl Type {
    /// Whether code of this type may use a member of `owner` that has this access.
    fn may_use(self, owner: Type, access: u16) -> bool {
        // The library reaches into the program's types for it, and its own members are not all as visible as .NET's.
        if self.is_library() || owner.is_library() || owner.name() == "<Module>" {
            return true;
        }
        let sees = |ty: Type| self.has_access(ty.enclosing().unwrap_or(ty), ty.own_access());
        self.has_access(owner, access) && owner.and_enclosing().all(sees)
            || self.module().has_assembly_attribute("IgnoresAccessChecksToAttribute")
    }

    fn has_access(self, owner: Type, access: u16) -> bool {
        let is_owner = |ty: Type| ty.head() == owner.head();
        let in_assembly =
            || self.module() == owner.module() || owner.module().has_assembly_attribute("InternalsVisibleToAttribute");
        let in_family =
            || self.and_enclosing().any(|ty| ty.lineage().chain(ty.interfaces().iter().copied()).any(is_owner));
        match access {
            access::PUBLIC => true,
            access::PRIVATE => self.and_enclosing().any(is_owner),
            access::FAMILY => in_family(),
            access::FAM_AND_ASSEM => in_assembly() && in_family(),
            access::FAM_OR_ASSEM => in_assembly() || in_family(),
            _ => in_assembly(),
        }
    }

    /// Its visibility, as the access of a member.
    fn own_access(self) -> u16 {
        match self.flags() & type_def::VISIBILITY_MASK {
            type_def::PUBLIC | type_def::NESTED_PUBLIC => access::PUBLIC,
            type_def::NESTED_PRIVATE => access::PRIVATE,
            type_def::NESTED_FAMILY => access::FAMILY,
            type_def::NESTED_FAM_AND_ASSEM => access::FAM_AND_ASSEM,
            type_def::NESTED_FAM_OR_ASSEM => access::FAM_OR_ASSEM,
            _ => access::ASSEMBLY,
        }
    }

    fn and_enclosing(self) -> impl Iterator<Item = Type> {
        successors(Some(self), |ty| ty.enclosing())
    }
}

impl Module {
    fn has_assembly_attribute(self, name: &str) -> bool {
        self.attribute(Token::new(Table::Assembly, 1), "System.Runtime.CompilerServices", name).is_some()
    }
}
