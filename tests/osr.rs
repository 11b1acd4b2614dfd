//! Where patchpoints go, and that a program's result does not depend on which one fires.

mod common;

use common::{Run, il_files, run_file};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const AT_FIRST_PASS: &str = "TC_OnStackReplacement_InitialCounter=1 OSR_HitLimit=1";
const AT_THIRD_PASS: &str = "TC_OnStackReplacement_InitialCounter=1 OSR_CounterBump=1 OSR_HitLimit=3";
const NESTED_TRY: &str = "il-samples/osr/nested-try-entry.il";

/// The method and the tier of each OSR version.
fn transitions(run: &Run) -> BTreeSet<(&str, &str)> {
    run.log().into_iter().filter(|(_, tier)| tier.contains("OSR")).collect()
}

/// Enters each method at its first block, then at its second, and so on, until no method has that many.
fn enter_everywhere(program: &Path, counters: &str) {
    let reference = run_file(program, "InterpMode=3").expect_code(100);
    let mut entered = 0;
    for block in 1.. {
        let knobs =
            format!("JitOnlyPatchpoint={block:x} {counters} TC_CallCounting=0 JitVerifyIR=1 JitProfileChecks=1");
        let run = run_file(program, &format!("{knobs} JitDisasm=* JitDisasmSummary=1"));
        assert_eq!((run.code, &run.stdout), (100, &reference.stdout), "{} under `{knobs}`", program.display());
        entered += transitions(&run).len();
        if !run.stderr.contains("; patchpoint counter") {
            break;
        }
    }
    assert!(entered > 0, "{} never entered OSR", program.display());
}

#[test]
fn any_block_of_the_osr_samples_can_be_entered() {
    il_files("il-samples/osr").iter().for_each(|program| enter_everywhere(program, AT_FIRST_PASS));
}

#[test]
fn any_block_of_the_osr_samples_can_be_entered_in_a_later_pass() {
    il_files("il-samples/osr").iter().for_each(|program| enter_everywhere(program, AT_THIRD_PASS));
}

#[test]
fn any_block_of_the_other_samples_can_be_entered() {
    for folder in ["il-samples/patchpoints", "il-samples/optimizer", "il-samples/pgo", "il-samples/threads"] {
        il_files(folder).iter().for_each(|program| enter_everywhere(program, AT_FIRST_PASS));
    }
}

#[test]
fn each_strategy_places_patchpoints_where_dotnet_does() {
    for program in il_files("il-samples/patchpoints") {
        for strategy in 0..4 {
            let expected = fs::read_to_string(program.with_extension(format!("strategy{strategy}.tiers"))).unwrap();
            let expected: Vec<_> =
                expected.lines().filter_map(|line| line.rsplit_once('\t')?.0.split_once('\t')).collect();
            let knobs = format!("{AT_FIRST_PASS} TieredPGO=0 TC_CallCounting=0 TC_PatchpointStrategy={strategy}");
            let run = run_file(&program, &knobs).expect_code(100);
            let logged: Vec<_> =
                run.log().iter().filter_map(|&(name, tier)| Some((name.split_once('(')?.0, tier))).collect();
            assert_eq!(logged, expected, "{} under strategy {strategy}", program.display());
        }
    }
}

#[test]
fn a_loop_with_values_on_the_stack_gets_a_patchpoint() {
    for strategy in 0..3 {
        let run = run_file("il-samples/osr/stack-at-patchpoint.il", &format!("TC_PatchpointStrategy={strategy}"));
        assert_eq!(transitions(&run).len(), 4, "{}", run.stderr);
    }
}

#[test]
fn random_patchpoints_repeat_and_a_range_isolates_a_method() {
    let knobs = format!("{AT_FIRST_PASS} JitRandomOnStackReplacement=32");
    let run = run_file(NESTED_TRY, &knobs).expect_code(100);
    assert_eq!(run.stderr, run_file(NESTED_TRY, &knobs).stderr);
    assert_ne!(transitions(&run), transitions(&run_file(NESTED_TRY, AT_FIRST_PASS)));

    let line = run.stderr.lines().find(|line| line.contains("OSR")).unwrap();
    let hash = line.split_once("hash=").unwrap().1.trim_end_matches(']');
    let isolated = run_file(NESTED_TRY, &format!("{knobs} JitEnablePatchpointRange={hash}")).expect_code(100);
    let hashes: BTreeSet<_> =
        isolated.stderr.lines().filter(|it| it.contains("OSR")).map(|it| it.contains(hash)).collect();
    assert_eq!(hashes, [true].into());
}

#[test]
fn a_forced_offset_applies_to_every_method() {
    let run = run_file(NESTED_TRY, &format!("{AT_FIRST_PASS} JitOffsetOnStackReplacement=0")).expect_code(100);
    assert!(run.tiers_of("Prog:Main(")[1].starts_with("Tier1-OSR @0x0"), "{}", run.stderr);
}

#[test]
fn methods_outside_the_osr_range_are_switched() {
    let run = run_file(NESTED_TRY, "JitEnableOsrRange=0").expect_code(100);
    assert_eq!(transitions(&run).len(), 0);
    run.expect_stderr("Tier-0 switched to FullOpts");
}
