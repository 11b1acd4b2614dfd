//! A PGO file of format 1, as the first release wrote it, still serves, though register code has changed since.

mod common;

use common::{project_path, run_file};

const FILE: &str = "tests/pgo_file/format-1.pgo";

#[test]
fn each_method_of_the_program_gets_its_saved_profile() {
    let knobs = format!("ReadPGOData=1 TieredCompilation=0 JitNoInline=1 PGODataPath={FILE}");
    let run = run_file("il-samples/audit/memory.il", &knobs).expect_code(100);
    let text = std::fs::read_to_string(project_path(FILE)).unwrap();
    let records = text.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let own: Vec<_> = records.filter(|record| record["assembly"] == "memory").collect();
    assert_eq!(own.len(), 10);
    for record in own {
        assert_eq!(run.tiers_of(record["method"].as_str().unwrap()), ["FullOpts with Static PGO"], "{record}");
    }
}
