//! Every sample prints what .NET prints, in every tier.

mod common;

use common::{file_in_every_tier, il_files, project_path, run_file};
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
