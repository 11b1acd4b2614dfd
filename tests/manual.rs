//! Runs the commands that the manual shows.
//!
//! Every `sh` and `console` block of a page runs, in order, in one scratch folder. A `console` block also shows
//! output, after each `$ command`: those lines must come out, in order. Numbers may differ there, and `...` stands
//! for any text. A block that needs more than osrjit and a shell, or runs for long, is marked `bash`.
//! One that names a C# file gets .NET too.

mod common;

use common::dotnet::dotnet_or_skip;
use common::{OSRJIT, Scratch, command, finish, project_path};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

/// Lets a page say `cargo run` for the binary under test. Exit codes 1, 100 and 134 are results, not failures.
const PREAMBLE: &str = r#"
cargo() { if [[ $1 == run ]]; then while [[ $1 != -- ]]; do shift; done; osrjit "${@:2}"; fi; }
trap 'code=$?; [[ $code =~ ^(1|100|134)$ ]] || exit $code' ERR
exec 2>&1
"#;

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(project_path("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension() == Some("md".as_ref()));
    docs.chain(["README.md", "il-samples/README.md"].map(project_path)).collect()
}

/// The commands of a `console` block, and the lines of output that it shows.
fn split_session(block: &str) -> (String, Vec<&str>) {
    let (mut script, mut shown) = (String::new(), Vec::new());
    for line in block.lines() {
        match line.strip_prefix("$ ").or(script.ends_with("\\\n").then_some(line)) {
            Some(command) => script += &format!("{command}\n"),
            None => shown.push(line),
        }
    }
    (script, shown)
}

/// A line without its numbers and its spacing.
fn skeleton(line: &str) -> String {
    let words = line.split_inclusive(|c: char| !c.is_alphanumeric());
    let without_number =
        |word: &str| word.replace(|c: char| c.is_alphanumeric() && word.starts_with(char::is_numeric), "");
    words.map(without_number).collect::<String>().replace([' ', '\t'], "")
}

fn shows(shown: &str, actual: &str) -> bool {
    skeleton(shown)
        .split("...")
        .try_fold(skeleton(actual).as_str(), |rest, part| Some(rest.split_once(part)?.1))
        .is_some()
}

#[test]
fn every_command_works_as_shown() {
    let mut blocks_run = 0;
    for page in pages() {
        let scratch = Scratch::new();
        fs::create_dir_all(scratch.path("target/release")).unwrap();
        symlink(OSRJIT, scratch.path("target/release/osrjit")).unwrap();
        for folder in ["il-samples", "scripts", "tests"] {
            symlink(project_path(folder), scratch.path(folder)).unwrap();
        }
        let path = format!("{}:{}", scratch.path("target/release"), std::env::var("PATH").unwrap());

        for block in fs::read_to_string(&page).unwrap().split("```").skip(1).step_by(2) {
            let (script, shown) = match block.split_once('\n') {
                Some(("sh", script)) => (script.to_owned(), Vec::new()),
                Some(("console", session)) => split_session(session),
                _ => continue,
            };
            let mut bash = command("bash", "");
            bash.current_dir(scratch.path("")).envs([("PATH", path.as_str()), ("OSRJIT", "osrjit")]);
            if script.contains(".cs") {
                let Some(dotnet) = dotnet_or_skip() else { continue };
                bash.env("DOTNET_ROOT", dotnet.root).env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
            }
            let run = finish(bash.args(["-c", &format!("{PREAMBLE}{script}exit 0")]));
            let context = format!("in {}:\n{script}\nwhich printed:\n{}", page.display(), run.stdout);
            assert_eq!(run.code, 0, "{context}");
            let mut lines = run.stdout.lines();
            for line in shown.iter().filter(|line| !["", "..."].contains(&line.trim())) {
                assert!(lines.any(|actual| shows(line, actual)), "no line `{line}` {context}");
            }
            blocks_run += 1;
        }
    }
    assert!(blocks_run > 10);
}

#[test]
fn every_sample_is_in_the_list_of_samples() {
    let list = fs::read_to_string(project_path("il-samples/README.md")).unwrap();
    let mut folders = vec![project_path("il-samples")];
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension() == Some("il".as_ref()) {
                let relative = path.strip_prefix(project_path("")).unwrap().to_str().unwrap();
                assert!(list.contains(relative), "il-samples/README.md lacks {relative}");
            }
        }
    }
}
