//! The heap, exceptions, threads, and the natives behind the core library. `docs/runtime.md` describes them.

mod allocation;
pub mod assemblies;
mod casts;
mod class_init;
mod crash;
mod dispatch;
mod exceptions;
mod finalizers;
mod heap;
mod helpers;
mod interop;
pub mod natives;
mod object;
mod pair_cache;
mod process;
pub mod raw;
mod signals;
mod statics;
mod symbols;
mod threads;
mod trace;

pub use allocation::{new_array_for, new_object_for};
pub use casts::{check_element, check_type, handle_is, is_instance};
pub use class_init::{init_class, initialized_flag, is_initialized};
pub use crash::stack_overflow;
pub use dispatch::resolve_virtual;
pub use exceptions::{raise, raise_load_error, raise_named, take_in_flight, throw};
pub use heap::{SizeClass, size_class};
pub use helpers::Helper;
pub use interop::set_framework_folder;
pub use object::Object;
pub use process::{call_method, exit, init, run_main};
pub use statics::{read_static, static_address};
pub use symbols::{describe, field_handle, field_of_handle, length_of, link, type_of};
pub use threads::{local_alloc, preempt, thread_static_address};

use crate::abi::frames::DescribeFrame;
use crate::abi::{Entry, Failed, Outcome, Registers, Tier0Frame};
use crate::il::code::Body;
use crate::types::Method;
use allocation::{new_array, new_object, new_string};
use process::hooks;

/// The calls that go up from the runtime.
#[derive(Clone, Copy)]
pub struct Hooks {
    /// Runs a method that has no machine code, natives included.
    pub enter: unsafe fn(&'static Entry, &mut Registers) -> Outcome,
    pub describe_frame: DescribeFrame,
    /// Zeroes the registers that the frame will not read again, before a full collection.
    pub clear_dead_registers: unsafe fn(*const Tier0Frame),
    /// Takes the filter, the address of its method's filter slot, and the exception.
    pub run_filter: unsafe fn(&'static Body, usize, Object) -> Result<bool, Failed>,
    /// Compiles a method as its first call would.
    pub prepare: fn(Method) -> Result<(), Failed>,
    /// The virtual clock skipped so many milliseconds.
    pub slept: fn(u64),
    /// The process is about to end, in whatever way.
    pub exiting: fn(),
}
