//! What a program needs as it runs. `docs/runtime.md` describes it. Each part uses only those before it:
//!
//! - `objects`: references, layouts and type tests.
//! - `hooks`, `calls`: the ways up, to the tiers and to managed code.
//! - `trace`, `ending`: stack traces, crashes and the exit.
//! - `heap`: memory for objects, and one collection of it.
//! - `threads`: stacks, turns and waiting.
//! - `gc`, `preemption`: where those two meet, in an allocation or a poll.
//! - `exceptions`: throwing.
//! - `operations`: the instructions that allocate, cast, dispatch or touch a static field.
//! - `assemblies`, `interop`: the program's part in loading, and calls of C.
//! - `natives`: the Rust behind the core library's `extern` methods.
//! - `helpers`, `addresses`: the runtime as compiled code calls it, and as the compiler sees it.
//! - `signals`, `start`: the handler of faults, start-up and the main thread.

mod addresses;
pub mod assemblies;
mod calls;
mod ending;
mod exceptions;
mod gc;
mod heap;
mod helpers;
mod hooks;
mod interop;
pub mod natives;
mod objects;
mod operations;
mod preemption;
mod signals;
mod start;
mod threads;
mod trace;

pub use addresses::{describe, length_of, type_of};
pub use calls::{call_method, take_in_flight};
pub use ending::crash::stack_overflow;
pub use ending::exit;
pub use exceptions::{raise, raise_load_error, raise_named, throw};
pub use heap::{SizeClass, size_class};
pub use helpers::Helper;
pub use hooks::Hooks;
pub use interop::set_framework_folder;
pub use objects::symbols::{field_handle, field_of_handle, link};
pub use objects::{Object, handle_is, is_instance, raw};
pub use operations::allocation::{new_array_for, new_object_for};
pub use operations::casts::{check_element, check_type};
pub use operations::class_init::{init_class, initialized_flag, is_initialized};
pub use operations::dispatch::resolve_virtual;
pub use operations::statics::{read_static, static_address};
pub use preemption::preempt;
pub use start::{init, run_main};
pub use threads::{local_alloc, thread_static_address};
