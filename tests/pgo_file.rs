//! Static PGO: a profile that one run saves and another uses.

mod common;

use common::{OSRJIT, Run, Scratch, command, run_file, run_il};
use std::fs;
use std::io::Read;
use std::process::Stdio;

const WRITE: &str = "WritePGOData=1 TieredPGO_InstrumentOnlyHotCode=0";
const READ: &str = "ReadPGOData=1 TieredCompilation=0 JitProfileChecks=1";

const PROGRAM: &str = r#"
.assembly extern mscorlib {} .assembly app {}
.class Shape {
  .method instance void .ctor() { ret }
  .method public virtual instance int32 Sides() { ldc.i4.0 ret } }
.class Box`1<T> extends Shape {
  .method instance void .ctor() { ret }
  .method public virtual instance int32 Sides() { ldc.i4.4 ret } }
.class P {
  .method static int32 Odd(int32) noinlining { ldarg.0 ldc.i4.3 and brtrue yes ldc.i4.0 ret yes: ldc.i4.1 ret }
  .method static int32 Count(class Shape) noinlining { ldarg.0 callvirt instance int32 Shape::Sides() ret }
  .method static int32 Main() { .entrypoint .locals init (int32 n, int32 sum)
    again: ldloc n call int32 P::Odd(int32)
    newobj instance void class Box`1<int32[]>::.ctor() call int32 P::Count(class Shape)
    add ldloc sum add stloc sum
    ldloc n ldc.i4.1 add dup stloc n ldc.i4 400 blt again
    ldloc sum ldc.i4 1800 sub ret } }
"#;

struct Profile {
    _folder: Scratch,
    path: String,
}

impl Profile {
    fn saved(knobs: &str) -> Profile {
        let folder = Scratch::new();
        let profile = Profile { path: folder.path("app.pgo"), _folder: folder };
        assert_eq!(profile.run(PROGRAM, knobs).messages(), "");
        profile
    }

    fn run(&self, program: &str, knobs: &str) -> Run {
        run_il(program, &format!("{knobs} PGODataPath={}", self.path)).expect_code(100)
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }

    fn record(&self, method: &str) -> serde_json::Value {
        serde_json::from_str(self.text().lines().find(|line| line.contains(method)).unwrap()).unwrap()
    }
}

#[test]
fn the_file_holds_the_true_counts_whichever_tier_counted() {
    for knobs in [WRITE, "WritePGOData=1 TieredCompilation=0"] {
        let profile = Profile::saved(knobs);
        assert!(profile.text().starts_with(r#"{"format":"osrjit-pgo","version":1,"#));
        assert_eq!(profile.record("P:Odd(")["calls"], 400);
        assert_eq!(profile.record("P:Odd(")["edges"].to_string(), "[[300,100]]");
        assert_eq!(
            profile.record("P:Count(")["sites"][0]["classes"].to_string(),
            r#"[[["Box`1","[]","System.Int32"],400]]"#
        );
    }
}

#[test]
fn a_saved_profile_is_used_with_tiering_off_and_on() {
    let profile = Profile::saved(WRITE);
    let run = profile.run(PROGRAM, &format!("{READ} JitDump=Count")).expect_stderr("Box`1[int[]]:Sides");
    assert_eq!(run.tiers_of("P:Odd("), ["FullOpts with Static PGO"]);
    let run = profile.run(PROGRAM, "ReadPGOData=1 TC_CallCountingDelayMs=0");
    assert_eq!(run.tiers_of("P:Odd("), ["Tier0", "Tier1 with Static PGO"]);
}

#[test]
fn delegate_targets_survive_the_file() {
    let (scratch, sample) = (Scratch::new(), "il-samples/pgo/delegate-site.il");
    let path = scratch.path("app.pgo");
    let first = run_file(sample, &format!("{WRITE} PGODataPath={path}")).expect_code(100);
    assert!(fs::read_to_string(&path).unwrap().contains(r#""targets":"#));
    let second = run_file(sample, &format!("{READ} PGODataPath={path}")).expect_code(100);
    assert_eq!(second.stdout, first.stdout);
    assert!(!second.stderr.contains("warning"), "{}", second.stderr);
}

#[test]
fn only_a_changed_method_is_skipped() {
    let profile = Profile::saved(WRITE);
    let renumbered = PROGRAM.replace(".class Shape {", ".class Shape { .method static void New() { ret }");
    let run = profile.run(&renumbered.replace("ldc.i4.3 and brtrue", "ldc.i4.4 rem brtrue"), READ);
    assert_eq!(run.tiers_of("P:Odd("), ["FullOpts"]);
    assert_eq!(run.tiers_of("P:Count("), ["FullOpts with Static PGO"]);
    run.expect_stderr("entry for P:Odd(int):int is skipped: the method's IL has changed");
}

#[test]
fn a_wrong_profile_costs_no_correctness() {
    let profile = Profile::saved(WRITE);
    let good = profile.text().replace("[[300,100]]", "[[0,99999999]]");
    for class in [r#""System.String""#, r#""Gone""#, r#""Box`1""#, r#""[]","System.Void""#, r#""[,,""#, ""] {
        fs::write(&profile.path, good.replace(r#""Box`1","[]","System.Int32""#, class)).unwrap();
        assert_eq!(profile.run(PROGRAM, READ).tiers_of("P:Count("), ["FullOpts with Static PGO"]);
    }
}

#[test]
fn reading_and_writing_together_keep_the_entries() {
    let profile = Profile::saved(WRITE);
    let before = profile.text();
    profile.run(PROGRAM, &format!("{WRITE} ReadPGOData=1"));
    assert_eq!(profile.text(), before);
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_never_replaced() {
    let profile = Profile::saved(WRITE);
    let good = profile.text();
    for (text, reason) in [
        (good.replace(r#""version":1"#, r#""version":2"#).as_str(), "newer"),
        (&good[..good.len() - 9], "is damaged at line"),
        ("my notes\n", "not a profile"),
    ] {
        fs::write(&profile.path, text).unwrap();
        for knobs in [READ, WRITE, "ReadPGOData=1 WritePGOData=1"] {
            let run = profile.run(PROGRAM, knobs).expect_stderr(reason).expect_stderr(&profile.path);
            assert!(!run.stderr.contains("Static PGO"));
            assert_eq!(profile.text(), text);
        }
    }
}

#[test]
fn a_bad_path_gets_a_warning() {
    let scratch = Scratch::new();
    for (knobs, reason) in [
        (WRITE.to_owned(), "without PGODataPath"),
        (format!("{READ} PGODataPath={}", scratch.path("none")), "does not exist"),
        (format!("{WRITE} PGODataPath={}", scratch.path("none/app.pgo")), "cannot write the PGO file"),
        (format!("{WRITE} PGODataPath={}", scratch.path("")), "not a regular file"),
    ] {
        run_il(PROGRAM, &knobs).expect_code(100).expect_stderr(reason);
    }
}

#[test]
fn runs_that_overlap_keep_each_others_entries() {
    for knobs in [WRITE.to_owned(), format!("{WRITE} ReadPGOData=1")] {
        let profile = Profile::saved(WRITE);
        let scratch = Scratch::new();
        let wait = "call string [mscorlib]System.Console::ReadLine() pop again:";
        let start = |name: &str| {
            let text = PROGRAM.replace("again:", wait).replace(".assembly app", &format!(".assembly {name}"));
            let mut run = command(OSRJIT, &format!("{knobs} PGODataPath={}", profile.path));
            run.arg(scratch.write(&format!("{name}.il"), text)).stdin(Stdio::piped()).stderr(Stdio::piped());
            let mut run = run.spawn().unwrap();
            // The file has been read by the time of the first log line.
            run.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
            run
        };
        let names = ["a", "b", "c", "d", "e", "f"];
        let mut runs = names.map(start);
        runs.iter_mut().for_each(|run| drop(run.stdin.take()));
        runs.iter_mut().for_each(|run| assert_eq!(run.wait().unwrap().code(), Some(100)));
        let has = |name: &str| profile.text().contains(&format!(r#""assembly":"{name}""#));
        assert!(names.into_iter().all(has), "{}", profile.text());
        assert_eq!(has("app"), knobs.contains("ReadPGOData"));
    }
}
