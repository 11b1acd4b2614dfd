//! Which assembly a name stands for.
//!
//! Mostly a file settles that. Where the program has a say, through a load context or an event, its code runs in the
//! middle of loading a type, as on .NET. The optimizer must not be interrupted so: it runs [`without_resolver`], and
//! leaves alone the methods whose references are still open.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;

use super::error::Result;
use super::world::{Memo, world};
use super::{ErrorClass, LoadContext, LoadError, Module, core};
use crate::metadata::{Table, Token, rows};

/// Those of .NET 10 whose names start with one of [`FRAMEWORK_PREFIXES`], in lower case.
const FRAMEWORK_ASSEMBLIES: &str = include_str!("framework_assemblies.txt");
const FRAMEWORK_PREFIXES: [&str; 2] = ["system.", "microsoft.win32."];
const FRAMEWORK_FACADES: [&str; 4] = ["mscorlib", "netstandard", "system", "microsoft.csharp"];

/// Asks the program for what a module names: by an `AssemblyRef`, or with a nil token by the name alone.
pub type Resolver = fn(Module, Token, &str) -> Result<Module>;

/// All names are in lower case.
#[derive(Default)]
pub(super) struct Bindings {
    /// What the [`Finder`](super::Finder) gave.
    files: Memo<String, Result<Option<Module>>>,
    bound: RefCell<FxHashMap<(LoadContext, String), Module>>,
    /// What the resolver has refused since [`forget_refusals`].
    refused: RefCell<Vec<((LoadContext, String), LoadError)>>,
    resolver: Cell<Option<Resolver>>,
    is_resolver_barred: Cell<bool>,
    /// How often a name has led nowhere. It may lead somewhere later, so nothing that rests on that is kept.
    pub failures: Cell<u32>,
    /// For a module, the size of `bound` when it was last seen to have an open reference; `None` if it has none.
    unsettled: RefCell<FxHashMap<Module, Option<usize>>>,
}

impl Bindings {
    pub fn may_ask_program(&self) -> bool {
        !self.is_resolver_barred.get()
    }
}

fn bindings() -> &'static Bindings {
    &world().bindings
}

pub fn use_resolver(resolver: Resolver) {
    bindings().resolver.set(Some(resolver));
}

/// Runs `work`, during which loading runs no managed code.
pub fn without_resolver<T>(work: impl FnOnce() -> T) -> T {
    let was_barred = bindings().is_resolver_barred.replace(true);
    let result = work();
    bindings().is_resolver_barred.set(was_barred);
    result
}

/// The resolver is asked for a name only once between two of these, however often the name is met.
pub fn forget_refusals() {
    bindings().refused.borrow_mut().clear();
}

impl Module {
    /// The assembly that an `AssemblyRef` names.
    pub fn bind(self, token: Token) -> Result<Module> {
        self.bind_name(self.image().row::<rows::AssemblyRef>(token)?.name, token)
    }

    /// The same for a name that it spells out.
    pub(super) fn named_assembly(self, name: &str) -> Result<Module> {
        self.bind_name(name, Token::NIL)
    }

    /// Versions and keys play no part.
    fn bind_name(self, name: &str, token: Token) -> Result<Module> {
        let key = (self.context(), name.to_ascii_lowercase());
        if let Some(&known) = bindings().bound.borrow().get(&key) {
            return Ok(known);
        }
        let found = match self.context().lookup(name)? {
            Some(module) => Ok(module.load_into(LoadContext::DEFAULT)),
            None => self.ask_resolver(name, token, &key),
        };
        match found {
            Ok(module) => return Ok(*bindings().bound.borrow_mut().entry(key).or_insert(module)),
            Err(_) => bindings().failures.update(|count| count.wrapping_add(1)),
        }
        found
    }

    fn ask_resolver(self, name: &str, token: Token, key: &(LoadContext, String)) -> Result<Module> {
        if let Some((_, error)) = bindings().refused.borrow().iter().find(|(refused, _)| refused == key) {
            return Err(error.clone());
        }
        let Some(resolver) = bindings().resolver.get().filter(|_| !bindings().is_resolver_barred.get()) else {
            // Hardly any load context has a framework of its own.
            let of_framework = Module::in_file(name)?.filter(|module| module.is_trusted());
            let reason = || format!("there is no {name}.dll or {name}.il beside the program.");
            return of_framework.ok_or_else(|| refusal(name, ErrorClass::FileNotFound, &reason()));
        };
        resolver(self, token, name)
            .inspect_err(|error| bindings().refused.borrow_mut().push((key.clone(), error.clone())))
    }

    /// The assembly of the framework, or of the program, that has this name. It is opened, but not loaded.
    pub fn in_file(name: &str) -> Result<Option<Module>> {
        let key = name.to_ascii_lowercase();
        bindings().files.get_or(key.clone(), || {
            // As on .NET, no file beside the program replaces a part of the framework.
            let is_whole = core().is_whole_framework();
            let may_be_framework = is_whole && FRAMEWORK_PREFIXES.iter().any(|prefix| key.starts_with(prefix));
            let is_listed = || FRAMEWORK_ASSEMBLIES.contains(&format!("\n{key}\n"));
            if is_whole && FRAMEWORK_FACADES.contains(&key.as_str()) || may_be_framework && is_listed() {
                return Ok(Some(core().module()));
            }
            // Other versions of the framework have other assemblies.
            Ok(find(name)?.or(may_be_framework.then(|| core().module())))
        })
    }

    /// The program and the assemblies that it may come to use, but for the framework. This opens them all, so it is
    /// only for what must be known of every one before code is made for any.
    pub(super) fn all_of_program() -> &'static [Module] {
        world().reachable.get_or_init(|| Module::program().map(|program| program.reach().0).unwrap_or_default())
    }

    /// Itself and those that it refers to, directly or not, but for the framework; and whether none is left open.
    fn reach(self) -> (Vec<Module>, bool) {
        let (mut all, mut is_complete, mut next) = (vec![self], true, 0);
        while let Some(&module) = all.get(next) {
            next += 1;
            let image = module.image();
            for row in image.tokens(Table::AssemblyRef).flat_map(|token| image.row::<rows::AssemblyRef>(token)) {
                let bound = bindings().bound.borrow().get(&(module.context(), row.name.to_ascii_lowercase())).copied();
                let referenced = bound.map_or_else(|| module.context().lookup(row.name), |bound| Ok(Some(bound)));
                is_complete &= !matches!(referenced, Ok(None));
                all.extend(referenced.ok().flatten().filter(|found| !found.is_trusted() && !all.contains(found)));
            }
        }
        (all, is_complete)
    }

    /// Whether its code may name an assembly that only the resolver can find, while that is barred.
    pub fn must_wait_for_resolver(self) -> bool {
        let Bindings { resolver, is_resolver_barred, bound, unsettled, .. } = bindings();
        if self.is_trusted() || self.is_dynamic() || resolver.get().is_none() || !is_resolver_barred.get() {
            return false;
        }
        let now = bound.borrow().len();
        let known = unsettled.borrow().get(&self).copied().filter(|since| since.is_none_or(|since| since == now));
        let since = known.unwrap_or_else(|| (!self.reach().1).then_some(now));
        unsettled.borrow_mut().insert(self, since);
        since.is_some()
    }
}

impl LoadContext {
    /// What a name stands for here, unless the program has a say in that.
    fn lookup(self, name: &str) -> Result<Option<Module>> {
        let is_core = || core().module().name().eq_ignore_ascii_case(name);
        let own = (self != LoadContext::DEFAULT).then(|| self.find(name, "")).flatten();
        if own.is_some() || self.overrides_load() && !is_core() {
            return Ok(own);
        }
        Ok(Module::in_file(name)?.or_else(|| LoadContext::DEFAULT.find(name, "")))
    }
}

fn find(name: &str) -> Result<Option<Module>> {
    let Some((program, finder)) = world().program.get() else { return Ok(None) };
    if let Some(known) = [core().module(), *program].into_iter().find(|it| it.name().eq_ignore_ascii_case(name)) {
        return Ok(Some(known));
    }
    let found = finder(name).map_err(|reason| refusal(name, ErrorClass::BadImageFormat, &reason))?;
    found.map(Module::open).transpose().map_err(|error| refusal(name, error.class, &error.message))
}

fn refusal(name: &str, class: ErrorClass, reason: &str) -> LoadError {
    LoadError::new(class, format!("Could not load file or assembly '{name}': {reason}"))
}
