//! What kind of thing a type is. Its name and its definition say so; nothing is laid out.

use super::definition::{Category, Definition};
use super::identity::Head;
use super::{Module, Primitive, Type, core};
use crate::metadata::flags::{generic_param, type_def};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum TypeKind {
    Void,
    /// `Bool` to `R8`, `I` or `U`: such a type itself, or an enum over it.
    Scalar(Primitive),
    /// Any other value type, `TypedReference` included.
    Struct,
    /// A class, an interface, an array, a string.
    Reference,
    ByRef,
    /// Unmanaged, to data or to a function.
    Pointer,
}

pub(super) fn is_scalar(primitive: Primitive) -> bool {
    !matches!(primitive, Primitive::Void | Primitive::String | Primitive::Object | Primitive::TypedByRef)
}

impl Type {
    #[inline]
    pub fn kind(self) -> TypeKind {
        self.0.kind.get().unwrap_or_else(|| {
            let kind = self.find_kind();
            // An emitted type may yet get another base, and an enum's field may wait for its assembly.
            let is_settled = self.definition().is_none_or(|definition| definition.0.is_finished);
            self.0.kind.set(Some(kind).filter(|_| is_settled && !(kind == TypeKind::Struct && self.is_enum())));
            kind
        })
    }

    #[inline(never)]
    fn find_kind(self) -> TypeKind {
        match self.head() {
            Head::Named(definition) => match (definition.0.primitive, definition.category()) {
                (Some(Primitive::Void), _) => TypeKind::Void,
                (Some(primitive), _) if is_scalar(primitive) => TypeKind::Scalar(primitive),
                (_, Category::Struct) => TypeKind::Struct,
                (_, Category::Enum) => enum_primitive(definition).map_or(TypeKind::Struct, TypeKind::Scalar),
                _ => TypeKind::Reference,
            },
            Head::Missing(missing) if missing.is_value_type => TypeKind::Struct,
            Head::ByRef => TypeKind::ByRef,
            Head::Pointer | Head::Function { .. } => TypeKind::Pointer,
            _ => TypeKind::Reference,
        }
    }

    /// Of the type itself, which may be `String`, `Object`, `Void` or `TypedByRef`; `None` for an enum.
    pub fn primitive(self) -> Option<Primitive> {
        self.definition()?.0.primitive
    }

    /// An enum's integer type; any other type itself.
    pub fn underlying(self) -> Type {
        if let TypeKind::Scalar(primitive) = self.kind() { core().primitive(primitive) } else { self }
    }

    fn is(self, category: Category) -> bool {
        self.definition().is_some_and(|definition| definition.category() == category)
    }

    pub fn is_value_type(self) -> bool {
        matches!(self.kind(), TypeKind::Void | TypeKind::Scalar(_) | TypeKind::Struct)
    }

    pub fn is_reference(self) -> bool {
        self.kind() == TypeKind::Reference
    }

    pub fn is_enum(self) -> bool {
        self.is(Category::Enum)
    }

    pub fn is_interface(self) -> bool {
        self.is(Category::Interface)
    }

    pub fn is_delegate(self) -> bool {
        self.is(Category::Delegate)
    }

    /// The flags of its `TypeDef` row; 0 without one.
    pub fn flags(self) -> u32 {
        self.definition().map_or(0, |definition| definition.0.row.flags)
    }

    pub fn is_abstract(self) -> bool {
        self.flags() & (type_def::ABSTRACT | type_def::INTERFACE) != 0
    }

    /// Whether nothing may extend it. For devirtualization and casts see [`Type::is_exact`].
    pub fn is_sealed(self) -> bool {
        self.flags() & type_def::SEALED != 0 || self.is_array() || self.is_value_type()
    }

    pub fn is_before_field_init(self) -> bool {
        self.flags() & type_def::BEFORE_FIELD_INIT != 0
    }

    /// Whether every object that can be cast to this type has exactly this type.
    pub fn is_exact(self) -> bool {
        let mut ty = self;
        while ty.is_array() {
            // A `T[]` passes for a `T[*]`, and an `int[]` for a `uint[]` or an array of an enum.
            if ty.head() == (Head::Array { rank: 1 }) {
                return false;
            }
            ty = ty.parts()[0];
            if !ty.is_reference() {
                return matches!(ty.kind(), TypeKind::Struct | TypeKind::Scalar(Primitive::R4 | Primitive::R8));
            }
        }
        ty.is_sealed() && ty.is_plain_class()
    }

    /// Whether a cast to it succeeds just when it is the object's class or one of its bases.
    pub fn is_plain_class(self) -> bool {
        let admits_others = |definition: Definition| {
            let mut params = definition.0.params.iter().zip(self.parts());
            params.any(|(param, arg)| param.flags & generic_param::VARIANCE_MASK != 0 && arg.is_reference())
        };
        self.definition().is_some_and(|definition| !admits_others(definition))
            && !self.is_interface()
            && self.nullable_of().is_none()
    }

    /// Of any rank.
    pub fn is_array(self) -> bool {
        self.rank() > 0
    }

    /// `T[]`: an array of a single dimension that starts at zero.
    pub fn is_sz_array(self) -> bool {
        self.head() == Head::SzArray
    }

    /// 0 unless it is an array.
    pub fn rank(self) -> u32 {
        match self.head() {
            Head::SzArray => 1,
            Head::Array { rank } => rank,
            _ => 0,
        }
    }

    /// Of an array, a pointer or a byref.
    pub fn element(self) -> Option<Type> {
        matches!(self.head(), Head::SzArray | Head::Array { .. } | Head::Pointer | Head::ByRef).then(|| self.parts()[0])
    }

    pub fn is_function_pointer(self) -> bool {
        matches!(self.head(), Head::Function { .. })
    }

    pub fn is_string(self) -> bool {
        self.primitive() == Some(Primitive::String)
    }

    pub fn is_generic_parameter(self) -> bool {
        matches!(self.head(), Head::Var(_) | Head::MethodVar(_) | Head::Parameter(..))
    }

    pub fn is_byref_like(self) -> bool {
        self.definition().is_some_and(Definition::is_byref_like)
    }

    /// The `T` of `Nullable<T>`.
    pub fn nullable_of(self) -> Option<Type> {
        self.parts().first().copied().filter(|_| self.is_named("System", "Nullable`1"))
    }

    /// Whether it is this type of the core library, or an instantiation of it.
    pub fn is_named(self, namespace: &str, name: &str) -> bool {
        self.definition().is_some_and(|definition| definition.is_named(namespace, name))
    }

    /// See [`Module::is_core`]. Arrays and pointers are the runtime's own.
    pub fn is_core(self) -> bool {
        self.definition().is_none_or(|definition| definition.module().is_core())
    }

    pub fn is_trusted(self) -> bool {
        self.definition().is_none_or(|definition| definition.module().is_trusted())
    }

    /// Where it, or its innermost element type, is defined.
    pub fn module(self) -> Module {
        match self.innermost_element().head() {
            Head::Named(definition) => definition.module(),
            Head::Parameter(module, _) => module,
            _ => core().module(),
        }
    }

    pub(super) fn innermost_element(self) -> Type {
        std::iter::successors(Some(self), |ty| ty.element()).last().unwrap_or(self)
    }

    /// The open type in which it is nested.
    pub fn enclosing(self) -> Option<Type> {
        self.definition()?.enclosing().map(Definition::typical)
    }

    pub fn has_attribute(self, namespace: &str, name: &str) -> bool {
        let has = |definition: Definition| definition.module().attribute(definition.token(), namespace, name).is_some();
        self.definition().is_some_and(has)
    }

    /// As in the metadata; empty for arrays and pointers.
    pub fn name(self) -> &'static str {
        self.definition().map_or("", |definition| definition.0.row.name)
    }

    pub fn namespace(self) -> &'static str {
        self.definition().map_or("", |definition| definition.0.row.namespace)
    }
}

fn enum_primitive(definition: Definition) -> Option<Primitive> {
    let value = definition.fields().ok()?.iter().find(|field| !field.is_static())?;
    definition.field_type(value).ok()?.primitive().filter(|&primitive| is_scalar(primitive))
}
