//! Knobs as a user sets them: in the environment, by scenario and from a pasted file, mistakes included.

mod common;

use common::{OSRJIT, Run, Scratch, command, finish, osrjit, project_path, run_file, run_il};
use std::fs::{self, File};

const HELLO: &str = "il-samples/benchmarks/startup/hello.il";

/// The value that `osrjit knobs` shows for a knob.
fn shown(run: &Run, knob: &str) -> String {
    let mut rows = run.stdout.lines().map(|line| line.trim_start_matches('*').split_whitespace().collect::<Vec<_>>());
    rows.find(|row| row.first() == Some(&knob)).unwrap()[2].to_owned()
}

fn knobs_under(variables: &[(&str, &str)]) -> Run {
    finish(command(OSRJIT, "").envs(variables.iter().copied()).arg("knobs")).expect_code(0)
}

#[test]
fn values_are_hexadecimal_under_either_prefix() {
    let run = knobs_under(&[("DOTNET_OSR_HitLimit", "10"), ("COMPlus_JitStress", "0x1A7"), ("DOTNET_GCStress", "")]);
    assert_eq!(["OSR_HitLimit", "JitStress", "GCStress"].map(|knob| shown(&run, knob)), ["0x10", "0x1a7", "0"]);
    assert_eq!(run.stderr, "");
}

#[test]
fn each_mistake_gets_one_warning() {
    let mistakes = [
        ("DOTNET_TieredPGO", "off", "not a hexadecimal number", "TieredPGO", "1"),
        ("DOTNET_JitNoInline", "false", "0xfa, which means on", "JitNoInline", "1"),
        ("DOTNET_GCHeapHardLimit", "1G", "`G` is ignored", "GCHeapHardLimit", "1"),
        ("DOTNET_JitStress", "100000005", "32 bits", "JitStress", "0"),
        ("DOTNET_GCgen0size", "ffff", "the least is 0x10000", "GCgen0size", "0"),
        ("DOTNET_InterpMode", "1", "(0, 3)", "InterpMode", "0"),
        ("DOTNET_JitMinOpts", "1", "write DOTNET_JITMinOpts", "JITMinOpts", "0"),
        ("COMPLUS_TIEREDPGO", "0", "write COMPlus_TieredPGO", "TieredPGO", "1"),
        ("DOTNET_OSR_HitLimt", "1", "did you mean OSR_HitLimit?", "OSR_HitLimit", "0xa"),
        ("DOTNET_gcServer", "1", "no effect here", "GCStress", "0"),
        ("DOTNET_TC_BackgroundWorkerTimeoutMs", "0", "no effect here", "TC_BackgroundWorkerTimeoutMs", "0"),
        ("DOTNET_JitDisasm", "Prog::Main", "one colon", "JitDisasm", "Prog::Main"),
        ("DOTNET_JitStressRange", "Main", "hexadecimal hash", "JitStressRange", "Main"),
        ("DOTNET_JitInjectFault", "typo", "promote-exposed", "JitInjectFault", "unset"),
        ("DOTNET_JitInjectFault", "skew-profile", "plants", "JitInjectFault", "skew-profile"),
        ("DOTNET_JitDisablePasses", "typo", "not an optional pass", "JitDisablePasses", "typo"),
        ("DOTNET_JitStressModeNames", "STRESS_TYPO", "not a stress mode", "JitStressModeNames", "STRESS_TYPO"),
    ];
    for (variable, value, warning, knob, result) in mistakes {
        let run = knobs_under(&[(variable, value)]).expect_stderr(warning);
        assert_eq!((run.stderr.lines().count(), shown(&run, knob).as_str()), (1, result), "{}", run.stderr);
    }
}

#[test]
fn dotnet_wins_a_conflict_with_complus() {
    let run = knobs_under(&[("COMPlus_JitStress", "1"), ("DOTNET_JitStress", "2")]).expect_stderr("conflicts");
    assert_eq!(shown(&run, "JitStress"), "2");
}

#[test]
fn the_hosts_variables_pass_in_silence() {
    let host = ["DOTNET_ROOT", "DOTNET_ROOT_X64", "DOTNET_CLI_TELEMETRY_OPTOUT", "DOTNET_EnableDiagnostics"];
    assert_eq!(knobs_under(&host.map(|variable| (variable, "1"))).stderr, "");
}

#[test]
fn a_file_overrides_a_scenario_which_overrides_the_environment() {
    let scratch = Scratch::new();
    let file = scratch.write("my ci.log", "set complus_osr_hitlimit=3\r\n");
    let environment = "OSR_HitLimit=5 TC_OnStackReplacement_InitialCounter=5 OSR_CounterBump=5";
    let run = osrjit(&["knobs", "--scenario", "jitosr_stress", "--settings", &file], environment)
        .expect_stderr("my ci.log: DOTNET_OSR_HitLimit=3")
        .expect_stderr("overrides OSR_HitLimit=5");
    let knobs = ["OSR_HitLimit", "TC_OnStackReplacement_InitialCounter", "OSR_CounterBump"];
    assert_eq!(knobs.map(|knob| shown(&run, knob)), ["3", "1", "5"]);
}

#[test]
fn a_scenario_and_settings_on_stdin_reach_the_program() {
    assert_eq!(osrjit(&["--scenario", "jitminopts", HELLO], "").tiers_of("Hello:Main"), ["MinOpts"]);
    let scratch = Scratch::new();
    let stdin = File::open(scratch.write("settings", "export DOTNET_TieredCompilation=0")).unwrap();
    let run = finish(command(OSRJIT, "").args(["--settings", "-", HELLO]).stdin(stdin));
    assert_eq!(run.tiers_of("Hello:Main"), ["FullOpts"]);
}

#[test]
fn settings_that_cannot_be_found_are_errors() {
    osrjit(&["--scenario", "jitosr_stres", HELLO], "").expect_code(2).expect_stderr("did you mean `jitosr_stress`?");
    osrjit(&["--settings", "LICENSE", HELLO], "").expect_code(2).expect_stderr("LICENSE sets no knob");
}

#[test]
fn the_log_is_appended_to_jitstdoutfile() {
    let scratch = Scratch::new();
    let log = scratch.write("log", "earlier\n");
    assert_eq!(run_file(HELLO, &format!("JitStdOutFile={log}")).stderr, "");
    assert!(fs::read_to_string(log).unwrap().starts_with("earlier\n   1: JIT compiled Hello:Main()"));
}

#[test]
fn a_log_that_cannot_be_written_says_why() {
    run_file(HELLO, "JitStdOutFile=/dev/full").expect_code(2).expect_stderr("No space left");
    run_file(HELLO, "JitStdOutFile=/no/such/folder").expect_code(100).expect_stderr("using stderr\n   1: JIT compiled");
}

#[test]
fn the_reference_page_is_current() {
    let page = fs::read_to_string(project_path("docs/knobs.md")).unwrap();
    assert!(osrjit(&["knobs", "--markdown"], "").stdout == page, "run `osrjit knobs --markdown > docs/knobs.md`");
}

#[test]
fn processor_count_is_decimal_and_has_bounds() {
    let program = ".assembly extern mscorlib {} .assembly p {}
        .method static int32 Main() { .entrypoint call int32 [mscorlib]System.Environment::get_ProcessorCount() ret }";
    run_il(program, "PROCESSOR_COUNT=110").expect_code(110);
    let usual = run_il(program, "").expect_code(1).code;
    assert_eq!(run_il(program, "PROCESSOR_COUNT=0").expect_code(usual).messages(), "");
    run_il(program, "PROCESSOR_COUNT=65536").expect_code(usual).expect_stderr("the most is 65535");
}

#[test]
fn an_instruction_set_knob_hides_the_sets_that_need_it() {
    let code = |knobs: &str| {
        let run = run_file("tests/knob_effects/everything.il", &format!("TieredCompilation=0 JitDisasm=* {knobs}"));
        assert!(run.stderr.contains("Emitting code"));
        run.stderr
    };
    let above_avx = "EnableAVX2=0 EnableBMI1=0 EnableBMI2=0 EnableLZCNT=0";
    assert!(code("EnableAVX2=0") == code(above_avx));
    assert!(code("EnableAVX=0") == code(&format!("{above_avx} EnableAVX=0")));
    assert!(code("EnableSSE42=0") == code("EnableHWIntrinsic=0"));
    osrjit(&["knobs", "EnableBMI2"], "").expect_stdout("(osrjit only)");
}
