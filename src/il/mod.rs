//! CIL to register code, and the analyses of it that both tiers share.

mod builder;
pub mod code;
mod convention;
mod display;
pub mod eval;
pub mod exposure;
mod failure;
mod finish;
mod flow;
mod kinds;
pub mod liveness;
pub mod patchpoints;
mod regions;
mod stack;
mod translate;
mod value;
mod vectors;
mod visit;

use std::cell::RefCell;

pub use code::*;
pub use convention::{Passing, flat_signature};

use crate::types::{ErrorClass, LoadError, Method};

type Result<T> = std::result::Result<T, LoadError>;

thread_local! {
    /// By the method's index.
    static BODIES: RefCell<Vec<Option<Result<&'static Body>>>> = const { RefCell::new(Vec::new()) };
}

/// The register code of any method but an internal call. It is made once, and so is an error that will last.
pub fn body(method: Method) -> Result<&'static Body> {
    if let Some(known) = BODIES.with_borrow(|bodies| bodies.get(method.index())?.clone()) {
        return known;
    }
    if method.module().must_wait_for_resolver() {
        return Err(LoadError::new(ErrorClass::FileLoad, "An assembly that it may need is not loaded yet."));
    }
    let body =
        translate::method(method).map_err(|failure| failure.into_error(method)).map(|body| &*Box::leak(Box::new(body)));
    if let Err(error) = &body {
        // By this the reducer knows that it has cut too much, even in a program that catches the exception.
        log::warn!("{} cannot be compiled: {}", method.full_name(), error.message);
        if error.is_transient() {
            return body;
        }
    }
    BODIES.with_borrow_mut(|bodies| {
        bodies.resize(bodies.len().max(method.index() + 1), None);
        // A resolver that the translation ran may have called the method.
        bodies[method.index()].get_or_insert(body).clone()
    })
}
