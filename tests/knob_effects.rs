//! Every knob does something that can be seen, or says that it does not.

mod common;

use common::{OSRJIT, Scratch, command, finish, osrjit, project_path};
use std::fs;

/// Each row has a setting, and after a tab the other settings that it needs to make a difference.
const EFFECTS: &str = include_str!("knob_effects/effects.tsv");

/// Takes a short program through every tier, and shows all its code.
const BASE: &str = "JitDisasm=* TC_CallCountingDelayMs=0 TC_OnStackReplacement_InitialCounter=10 OSR_CounterBump=10";

/// These show only when osrjit is wrong, outside the test's folder, or to a program that asks. Other tests cover them.
const UNSEEN: &[&str] = &[
    "CoreLibrary",
    "PROCESSOR_COUNT",
    "ClockStepMs",
    "JitVerifyIR",
    "HeapVerify",
    "JitCompilerStackSize",
    "PerfMapEnabled",
    "JitReportMethods",
    "EnableAES",
    "MaxVectorTBitWidth",
    "PreferredVectorBitWidth",
];

fn rows() -> impl Iterator<Item = (&'static str, &'static str)> {
    EFFECTS.lines().map(|row| row.split_once('\t').unwrap_or((row, "")))
}

/// All that a run shows, but for remarks on its settings, and the number of files that it writes.
fn observe(knobs: &str) -> (String, String, usize) {
    let scratch = Scratch::new();
    let mut osrjit = command(OSRJIT, &format!("{BASE} {knobs}"));
    let run = finish(osrjit.current_dir(scratch.path("")).arg(project_path("tests/knob_effects/everything.il")));
    let stderr =
        run.stderr.lines().filter(|line| !line.starts_with("warning: Jit") && !line.starts_with("JitProfileChecks:"));
    (run.stdout, stderr.collect(), fs::read_dir(scratch.path("")).unwrap().count())
}

#[test]
fn each_setting_changes_the_run() {
    let usual = observe("");
    assert!(usual == observe(""), "two runs with the same knobs differ");
    // Hiding an instruction set changes nothing where the processor lacks it.
    let is_modern = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2");
    let idle = rows().filter(|(setting, _)| is_modern || !setting.starts_with("Enable")).filter(|(setting, others)| {
        observe(&format!("{others} {setting}")) == if others.is_empty() { usual.clone() } else { observe(others) }
    });
    assert_eq!(Vec::from_iter(idle), []);
}

#[test]
fn every_other_knob_says_that_it_has_no_effect() {
    let knobs = fs::read_to_string(project_path("knobs.toml")).unwrap();
    for knob in knobs.lines().filter_map(|line| line.strip_prefix("name = \"")?.strip_suffix('"')) {
        if !UNSEEN.contains(&knob) && !rows().any(|(setting, _)| setting.starts_with(&format!("{knob}="))) {
            osrjit(&["knobs"], &format!("{knob}=1")).expect_stderr(&format!("{knob} has no effect here"));
        }
    }
}
