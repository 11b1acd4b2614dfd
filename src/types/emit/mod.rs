//! Modules that the program emits as it runs. Their images grow, and are otherwise loaded as files are.
//!
//! A type is *unfinished* until its builder creates it. Others may mention it before that, so it has its identity from
//! the start; but it cannot be loaded, and its row is read again when it is finished.

mod dynamic_methods;
mod imports;

use std::cell::RefCell;

use rustc_hash::FxHashSet;

use super::definition::Definition;
use super::error::Result;
use super::world::{Memo, world};
use super::{ErrorClass, Field, LoadError, Method, Module, Type};
use crate::metadata::{Image, Table, Token, rows};

const MODULE_NAME: &str = "RefEmit_InMemoryManifestModule";

#[derive(Default)]
pub(super) struct Emitted {
    /// If it is the hidden home of dynamic methods: the module in which they seem to stand.
    host: Option<Module>,
    unfinished: RefCell<FxHashSet<Token>>,
    type_refs: Memo<Definition, Result<Token>>,
    method_refs: Memo<Method, Result<Token>>,
    field_refs: Memo<Field, Result<Token>>,
}

impl Module {
    /// An assembly with no type but `<Module>`. No name binds to it.
    pub fn emit(manifest: rows::Assembly) -> Result<Module> {
        Module::emit_as(manifest, Emitted::default())
    }

    fn emit_as(manifest: rows::Assembly, emitted: Emitted) -> Result<Module> {
        let image = Image::growing();
        // It must differ from that of any other module, and be the same in the next run.
        let mvid = image.add_guid(
            (u128::from_le_bytes(*b"\0\0\0\0osrjit emits") + world().modules.borrow().len() as u128).to_le_bytes(),
        )?;
        image.add(rows::Module { name: MODULE_NAME, mvid, ..Default::default() })?;
        image.add(manifest)?;
        image.add_type(None, rows::TypeDef { name: "<Module>", ..Default::default() })?;
        Module::of_growing_image(image, emitted)
    }

    /// Whether the program has emitted it.
    pub fn is_dynamic(self) -> bool {
        self.0.emitted.is_some()
    }

    fn emitted(self) -> Result<&'static Emitted> {
        self.0.emitted.as_deref().ok_or_else(|| LoadError::bad_image("only an emitted module can be changed"))
    }

    pub fn begin_type(self, enclosing: Option<Token>, row: rows::TypeDef) -> Result<Token> {
        let token = self.image().add_type(enclosing, row)?;
        self.emitted()?.unfinished.borrow_mut().insert(token);
        Ok(token)
    }

    /// `<Module>` is finished while it is empty, and from its first member on is a type like the others.
    pub fn begin_globals(self) -> Result<Token> {
        let token = Token::new(Table::TypeDef, 1);
        if self.emitted()?.unfinished.borrow_mut().insert(token) {
            self.definition(token)?.read_again()?;
        }
        Ok(token)
    }

    /// From now on its members stay as they are.
    pub fn finish_type(self, token: Token) -> Result<Type> {
        let definition = self.definition(token)?;
        if self.emitted()?.unfinished.borrow_mut().remove(&token) {
            definition.read_again()?;
        }
        definition.typical().load()
    }

    pub(super) fn is_unfinished(self, type_def: Token) -> bool {
        self.0.emitted.as_ref().is_some_and(|emitted| emitted.unfinished.borrow().contains(&type_def))
    }
}

/// Asks the program to finish the type of this name.
pub type TypeResolver = fn(Module, &str);

pub fn use_type_resolver(resolver: TypeResolver) {
    world().type_resolver.set(Some(resolver));
}

impl Definition {
    /// Fails for an emitted type to which members may still be added, unless the program finishes it when asked.
    #[inline]
    pub fn require_finished(self) -> Result<()> {
        if self.0.is_finished { Ok(()) } else { self.ask_to_finish() }
    }

    #[cold]
    fn ask_to_finish(self) -> Result<()> {
        if let Some(resolver) = world().type_resolver.get().filter(|_| world().bindings.may_ask_program()) {
            let rows::TypeDef { namespace, name, .. } = self.0.row;
            resolver(self.module(), &[namespace, if namespace.is_empty() { "" } else { "." }, name].concat());
        }
        if self.0.is_finished {
            return Ok(());
        }
        world().bindings.failures.update(|count| count.wrapping_add(1));
        let message = format!("Could not load type '{self}' from assembly '{}'.", self.module().display_name());
        Err(LoadError::new(ErrorClass::UnfinishedType, message))
    }
}

/// Into a namespace and a name, as .NET does it. A name may start with a dot.
pub fn split_name(full_name: &str) -> (&str, &str) {
    match full_name.rfind('.') {
        None | Some(0) => ("", full_name),
        Some(dot) => {
            let dot = dot - usize::from(full_name[..dot].ends_with('.'));
            (&full_name[..dot], &full_name[dot + 1..])
        }
    }
}
