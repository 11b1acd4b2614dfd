//! The needs that lie between two references, each of which our library can meet: an interface that one of its types does
//! not implement, and a virtual method that it would never call.

use super::{Need, Wanted};
use crate::metadata::flags::method;
use crate::metadata::{Table, Token, rows};
use crate::types::{Module, Type};

/// Each line has a type of ours, and then the interfaces that only .NET's implements. `tests/both_libraries.rs` keeps it whole.
const LACKING_INTERFACES: &str = include_str!("lacking-interfaces.txt");

/// These take any `INumberBase`, which their callers need not name.
const CONVERSIONS: [&str; 3] = ["CreateChecked", "CreateSaturating", "CreateTruncating"];

/// Ours have all that can usefully be overridden.
const WHOLE_BASES: [&str; 3] = ["Object", "ValueType", "MulticastDelegate"];

/// A program that names both may well cast the one to the other, or pass it for a parameter so constrained.
pub(super) fn lacking_interface(modules: &[Module]) -> Option<Need> {
    let naming = |full_name: &str| {
        let (namespace, name) = full_name.rsplit_once('.')?;
        modules.iter().find(|module| module.image().refers_to(namespace, name))
    };
    let is_wanted = |interface: &&str| {
        naming(interface).is_some() || interface.ends_with(".INumberBase`1") && modules.iter().any(converts_numbers)
    };
    LACKING_INTERFACES.lines().find_map(|line| {
        let (ty, interfaces) = line.split_once(' ')?;
        let (module, interface) = (naming(ty)?, interfaces.split(' ').find(is_wanted)?);
        Some(module.need(Wanted::Feature, format!("may need the {interface} of {ty}")))
    })
}

fn converts_numbers(module: &Module) -> bool {
    let image = module.image();
    let mut members = image.tokens(Table::MemberRef).flat_map(|token| image.row::<rows::MemberRef>(token));
    members.any(|row| CONVERSIONS.contains(&row.name))
}

/// An override of what the library's base class lacks would become a new method, which the library knows nothing of.
pub(super) fn add_lacking_virtuals(module: Module, needs: &mut Vec<Need>) {
    let image = module.image();
    for class in image.tokens(Table::TypeDef) {
        let mut overrides = image.methods(class).into_iter().flatten().filter(|&it| is_override(module, it)).peekable();
        let is_core = |base: &Type| base.definition().is_some_and(|it| it.module().is_core());
        let Some(root) = overrides.peek().and_then(|_| bases(module, class).find(is_core)) else { continue };
        if WHOLE_BASES.iter().any(|name| root.is_named("System", name)) {
            continue;
        }
        let names = overrides.flat_map(|token| image.row::<rows::MethodDef>(token)).map(|row| row.name);
        let lacking = names.filter(|name| !inherits(module, class, name));
        needs.extend(
            lacking.map(|name| module.need(Wanted::BaseMethod(class, name), format!("overrides {root}.{name}"))),
        );
    }
}

fn is_override(module: Module, token: Token) -> bool {
    module.image().method_flags(token) & (method::VIRTUAL | method::NEW_SLOT | method::STATIC) == method::VIRTUAL
}

pub(super) fn inherits(module: Module, class: Token, name: &str) -> bool {
    let mut definitions = bases(module, class).filter_map(Type::definition);
    definitions.any(|base| base.module().image().methods_named(base.token(), name).is_ok_and(|all| all.count() > 0))
}

/// Nothing is loaded yet, so the chain may have a cycle.
fn bases(module: Module, class: Token) -> impl Iterator<Item = Type> {
    const DEEPEST: usize = 64;
    std::iter::successors(module.open_type(class).ok(), |ty| ty.definition()?.base().ok()?).skip(1).take(DEEPEST)
}
