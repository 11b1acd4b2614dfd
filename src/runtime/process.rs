//! The start and the end of a run.

use std::cell::Cell;

use super::{Hooks, Object, dispatch, heap, new_array, new_string, signals, threads};
use crate::abi::{self, Entry, Failed, Registers, TypeHandle, code, handle, map, memory, thunks};
use crate::types::{Method, Module, TypeKind, core, layout};

thread_local! {
    static HOOKS: Cell<Option<&'static Hooks>> = const { Cell::new(None) };
    /// `Environment.ExitCode`
    pub(super) static EXIT_CODE: Cell<i32> = const { Cell::new(0) };
    static IS_EXITING: Cell<bool> = const { Cell::new(false) };
}

/// Maps memory and makes the thunks. Comes before any other call into `abi` or `runtime`.
pub fn init(hooks: Hooks) {
    HOOKS.set(Some(Box::leak(Box::new(hooks))));
    // It comes first, because memory may be mapped on demand.
    signals::install();
    map::init();
    code::init();
    thunks::init(enter);
    handle::init(dispatch::vtable_miss);
    heap::init();
}

/// Whether the caller is the one thread of the operating system that runs the program.
pub(super) fn is_own_thread() -> bool {
    HOOKS.get().is_some()
}

#[inline]
pub(super) fn hooks() -> &'static Hooks {
    HOOKS.get().expect("the runtime has been initialized")
}

/// # Safety
/// A prestub passes its entry, and the arguments of its method.
unsafe extern "C" fn enter(registers: &mut Registers, entry: u32) -> u64 {
    threads::check_room();
    // SAFETY: the caller's promise.
    unsafe { (hooks().enter)(Entry::at(entry as usize).expect("a prestub passes its entry"), registers) }.encode()
}

/// Calls managed code that takes and gives integers or references.
///
/// # Safety
/// The arguments suit its parameters: a reference is the address of an object of that class, or zero.
pub unsafe fn call_method(method: Method, arguments: &[usize]) -> Result<usize, Failed> {
    let mut registers = Registers::default();
    for (index, &argument) in arguments.iter().enumerate() {
        registers.ints[index] = argument as u64;
    }
    // SAFETY: the code is the method's own, and the caller vouches for the arguments.
    unsafe { abi::call(abi::entry(method).code() as usize, &mut registers, abi::Caller::Runtime) }?;
    Ok(registers.ints[0] as usize)
}

/// Runs the module's initializer and `main` on the main thread, waits for the others, and exits.
pub fn run_main(main: Method, arguments: &[String]) -> ! {
    let arguments = arguments.to_vec();
    if let Err(error) = threads::spawn(None, false, move || call_main(main, &arguments)) {
        memory::refused("the main thread's stack", error);
    }
    threads::run_all();
    exit(EXIT_CODE.get())
}

fn call_main(main: Method, arguments: &[String]) -> Result<(), Failed> {
    // SAFETY: the helper takes an array of strings.
    unsafe { call_method(core().helper("Start"), &[string_array(arguments)?.address()]) }?;
    if let Some(initializer) = Module::program().unwrap_or(main.module()).initializer()? {
        super::init_class(initializer.owner())?;
    }
    let mut passed = Vec::new();
    if !main.signature().params.is_empty() {
        passed.push(string_array(arguments)?.address());
    }
    // SAFETY: an entry point takes nothing, or an array of strings.
    let result = unsafe { call_method(main, &passed) }?;
    if matches!(main.signature().result.kind(), TypeKind::Scalar(_)) {
        EXIT_CODE.set(result as i32);
    }
    // SAFETY: the helper takes nothing.
    unsafe { call_method(core().helper("AfterMain"), &[]) }.map(drop)
}

fn string_array(texts: &[String]) -> Result<Object, Failed> {
    let array = new_array(TypeHandle::of(core().string().array_of()?), texts.len() as i64)?;
    for (index, text) in (0..).zip(texts) {
        array.set_reference(layout::ELEMENTS + 8 * index, new_string(text)?);
    }
    Ok(array)
}

/// Calls the `exiting` hook, and ends the process.
pub fn exit(code: i32) -> ! {
    if !IS_EXITING.replace(true) {
        (hooks().exiting)();
        if code != super::crash::EXIT_ABORTED {
            super::interop::finish();
        }
    }
    crate::output::exit_at_once(code)
}
