//! Hand-written CIL with shapes that C# never emits. Each `X.out` is what .NET 10 prints for `X.il`.

mod common;

use common::{file_in_every_tier, il_files};
use std::fs;

#[test]
fn every_tier_prints_what_dotnet_does() {
    for program in il_files("tests/cil") {
        let run = file_in_every_tier(&program);
        let expected = fs::read_to_string(program.with_extension("out")).unwrap();
        assert_eq!(run.stdout, expected, "{}:\n{}", program.display(), run.messages());
        run.expect_code(100);
    }
}
