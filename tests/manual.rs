//! Runs the commands that the manual shows. `MANUAL_PAGE=stress.md` picks one page.
//!
//! Every `sh` and `console` block of a page runs, in order, in one scratch folder. A block that needs more than osrjit
//! and a shell, or runs for long, is marked `bash`. One that names a C# file gets .NET too.
//!
//! - A command must exit with 0, unless its line ends in a comment such as `# exits with 100`.
//! - A `console` block shows output after each `$ command`. Those lines must come out whole and in order, though others
//!   may come between. Spacing is free, and `...` stands for any text.
//! - Numbers must be as shown, but for those that a line just above the block names, with `#` in their place:
//!   `<!-- varies: code size=#; #.# seconds -->`.

mod common;

use common::dotnet::dotnet_or_skip;
use common::{OSRJIT, Scratch, command, finish, project_path};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

/// Lets a page say `cargo run` for the binary under test, and ends the script at the first wrong exit code.
const PREAMBLE: &str = r#"
cargo() { if [[ $1 == run ]]; then while [[ $1 != -- ]]; do shift; done; osrjit "${@:2}"; fi; }
expect_code() { [[ $1 == "$2" ]] || { echo "exit code $1, not $2"; exit 1; }; }
trap 'expect_code $? 0' ERR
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

/// Turns each comment that gives an exit code into a check of it.
fn with_checks(script: &str) -> String {
    let checked = |line: &str| {
        let (command, comment) = line.rsplit_once(" # ")?;
        let code: u8 = comment.rsplit_once("exits with ")?.1.parse().ok()?;
        Some(format!("{command} && expect_code 0 {code} || expect_code $? {code}"))
    };
    script.lines().map(|line| checked(line).unwrap_or_else(|| line.to_owned()) + "\n").collect()
}

const ANY_TEXT: &str = "...";
const ANY_NUMBER: &str = "any number";

fn is_number(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_digit())
}

/// A line as whole numbers such as `0x1b`, as `...`, and as single characters, without its spaces.
fn tokens(mut line: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = line.chars().next() {
        let length = match first {
            '0'..='9' => line.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(line.len()),
            _ if line.starts_with(ANY_TEXT) => ANY_TEXT.len(),
            _ => first.len_utf8(),
        };
        tokens.extend((!first.is_whitespace()).then_some(&line[..length]));
        line = &line[length..];
    }
    tokens
}

/// The tokens of a line of the manual, with [`ANY_NUMBER`] wherever one of the phrases that vary has `#`.
fn pattern<'a>(shown: &'a str, varying: &str) -> Vec<&'a str> {
    let plain = tokens(shown);
    let mut pattern = plain.clone();
    for phrase in varying.split(';').map(tokens).filter(|phrase| !phrase.is_empty()) {
        for (start, window) in plain.windows(phrase.len()).enumerate() {
            if phrase.iter().zip(window).all(|(&part, &token)| part == token || part == "#" && is_number(token)) {
                let places = (start..).zip(&phrase).filter(|&(at, &part)| part == "#" && is_number(plain[at]));
                places.for_each(|(at, _)| pattern[at] = ANY_NUMBER);
            }
        }
    }
    pattern
}

fn fits(pattern: &[&str], actual: &[&str]) -> bool {
    match (pattern, actual) {
        ([ANY_TEXT, rest @ ..], _) => (0..=actual.len()).any(|skipped| fits(rest, &actual[skipped..])),
        ([ANY_NUMBER, rest @ ..], [token, others @ ..]) => is_number(token) && fits(rest, others),
        ([wanted, rest @ ..], [token, others @ ..]) => wanted == token && fits(rest, others),
        _ => pattern.is_empty() && actual.is_empty(),
    }
}

/// A folder in which the commands of one page run.
struct Session(Scratch);

impl Session {
    fn new() -> Session {
        let scratch = Scratch::new();
        fs::create_dir_all(scratch.path("target/release")).unwrap();
        symlink(OSRJIT, scratch.path("target/release/osrjit")).unwrap();
        for folder in ["il-samples", "scripts", "tests"] {
            symlink(project_path(folder), scratch.path(folder)).unwrap();
        }
        Session(scratch)
    }

    /// Runs each block of the page, and gives for each what went otherwise than it shows.
    fn follow(&self, page: &str) -> Vec<Result<(), String>> {
        let parts: Vec<&str> = page.split("```").collect();
        let outcome = |&[before, block]: &[&str; 2]| {
            let varying = before.trim_end().lines().last().and_then(|line| line.strip_prefix("<!-- varies:"));
            let (script, shown) = match block.split_once('\n')? {
                ("sh", script) => (script.to_owned(), Vec::new()),
                ("console", session) => split_session(session),
                _ => return None,
            };
            self.run(&script, &shown, varying.unwrap_or("").trim_end_matches("-->"))
        };
        parts.as_chunks().0.iter().filter_map(outcome).collect()
    }

    /// None if the script needs .NET, and there is none.
    fn run(&self, script: &str, shown: &[&str], varying: &str) -> Option<Result<(), String>> {
        let path = format!("{}:{}", self.0.path("target/release"), std::env::var("PATH").unwrap());
        let mut bash = command("bash", "");
        bash.current_dir(self.0.path("")).envs([("PATH", path.as_str()), ("OSRJIT", "osrjit")]);
        if script.contains(".cs") {
            bash.env("DOTNET_ROOT", dotnet_or_skip()?.root).env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        }
        let run = finish(bash.args(["-c", &format!("{PREAMBLE}{}", with_checks(script))]));
        let mut lines = run.stdout.lines().map(tokens);
        let mut shown = shown.iter().filter(|line| !["", ANY_TEXT].contains(&line.trim()));
        let fault = match shown.find(|line| !lines.any(|actual| fits(&pattern(line, varying), &actual))) {
            _ if run.code != 0 => "a wrong exit code".to_owned(),
            Some(line) => format!("no line `{line}`"),
            None => return Some(Ok(())),
        };
        Some(Err(format!("{fault} from\n{script}which printed:\n{}", run.stdout)))
    }
}

#[test]
fn every_command_works_as_shown() {
    let only = std::env::var("MANUAL_PAGE").ok();
    let (mut blocks_run, mut faults) = (0, String::new());
    for page in pages().iter().filter(|page| only.as_ref().is_none_or(|name| page.ends_with(name))) {
        for outcome in Session::new().follow(&fs::read_to_string(page).unwrap()) {
            blocks_run += 1;
            faults.extend(outcome.err().map(|fault| format!("{}: {fault}\n", page.display())));
        }
    }
    assert!(faults.is_empty(), "{faults}");
    assert!(blocks_run > if only.is_some() { 0 } else { 10 });
}

#[test]
fn a_page_that_is_wrong_fails() {
    let session = Session::new();
    let holds = |note: &str, block: &str| session.follow(&format!("{note}\n```console\n$ {block}\n```\n")) == [Ok(())];
    let counts = |note, shown| holds(note, &format!("echo '10 of 4 differ,   in 0.25 s'\n{shown}"));
    assert!(counts("", "10 of 4 differ, in 0.25 s"));
    assert!(counts("", "10 of ... in 0.25 s"));
    for wrong in ["4 of 4 differ, in 0.25 s", "0 of 4 differ, in 0.25 s", "...0 of 4 ...", "10 of 4 differ"] {
        assert!(!counts("", wrong), "{wrong}");
    }
    assert!(counts("<!-- varies: size=#; #.# s -->", "10 of 4 differ, in 1.5 s"));
    assert!(!counts("<!-- varies: size=#; #.# s -->", "4 of 4 differ, in 1.5 s"));
    assert!(!holds("", "echo a; echo b\nb\na"));

    assert!(holds("", "(exit 100)  # exits with 100"));
    for wrong in ["(exit 1)\n$ true", "(exit 134)", "(exit 1)  # exits with 100", "true  # exits with 100"] {
        assert!(!holds("", wrong), "{wrong}");
    }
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
