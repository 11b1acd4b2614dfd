//! The heap, exceptions, threads, and the natives behind the core library.
#![allow(unused_variables)]

pub mod natives;
mod object;

pub use object::{Object, fill_bytes, mark_card, mark_cards, move_bytes, move_references};

use crate::abi::frames::DescribeFrame;
use crate::abi::{Entry, Failed, Outcome, Registers, Selector, Tier0Frame, TypeHandle};
use crate::il::code::{Body, Fault, Symbol, TypeCheck};
use crate::types::{Field, LoadError, Method, Type};

/// The calls that go up from the runtime.
#[derive(Clone, Copy)]
pub struct Hooks {
    /// Runs a method that has no machine code, natives included.
    pub enter: fn(&'static Entry, &mut Registers) -> Outcome,
    pub describe_frame: DescribeFrame,
    /// Zeroes the registers that the frame will not read again, before a full collection.
    pub clear_dead_registers: unsafe fn(*const Tier0Frame),
    /// Takes the filter, the address of its method's filter slot, and the exception.
    pub run_filter: fn(&'static Body, usize, Object) -> Result<bool, Failed>,
    /// Compiles a method as its first call would.
    pub prepare: fn(Method) -> Result<(), Failed>,
    /// The virtual clock skipped so many milliseconds.
    pub slept: fn(u64),
    /// The process is about to end, in whatever way.
    pub exiting: fn(),
}

/// Maps memory and makes the thunks. Comes before any other call into `abi` or `runtime`.
pub fn init(hooks: Hooks) { todo!() }
pub fn hooks() -> Hooks { todo!() }
/// Runs the module's initializer and `main` on the main thread, waits for the others, and exits.
pub fn run_main(main: Method, arguments: &[String]) -> ! { todo!() }
/// Flushes the console, calls the `exiting` hook, and ends the process.
pub fn exit(code: i32) -> ! { todo!() }
pub fn stack_overflow() -> ! { todo!() }
/// Calls managed code that takes and gives integers or references.
pub fn call_method(method: Method, arguments: &[usize]) -> Result<usize, Failed> { todo!() }
/// The time that sleeping threads did not really wait.
pub fn skipped_time() -> std::time::Duration { todo!() }

// Each makes the first pass.
pub fn throw(exception: Object, rethrow: bool) -> Failed { todo!() }
pub fn raise(fault: Fault) -> Failed { todo!() }
/// `class` is a full name.
pub fn raise_named(class: &str, message: &str) -> Failed { todo!() }
/// The trace starts with `compiling`, which has no frame yet.
pub fn raise_load_error(error: &LoadError, compiling: Option<Method>) -> Failed { todo!() }
impl From<LoadError> for Failed {
    fn from(error: LoadError) -> Failed { raise_load_error(&error, None) }
}

pub fn new_object(handle: &'static TypeHandle) -> Result<Object, Failed> { todo!() }
pub fn new_array(handle: &'static TypeHandle, length: i64) -> Result<Object, Failed> { todo!() }
pub fn new_string(text: &str) -> Result<Object, Failed> { todo!() }
pub fn new_string_of_units(units: &[u16]) -> Result<Object, Failed> { todo!() }
/// Bumps the side stack; the caller's return puts `side_top` back.
pub fn local_alloc(size: usize) -> usize { todo!() }
/// False for null.
pub fn is_instance(object: Object, handle: &'static TypeHandle) -> bool { todo!() }
pub fn check_type(object: Object, check: TypeCheck, handle: &'static TypeHandle) -> Result<(), Failed> { todo!() }
pub fn check_element(array: Object, value: Object) -> Result<(), Failed> { todo!() }
/// What a virtual call runs, which takes `object` as it is. Fails on null.
pub fn resolve_virtual(object: Object, selector: Selector) -> Result<&'static Entry, Failed> { todo!() }

pub fn init_class(ty: Type) -> Result<(), Failed> { todo!() }
/// Whether the static constructor has finished, or there is none.
pub fn is_initialized(ty: Type) -> bool { todo!() }
/// The address of a byte that is not zero once the type `is_initialized`.
pub fn initialized_flag(ty: Type) -> u32 { todo!() }
pub fn static_address(field: Field) -> u32 { todo!() }
/// Up to eight bytes of a static field, zero-extended; none if they are not all inside it.
pub fn read_static(field: Field, offset: i32, size: u32) -> Option<u64> { todo!() }
/// The type of the object at this address, if a live one starts there.
pub fn type_of(address: u64) -> Option<Type> { todo!() }
/// The same for the length of an array or string.
pub fn length_of(address: u64) -> Option<u32> { todo!() }

/// Always below 2 GiB.
pub fn link(symbol: Symbol) -> u32 { todo!() }
pub fn symbol_at(address: u64) -> Option<Symbol> { todo!() }
/// A name for an address that generated code holds.
pub fn describe(address: u64) -> Option<String> { todo!() }
pub fn field_handle(field: Field) -> u32 { todo!() }
pub fn field_of_handle(handle: usize) -> Option<Field> { todo!() }

/// Inline allocation: `object = [cursor]; if object + cell_size > [limit] { slow } else { [cursor] = object + cell_size }`,
/// then store the handle, and the length of an array. The rest is zero already.
#[derive(Clone, Copy)]
pub struct SizeClass {
    pub cursor: u32,
    pub limit: u32,
    pub cell_size: u32,
}

/// For an instance, or an array of `length`; none if only a helper may allocate it.
pub fn size_class(handle: &TypeHandle, length: u32) -> Option<SizeClass> { todo!() }

/// What compiled code calls. Those before `IsInstance` follow the managed convention, and need a site.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Helper {
    /// `(fault as i32)`; always fails.
    Raise,
    /// `(exception, rethrow: i32)`; always fails.
    Throw,
    /// `(handle) -> object`
    NewObject,
    /// `(handle, length: i64) -> array`
    NewArray,
    /// The slow path of inline allocation. Takes `handle | length << 32` in `r11` and gives the finished object there.
    /// It keeps every other register but the upper halves of the vector ones.
    RefillAndAllocate,
    /// `(size) -> address`. The method saves `[SIDE_TOP]` on entry, and puts it back on every way out.
    LocalAlloc,
    /// `(object, handle)`
    CheckCast,
    /// `(object, handle)`
    CheckUnbox,
    /// `(array, handle of the element)`
    CheckExactElement,
    /// `(array, value)`
    CheckElement,
    /// `(handle)`
    InitClass,
    /// `(object, selector) -> stub`
    VirtualFunction,
    /// Called in place of a method that is not in the handle's cache: its arguments, and the selector in `eax`.
    DispatchMiss,

    // C functions, which neither fail nor collect, and leave anything in the carry flag.
    /// `(object, handle) -> object or null`
    IsInstance,
    RemF64,
    RemF32,
    /// `(to, from, size)`
    Move,
    /// `(to, from, size)`, with barriers.
    MoveReferences,
    /// `(to, byte: i32, size)`
    Fill,
    /// `(address, size)`, in the heap or not.
    MarkCards,
}

impl Helper {
    pub fn address(self) -> u32 { todo!() }
}
/// Code below 2 GiB that jumps to a C function, such as a leaf native.
pub fn leaf_address(function: *const ()) -> u32 { todo!() }
