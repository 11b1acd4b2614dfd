//! `reduce`, and `bisect` on a .NET without range knobs.

#[path = "../common/mod.rs"]
mod common;

use common::dotnet::dotnet_or_skip;
use common::{OSRJIT, Run, Scratch, command, finish, osrjit, run_file};
use std::fs;

const FAULT: &str = "JitInjectFault=drop-bounds-check TieredCompilation=0";
const CHECKSUM: &str = include_str!("checksum.il");
const SHAPES: &str = include_str!("shapes.il");
const EXTERNS: &str = ".assembly extern System.Runtime {} .assembly extern System.Console {} .assembly program {}";

/// Runs `osrjit` in a scratch folder.
fn inside(scratch: &Scratch, arguments: &[&str], knobs: &str) -> Run {
    finish(command(OSRJIT, knobs).current_dir(scratch.path("")).args(arguments))
}

fn paste_repeat_line(scratch: &Scratch, run: &Run) -> Run {
    let line = run.stdout.lines().find_map(|line| line.strip_prefix("repeat:")).unwrap();
    finish(command("sh", "").current_dir(scratch.path("")).args(["-c", line]))
}

fn read(scratch: &Scratch, name: &str) -> String {
    fs::read_to_string(scratch.path(name)).unwrap()
}

fn files(scratch: &Scratch, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(scratch.path(folder)).unwrap();
    let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

/// A method that reads past an array, and the statement that prints its name if that throws.
fn overrun(name: &str) -> [String; 2] {
    let method = format!(
        ".method public static void {name}(int32[] items, int32 count) noinlining {{
           .locals init (int32 i)
           Next: ldarg.0  ldloc.0  ldelem.i4  pop  ldloc.0  ldc.i4.1  add  stloc.0  ldloc.0  ldarg.1  blt Next  ret }}"
    );
    let statement = format!(
        r#".try {{ ldc.i4.3  newarr int32  ldc.i4.4  call void Prog::{name}(int32[], int32)  leave After{name} }}
           catch [System.Runtime]System.IndexOutOfRangeException {{
             pop  ldstr "{name} threw"  call void [System.Console]System.Console::WriteLine(string)  leave After{name} }}
           After{name}:"#
    );
    [method, statement]
}

fn program(members: &str, main: &str) -> String {
    format!(
        "{EXTERNS} .class public Prog {{ {members}\n.method static int32 Main() {{ .entrypoint {main} ldc.i4 100 ret }} }}"
    )
}

#[test]
fn a_checksum_and_a_library_become_one_short_program_and_an_issue() {
    let scratch = Scratch::new();
    scratch.write("checksum.il", CHECKSUM);
    scratch.write("shapes.il", SHAPES);
    let run = inside(&scratch, &["reduce", "checksum.il", "--issue", "to file"], &format!("{FAULT} JitRandomSeed=7"));
    let run = run.expect_code(1);
    assert_eq!(files(&scratch, "to file"), ["issue.md", "reduced.il", "repro.il", "repro.ilproj"]);

    let small = read(&scratch, "to file/reduced.il");
    for gone in ["hash", "Fold", "Unused", "shapes", "spare", "<T>", "int64 V_"] {
        assert!(!small.contains(gone), "{gone} is left:\n{small}");
    }
    assert!(small.lines().count() <= 40, "{small}");
    assert_ne!(paste_repeat_line(&scratch, &run).stdout, run_file(scratch.path("to file/reduced.il"), "").stdout);

    // The test is judged by its exit code, though the program only printed what was wrong.
    run_file(scratch.path("to file/repro.il"), "TieredCompilation=0").expect_code(100);
    run_file(scratch.path("to file/repro.il"), FAULT).expect_code(101);
    let project = read(&scratch, "to file/repro.ilproj");
    assert!(project.contains(r#"<CLRTestEnvironmentVariable Include="DOTNET_TieredCompilation" Value="0" />"#));
    assert!(!project.contains("JitRandomSeed"), "{project}");
    let text = read(&scratch, "to file/issue.md");
    for part in
        ["# Wrong result in optimized code for `Reader:Sum`", &small, "## Expected", "listing for method Reader:Sum"]
    {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}

#[test]
fn a_library_that_cannot_be_merged_is_reduced_beside_the_output() {
    let scratch = Scratch::new();
    // Both assemblies have a class Prog.
    scratch.write("checksum.il", CHECKSUM.replace("Reader", "Prog"));
    let library = SHAPES
        .replace("Reader", "Prog")
        .replace("Sum<T>", "Main() { ldc.i4.0 ret } .method public static int32 Sum<T>");
    scratch.write("shapes.il", &library);
    fs::create_dir(scratch.path("out")).unwrap();
    let run = inside(&scratch, &["reduce", "checksum.il", "-o", "out/small.il"], FAULT).expect_code(1);
    assert_eq!(files(&scratch, "out"), ["small.il", "small.shapes.il"]);
    assert!(!read(&scratch, "out/small.shapes.il").contains("Unused"));
    assert_eq!(read(&scratch, "shapes.il"), library);
    assert_ne!(
        paste_repeat_line(&scratch, &run).stdout,
        run_file(scratch.path("out/small.il"), "").expect_code(100).stdout
    );
}

#[test]
fn of_two_failures_the_one_that_was_reported_stays() {
    let ([first, calls_first], [second, calls_second]) = (overrun("First"), overrun("Second"));
    for (main, kept, gone) in
        [(calls_first.clone() + &calls_second, "First", "Second"), (calls_second + &calls_first, "Second", "First")]
    {
        let scratch = Scratch::new();
        scratch.write("two.il", program(&(first.clone() + &second), &main));
        let run = inside(&scratch, &["reduce", "two.il", "-o", "small.il"], FAULT).expect_code(1);
        run.expect_stdout(&format!("not `{kept} threw`"));
        let small = read(&scratch, "small.il");
        assert!(small.contains(&format!("Prog::{kept}")) && !small.contains(gone), "{small}");
    }
}

#[test]
fn a_verdict_gives_way_to_the_wrong_value() {
    let count = ".method static int32 Count(int32[] items, int32 count) noinlining {
        .locals init (int32 i)
        .try { Next: ldarg.0  ldloc.0  ldelem.i4  pop  ldloc.0  ldc.i4.1  add  stloc.0  ldloc.0  ldarg.1  blt Next  leave End }
        catch [System.Runtime]System.IndexOutOfRangeException { pop  leave End }
        End: ldloc.0  ret }";
    let main = r#"ldc.i4.3  newarr int32  ldc.i4.4  call int32 Prog::Count(int32[], int32)  ldc.i4.3  bne.un Done
        ldstr "right"  call void [System.Console]System.Console::WriteLine(string)  Done:"#;
    let scratch = Scratch::new();
    scratch.write("verdict.il", program(count, main));
    inside(&scratch, &["reduce", "verdict.il", "-o", "small.il"], FAULT).expect_code(1);
    let [right, wrong] =
        ["", FAULT].map(|knobs| run_file(scratch.path("small.il"), knobs).stdout.trim().parse::<i32>());
    assert!(right.is_ok() && wrong.is_ok() && right != wrong, "{}", read(&scratch, "small.il"));
}

#[test]
fn a_test_keeps_only_the_fact_that_fails() {
    let [method, statement] = overrun("Walk");
    let fact = ".custom instance void [xunit.core]Xunit.FactAttribute::.ctor() = (01 00 00 00)";
    let test = format!(
        ".assembly extern xunit.core {{}} {EXTERNS} .class public Prog {{ {method}
           .method public static void Passes() {{ {fact} ret }}
           .method public static void Fails() {{ {fact} {statement} ret }} }}"
    );
    let scratch = Scratch::new();
    scratch.write("test.il", test);
    inside(&scratch, &["reduce", "test.il", "-o", "small.il"], FAULT).expect_code(1);
    let small = read(&scratch, "small.il");
    assert!(small.contains("Fails") && !small.contains("Passes"), "{small}");
}

/// What is left of a program that only has to hold all these words.
fn reduced_to_hold(text: &str, words: &[&str]) -> String {
    let scratch = Scratch::new();
    scratch.write("program.il", text);
    let check = Vec::from_iter(words.iter().map(|word| format!("grep -q '{word}' \"$1\""))).join(" && ");
    inside(&scratch, &["reduce", "program.il", "-o", "small.il", "--check", &check], "").expect_code(1);
    read(&scratch, "small.il")
}

#[test]
fn what_makes_a_result_defined_is_kept() {
    let print = "call void [System.Console]System.Console::WriteLine(int32)";
    let shift = program("", &format!("ldc.i4.1  ldc.i4 1000  ldc.i4 31  and  shl  {print}"));
    let small = reduced_to_hold(&shift, &["shl", "1000"]);
    assert!(small.contains("ldc.i4 31") && small.contains("and\n"), "{small}");

    let unzeroed = program("", &format!(".locals (int32 n)  ldc.i4.5  stloc.0  ldloc.0  {print}"));
    let small = reduced_to_hold(&unzeroed, &["ldloc"]);
    assert!(small.contains("stloc"), "{small}");

    let address = format!(
        ".locals init (int32 n, int32& it)  ldloca.s 0  stloc.1
         .try {{ ldloc.1  ldind.i4  {print}  leave End }} catch object {{ pop  ldloc.1  ldind.i4  {print}  leave End }} End:"
    );
    let small = reduced_to_hold(&program("", &address), &["ldind", "catch"]);
    assert!(small.contains("ldloca"), "{small}");

    let cast = r#"ldstr "a"  call object Prog::Opaque(object)  castclass string
        callvirt instance int32 string::get_Length()  pop"#;
    let small = reduced_to_hold(
        &program(".method static object Opaque(object it) { ldarg.0 ret }", cast),
        &["Opaque", "Length"],
    );
    assert!(small.contains("castclass"), "{small}");
}

#[test]
fn an_overload_that_differs_only_in_its_result_goes_too() {
    let overloads = ".method static int64 Make() { ldc.i8 1 ret } .method static int32 Make() { ldc.i4.1 ret }";
    let small = reduced_to_hold(&program(overloads, "call int32 Prog::Make()  pop"), &["call int32 Prog::Make"]);
    assert!(!small.contains("int64"), "{small}");
}

#[test]
fn a_check_sees_the_knobs_and_the_log() {
    let scratch = Scratch::new();
    scratch.write("a program.il", program(&overrun("Walk")[0], &overrun("Walk")[1]));
    scratch.write("logs.sh", format!("'{OSRJIT}' \"$1\" 2>&1 | grep -q 'Walk.*FullOpts'"));
    let reduce =
        |check, knobs| inside(&scratch, &["reduce", "a program.il", "-o", "a small.il", "--check", check], knobs);
    let run = reduce("sh logs.sh", "TieredCompilation=0").expect_code(1);
    paste_repeat_line(&scratch, &run).expect_code(0);
    assert!(!read(&scratch, "a small.il").contains("ldelem"));

    reduce("sh logs.sh", "").expect_code(0).expect_stdout("does not pass the check");
    reduce("./missing", "").expect_code(2).expect_stderr("--check cannot be run");
    inside(&scratch, &["reduce", "a program.il", "-o", "logs.sh", "--check", "sh logs.sh"], "").expect_code(2);
}

#[test]
fn an_issue_is_not_written_over_the_program() {
    let scratch = Scratch::new();
    let path = scratch.write("repro.il", CHECKSUM);
    osrjit(&["reduce", &path, "--issue", &scratch.path("")], FAULT).expect_code(2).expect_stderr("name another file");
    assert_eq!(read(&scratch, "repro.il"), CHECKSUM);
}

/// No bug of .NET is needed, which a patch could mend: an inlined method has no frame, and the program shows that.
#[test]
fn marks_tell_the_optimized_method_from_the_inlined_one() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let runtime = dotnet.root.join("dotnet").display().to_string();
    let arguments = ["bisect", "tests/reduce/inlined-frame.il", "--runtime", &runtime];
    let run = dotnet.osrjit(&arguments, "TieredCompilation=0").expect_code(1);
    let methods = Vec::from_iter(run.stdout.lines().filter_map(|line| line.strip_prefix("method:")).map(str::trim));
    assert_eq!(methods, ["Prog:Outer(), needs optimization", "Prog:Inner(), needs to be inlined"]);
    run.expect_stdout("DOTNET_JitNoInline=1");
}
