//! The stress lab: stress, bisect, reduce, fuzz and report.
//!
//! All but the last ask one question in many ways: does this program, under these settings, do what it does in
//! Tier0? Each run is a child process, so a crash or a hang in compiled code is one more result.

pub mod bisect;
mod difference;
pub mod files;
pub mod fuzz;
pub mod interrupt;
mod oracle;
mod process;
mod reduce;
pub mod report;
pub mod stress;
mod subject;
mod workers;

pub use oracle::reduce_program;
pub use subject::{Launch, Runtime};

/// How a panic in osrjit starts its message. The lab tells it from a program's own exit code 70 by this.
pub const INTERNAL_ERROR: &str = "internal error";
/// How the line that gives a panic's place in osrjit's source starts.
pub const RAISED_AT: &str = "  raised at ";
/// The `RUST_LOG` target that warns of each method that can't be compiled.
const FRONT_END_LOG: &str = "osrjit::il";
/// Part of the message for a library that was given as a program.
pub const NO_ENTRY_POINT: &str = "has no entry point";

/// What a tool found. A difference makes its exit code 1.
#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    Agreement,
    Difference,
}
