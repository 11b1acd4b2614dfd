//! Which versions a method gets, when it gets them, and how the log tells of them.

mod common;

use common::{Run, Scratch, il_files, run_file, run_il};
use std::collections::HashSet;
use std::fs;

const PROMOTIONS: &str = "il-samples/pgo/promotions.il";
const EXACT: &str = "TC_CallCountingDelayMs=0";
const EAGER_OSR: &str = "TC_OnStackReplacement_InitialCounter=1 OSR_HitLimit=1";

const BRANCHY: &str = "ldarg.0 brtrue yes ldc.i4.0 ret yes: ldc.i4.1 ret";
/// Passes its patchpoint once for each unit of its argument.
const LOOP: &str = "top: ldarg.0 ldc.i4.1 sub starg 0 ldarg.0 ldc.i4.0 bgt top ldc.i4.1 ret";

/// A program that calls `P::F(argument)` so many times, and exits 100.
fn calling(flags: &str, body: &str, calls: u32, argument: u32) -> String {
    format!(
        ".assembly extern mscorlib {{}} .assembly app {{}}
        .class P {{
          .method static int32 F(int32) noinlining {flags} {{ {body} }}
          .method static int32 Main() {{ .entrypoint .locals init (int32 n)
            again: ldc.i4 {argument} call int32 P::F(int32) pop
            ldloc n ldc.i4.1 add dup stloc n ldc.i4 {calls} blt again
            ldc.i4 100 ret }} }}"
    )
}

fn tiers(run: &Run, method: &str) -> String {
    run.tiers_of(method).join(" > ")
}

fn tiers_of_f(body: &str, calls: u32, argument: u32, knobs: &str) -> String {
    tiers(&run_il(&calling("", body, calls, argument), knobs).expect_code(100), "P:F(")
}

fn hash_of(run: &Run, method: &str) -> String {
    let line = run.stderr.lines().find(|line| line.contains(method)).unwrap();
    line.rsplit_once("hash=").unwrap().1.trim_end_matches(']').to_owned()
}

#[test]
fn three_methods_reach_tier1_in_seven_compiles() {
    let run = run_file(PROMOTIONS, EXACT).expect_code(100);
    assert_eq!(tiers(&run, "Prog:Test("), "Instrumented Tier0 > Tier1 with Dynamic PGO");
    assert_eq!(tiers(&run, "Prog:get_Test2("), "Tier0 > Tier1");
    assert_eq!(tiers(&run, "Prog:Branchy("), "Tier0 > Instrumented Tier0 > Tier1 with Dynamic PGO");
    assert_eq!([hash_of(&run, "Prog:Test("), hash_of(&run, "Prog:get_Test2(")], ["0x792ae54b", "0xf8310770"]);
}

#[test]
fn sleeping_passes_the_delay() {
    assert_eq!(tiers(&run_file(PROMOTIONS, ""), "Prog:get_Test2("), "Tier0 > Tier1");
}

#[test]
fn promotions_come_on_the_documented_calls() {
    let versions = ["Tier0", "Instrumented Tier0", "Tier1 with Dynamic PGO"];
    let few = "TC_CallCountingDelayMs=0 TC_CallCountThreshold=5";
    for (knobs, calls) in [("", [531, 2561]), (EXACT, [31, 61]), (few, [6, 11]), ("TC_AggressiveTiering=1", [2, 3])] {
        for (had, call) in (1..).zip(calls) {
            assert_eq!(tiers_of_f(BRANCHY, call - 1, 1, knobs), versions[..had].join(" > "), "{knobs}");
            assert_eq!(tiers_of_f(BRANCHY, call, 1, knobs), versions[..=had].join(" > "), "{knobs}");
        }
    }
}

#[test]
fn a_loop_moves_on_the_pass_that_its_counters_say() {
    let small = "TC_OnStackReplacement_InitialCounter=5 OSR_CounterBump=3 OSR_HitLimit=4";
    for (knobs, pass) in [("", 10_000), (small, 14)] {
        let knobs = format!("TieredPGO=0 {knobs}");
        assert_eq!(tiers_of_f(LOOP, 1, pass - 1, &knobs), "Tier0");
        assert_eq!(tiers_of_f(LOOP, 1, pass, &knobs), "Tier0 > Tier1-OSR @0x0");
    }
}

#[test]
fn hits_add_up_over_calls_but_the_counter_does_not() {
    assert_eq!(tiers_of_f(LOOP, 10, 1000, "TieredPGO=0"), "Tier0 > Tier1-OSR @0x0");
    assert_eq!(tiers_of_f(LOOP, 20, 999, "TieredPGO=0"), "Tier0");
}

#[test]
fn knobs_choose_the_versions() {
    for (knobs, body, expected) in [
        ("TieredPGO=0", BRANCHY, "Tier0 > Tier1"),
        ("JitDisablePGO=1", BRANCHY, "Tier0 > Instrumented Tier0 > Tier1"),
        ("TieredPGO_InstrumentOnlyHotCode=0", BRANCHY, "Instrumented Tier0 > Tier1 with Dynamic PGO"),
        ("TieredPGO_InstrumentedTierAlwaysOptimized=1", BRANCHY, "Tier0 > Instrumented Tier1 > Tier1 with Dynamic PGO"),
        ("TieredCompilation=0", LOOP, "FullOpts"),
        ("JITMinOpts=1", LOOP, "MinOpts"),
        ("InterpMode=3", LOOP, "Tier0"),
        ("JitCompileRange=0", LOOP, "Tier0"),
        ("TC_CallCounting=0", BRANCHY, "Tier0"),
        ("TC_QuickJitForLoops=0", LOOP, "Tier-0 switched to FullOpts"),
        ("JitEnableOsrRange=0", LOOP, "Tier-0 switched to FullOpts"),
    ] {
        assert_eq!(tiers_of_f(body, 100, 3, &format!("{EXACT} {knobs}")), expected, "{knobs}");
    }
}

#[test]
fn a_marked_method_has_one_version() {
    for (flag, expected) in [("aggressiveoptimization", "FullOpts"), ("nooptimization", "MinOpts")] {
        assert_eq!(tiers(&run_il(&calling(flag, LOOP, 100, 3), EXACT).expect_code(100), "P:F("), expected);
    }
}

#[test]
fn the_range_knobs_isolate_a_patchpoint() {
    let program = calling("", LOOP, 3, 3);
    let with_osr = |knobs: &str| {
        let run = run_il(&program, &format!("{EAGER_OSR} {knobs}")).expect_code(100);
        let moved = run.log().into_iter().filter(|(_, tier)| tier.contains("OSR"));
        moved.map(|(name, _)| name.split('(').next().unwrap()).collect::<Vec<_>>().join(" ")
    };
    let hash = hash_of(&run_il(&program, ""), "P:F(");
    assert_eq!(with_osr(&format!("JitEnablePatchpointRange={hash}")), "P:F");
    assert_eq!(with_osr("OSR_HighId=1"), "P:Main");
    assert_eq!(with_osr("OSR_LowId=2"), "P:F");
}

#[test]
fn partial_compilation_compiles_a_rare_block_when_it_is_reached() {
    let body = "ldarg.0 brfalse rare ldc.i4.1 ret rare: ldnull throw";
    assert_eq!(tiers_of_f(body, 1, 1, "TC_PartialCompilation=1"), "Tier0");
    let run = run_il(&calling("", body, 1, 0), "TC_PartialCompilation=1").expect_code(134);
    assert_eq!(tiers(&run, "P:F("), "Tier0 > Tier1-OSR @0x8");
}

#[test]
fn no_version_is_made_twice_and_the_log_repeats() {
    for program in il_files("il-samples/pgo") {
        let run = run_file(&program, EAGER_OSR).expect_code(100);
        let mut seen = HashSet::new();
        for (method, tier) in run.log() {
            assert!(seen.insert((method, tier.split(" with ").next())), "{method} is {tier} twice");
        }
        assert_eq!(run.stderr, run_file(&program, EAGER_OSR).stderr);
    }
}

#[test]
fn the_library_is_logged_only_without_ready_to_run() {
    let logs_library =
        |knobs| run_file(PROMOTIONS, knobs).stderr.contains("compiled System.Threading.Thread:Sleep(int) [Tier0");
    assert!(!logs_library("") && logs_library("ReadyToRun=0"));
}

#[test]
fn the_json_log_and_the_order_table_have_every_line_of_the_log() {
    let scratch = Scratch::new();
    let run = run_file("il-samples/tiers.il", &format!("JitOrder=1 JitLogJson={}", scratch.path("log.json")));
    let events = fs::read_to_string(scratch.path("log.json")).unwrap();
    let rows: Vec<_> = run.stderr.lines().filter(|line| line.contains(" | ")).skip(1).collect();
    assert_eq!([events.lines().count(), rows.len()], [run.log().len(); 2]);
    for ((event, row), (method, tier)) in events.lines().zip(rows).zip(run.log()) {
        let event: serde_json::Value = serde_json::from_str(event).unwrap();
        assert_eq!(event["method"], method);
        assert!(tier.starts_with(event["tier"].as_str().unwrap()));
        assert_eq!(event["osr_offset"].is_u64(), tier.contains('@'));
        assert!(row.contains(tier) && row.ends_with(method), "{row}");
    }
}

#[test]
fn the_perf_map_names_machine_code() {
    let script = r#""$0" il-samples/tiers.il >/dev/null & wait $!; cat /tmp/perf-$!.map && rm /tmp/perf-$!.map"#;
    let run = common::finish(common::command("sh", "PerfMapEnabled=1").args(["-c", script, common::OSRJIT]));
    let line = run.stdout.lines().find(|line| line.contains("Collatz:Length(long):int [Tier1 ")).expect(&run.stdout);
    assert!(line.split(' ').take(2).all(|number| u32::from_str_radix(number, 16).is_ok_and(|number| number > 0)));
}

#[test]
fn a_tier0_listing_shows_patchpoints_and_probes() {
    let program = calling("", LOOP, 1, 3);
    let run = run_il(&program, "JitDisasm=F").expect_stderr("for method P:F(int):int (Instrumented Tier0)");
    let size = run.stderr.split_once("; Total bytes of code ").unwrap().1.lines().next().unwrap().to_owned();
    run.expect_stderr("; patchpoint\n").expect_stderr("; edge probe").expect_stderr(&format!("code size={size},"));
    assert_eq!(run_il(&program, "JitDisasm=F JitDisasmOnlyOptimized=1").messages(), "");
    run_il(&program, "JitDump=F").expect_stderr("IL_0000  ldarg.0");
}

#[test]
fn a_library_reads_and_writes_its_properties_without_calls() {
    let text = r#".assembly extern mscorlib {} .assembly app {}
        .method static int32 Main() { .entrypoint .locals init (int32 n, class [mscorlib]System.Exception error)
          again: ldstr "door" ldstr "Shut." newobj instance void [mscorlib]System.ObjectDisposedException::.ctor(string, string)
          dup stloc error callvirt instance string [mscorlib]System.Exception::get_Message() pop
          ldloc n ldc.i4.1 add dup stloc n ldc.i4 5000 blt again
          ldloc error callvirt instance string [mscorlib]System.Exception::get_Message()
          call void [mscorlib]System.Console::WriteLine(string)
          ldloc error callvirt instance int32 [mscorlib]System.Exception::get_HResult() ldc.i4 0x80131622 sub ret }"#;
    for (knobs, is_called) in [("", false), ("ReadyToRun=0", true)] {
        let run = run_il(text, knobs).expect_code(0).expect_stdout("Object name: 'door'.");
        assert_eq!([":get_ObjectName(", ":set_HResult("].map(|name| run.stderr.contains(name)), [is_called; 2]);
    }
}

#[test]
fn a_library_method_is_optimized_once_and_its_trivial_calls_are_no_calls() {
    let text = ".assembly extern mscorlib {} .assembly app {}
        .method static int32 Main() { .entrypoint .locals init (int32 n)
          again: ldc.i4.4 newobj instance void class [mscorlib]System.Collections.Generic.List`1<int32>::.ctor(int32) pop
          ldloc n ldc.i4.1 add dup stloc n ldc.i4 5000 blt again
          ldc.i4 100 ret }";
    let (list, object) = ("System.Collections.Generic.List`1[int]:.ctor(int)", "System.Object:.ctor()");
    let run = run_il(text, "").expect_code(100);
    assert_eq!([tiers(&run, list), tiers(&run, object)], ["Tier1 with Dynamic PGO", ""]);
    assert_eq!(tiers(&run_il(text, "ReadyToRun=0").expect_code(100), object), "Tier0 > Tier1");
}
