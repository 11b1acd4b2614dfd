//! Runs the built `osrjit` as a user would, in a clean environment and under a time limit.
//!
//! Knobs are written as `"TieredCompilation=0 JitStress=2"`, without the prefix.

// Each test file is a crate of its own, and uses only a part of this module.
#![allow(dead_code)]

pub mod dotnet;

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{Read, Seek};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;
use tempfile::TempDir;

pub const OSRJIT: &str = env!("CARGO_BIN_EXE_osrjit");

/// Only a hang should reach this, however busy the machine.
const TIME_LIMIT: Duration = Duration::from_secs(180);

/// Between them, these run a program in Tier0, Tier1, OSR, FullOpts and MinOpts code.
pub const TIERS: [&str; 6] = [
    "InterpMode=3",
    "JitVerifyIR=1 JitProfileChecks=1",
    "TieredCompilation=0 JitVerifyIR=1 JitProfileChecks=1",
    "JITMinOpts=1 JitVerifyIR=1",
    "TC_OnStackReplacement_InitialCounter=1 OSR_HitLimit=1 JitVerifyIR=1 JitProfileChecks=1",
    "TC_OnStackReplacement_InitialCounter=1 OSR_HitLimit=2 JitRandomOnStackReplacement=15 TC_AggressiveTiering=1",
];

#[derive(Debug)]
pub struct Run {
    /// The exit code, or 128 plus the number of the signal that ended the run.
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// The log, as each compilation's method and tier: `("Prog:Main():int", "Tier1-OSR @0x1b")`.
    pub fn log(&self) -> Vec<(&str, &str)> {
        let compilations = self.stderr.lines().filter_map(|line| line.split_once(": JIT compiled "));
        compilations.filter_map(|(_, line)| line.split_once(", IL size=")?.0.rsplit_once(" [")).collect()
    }

    /// The tiers logged for the methods whose names start with `method`, such as `"Prog:Main("`.
    pub fn tiers_of(&self, method: &str) -> Vec<&str> {
        self.log().into_iter().filter(|(name, _)| name.starts_with(method)).map(|(_, tier)| tier).collect()
    }

    /// Stderr without the log.
    pub fn messages(&self) -> String {
        self.stderr.split_inclusive('\n').filter(|line| !line.contains(": JIT compiled ")).collect()
    }

    #[track_caller]
    pub fn expect_code(self, code: i32) -> Self {
        assert_eq!(self.code, code, "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn expect_stdout(self, part: &str) -> Self {
        assert!(self.stdout.contains(part), "no `{part}` in stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn expect_stderr(self, part: &str) -> Self {
        assert!(self.stderr.contains(part), "no `{part}` in stderr:\n{}", self.stderr);
        self
    }
}

/// Whether the processor has x86-64-v3.
pub fn has_vectors() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("fma")
}

/// A path within the project, such as `"il-samples/tiers.il"`.
pub fn project_path(relative: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

/// The `.il` files of one folder of the project, in order.
pub fn il_files(folder: &str) -> Vec<PathBuf> {
    files_in(folder, "il")
}

pub fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(project_path(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries.filter(|path| path.extension() == Some(extension.as_ref())).collect();
    assert!(!files.is_empty(), "no .{extension} in {folder}");
    files.sort();
    files
}

/// A folder that is removed when dropped.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).into_os_string().into_string().unwrap()
    }

    /// Writes a file, with the folders above it, and returns its path.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        fs::create_dir_all(self.0.path().join(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }
}

/// A command that starts in the project's root with no knob set but these. A value may hold spaces.
pub fn command(program: impl AsRef<OsStr>, knobs: &str) -> Command {
    let mut settings: Vec<(String, String)> = Vec::new();
    for word in knobs.split_whitespace() {
        match word.split_once('=') {
            Some((name, value)) => settings.push((format!("DOTNET_{name}"), value.to_owned())),
            None => settings.last_mut().expect("knobs start with Name=value").1 += &format!(" {word}"),
        }
    }
    let mut command = Command::new(program);
    command.env_clear().envs(["PATH", "TMPDIR"].iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
    command.envs(settings).current_dir(project_path("")).stdin(Stdio::null());
    command
}

/// Runs a command to its end.
pub fn finish(command: &mut Command) -> Run {
    let (stdout, stderr) = (tempfile::tempfile().unwrap(), tempfile::tempfile().unwrap());
    command.stdout(stdout.try_clone().unwrap()).stderr(stderr.try_clone().unwrap()).process_group(0);
    let mut child = command.spawn().unwrap();
    let group = rustix::process::Pid::from_child(&child);
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait().unwrap()));
    let Ok(status) = receiver.recv_timeout(TIME_LIMIT) else {
        rustix::process::kill_process_group(group, rustix::process::Signal::KILL).unwrap();
        panic!("no end after {TIME_LIMIT:?}: {command:?}");
    };
    let code = status.code().unwrap_or_else(|| 128 + status.signal().unwrap());
    Run { code, stdout: text_of(stdout), stderr: text_of(stderr) }
}

fn text_of(mut file: File) -> String {
    let mut bytes = Vec::new();
    file.rewind().unwrap();
    file.read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Runs `osrjit` with these arguments.
pub fn osrjit(arguments: &[&str], knobs: &str) -> Run {
    finish(command(OSRJIT, knobs).args(arguments))
}

pub fn run_file(program: impl AsRef<Path>, knobs: &str) -> Run {
    finish(command(OSRJIT, knobs).arg(program.as_ref()))
}

/// Runs IL text, as the file `program.il`.
pub fn run_il(text: &str, knobs: &str) -> Run {
    run_file(Scratch::new().write("program.il", text), knobs)
}

/// Runs IL text under each of [`TIERS`], checks that stdout and the exit code agree, and returns the Tier0 run.
#[track_caller]
pub fn in_every_tier(text: &str) -> Run {
    file_in_every_tier(Scratch::new().write("program.il", text))
}

/// As [`in_every_tier`], for a file.
#[track_caller]
pub fn file_in_every_tier(program: impl AsRef<Path>) -> Run {
    let program = program.as_ref();
    let reference = run_file(program, TIERS[0]);
    for knobs in &TIERS[1..] {
        let run = run_file(program, knobs);
        assert_eq!(
            (run.code, &run.stdout),
            (reference.code, &reference.stdout),
            "{} under `{knobs}` (left) differs from Tier0 (right):\n{}",
            program.display(),
            run.messages()
        );
    }
    reference
}
