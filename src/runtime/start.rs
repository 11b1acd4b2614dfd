//! The start of a run, and the main thread.

use super::calls::call_method;
use super::ending::{EXIT_CODE, exit};
use super::hooks::{self, Hooks};
use super::operations::allocation::{new_array, new_string};
use super::operations::dispatch;
use super::{Object, heap, init_class, preemption, signals, threads};
use crate::abi::{self, Entry, Failed, Handlers, Registers, TypeHandle, pages};
use crate::types::{Method, Module, TypeKind, core, layout};

/// Sets up all the thread-local state here and in `abi` that does not start empty. The knobs must be installed, and
/// nothing else in either folder may be called before.
pub fn init(table: Hooks) {
    // The handler of faults knows the program's thread by them.
    hooks::install(table);
    // Under `ulimit`, even the first touch of a global is a fault.
    signals::install();
    abi::init(&Handlers { enter, vtable_miss: dispatch::vtable_miss, poll: preemption::poll });
    heap::init();
}

/// # Safety
/// A prestub passes its entry, and the arguments of its method.
unsafe extern "C" fn enter(registers: &mut Registers, entry: u32) -> u64 {
    threads::check_room();
    // SAFETY: the caller's promise.
    unsafe { (hooks::hooks().enter)(Entry::at(entry as usize).expect("a prestub passes its entry"), registers) }
        .encode()
}

/// Runs the module's initializer and `main` on the main thread, waits for the others, and exits.
pub fn run_main(main: Method, arguments: &[String]) -> ! {
    let arguments = arguments.to_vec();
    if let Err(error) = threads::spawn(None, false, move || call_main(main, &arguments)) {
        pages::refused("the main thread's stack", error);
    }
    threads::run_all();
    exit(EXIT_CODE.get())
}

fn call_main(main: Method, arguments: &[String]) -> Result<(), Failed> {
    // SAFETY: the helper takes an array of strings.
    unsafe { call_method(core().helper("Start"), &[string_array(arguments)?.address()]) }?;
    if let Some(initializer) = Module::program().unwrap_or(main.module()).initializer()? {
        init_class(initializer.owner())?;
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
