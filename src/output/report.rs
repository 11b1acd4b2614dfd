//! What a run tells `osrjit report`: JSON lines, appended to `JitReportFile`.
//!
//! The compiler records its events as it works. The [`Version`] that follows them says whose they were, so
//! neither the compiler nor tiering needs to know the other's part, and a crash keeps the passes that ran.

use super::exit_after_failed_write;
use crate::knobs;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::Write;

#[derive(Serialize, Deserialize)]
pub enum Event {
    /// The IR as it was built, or after a pass that changed it.
    Pass {
        name: String,
        blocks: Vec<Block>,
    },
    Inline(Inline),
    /// The machine code, or in Tier0 the register code, as `JitDisasm` lists it.
    Code(String),
    Version(Version),
}

/// The first block of a pass is its entry: in an OSR version, the OSR entry.
#[derive(Serialize, Deserialize)]
pub struct Block {
    pub name: String,
    pub weight: f64,
    /// Each successor's name, and the likelihood of going there.
    pub edges: Vec<(String, f64)>,
    pub text: String,
}

/// The decision on one call.
#[derive(Serialize, Deserialize)]
pub struct Inline {
    /// The decision that brought this call in, counted from 0 in this compilation. `None` in the method's own IL.
    pub parent: Option<usize>,
    pub callee: String,
    pub il_offset: u32,
    pub inlined: bool,
    pub reason: String,
}

/// One line of the log.
#[derive(Serialize, Deserialize)]
pub struct Version {
    pub method: String,
    pub hash: u32,
    /// As the log has it: `Tier1-OSR @0x1b with Dynamic PGO`.
    pub tier: String,
    pub osr_offset: Option<u32>,
    pub code_size: usize,
    /// Each instruction's offset and text.
    pub il: Vec<(u32, String)>,
    /// The IL offsets at which this version has a patchpoint.
    pub patchpoints: Vec<u32>,
}

/// Whether events are wanted. They are costly to make.
pub fn is_on() -> bool {
    knobs::get().jit_report_file.is_some()
}

/// Appends an event, which is made only if there is a report.
pub fn record(event: impl FnOnce() -> Event) {
    let Some(path) = &knobs::get().jit_report_file else { return };
    let mut line = serde_json::to_vec(&event()).expect("an event is plain data");
    line.push(b'\n');
    if let Err(error) = File::options().append(true).create(true).open(path).and_then(|mut file| file.write_all(&line))
    {
        exit_after_failed_write(&format!("JitReportFile {path}"), &error);
    }
}
