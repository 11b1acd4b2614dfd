//! Who may use a type, a field or a method (ECMA-335 I.8.5.3). The arguments of generic parameters play no part.

use std::iter::successors;

use super::definition::COMPILER_SERVICES;
use super::{Field, Method, Module, Type};
use crate::metadata::flags::{access, field, method, type_def};
use crate::metadata::{Reader, Table, Token};

impl Method {
    pub fn may_call(self, callee: Method) -> bool {
        self.owner().may_use(callee.owner(), callee.flags() & method::ACCESS_MASK)
    }

    /// Whether it can see every type that a token spells out.
    pub fn may_name(self, token: Token) -> bool {
        let mut pending: Vec<Type> =
            (!self.is_trusted()).then(|| self.module().open_type(token).ok()).flatten().into_iter().collect();
        while let Some(ty) = pending.pop() {
            if !self.owner().may_use(ty, access::PUBLIC) {
                return false;
            }
            pending.extend(ty.parts());
        }
        true
    }

    pub fn may_touch(self, field: Field) -> bool {
        self.owner().may_use(field.owner(), field.flags() & field::ACCESS_MASK)
    }
}

impl Type {
    /// Whether code of this type may use a member of `owner` that has this access.
    pub fn may_use(self, owner: Type, access: u16) -> bool {
        // The library reaches into the program's types for it, and its own members are not all as visible as .NET's.
        if self.is_trusted() || owner.is_trusted() || owner.name() == "<Module>" {
            return true;
        }
        let sees = |ty: Type| self.has_access(ty.enclosing().unwrap_or(ty), ty.own_access());
        self.has_access(owner, access) && owner.and_enclosing().all(sees) || self.ignores_access_to(owner)
    }

    pub(super) fn ignores_access_to(self, owner: Type) -> bool {
        // .NET 10 lets a dynamic method use anything, whether or not it asks to skip visibility checks.
        let is_dynamic = self.module().host() != self.module();
        is_dynamic || self.module().grants("IgnoresAccessChecksToAttribute", owner.module())
    }

    pub(super) fn has_access(self, owner: Type, access: u16) -> bool {
        let is_owner = |ty: Type| ty.head() == owner.head();
        let in_assembly = || self.module().is_friend_of(owner.module());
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
    pub(super) fn is_friend_of(self, other: Module) -> bool {
        self == other || other.grants("InternalsVisibleToAttribute", self)
    }

    /// Whether it has an attribute of this class that names the other assembly.
    fn grants(self, attribute: &str, other: Module) -> bool {
        let names_other = |arguments| {
            let display_name = Reader::new(arguments).counted_bytes().unwrap_or_default();
            let name = display_name.split(|&byte| byte == b',').next().unwrap_or_default();
            name.trim_ascii().eq_ignore_ascii_case(other.name().as_bytes())
        };
        self.attributes(Token::new(Table::Assembly, 1), COMPILER_SERVICES, attribute).any(names_other)
    }
}
