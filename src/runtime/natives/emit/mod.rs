//! `NativeEmit`: the library's `Reflection.Emit` adds to modules through these. A token travels as its number.

mod definitions;
mod references;

use super::memory::{Ref, Span};
use super::typed::{Argument, Arguments, Returned};
use super::{Table, full};
use crate::abi::{Failed, Registers, TypeHandle};
use crate::metadata::{Token, rows};
use crate::runtime;
use crate::types::{self, LoadError, MIRROR_SIZE, Method, Module, Type};

type Result<T> = std::result::Result<T, LoadError>;

pub const TABLE: Table = &[
    ("NativeEmit", definitions::METHODS),
    ("NativeEmit", references::METHODS),
    (
        "NativeEmit",
        &[
            ("NewAssembly", full!(new_assembly)),
            ("HomeOfDynamicMethods", full!(Module::home_of_dynamic_methods)),
            ("HostOf", full!(Module::host)),
            ("AddDynamicMethod", full!(add_dynamic_method)),
            ("AddDynamicSignature", full!(add_dynamic_signature)),
            ("SetDynamicBody", full!(set_dynamic_body)),
            ("IsDynamic", full!(Method::is_dynamic)),
            ("ImportType", full!(Module::import_type)),
            ("ImportMethod", full!(Module::import_method)),
            ("ImportField", full!(Module::import_field)),
        ],
    ),
];

impl Argument for Token {
    fn take(arguments: &mut Arguments) -> std::result::Result<Token, Failed> {
        u32::take(arguments).map(Token)
    }
}

impl Returned for Token {
    fn put(self, registers: &mut Registers) -> std::result::Result<(), Failed> {
        self.0.put(registers)
    }
}

/// `numbers` holds the hash algorithm, the flags and the four parts of the version.
fn new_assembly(name: String, culture: String, key: Span<u8>, numbers: Ref<[u32; 6]>) -> Result<Module> {
    let [hash_algorithm, flags, version @ ..] = numbers.read();
    let [major, minor, build, revision] = version.map(|part| part as u16);
    let (name, culture, public_key) = (name.as_str(), culture.as_str(), key.items());
    types::use_type_resolver(runtime::assemblies::resolve_type);
    Module::emit(rows::Assembly { hash_algorithm, major, minor, build, revision, flags, public_key, name, culture })
}

/// Takes the handle that the library knows, which is that of the mirror, and may have a tag.
fn type_of_handle(handle: u64) -> Option<Type> {
    Some(TypeHandle::find(u32::try_from(handle & !2).ok()?.checked_add(MIRROR_SIZE)?)?.ty)
}

fn add_dynamic_method(home: Module, name: String, signature: Span<u8>) -> Result<Method> {
    home.add_dynamic_method(&name, signature.items(), type_of_handle)
}

fn add_dynamic_signature(home: Module, signature: Span<u8>, table: Span<u32>) -> Result<Token> {
    home.add_dynamic_signature(signature.items(), table.items(), type_of_handle)
}

fn set_dynamic_body(method: Method, body: Span<u8>, table: Span<u32>) -> Result<()> {
    method.set_dynamic_body(body.items(), table.items())
}
