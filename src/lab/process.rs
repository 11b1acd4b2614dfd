//! Runs one child process to its end, within limits on its time and its output.

use super::interrupt;
use anyhow::{Context, Result};
use rustix::process::{Pid, Signal, kill_process_group};
use std::fs::File;
use std::io::{Read, Seek};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// A miscompiled loop may print for ever.
pub const MOST_OUTPUT_MIB: u64 = 256;
/// How often a running child's limits, and Ctrl-C, are looked at.
const TICK: Duration = Duration::from_millis(20);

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

pub fn run(command: &mut Command, timeout: Duration) -> Result<Outcome> {
    interrupt::check()?;
    let capture = || tempfile::tempfile().context("cannot create a temporary file");
    let (stdout, stderr) = (capture()?, capture()?);
    // In a group of its own, so that whatever a runtime's launcher starts is killed along with it.
    command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?).process_group(0);

    let started = Instant::now();
    let mut child = command.spawn().with_context(|| format!("cannot start `{}`", command.get_program().display()))?;
    let group = Pid::from_child(&child);
    let size = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
    let (sender, receiver) = mpsc::channel();
    let ending = thread::scope(|scope| {
        scope.spawn(move || sender.send(child.wait()));
        let cut_short = loop {
            if let Ok(status) = receiver.recv_timeout(TICK) {
                return status.map(Ending::from);
            } else if started.elapsed() > timeout || interrupt::check().is_err() {
                break Ending::TimedOut;
            } else if size(&stdout) + size(&stderr) > MOST_OUTPUT_MIB << 20 {
                break Ending::TooMuchOutput;
            }
        };
        // This fails only if the child has just ended by itself.
        let _ = kill_process_group(group, Signal::KILL);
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

fn contents(mut file: File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_OUTPUT_MIB << 20).read_to_end(&mut bytes)?;
    Ok(bytes)
}
