//! Opens reports in Chromium and in Firefox, each started once, at 1280x720.
//!
//! Each page gets `checks.js`, which uses it as a reader would, logs what it finds wrong, and goes on to the next page.
//! A browser is `$CHROMIUM` or `$FIREFOX`, or else found on PATH.

use crate::common::dotnet::skip;
use crate::common::{Scratch, command};
use crate::{BROKEN_COMPILER, CRASH, FULL_OPTS, METHODS, report};
use rustix::process::{Pid, Signal, geteuid, kill_process_group};
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{LazyLock, mpsc};
use std::time::Duration;
use std::{env, io, thread};

/// With this variable set, a test that would be skipped fails.
const REQUIRED: &str = "OSRJIT_REQUIRE_BROWSERS";
const CHECKS: &str = include_str!("checks.js");
/// Only a hang should reach this.
const LONGEST_SILENCE: Duration = Duration::from_secs(180);

/// Each with the name of its checks.
static PAGES: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| {
    let methods: String = (0..10_000).map(|n| format!(".method static void M{n}() {{ ret }}\n")).collect();
    let calls: String = (0..10_000).map(|n| format!("call void M{n}()\n")).collect();
    let many = format!(".assembly many {{}}\n{methods}.method static void Main() {{ .entrypoint\n{calls}ret }}");
    let scratch = Scratch::new();
    vec![
        ("large", report(&["il-samples/benchmarks/objects/ast-interpreter.il"], "").1),
        ("small", report(&METHODS, FULL_OPTS).1),
        ("crash", report(&CRASH, "").1),
        ("broken", report(&["il-samples/tiers.il"], BROKEN_COMPILER).1),
        ("many", report(&[&scratch.write("many.il", many), "--methods", "M99?"], "").1),
    ]
});

fn browser_or_skip(variable: &str, names: &[&str]) -> Option<Command> {
    let folders = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&folders).flat_map(|folder| names.iter().map(move |name| folder.join(name)));
    let found = env::var_os(variable).map(PathBuf::from).or_else(|| on_path.into_iter().find(|path| path.exists()));
    if found.is_none() {
        assert!(env::var_os(REQUIRED).is_none(), "{REQUIRED} is set, and {} was not found", names[0]);
        skip(&format!("it needs {}, through {variable} or PATH", names[0]));
    }
    found.map(|path| command(path, ""))
}

fn check_pages(browser: &mut Command, scratch: &Scratch) {
    for (index, (name, page)) in PAGES.iter().enumerate() {
        let next = PAGES.get(index + 1).map_or("", |(name, _)| name);
        // Ahead of the page's own script, whose errors count too.
        let checks = format!("<script>{{ {CHECKS}\ncheckPage('{name}', '{next}'); }}</script><style>");
        scratch.write(&format!("{name}.html"), page.replacen("<style>", &checks, 1));
    }
    let (log, writer) = io::pipe().unwrap();
    browser.env("HOME", scratch.path("")).env("TMPDIR", scratch.path("")).process_group(0);
    browser.stdout(writer.try_clone().unwrap()).stderr(writer);
    let mut child = browser.arg(format!("file://{}.html", scratch.path(PAGES[0].0))).spawn().unwrap();
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || BufReader::new(log).lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let lines = std::iter::from_fn(|| lines.recv_timeout(LONGEST_SILENCE).ok());
    let lines: Vec<String> = lines.take_while(|line| !line.contains("ALL CHECKED")).collect();
    kill_process_group(Pid::from_child(&child), Signal::KILL).unwrap();
    child.wait().unwrap();

    let count = |word| lines.iter().filter(|line| line.contains(word)).count();
    assert!(count("FAILED") == 0 && count("PASSED") == CHECKS.matches("\ncheck('").count(), "{}", lines.join("\n"));
}

#[test]
fn the_page_works_in_chromium() {
    let Some(mut chromium) = browser_or_skip("CHROMIUM", &["chromium"]) else { return };
    let scratch = Scratch::new();
    let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
        --disable-component-update --disable-sync --enable-logging=stderr --window-size=1280,720";
    chromium.args(flags.split(' ')).arg("--host-resolver-rules=MAP * ~NOTFOUND");
    // It refuses to start its sandbox as root.
    chromium.args(geteuid().is_root().then_some("--no-sandbox"));
    check_pages(chromium.arg(format!("--user-data-dir={}", scratch.path("profile"))), &scratch);
}

#[test]
fn the_page_works_in_firefox() {
    let Some(mut firefox) = browser_or_skip("FIREFOX", &["firefox-esr", "firefox"]) else { return };
    let scratch = Scratch::new();
    let preferences = [
        ("devtools.console.stdout.content", true),
        ("network.dns.disabled", true),
        // These spare it a first run's pages and processes.
        ("browser.preonboarding.enabled", false),
        ("browser.aboutwelcome.enabled", false),
        ("browser.newtab.preload", false),
        ("datareporting.policy.dataSubmissionEnabled", false),
        ("dom.ipc.processPrelaunch.enabled", false),
    ];
    scratch
        .write("profile/user.js", preferences.map(|(name, value)| format!("user_pref('{name}', {value});\n")).concat());
    firefox.args(["--headless", "--offline", "--no-remote", "--width", "1280", "--height", "720"]);
    check_pages(firefox.args(["--profile", &scratch.path("profile")]), &scratch);
}
