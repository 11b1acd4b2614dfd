//! What .NET's core library reads of a type: the plain data of CoreCLR's `MethodTable` or `TypeDesc`. It lies just before
//! our own handle, so that one constant converts between the two.

use std::cell::Cell;

use crate::types::{MIRROR_SIZE, Type, TypeKind};

#[repr(C)]
#[derive(Default)]
pub(super) struct Mirror {
    /// For an array or a string, the lower half is the size of an element.
    flags: u32,
    /// As on CoreCLR, it counts a word that precedes the object.
    base_size: u32,
    /// Where a `TypeDesc` has its `Type` object.
    descriptor_object: Cell<u64>,
    parent: u64,
    unused: u64,
    auxiliary: u64,
    unused_too: u64,
    element: u64,
    nullable_value_offset: u32,
    nullable_value_size: u32,
    /// `MethodTableAuxiliaryData` starts here, with the flags of the library's own caches.
    auxiliary_data: [Cell<u64>; 2],
    type_object: Cell<u64>,
    /// The mirror's own address, with the tag of a `TypeDesc` if it is one. The overlay reads it.
    public_handle: u64,
}

const _: () = assert!(size_of::<Mirror>() == MIRROR_SIZE as usize);

mod flag {
    pub const INSTANTIATION: u32 = 0x10;
    pub const GENERIC_DEFINITION: u32 = 0x30;
    pub const DEFAULT_CONSTRUCTOR: u32 = 0x200;
    pub const BYREF_LIKE: u32 = 0x1000;
    pub const STRUCT: u32 = 0x4_0000;
    pub const NULLABLE: u32 = 0x5_0000;
    pub const ENUM: u32 = 0x6_0000;
    pub const PRIMITIVE: u32 = 0x7_0000;
    pub const ARRAY: u32 = 0x8_0000;
    pub const SZ_ARRAY: u32 = 0xa_0000;
    pub const INTERFACE: u32 = 0xc_0000;
    pub const FINALIZER: u32 = 0x10_0000;
    pub const REFERENCES: u32 = 0x100_0000;
    pub const OPEN: u32 = 0x2000_0000;
    pub const ELEMENTS: u32 = 0x8000_0000;
}

/// What a mirror repeats of a type's handle.
pub(super) struct Facts {
    pub ty: Type,
    pub address: u32,
    /// What a `Type` object holds for this type, for its parent and for its element; zero if it has none.
    pub public: u64,
    pub parent: u64,
    pub element: u64,
    pub element_size: u32,
    pub has_references: bool,
}

impl Mirror {
    pub fn new(handle: &Facts) -> Mirror {
        let (ty, address) = (handle.ty, u64::from(handle.address - MIRROR_SIZE));
        let value = ty.nullable_of().and_then(|_| ty.fields().last());
        Mirror {
            flags: category(ty) | traits(handle),
            base_size: ty.instance_size() + 8 + if ty.is_string() { 2 } else { 0 },
            parent: handle.parent,
            auxiliary: address + std::mem::offset_of!(Mirror, auxiliary_data) as u64,
            element: handle.element,
            nullable_value_offset: value.map_or(0, |value| value.offset()),
            nullable_value_size: value.map_or(0, |value| value.ty().size()),
            public_handle: handle.public,
            ..Mirror::default()
        }
    }

    pub fn set_type_object(&self, object: u32) {
        self.type_object.set(object.into());
        self.descriptor_object.set(object.into());
    }
}

fn category(ty: Type) -> u32 {
    match ty.kind() {
        TypeKind::Scalar(_) if ty.is_enum() => flag::ENUM,
        TypeKind::Scalar(_) | TypeKind::Void => flag::PRIMITIVE,
        TypeKind::Struct if ty.nullable_of().is_some() => flag::NULLABLE,
        TypeKind::Struct => flag::STRUCT,
        _ if ty.is_sz_array() => flag::SZ_ARRAY,
        _ if ty.is_array() => flag::ARRAY,
        _ if ty.is_interface() => flag::INTERFACE,
        _ => 0,
    }
}

fn traits(handle: &Facts) -> u32 {
    let ty = handle.ty;
    let all = [
        (handle.element_size != 0, flag::ELEMENTS | handle.element_size & 0xffff),
        (handle.has_references, flag::REFERENCES),
        (ty.finalizer().is_some(), flag::FINALIZER),
        (ty.is_open(), flag::OPEN),
        (ty.is_byref_like(), flag::BYREF_LIKE),
        (!ty.args().is_empty(), flag::INSTANTIATION),
        (ty.is_generic_definition(), flag::GENERIC_DEFINITION),
        // Only `Array.Initialize` asks, and only of a struct.
        (ty.kind() == TypeKind::Struct && ty.default_constructor().is_some(), flag::DEFAULT_CONSTRUCTOR),
    ];
    all.into_iter().filter(|&(holds, _)| holds).fold(0, |flags, (_, flag)| flags | flag)
}
