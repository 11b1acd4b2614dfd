//! The standard streams: every line arrives, or the run fails and says so.

mod common;

use common::{OSRJIT, Scratch, command, finish, run_file};
use rustix::fs::{OFlags, fcntl_setfl};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write, pipe};
use std::process::{Child, Stdio};

/// Prints the numbers below `count`, and goes on with `ending`.
fn counter(count: usize, ending: &str) -> String {
    format!(
        ".assembly extern mscorlib {{}} .assembly counter {{}}
        .method static int32 Main() {{ .entrypoint .locals init (int32 i)
          next: ldloc.0  call void [mscorlib]System.Console::WriteLine(int32)
          ldloc.0  ldc.i4.1  add  dup  stloc.0  ldc.i4 {count}  blt next
          {ending} }}"
    )
}

const ECHO: &str = r#".assembly extern mscorlib {} .assembly echo {}
.method static int32 Main() { .entrypoint
  ldstr "ready"  call void [mscorlib]System.Console::WriteLine(string)
  call string [mscorlib]System.Console::ReadLine()  call void [mscorlib]System.Console::WriteLine(string)
  ldc.i4 100  ret }"#;

/// Returns once the child has ended, or sleeps on a stream.
fn wait_until_idle(child: &Child) {
    let stat = format!("/proc/{}/stat", child.id());
    while !fs::read_to_string(&stat).unwrap().rsplit_once(") ").unwrap().1.starts_with(['S', 'Z']) {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
}

/// All that osrjit writes to a non-blocking pipe that is read only when it is full.
fn through_a_full_pipe(arguments: &[&str], knobs: &str) -> (Option<i32>, String) {
    let (mut reader, writer) = pipe().unwrap();
    fcntl_setfl(&writer, OFlags::NONBLOCK).unwrap();
    rustix::pipe::fcntl_setpipe_size(&writer, 4096).unwrap();
    let mut child =
        command(OSRJIT, knobs).args(arguments).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    let mut bytes = vec![0];
    reader.read_exact(&mut bytes).unwrap();
    wait_until_idle(&child);
    reader.read_to_end(&mut bytes).unwrap();
    (child.wait().unwrap().code(), String::from_utf8(bytes).unwrap())
}

#[test]
fn a_non_blocking_pipe_gets_every_line() {
    let scratch = Scratch::new();
    let program = scratch.write("counter.il", counter(5000, "ldc.i4 100  ret"));
    let numbers: String = (0..5000).map(|number| format!("{number}\n")).collect();
    assert_eq!(through_a_full_pipe(&[&program], "JitDisasmSummary=0"), (Some(100), numbers));

    let dump = "ReadyToRun=0 JitDump=*";
    let run = run_file(&program, dump);
    let (code, both) = through_a_full_pipe(&[&program], dump);
    assert_eq!((code, both.len()), (Some(100), run.stdout.len() + run.stderr.len()));

    assert_eq!(through_a_full_pipe(&["knobs"], ""), (Some(0), common::osrjit(&["knobs"], "").stdout));
}

#[test]
fn a_program_that_is_killed_has_shown_all_that_it_printed() {
    let scratch = Scratch::new();
    // The log line of `Hang` comes after the last number.
    let hang = ".method static void Hang() noinlining { spin: br spin }";
    let program = scratch.write("counter.il", counter(1000, "call void Hang()  ldc.i4 100  ret") + hang);
    let mut child = command(OSRJIT, "").arg(program).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(log.any(|line| line.unwrap().contains("Hang")));
    child.kill().unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout.lines().count(), 1000);
}

#[test]
fn a_failed_last_write_fails_the_run() {
    let scratch = Scratch::new();
    let (program, file) = (scratch.write("counter.il", counter(1000, "ldc.i4 100  ret")), scratch.path("out"));
    // The numbers take 3,890 bytes, and the file has room for all but the last.
    let script = r#"truncate -s $(((1 << 30) - 3889)) "$2"; ulimit -f $((1 << 20)); exec "$0" "$1" >>"$2""#;
    finish(command("bash", "").args(["-c", script, OSRJIT, &program, &file]))
        .expect_code(1)
        .expect_stderr("cannot write the program's output: File too large");
    for arguments in ["--help", "--version", "scenarios"] {
        finish(command("sh", "").args(["-c", r#"exec "$0" "$1" >/dev/full"#, OSRJIT, arguments]))
            .expect_code(2)
            .expect_stderr("No space left");
    }
}

#[test]
fn stdin_that_is_not_ready_has_not_ended() {
    let scratch = Scratch::new();
    let (reader, mut writer) = pipe().unwrap();
    fcntl_setfl(&reader, OFlags::NONBLOCK).unwrap();
    let mut echo = command(OSRJIT, "JitDisasmSummary=0");
    let mut child = echo.arg(scratch.write("echo.il", ECHO)).stdin(reader).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "ready");
    wait_until_idle(&child);
    writer.write_all(b"late\n").unwrap();
    assert_eq!(lines.next().unwrap(), "late");
    assert_eq!(child.wait().unwrap().code(), Some(100));
}

#[test]
fn stdin_that_cannot_be_read_has_not_ended() {
    let scratch = Scratch::new();
    let folder = fs::File::open(scratch.path("")).unwrap();
    finish(command(OSRJIT, "").arg(scratch.write("echo.il", ECHO)).stdin(folder))
        .expect_code(134)
        .expect_stderr("System.IO.IOException: Cannot read stdin: Is a directory");
}
