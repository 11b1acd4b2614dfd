//! Runs one child process to its end, within limits on its time and its output.

use super::interrupt;
use super::warden::Warden;
use anyhow::{Context, Result};
use std::cell::Cell;
use std::fs::File;
use std::io::{Read, Seek};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// A miscompiled loop may print for ever.
pub const MOST_OUTPUT_MIB: u64 = 256;
/// How often a running child's limits, and Ctrl-C, are looked at.
pub const TICK: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    TimedOut,
    TooMuchOutput,
}

pub struct Outcome {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: String,
    pub elapsed: Duration,
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Self {
        match status.signal() {
            // .NET aborts on an unhandled exception, where osrjit exits with the code that a shell shows for that.
            Some(libc::SIGABRT) => Self::Exited(128 + libc::SIGABRT),
            Some(signal) => Self::Signalled(signal),
            None => Self::Exited(status.code().unwrap_or_default()),
        }
    }
}

thread_local! {
    /// Kept from run to run, as starting one takes as long as a short run.
    static IDLE_WARDEN: Cell<Option<Warden>> = const { Cell::new(None) };
}

pub fn run(command: &mut Command, timeout: Duration) -> Result<Outcome> {
    interrupt::check()?;
    let (stdout, stderr) = (capture()?, capture()?);
    command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let mut warden = IDLE_WARDEN.take().map_or_else(Warden::new, Ok)?;

    let started = Instant::now();
    let mut child = warden.spawn(command)?;
    let size = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
    let (sender, receiver) = mpsc::channel();
    let ending = thread::scope(|scope| -> Result<Ending> {
        scope.spawn(move || sender.send(child.wait()));
        let cut_short = loop {
            if let Ok(status) = receiver.recv_timeout(TICK) {
                warden.release()?;
                IDLE_WARDEN.set(Some(warden));
                return Ok(status?.into());
            } else if started.elapsed() > timeout || interrupt::check().is_err() {
                break Ending::TimedOut;
            } else if size(&stdout) + size(&stderr) > MOST_OUTPUT_MIB << 20 {
                break Ending::TooMuchOutput;
            }
        };
        drop(warden);
        Ok(cut_short)
    })?;
    interrupt::check()?;
    let elapsed = started.elapsed();
    Ok(Outcome {
        ending,
        stdout: contents(stdout)?,
        stderr: String::from_utf8_lossy(&contents(stderr)?).into(),
        elapsed,
    })
}

/// A file for a child's output.
pub fn capture() -> Result<File> {
    tempfile::tempfile().context("cannot create a temporary file")
}

pub fn contents(mut file: File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_OUTPUT_MIB << 20).read_to_end(&mut bytes)?;
    Ok(bytes)
}
