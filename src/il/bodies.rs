//! The register code of each method, which is made once. So is an error that will last.

use std::cell::RefCell;

use super::code::Body;
use super::packing::Packed;
use super::translate;
use crate::types::{ErrorClass, LoadError, Method};

type Result<T> = std::result::Result<T, LoadError>;

enum Kept {
    Whole(&'static Body),
    Packed(Packed<Body>),
    Error(LoadError),
}

thread_local! {
    /// By the method's index.
    static BODIES: RefCell<Vec<Option<Kept>>> = const { RefCell::new(Vec::new()) };
}

/// Of any method but an internal call.
pub fn body(method: Method) -> Result<&'static Body> {
    known(method).unwrap_or_else(|| {
        keep(method, Kept::Whole(translated(method)?.leak()));
        body(method)
    })
}

/// The same, for one use that may well be the last. A new body is then kept packed.
pub fn with_body<T>(method: Method, read: impl FnOnce(&Body) -> T) -> Result<T> {
    if !BODIES.with_borrow(|bodies| matches!(bodies.get(method.index()), Some(Some(_)))) {
        let new = translated(method)?;
        match Packed::new(&new).map(|packed| keep(method, Kept::Packed(packed))) {
            Some(true) => return Ok(read(&new)),
            Some(false) => {}
            None => _ = keep(method, Kept::Whole(new.leak())),
        }
    }
    body(method).map(read)
}

fn known(method: Method) -> Option<Result<&'static Body>> {
    BODIES.with_borrow_mut(|bodies| {
        let kept = bodies.get_mut(method.index())?.as_mut()?;
        let body = match kept {
            Kept::Whole(body) => *body,
            Kept::Packed(packed) => packed.unpack().leak(),
            Kept::Error(error) => return Some(Err(error.clone())),
        };
        *kept = Kept::Whole(body);
        Some(Ok(body))
    })
}

/// Tells whether this is the first. A resolver that a translation ran may have called the same method.
fn keep(method: Method, kept: Kept) -> bool {
    BODIES.with_borrow_mut(|bodies| {
        bodies.resize_with(bodies.len().max(method.index() + 1), || None);
        let is_first = bodies[method.index()].is_none();
        bodies[method.index()].get_or_insert(kept);
        is_first
    })
}

fn translated(method: Method) -> Result<Body> {
    if method.module().must_wait_for_resolver() {
        return Err(LoadError::new(ErrorClass::FileLoad, "An assembly that it may need is not loaded yet."));
    }
    translate::method(method).map_err(|failure| failure.into_error(method)).inspect_err(|error| {
        // By this the reducer knows that it has cut too much, even in a program that catches the exception.
        log::warn!("{} cannot be compiled: {}", method.full_name(), error.message);
        if !error.is_transient() {
            keep(method, Kept::Error(error.clone()));
        }
    })
}
