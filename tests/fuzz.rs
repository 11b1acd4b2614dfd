//! `osrjit fuzz`: its list of causes, and what it does on another runtime.

mod common;

use common::dotnet::dotnet_or_skip;
use common::{OSRJIT, Run, Scratch, osrjit};

fn fuzz(options: &str, runtime: Option<&str>, knobs: &str) -> Run {
    let scratch = Scratch::new();
    let kept = scratch.path("kept");
    let mut words = Vec::from_iter(["fuzz", "--jobs", "1", "--keep", &kept].into_iter().chain(options.split(' ')));
    words.extend(runtime.iter().flat_map(|runtime| ["--runtime", runtime]));
    osrjit(&words, knobs)
}

/// A runtime that is osrjit for a program, after the shell has run `before`. It can't keep a process for many.
fn mock_runtime(scratch: &Scratch, before: &str) -> String {
    let script = format!("case $1 in *fuzz*) {before};; *) exit 3;; esac\nexec {OSRJIT} \"$1\"\n");
    format!("sh {}", scratch.write("runtime.sh", script))
}

#[test]
fn failures_of_one_cause_make_one_entry() {
    let run = fuzz("--seed 3,11 --count 2 --reduce 0", None, "JitInjectFault=skew-profile").expect_code(1);
    assert_eq!(run.stdout.matches("FAILED seed").count(), 1, "{}", run.stdout);
    run.expect_stdout("FAILED seed 3 ").expect_stdout("3 more: 4,11,12\n").expect_stdout("4 of 4 programs differ");
}

#[test]
fn a_difference_counts_only_if_it_repeats() {
    let (scratch, options) = (Scratch::new(), "--count 1 --reduce 0 --scenario no_tiered_compilation");
    let once = format!("mkdir {} && echo wrong", scratch.path("seen"));
    let run = fuzz(options, Some(&mock_runtime(&scratch, &once)), "").expect_code(0);
    run.expect_stdout("did not repeat: 1\n").expect_stdout("0 of 1 programs differ");
    fuzz(options, Some(&mock_runtime(&scratch, "echo wrong")), "").expect_code(1).expect_stdout("FAILED seed 1 ");
}

#[test]
fn programs_reach_each_of_dotnets_optimizers() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let runtime = dotnet.root.join("dotnet");
    for (scenario, words) in
        [("no_tiered_compilation", "methods in FullOpts"), ("normal", "with PGO"), ("jitosr_stress", "in OSR")]
    {
        let run = fuzz(&format!("--count 2 --scenario {scenario}"), runtime.to_str(), "").expect_code(0);
        let before = run.stdout.split_once(words).unwrap().0.trim_end();
        let count: usize = before.rsplit([' ', '(']).next().unwrap().parse().unwrap();
        assert!(count >= 10, "{}", run.stdout);
        assert!(!run.stdout.contains("did not repeat"), "{}", run.stdout);
    }
}
