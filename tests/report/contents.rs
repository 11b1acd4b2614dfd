//! The data in the page, which needs no browser.

use crate::common::{Scratch, osrjit};
use crate::{BROKEN_COMPILER, CRASH, FULL_OPTS, METHODS, report};
use serde_json::Value;
use std::fs;

fn data(page: &str, id: &str) -> Option<Value> {
    let (_, rest) = page.split_once(&format!("<script type=\"application/json\" id=\"{id}\">"))?;
    Some(serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap())
}

/// Of the last version whose name has this in it.
fn detail(page: &str, method: &str) -> Option<Value> {
    let run = data(page, "run").unwrap();
    let index = items(&run["versions"]).iter().rposition(|version| text(&version["method"]).contains(method)).unwrap();
    data(page, &format!("detail-{}", index + 1))
}

fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// The fate and the reason of each call in the method's own IL.
fn calls(page: &str, method: &str) -> Vec<String> {
    let detail = detail(page, method).unwrap();
    let mut own = Vec::from_iter(items(&detail["calls"]).iter().filter(|call| call["frame"] == 0));
    own.sort_by_key(|call| call["il_offset"].as_u64());
    own.iter()
        .map(|call| format!("{}: {}", call["fate"].as_str().unwrap_or("inlined"), text(&call["reason"])))
        .collect()
}

#[test]
fn every_call_has_a_row_with_its_reason() {
    let (_, page) = report(&METHODS, FULL_OPTS);
    let unknown = "called: its target is not known, and no profile of its targets was used";
    let chain = calls(&page, "Cases:Chain");
    assert!(chain[..5].iter().all(|call| call.starts_with("inlined: ")), "{chain:?}");
    assert_eq!(chain[5..], ["called: it became a direct call after the last round of inlining", unknown]);
    let dead = "gone: it was optimized away, or this version never reaches it";
    assert_eq!(calls(&page, "Cases:Others"), [dead, unknown, "gone: it is expanded in place, or is dead code"]);
    assert_eq!(calls(&page, "Cases:Length"), ["called: it is an explicit tail call"]);
    assert_eq!(calls(&page, "Cases:Main"), ["called: its attributes forbid it"; 3]);

    let main_under = |knobs| calls(&report(&METHODS, knobs).1, "Cases:Main");
    assert_eq!(main_under("JITMinOpts=1"), ["called: MinOpts does not inline"; 3]);
    assert_eq!(main_under("TieredCompilation=0 JitDisablePasses=inline"), ["called: the inliner did not run"; 3]);
}

#[test]
fn a_pattern_names_the_methods_that_have_detail() {
    for knobs in ["", FULL_OPTS] {
        let (_, page) = report(&[METHODS[0], "--methods", "Cases:Tw* Arms"], knobs);
        let has_code = |method| detail(&page, method).is_some_and(|detail| text(&detail["code"]).contains(method));
        assert_eq!(["Cases:Twice", "Cases:Arms", "Cases:Main"].map(has_code), [true, true, false]);
    }
    let (run, _) = report(&[METHODS[0], "--methods", "Cases::Twice"], "");
    run.expect_stderr("no compiled method matches `Cases::Twice`");
}

#[test]
fn a_compilation_that_dies_has_its_name_and_il_whatever_the_pattern() {
    let (_, page) = report(&["il-samples/tiers.il", "--methods", "Main"], BROKEN_COMPILER);
    let run = data(&page, "run").unwrap();
    let last = items(&run["versions"]).last().unwrap();
    assert_eq!(
        [&last["method"], &last["failure"]],
        ["Collatz:Length(long):int", "The run ended during this compilation."]
    );
    assert!(detail(&page, "Collatz:Length").unwrap()["il"].to_string().contains("Collatz::Next"));
}

#[test]
fn long_output_keeps_its_end_and_a_long_trace_is_whole() {
    let (run, page) = report(&CRASH, "");
    let ending = &data(&page, "run").unwrap()["ending"];
    let (start, end) = (text(&ending["stdout"]["start"]), text(&ending["stdout"]["end"]));
    assert!(run.stdout.starts_with(start) && run.stdout.ends_with(end) && end.ends_with("the last line\n"));
    assert_eq!(ending["stdout"]["bytes_cut"], run.stdout.len() - start.len() - end.len());
    let trace = text(&ending["trace"]["start"]);
    assert!(trace.starts_with("Unhandled exception. System.NullReferenceException") && trace.len() > 64 << 10);
    assert_eq!(trace.matches("\n   at ").count(), 992);
    assert!(text(&ending["stderr"]["start"]).starts_with("Unhandled exception"), "{}", ending["stderr"]["start"]);
    assert!(["<img", "<!--", "<b>", "console.error('ran')<"].iter().all(|markup| !page.contains(markup)));
}

#[test]
fn a_run_that_hangs_gets_its_page_and_one_that_cannot_start_gets_none() {
    let scratch = Scratch::new();
    let endless = ".assembly a {} .method static void Main() { .entrypoint L: br L }";
    let (run, page) = report(&[&scratch.write("endless.il", endless), "--timeout", "2"], "");
    run.expect_stderr("the program timed out");
    assert_eq!(data(&page, "run").unwrap()["ending"]["is_failure"], true);
    assert!(detail(&page, "Main").is_some());

    let page = scratch.path("report.html");
    osrjit(&["report", "LICENSE", "-o", &page], "").expect_code(2).expect_stderr("LICENSE:1:");
    assert!(!fs::exists(&page).unwrap());
}
