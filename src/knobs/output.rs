//! Where osrjit's own words go. Stdout belongs to the program.
//!
//! Nothing is buffered: each call is one write, so that a crash loses no line and processes that
//! share a `JitStdOutFile` do not tear each other's lines.

use crate::streams::Stream;
use std::fmt::{Display, Write as _};
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::sync::OnceLock;

/// The exit code for input or usage that can't be run.
pub const EXIT_BAD_INPUT: u8 = 2;
/// The exit code for a failed internal check.
pub const EXIT_INTERNAL: u8 = 70;
/// The exit code when the reader of our output has gone: what a shell reports for SIGPIPE.
pub const EXIT_CLOSED_PIPE: u8 = 141;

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

/// Writes `warning: ...` to stderr.
pub fn warn(text: impl Display) {
    message(format_args!("warning: {text}"));
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic when nobody is listening.
pub fn message(text: impl Display) {
    // There is nowhere left to report a failure.
    let _ = Stream::Stderr.write_all(format!("{text}\n").as_bytes());
}

/// Ends the process: quietly if a pipe was closed, as under `| head`, and otherwise with the cause.
pub fn exit_after_failed_write(what: &str, error: &io::Error) -> ! {
    if error.kind() == ErrorKind::BrokenPipe {
        exit_at_once(EXIT_CLOSED_PIPE.into());
    }
    message(format_args!("error: cannot write {what}: {error}"));
    exit_at_once(EXIT_BAD_INPUT.into())
}

/// Ends the process without running destructors: a thread-local one may own the very stack that this runs on.
pub fn exit_at_once(code: i32) -> ! {
    // SAFETY: it does not return, and has no precondition.
    unsafe { libc::_exit(code) }
}

fn file() -> Option<(&'static str, &'static File)> {
    static FILE: OnceLock<Option<File>> = OnceLock::new();
    let path = super::get().jit_std_out_file.as_deref()?;
    let open = || {
        let opened = File::options().append(true).create(true).open(path);
        opened.inspect_err(|error| warn(format_args!("cannot open JitStdOutFile {path}: {error}; using stderr"))).ok()
    };
    Some((path, FILE.get_or_init(open).as_ref()?))
}
