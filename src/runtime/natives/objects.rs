//! `NativeObject`: what the methods of `ValueType` and `Delegate` ask about a class.

use super::{Table, full};
use crate::il::Access;
use crate::types::{Type, TypeKind, core};

pub const TABLE: Table = &[(
    "NativeObject",
    &[
        ("InvokeMethod", full!(Type::delegate_invoke)),
        ("OverridesEquality", full!(overrides_equality)),
        ("ComparesAsBits", full!(compares_as_bits)),
    ],
)];

fn overrides_equality(ty: Type) -> bool {
    let object = core().object();
    let methods = [object.method_with("Equals", &[object]), object.method_with("GetHashCode", &[])];
    methods.into_iter().flatten().any(|method| ty.resolve_virtual(method).is_ok_and(|own| own.owner() == ty))
}

fn compares_as_bits(ty: Type) -> bool {
    let mut pending = vec![ty];
    while let Some(ty) = pending.pop() {
        let is_plain = if ty.kind() == TypeKind::Struct {
            let fields = || ty.fields().iter().filter(|field| !field.is_static());
            pending.extend(fields().map(|field| field.ty()));
            let filled: u32 = fields().map(|field| field.ty().size()).sum();
            (filled == ty.size() || filled == 0) && !overrides_equality(ty)
        } else {
            !ty.has_pointers() && Access::of(ty).is_some_and(|access| !access.kind().is_float())
        };
        if !is_plain {
            return false;
        }
    }
    true
}
