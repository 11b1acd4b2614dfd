//! What code names by its address: frozen strings and `Type` objects, and the handles of types, methods and fields.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::object::{string_handle, with_header};
use super::raw;
use crate::abi::{self, TypeHandle, map};
use crate::il::code::Symbol;
use crate::runtime::Object;
use crate::types::{Field, KnownField, core};

#[derive(Default)]
struct Linked {
    addresses: FxHashMap<Symbol, u32>,
    symbols: FxHashMap<u32, Symbol>,
    /// The strings again, to be found by text that does not live for ever.
    strings: FxHashMap<&'static [u16], Object>,
}

thread_local! {
    static LINKED: RefCell<Linked> = RefCell::default();
}

/// Always below 2 GiB.
pub fn link(symbol: Symbol) -> u32 {
    if let Some(address) = LINKED.with_borrow(|linked| linked.addresses.get(&symbol).copied()) {
        return address;
    }
    let address = match symbol {
        Symbol::String(units) => {
            let string = freeze(string_handle(), units.len());
            string.set_units(units);
            LINKED.with_borrow_mut(|linked| linked.strings.insert(units, string));
            string.address() as u32
        }
        Symbol::TypeObject(ty) => {
            let object = freeze(TypeHandle::of(core().named("System", "RuntimeType")), 0);
            let (handle, field) = (TypeHandle::of(ty), core().field(KnownField::TypeHandle));
            // SAFETY: it is a field of that class, and holds a word.
            unsafe { raw::write(object.address() + field.offset() as usize, handle.public()) };
            handle.set_type_object(object.address() as u32);
            object.address() as u32
        }
        Symbol::TypeHandle(ty) => abi::type_handle(ty),
        Symbol::MethodHandle(method) => abi::entry(method).address(),
        Symbol::FieldHandle(_) => map::allocate(1, 8),
        Symbol::Function(method) => abi::entry(method).stub(),
        Symbol::TailCallArea => map::TAIL_CALL_AREA,
    };
    LINKED.with_borrow_mut(|linked| {
        linked.addresses.insert(symbol, address);
        linked.symbols.insert(address, symbol);
    });
    address
}

fn freeze(handle: &TypeHandle, length: usize) -> Object {
    let cell = map::allocate(handle.size_with(length), 8);
    // SAFETY: the memory is new, and of that size.
    unsafe { with_header(cell as usize, handle, length) }
}

/// The frozen string with this text, if there is one.
pub fn interned(units: &[u16]) -> Option<Object> {
    LINKED.with_borrow(|linked| linked.strings.get(units).copied())
}

pub fn intern(units: &[u16]) -> Object {
    // SAFETY: the link of a string is a frozen object.
    interned(units).unwrap_or_else(|| unsafe { Object::at(link(Symbol::String(units.to_vec().leak())) as usize) })
}

/// The inverse of [`link`].
pub fn symbol_at(address: u64) -> Option<Symbol> {
    LINKED.with_borrow(|linked| linked.symbols.get(&address.try_into().ok()?).copied())
}

pub fn field_handle(field: Field) -> u32 {
    link(Symbol::FieldHandle(field))
}

pub fn field_of_handle(handle: usize) -> Option<Field> {
    if let Symbol::FieldHandle(field) = symbol_at(handle as u64)? { Some(field) } else { None }
}

pub fn is_frozen_object(address: usize) -> bool {
    matches!(symbol_at(address as u64), Some(Symbol::String(_) | Symbol::TypeObject(_)))
}
