//! The back end: its results on every processor and under register stress, the shape of its code, and its listings.

mod common;

use common::{il_files, osrjit, project_path, run_file};

const SHAPES: &str = "tests/x64/shapes.il";

/// The listing of one method of `shapes.il`, with single spaces.
fn listing(method: &str, knobs: &str) -> String {
    let knobs = format!("TieredCompilation=0 JitDisasm=Shapes:{method} {knobs}");
    let text = run_file(SHAPES, &knobs).expect_code(100).messages();
    text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n").collect()
}

/// The mnemonics up to the first return.
fn hot_path(listing: &str) -> Vec<&str> {
    let insts = listing.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_lowercase()));
    insts.filter_map(|line| line.split(' ').next()).take_while(|&mnemonic| mnemonic != "ret").collect()
}

/// The kernel moves Rust's own heap from run to run, so no address in it may reach the code.
#[test]
fn the_code_is_the_same_in_every_run() {
    let mut has_histogram = false;
    for program in il_files("il-samples/pgo") {
        let knobs = "JitDisasm=* TieredPGO_InstrumentedTierAlwaysOptimized=1";
        let [first, second] = [(); 2].map(|()| run_file(&program, knobs).stderr);
        assert_eq!(first.lines().zip(second.lines()).find(|(a, b)| a != b), None, "{}", program.display());
        has_histogram |= first.contains("record_class");
    }
    assert!(has_histogram);
}

/// `operations.out` is what .NET 10 prints.
#[test]
fn every_processor_and_every_register_stress_gives_the_same_results() {
    let expected = std::fs::read_to_string(project_path("tests/x64/operations.out")).unwrap();
    let processors = ["", "EnableAVX2=0 EnableBMI2=0", "EnableAVX=0", "EnableHWIntrinsic=0"].map(String::from);
    let registers =
        [1, 2, 3, 4, 8, 0x10, 0x20, 0x80, 0x800, 0x1000, 0x2000].map(|bits| format!("JitStressRegs={bits:x}"));
    let others = [
        "JITMinOpts=1",
        "JitStressModeNames=STRESS_RANDOM_LAYOUT",
        "JitStressRegs=1003 EnableAVX=0",
        "JitDisablePasses=colour-registers",
        "JitDisablePasses=colour-registers EnableHWIntrinsic=0 JitStressRegs=3",
    ];
    for knobs in processors.into_iter().chain(registers).chain(others.map(String::from)) {
        let run = run_file("tests/x64/operations.il", &format!("TieredCompilation=0 JitVerifyIR=1 {knobs}"));
        assert_eq!((run.code, &run.stdout), (100, &expected), "under `{knobs}`:\n{}", run.messages());
    }
}

#[test]
fn a_null_check_folds_into_the_access() {
    let text = listing("Field", "");
    assert_eq!(hot_path(&text), ["mov", "clc"], "{text}");
    assert!(text.contains("; null check") && text.contains("call Raise(NullReference)"), "{text}");
}

#[test]
fn a_null_check_under_a_handler_folds_too() {
    let text = listing("Caught", "");
    assert!(text.contains("; null check") && !hot_path(&text).contains(&"test"), "{text}");
}

#[test]
fn a_field_is_changed_in_place() {
    let text = listing("Bump", "");
    assert_eq!(hot_path(&text), ["add", "clc"], "{text}");
}

#[test]
fn allocation_and_the_barrier_are_inline() {
    let text = listing("Link", "");
    assert!(!hot_path(&text).contains(&"call") && text.contains("cards], 1"), "{text}");
}

#[test]
fn an_early_return_needs_no_frame() {
    let text = listing("Early", "");
    let prologue = text.find("\npush ").expect("`n` outlives a call");
    assert!(text.find("\ncmp ").is_some_and(|test| test < prologue) && text.contains("\nclc\nret\n"), "{text}");
}

#[test]
fn a_throwing_block_follows_the_return_and_costs_it_nothing() {
    let text = listing("Guarded", "");
    assert!(hot_path(&text).iter().all(|mnemonic| !["call", "push", "sub"].contains(mnemonic)), "{text}");
    assert!(text.contains("Shapes:Refuse(int)"), "{text}");
}

#[test]
fn a_switch_jumps_through_a_table() {
    let text = listing("Choose", "");
    assert!(text.contains("*8+RWD00]"), "{text}");
    assert_eq!(text.matches("\ndq G_M").count(), 6, "{text}");
}

#[test]
fn without_bmi2_a_shift_takes_its_count_in_cl() {
    let text = listing("Shift", "EnableBMI2=0");
    assert!(text.contains(", cl\n") && !text.contains("shlx"), "{text}");
}

#[test]
fn with_only_volatile_registers_nothing_is_pushed() {
    let pushes = |knobs| listing("Main", knobs).split_once("_IG01").unwrap().1.contains("push");
    assert!(pushes("") && !pushes("JitStressRegs=2"));
}

#[test]
fn a_listing_has_homes_weights_and_the_size_that_the_log_gives() {
    let run = osrjit(&[SHAPES], "TieredCompilation=0 JitDisasm=Shapes:Bump").expect_code(100);
    let logged = run.stderr.lines().find(|line| line.contains("JIT compiled Shapes:Bump")).unwrap();
    let size = logged.split_once("code size=").unwrap().1.split(',').next().unwrap().to_owned();
    run.expect_stderr("; Assembly listing for method Shapes:Bump(Node) (FullOpts)")
        .expect_stderr("->  rdi")
        .expect_stderr("bbWeight=1 PerfScore 2.50")
        .expect_stderr(&format!("; Total bytes of code {size},"));
}

#[test]
fn a_diffable_listing_holds_no_address() {
    let has_address = |text: String| text.contains("offset=") || text.contains("0x1000");
    assert!(has_address(listing("Link", "")));
    assert!(!has_address(listing("Link", "JitDisasmDiffable=1")));
}
