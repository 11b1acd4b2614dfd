//! Our library beside .NET's, by reflection over all that ours has.

mod common;

use common::dotnet::{Dotnet, dotnet_or_skip};
use common::project_path;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

/// What a program prints on our library, and then on .NET's, given the first word of each of those lines.
fn on_both(dotnet: &Dotnet, name: &str) -> (String, String) {
    let program = format!("tests/both_libraries/{name}.cs");
    let run = |arguments: &[&str], library: &str| {
        let knobs = format!("CoreLibrary={library} SYSTEM_GLOBALIZATION_INVARIANT=1");
        dotnet.osrjit(&[&[&program[..]], arguments].concat(), &knobs).expect_code(0).stdout
    };
    let ours = run(&[], "own");
    let subjects: BTreeSet<&str> = ours.lines().filter_map(|line| line.split(' ').next()).collect();
    let theirs = run(&Vec::from_iter(subjects), "dotnet");
    (ours, theirs)
}

#[test]
fn every_method_gives_the_same_result_or_throws_the_same_type() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let (ours, theirs) = on_both(&dotnet, "every-method");
    let ours: BTreeMap<&str, &str> = ours.lines().filter_map(|line| line.split_once(" => ")).collect();
    let calls: Vec<(&str, &str)> = theirs.lines().filter_map(|line| line.split_once(" => ")).collect();
    assert!(calls.len() > 20_000, "only {} calls were made", calls.len());
    let differences = calls.iter().filter(|(call, outcome)| ours.get(call) != Some(outcome));
    let lines = differences.map(|(call, outcome)| format!("{call} gives {:?}, not {outcome}\n", ours.get(call)));
    let report: String = lines.collect();
    assert!(report.is_empty(), "{report}");
}

#[test]
fn every_interface_that_a_type_of_ours_lacks_is_listed() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    fn parse(listing: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let lines = listing.lines().map(|line| line.split(' '));
        lines.map(|mut words| (words.next().unwrap(), words.collect())).collect()
    }
    let (ours, theirs) = on_both(&dotnet, "interfaces");
    let ours = parse(&ours);

    let mut table = String::new();
    for (ty, interfaces) in parse(&theirs) {
        assert!(ours[ty].is_subset(&interfaces), "{ty} has an interface that .NET's lacks: {:?}", ours[ty]);
        // To name an interface that we lack altogether is a need already.
        let lacking: Vec<&str> = interfaces.difference(&ours[ty]).copied().filter(|it| ours.contains_key(it)).collect();
        if !lacking.is_empty() {
            // A signature spells these without a reference, so the table could not help.
            let built_in =
                "Boolean Char SByte Byte Int16 UInt16 Int32 UInt32 Int64 UInt64 IntPtr UIntPtr Single Double String";
            assert!(built_in.split(' ').all(|name| ty != format!("System.{name}")), "{ty} must implement {lacking:?}");
            table += &format!("{} {}\n", ty.split('+').next().unwrap(), lacking.join(" "));
        }
    }
    let listed = fs::read_to_string(project_path("src/types/needs/lacking-interfaces.txt")).unwrap();
    assert!(listed == table, "lacking-interfaces.txt should be:\n{table}");
}
