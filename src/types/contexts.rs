//! Load contexts: each is a set of assemblies with distinct names. Nothing is ever unloaded.
//!
//! An assembly is *opened* when its image is parsed, which may be only to look at it. It is *loaded*, and so seen by
//! the program, once something is bound to it.

use std::cell::{Cell, RefCell};

use super::world::world;
use super::{Module, core};
use crate::metadata::{Table, Token, rows};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct LoadContext(pub u32);

#[derive(Default)]
pub(super) struct Contexts {
    /// For each but the default one, whether the program's own code is the first to be asked for a name.
    overrides_load: RefCell<Vec<bool>>,
    loaded: RefCell<Vec<Module>>,
}

/// Where a module is loaded.
#[derive(Default)]
pub(super) struct Membership {
    context: Cell<LoadContext>,
    is_loaded: Cell<bool>,
}

impl LoadContext {
    /// That of the framework and of the program.
    pub const DEFAULT: LoadContext = LoadContext(0);

    pub fn new(overrides_load: bool) -> LoadContext {
        let mut all = world().contexts.overrides_load.borrow_mut();
        all.push(overrides_load);
        LoadContext(all.len() as u32)
    }

    pub(super) fn overrides_load(self) -> bool {
        self.0.checked_sub(1).is_some_and(|index| world().contexts.overrides_load.borrow()[index as usize])
    }

    /// Among those that it has loaded.
    pub fn find(self, name: &str, culture: &str) -> Option<Module> {
        let is_it = |module: &Module| {
            module.name().eq_ignore_ascii_case(name)
                && (module.context(), module.is_dynamic()) == (self, false)
                && module.manifest().culture.eq_ignore_ascii_case(culture)
        };
        world().contexts.loaded.borrow().iter().copied().find(is_it)
    }
}

impl Module {
    /// The assemblies of all contexts, in the order of their loading.
    pub fn loaded_at(position: usize) -> Option<Module> {
        let after_core = |position: usize| world().contexts.loaded.borrow().get(position).copied();
        position.checked_sub(1).map_or(Some(core().module()), after_core)
    }

    pub fn context(self) -> LoadContext {
        self.host().0.membership.context.get()
    }

    /// Does nothing if it is loaded already.
    pub fn load_into(self, context: LoadContext) -> Module {
        let membership = &self.0.membership;
        if !self.is_core() && !membership.is_loaded.replace(true) {
            membership.context.set(context);
            world().contexts.loaded.borrow_mut().push(self);
            self.note_options();
        }
        self
    }

    /// All zeros for an image without one.
    pub fn manifest(self) -> rows::Assembly<'static> {
        self.image().row(Token::new(Table::Assembly, 1)).unwrap_or_default()
    }
}
