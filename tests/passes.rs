//! What each pass of the optimizer makes of a small method, and the profile that it leaves.

mod common;

use common::{Run, file_in_every_tier, osrjit, run_file, run_il};

const CASES: &str = "tests/passes/cases.il";
const FULL_OPTS: &str = "TieredCompilation=0";
const WITH_PROFILE: &str = "TC_CallCountingDelayMs=0";

/// Each pass that changed the method's last version, with the IR after it. Addresses are left out.
fn dump(method: &str, knobs: &str) -> Vec<(String, String)> {
    let run = run_file(CASES, &format!("{knobs} JitDump={method} JitVerifyIR=1 JitDisasmSummary=0")).expect_code(100);
    let last_version = run.stderr.rsplit("****** START").next().unwrap();
    let passes = last_version.split("*************** After ").skip(1).map(|text| text.split_once('\n').unwrap());
    let is_ir = |line: &&str| line.starts_with("bb") || line.starts_with("    ");
    let ir = |text: &str| text.lines().take_while(is_ir).map(without_addresses).collect::<Vec<_>>().join("\n");
    passes.map(|(pass, text)| (pass.to_owned(), ir(text))).collect()
}

fn without_addresses(line: &str) -> String {
    let mut parts = line.split("0x");
    let first = parts.next().unwrap().to_owned();
    parts.fold(first, |text, part| match part.find(|c: char| !c.is_ascii_hexdigit()).unwrap_or(part.len()) {
        8 if part.starts_with('1') => format!("{text}ADDRESS{}", &part[8..]),
        _ => format!("{text}0x{part}"),
    })
}

fn check_pass(pass: &str, method: &str, knobs: &str) {
    let passes = dump(method, knobs);
    let position = passes.iter().position(|(name, _)| name == pass).unwrap_or_else(|| panic!("{pass} did nothing"));
    let text = format!("before:\n{}\n\nafter:\n{}", passes[position - 1].1, passes[position].1);
    insta::with_settings!({ snapshot_path => "passes/snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(pass, text);
    });
    if pass != "lower" {
        let without = dump(method, &format!("{knobs} JitDisablePasses={pass}"));
        assert!(without.iter().all(|(name, _)| name != pass), "JitDisablePasses did not turn {pass} off");
    }
}

macro_rules! passes {
    ($($test:ident: $method:literal, $knobs:expr;)*) => {
        $(#[test]
        fn $test() {
            check_pass(&stringify!($test).replace('_', "-"), $method, $knobs);
        })*
    };
}

passes! {
    number_values: "Repeats", FULL_OPTS;
    dead_code: "Unused", FULL_OPTS;
    tidy_flow: "Calls", FULL_OPTS;
    tail_recursion: "Gcd", WITH_PROFILE;
    guard_calls: "Dispatches", WITH_PROFILE;
    inline: "Calls", FULL_OPTS;
    stack_allocate: "Allocates", FULL_OPTS;
    promote_slots: "Struct", FULL_OPTS;
    thread_jumps: "Decides", FULL_OPTS;
    peel_switches: "Switches", WITH_PROFILE;
    invert_loops: "Invariant", FULL_OPTS;
    preheaders: "Halves", FULL_OPTS;
    hoist: "Invariant", FULL_OPTS;
    flatten_loops: "Thrice", FULL_OPTS;
    remainder_tests: "IsEven", FULL_OPTS;
    ranges: "Sum", FULL_OPTS;
    version_loops: "Clear", FULL_OPTS;
    dead_stores: "Overwrites", FULL_OPTS;
    if_convert: "Picks", FULL_OPTS;
    divide: "Divides", FULL_OPTS;
    unroll: "Invariant", WITH_PROFILE;
    lower: "Casts", FULL_OPTS;
}

#[test]
fn vectorize() {
    if is_x86_feature_detected!("avx2") {
        check_pass("vectorize", "Sum", FULL_OPTS);
    }
    assert!(dump("Sum", "TieredCompilation=0 EnableAVX2=0").iter().all(|(pass, _)| pass != "vectorize"));
}

#[test]
fn the_cases_agree_in_every_tier() {
    file_in_every_tier(CASES).expect_code(100);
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
    insta::with_settings!({ snapshot_path => "passes/snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("osr-nest", ir);
    });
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
        let ticks: f64 = ir.split("\nbb").filter(|block| block.contains("call Cases:Tick")).map(weight).sum();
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
