//! Processes of another runtime that each run one generated program after another.
//!
//! .NET takes longer to start than to compile and run such a program. But a resident has a past, so what it shows is
//! only a lead: a difference counts once a fresh process shows it too. The programs must take no arguments, read no
//! input, and print no NUL.

use super::Runtime;
use crate::asm;
use crate::host::programs::Program;
use crate::knobs::Settings;
use crate::lab::process::{self, Ending, MOST_OUTPUT_MIB, Outcome, TICK};
use crate::lab::warden::Warden;
use crate::lab::{interrupt, log, programs};
use anyhow::{Context, Result};
use rustix::event::{PollFd, PollFlags, poll};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// A runtime never frees the programs that it has loaded, and each makes its collections slower.
const PROGRAMS_PER_PROCESS: usize = 200;
/// For each job.
const MOST_IDLE: usize = 16;
/// How long a process may take to end once it has nothing more to run.
const EXIT_LIMIT: Duration = Duration::from_secs(10);
/// The log names the runtime's own methods too.
const NOT_THE_PROGRAMS: [&str; 5] = ["System.", "Internal.", "Microsoft.", "Interop", "Resident:"];

pub struct Residents {
    runtime: Runtime,
    most_idle: usize,
    idle: Mutex<Vec<Resident>>,
    /// From the logs of the processes that have ended.
    compiles: Mutex<Compiles>,
}

/// How often the programs' own methods were compiled, by tier and by whether a profile guided it.
pub type Compiles = BTreeMap<(String, bool), usize>;

struct Resident {
    settings: Settings,
    child: Child,
    stderr: File,
    programs_run: usize,
    warden: Warden,
    folder: TempDir,
}

impl Residents {
    pub fn new(runtime: &Runtime, jobs: usize) -> Self {
        let (idle, compiles) = Default::default();
        Self { runtime: runtime.clone(), most_idle: MOST_IDLE * jobs, idle, compiles }
    }

    pub fn run(&self, program: &Path, settings: &Settings, timeout: Duration) -> Result<Outcome> {
        interrupt::check()?;
        let mut resident = self.take(settings).map_or_else(|| Resident::start(&self.runtime, settings), Ok)?;
        let (outcome, is_alive) = resident.run(&Program::read(program)?.into_image(program)?, timeout)?;
        let spent = match is_alive {
            true if resident.programs_run < PROGRAMS_PER_PROCESS => self.put_back(resident),
            true => Some(resident),
            false => return self.count(resident).map(|()| outcome),
        };
        spent.into_iter().try_for_each(|resident| self.retire(resident))?;
        Ok(outcome)
    }

    /// Ends all processes, which makes them write their logs, and gives what those say since the last call.
    pub fn finish(&self) -> Result<Compiles> {
        let idle = std::mem::take(&mut *self.idle.lock().expect("a panic ends the process"));
        idle.into_iter().try_for_each(|resident| self.retire(resident))?;
        Ok(std::mem::take(&mut self.compiles.lock().expect("a panic ends the process")))
    }

    fn take(&self, settings: &Settings) -> Option<Resident> {
        let mut idle = self.idle.lock().expect("a panic ends the process");
        let place = idle.iter().position(|resident| resident.settings == *settings)?;
        Some(idle.remove(place))
    }

    /// Gives the one that has been idle longest, if there are too many.
    fn put_back(&self, resident: Resident) -> Option<Resident> {
        let mut idle = self.idle.lock().expect("a panic ends the process");
        idle.push(resident);
        (idle.len() > self.most_idle).then(|| idle.remove(0))
    }

    fn retire(&self, mut resident: Resident) -> Result<()> {
        drop(resident.child.stdin.take());
        resident.read_output(&mut Vec::new(), EXIT_LIMIT)?;
        self.count(resident)
    }

    fn count(&self, resident: Resident) -> Result<()> {
        let Resident { mut child, warden, settings, folder, .. } = resident;
        drop(warden);
        child.wait()?;
        // A runtime that has compiled nothing has made no file.
        let text = fs::read(log_file(&folder)).unwrap_or_default();
        if let Some(path) = settings.get("JitStdOutFile") {
            let appended = File::options().append(true).create(true).open(path).and_then(|mut it| it.write_all(&text));
            appended.with_context(|| format!("cannot write JitStdOutFile {path}"))?;
        }
        let mut compiles = self.compiles.lock().expect("a panic ends the process");
        for entry in log::parse(&String::from_utf8_lossy(&text)) {
            if !NOT_THE_PROGRAMS.iter().any(|start| entry.method.starts_with(start)) {
                *compiles.entry((entry.tier.to_owned(), entry.pgo.is_some())).or_default() += 1;
            }
        }
        Ok(())
    }
}

fn log_file(folder: &TempDir) -> PathBuf {
    folder.path().join("log")
}

impl Resident {
    fn start(runtime: &Runtime, settings: &Settings) -> Result<Self> {
        let folder = programs::scratch_folder()?;
        let host = folder.path().join("resident.dll");
        fs::write(&host, asm::assemble(Path::new("resident.il"), include_bytes!("resident.il").to_vec())?.image)?;
        programs::write_runtime_config(&host)?;
        let logged = settings.with("JitDisasmSummary", 1).with("JitStdOutFile", log_file(&folder).display());
        let (stderr, mut warden) = (process::capture()?, Warden::new()?);
        let mut command = runtime.command(&host, &logged);
        let child = warden.spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr.try_clone()?))?;
        Ok(Self { settings: settings.clone(), child, stderr, programs_run: 0, warden, folder })
    }

    /// Also tells whether the process can run another.
    fn run(&mut self, image: &[u8], timeout: Duration) -> Result<(Outcome, bool)> {
        let path = self.folder.path().join("program.dll");
        fs::write(&path, image)?;
        self.programs_run += 1;
        let (started, mut stdout) = (Instant::now(), Vec::new());
        let stdin = self.child.stdin.as_mut().expect("it is closed only at the end");
        // If the process has died, the end of its output tells.
        _ = stdin.write_all(format!("{}\n", path.display()).as_bytes());
        let (ending, is_alive) = self.read_output(&mut stdout, timeout)?;
        let stderr = if is_alive { Vec::new() } else { process::contents(self.stderr.try_clone()?)? };
        let stderr = String::from_utf8_lossy(&stderr).into();
        Ok((Outcome { ending, stdout, stderr, elapsed: started.elapsed() }, is_alive))
    }

    /// Reads until the program or the process ends.
    fn read_output(&mut self, stdout: &mut Vec<u8>, timeout: Duration) -> Result<(Ending, bool)> {
        let (started, tick, mut piece) = (Instant::now(), TICK.try_into()?, [0; 4096]);
        loop {
            interrupt::check()?;
            let pipe = self.child.stdout.as_mut().expect("it was started with a pipe");
            let is_ready = poll(&mut [PollFd::new(pipe, PollFlags::IN)], Some(&tick)).is_ok_and(|ready| ready > 0);
            let length = if is_ready { pipe.read(&mut piece)? } else { 0 };
            stdout.extend(&piece[..length]);
            if let Some(code) = take_exit_code(stdout) {
                return Ok((Ending::Exited(code), true));
            } else if length == 0
                && let Some(status) = self.child.try_wait()?
            {
                self.warden.release()?;
                return Ok((status.into(), false));
            } else if started.elapsed() > timeout {
                return Ok((Ending::TimedOut, false));
            } else if stdout.len() as u64 > MOST_OUTPUT_MIB << 20 {
                return Ok((Ending::TooMuchOutput, false));
            } else if is_ready && length == 0 {
                // The pipe closes a moment before the process can be waited for.
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }
}

/// Removes what the host writes after a program's output, if it has come.
fn take_exit_code(stdout: &mut Vec<u8>) -> Option<i32> {
    let line = stdout.strip_suffix(b"\n")?;
    let digits = line.iter().rev().take(3).take_while(|byte| byte.is_ascii_digit()).count();
    let (before, code) = line.split_at(line.len() - digits);
    let (length, code) = (before.strip_suffix(b"\0")?.len(), str::from_utf8(code).ok()?.parse().ok()?);
    stdout.truncate(length);
    Some(code)
}
