//! What the metadata says of calls to and from native code, and which of them need no marshalling.

use rustc_hash::FxHashSet;

use super::declaration::Import;
use super::definition::COMPILER_SERVICES;
use super::error::Result;
use super::identity::Head;
use super::{Field, LoadError, Method, Module, Primitive, Signature, Type, TypeKind, core};
use crate::metadata::flags::{field, method_impl, type_def};
use crate::metadata::signature::convention;
use crate::metadata::{Table, Token};

/// The structs that .NET refuses to pass by value, whatever their fields are.
const UNPASSABLE: [(&str, &str); 8] = [
    ("System", "Nullable`1"),
    ("System", "Int128"),
    ("System", "UInt128"),
    ("System.Numerics", "Vector`1"),
    ("System.Runtime.Intrinsics", "Vector64`1"),
    ("System.Runtime.Intrinsics", "Vector128`1"),
    ("System.Runtime.Intrinsics", "Vector256`1"),
    ("System.Runtime.Intrinsics", "Vector512`1"),
];

impl Method {
    pub fn import(self) -> Result<Import> {
        let import = self.declaration().map_or(Ok(None), |declaration| declaration.import())?;
        import.ok_or_else(|| LoadError::bad_image("a P/Invoke names no library"))
    }

    /// Whether a P/Invoke only passes its arguments on, and its result back.
    pub fn is_plain_import(self) -> Result<bool> {
        let (module, image) = (self.module(), self.module().image());
        let has_spec = |param| image.tokens_of(Table::FieldMarshal, param).len() > 0;
        Ok(self.has_impl_flag(method_impl::PRESERVE_SIG)
            && !self.import()?.sets_last_error
            && self.signature().is_plain_in(module)
            && !(image.params(self.token())?.any(has_spec) && module.marshals()))
    }

    pub fn is_unmanaged_callers_only(self) -> bool {
        let (namespace, name) = ("System.Runtime.InteropServices", "UnmanagedCallersOnlyAttribute");
        self.module().attribute(self.token(), namespace, name).is_some()
    }
}

impl Module {
    /// Whether its native calls convert their arguments, as they do unless it asks for them to be left alone.
    pub fn marshals(self) -> bool {
        self.attribute(Token::new(Table::Assembly, 1), COMPILER_SERVICES, "DisableRuntimeMarshallingAttribute")
            .is_none()
    }
}

impl Signature {
    pub fn is_unmanaged(&self) -> bool {
        !matches!(self.convention & convention::KIND_MASK, convention::DEFAULT | convention::VARARG)
    }

    /// The type of an unmanaged pointer to such a function. Any `this` becomes its first parameter.
    pub fn native_pointer_type(&self) -> Result<Type> {
        let this = self.has_this.then(|| core().primitive(Primitive::I));
        let parts: Vec<Type> = [self.result].into_iter().chain(this).chain(self.params.iter().copied()).collect();
        Type::compose(Head::Function { convention: convention::UNMANAGED }, &parts)?.load()
    }

    /// Whether native code that `module` deals with has every value in the same bytes as managed code.
    pub fn is_blittable_in(&self, module: Module) -> bool {
        self.is_blittable_with(self.params.iter().copied(), module)
    }

    /// Whether a call of native code needs no marshalling. Nothing moves, so a byref to what is blittable needs none.
    pub fn is_plain_in(&self, module: Module) -> bool {
        let passed =
            |&ty: &Type| ty.element().filter(|_| ty.kind() == TypeKind::ByRef && module.marshals()).unwrap_or(ty);
        self.is_blittable_with(self.params.iter().map(passed), module)
    }

    fn is_blittable_with(&self, params: impl Iterator<Item = Type>, module: Module) -> bool {
        let mut pending: Vec<Type> = params.chain([self.result]).collect();
        let mut seen = FxHashSet::default();
        while let Some(ty) = pending.pop() {
            let is_blittable = match ty.kind() {
                TypeKind::Scalar(Primitive::Bool | Primitive::Char) => !module.marshals(),
                TypeKind::Void | TypeKind::Scalar(_) | TypeKind::Pointer => true,
                TypeKind::Reference | TypeKind::ByRef => false,
                TypeKind::Struct if !seen.insert(ty) => true,
                TypeKind::Struct => {
                    pending.extend(ty.value_fields().map(Field::ty));
                    ty.flags() & type_def::LAYOUT_MASK != 0
                        && !UNPASSABLE.iter().any(|(namespace, name)| ty.is_named(namespace, name))
                        && !(ty.value_fields().any(|it| it.flags() & field::HAS_MARSHAL != 0) && module.marshals())
                }
            };
            if !is_blittable {
                return false;
            }
        }
        true
    }
}

impl Type {
    /// The result and the parameters of a function pointer.
    pub fn pointed_signature(self) -> Option<(Type, &'static [Type])> {
        let (&result, params) = self.parts().split_first().filter(|_| self.is_function_pointer())?;
        Some((result, params))
    }

    fn value_fields(self) -> impl Iterator<Item = Field> {
        self.fields().iter().copied().filter(|field| !field.is_static())
    }

    /// The scalars that C would see in a small value, each with its offset. A struct that is a multiple of its one
    /// field is an array of those: a fixed buffer, or an inline array.
    pub fn native_scalars(self) -> Vec<(u32, Type)> {
        let (mut pending, mut scalars) = (vec![(0, self)], Vec::new());
        let mut seen = FxHashSet::default();
        while let Some((offset, ty)) = pending.pop() {
            let fields: Vec<Field> = ty.value_fields().collect();
            match (ty.kind(), fields.as_slice()) {
                _ if !seen.insert((offset, ty)) => {}
                (TypeKind::Struct, [only]) if only.offset() == 0 && ty.size().is_multiple_of(only.ty().size()) => {
                    let places = (offset..offset + ty.size()).step_by(only.ty().size() as usize);
                    pending.extend(places.map(|place| (place, only.ty())));
                }
                (TypeKind::Struct, _) => pending.extend(fields.iter().map(|it| (offset + it.offset(), it.ty()))),
                _ => scalars.push((offset, ty)),
            }
        }
        scalars
    }
}
