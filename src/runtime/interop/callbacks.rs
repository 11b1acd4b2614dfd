//! C functions that run managed code.

use std::cell::RefCell;
use std::sync::mpsc;

use rustc_hash::FxHashMap;

use super::{errno, set_errno};
use crate::abi::system_v::Shape;
use crate::abi::{Failed, map};
use crate::runtime::calls::catch;
use crate::runtime::ending::EXIT_ABORTED;
use crate::runtime::{call_method, exceptions, threads};
use crate::types::{ErrorClass, LoadError, Method};

struct Callback {
    /// It takes the context and the block.
    method: Method,
    context: usize,
    /// Whether a foreign thread waits until it has run. If not, its block is empty.
    is_awaited: bool,
}

thread_local! {
    static OF_METHODS: RefCell<FxHashMap<Method, u32>> = RefCell::default();
}

/// The function that native code calls an `[UnmanagedCallersOnly]` method by.
pub fn callback_of(method: Method) -> Result<u32, Failed> {
    if let Some(known) = OF_METHODS.with_borrow(|known| known.get(&method).copied()) {
        return Ok(known);
    }
    let signature = method.load()?.signature();
    let refusal = match method {
        _ if !method.is_static() => Some("Non-static methods with UnmanagedCallersOnlyAttribute are invalid."),
        _ if method.generic_arity() + method.owner().args().len() > 0 => {
            Some("Generic methods with UnmanagedCallersOnlyAttribute are invalid.")
        }
        _ if !signature.is_blittable_in(method.module()) => {
            Some("Non-blittable parameter types are invalid for UnmanagedCallersOnly methods.")
        }
        _ => None,
    };
    if let Some(message) = refusal {
        return Err(LoadError::new(ErrorClass::InvalidProgram, message).into());
    }
    let (shape, is_frameworks) = (Shape::of(signature.result, signature.params), method.module().is_trusted());
    // The thread that tells the console of a resized window also handles Ctrl-C, so it must not wait.
    let is_awaited = !is_frameworks || shape.block_size() > 0;
    if !is_frameworks {
        threads::expect_callbacks();
    }
    let function = install(&shape, Callback { method: method.block_caller(), context: 0, is_awaited });
    OF_METHODS.with_borrow_mut(|known| known.insert(method, function));
    Ok(function)
}

/// A function that calls `method` with `context` and its block.
pub fn new_callback(shape: &Shape, method: Method, context: usize) -> u32 {
    threads::expect_callbacks();
    install(shape, Callback { method, context, is_awaited: true })
}

fn install(shape: &Shape, callback: Callback) -> u32 {
    shape.install_callback(enter, std::ptr::from_ref(map::leak(callback)) as usize as u32)
}

/// # Safety
/// `address` is that of a [`Callback`], and the block holds its arguments.
unsafe extern "C" fn enter(address: u32, block: usize) {
    // SAFETY: the caller's promise. It never changes, so any thread may read it.
    let callback = move || unsafe { &*(address as usize as *const Callback) };
    // SAFETY: the caller's promise, and the block lasts unless it is empty.
    let run = move || unsafe { run(callback(), block) };
    if threads::is_managed() {
        let at_entry = errno();
        threads::native_state(|state| (state.errno, state.callbacks) = (at_entry, state.callbacks + 1));
        run();
        threads::native_state(|state| state.callbacks -= 1);
        set_errno(threads::native_state(|state| state.errno));
    } else {
        let (done, ended) = mpsc::channel();
        threads::run_inside(move || {
            run();
            _ = done.send(());
        });
        if callback().is_awaited {
            _ = ended.recv();
        }
    }
}

/// No exception can pass through C, so one that escapes ends the process.
///
/// # Safety
/// The block holds the callback's arguments.
unsafe fn run(callback: &Callback, block: usize) {
    threads::check_room();
    // SAFETY: the caller's promise.
    if let Err(thrown) = catch(|| unsafe { call_method(callback.method, &[callback.context, block]) }) {
        exceptions::report_unhandled(thrown);
        crate::runtime::exit(EXIT_ABORTED);
    }
}
