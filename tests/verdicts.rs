//! The lab passes no program that did not run, and fails none that is right.

mod common;

use common::{Run, Scratch, osrjit};
use std::fs;

const PRINT: &str = "call void [mscorlib]System.Console::WriteLine(int64)";
const MISSING: &str = "call int32 [mscorlib]Nowhere.Nothing::Get()";

fn program(body: &str) -> String {
    format!(".assembly extern mscorlib {{}} .assembly p {{}} .method static int32 Main() {{ .entrypoint {body} }}")
}

/// Gives the run and its JUnit report. `runtime` is a shell script.
fn stress(text: &str, runtime: Option<&str>, knobs: &str) -> (Run, String) {
    let scratch = Scratch::new();
    let (program, junit) = (scratch.write("p.il", text), scratch.path("junit.xml"));
    let runtime = runtime.map(|script| format!("--runtime=sh {}", scratch.write("runtime.sh", script)));
    let arguments = ["stress", "--scenario", "no_tiered_compilation", &program, "--junit", &junit];
    let run = osrjit(&Vec::from_iter(arguments.into_iter().chain(runtime.as_deref())), knobs);
    (run, fs::read_to_string(junit).unwrap())
}

fn counts(run: &Run) -> String {
    let total = run.stdout.lines().find(|line| line.starts_with("total")).unwrap();
    total.split_whitespace().skip(1).take(3).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_program_that_does_not_run_to_its_end_is_broken_and_no_runtime_is_blamed() {
    let caught = format!(
        ".try {{ call void F() leave a }} catch [mscorlib]System.Exception {{ pop leave a }} a: ldc.i4 101 ret }}
        .method static void F() {{ {MISSING} pop ret"
    );
    let unfinished_line = r#"call class [mscorlib]System.IO.TextWriter [mscorlib]System.Console::get_Error()
        ldstr "so far" callvirt instance void [mscorlib]System.IO.TextWriter::Write(string) ldnull throw"#;
    let cases = [
        (format!("{MISSING} ret"), "TypeLoadException"),
        ("add ret".to_owned(), "InvalidProgramException"),
        ("nonsense".to_owned(), "it cannot be run"),
        (unfinished_line.to_owned(), "NullReferenceException"),
        (
            r#"ldstr "no" call void [mscorlib]System.Environment::FailFast(string) ldc.i4.0 ret"#.to_owned(),
            "terminated",
        ),
        (caught, "cannot be compiled"),
    ];
    for (body, reason) in cases {
        for runtime in [None, Some("exit 100")] {
            let (run, junit) = stress(&program(&body), runtime, "");
            let run = run.expect_code(2).expect_stdout("BROKEN").expect_stdout(reason);
            assert_eq!(counts(&run), "0 0 1");
            assert!(junit.contains("<error") && junit.contains(r#"failures="0""#), "{junit}");
        }
    }
}

#[test]
fn bisect_and_reduce_do_not_say_that_a_broken_program_agrees() {
    let scratch = Scratch::new();
    let (broken, small) = (scratch.write("p.il", program(&format!("{MISSING} ret"))), scratch.path("small.il"));
    for arguments in
        [&["bisect", &broken][..], &["reduce", &broken, "-o", &small], &["bisect", "--runtime=true", &broken]]
    {
        osrjit(arguments, "").expect_code(2).expect_stderr("is broken: it dies in Tier0");
    }
}

#[test]
fn nothing_to_run_is_an_error() {
    let scratch = Scratch::new();
    scratch.write("library.il", ".assembly library {}");
    osrjit(&["stress", &scratch.path("")], "").expect_code(2).expect_stderr("nothing to run");
    let sound = scratch.write("p.il", program("ldc.i4 100 ret"));
    osrjit(&["stress", &sound, "--scenario=normal", "--shard=2/2"], "").expect_code(2).expect_stderr("nothing to run");
    osrjit(&["fuzz", "--count=0"], "").expect_code(2).expect_stderr("nothing to run");
}

#[test]
fn no_test_in_a_folder_is_passed_over() {
    let (scratch, elsewhere) = (Scratch::new(), Scratch::new());
    elsewhere.write("p.il", program("ldc.i4 100 ret"));
    std::os::unix::fs::symlink(elsewhere.path(""), scratch.path("linked")).unwrap();
    std::os::unix::fs::symlink(".", scratch.path("loop")).unwrap();
    let fact = ".custom instance void [xunit]Xunit.FactAttribute::.ctor() = (01 00 00 00)";
    scratch.write(
        "facts.il",
        format!(".assembly extern xunit {{}} .assembly f {{}} .method static void F() {{ {fact} ret }}"),
    );
    let run = osrjit(&["stress", &scratch.path(""), "--scenario=normal"], "").expect_code(2).expect_stdout("facts.il");
    assert_eq!(counts(&run), "1 0 1");
}

#[test]
fn a_time_is_not_compared_but_the_other_lines_are() {
    let now = "call int64 [mscorlib]System.Diagnostics.Stopwatch::GetTimestamp()";
    // The second is in units so large that two plain runs agree.
    for time in [now.to_owned(), format!("{now} neg {now} add ldc.i8 60000000000 div")] {
        let timed = program(&format!("{time} {PRINT} ldc.i8 5 {PRINT} ldc.i4 100 ret"));
        let (run, junit) = stress(&timed, Some("echo 7; echo 5; exit 100"), "");
        run.expect_code(0).expect_stdout("not compared: stdout line 1 differs between Tier0 runs");
        assert!(junit.contains("not compared"), "{junit}");
        stress(&timed, Some("echo 7; echo 6; exit 100"), "").0.expect_code(1).expect_stdout("line 2 is `6`, not `5`");
    }
}

#[test]
fn the_reference_sees_the_same_machine() {
    let count =
        program(&format!("call int32 [mscorlib]System.Environment::get_ProcessorCount() conv.i8 {PRINT} ldc.i4.0 ret"));
    stress(&count, None, "PROCESSOR_COUNT=77").0.expect_code(0);
}

#[test]
fn junit_holds_only_characters_that_xml_allows() {
    let (run, junit) = stress(&program("ldc.i4 100 ret"), Some(r"printf '\357\277\277\357\277\276\001'"), "");
    run.expect_code(1);
    assert!(junit.contains(r"\u{ffff}\u{fffe}\u{1}") && !junit.contains(['\u{ffff}', '\u{fffe}', '\u{1}']), "{junit}");
}

#[test]
fn an_entry_gets_no_made_up_argument() {
    let scratch = Scratch::new();
    let class = ".assembly p {} .class C {
        .method static int32 Number(int32) { ldarg.0 ret }
        .method static int32 Two(string[], string[]) { ldc.i4.0 ret }
        .method instance int32 Own() { ldc.i4.0 ret }
        .method static float64 Real() { ldc.r8 1 ret }
        .method static int32 Either(object) { .entrypoint ldc.i4.0 ret }
        .method static int32 Either(string[]) { ldarg.0 ldlen conv.i4 ret } }";
    let path = scratch.write("p.il", class);
    for (entry, reason) in
        [("C:Number", "parameters"), ("C:Two", "parameters"), ("C:Own", "not static"), ("C:Real", "returns")]
    {
        osrjit(&["--entry", entry, &path], "").expect_code(2).expect_stderr(reason);
        osrjit(&["stress", "--entry", entry, &path], "").expect_code(2).expect_stdout("BROKEN");
    }
    osrjit(&["--entry", "C:Either", &path, "a", "b", "c"], "").expect_code(3);
    osrjit(&[&path], "").expect_code(2).expect_stderr("its entry point C:Either(System.Object):int has parameters");
}
