//! No command destroys a file that it reads, and no run's log overwrites another's.

mod common;

use common::{OSRJIT, Run, Scratch, command, finish};
use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::symlink;

const INPUTS: [(&str, &str); 5] = [
    (
        "main.il",
        ".assembly extern lib {} .assembly main {} .method static int32 Main() { .entrypoint\n#include \"body.inc\"\n}",
    ),
    ("body.inc", "call int32 [lib]Lib::Get() ret"),
    ("lib.il", ".assembly lib {} .class public Lib { .method public static int32 Get() {\n#include \"lib.inc\"\n} }"),
    ("lib.inc", "ldc.i4 100 ret"),
    ("ci.log", "DOTNET_TieredCompilation=0"),
];

fn project() -> Scratch {
    let scratch = Scratch::new();
    INPUTS.iter().for_each(|(name, text)| drop(scratch.write(name, text)));
    symlink("main.il", scratch.path("soft")).unwrap();
    fs::hard_link(scratch.path("main.il"), scratch.path("hard")).unwrap();
    scratch
}

/// Runs a shell line in which `osrjit` is the binary under test.
fn shell(scratch: &Scratch, line: &str) -> Run {
    let line = line.replace("osrjit", "\"$0\"");
    finish(command("sh", "").current_dir(scratch.path("")).args(["-c", &line, OSRJIT]))
}

#[test]
fn an_input_is_refused_as_an_output_by_any_name() {
    let scratch = project();
    let sources = ["main.il", "./main.il", "soft", "hard", "body.inc"];
    let others = ["lib.il", "lib.inc", "ci.log"];
    let translators = ["osrjit asm main.il -o @", "osrjit disasm main.il -o @"];
    let runners = [
        "osrjit report --settings ci.log main.il -o @",
        "osrjit reduce --settings ci.log main.il -o @",
        "osrjit stress --settings ci.log main.il --junit @",
        "osrjit stress --settings - . --junit @ <ci.log",
        "DOTNET_JitLogJson=@ osrjit --settings ci.log main.il",
        "DOTNET_JitLogJson=@ osrjit stress --settings ci.log main.il",
        "DOTNET_JitStdOutFile=@ osrjit bisect --settings ci.log main.il",
        "DOTNET_JitTimeLogFile=@ osrjit --settings ci.log main.il",
        "DOTNET_JitReportFile=@ osrjit --settings ci.log main.il",
        "DOTNET_WritePGOData=1 DOTNET_PGODataPath=@ osrjit --settings ci.log main.il",
    ];
    let translating = translators.iter().flat_map(|line| sources.map(|file| line.replace('@', file)));
    let running = runners.iter().flat_map(|line| sources.iter().chain(&others).map(|file| line.replace('@', file)));
    for line in translating.chain(running) {
        let run = shell(&scratch, &line);
        assert!(run.code == 2 && run.stderr.contains("name another file"), "{line}: {run:?}");
        for (name, text) in INPUTS {
            assert_eq!(fs::read_to_string(scratch.path(name)).unwrap(), text, "{line}");
        }
    }
}

#[test]
fn an_earlier_output_is_replaced() {
    let scratch = project();
    for _ in 0..2 {
        shell(&scratch, "DOTNET_JitLogJson=log osrjit stress --settings ci.log main.il --junit out.xml").expect_code(0);
        assert_eq!(fs::read_to_string(scratch.path("log")).unwrap().matches("Main()").count(), 1);
    }
}

#[test]
fn two_uses_of_one_file_are_refused() {
    let scratch = project();
    shell(&scratch, "DOTNET_JitLogJson=out osrjit report main.il -o ./out").expect_code(2).expect_stderr("both name");
    shell(&scratch, "DOTNET_WritePGOData=1 DOTNET_PGODataPath=pgo osrjit main.il").expect_code(100);
    shell(&scratch, "DOTNET_ReadPGOData=1 DOTNET_PGODataPath=pgo DOTNET_JitLogJson=pgo osrjit main.il").expect_code(2);
    assert!(fs::read_to_string(scratch.path("pgo")).unwrap().contains("osrjit-pgo"));
}

#[test]
fn a_file_that_stdout_appends_to_keeps_its_lines() {
    let scratch = project();
    let all = scratch.write("all", "earlier\n");
    shell(&scratch, "osrjit disasm main.il -o /dev/stdout >>all").expect_code(0);
    shell(&scratch, "DOTNET_JitLogJson=/dev/stdout DOTNET_JitTimeLogFile=all osrjit main.il >>all").expect_code(100);
    let all = fs::read_to_string(all).unwrap();
    assert!(["earlier\n", ".entrypoint", "il_size", "share"].iter().all(|part| all.contains(part)), "{all}");
}

#[test]
fn the_logs_and_the_profiles_of_all_runs_are_gathered() {
    let branch = ".locals init (int32 n) again: ldloc.0 ldc.i4.1 add dup stloc.0 ldc.i4.5 blt again";
    let scratch = project();
    scratch.write(
        "other.il",
        format!(".assembly other {{}} .method static int32 Other() {{ .entrypoint {branch} ldc.i4.0 ret }}"),
    );
    scratch.write("body.inc", format!("{branch} ldc.i4 100 ret"));
    let knobs = "DOTNET_JitLogJson=log DOTNET_JitTimeLogFile=times DOTNET_WritePGOData=1 DOTNET_PGODataPath=pgo";
    let scenarios = "--scenario no_tiered_compilation --scenario jitstress1";
    shell(&scratch, &format!("{knobs} osrjit stress -j2 {scenarios} main.il other.il")).expect_code(0);
    let read = |name| fs::read_to_string(scratch.path(name)).unwrap();
    let run_of = |line| {
        let event: serde_json::Value = serde_json::from_str(line).unwrap();
        ["program", "settings"].map(|field| event[field].as_str().unwrap().to_owned())
    };
    assert_eq!(read("log").lines().map(run_of).collect::<BTreeSet<_>>().len(), 4);
    assert_eq!(read("times").matches("\ntotal").count(), 4);
    assert!(read("pgo").contains("Main()") && read("pgo").contains("Other()"), "{}", read("pgo"));
}
