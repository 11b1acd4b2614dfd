//! The tables that own everything loaded, and the handles that point into them.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::binding::Bindings;
use super::contexts::Contexts;
use super::definition::Definition;
use super::identity::Head;
use super::library::Library;
use super::options::ProgramOptions;
use super::{Field, Finder, Method, MethodKind, Module, Type};
use crate::metadata::Token;

/// A hash table of things that are made once. No borrow is held while one is made, so makers may use the table.
pub(super) struct Memo<K, V>(RefCell<FxHashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Memo(RefCell::default())
    }
}

impl<K: Eq + std::hash::Hash, V: Clone> Memo<K, V> {
    pub fn get_or(&self, key: K, make: impl FnOnce() -> V) -> V {
        let known = self.0.borrow().get(&key).cloned();
        known.unwrap_or_else(|| {
            let value = make();
            self.0.borrow_mut().entry(key).or_insert(value).clone()
        })
    }

    /// Keeps nothing that was made while the name of an assembly led nowhere.
    pub fn get_or_bind(&self, key: K, make: impl FnOnce() -> V) -> V {
        let known = self.0.borrow().get(&key).cloned();
        known.unwrap_or_else(|| {
            let failures = &world().bindings.failures;
            let (before, value) = (failures.get(), make());
            if failures.get() == before { self.0.borrow_mut().entry(key).or_insert(value).clone() } else { value }
        })
    }
}

/// The owner, the declaration's token, the kind and the type arguments.
pub(super) type MethodKey<'a> = (Type, Token, MethodKind, &'a [Type]);

#[derive(Default)]
pub(super) struct World {
    pub modules: RefCell<Vec<Module>>,
    pub definitions: RefCell<Vec<Definition>>,
    pub types: RefCell<Vec<Type>>,
    pub methods: RefCell<Vec<Method>>,
    pub fields: RefCell<Vec<Field>>,
    pub type_identities: RefCell<FxHashMap<(Head, &'static [Type]), Type>>,
    pub method_identities: RefCell<FxHashMap<MethodKey<'static>, Method>>,
    pub library: OnceCell<Library>,
    pub program: OnceCell<(Module, Finder)>,
    pub bindings: Bindings,
    pub contexts: Contexts,
    /// Messages of load errors, and what to tell the user after any of them.
    pub advice: OnceCell<(Vec<Rc<str>>, String)>,
    /// See [`Module::all_of_program`].
    pub reachable: OnceCell<Vec<Module>>,
    pub options: ProgramOptions,
    pub type_resolver: Cell<Option<super::emit::TypeResolver>>,
    /// The hidden modules of dynamic methods, by their hosts.
    pub dynamic_homes: Memo<Module, super::error::Result<Module>>,
}

thread_local!(static WORLD: Cell<&'static World> = Cell::new(Box::leak(Box::default())));

pub(super) fn world() -> &'static World {
    WORLD.get()
}

/// The handles that exist must not be used again.
pub(super) fn replace_world() {
    WORLD.set(Box::leak(Box::default()));
}

pub(super) fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

/// Declares a copyable pointer to leaked data that has an `index`, and is listed in one of the world's tables.
macro_rules! handle {
    ($(#[$doc:meta])* $visibility:vis $name:ident($data:ident) in $table:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        $visibility struct $name(pub(super) &'static $data);

        impl $name {
            fn register(make: impl FnOnce(u32) -> $data) -> $name {
                let mut table = super::world::world().$table.borrow_mut();
                let handle = $name(super::world::leak(make(table.len() as u32)));
                table.push(handle);
                handle
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &$name) -> bool {
                std::ptr::eq(self.0, other.0)
            }
        }

        impl Eq for $name {}

        // Not by address, so that the order of a hash table repeats from run to run.
        impl std::hash::Hash for $name {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                state.write_u32(self.0.index);
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
}
pub(super) use handle;
