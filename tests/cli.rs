//! The command line: what it accepts, and what it says of what it can't use.

mod common;

use common::{OSRJIT, Scratch, command, finish, osrjit, project_path, run_file};
use std::fs;
use std::process::Stdio;

const HELLO: &str = "il-samples/benchmarks/startup/hello.il";

const ECHO: &str = r#"
.assembly extern mscorlib {}
.assembly extern helper {}
.assembly echo {}
.class Echo {
  .method static int32 Main(string[] words) {
    .entrypoint
    ldstr "é|"  ldarg.0  call string [mscorlib]System.String::Join(string, string[])
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i4 0x107  ret
  }
  .method static int32 Other() { call int32 [helper]Helper::Answer()  ret }
}"#;
const HELPER: &str =
    ".assembly helper {} .class public Helper { .method public static int32 Answer() { ldc.i4 42 ret } }";

#[test]
fn all_that_follows_the_program_is_its_own() {
    let scratch = Scratch::new();
    let program = scratch.write("echo.il", ECHO);
    for options in [&[][..], &["--scenario", "normal"]] {
        let run = osrjit(&[options, &[&program, "--help", "a b", "stress"]].concat(), "").expect_code(7);
        assert_eq!(run.stdout, "--helpé|a bé|stress\n");
    }
}

#[test]
fn another_assembly_is_found_beside_the_program() {
    let scratch = Scratch::new();
    let run_other = || osrjit(&["--entry", "Echo:Other", &scratch.write("echo.il", ECHO)], "");
    run_other().expect_code(134).expect_stderr("helper");
    let helper = scratch.write("helper.il", HELPER);
    run_other().expect_code(42);
    osrjit(&["asm", &helper, "-o", &scratch.path("helper.dll")], "").expect_code(0);
    fs::remove_file(helper).unwrap();
    run_other().expect_code(42);
}

#[test]
fn a_program_runs_however_it_was_saved() {
    let scratch = Scratch::new();
    let windows = format!("\u{feff}{}", ECHO.replace('\n', "\r\n").replace("  ", "\t"));
    let files = [
        scratch.write("with a mark.IL", &windows),
        scratch.write("little é.il", windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        scratch.write("big", windows.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()),
    ];
    for file in files {
        assert_eq!(osrjit(&[&file, "a", "b"], "").expect_code(7).stdout, "aé|b\n");
    }
}

#[test]
fn each_wrong_kind_of_file_gets_its_own_message() {
    let scratch = Scratch::new();
    let image = scratch.path("hello.dll");
    osrjit(&["asm", HELLO, "-o", &image], "").expect_code(0);
    run_file(&image, "").expect_code(100);
    let cases = [
        ("missing.il".to_owned(), "cannot open missing.il: No such file"),
        ("stres".to_owned(), "did you mean `osrjit stress`?"),
        ("il-samples".to_owned(), "is a folder"),
        (scratch.write("app.csproj", "<Project/>"), "run `dotnet build`"),
        ("/bin/sh".to_owned(), "native Linux binary"),
        (scratch.write("cut.dll", &fs::read(&image).unwrap()[..700]), "truncated"),
        (scratch.write("text.dll", "text"), "no PE header"),
        (scratch.write("empty.il", ""), "is empty"),
        (scratch.write("helper.il", HELPER), "no entry point"),
    ];
    for (file, message) in cases {
        run_file(file, "").expect_code(2).expect_stderr(message);
    }
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let scratch = Scratch::new();
    let huge = scratch.path("huge.il");
    fs::File::create(&huge).unwrap().set_len(1 << 40).unwrap();
    run_file(huge, "").expect_code(2).expect_stderr("limit of 256 MiB");
}

#[test]
fn a_failed_assembly_leaves_the_old_output_alone() {
    let scratch = Scratch::new();
    let image = scratch.write("out.dll", "old");
    osrjit(&["asm", "LICENSE", "-o", &image], "").expect_code(2).expect_stderr("LICENSE:1:");
    assert_eq!(fs::read_to_string(image).unwrap(), "old");
    osrjit(&["asm", HELLO, "-o", "/dev/full"], "").expect_code(2).expect_stderr("No space left");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for arguments in [&["knobs"][..], &["completions", "bash"], &["disasm", HELLO], &[HELLO]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = command(OSRJIT, "JitDisasmSummary=0");
        let output = command.args(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(141), Vec::new()), "{arguments:?}");
    }
}

#[test]
fn a_file_does_not_take_the_place_of_a_closed_stdout() {
    let scratch = Scratch::new();
    let log = scratch.write("log", "");
    let mut shell = command("sh", &format!("JitStdOutFile={log}"));
    finish(shell.args(["-c", r#"exec "$0" "$1" >&-"#, OSRJIT, HELLO])).expect_code(100);
    let log = fs::read_to_string(log).unwrap();
    assert!(log.contains("JIT compiled") && !log.contains("world"), "{log}");
}

#[test]
fn a_write_that_fails_within_the_compiler_ends_the_run_as_any_other() {
    let knobs = "TieredCompilation=0 JitDisasm=* JitStdOutFile=/dev/full";
    run_file(HELLO, knobs).expect_code(2).expect_stderr("No space left");
}

#[test]
fn help_version_and_completions() {
    osrjit(&["--help"], "").expect_code(0).expect_stdout("Examples:");
    osrjit(&[], "").expect_code(2).expect_stderr("Usage:");
    osrjit(&["--version"], "").expect_code(0).expect_stdout(env!("CARGO_PKG_VERSION"));
    for shell in ["bash", "zsh", "fish"] {
        osrjit(&["completions", shell], "").expect_code(0).expect_stdout("bisect");
    }
}

#[test]
fn no_color_turns_colour_off() {
    let help = |no_color| finish(command(OSRJIT, "").envs([("CLICOLOR_FORCE", "1"), ("NO_COLOR", no_color)]).arg("-h"));
    assert!(help("").stdout.contains('\x1b'));
    assert!(!help("1").stdout.contains('\x1b'));
}

/// Each row of the table has a file, its exit code, and what stderr must hold, in order.
#[test]
fn a_mistake_in_a_program_is_named_in_every_tier() {
    for row in fs::read_to_string(project_path("tests/mistakes/expected.tsv")).unwrap().lines() {
        let [file, code, parts @ ..] = &row.split('\t').collect::<Vec<_>>()[..] else { panic!("short row: {row}") };
        for knobs in ["InterpMode=3", "", "TieredCompilation=0"] {
            let messages =
                run_file(format!("tests/mistakes/{file}"), knobs).expect_code(code.parse().unwrap()).messages();
            parts.iter().fold(messages.as_str(), |rest, part| {
                rest.split_once(part).unwrap_or_else(|| panic!("{file} under `{knobs}` lacks `{part}`:\n{messages}")).1
            });
        }
    }
}
