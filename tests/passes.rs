//! Each pass on small functions of IR text: `tests/passes/PASS/CASE.ir`. The comments of a case say what must come out.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Run, Scratch, il_files, osrjit, project_path, run_file};

const WORLD: &str = "tests/passes/world.il";

fn opt(program: &str, case: &Path, pass: Option<&str>, knobs: &str) -> Run {
    let mut arguments = vec!["opt", program, case.to_str().unwrap()];
    arguments.extend(pass.into_iter().flat_map(|pass| ["--passes", pass]));
    osrjit(&arguments, &format!("JitProfileChecks=1 {knobs}"))
}

fn cases(folder: &str) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(project_path("tests/passes").join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn has(text: &str, directive: &str) -> bool {
    text.lines().any(|line| line.strip_prefix("; ") == Some(directive))
}

/// `check` wants a later line than the last, `next` the very next one, `anywhere` any line, and `absent` none.
fn check_lines(case: &Path, text: &str, output: &str) {
    let mut lines = output.lines();
    for (directive, wanted) in text.lines().filter_map(|line| line.strip_prefix("; ")?.split_once(": ")) {
        let holds = match directive {
            "check" => lines.any(|line| line.contains(wanted)),
            "next" => lines.next().is_some_and(|line| line.contains(wanted)),
            "anywhere" => output.contains(wanted),
            "absent" => !output.contains(wanted),
            _ => continue,
        };
        assert!(holds, "{}: `{directive}: {wanted}` does not hold for\n{output}", case.display());
    }
}

fn pass_names() -> Vec<String> {
    let run = opt(WORLD, &cases("hoist")[0].0, Some("none"), "").expect_code(2);
    run.stderr.split_once("the passes are ").unwrap().1.trim().split(", ").map(String::from).collect()
}

#[test]
fn each_pass_fires_on_its_cases_and_not_on_their_twins() {
    let scratch = Scratch::new();
    let profile = format!("PGODataPath={}", scratch.path("world.pgo"));
    run_file(WORLD, &format!("{profile} WritePGOData=1 TC_CallCountingDelayMs=0")).expect_code(100);
    for pass in pass_names().iter().filter(|&pass| pass != "vectorize" || is_x86_feature_detected!("avx2")) {
        let mut fired = Vec::new();
        for (case, text) in cases(pass) {
            let knobs = if has(&text, "profiled") { format!("{profile} ReadPGOData=1") } else { String::new() };
            let [before, after] = [None, Some(&pass[..])].map(|pass| opt(WORLD, &case, pass, &knobs).expect_code(0));
            assert_eq!(before.stdout == after.stdout, has(&text, "unchanged"), "{}:\n{}", case.display(), after.stdout);
            check_lines(&case, &text, &after.stdout);
            fired.push(before.stdout != after.stdout);
        }
        assert!(fired.contains(&true) && fired.contains(&false), "{pass} needs a case and a twin");
    }
}

#[test]
fn a_loop_is_inlined_untried_only_if_it_can_get_no_profile() {
    let scratch = Scratch::new();
    let profile = format!("PGODataPath={}", scratch.path("world.pgo"));
    run_file(WORLD, &format!("{profile} WritePGOData=1 TC_CallCountingDelayMs=0")).expect_code(100);
    let case = project_path("tests/passes/inline/loop-that-has-not-run.ir");
    let stays = |knobs| {
        let run = opt(WORLD, &case, Some("inline"), &format!("{profile} ReadPGOData=1 {knobs}"));
        run.expect_code(0).stdout.contains("call ")
    };
    assert_eq!(["", "TieredPGO=0", "TieredCompilation=0"].map(stays), [true, false, false]);
}

#[test]
fn invalid_ir_is_refused_with_its_flaw() {
    for (case, text) in cases("verifier") {
        let flaw = text.lines().find_map(|line| line.strip_prefix("; error: ")).unwrap();
        opt(WORLD, &case, None, "").expect_code(2).expect_stderr(flaw);
    }
}

#[test]
fn the_verifier_finds_a_load_that_has_left_its_guard() {
    let case = Path::new("tests/passes/hoist/load-behind-a-flag.ir");
    opt(WORLD, case, Some("hoist"), "JitInjectFault=forget-guard")
        .expect_code(70)
        .expect_stderr("`load.i32 field[v0 + 4000]` of bb0 has moved ahead of its guard");
}

#[test]
fn what_a_dump_prints_is_read_back_the_same() {
    let scratch = Scratch::new();
    let without_figures = |text: &str| {
        let is_figure = |word: &&str| word.starts_with('[');
        let line = |line: &str| line.split("  weight").next().unwrap().split(' ').filter(|it| !is_figure(it)).collect();
        text.lines().map(line).collect::<Vec<String>>()
    };
    for program in il_files("il-samples/audit") {
        let knobs = "TieredCompilation=0 JitStressModeNames=STRESS_IGNORE_PROFIT JitDump=Try JitDisasmSummary=0";
        let dump = run_file(&program, knobs).expect_code(100).stderr;
        for version in dump.split("****** START").skip(1) {
            let states: Vec<_> = version.split("*************** After ").skip(1).collect();
            for state in [states[0], states[states.len() - 1]] {
                let is_ir = |line: &&str| !line.is_empty() && !line.starts_with([';', 'I']);
                let ir: String = state.lines().skip(1).take_while(is_ir).map(|line| format!("{line}\n")).collect();
                let case = scratch.write("dump.ir", &ir);
                let read = opt(program.to_str().unwrap(), Path::new(&case), None, "").expect_code(0);
                assert_eq!(without_figures(&read.stdout), without_figures(&ir));
            }
        }
    }
}

/// The audit has a class for each pass, whose code tries to break what that pass assumes.
#[test]
fn each_pass_works_on_its_part_of_the_audit() {
    let knobs = "TC_CallCountingDelayMs=0 JitStressModeNames=STRESS_IGNORE_PROFIT JitDump=Try";
    let dumps: String = il_files("il-samples/audit").iter().map(|program| run_file(program, knobs).stderr).collect();
    for pass in pass_names().iter().filter(|&pass| pass != "vectorize" || is_x86_feature_detected!("avx2")) {
        let is_own = |version: &&str| version.to_lowercase().starts_with(&format!("{}:", pass.replace('-', "")));
        let mut versions = dumps.split("****** START compiling ").filter(is_own);
        assert!(versions.any(|version| version.contains(&format!("* After {pass}\n"))), "{pass} did nothing");
    }
}
