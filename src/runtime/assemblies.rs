//! The program's part in loading assemblies: its resolvers, the event that follows each load, and what it emits late.

use std::cell::Cell;

use super::calls::catch;
use super::exceptions::throw;
use super::operations::allocation::new_string;
use super::{Object, call_method, threads};
use crate::abi::{self, Failed};
use crate::metadata::Token;
use crate::types::{self, ErrorClass, LoadError, Method, Module, core};

thread_local! {
    /// How many of the loaded assemblies need no event any more. `None` until the program listens.
    static ANNOUNCED: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Asks the program for the assembly that `module` names.
pub fn resolve(module: Module, token: Token, name: &str) -> Result<Module, LoadError> {
    let mut found = 0;
    let (Ok(failure) | Err(failure)) = interlude(|| {
        let arguments =
            [module.handle() as usize, token.0 as usize, new_string(name)?.address(), &raw mut found as usize];
        // SAFETY: the helper takes a module, a token, a string and the place for a module, and gives an exception.
        unsafe { call_method(core().helper("ResolveAssembly"), &arguments).map(|failure| Object::at(failure)) }
    });
    Module::of_handle(found).ok_or_else(|| {
        let class = match failure.ty().name() {
            "FileNotFoundException" => ErrorClass::FileNotFound,
            "BadImageFormatException" => ErrorClass::BadImageFormat,
            _ => ErrorClass::FileLoad,
        };
        let message = failure.ty().field_named("_message").map(|field| failure.reference(field.offset()).text());
        LoadError::new(class, message.unwrap_or_default())
    })
}

/// Raises the event by which a program creates an emitted type when it is needed.
pub fn resolve_type(module: Module, name: &str) {
    _ = interlude(|| {
        let arguments = [module.handle() as usize, new_string(name)?.address()];
        // SAFETY: the helper takes a module and a string.
        unsafe { call_method(core().helper("ResolveType"), &arguments) }
    });
}

/// Has the library give the body of a dynamic method, whose first call is on its way.
pub fn ask_for_body(method: Method) -> Result<(), Failed> {
    // SAFETY: the helper takes a method.
    let ask = || unsafe { call_method(core().helper("GiveDynamicBody"), &[abi::entry(method).address() as usize]) };
    interlude(ask).map(drop).map_err(|thrown| throw(thrown, false))
}

pub fn start_announcing() {
    ANNOUNCED.set(ANNOUNCED.get().or_else(|| (0..).find(|&position| Module::loaded_at(position).is_none())));
}

/// Follows whatever may have loaded assemblies, at a point where managed code can run.
pub fn after_loading() {
    types::forget_refusals();
    while let Some(position) = ANNOUNCED.get()
        && let Some(module) = Module::loaded_at(position)
    {
        ANNOUNCED.set(Some(position + 1));
        // SAFETY: the helper takes a module.
        _ = interlude(|| unsafe { call_method(core().helper("AnnounceAssembly"), &[module.handle() as usize]) });
    }
}

/// Gives what `work` throws as its error.
fn interlude<T>(work: impl FnOnce() -> Result<T, Failed>) -> Result<T, Object> {
    let mut result = None;
    threads::amid_loading(|| result = Some(catch(work)));
    result.expect("the work has run")
}
