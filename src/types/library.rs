//! The types and methods of the core library that the runtime knows by name.

use std::cell::OnceCell;

use super::world::{Memo, world};
use super::{Assembly, Method, Module, Primitive, Type};
use crate::metadata::SourceMap;

pub struct Library {
    module: Module,
    primitives: [OnceCell<Type>; Primitive::Object as usize + 1],
    named: Memo<(&'static str, &'static str), Type>,
    helpers: Memo<&'static str, Method>,
    pub(super) missing: Memo<(String, bool), Type>,
}

/// The core library. A lookup panics if it lacks the name, which is a bug in osrjit and not in the program.
pub fn core() -> &'static Library {
    world().library.get_or_init(|| {
        let assembly = Assembly { image: crate::corelib::IMAGE, source_map: SourceMap::default() };
        Library {
            module: Module::open(assembly, true).expect("the embedded core library is a valid image"),
            primitives: Default::default(),
            named: Memo::default(),
            helpers: Memo::default(),
            missing: Memo::default(),
        }
    })
}

impl Library {
    pub fn module(&self) -> Module {
        self.module
    }

    pub fn primitive(&self, primitive: Primitive) -> Type {
        *self.primitives[primitive as usize].get_or_init(|| self.find("System", primitive.name()))
    }

    pub fn object(&self) -> Type {
        self.primitive(Primitive::Object)
    }

    pub fn string(&self) -> Type {
        self.primitive(Primitive::String)
    }

    /// A generic type, named with its backtick, comes open, for [`Type::instantiate`].
    pub fn named(&self, namespace: &'static str, name: &'static str) -> Type {
        self.named.get_or((namespace, name), || self.find(namespace, name))
    }

    /// A method of `System.Runtime.Helpers`. A generic one comes open, for [`Method::instantiate`].
    pub fn helper(&self, name: &'static str) -> Method {
        self.helpers.get_or(name, || {
            let method = self.named("System.Runtime", "Helpers").method_named(name);
            method.unwrap_or_else(|| panic!("the core library has no helper {name}"))
        })
    }

    fn find(&self, namespace: &str, name: &str) -> Type {
        let definition = self.module.find_type(None, namespace, name);
        definition.unwrap_or_else(|| panic!("the core library has no type {namespace}.{name}")).typical()
    }
}
