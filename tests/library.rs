//! The core library. Each program in `tests/library` is compiled from the C# beside it, and its `.out` is what .NET 10
//! prints: `scripts/record-test-images.sh` makes both.

mod common;

use common::{command, finish, project_path, run_file};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

/// The library in Tier0; as it usually runs; and all of it optimized, as if it were the program.
const MODES: [&str; 3] = ["InterpMode=3", "TC_AggressiveTiering=1", "ReadyToRun=0 TieredCompilation=0 JitVerifyIR=1"];

#[track_caller]
fn prints_what_dotnet_prints(name: &str) {
    let program = project_path("tests/library").join(name);
    let expected = std::fs::read_to_string(program.with_extension("out")).unwrap();
    for knobs in MODES {
        let run = run_file(program.with_extension("dll"), &format!("CoreLibrary=own {knobs}"));
        assert_eq!(run.code, 0, "{name} under `{knobs}`:\n{}", run.messages());
        for (printed, wanted) in run.stdout.lines().zip(expected.lines()) {
            assert_eq!(printed, wanted, "{name} under `{knobs}`");
        }
        assert_eq!(run.stdout.len(), expected.len(), "{name} under `{knobs}`");
    }
}

macro_rules! programs {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            prints_what_dotnet_prints(stringify!($name));
        }
    )*};
}

programs!(formatting parsing numbers numerics strings memory values time marshal laziness sweeps collections);

#[test]
fn dates() {
    let expected = std::fs::read_to_string(project_path("tests/library/dates.out")).unwrap();
    let in_zone = |zone: &str| {
        finish(command(common::OSRJIT, "").arg("tests/library/dates.dll").env("TZDIR", "tests/library").env("TZ", zone))
    };
    assert_eq!(in_zone("New_York").stdout, expected);
    in_zone(":New_York").expect_stdout("2020-07-01T23:04:05.0000000-04:00");
    for unknown in ["", "Nowhere", "EST5"] {
        in_zone(unknown).expect_stdout("2020-07-02T03:04:05.0000000+00:00");
    }
}

#[test]
fn only_the_invariant_culture_exists_unless_it_may_stand_in() {
    let text = r#".assembly extern mscorlib {} .assembly cultures {}
        .method static void Main() { .entrypoint
            ldstr "de-DE" newobj instance void [mscorlib]System.Globalization.CultureInfo::.ctor(string)
            call void [mscorlib]System.Console::WriteLine(object) ret }"#;
    common::run_il(text, "")
        .expect_code(134)
        .expect_stderr("CultureNotFoundException: There is only the invariant culture");
    let run = common::run_il(text, "SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY=false").expect_code(0);
    assert_eq!((run.stdout.as_str(), run.messages().as_str()), ("de-DE\n", ""));
}

#[test]
fn console() {
    let script = r#""$0" tests/library/console.dll <tests/library/console.in"#;
    let run = finish(command("sh", "").args(["-c", script, env!("CARGO_BIN_EXE_osrjit")]));
    assert_eq!(run.stdout, std::fs::read_to_string(project_path("tests/library/console.out")).unwrap());
    run.expect_code(0).expect_stderr("not on stdout");
}

#[test]
fn a_program_that_prints_for_ever_ends_when_its_reader_does() {
    let scratch = common::Scratch::new();
    let program = scratch.write(
        "yes.il",
        r#".assembly yes {}
        .method static void Main() {
            .entrypoint
            again: ldstr "y"  call void [mscorlib]System.Console::WriteLine(string)  br again
        }"#,
    );
    let mut osrjit = command(env!("CARGO_BIN_EXE_osrjit"), "JitDisasmSummary=0");
    let mut child = osrjit.arg(program).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().take(1000);
    assert_eq!(lines.filter(|line| line.as_ref().unwrap() == "y").count(), 1000);
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(141), Vec::new()));
}
