//! The tables that own everything loaded, and the handles that point into them.

use std::cell::{Cell, OnceCell, RefCell};
use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::binding::Bindings;
use super::contexts::Contexts;
use super::definition::Definition;
use super::library::Library;
use super::options::ProgramOptions;
use super::{Field, Finder, Method, Module, Type};

/// A hash table of things that are made once. No borrow is held while one is made, so makers may use the table.
pub(super) struct Memo<K, V>(RefCell<FxHashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Memo(RefCell::default())
    }
}

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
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

/// Handles, of which there is one for each key. The key is a part of what a handle points to, and is not stored again.
pub(super) struct Interned<T>(RefCell<HashTable<(u32, T)>>);

impl<T> Default for Interned<T> {
    fn default() -> Self {
        Interned(RefCell::default())
    }
}

impl<T: Copy> Interned<T> {
    pub fn get_or<K: Eq + Hash>(&self, key: K, key_of: impl Fn(T) -> K, make: impl FnOnce() -> T) -> T {
        // With the hash beside each handle, the table can grow without fetching them all.
        let spread = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let hash = FxBuildHasher.hash_one(&key) as u32;
        let mut table = self.0.borrow_mut();
        if let Some(&(_, known)) = table.find(spread(hash), |&(other, handle)| other == hash && key_of(handle) == key) {
            return known;
        }
        table.insert_unique(spread(hash), (hash, make()), |&(hash, _)| spread(hash)).get().1
    }
}

#[derive(Default)]
pub(super) struct World {
    pub modules: RefCell<Vec<Module>>,
    pub definitions: RefCell<Vec<Definition>>,
    pub types: RefCell<Vec<Type>>,
    pub methods: RefCell<Vec<Method>>,
    pub fields: RefCell<Vec<Field>>,
    pub type_identities: Interned<Type>,
    pub method_identities: Interned<Method>,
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

            /// Indexes are dense, in order of creation.
            pub fn from_index(index: usize) -> Option<$name> {
                super::world::world().$table.borrow().get(index).copied()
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

        // By its number, which holds only within this process.
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.serialize_u32(self.0.index)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<$name, D::Error> {
                let index = <u32 as serde::Deserialize>::deserialize(deserializer)?;
                $name::from_index(index as usize).ok_or_else(|| serde::de::Error::custom("no such handle"))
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
