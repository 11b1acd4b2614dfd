//! Calls of native code, and from it. Their values come in a block, as `abi::system_v` describes.
//!
//! What needs marshalling has had it from the overlay, which also finds all libraries but the framework's own.

mod blocking;
mod callbacks;
mod libraries;

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::{call_method, threads};
use crate::abi::system_v::{Shape, Thunk};
use crate::abi::{self, Failed};
use crate::types::{ErrorClass, LoadError, Method, Type, core};

pub use callbacks::{callback_of, new_callback};
pub use libraries::{close, last_error, open, set_framework_folder, symbol};

/// The way to call the functions of one shape.
pub struct Caller {
    pub shape: Shape,
    thunk: Thunk,
}

#[derive(Default)]
struct Known {
    by_shape: FxHashMap<Shape, &'static Caller>,
    by_pointer_type: FxHashMap<Type, &'static Caller>,
    imports: FxHashMap<Method, (&'static Caller, usize)>,
}

thread_local! {
    static KNOWN: RefCell<Known> = RefCell::default();
}

fn errno() -> i32 {
    // SAFETY: the address is that of this thread's variable.
    unsafe { *libc::__errno_location() }
}

fn set_errno(value: i32) {
    // SAFETY: the same.
    unsafe { *libc::__errno_location() = value };
}

impl Caller {
    pub fn of(shape: Shape) -> &'static Caller {
        let new = |shape: &Shape| &*Box::leak(Box::new(Caller { shape: shape.clone(), thunk: shape.install_thunk() }));
        KNOWN.with_borrow_mut(|known| *known.by_shape.entry(shape).or_insert_with_key(new))
    }

    pub fn of_pointer_type(ty: Type) -> &'static Caller {
        KNOWN.with_borrow(|known| known.by_pointer_type.get(&ty).copied()).unwrap_or_else(|| {
            let (result, params) = ty.pointed_signature().expect("a native call names the type of its pointer");
            let caller = Caller::of(Shape::of(result, params));
            KNOWN.with_borrow_mut(|known| known.by_pointer_type.insert(ty, caller));
            caller
        })
    }

    /// The runtime's own work, and other threads, change the real `errno`. So each thread's is kept between its calls.
    ///
    /// # Safety
    /// The function has this shape, and the block holds arguments that it is sound for.
    pub unsafe fn call(&self, function: usize, block: usize) {
        let (thunk, before) = (self.thunk, threads::native_state(|state| state.errno));
        let call = move || {
            set_errno(before);
            // SAFETY: the caller's promise. It waits for the call, so the block lasts.
            unsafe { thunk(block, function) };
            errno()
        };
        // SAFETY: the block holds the function's arguments.
        let stops_others = unsafe { blocking::would_stop_others(function, block + self.shape.arguments_start()) };
        let after = if stops_others { threads::run_outside(call) } else { call() };
        threads::native_state(|state| state.errno = after);
    }
}

/// Calls a P/Invoke that needs no marshalling.
///
/// # Safety
/// As for [`Caller::call`].
pub unsafe fn call_import(method: Method, block: usize) -> Result<(), Failed> {
    let known = KNOWN.with_borrow(|known| known.imports.get(&method).copied());
    let (caller, function) = known.map_or_else(|| prepare_import(method), Ok)?;
    // SAFETY: the caller's promise.
    unsafe { caller.call(function, block) };
    Ok(())
}

#[cold]
fn prepare_import(method: Method) -> Result<(&'static Caller, usize), Failed> {
    let signature = method.signature();
    let prepared = (Caller::of(Shape::of(signature.result, signature.params)), bind(method)?);
    KNOWN.with_borrow_mut(|known| known.imports.insert(method, prepared));
    Ok(prepared)
}

/// The address of the function that a P/Invoke names.
pub fn bind(method: Method) -> Result<usize, Failed> {
    let import = method.import()?;
    // The framework needs its own libraries before any managed code could search for them.
    let shim = if method.module().is_trusted() { libraries::shim(import.library) } else { None };
    let library = shim.map_or_else(|| search_library(method), Ok)?;
    // SAFETY: the library has just been opened, or the program vouches for it.
    unsafe { symbol(library, import.name) }.ok_or_else(|| {
        let message =
            format!("Unable to find an entry point named '{}' in shared library '{}'.", import.name, import.library);
        LoadError::new(ErrorClass::EntryPointNotFound, message).into()
    })
}

fn search_library(method: Method) -> Result<usize, Failed> {
    let before = threads::native_state(|state| *state);
    // SAFETY: the helper takes a method's handle.
    let library = unsafe { call_method(core().helper("LibraryOf"), &[abi::entry(method).address() as usize]) };
    threads::native_state(|state| *state = before);
    library
}
