//! What .NET refuses to load, beyond what cannot be laid out. The core library's definitions are taken on trust.

use super::definition::{Category, Definition};
use super::error::Result;
use super::identity::{Context, Head};
use super::override_rules::{mistake_in_methods, mistake_in_overrides, unimplemented_method, virtual_methods};
use super::variance::misplaced_parameter;
use super::{ErrorClass, LoadError, Method, Module, Primitive, Type, TypeKind};
use crate::metadata::flags::{generic_param, method, method_impl, type_def};
use crate::metadata::{Table, Token, rows};

/// As on .NET.
const MAX_FIELDS: usize = u16::MAX as usize;

/// The type has been laid out.
pub(super) fn check_type(ty: Type) -> Result<()> {
    let refuse = |reason: &str| Err(LoadError::type_load(ty, reason));
    match (ty.head(), ty.element()) {
        (Head::Named(definition), _) => {
            if !ty.is_trusted() {
                verdict(definition)?;
                let interfaces = definition.typical().interfaces().iter().filter(|interface| !interface.is_trusted());
                interfaces.filter_map(|interface| interface.definition()).try_for_each(verdict)?;
                if let Some(reason) = ty
                    .args()
                    .iter()
                    .any(|arg| arg.is_byref_like())
                    .then(|| misplaced_byref(definition, ty))
                    .transpose()?
                    .flatten()
                {
                    return refuse(&reason);
                }
            }
            if let Some(reason) = ty.is_trusted().then(|| broken_library_constraint(ty, definition)).flatten() {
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
    let is_unfit = |arg: &&Type| {
        matches!(arg.kind(), TypeKind::Void | TypeKind::ByRef | TypeKind::Pointer)
            || arg.primitive() == Some(Primitive::TypedByRef)
    };
    if let Some(arg) = args.iter().find(is_unfit) {
        return Ok(Some(format!("'{arg}' cannot be a type argument")));
    }
    if module.is_trusted() || args.iter().any(|arg| arg.is_open()) {
        return Ok(None);
    }
    for (token, &arg) in module.image().tokens_of(Table::GenericParam, owner).zip(args) {
        if !module.admits(token, arg, context)? {
            // An argument that is itself broken is the better explanation.
            arg.try_shape()?;
            return Ok(Some(violation(arg, &module.image().row(token)?)));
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

fn verdict(definition: Definition) -> Result<()> {
    if let Some(known) = definition.0.verdict.get() {
        return known.clone();
    }
    definition.require_finished()?;
    match check_definition(definition) {
        Err(error) if error.is_transient() => Err(error),
        verdict => definition.0.verdict.get_or_init(|| verdict).clone(),
    }
}

fn check_definition(definition: Definition) -> Result<()> {
    let class = definition.typical();
    let mistake = [
        mistake_in_bases,
        mistake_in_fields,
        misplaced_byref,
        misplaced_method,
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
    if let Some(base) =
        class.parent().filter(|base| base.is_named("System", "Array") || base.is_named("System", "Delegate"))
    {
        return Ok(Some(format!("it extends '{base}', as only the runtime's own types may")));
    }
    if class.is_delegate() && !class.is_sealed() {
        return Ok(Some("a delegate must be sealed".into()));
    }
    let lacks_layout = |base: Type| base.depth() > 0 && base.flags() & type_def::LAYOUT_MASK == 0;
    if definition.has_flag(type_def::LAYOUT_MASK) && class.is_reference() && class.parent().is_some_and(lacks_layout) {
        return Ok(Some("it has a layout, and its base class has none".into()));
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
    if instance_fields.max(definition.fields()?.len() - instance_fields) > MAX_FIELDS {
        return Ok(Some(format!("it declares more than {MAX_FIELDS} instance fields, or static ones")));
    }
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
    }
    Ok(None)
}

/// `class` may be any instantiation.
fn misplaced_byref(definition: Definition, class: Type) -> Result<Option<String>> {
    for field in definition.fields()?.iter().filter(|field| field.is_static() || !class.is_byref_like()) {
        let ty = class.close(definition.field_type(field)?)?;
        if ty.kind() == TypeKind::ByRef || ty.is_byref_like() {
            return Ok(Some(format!(
                "'{}' is byref-like, as only an instance field of a ref struct can be",
                field.row.name
            )));
        }
    }
    Ok(None)
}

fn misplaced_method(definition: Definition, class: Type) -> Result<Option<String>> {
    let (image, mut methods) = (definition.module().image(), definition.0.methods.clone());
    let is_only_abstract = |token| image.method_flags(token) & (method::ABSTRACT | method::VIRTUAL) == method::ABSTRACT;
    let is_synchronized =
        |token| image.row::<rows::MethodDef>(token).is_ok_and(|row| row.impl_flags & method_impl::SYNCHRONIZED != 0);
    Ok(Some(String::from(if class.is_enum() && methods.len() > 0 {
        "an enum cannot have methods"
    } else if class.is_interface() && definition.methods_named(".ctor").next().is_some() {
        "an interface cannot have an instance constructor"
    } else if methods.clone().any(is_only_abstract) {
        "one of its methods is abstract, and is not virtual"
    } else if class.is_value_type() && methods.any(is_synchronized) {
        "a value type cannot have a synchronized method"
    } else {
        return Ok(None);
    })))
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
