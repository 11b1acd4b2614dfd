//! What lies at an address that generated code holds, for the optimizer and for listings.

use super::objects::symbols::{is_frozen_object, symbol_at};
use super::operations::{class_init, statics};
use super::{Object, heap, helpers};
use crate::abi::{Entry, TypeHandle};
use crate::il::code::Symbol;
use crate::types::Type;

fn object_starting_at(address: u64) -> Option<Object> {
    let address = address as usize;
    // SAFETY: frozen objects live for ever.
    let frozen = is_frozen_object(address).then(|| unsafe { Object::at(address) });
    frozen.or_else(|| heap::with(|heap| heap.object_at(address)).filter(|object| object.address() == address))
}

/// The type of the object at this address, if a live one starts there.
pub fn type_of(address: u64) -> Option<Type> {
    object_starting_at(address).map(Object::ty)
}

/// The same for the length of an array or string.
pub fn length_of(address: u64) -> Option<u32> {
    object_starting_at(address).filter(|object| object.handle().element_size != 0).map(|object| object.length() as u32)
}

/// A name for an address that generated code holds.
pub fn describe(address: u64) -> Option<String> {
    let symbol = symbol_at(address).or_else(|| Some(Symbol::Function(Entry::of_stub(address as usize)?.method)));
    if let Some(symbol) = symbol {
        return Some(symbol.to_string());
    }
    if let Some(ty) = type_of(address) {
        return Some(format!("object {ty}"));
    }
    let address = u32::try_from(address).ok()?;
    if let Some(handle) = TypeHandle::find(address) {
        return Some(Symbol::TypeHandle(handle.ty).to_string());
    }
    helpers::describe(address).or_else(|| statics::describe(address)).or_else(|| class_init::describe(address))
}
