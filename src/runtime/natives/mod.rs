//! The Rust behind the core library's `extern` methods.
//!
//! Each file has a `TABLE` of classes, in which a method's name picks one of three macros over a plain function:
//! `pure!` and `leaf!` for an `extern "C" fn`, and `full!` for one that may fail, allocate or switch threads.

mod array;
mod big_integer;
mod collector;
pub mod compilations;
mod console;
mod emit;
mod exceptions;
mod heap;
pub mod host;
mod interop;
mod manifest;
mod math;
mod memory;
mod number;
mod objects;
mod processor;
mod reflection;
mod signature;
pub mod system;
mod text;
mod threads;
mod time_zone;
mod typed;

pub(super) use typed::Function;

use super::gc;
use crate::abi::{Failed, Registers};
use crate::types::Method;

/// What a native that is no leaf counts for in the thread's turn, however little it does.
const TICKS_PER_CALL: usize = 25;

#[derive(Clone, Copy)]
pub enum Native {
    /// A C function that neither fails nor collects. It widens a small result itself: a `bool` comes back as an `i32`.
    /// A `pure` one touches no memory.
    Leaf {
        address: *const (),
        pure: bool,
    },
    Full(unsafe fn(&mut Registers) -> Result<(), Failed>),
}

#[derive(Clone, Copy)]
pub struct Binding {
    native: Native,
    signature: fn() -> signature::Signature,
}

/// Classes and their methods. A class is in `System.Runtime`, unless its name says otherwise, and may stand in several
/// tables.
type Table = &'static [(&'static str, &'static [(&'static str, Binding)])];

/// The function is followed by a `_` for each of its parameters.
macro_rules! leaf {
    (pure = $pure:literal; $function:expr $(, $parameter:ty)*) => {
        $crate::runtime::natives::Binding {
            native: $crate::runtime::natives::Native::Leaf { address: $function as *const (), pure: $pure },
            signature: || {
                let function: unsafe extern "C" fn($($parameter),*) -> _ = $function;
                $crate::runtime::natives::signature::Signed::signature(&function)
            },
        }
    };
    ($($rest:tt)*) => { $crate::runtime::natives::leaf!(pure = false; $($rest)*) };
}

macro_rules! pure {
    ($($rest:tt)*) => { $crate::runtime::natives::leaf!(pure = true; $($rest)*) };
}

/// The function has up to six parameters and a result of the types that `typed.rs` lists.
macro_rules! full {
    ($function:expr) => {
        $crate::runtime::natives::Binding {
            native: $crate::runtime::natives::Native::Full(|registers| {
                let function = $function;
                // SAFETY: the closure is called only by `Native::call`, whose caller vouches for the registers.
                unsafe { $crate::runtime::natives::typed::Function::call(function, registers) }
            }),
            signature: || $crate::runtime::natives::signature::Signed::signature(&$function),
        }
    };
}

use {full, leaf, pure};

const TABLES: &[Table] = &[
    array::TABLE,
    big_integer::TABLE,
    collector::TABLE,
    compilations::TABLE,
    console::TABLE,
    emit::TABLE,
    exceptions::TABLE,
    heap::TABLE,
    interop::TABLE,
    host::TABLE,
    manifest::TABLE,
    threads::TABLE,
    math::TABLE,
    processor::TABLE,
    number::TABLE,
    objects::TABLE,
    reflection::TABLE,
    reflection::LAYOUT_TABLE,
    reflection::handles::TABLE,
    reflection::metadata::TABLE,
    system::TABLE,
    text::TABLE,
    time_zone::TABLE,
];

/// By the method's full name and its signature.
pub fn find(method: Method) -> Option<Native> {
    let owner = method.owner();
    let is_owner =
        |class: &str| class.rsplit_once('.').unwrap_or(("System.Runtime", class)) == (owner.namespace(), owner.name());
    let classes = TABLES.iter().copied().flatten().filter(|(class, _)| is_owner(class));
    let mut named = classes.flat_map(|(_, methods)| *methods).filter(|(name, _)| *name == method.name());
    named.find(|(_, binding)| (binding.signature)().is_that_of(method)).map(|(_, binding)| binding.native)
}

impl Native {
    /// # Safety
    /// [`find`] gave this for a method, and the registers hold that method's arguments.
    #[inline]
    pub unsafe fn call(self, registers: &mut Registers) -> Result<(), Failed> {
        match self {
            Native::Leaf { address, .. } => {
                // SAFETY: the caller's promise.
                unsafe { crate::abi::thunks::call_leaf(address as usize, registers) };
                Ok(())
            }
            Native::Full(function) => {
                gc::offer(super::heap::Chance::NativeCall);
                super::threads::spend(TICKS_PER_CALL);
                // SAFETY: the caller's promise.
                unsafe { function(registers) }
            }
        }
    }
}
