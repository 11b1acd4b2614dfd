//! Calling managed code from Rust, and catching what it throws.

use super::Object;
use crate::abi::{self, Failed, Registers, frames, globals};
use crate::types::Method;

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

/// Runs `work` as if inside a `catch` of everything, and gives what it throws, which may be no `Exception`.
pub(super) fn catch<T>(work: impl FnOnce() -> Result<T, Failed>) -> Result<T, Object> {
    frames::with_barrier(work).map_err(|Failed| take_in_flight())
}

/// The object that is being thrown, which then no longer is.
pub fn take_in_flight() -> Object {
    // SAFETY: a throw puts an object there, and the collector keeps it.
    unsafe { Object::at(globals().exception.take()) }
}
