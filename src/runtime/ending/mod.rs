//! The ways in which the process ends. Each part uses only those before it:
//!
//! - `exit`: what every one of them does.
//! - `crash`: the reports of a stack overflow, a wild pointer and `FailFast`.

pub mod crash;
mod exit;

pub use exit::{EXIT_ABORTED, EXIT_CODE, HAS_OPENED_LIBRARY, exit};
