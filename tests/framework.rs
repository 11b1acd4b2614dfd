//! Programs on .NET's own library. Each `X.out` in `tests/framework` is what .NET 10 prints for `X.cs`.

mod common;

use common::dotnet::{Dotnet, dotnet_or_skip, skip};
use common::{Scratch, files_in, finish, has_vectors};
use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The tests that run at once share this work, and do not each repeat it.
fn compile_all(dotnet: &Dotnet) {
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    let sources = files_in("tests/framework", "cs");
    while let Some(source) = sources.get(NEXT.fetch_add(1, Ordering::Relaxed)) {
        finish(dotnet.command("").args(["asm", "-o", "/dev/null"]).arg(source)).expect_code(0);
    }
}

/// Every program is run before any failure is reported.
fn all_print_what_dotnet_prints(knobs: &str) {
    let Some(dotnet) = dotnet_or_skip() else { return };
    compile_all(&dotnet);
    let mut failures = String::new();
    for source in files_in("tests/framework", "cs") {
        if ["vectors.cs", "vector-values.cs"].iter().any(|name| source.ends_with(name)) && !has_vectors() {
            skip("the tests of x86 instructions need a processor with x86-64-v3");
            continue;
        }
        let run = finish(dotnet.command(&format!("CoreLibrary=dotnet JitDisasmSummary=0 {knobs}")).arg(&source));
        let expected = fs::read_to_string(source.with_extension("out")).unwrap();
        if (run.code, &run.stdout) != (100, &expected) {
            let difference = run.stdout.lines().zip(expected.lines()).find(|(actual, expected)| actual != expected);
            failures += &format!("{} exits {}; {difference:?}\n{}\n", source.display(), run.code, run.stderr);
        }
    }
    assert!(failures.is_empty(), "under `{knobs}`:\n{failures}");
}

#[test]
fn as_tiered() {
    all_print_what_dotnet_prints("JitVerifyIR=1");
}

#[test]
fn with_tiering_off() {
    all_print_what_dotnet_prints("TieredCompilation=0 JitVerifyIR=1");
}

#[test]
fn with_the_framework_as_user_code_under_osr_stress() {
    all_print_what_dotnet_prints(
        "ReadyToRun=0 TC_OnStackReplacement_InitialCounter=1 OSR_HitLimit=2 JitProfileChecks=1",
    );
}

#[test]
fn without_vectors_the_library_gives_the_same_and_instructions_refuse() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let run = dotnet.osrjit(&["tests/framework/vector-paths.cs"], "EnableAVX2=0 JitDisasmSummary=0").expect_code(100);
    assert_eq!(run.stdout, fs::read_to_string("tests/framework/vector-paths.out").unwrap());
}

const AGGREGATOR: &str = "tests/framework/one-label-aggregator.cs";
const OSR_STRESS: &str = "ReadyToRun=0 TC_OnStackReplacement_InitialCounter=1 OSR_HitLimit=1";

#[test]
fn the_framework_has_a_tier0_only_as_user_code() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let is_frameworks_tier0 =
        |&(method, tier): &(&str, &str)| method.starts_with("System.Collections.") && tier == "Tier0";
    assert!(!dotnet.osrjit(&[AGGREGATOR], "").expect_code(100).log().iter().any(is_frameworks_tier0));
    assert!(dotnet.osrjit(&[AGGREGATOR], "ReadyToRun=0").expect_code(100).log().iter().any(is_frameworks_tier0));
}

#[test]
fn bisect_finds_a_planted_bug_in_a_method_of_the_framework() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let sound = dotnet.osrjit(&[AGGREGATOR], OSR_STRESS).expect_code(100);
    let line =
        sound.stderr.lines().find(|line| line.contains(":GetAggregator(") && line.contains("OSR @0xaa")).unwrap();
    let hash = &line.split_once("hash=0x").unwrap().1[..8];
    let faulty = format!("{OSR_STRESS} JitInjectFault=promote-exposed JitEnablePatchpointRange={hash}");
    let found = dotnet.osrjit(&["bisect", AGGREGATOR], &faulty).expect_code(1);
    found.expect_stdout("LabelInstructionInterpreter").expect_stdout("GetAggregator").expect_stdout("OSR @0xaa");
}

#[test]
fn a_report_shows_a_program_on_the_framework() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let scratch = Scratch::new();
    let page = scratch.path("report.html");
    dotnet.osrjit(&["report", AGGREGATOR, "-o", &page], "").expect_code(0).expect_stderr("exited with code 100");
    assert!(fs::read_to_string(page).unwrap().contains(":Main("));
}

#[test]
fn a_program_on_the_framework_survives_disassembly() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let scratch = Scratch::new();
    for name in ["native-calls", "reflection-and-attributes"] {
        let text = scratch.path(&format!("{name}.il"));
        dotnet.osrjit(&["disasm", &format!("tests/framework/{name}.cs"), "-o", &text], "").expect_code(0);
        dotnet.osrjit(&[&text], "").expect_code(100);
    }
}
