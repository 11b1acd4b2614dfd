//! Rules of .NET that a program can observe. Each `X.out` in `tests/semantics` is what .NET 10 prints for `X.il`, or for
//! `X.dll`, which `scripts/record-test-images.sh` makes from `X.cs`.

mod common;

use common::{file_in_every_tier, has_vectors, il_files, project_path, run_file};
use std::fs;
use std::path::Path;

fn prints_what_dotnet_prints(program: &Path) {
    let run = file_in_every_tier(program);
    let expected = fs::read_to_string(program.with_extension("out")).unwrap();
    assert_eq!(run.stdout, expected, "{}:\n{}", program.display(), run.messages());
    run.expect_code(100);
}

#[test]
fn programs_in_il() {
    il_files("tests/semantics").iter().for_each(|program| prints_what_dotnet_prints(program));
}

#[test]
fn programs_in_csharp() {
    let files = fs::read_dir(project_path("tests/semantics")).unwrap().map(|entry| entry.unwrap().path());
    let sources: Vec<_> = files.filter(|path| path.extension() == Some("cs".as_ref())).collect();
    assert!(!sources.is_empty());
    sources.iter().for_each(|source| prints_what_dotnet_prints(&source.with_extension("dll")));
}

#[test]
fn knobs_change_the_width_of_vectors_and_no_result() {
    let expected = fs::read_to_string(project_path("tests/semantics/vector-lanes.out")).unwrap();
    for (knobs, widths) in [
        ("", "32 True True"),
        ("MaxVectorTBitWidth=128", "16 True True"),
        ("PreferredVectorBitWidth=128 TieredCompilation=0", "16 True False"),
        ("EnableAVX2=0", "16 False False"),
    ] {
        let run = run_file("tests/semantics/vector-lanes.dll", knobs).expect_code(100);
        assert_eq!(run.stdout, expected, "under `{knobs}`");
        run.expect_stderr(if has_vectors() { widths } else { "16 False False" });
    }
}

#[test]
fn a_library_is_initialized_and_sees_thrown_objects_its_own_way() {
    prints_what_dotnet_prints(&project_path("tests/semantics/library/caller.dll"));
}

#[test]
fn a_debug_build_is_compiled_once_without_optimization() {
    let run = run_file("tests/semantics/debug-build-lifetime.dll", "").expect_code(100);
    assert_eq!(run.tiers_of("P:Main("), ["MinOpts"]);
    assert_eq!(run.tiers_of("P:Survives("), ["MinOpts"]);
}

#[test]
fn a_name_too_long_to_write_is_abridged_in_the_log() {
    let run = run_file("tests/semantics/nested-datatype.dll", "").expect_code(100);
    assert!(run.log().iter().any(|(method, _)| method.contains("...]:")));
}
