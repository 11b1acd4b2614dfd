//! Every sample prints what .NET prints, in every tier.

mod common;

use common::dotnet::dotnet_or_skip;
use common::{TIERS, file_in_every_tier, has_vectors, il_files, project_path, run_file};
use std::fs;

fn check_folder(folder: &str) {
    for program in il_files(folder) {
        let run = file_in_every_tier(&program);
        let expected = fs::read_to_string(program.with_extension("out")).unwrap();
        assert_eq!(run.stdout, expected, "{}:\n{}", program.display(), run.messages());
        run.expect_code(100);
    }
}

#[test]
fn osr() {
    check_folder("il-samples/osr");
}

#[test]
fn pgo() {
    check_folder("il-samples/pgo");
}

#[test]
fn optimizer() {
    check_folder("il-samples/optimizer");
}

#[test]
fn audit() {
    check_folder("il-samples/audit");
}

#[test]
fn wrong_code() {
    check_folder("il-samples/wrong-code");
}

#[test]
fn patchpoints() {
    check_folder("il-samples/patchpoints");
}

#[test]
fn threads() {
    check_folder("il-samples/threads");
}

#[test]
fn what_dotnet_gets_wrong() {
    for program in il_files("il-samples/dotnet-bugs") {
        let expected = fs::read_to_string(program.with_extension("out")).unwrap();
        if !fs::read_to_string(&program).unwrap().contains("Intrinsics.X86") {
            assert_eq!(file_in_every_tier(&program).expect_code(100).stdout, expected, "{}", program.display());
        } else if let Some(dotnet) = dotnet_or_skip().filter(|_| has_vectors()) {
            for knobs in TIERS {
                assert_eq!(dotnet.osrjit(&[program.to_str().unwrap()], knobs).expect_code(100).stdout, expected);
            }
        }
    }
}

#[test]
fn startup() {
    check_folder("il-samples/benchmarks/startup");
}

#[test]
fn the_first_sample_shows_each_tier() {
    let run = run_file("il-samples/tiers.il", "").expect_code(0);
    assert_eq!(run.stdout, fs::read_to_string(project_path("il-samples/tiers.out")).unwrap());
    assert_eq!(run.tiers_of("Collatz:Next(")[0], "Tier0");
    assert!(run.tiers_of("Collatz:Main(").last().unwrap().starts_with("Tier1-OSR @0x0"), "{}", run.stderr);
    assert_eq!(run.tiers_of("Collatz:Length(").last(), Some(&"Tier1 with Dynamic PGO"));
}
