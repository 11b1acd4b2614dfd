//! `osrjit report`: what its page holds (`contents`), and how browsers show that (`browsers`).

mod browsers;
#[path = "../common/mod.rs"]
mod common;
mod contents;

use common::{Run, osrjit};
use std::fs;

const METHODS: [&str; 1] = ["tests/report/methods.il"];
const CRASH: [&str; 6] = ["tests/report/crash.il", "--entry", "<img src=x>:Start", "--", "two words", "<b>"];
const FULL_OPTS: &str = "TieredCompilation=0";
/// The compiler dies in `invert-loops`.
const BROKEN_COMPILER: &str = "JitProfileChecks=1 JitInjectFault=skew-profile";

/// Gives the run and the page.
fn report(arguments: &[&str], knobs: &str) -> (Run, String) {
    let scratch = common::Scratch::new();
    let page = scratch.path("report.html");
    let run = osrjit(&[&["report", "-o", &page], arguments].concat(), knobs).expect_code(0).expect_stderr("wrote ");
    (run, fs::read_to_string(page).unwrap())
}
