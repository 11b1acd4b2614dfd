//! CIL to register code, and the analyses of it that both tiers share.

pub mod code;
mod convention;
mod display;
pub mod eval;
pub mod exposure;
mod kinds;
pub mod liveness;
pub mod patchpoints;
mod visit;

use std::cell::RefCell;

pub use code::*;
pub use convention::{FlatSignature, Passing, flat_signature};

use crate::types::{LoadError, Method};

type Result<T> = std::result::Result<T, LoadError>;

thread_local! {
    /// By the method's index.
    static BODIES: RefCell<Vec<Option<Result<&'static Body>>>> = const { RefCell::new(Vec::new()) };
}

/// The register code of any method but an internal call. It is made once, and so is its error.
pub fn body(method: Method) -> Result<&'static Body> {
    if let Some(known) = BODIES.with_borrow(|bodies| bodies.get(method.index())?.clone()) {
        return known;
    }
    let body = translate(method).map(|body| &*Box::leak(Box::new(body)));
    BODIES.with_borrow_mut(|bodies| {
        bodies.resize(bodies.len().max(method.index() + 1), None);
        bodies[method.index()] = Some(body.clone());
    });
    body
}

fn translate(method: Method) -> Result<Body> {
    Err(LoadError::new(crate::types::ErrorClass::NotSupported, format!("{method} cannot be translated yet.")))
}
