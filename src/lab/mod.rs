//! The stress lab: stress, bisect, reduce, fuzz and report.
//!
//! All but the last ask one question in many ways: does this program, under these settings, do what it does in
//! Tier0? Each run is a child process, so a crash or a hang in compiled code is one more result.

pub mod asmdiffs;
pub mod bisect;
pub mod compile;
mod difference;
pub mod fuzz;
mod html;
pub mod interrupt;
mod log;
mod logs;
pub mod outputs;
mod process;
pub mod programs;
pub mod reduce;
mod reference;
pub mod report;
mod shard;
pub mod stats;
mod steady;
pub mod stress;
mod subject;
mod warden;
mod workers;

pub use shard::Shard;
pub use subject::{Launch, Runtime};

use reference::Verdict;

/// How a panic in osrjit starts its message. The lab tells it from a program's own exit code 70 by this.
pub const INTERNAL_ERROR: &str = "internal error";
/// How the line that gives a panic's place in osrjit's source starts.
pub const RAISED_AT: &str = "  raised at ";
/// The `RUST_LOG` target that warns of each method that can't be compiled.
const FRONT_END_LOG: &str = "osrjit::il";
/// Part of the message for a library that was given as a program.
pub const NO_ENTRY_POINT: &str = "has no entry point";

/// What a tool found. Of several findings, the last one listed here decides the exit code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finding {
    Agreement,
    /// A program could not run, or died in Tier0 too.
    Broken,
    Difference,
}

impl From<&Verdict> for Finding {
    fn from(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Passed => Self::Agreement,
            Verdict::Broken(_) => Self::Broken,
            Verdict::Failed(_) => Self::Difference,
        }
    }
}
