//! `osrjit report`, and its page as headless Chromium shows it.
//!
//! Chromium is `$CHROMIUM`, or else found on PATH. Without one the page is not opened, unless `CI` is set.

mod common;

use common::{Scratch, command, finish, osrjit};
use std::{env, fs};

const MARKUP: &str = r#"
.assembly extern mscorlib {}
.assembly markup {}
.class '<img src=x>' {
  .method static int32 '<script>'(int32 n) { ldarg.0  ldc.i4.1  add  ret }
  .method static int32 Main() {
    .entrypoint
    .locals init (int32 n)
    ldstr "</script><!--<script>console.error('ran')</script>"  call void [mscorlib]System.Console::Write(string)
    next: ldloc n  call int32 '<img src=x>'::'<script>'(int32)  dup  stloc n  ldc.i4 100000  blt next
    ldc.i4.3  ret
  }
}"#;

fn write_report(scratch: &Scratch, program: &str, knobs: &str) -> String {
    let page = scratch.path("report.html");
    osrjit(&["report", program, "-o", &page], knobs).expect_code(0).expect_stderr("wrote ");
    page
}

/// The markup that the page's script has made, which must have logged nothing.
fn rendered(page: &str, address: &str) -> Option<String> {
    let folders = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&folders).map(|folder| folder.join("chromium"));
    let Some(chromium) = env::var_os("CHROMIUM").map(Into::into).into_iter().chain(on_path).find(|path| path.exists())
    else {
        assert!(env::var_os("CI").is_none(), "CI needs Chromium");
        eprintln!("there is no Chromium, so the page was not opened");
        return None;
    };
    let profile = Scratch::new();
    let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
        --disable-component-update --disable-sync --enable-logging=stderr --dump-dom";
    let mut browser = command(chromium, "");
    browser.env("HOME", profile.path("")).args(flags.split(' ')).arg(format!("--user-data-dir={}", profile.path("")));
    // Chromium refuses to start its sandbox as root.
    browser.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    let run = finish(browser.arg(format!("file://{page}#{address}"))).expect_code(0);
    assert!(!run.stderr.contains(":CONSOLE"), "{}", run.stderr);
    Some(run.stdout.split_once("</main>").unwrap().0.to_owned())
}

#[test]
fn an_osr_version_shows_its_entry_graph_passes_inlines_and_code() {
    let scratch = Scratch::new();
    let page = write_report(&scratch, "il-samples/tiers.il", "");
    let Some(shown) = rendered(&page, "") else { return };
    let graph = [r#"class="edge back" style="--heat: "#, r#"class="block marked""#, ">OSR entry</text>"];
    let panels = [
        "▶ OSR entry",
        r#"class="added""#,
        "✗ called  Collatz:Length(long):int<span",
        "✓ inlined ",
        "; Total bytes of code",
    ];
    for part in graph.into_iter().chain(panels) {
        assert!(shown.contains(part), "no `{part}` in {shown}");
    }

    let shown = rendered(&page, "version=1&search=main+osr").unwrap();
    for part in ["◆ patchpoint", ">patchpoint</text>", "Register code", "1 of 3 methods"] {
        assert!(shown.contains(part), "no `{part}` in {shown}");
    }
}

#[test]
fn the_programs_names_and_strings_stay_text() {
    let scratch = Scratch::new();
    let page = write_report(&scratch, &scratch.write("<b>.il", MARKUP), "");
    let text = fs::read_to_string(&page).unwrap();
    assert!(["<img", "<!--", "<b>", "console.error('ran')<"].iter().all(|markup| !text.contains(markup)));
    let Some(shown) = rendered(&page, "") else { return };
    assert!(shown.contains(">&lt;img src=x&gt;:&lt;script&gt;(int):int</a>"), "{shown}");
    assert!(shown.contains("ldstr \"&lt;/script&gt;&lt;!--") && shown.contains("exited with code 3"), "{shown}");
}

#[test]
fn a_thousand_methods_are_all_in_the_timeline() {
    let methods: String = (0..1000).map(|n| format!(".method static void M{n}() noinlining {{ ret }}\n")).collect();
    let calls: String = (0..1000).map(|n| format!("call void M{n}()\n")).collect();
    let program = format!(".assembly many {{}}\n{methods}.method static void Main() {{ .entrypoint\n{calls}ret }}");
    let scratch = Scratch::new();
    let page = write_report(&scratch, &scratch.write("many.il", program), "TieredCompilation=0");
    let Some(shown) = rendered(&page, "search=M99") else { return };
    assert_eq!(shown.matches(r#"class="track""#).count(), 1001);
    assert!(shown.contains("11 of 1001 methods"));
}

#[test]
fn a_run_that_goes_wrong_still_gets_its_page() {
    let scratch = Scratch::new();
    let page = scratch.path("report.html");
    let endless = scratch.write("endless.il", ".assembly a {} .method static void Main() { .entrypoint L: br L }");
    osrjit(&["report", &endless, "-o", &page, "--timeout", "2"], "").expect_code(0).expect_stderr("timed out");
    assert!(fs::read_to_string(&page).unwrap().contains("Main()"));

    fs::remove_file(&page).unwrap();
    osrjit(&["report", "LICENSE", "-o", &page], "").expect_code(2).expect_stderr("LICENSE:1:");
    assert!(!fs::exists(&page).unwrap());
}
