//! osrjit's own exit codes, and the ending of the process.

use super::message;
use std::io::{self, ErrorKind};

/// The exit code for input or usage that can't be run.
pub const EXIT_BAD_INPUT: u8 = 2;
/// The exit code for a failed internal check.
pub const EXIT_INTERNAL: u8 = 70;
/// The exit code when the reader of our output has gone: what a shell reports for SIGPIPE.
pub const EXIT_CLOSED_PIPE: u8 = 141;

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
