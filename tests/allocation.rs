//! The colouring allocator: the code that it makes, and the methods that it leaves to `regalloc2`.

mod common;

use common::{Run, command, finish, project_path, run_file};

const CASES: &str = "tests/x64/allocation.il";
const OFF: &str = "JitDisablePasses=colour-registers";

/// Compiles one method, under the checker, and runs every case.
fn compile(method: &str, knobs: &str) -> Run {
    let log = run_file(CASES, "").expect_code(100).stderr;
    let line = log.lines().find(|line| line.contains(&format!(":{method}("))).unwrap();
    let hash = line.split_once("hash=0x").unwrap().1.trim_end_matches(']');
    let knobs = format!("TieredCompilation=0 JitVerifyIR=1 JitCompileRange={hash} JitDisasm={method} {knobs}");
    let mut osrjit = command(common::OSRJIT, &knobs);
    finish(osrjit.arg(project_path(CASES)).env("RUST_LOG", "osrjit::jit::backend=debug")).expect_code(100)
}

fn instructions(run: &Run) -> Vec<String> {
    let lines = run.stderr.lines().filter(|line| line.starts_with("       ") && !line.contains("nop"));
    lines.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn values_that_fit_are_coloured() {
    let mut text = String::new();
    for method in ["Hash", "Divides", "OutlivesCall"] {
        let run = compile(method, "JitDisasmDiffable=1 EnableHWIntrinsic=0");
        assert!(!run.stderr.contains("not coloured"), "{}", run.stderr);
        text += &format!("{method}:\n{}\n\n", instructions(&run).join("\n"));
    }
    insta::with_settings!({ snapshot_path => "x64/snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("colour-registers", text);
    });
}

#[test]
fn a_cycle_of_moves_and_a_cheap_spill_are_coloured_too() {
    for method in ["Trades", "FloatOutlivesCall"] {
        let run = compile(method, "");
        assert!(!run.stderr.contains("not coloured"), "{}", run.stderr);
        assert_eq!(instructions(&run).iter().any(|line| line.contains("[rsp")), method != "Trades", "{}", run.stderr);
    }
}

#[test]
fn the_rest_go_to_regalloc2_with_a_reason() {
    compile("SpillsInLoop", "").expect_stderr("not coloured: too many values are alive");
}

#[test]
fn the_knobs_turn_it_off() {
    for knobs in [OFF, "JitPassLimit=0"] {
        assert!(!compile("SpillsInLoop", knobs).stderr.contains("not coloured"), "{knobs}");
    }
    assert_ne!(instructions(&compile("Divides", OFF)), instructions(&compile("Divides", "")));
}
