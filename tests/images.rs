//! The images that are committed for the tests, which must be those of their sources.

mod common;

use common::{Scratch, command, finish, project_path};
use std::fs;

const SCRIPT: &str = "scripts/record-test-images.sh";

#[test]
fn every_image_was_made_from_its_sources() {
    finish(command("bash", "").args([SCRIPT, "--check"])).expect_code(0);
}

#[test]
fn a_change_to_any_part_is_noticed() {
    let parts =
        ["strings.cs", "strings.dll", "strings.out", "Show.cs", "New_York"].map(|it| format!("tests/library/{it}"));
    let scratch = Scratch::new();
    let copy = |name: &str, extra: &[u8]| scratch.write(name, [&fs::read(project_path(name)).unwrap(), extra].concat());
    let script = copy(SCRIPT, b"");
    let check = || finish(command("bash", "").args([&script, "--check"]));
    copy("tests/images.sha256", b"");
    parts.iter().for_each(|part| _ = copy(part, b""));
    check().expect_code(0);
    for part in &parts {
        copy(part, b"\n");
        check().expect_code(1).expect_stderr("strings.cs");
        copy(part, b"");
    }
    scratch.write("tests/library/unlisted.dll", "MZ");
    check().expect_code(1).expect_stderr("unlisted.cs");
}
