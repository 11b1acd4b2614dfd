//! Where osrjit's own words go. Stdout belongs to the program.
//!
//! Nothing is buffered: each call is one write, so that a crash loses no line and processes that
//! share a `JitStdOutFile` do not tear each other's lines.

mod exit;
pub mod report;
mod streams;

pub use exit::{EXIT_BAD_INPUT, EXIT_CLOSED_PIPE, EXIT_INTERNAL, exit_after_failed_write, exit_at_once};
pub use streams::Stream;

use crate::knobs;
use std::fmt::{Display, Write as _};
use std::fs::File;
use std::io::Write;
use std::sync::OnceLock;

/// Writes one line of JIT output.
pub fn line(text: impl Display) {
    let mut line = String::with_capacity(256);
    writeln!(line, "{text}").expect("a string takes any text");
    write(&line);
}

/// Writes JIT output to `JitStdOutFile`, or else to stderr. Ends the process if it can't be written.
pub fn write(text: &str) {
    let (result, target) = match file() {
        Some((path, mut file)) => (file.write_all(text.as_bytes()), path),
        None => (Stream::Stderr.write_all(text.as_bytes()), "stderr"),
    };
    if let Err(error) = result {
        exit_after_failed_write(&format!("the JIT's output to {target}"), &error);
    }
}

/// The line of `JitDisasmTesting` for the `BEGIN` or the `END` of a method's code; nothing without that knob.
pub fn listing_marker(end: &str, method: impl Display) -> String {
    if knobs::get().jit_disasm_testing { format!("; {end} METHOD {method}\n") } else { String::new() }
}

/// Writes `warning: ...` to stderr.
pub fn warn(text: impl Display) {
    message(format_args!("warning: {text}"));
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic when nobody is listening.
pub fn message(text: impl Display) {
    // There is nowhere left to report a failure.
    let _ = Stream::Stderr.write_all(format!("{text}\n").as_bytes());
}

fn file() -> Option<(&'static str, &'static File)> {
    static FILE: OnceLock<Option<File>> = OnceLock::new();
    let path = knobs::get().jit_std_out_file.as_deref()?;
    let open = || {
        let opened = File::options().append(true).create(true).open(path);
        opened.inspect_err(|error| warn(format_args!("cannot open JitStdOutFile {path}: {error}; using stderr"))).ok()
    };
    Some((path, FILE.get_or_init(open).as_ref()?))
}
