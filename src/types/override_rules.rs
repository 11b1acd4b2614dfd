//! What .NET refuses among a type's virtual methods. Each check gives the mistake, to complete "... because".

use super::declaration::Declaration;
use super::definition::{Definition, Override};
use super::error::Result;
use super::identity::Context;
use super::members::MethodRef;
use super::slots::{overridden_by, slot_of};
use super::{Module, Type, core};
use crate::metadata::flags::{access, generic_param, method};
use crate::metadata::{Table, Token, rows};

/// Reads the flags alone, so that a class with many plain methods costs little.
pub(super) fn virtual_methods(definition: Definition) -> impl Iterator<Item = Declaration> {
    let module = definition.module();
    let is_virtual = move |&token: &Token| module.image().method_flags(token) & method::VIRTUAL != 0;
    definition.0.methods.clone().filter(is_virtual).filter_map(move |token| module.declaration(token).ok())
}

pub(super) fn mistake_in_methods(definition: Definition, class: Type) -> Result<Option<String>> {
    for own in virtual_methods(definition).filter(|_| !class.is_interface()) {
        let name = own.row.name;
        if own.has_flag(method::ABSTRACT) && !class.is_abstract() {
            return Ok(Some(format!("it is not abstract, and its method '{name}' is")));
        }
        if own.has_flag(method::STATIC) || name == ".ctor" {
            return Ok(Some(format!("its method '{name}' is virtual, and is static or a constructor")));
        }
        let Some(base) = (!own.has_flag(method::NEW_SLOT)).then(|| overridden_by(own)).flatten() else { continue };
        let base_class = class.lineage().find(|it| it.definition() == Some(base.definition)).unwrap_or(class);
        let (own, base) =
            (MethodRef { owner: class, declaration: own }, MethodRef { owner: base_class, declaration: base });
        // Our core library may seal what .NET's does not.
        let problem = if base.declaration.has_flag(method::FINAL) && !base.owner.is_trusted() {
            "overrides a final one"
        } else if adds_constraint(own, base) {
            "has a constraint that the one it overrides has not"
        } else if is_out_of_reach(class, base) {
            "overrides a strict one that it cannot access"
        } else if reduces_access(own.declaration, base.declaration) {
            "is less accessible than the one it overrides"
        } else if widens_result(class, own, base) {
            "has a wider result than an override that it replaces"
        } else {
            continue;
        };
        return Ok(Some(format!("its method '{name}' {problem}")));
    }
    Ok(None)
}

pub(super) fn mistake_in_overrides(definition: Definition, class: Type) -> Result<Option<String>> {
    for token in definition.override_tokens() {
        let Override { overridden, body } = match definition.explicit_override(token) {
            Ok(found) => found,
            // An override of what our core library lacks can never be called.
            Err(_) if overrides_library_method(definition.module(), token)? => continue,
            Err(error) => {
                return Ok(Some(format!("an explicit override is wrong: {}", error.message.trim_end_matches('.'))));
            }
        };
        let stands_for_another = |other: Override| other.body.declaration == overridden.declaration;
        let is_same_method = |other: &Override| {
            other.overridden.declaration == overridden.declaration && other.overridden.owner == overridden.owner
        };
        let is_inherited = |owner: Type| {
            class.lineage().chain(class.interfaces().iter().copied()).any(|base| base.head() == owner.head())
        };
        let problem = if !overridden.declaration.has_flag(method::VIRTUAL) {
            "is not virtual"
        } else if overridden.declaration.has_flag(method::FINAL) && overridden.owner.head() != class.head() {
            "is final"
        } else if !is_inherited(overridden.owner) {
            "it does not inherit"
        } else if !body.declaration.has_flag(method::VIRTUAL | method::STATIC) {
            "only a virtual method can override"
        } else if body.declaration.has_flag(method::STATIC)
            && body.declaration.has_flag(method::VIRTUAL)
            && !class.is_interface()
        {
            "only a method that is not virtual can override"
        } else if class.is_interface()
            && body.declaration.is_virtual_instance()
            && !body.declaration.has_flag(method::FINAL)
        {
            "in an interface only a final method can override"
        } else if is_out_of_reach(class, overridden) {
            "is strict, and which it cannot access"
        } else if overridden.declaration.definition == definition
            && overridden.declaration != body.declaration
            && definition
                .override_tokens()
                .flat_map(|other| definition.explicit_override(other))
                .any(stands_for_another)
        {
            "is itself an explicit override"
        } else if adds_constraint(body, overridden) {
            "constrains its type parameters less"
        } else if !can_stand_for(body, overridden) {
            "has another signature"
        } else if widens_result(class, body, overridden) {
            "a base class has overridden with a narrower result"
        } else if definition
            .overrides_of(overridden.name())
            .filter(is_same_method)
            .any(|it| it.body.declaration != body.declaration)
        {
            "another of its methods overrides too"
        } else {
            continue;
        };
        let (owner, name) = (overridden.owner, overridden.name());
        return Ok(Some(format!("its method '{}' overrides '{owner}.{name}', which {problem}", body.name())));
    }
    Ok(None)
}

fn overrides_library_method(module: Module, method_impl: Token) -> Result<bool> {
    let overridden = module.image().row::<rows::MethodImpl>(method_impl)?.declaration;
    if !overridden.is(Table::MemberRef) {
        return Ok(false);
    }
    Ok(module.open_type(module.image().row::<rows::MemberRef>(overridden)?.parent)?.is_trusted())
}

/// Whether a `strict` method is hidden from the class that would override it.
fn is_out_of_reach(class: Type, overridden: MethodRef) -> bool {
    let own_access = overridden.declaration.row.flags & method::ACCESS_MASK;
    let is_hidden = || {
        own_access == access::COMPILER_CONTROLLED
            || !overridden.owner.is_trusted() && !class.has_access(overridden.owner, own_access)
    };
    overridden.declaration.has_flag(method::STRICT) && is_hidden() && !class.ignores_access_to(overridden.owner)
}

/// ECMA-335 II.10.3.3.
fn reduces_access(own: Declaration, overridden: Declaration) -> bool {
    use access::*;
    let is_at_home = own.module() == overridden.module();
    match (overridden.row.flags & method::ACCESS_MASK, own.row.flags & method::ACCESS_MASK) {
        (COMPILER_CONTROLLED, _) => !is_at_home,
        (_, PUBLIC) => false,
        (_, COMPILER_CONTROLLED) => true,
        (PRIVATE, _) | (FAM_AND_ASSEM | FAMILY, FAMILY | FAM_OR_ASSEM) | (FAM_OR_ASSEM, FAM_OR_ASSEM) => false,
        (FAM_AND_ASSEM, FAM_AND_ASSEM | ASSEMBLY) | (ASSEMBLY, ASSEMBLY | FAM_OR_ASSEM) => {
            !own.module().is_friend_of(overridden.module())
        }
        (FAM_OR_ASSEM, FAMILY) => is_at_home,
        _ => true,
    }
}

/// Whether the base class runs a method with a narrower result than `body`'s, when `overridden` is called.
fn widens_result(class: Type, body: MethodRef, overridden: MethodRef) -> bool {
    let slot = (!overridden.owner.is_interface()).then(|| slot_of(overridden.declaration)).flatten();
    let replaced = class.parent().zip(slot).and_then(|(base, slot)| base.linked_override(slot));
    replaced.is_some_and(|replaced| !can_stand_for(body, replaced))
}

/// The special constraints and the bounds of each of a method's type parameters.
fn constraints(method: MethodRef) -> impl Iterator<Item = (u16, Vec<Type>)> {
    let module = method.declaration.module();
    module.image().tokens_of(Table::GenericParam, method.declaration.token).map(move |param| {
        let rows = module.image().rows_of::<rows::GenericParamConstraint>(param).flatten();
        let bounds = rows.flat_map(|row| method.owner.close(module.open_type(row.constraint)?));
        (module.image().row::<rows::GenericParam>(param).map_or(0, |row| row.flags), bounds.collect())
    })
}

/// Whether `own` asks something of a type argument that `other`, which passes its arguments on, does not.
pub(super) fn adds_constraint(own: MethodRef, other: MethodRef) -> bool {
    use generic_param::{DEFAULT_CONSTRUCTOR, REFERENCE_TYPE, VALUE_TYPE};
    let adds = |((flags, bounds), (mut given, given_bounds)): ((u16, Vec<Type>), (u16, Vec<Type>))| {
        // A bound may imply `class`, and `valuetype` implies `.ctor`.
        given |= if given_bounds.is_empty() { 0 } else { REFERENCE_TYPE };
        given |= if given & VALUE_TYPE != 0 { DEFAULT_CONSTRUCTOR } else { 0 };
        let is_implied = |&bound: &Type| {
            bound == core().object()
                || bound.try_shape().is_err()
                || bound.is_named("System", "ValueType") && given & VALUE_TYPE != 0
                || given_bounds.iter().any(|it| it.is_generic_parameter() || it.is_assignable_to(bound))
        };
        flags & (REFERENCE_TYPE | VALUE_TYPE | DEFAULT_CONSTRUCTOR) & !given != 0 || !bounds.iter().all(is_implied)
    };
    // Our core library's constraints need not be .NET's.
    own.declaration.header.generic_count > 0
        && !own.owner.is_trusted()
        && !other.owner.is_trusted()
        && constraints(own).zip(constraints(other)).any(adds)
}

/// The same signature, but that an override of a class's method may narrow a reference that it returns.
fn can_stand_for(body: MethodRef, overridden: MethodRef) -> bool {
    let close = |method: MethodRef| {
        let signature = method.declaration.signature().ok()?;
        signature.close(Context { class: method.owner.args(), method: &[] }).ok()
    };
    let (Some(own), Some(theirs)) = (close(body), close(overridden)) else { return false };
    let is_narrower = |own: Type, theirs: Type| {
        own.is_reference() && (own.is_assignable_to(theirs) || depends_on_bounds(own, theirs))
    };
    (own.has_this, own.params) == (theirs.has_this, theirs.params)
        && body.declaration.header.generic_count == overridden.declaration.header.generic_count
        && (own.result == theirs.result || !overridden.owner.is_interface() && is_narrower(own.result, theirs.result))
}

/// Whether the answer to a cast between open types may lie in the constraints of a parameter, which are not followed.
fn depends_on_bounds(from: Type, to: Type) -> bool {
    from.is_generic_parameter()
        || from.is_open() && (to.is_array() || to.definition().is_some_and(Definition::is_variant))
}

/// A class that can have instances must have a body for every virtual method.
pub(super) fn unimplemented_method(definition: Definition, class: Type) -> Result<Option<String>> {
    if class.is_abstract() {
        return Ok(None);
    }
    let lacking = |owner: Type, name| Ok(Some(format!("it has no implementation of '{owner}.{name}'")));
    let is_abstract = |method: &Declaration| method.has_flag(method::ABSTRACT);
    // A concrete base has been checked itself. Our core library's abstract methods need not be .NET's.
    let bases = class.lineage().skip(1).take_while(|base| base.is_abstract() && !base.is_trusted());
    for base in bases.filter_map(Type::definition) {
        for wanted in virtual_methods(base).filter(is_abstract).filter(|&wanted| slot_of(wanted).is_some()) {
            if class.final_override(wanted).is_some_and(|found| is_abstract(&found.declaration)) {
                return lacking(base.typical(), wanted.row.name);
            }
        }
    }
    let checked = class.lineage().skip(1).find(|base| !base.is_abstract()).map_or(0, |base| base.interfaces().len());
    for &owner in definition.typical().interfaces()[checked..].iter().filter(|interface| !interface.is_trusted()) {
        for declaration in owner.definition().into_iter().flat_map(virtual_methods).filter(is_abstract) {
            // An ambiguous or reabstracted method fails when it is called. A final one only reabstracts another.
            let found = class.implementation(MethodRef { owner, declaration });
            match found {
                Ok(None) if !declaration.has_flag(method::FINAL) => return lacking(owner, declaration.row.name),
                Ok(Some(found)) if adds_constraint(found, MethodRef { owner, declaration }) => {
                    return Ok(Some(format!(
                        "its method '{}' has a constraint that the one of '{owner}' has not",
                        found.name()
                    )));
                }
                _ => {}
            }
        }
    }
    Ok(None)
}

/// Whether an abstract class or an interface leaves a static method of `bound` without a body.
pub(super) fn lacks_static_method(ty: Type, bound: Type) -> bool {
    let lacks_one_of = |owner: Type| {
        let methods = owner.definition().into_iter().flat_map(virtual_methods);
        let mut wanted = methods
            .filter(|it| it.has_flag(method::STATIC) && it.has_flag(method::ABSTRACT) && !it.has_flag(method::FINAL));
        wanted.any(|declaration| matches!(ty.implementation(MethodRef { owner, declaration }), Ok(None)))
    };
    ty.is_abstract()
        && bound.is_interface()
        && bound.interfaces().iter().copied().chain([bound]).filter(|it| !it.is_trusted()).any(lacks_one_of)
}
