//! `osrjit compile` and `osrjit asmdiffs`.

mod common;

use common::dotnet::dotnet_or_skip;
use common::{Run, Scratch, command, finish, osrjit, project_path};
use serde_json::{Value, json};
use std::fs;

const METHODS: &str = "tests/compile/methods.il";
const MOCK: &str = "sh tests/compile/runtime.sh";
const NO_INLINING: &str = "JitDisablePasses=inline";

/// An assembly with the methods `C:M1` and so on, whose tokens have the same numbers.
fn numbered(count: usize) -> String {
    let methods: String = (1..=count).map(|n| format!(".method static int32 M{n}() {{ ldc.i4 {n} ret }}\n")).collect();
    format!(".assembly numbered {{}} .class C {{\n{methods}}}")
}

fn json_in(path: &str) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn compile(arguments: &[&str], knobs: &str) -> (Run, Value) {
    let scratch = Scratch::new();
    let run = osrjit(&[&["compile", "--json", &scratch.path("all.json")], arguments].concat(), knobs);
    assert!(run.code < 2 || run.stdout.contains("BROKEN"), "{run:?}");
    (run, json_in(&scratch.path("all.json")))
}

fn column<'a>(rows: &'a Value, name: &str) -> Vec<&'a str> {
    rows.as_array().unwrap().iter().map(|row| row[name].as_str().unwrap_or_default()).collect()
}

fn last_line(run: &Run) -> &str {
    run.stdout.lines().last().unwrap_or_default()
}

fn repeat(failure: &Value) -> Run {
    finish(command("sh", "").args(["-c", failure["repeat"].as_str().unwrap()]))
}

#[test]
fn every_method_is_compiled_or_skipped_for_a_reason_and_none_runs() {
    let (run, all) = compile(&[METHODS], "JitVerifyIR=1");
    assert_eq!((run.code, last_line(&run), &*run.stderr), (0, "16 methods compiled, 0 failed, 100% consistent", ""));
    assert!(!run.stdout.contains("RAN"));
    let skipped = json!({
        "abstract": 2, "COM": 1, "varargs": 1, "needs the missing assembly Absent": 1,
        "no type arguments were found that meet its constraints": 1,
    });
    assert_eq!(all["skipped"], skipped);
    let names = column(&all["methods"], "method");
    for name in ["Box`1[byte]:Get():byte:this", "Box`1[double]:Get():double:this", "Plain:Measure[Square](Square):int"]
    {
        assert!(names.contains(&name), "{names:?}");
    }
    let sizes = all["methods"].as_array().unwrap().iter().map(|method| method["code_size"].as_u64().unwrap());
    assert_eq!(all["code_size"], sizes.sum::<u64>());
}

#[test]
fn the_results_depend_on_neither_jobs_nor_shards() {
    let scratch = Scratch::new();
    let many = scratch.write("many.il", numbered(520));
    let methods =
        |more: &[&str]| compile(&[&[&many, METHODS], more].concat(), "").1["methods"].as_array().unwrap().clone();
    let mut whole = methods(&["--jobs", "1"]);
    assert_eq!((whole.len(), &whole), (536, &methods(&["--jobs", "3"])));
    let mut shards = [methods(&["--shard", "1/2"]), methods(&["--shard", "2/2"])].concat();
    [&mut whole, &mut shards].into_iter().for_each(|methods| methods.sort_by_key(Value::to_string));
    assert_eq!(whole, shards);
}

#[test]
fn a_listing_does_not_depend_on_what_was_compiled_before() {
    let knobs = "JitDisasm=Second JitDisasmDiffable=1 JitDisasmTesting=1";
    let [alone, after] = ["Second", "*"].map(|list| compile(&[METHODS, "--method", list], knobs).0.stderr);
    assert_eq!(alone, after);
    let code = alone.split_once("\n; BEGIN METHOD Plain:Second(IShape):int\n").unwrap().1;
    let (code, rest) = code.split_once("\n; END METHOD Plain:Second(IShape):int\n").unwrap();
    assert!(code.contains("header(Plain[], 3)") && rest.starts_with("\n; Total bytes"), "{alone}");
}

#[test]
fn consistency_is_measured_after_each_pass_and_fails_a_method_only_if_it_is_checked() {
    let (run, all) = compile(&[METHODS], "JitInjectFault=skew-profile");
    assert_eq!((run.code, last_line(&run)), (0, "16 methods compiled, 0 failed, 93.7% consistent"));
    let pass = |name| all["passes"].as_array().unwrap().iter().find(|pass| pass["name"] == name).unwrap();
    let figures = |name| json!([pass(name)["checked"], pass(name)["consistent"]]);
    assert_eq!([figures("build"), figures("invert-loops")], [json!([16, 16]), json!([1, 0])]);

    let (run, all) = compile(&[METHODS], "JitInjectFault=skew-profile JitProfileChecks=1");
    assert_eq!((run.code, last_line(&run)), (1, "15 methods compiled, 1 failed, 93.7% consistent"));
    let complaint = "FAILED Plain:Sum(int[]):int in invert-loops: inconsistent profile";
    run.expect_stdout(complaint);
    repeat(&all["failed"][0]).expect_code(1).expect_stdout(complaint).expect_stdout("0 methods compiled, 1 failed");
}

#[test]
fn invalid_il_and_a_failed_check_each_cost_one_method() {
    let scratch = Scratch::new();
    let text = ".assembly faults {} .class C { .field int32 x .field int32 y
        .method static int32 Invalid() { ret }
        .method static int32 Guarded(class C c, int32 n) {
            .locals init (int32 sum)
            ldarg c  ldfld int32 C::y  stloc sum
            next: ldarg n  ldc.i4.8  and  brfalse skip  ldloc sum  ldarg c  ldfld int32 C::x  add  stloc sum
            skip: ldarg n  ldc.i4.1  sub  dup  starg n  brtrue next
            ldloc sum  ret }
        .method static void Last() { ret } }";
    let (run, all) = compile(&[&scratch.write("a file.il", text)], "JitInjectFault=forget-guard JitVerifyIR=1");
    assert_eq!((run.code, column(&all["methods"], "method")), (1, vec!["C:Last()"]), "{}", run.stdout);
    assert_eq!(column(&all["failed"], "pass"), ["translate", "hoist"]);
    repeat(&all["failed"][0]).expect_code(1).expect_stdout("C:Invalid():int in translate: System.InvalidProgram");
    repeat(&all["failed"][1]).expect_code(1).expect_stdout("C:Guarded(C,int):int in hoist: internal error: invalid IR");
}

#[test]
fn a_crash_or_a_hang_of_another_runtime_costs_one_method() {
    let scratch = Scratch::new();
    let (run, all) = compile(&[&scratch.write("numbered.il", numbered(7)), "--runtime", MOCK, "--timeout", "4"], "");
    assert_eq!((run.code, last_line(&run), &all["code_size"]), (1, "3 methods compiled, 4 failed", &json!(13)));
    run.expect_stdout("FAILED C:M2():int: crashed with signal 11\n")
        .expect_stdout("FAILED C:M3():int: timed out")
        .expect_stdout("FAILED C:M4():int in Morph - Global: Assert failure")
        .expect_stdout("FAILED C:M6():int: crashed with signal 7, but only after other methods");
    repeat(&all["failed"][0]).expect_code(1).expect_stdout("0 methods compiled, 1 failed");
}

#[test]
fn a_folder_may_hold_other_files() {
    let scratch = Scratch::new();
    let good = scratch.write("good.il", numbered(2));
    scratch.write("facade.il", ".assembly facade {}");
    let native = scratch.write("native.dll", b"\x7fELF");
    scratch.write("libnative.so", b"\x7fELF");
    let run = osrjit(&["compile", &scratch.path(""), &good], "").expect_code(0).expect_stdout("\n2 methods compiled");
    run.expect_stdout("1 assembly (passed over: 1 without methods, 1 native)");
    scratch.write("torn.dll", "MZ");
    osrjit(&["compile", &scratch.path("")], "").expect_code(2).expect_stdout("BROKEN").expect_stdout("\n2 methods");

    let refusals: [(&[&str], &str); 5] = [
        (&[&native], "not a .NET assembly"),
        (&[&good, "--method", "Nothing"], "no method to compile"),
        (&[&good, "--json", &good], "is an input"),
        (&[&good, "--json", &scratch.path("no/where.json")], "no such folder"),
        (&[&good, "--runtime", "false"], "`false` did not load it"),
    ];
    for (arguments, complaint) in refusals {
        osrjit(&[&["compile"], arguments].concat(), "").expect_code(2).expect_stderr(complaint);
    }
}

#[test]
fn asmdiffs_writes_what_differs_and_replaces_only_its_own_files() {
    let scratch = Scratch::new();
    let name = "</script><b>";
    let text = fs::read_to_string(project_path(METHODS)).unwrap().replace("Twice", &format!("'{name}'"));
    let (program, folder) = (scratch.write("methods.il", text), scratch.path("diffs"));
    let asmdiffs =
        |diff| osrjit(&["asmdiffs", &program, "--method", "*<b> Sum", "--base", "", "--diff", diff, "-o", &folder], "");

    asmdiffs(NO_INLINING).expect_code(1).expect_stdout("2 methods compared, 1 differ").expect_stdout("Largest");
    let summary = json_in(&scratch.path("diffs/summary.json"));
    assert_eq!(column(&summary["changes"], "method"), [format!("Plain:{name}():int")]);
    assert_eq!([&summary["code_size"]["equal"], &summary["perf_score"]["equal"]], [1, 1]);
    let diff = format!("{folder}/{}", column(&summary["changes"], "diff")[0]);
    let added_call = |line: &str| line.starts_with("+       call") && line.contains("Plain:Seed()");
    assert!(fs::read_to_string(&diff).unwrap().lines().any(added_call));
    assert!(!fs::read_to_string(scratch.path("diffs/index.html")).unwrap().contains(name));

    let notes = scratch.write("diffs/methods/notes.diff", "mine");
    asmdiffs("DOTNET_JitVerifyIR=1").expect_code(0).expect_stdout("2 methods compared, 0 differ");
    assert!(!fs::exists(diff).unwrap() && fs::exists(notes).unwrap());
    asmdiffs("JitInjectFault=skew-profile JitProfileChecks=1").expect_code(1).expect_stdout("FAILED Plain:Sum");
    asmdiffs("JitDisablePasses=inlin").expect_code(0).expect_stderr("did you mean inline?");

    let page = scratch.write("site/index.html", "mine");
    osrjit(&["asmdiffs", &program, "-o", &scratch.path("site")], "")
        .expect_code(2)
        .expect_stderr("not from an earlier");
    assert_eq!(fs::read_to_string(page).unwrap(), "mine");
}

#[test]
fn asmdiffs_takes_the_scores_of_a_checked_runtime() {
    let scratch = Scratch::new();
    let program = scratch.write("numbered.il", numbered(1));
    osrjit(&["asmdiffs", &program, "--runtime", MOCK, "--diff", "Padding=2", "-o", &scratch.path("")], "")
        .expect_code(1);
    let change = &json_in(&scratch.path("summary.json"))["changes"][0];
    assert_eq!([&change["code_size"], &change["perf_score"]], [&json!([1, 3]), &json!([1.5, 3.5])]);
}

#[test]
fn dotnet_compiles_the_same_methods_and_runs_none() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let (scratch, runtime) = (Scratch::new(), dotnet.root.join("dotnet").display().to_string());
    let witness = scratch.path("ran");
    let tell = format!(
        r#"ldstr "{witness}" ldnull call void [System.Runtime]System.IO.File::WriteAllText(string, string) ldstr "RAN""#
    );
    let text = fs::read_to_string(project_path(METHODS)).unwrap().replace(r#"ldstr "RAN""#, &tell);
    let program = scratch.write("methods.il", text);
    let run = dotnet.osrjit(&["compile", &program, "--runtime", &runtime], "").expect_code(0);
    assert_eq!(last_line(&run), "15 methods compiled, 0 failed");
    run.expect_stdout("1   a module initializer").expect_stdout("1   needs the missing assembly Absent");
    assert!(!fs::exists(witness).unwrap());

    let arguments =
        ["--method", "Twice Area", "--runtime", &runtime, "--diff", "JITMinOpts=1", "-o", &scratch.path("out")];
    let run = dotnet.osrjit(&[&["asmdiffs", &program], &arguments[..]].concat(), "").expect_code(1);
    run.expect_stdout("2 methods compared, 2 differ").expect_stdout("a release .NET gives none");
}

#[test]
fn a_sample_of_the_framework_compiles_under_the_checks() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let [core, linq] = ["System.Private.CoreLib.dll", "System.Linq.dll"].map(|name| dotnet.framework.join(name));
    let arguments = ["compile", core.to_str().unwrap(), linq.to_str().unwrap(), "--shard", "1/100"];
    // The path alone tells where .NET is.
    let run = osrjit(&arguments, "JitVerifyIR=1 JitProfileChecks=1").expect_code(0);
    let count = last_line(&run).strip_suffix(" methods compiled, 0 failed, 100% consistent").unwrap();
    assert!(count.parse::<u32>().unwrap() > 500, "{count}");
}
