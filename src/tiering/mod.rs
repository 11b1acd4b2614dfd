//! Which version of a method runs next, and the log.

use crate::types::Method;

/// Runs a program from its entry point, and gives its exit code.
pub fn run(entry: Method, args: &[String]) -> i32 {
    todo!("run {entry} with {args:?}")
}
