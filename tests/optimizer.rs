//! The optimizer on whole programs: its loops, the profile that it leaves, and its knobs.

mod common;

use common::{Run, il_files, in_every_tier, osrjit, run_file, run_il};

const CASES: &str = "tests/optimizer/weights.il";
const FULL_OPTS: &str = "TieredCompilation=0";
const WITH_PROFILE: &str = "TC_CallCountingDelayMs=0";

/// Each pass that changed the method's last version, with the IR after it.
fn dump(method: &str, knobs: &str) -> Vec<(String, String)> {
    let run = run_file(CASES, &format!("{knobs} JitDump={method} JitVerifyIR=1 JitDisasmSummary=0")).expect_code(100);
    let last_version = run.stderr.rsplit("****** START").next().unwrap();
    let passes = last_version.split("*************** After ").skip(1).map(|text| text.split_once('\n').unwrap());
    let is_ir = |line: &&str| line.starts_with("bb") || line.starts_with("    ");
    let ir = |text: &str| text.lines().skip_while(|line| !is_ir(line)).take_while(is_ir).collect::<Vec<_>>().join("\n");
    passes.map(|(pass, text)| (pass.to_owned(), ir(text))).collect()
}

#[test]
fn a_pass_that_is_turned_off_does_not_run() {
    let has_run =
        |knobs: &str| dump("Counted", &format!("{FULL_OPTS} {knobs}")).iter().any(|(pass, _)| pass == "inline");
    assert!(has_run("") && !has_run("JitDisablePasses=inline"));
}

#[test]
fn only_a_precompiled_method_has_a_smaller_budget_outside_loops() {
    let arithmetic = "ldc.i4.3 mul ldc.i4.1 add ".repeat(6);
    let calls = "call int32 Caller(int32) ".repeat(50);
    let text = format!(
        ".assembly app {{}}
        .method static int32 Alone(int32 x) noinlining {{ ldarg x ret }}
        .method static int32 Caller(int32 x) {{ ldarg x call int32 Alone(int32) {arithmetic} ret }}
        .method static int32 Main() {{ .entrypoint ldc.i4.1 call int32 Alone(int32) {calls} pop ldc.i4 100 ret }}"
    );
    let own = run_il(&text, &format!("{FULL_OPTS} JitDump=Main")).expect_code(100);
    let library = run_file("tests/library/dates.dll", &format!("{FULL_OPTS} ReadyToRun=0 JitDump=Format"));
    assert_eq!([own, library].map(|run| run.stderr.contains("budget for calls outside loops")), [false, true]);
}

#[test]
fn nothing_is_vectorized_without_avx2() {
    let has_vectors = |knobs: &str| {
        let knobs = format!("{FULL_OPTS} JitDump=Sum {knobs}");
        run_file("il-samples/optimizer/vector-loops.il", &knobs).expect_code(100).stderr.contains("After vectorize")
    };
    assert_eq!(has_vectors(""), is_x86_feature_detected!("avx2"));
    assert!(!has_vectors("EnableAVX2=0"));
}

#[test]
fn the_audit_holds_whether_or_not_a_change_pays() {
    for program in il_files("il-samples/audit") {
        let expected = std::fs::read_to_string(program.with_extension("out")).unwrap();
        for knobs in [FULL_OPTS, WITH_PROFILE] {
            let run = run_file(&program, &format!("{knobs} JitStressModeNames=STRESS_IGNORE_PROFIT HeapVerify=1"));
            assert_eq!(run.expect_code(100).stdout, expected, "{} under {knobs}", program.display());
        }
    }
}

/// .NET copies such a struct piece by piece, but `ldobj` gives a value.
#[test]
fn a_struct_is_read_whole_before_it_is_written_over_itself() {
    for size in [24, 48, 128, 136, 300] {
        let text = format!(
            ".assembly extern mscorlib {{}} .assembly overlap {{}}
            .class sequential sealed Wide extends [mscorlib]System.ValueType {{ .size {size} }}
            .method static void Assign(void*, void*) noinlining {{ ldarg.0 ldarg.1 ldobj Wide stobj Wide ret }}
            .method static int32 Main() {{ .entrypoint .locals init (void* p)
              ldc.i4 400 localloc stloc p
              ldloc p ldc.i4 16 add ldc.i4 60 stind.i4  ldloc p ldc.i4.8 add ldc.i4 40 stind.i4
              ldloc p ldc.i4.8 add ldloc p call void Assign(void*, void*)
              ldloc p ldc.i4 24 add ldind.i4  ldloc p ldc.i4 16 add ldind.i4  add ret }}"
        );
        in_every_tier(&text).expect_code(100);
        // With few registers, the pieces are spilled.
        run_il(&text, "TieredCompilation=0 JitStressRegs=3").expect_code(100);
    }
}

#[test]
fn every_tier_gives_the_same_nan() {
    let (mut methods, mut calls) = (String::new(), String::new());
    let doubles = ["0x7ff8000000000001", "0xfff8000000000002", "0x7ff0000020000003", "0x7ff0000000000000", "0"];
    let singles = ["0x7fc00001", "0xffc00002", "0x7f800003", "0x7f800000", "0"];
    for (ty, int, values) in [("float64", "i8", doubles), ("float32", "i4", singles)] {
        let (r, math) = if ty == "float64" { ("r8", "Math") } else { ("r4", "MathF") };
        let mut bodies = Vec::from(["add", "sub", "mul", "div", "rem"].map(|op| format!("FIRST SECOND {op}")));
        bodies.extend(["mul", "div"].map(|op| format!("FIRST ldc.{r} 1.0 {op} ldc.{r} 2.0 {op}")));
        bodies.extend([format!("FIRST ldc.{r} 1.0 mul"), format!("FIRST conv.r8 conv.r4 conv.{r}")]);
        bodies.extend(
            ["Floor", "Round", "Sqrt"].map(|it| format!("FIRST call {ty} [mscorlib]System.{math}::{it}({ty})")),
        );
        for (body, (a, b)) in bodies.iter().flat_map(|body| (0..25).map(move |n| (body, (n / 5, n % 5)))) {
            let [a, b] = [a, b].map(|index| format!("ldc.{r} {ty}({})", values[index]));
            // One operand lies in memory, where it might be folded. Constants are folded when the callee is inlined.
            let body = body.replace("FIRST", &format!("ldarga 0 ldind.{r}")).replace("SECOND", "ldarg.1");
            for (name, inlining) in [("Alone", "noinlining"), ("Folded", "aggressiveinlining")] {
                let name = format!("{name}{}", methods.len());
                methods += &format!(
                    ".method static void {name}({ty}, {ty}) {inlining} {{
                      {body} starg 1 ldarga 1 ldind.{int} conv.i8 call void [mscorlib]System.Console::WriteLine(int64) ret }}\n"
                );
                calls += &format!("{a} {b} call void {name}({ty}, {ty})\n");
            }
        }
    }
    let main = format!(".method static int32 Main() {{ .entrypoint {calls} ldc.i4 100 ret }}");
    let run = in_every_tier(&format!(".assembly extern mscorlib {{}} .assembly nans {{}} {methods} {main}"));
    assert_eq!(run.expect_code(100).stdout.lines().nth(2), Some(0x7ff8_0000_0000_0001i64.to_string().as_str()));
}

#[test]
fn loops_give_the_same_whether_or_not_their_changes_pay() {
    let expected = std::fs::read_to_string(common::project_path("il-samples/optimizer/vector-loops.out")).unwrap();
    for knobs in ["", "EnableAVX2=0", "JitDisablePasses=vectorize"] {
        let knobs = format!("{knobs} {FULL_OPTS} JitStressModeNames=STRESS_IGNORE_PROFIT");
        assert_eq!(
            run_file("il-samples/optimizer/vector-loops.il", &knobs).expect_code(100).stdout,
            expected,
            "{knobs}"
        );
    }
}

#[test]
fn no_read_moves_ahead_of_its_test_whichever_way_the_profile_leans() {
    for (safe_calls_in_16, sum) in [("1", "1298500\n"), ("8", "1293600\n"), ("15", "1288700\n")] {
        for stress in ["", "JitStressModeNames=STRESS_IGNORE_PROFIT"] {
            let arguments = ["il-samples/optimizer/guarded-loads.il", safe_calls_in_16];
            let run = osrjit(&arguments, &format!("{WITH_PROFILE} {stress}")).expect_code(100);
            assert_eq!(run.stdout, sum);
            assert!(run.log().iter().any(|(name, tier)| name.contains(":NotNull(") && tier.contains("Dynamic PGO")));
        }
    }
}

#[test]
fn an_osr_entry_in_a_nest_keeps_its_loops_and_loses_their_bounds_checks() {
    let (_, ir) = dump("Nest", "JitDisablePasses=unroll").pop().unwrap();
    let blocks: Vec<_> = ir.split("\nbb").collect();
    let loops_on_itself =
        |block: &&&str| block.lines().last().unwrap().contains(&format!("bb{}(", block.split('(').next().unwrap()));
    let hottest = blocks.iter().filter(loops_on_itself).max_by(|a, b| weight(a).total_cmp(&weight(b))).unwrap();
    assert!(hottest.contains("load.i32 element") && !hottest.contains("check"), "{hottest}");
}

fn weight(block: &str) -> f64 {
    block.lines().next().unwrap().rsplit_once("weight ").unwrap().1.parse().unwrap()
}

#[test]
fn predicted_weights_match_the_real_counts_after_inlining_and_after_loop_changes() {
    run_file(CASES, WITH_PROFILE).expect_stdout("ticks for each call: 25");
    let passes = dump("Counted", WITH_PROFILE);
    for pass in ["inline", "invert-loops", "version-loops"] {
        assert!(passes.iter().any(|(name, _)| name == pass), "{pass} did nothing");
    }
    for (pass, ir) in passes.iter().skip_while(|(pass, _)| pass != "inline") {
        let ticks: f64 = ir.split("\nbb").filter(|block| block.contains("call \"Cases:Tick")).map(weight).sum();
        assert!((22.5..=27.5).contains(&ticks), "{ticks} ticks are predicted after {pass}:\n{ir}");
    }
}

#[test]
fn the_profile_check_names_the_method_the_pass_and_the_block_of_a_corrupt_likelihood() {
    let knobs = format!("{FULL_OPTS} JitProfileChecks=1");
    run_file(CASES, &knobs).expect_code(100).expect_stderr(" methods checked");
    let run = run_file(CASES, &format!("{knobs} JitInjectFault=skew-profile")).expect_code(70);
    run.expect_stderr("Cases:Main():int").expect_stderr("invert-loops").expect_stderr("the likelihoods of bb");
}

#[test]
fn the_time_log_has_a_row_for_each_pass_that_ran() {
    let scratch = common::Scratch::new();
    osrjit(&[CASES], &format!("{FULL_OPTS} JitTimeLogFile={}", scratch.path("times"))).expect_code(100);
    let log = std::fs::read_to_string(scratch.path("times")).unwrap();
    for row in ["build", "inline", "ranges", "x64", "total"] {
        assert!(log.lines().any(|line| line.starts_with(row)), "{log}");
    }
}

/// `1 + (1 + (1 + ...))` with a parameter for each 1, so that nothing folds.
fn deep_sum(depth: usize, knobs: &str) -> Run {
    let code = "ldarg.0\n".repeat(depth) + &"add\n".repeat(depth - 1);
    let text = format!(
        ".assembly deep {{}}
        .method static int32 Sum(int32) noinlining {{ .maxstack 65535 {code} ret }}
        .method static int32 Main() {{ .entrypoint ldc.i4.1 call int32 Sum(int32) ldc.i4 {depth} sub ldc.i4 100 add ret }}"
    );
    run_il(&text, knobs)
}

#[test]
fn every_pass_handles_any_depth_in_64_kib_of_stack() {
    let knobs = "TieredCompilation=0 JitCompilerStackSize=10000";
    for (depth, tier) in [(100, "FullOpts"), (10_000, "FullOpts"), (60_000, "MinOpts")] {
        let run = deep_sum(depth, knobs).expect_code(100);
        assert!(run.log().iter().any(|(name, tiers)| name.contains("Sum(") && tiers.contains(tier)), "{}", run.stderr);
    }
    run_file(CASES, knobs).expect_code(100);
}
