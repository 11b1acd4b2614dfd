//! What a run tells `osrjit report`: JSON lines, appended to `JitReportFile`.
//!
//! The compiler records its events as it works, so a crash keeps the passes that ran. The [`Version`] that follows
//! them says what they became, so neither the compiler nor tiering needs to know the other's part.

use super::exit_after_failed_write;
use crate::knobs;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::Write;

#[derive(Serialize, Deserialize)]
pub enum Event {
    /// The optimizing compiler starts. Unless it dies, a `Code` follows.
    Begin(Subject),
    Pass(Pass),
    /// A decision, as it is made.
    Call(Call),
    /// What came of every call in the end. It replaces the decisions.
    Calls(Vec<Call>),
    /// The machine code, or in Tier0 the register code, as `JitDisasm` lists it. Empty where no detail is wanted.
    Code(String),
    Version(Version),
    /// A method whose IL could not be translated, and why.
    Rejected(Subject, String),
}

/// What is compiled.
#[derive(Default, Serialize, Deserialize)]
pub struct Subject {
    pub method: String,
    pub hash: u32,
    /// As the log has it: `Tier1-OSR @0x1b with Dynamic PGO`.
    pub tier: String,
    pub osr_offset: Option<u32>,
    /// Each instruction's offset and text.
    pub il: Vec<(u32, String)>,
}

/// One line of the log.
#[derive(Serialize, Deserialize)]
pub struct Version {
    pub subject: Subject,
    pub code_size: usize,
    /// The IL offsets at which this version has a patchpoint.
    pub patchpoints: Vec<u32>,
    pub is_precompiled: bool,
    /// Whether `JitReportMethods` let its IL, passes and code be recorded.
    pub has_detail: bool,
}

/// The IR as it was built, or after a pass that changed it.
#[derive(Serialize, Deserialize)]
pub struct Pass {
    pub name: String,
    /// Each block's number and weight. The first is the entry: in an OSR version, the OSR entry.
    pub order: Vec<(u32, f32)>,
    /// Those that the pass before lacks, or has in another form.
    pub changed: Vec<Block>,
    pub census: Census,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Block {
    pub number: u32,
    /// Each successor's number, and the likelihood of going there.
    pub edges: Vec<(u32, f32)>,
    /// Where in the method's own IL its code came from. Inlined code counts as its call.
    pub il_offsets: Vec<u32>,
    /// Without its weight, which follows from the likelihoods.
    pub text: String,
}

/// How many instructions of the costlier kinds a function has.
#[derive(Default, Serialize, Deserialize)]
pub struct Census {
    pub calls: u32,
    pub checks: u32,
    pub allocations: u32,
    pub loads: u32,
    pub stores: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Call {
    /// Whose IL has the call: 0 is the method, and each inlined call makes another.
    pub frame: u32,
    pub il_offset: u32,
    pub callee: String,
    pub fate: Fate,
    pub reason: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    /// As this frame.
    Inlined(u32),
    Called,
    /// A call of the runtime, which the compiler has added.
    Helper,
    /// The IL has a call here, and the code has neither that nor the callee's body.
    Gone,
}

/// Whether events are wanted. They are costly to make.
pub fn is_on() -> bool {
    knobs::get().jit_report_file.is_some()
}

/// Whether the IL, passes and code of a method are wanted too, given a test for its being in a list.
pub fn wants_detail(is_in: impl FnOnce(&knobs::MethodList) -> bool) -> bool {
    let named = &knobs::get().jit_report_methods;
    is_on() && (named.is_empty() || is_in(named))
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
