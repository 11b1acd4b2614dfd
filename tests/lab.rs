//! Stress, bisect, reduce and fuzz, tried on the bugs that `JitInjectFault` plants.

mod common;

use common::{OSRJIT, Run, Scratch, command, file_in_every_tier, finish, il_files, osrjit, run_file};
use rustix::process::{Pid, Signal, kill_process};
use std::fs;
use std::io::Read;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::time::Duration;

const EXPOSED: &str = "il-samples/osr/exposed-struct-span.il";
const HELLO: &str = "il-samples/benchmarks/startup/hello.il";
const FAULT: &str = "JitInjectFault=promote-exposed";

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn lab(line: &str, knobs: &str) -> Run {
    osrjit(&words(line), knobs)
}

/// Pastes into a shell the last line that a tool printed, without its label.
fn paste_last_line(run: &Run) -> Run {
    let line = run.stdout.lines().last().unwrap();
    finish(command("sh", "").args(["-c", line.strip_prefix("repeat:").unwrap_or(line)]))
}

#[test]
fn stress_passes_a_sound_program_under_every_scenario() {
    let run = lab(&format!("stress {HELLO}"), "").expect_code(0);
    assert_eq!(run.stdout.lines().last().unwrap().split_whitespace().take(3).collect::<Vec<_>>(), ["total", "82", "0"]);
}

#[test]
fn stress_reports_a_difference_with_a_line_that_repeats_it() {
    let scratch = Scratch::new();
    let (program, junit) = (scratch.path("it's <a> test.il"), scratch.path("junit.xml"));
    fs::copy(common::project_path(EXPOSED), &program).unwrap();
    let scenarios = words("--scenario jitminopts --scenario jitosr_stress");
    let run = osrjit(&[&["stress", &program, "--junit", &junit], &scenarios[..]].concat(), FAULT)
        .expect_code(1)
        .expect_stdout("under jitosr_stress: exit code 1, not 100; stdout line ");
    paste_last_line(&run).expect_code(1);
    let report = fs::read_to_string(junit).unwrap();
    assert!(report.contains(r#"tests="2""#) && report.contains(r#"failures="1""#), "{report}");
    assert!(report.contains("&lt;a&gt;") && !report.contains("<a>"), "{report}");
}

#[test]
fn shards_divide_the_runs_between_them() {
    let scratch = Scratch::new();
    let junit = scratch.path("junit.xml");
    let mut names = Vec::new();
    for shard in ["1/2", "2/2"] {
        lab(&format!("stress {HELLO} --scenario jitstress1 --seeds 5 --shard {shard} --junit {junit}"), "")
            .expect_code(0);
        let report = fs::read_to_string(&junit).unwrap();
        names.extend(report.split("jitstress1, seed ").skip(1).map(|rest| rest[..1].to_owned()));
    }
    assert_eq!(names, ["0", "2", "4", "1", "3"]);
    lab(&format!("stress {HELLO} --shard 0/2"), "").expect_code(2).expect_stderr("from 1 to N");
}

#[test]
fn stress_searches_folders_and_skips_only_libraries() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("deep")).unwrap();
    fs::copy(common::project_path(HELLO), scratch.path("deep/hello.IL")).unwrap();
    scratch.write("library.il", ".assembly library {}");
    let line = format!("stress {} --scenario normal", scratch.path(""));
    lab(&line, "").expect_code(0).expect_stderr("skipping the library").expect_stdout("normal         1       0");
    scratch.write("broken.il", "nonsense");
    lab(&line, "").expect_code(2).expect_stderr("broken.il:1:1").expect_stdout("normal         1       0       1");
}

/// Runs `stress` with a shell script in the part of the other runtime.
fn stress_on_runtime(script: &str, timeout: &str) -> Run {
    let scratch = Scratch::new();
    let runtime = format!("sh {}", scratch.write("runtime.sh", script));
    osrjit(&["stress", HELLO, "--scenario", "jitstress2", "--runtime", &runtime, "--timeout", timeout], "")
}

#[test]
fn another_runtime_gets_the_image_and_the_knobs() {
    let script =
        format!(r#"test "$DOTNET_JitStress" = 2 -a -f "${{1%.dll}}.runtimeconfig.json" && exec {OSRJIT} "$1""#);
    stress_on_runtime(&script, "60").expect_code(0);
    stress_on_runtime("echo Goodbye; exit 100", "60").expect_code(1).expect_stdout("is `Goodbye`, not `Hello, world!`");
    stress_on_runtime("kill -SEGV $$", "60").expect_code(1).expect_stdout("crashed with signal 11");
    stress_on_runtime("sleep 1000", "1").expect_code(1).expect_stdout("timed out");
    lab(&format!("stress {HELLO} --runtime /no/such/runtime"), "").expect_code(2).expect_stderr("cannot start");
}

#[test]
fn ctrl_c_leaves_no_child_and_no_file() {
    let (scratch, temporary) = (Scratch::new(), Scratch::new());
    let (pid_file, junit) = (scratch.path("pid"), scratch.path("junit.xml"));
    let runtime = format!("sh {}", scratch.write("runtime.sh", format!("echo $$ > {pid_file}; exec sleep 1000")));
    let mut stress = command(OSRJIT, "");
    stress.env("TMPDIR", temporary.path("")).args(["stress", HELLO, "-j1", "--runtime", &runtime, "--junit", &junit]);
    // A shell's background job ignores Ctrl-C, and its children inherit that.
    // SAFETY: `signal` may be called between `fork` and `exec`.
    unsafe {
        stress.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        })
    };
    let mut stress = stress.spawn().unwrap();
    let sleeper = loop {
        assert!(stress.try_wait().unwrap().is_none(), "stress ended before it started the runtime");
        match fs::read_to_string(&pid_file) {
            Ok(pid) if pid.ends_with('\n') => break pid,
            _ => std::thread::sleep(Duration::from_millis(10)),
        }
    };
    kill_process(Pid::from_child(&stress), Signal::INT).unwrap();
    assert_eq!(stress.wait().unwrap().code(), Some(130));
    assert!(!Path::new("/proc").join(sleeper.trim()).exists());
    assert!(!Path::new(&junit).exists());
    assert_eq!(fs::read_dir(temporary.path("")).unwrap().count(), 0);
}

#[test]
fn children_and_theirs_die_with_a_lab_that_is_killed() {
    // `timeout` and `setsid` leave the process group that they were started in.
    for launcher in ["sh", "timeout 1000 sh", "setsid sh"] {
        let scratch = Scratch::new();
        let fifo = scratch.path("fifo");
        finish(command("mkfifo", "").arg(&fifo)).expect_code(0);
        let script =
            scratch.write("runtime.sh", format!("exec 3>{fifo}; sleep 100 & echo >&3; wait; echo survived >&3"));
        let mut stress = command(OSRJIT, "");
        stress.env("TMPDIR", scratch.path("")).args([
            "stress",
            HELLO,
            "-j1",
            "--runtime",
            &format!("{launcher} {script}"),
        ]);
        let mut stress = stress.spawn().unwrap();
        let mut fifo = fs::File::open(fifo).unwrap();
        fifo.read_exact(&mut [0]).unwrap();
        stress.kill().unwrap();
        stress.wait().unwrap();
        // The pipe ends when the script and its child are both gone.
        assert_eq!(std::io::read_to_string(fifo).unwrap(), "", "{launcher}");
    }
}

#[test]
fn bisect_names_the_method_and_its_patchpoint() {
    let line = format!("bisect --scenario jitosr_stress {EXPOSED}");
    let run =
        lab(&line, FAULT).expect_code(1).expect_stdout("method:     Prog:Fill[").expect_stdout("patchpoint: OSR @0x");
    let repeated = paste_last_line(&run).expect_code(1);
    assert_eq!(repeated.log().iter().filter(|(_, tier)| tier.contains("OSR")).count(), 1, "{}", repeated.stderr);
    lab(&line, "").expect_code(0).expect_stdout("nothing to bisect");
}

#[test]
fn bisect_names_the_pass() {
    let line = "bisect --scenario no_tiered_compilation il-samples/optimizer/bounds-checks.il";
    let run = lab(line, "JitInjectFault=drop-bounds-check").expect_code(1).expect_stdout("needs optimization");
    assert!(run.stdout.lines().any(|line| line.starts_with("pass:") && line.contains("ranges")), "{}", run.stdout);
}

#[test]
fn reduce_leaves_a_short_program_that_fails_only_with_the_fault() {
    let scratch = Scratch::new();
    let small = scratch.path("small.il");
    lab(&format!("reduce --scenario jitosr_stress {EXPOSED} -o {small}"), FAULT).expect_code(1);
    assert!(fs::read_to_string(&small).unwrap().lines().count() < 80);
    let stress = format!("stress --scenario jitosr_stress {small}");
    lab(&stress, FAULT).expect_code(1);
    lab(&stress, "").expect_code(0);
}

#[test]
fn fuzz_finds_each_planted_fault() {
    for fault in ["promote-exposed", "drop-bounds-check", "skew-profile"] {
        let scratch = Scratch::new();
        let options = format!("--count 10 --scenario jitosr_stress --reduce 0 --keep {}", scratch.path("kept"));
        let batch = |seed| lab(&format!("fuzz --seed {seed} {options}"), &format!("JitInjectFault={fault}"));
        let found = (1..=500).step_by(10).map(batch).find(|run| run.code != 0);
        found.unwrap_or_else(|| panic!("500 programs miss {fault}")).expect_code(1).expect_stdout("FAILED seed");
        assert_ne!(fs::read_dir(scratch.path("kept")).unwrap().count(), 0);
    }
}

#[test]
fn fuzz_finds_no_other() {
    let scratch = Scratch::new();
    lab(&format!("fuzz --count 20 --reduce 0 --keep {}", scratch.path("kept")), "")
        .expect_code(0)
        .expect_stdout("0 of 20");
}

#[test]
fn a_seed_always_gives_the_same_program() {
    let program = |seed: &str| osrjit(&["fuzz", "--seed", seed, "--print"], "").expect_code(0).stdout;
    assert_eq!(program("7"), program("7"));
    assert_ne!(program("7").lines().count(), program("8").lines().count());
}

#[test]
fn programs_that_the_fuzzer_once_reduced_agree_in_every_tier() {
    for program in il_files("tests/fuzzed") {
        assert_ne!(file_in_every_tier(&program).code, 70, "{}", program.display());
    }
}

#[test]
fn the_scripts_replay_scenarios() {
    let script = |line: &str| finish(command("bash", "").env("OSRJIT", OSRJIT).args(words(line)));
    let replayed = script(&format!("scripts/replay.sh jitphysicalpromotion_full {HELLO}"))
        .expect_code(100)
        .expect_stderr("export DOTNET_JitStressModeNames='STRESS_PHYSICAL_PROMOTION_COST STRESS_NO_OLD_PROMOTION'");
    assert_eq!(replayed.log(), run_file(HELLO, "TieredCompilation=0").log());
    script(&format!("scripts/replay.sh nonsense {HELLO}")).expect_code(2);
    script(&format!("scripts/stress-matrix.sh {HELLO} --shard 1/20")).expect_code(0).expect_stdout("normal");
}
