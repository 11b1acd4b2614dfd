//! The process's own stdout, and its last words after a panic.

use crate::lab::{INTERNAL_ERROR, RAISED_AT};
use crate::output::Stream;
use crate::output::{self, EXIT_INTERNAL};
use std::backtrace::{Backtrace, BacktraceStatus};
use std::io::{self, Write};

/// Stdout for a subcommand's results. A failed write ends the process, quietly if a pipe was closed.
pub struct Stdout;

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Err(error) = Stream::Stdout.write_all(bytes) {
            output::exit_after_failed_write("to stdout", &error);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Ends the process with clap's help, version or complaint.
pub fn exit_after_usage(usage: &clap::Error) -> ! {
    match usage.print() {
        Err(error) if !usage.use_stderr() => output::exit_after_failed_write("to stdout", &error),
        _ => output::exit_at_once(usage.exit_code()),
    }
}

/// Makes a panic say what the compiler was doing, and exit with the code for a failed internal check.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let activity = crate::jit::current_activity().map(|activity| format!(" while {activity}")).unwrap_or_default();
        output::message(format_args!("{INTERNAL_ERROR}{activity}: {}", panic.payload_as_str().unwrap_or_default()));
        if let Some(place) = panic.location() {
            output::message(format_args!("{RAISED_AT}{place}"));
        }
        let backtrace = Backtrace::capture();
        if backtrace.status() == BacktraceStatus::Captured {
            output::message(backtrace);
        }
        output::message("  This is a bug in osrjit. `osrjit reduce` can shrink the program for a report.");
        output::exit_at_once(EXIT_INTERNAL.into());
    }));
}
