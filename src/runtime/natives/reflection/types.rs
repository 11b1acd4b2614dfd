//! Questions about types, and the making of new ones.

use super::{Handles, bad_argument, types_of};
use crate::abi::{Failed, TypeHandle, type_handle};
use crate::il::Symbol;
use crate::runtime;
use crate::types::{LoadError, Module, Type};

/// Null for no type.
pub extern "C" fn type_object(handle: Option<&TypeHandle>) -> usize {
    let Some(handle) = handle else { return 0 };
    match handle.type_object.get() {
        0 => runtime::link(Symbol::TypeObject(handle.ty)) as usize,
        known => known as usize,
    }
}

pub extern "C" fn element_code(handle: &TypeHandle) -> u32 {
    handle.ty.element_code().into()
}

pub extern "C" fn size(handle: &TypeHandle) -> u32 {
    handle.ty.size()
}

pub extern "C" fn has_references(handle: &TypeHandle) -> u32 {
    handle.ty.has_refs().into()
}

pub extern "C" fn parent(handle: &TypeHandle) -> usize {
    handle.ty.parent().map_or(0, type_handle) as usize
}

pub extern "C" fn element(handle: &TypeHandle) -> usize {
    handle.element as usize
}

pub extern "C" fn rank(handle: &TypeHandle) -> u32 {
    handle.ty.rank()
}

pub fn name(ty: Type, style: i32) -> Option<String> {
    match style {
        0 if ty.is_function_pointer() => Some(String::new()),
        2 if ty.is_function_pointer() => None,
        0 => Some(ty.short_name()),
        1 => Some(ty.outer_namespace()).filter(|namespace| !namespace.is_empty()).map(str::to_owned),
        2 => (!ty.is_open() || ty.is_generic_definition()).then(|| ty.reflection_name()),
        3 => Some(ty.to_string()),
        _ => Some(ty.module().display_name()),
    }
}

pub fn instantiate(definition: Type, arguments: Handles) -> Result<Type, Failed> {
    definition.instantiate(&types_of(&arguments)).map_err(|error| bad_argument(&error.message))
}

pub fn array_of(element: Type, rank: i32) -> Result<Type, LoadError> {
    match rank {
        0 => element.array_of(),
        -1 => element.byref().load(),
        -2 => element.pointer().load(),
        _ => element.array_of_rank(rank as u32),
    }
}

pub fn initialize(ty: Type) -> Result<(), Failed> {
    ty.module().initializing_class().into_iter().chain([ty]).try_for_each(runtime::init_class)
}

pub fn program_type() -> Option<Type> {
    Module::program()?.type_at(0)
}

pub fn has_attribute(ty: Type, full_name: String) -> bool {
    let (namespace, name) = full_name.rsplit_once('.').unwrap_or(("", &full_name));
    ty.has_attribute(namespace, name)
}
