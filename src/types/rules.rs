//! What .NET refuses to load, beyond what cannot be laid out. The core library's definitions are taken on trust.

use super::declaration::Declaration;
use super::definition::{Category, Definition, Override};
use super::error::Result;
use super::identity::{Context, Head};
use super::members::MethodRef;
use super::slots::{overridden_by, slot_of};
use super::variance::misplaced_parameter;
use super::{ErrorClass, LoadError, Method, Module, Type, TypeKind};
use crate::metadata::flags::{generic_param, method, type_def};
use crate::metadata::{Table, Token, rows};

/// The type has been laid out.
pub(super) fn check_type(ty: Type) -> Result<()> {
    let refuse = |reason: &str| Err(LoadError::type_load(ty, reason));
    match (ty.head(), ty.element()) {
        (Head::Named(definition), _) => {
            if !ty.is_library() {
                definition.0.verdict.get_or_init(|| check_definition(definition)).clone()?;
            }
            if let Some(reason) = ty.is_library().then(|| broken_library_constraint(ty, definition)).flatten() {
                return refuse(&reason);
            }
            let context = Context { class: ty.args(), method: &[] };
            broken_constraint(definition.module(), definition.token(), ty.args(), context)?
                .map_or(Ok(()), |it| refuse(&it))
        }
        (_, Some(element)) if element.kind() == TypeKind::ByRef => refuse("nothing can point to or hold a byref"),
        (_, Some(element)) if ty.is_array() && (element.is_byref_like() || element.kind() == TypeKind::Void) => {
            refuse("an array cannot hold void or a byref-like type")
        }
        _ => Ok(()),
    }
}

pub(super) fn check_method(method: Method) -> Result<()> {
    if method.args().is_empty() {
        return Ok(());
    }
    let (class, reason) = if method.args().len() != method.generic_arity() {
        (ErrorClass::BadImageFormat, Some(format!("it takes {} type arguments", method.generic_arity())))
    } else {
        (ErrorClass::Verification, broken_constraint(method.module(), method.token(), method.args(), method.context())?)
    };
    reason.map_or(Ok(()), |reason| Err(LoadError::new(class, format!("Could not load {method} because {reason}."))))
}

/// Why `args` do not suit the generic parameters of the type or method `owner`.
fn broken_constraint(module: Module, owner: Token, args: &[Type], context: Context) -> Result<Option<String>> {
    if args.is_empty() {
        return Ok(None);
    }
    if let Some(arg) =
        args.iter().find(|arg| matches!(arg.kind(), TypeKind::Void | TypeKind::ByRef | TypeKind::Pointer))
    {
        return Ok(Some(format!("'{arg}' cannot be a type argument")));
    }
    if module.is_library() || args.iter().any(|arg| arg.is_open()) {
        return Ok(None);
    }
    let image = module.image();
    for (token, &arg) in image.tokens_of(Table::GenericParam, owner).zip(args) {
        let param: rows::GenericParam = image.row(token)?;
        let wants = |flag| param.flags & flag != 0;
        let is_constructible = || {
            let is_public = |constructor: Method| constructor.declaration().is_some_and(|it| it.is_public());
            arg.default_constructor().map_or(arg.is_value_type(), |it| is_public(it) && !arg.is_abstract())
        };
        let mut holds = (!wants(generic_param::REFERENCE_TYPE) || arg.is_reference())
            && (!wants(generic_param::VALUE_TYPE) || arg.is_value_type() && arg.nullable_of().is_none())
            && (!wants(generic_param::DEFAULT_CONSTRUCTOR) || is_constructible())
            && (wants(generic_param::ALLOW_BY_REF_LIKE) || !arg.is_byref_like());
        for row in image.rows_of::<rows::GenericParamConstraint>(token) {
            let bound = module.open_type(row?.constraint)?.substitute(context)?;
            holds &= matches!(bound.head(), Head::Missing(_)) || arg.is_assignable_to(bound);
        }
        if !holds {
            // An argument that is itself broken is the better explanation.
            arg.try_shape()?;
            return Ok(Some(violation(arg, &param)));
        }
    }
    Ok(None)
}

/// Only what a layout depends on is checked, as the core library's constraints need not be all of .NET's.
fn broken_library_constraint(ty: Type, definition: Definition) -> Option<String> {
    let may_store_it = !ty.is_interface() && !ty.is_delegate();
    let breaks = |param: &rows::GenericParam, arg: Type| {
        param.flags & generic_param::VALUE_TYPE != 0 && (!arg.is_value_type() || arg.nullable_of().is_some())
            || param.flags & generic_param::ALLOW_BY_REF_LIKE == 0 && may_store_it && arg.is_byref_like()
    };
    let mut params = definition.0.params.iter().zip(ty.args());
    params.find(|&(param, &arg)| !arg.is_open() && breaks(param, arg)).map(|(param, &arg)| violation(arg, param))
}

fn violation(arg: Type, param: &rows::GenericParam) -> String {
    format!("'{arg}' violates the constraint of the type parameter '{}'", param.name)
}

fn check_definition(definition: Definition) -> Result<()> {
    let class = definition.typical();
    let mistake = [
        mistake_in_bases,
        mistake_in_fields,
        mistake_in_methods,
        mistake_in_variance,
        mistake_in_overrides,
        unimplemented_method,
    ];
    for find in mistake {
        if let Some(reason) = find(definition, class)? {
            return Err(LoadError::type_load(definition, reason));
        }
    }
    Ok(())
}

fn mistake_in_bases(definition: Definition, class: Type) -> Result<Option<String>> {
    if let Some(base) = class.parent().filter(|base| base.is_sealed() || base.is_interface()) {
        return Ok(Some(format!("it extends '{base}', which is sealed or is an interface")));
    }
    if definition.is_variant() && !matches!(definition.category(), Category::Interface | Category::Delegate) {
        return Ok(Some("only an interface or a delegate can have variant type parameters".into()));
    }
    if let Some(listed) = definition.interfaces()?.iter().find(|listed| !listed.is_interface()) {
        return Ok(Some(format!("it implements '{listed}', which is not an interface")));
    }
    let requires_itself = class.try_interfaces()?.iter().any(|interface| interface.head() == class.head());
    Ok(requires_itself.then(|| "it inherits from itself".into()))
}

fn mistake_in_fields(definition: Definition, class: Type) -> Result<Option<String>> {
    let instance_fields = definition.fields()?.iter().filter(|field| !field.is_static()).count();
    if class.is_enum() && (instance_fields != 1 || class.kind() == TypeKind::Struct) {
        return Ok(Some("an enum must have one instance field, of a primitive type".into()));
    }
    if class.is_interface() && instance_fields > 0 {
        return Ok(Some("an interface cannot have instance fields".into()));
    }
    if definition.has_flag(type_def::EXPLICIT_LAYOUT) && class.is_open() {
        return Ok(Some("a generic type cannot have an explicit layout".into()));
    }
    for field in definition.fields()? {
        let (ty, name) = (definition.field_type(field)?, field.row.name);
        if ty.kind() == TypeKind::Void {
            return Ok(Some(format!("its field '{name}' has the type void")));
        }
        if (ty.kind() == TypeKind::ByRef || ty.is_byref_like()) && (field.is_static() || !class.is_byref_like()) {
            return Ok(Some(format!("'{name}' is byref-like, as only an instance field of a ref struct can be")));
        }
    }
    Ok(None)
}

/// Reads the flags alone, so that a class with many plain methods costs little.
fn virtual_methods(definition: Definition) -> impl Iterator<Item = Declaration> {
    let module = definition.module();
    let is_virtual = move |&token: &Token| module.image().method_flags(token) & method::VIRTUAL != 0;
    definition.0.methods.clone().filter(is_virtual).filter_map(move |token| module.declaration(token).ok())
}

fn mistake_in_methods(definition: Definition, class: Type) -> Result<Option<String>> {
    for own in virtual_methods(definition).filter(|_| !class.is_interface()) {
        let name = own.row.name;
        if own.has_flag(method::ABSTRACT) && !class.is_abstract() {
            return Ok(Some(format!("it is not abstract, and its method '{name}' is")));
        }
        let overridden = (!own.has_flag(method::NEW_SLOT)).then(|| overridden_by(own)).flatten();
        // Our core library may seal what .NET's does not.
        let Some(base) = overridden.filter(|base| !base.module().is_library()) else { continue };
        if base.has_flag(method::FINAL) {
            return Ok(Some(format!("its method '{name}' overrides a final one")));
        }
        if adds_constraint(own, base) {
            return Ok(Some(format!("its method '{name}' has a constraint that the one it overrides has not")));
        }
    }
    Ok(None)
}

fn mistake_in_variance(definition: Definition, _: Type) -> Result<Option<String>> {
    use generic_param::{CONTRAVARIANT, COVARIANT};
    if !definition.is_variant() {
        return Ok(None);
    }
    let mut uses: Vec<(Type, u16)> = definition.interfaces()?.iter().map(|&base| (base, COVARIANT)).collect();
    for method in virtual_methods(definition) {
        let positions = [COVARIANT].into_iter().chain(std::iter::repeat(CONTRAVARIANT));
        uses.extend(method.signature()?.types.iter().copied().zip(positions));
    }
    let misplaced = uses.into_iter().find_map(|(ty, position)| misplaced_parameter(&definition.0.params, ty, position));
    Ok(misplaced.map(|name| format!("it uses the type parameter '{name}' against its variance")))
}

fn mistake_in_overrides(definition: Definition, class: Type) -> Result<Option<String>> {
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
        } else if overridden.declaration.definition == definition
            && overridden.declaration != body.declaration
            && definition
                .override_tokens()
                .flat_map(|other| definition.explicit_override(other))
                .any(stands_for_another)
        {
            "is itself an explicit override"
        } else if adds_constraint(body.declaration, overridden.declaration) {
            "constrains its type parameters less"
        } else if !can_stand_for(body, overridden) {
            "has another signature"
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
    Ok(module.open_type(module.image().row::<rows::MemberRef>(overridden)?.parent)?.is_library())
}

/// Whether an override asks `class`, `valuetype` or `.ctor` of a type argument, and what it overrides does not.
fn adds_constraint(own: Declaration, overridden: Declaration) -> bool {
    use generic_param::{DEFAULT_CONSTRUCTOR, REFERENCE_TYPE, VALUE_TYPE};
    let params = |method: Declaration| method.module().image().tokens_of(Table::GenericParam, method.token);
    let flags = |method: Declaration, param| {
        method.module().image().row::<rows::GenericParam>(param).map_or(0, |row| row.flags)
    };
    let adds = |(own_param, their_param)| {
        let theirs = flags(overridden, their_param);
        // A bound may imply `class`, and `valuetype` implies `.ctor`.
        let has_bound = overridden.module().image().tokens_of(Table::GenericParamConstraint, their_param).len() > 0;
        let implied =
            if has_bound { REFERENCE_TYPE } else { 0 } | if theirs & VALUE_TYPE != 0 { DEFAULT_CONSTRUCTOR } else { 0 };
        flags(own, own_param) & (REFERENCE_TYPE | VALUE_TYPE | DEFAULT_CONSTRUCTOR) & !(theirs | implied) != 0
    };
    own.header.generic_count > 0 && !overridden.module().is_library() && params(own).zip(params(overridden)).any(adds)
}

/// The same signature, but that an override of a class's method may narrow a reference that it returns.
fn can_stand_for(body: MethodRef, overridden: MethodRef) -> bool {
    let close = |method: MethodRef| {
        let signature = method.declaration.signature().ok()?;
        signature.close(Context { class: method.owner.args(), method: &[] }).ok()
    };
    let (Some(own), Some(theirs)) = (close(body), close(overridden)) else { return false };
    let is_narrower = |own: Type, theirs: Type| {
        own.is_reference() && (own.is_open() || theirs.is_open() || own.is_assignable_to(theirs))
    };
    (own.has_this, own.params) == (theirs.has_this, theirs.params)
        && body.declaration.header.generic_count == overridden.declaration.header.generic_count
        && (own.result == theirs.result || !overridden.owner.is_interface() && is_narrower(own.result, theirs.result))
}

/// A class that can have instances must have a body for every virtual method.
fn unimplemented_method(definition: Definition, class: Type) -> Result<Option<String>> {
    if class.is_abstract() {
        return Ok(None);
    }
    let lacking = |owner: Type, name| Ok(Some(format!("it has no implementation of '{owner}.{name}'")));
    let is_abstract = |method: &Declaration| method.has_flag(method::ABSTRACT);
    // A concrete base has been checked itself. Our core library's abstract methods need not be .NET's.
    let bases = class.lineage().skip(1).take_while(|base| base.is_abstract() && !base.is_library());
    for base in bases.filter_map(Type::definition) {
        for wanted in virtual_methods(base).filter(is_abstract).filter(|&wanted| slot_of(wanted).is_some()) {
            if class.final_override(wanted).is_some_and(|found| is_abstract(&found.declaration)) {
                return lacking(base.typical(), wanted.row.name);
            }
        }
    }
    let checked = class.lineage().skip(1).find(|base| !base.is_abstract()).map_or(0, |base| base.interfaces().len());
    for &owner in definition.typical().interfaces()[checked..].iter().filter(|interface| !interface.is_library()) {
        for declaration in owner.definition().into_iter().flat_map(virtual_methods).filter(is_abstract) {
            // An ambiguous or reabstracted method fails when it is called. A final one only reabstracts another.
            let found = class.implementation(MethodRef { owner, declaration });
            if matches!(found, Ok(None)) && !declaration.has_flag(method::FINAL) {
                return lacking(owner, declaration.row.name);
            }
        }
    }
    Ok(None)
}
