//! Which assembly a name stands for.

use super::error::Result;
use super::world::world;
use super::{ErrorClass, LoadError, Module, core};
use crate::metadata::{Table, Token, rows};

/// Those of .NET 10 whose names start with one of [`FRAMEWORK_PREFIXES`], in lower case.
const FRAMEWORK_ASSEMBLIES: &str = include_str!("framework_assemblies.txt");
const FRAMEWORK_PREFIXES: [&str; 2] = ["system.", "microsoft.win32."];
const FRAMEWORK_FACADES: [&str; 4] = ["mscorlib", "netstandard", "system", "microsoft.csharp"];

impl Module {
    /// The assembly that an `AssemblyRef` names.
    pub(super) fn bind(self, token: Token) -> Result<Module> {
        Module::named_assembly(self.image().row::<rows::AssemblyRef>(token)?.name)
    }

    /// Versions and keys play no part. As on .NET, no file beside the program replaces a part of the framework.
    pub(super) fn named_assembly(name: &str) -> Result<Module> {
        let key = name.to_ascii_lowercase();
        world().assemblies.get_or(key.clone(), || {
            let is_whole = core().is_whole_framework();
            let may_be_framework = is_whole && FRAMEWORK_PREFIXES.iter().any(|prefix| key.starts_with(prefix));
            let is_listed = || FRAMEWORK_ASSEMBLIES.contains(&format!("\n{key}\n"));
            if is_whole && FRAMEWORK_FACADES.contains(&key.as_str()) || may_be_framework && is_listed() {
                return Ok(core().module());
            }
            match find(name)? {
                Some(module) => Ok(module),
                // Other versions of the framework have other assemblies.
                None if may_be_framework => Ok(core().module()),
                None => {
                    let reason = format!("there is no {name}.dll or {name}.il beside the program.");
                    Err(refusal(name, ErrorClass::FileNotFound, &reason))
                }
            }
        })
    }

    /// The program and the assemblies that it may come to use, but for the core library. This opens them all, so it is
    /// only for what must be known of every one before code is made for any.
    pub(super) fn all_of_program() -> &'static [Module] {
        world().reachable.get_or_init(|| {
            let mut all: Vec<Module> = Module::program().into_iter().collect();
            let mut next = 0;
            while let Some(&module) = all.get(next) {
                next += 1;
                for referenced in module.image().tokens(Table::AssemblyRef).flat_map(|token| module.bind(token)) {
                    if !referenced.is_trusted() && !all.contains(&referenced) {
                        all.push(referenced);
                    }
                }
            }
            all
        })
    }
}

fn find(name: &str) -> Result<Option<Module>> {
    let loaded = world().modules.borrow().iter().copied().find(|module| module.name().eq_ignore_ascii_case(name));
    if loaded.is_some() {
        return Ok(loaded);
    }
    let found = world().program.get().map_or(Ok(None), |(_, finder)| finder(name));
    let found = found.map_err(|reason| refusal(name, ErrorClass::BadImageFormat, &reason))?;
    let opened = found.map(Module::open).transpose();
    opened.map_err(|error| refusal(name, error.class, &error.message))
}

fn refusal(name: &str, class: ErrorClass, reason: &str) -> LoadError {
    LoadError::new(class, format!("Could not load file or assembly '{name}': {reason}"))
}
