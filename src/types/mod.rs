//! Loaded types and methods: layout, dispatch, generics, names and hashes.
//!
//! A [`Type`] is first only a name: a head applied to other types, interned, so that equality is identity. Metadata
//! is decoded once, into *open* types that mention generic parameters, and an instantiation is a substitution in
//! those. Overriding and overload resolution work on the open forms, where `M(T)` and `M(int)` are still two methods.
//!
//! Everything else is computed when it is asked for. Accessors never fail; `load` says whether their answers mean
//! anything, and what the token resolvers hand out has passed it. Nothing here recurses over a type or a class chain.

mod access;
mod accessors;
mod arrangement;
mod attributes;
mod binding;
mod casting;
mod contexts;
mod declaration;
mod definition;
mod dispatch;
mod emit;
mod entry;
mod error;
mod explicit_overrides;
mod exports;
mod field;
mod identity;
mod inspection;
pub mod layout;
mod library;
mod loading;
mod members;
mod method;
mod method_flags;
mod module;
mod names;
mod native_calls;
mod needs;
mod options;
mod overlay;
mod override_rules;
mod parameters;
mod placement;
mod properties;
mod reflection;
mod rules;
mod signature;
mod slots;
mod thread_statics;
mod tokens;
mod type_name;
mod variance;
mod world;

pub use crate::metadata::signature::Primitive;
pub use accessors::{Accessed, Accessor};
pub use binding::{forget_refusals, use_resolver, without_resolver};
pub use contexts::LoadContext;
pub use emit::{split_name, use_type_resolver};
pub use error::{ErrorClass, LoadError};
pub use field::Field;
pub use identity::Type;
pub use library::{KnownField, MIRROR_SIZE, core, use_framework};
pub use method::{DelegateStub, Method, MethodKind};
pub use module::{Assembly, Finder, Module, load_program, start_over};
pub use needs::{Need, advise_on};
pub use options::{all_wrap_thrown_objects, casts_dynamically, program_names};
pub use properties::TypeKind;
pub use signature::Signature;
pub use thread_statics::{THREAD_STATICS_ROOM, thread_statics_size};
pub use tokens::{Local, Member};
