//! What came of the run: how it ended, the trace if it died, and what it wrote.

use super::versions::Summary;
use crate::lab::FRONT_END_LOG;
use crate::lab::difference::Symptom;
use crate::lab::process::{self, Outcome};
use serde::Serialize;
use std::collections::{BTreeMap, HashMap, HashSet};

/// How much of a stream the page shows. A quarter is its start and the rest its end, which tells more.
const MOST_OUTPUT_BYTES: usize = 64 << 10;
/// Room for the trace of a recursion that fills the stack.
const MOST_TRACE_BYTES: usize = 8 << 20;

#[derive(Serialize)]
pub struct Ending {
    /// Completes "The program ...".
    pub headline: String,
    is_failure: bool,
    /// All that the runtime said as it ended the program.
    trace: Option<Excerpt>,
    /// For the lines of the trace that can mean only one method, the number of its last version.
    links: BTreeMap<String, usize>,
    stdout: Excerpt,
    stderr: Excerpt,
    /// The methods that the trace may mean.
    #[serde(skip)]
    pub traced: HashSet<String>,
}

#[derive(Serialize)]
struct Excerpt {
    start: String,
    bytes_cut: usize,
    end: String,
}

impl Ending {
    pub fn new(outcome: &Outcome, versions: &[Summary]) -> Self {
        // The lab asks for those lines, and the page has the failures that they tell of.
        let is_asked_for = |line: &str| line.starts_with('[') && line.contains(FRONT_END_LOG);
        let stderr: String = outcome.stderr.split_inclusive('\n').filter(|line| !is_asked_for(line)).collect();
        let (headline, first_words) = headline(outcome);
        let trace = first_words.as_ref().and_then(|words| Some(&stderr[stderr.find(words.lines().next()?)?..]));
        let mut ending = Ending {
            headline,
            is_failure: first_words.is_some(),
            trace: trace.map(|trace| Excerpt::new(trace.as_bytes(), MOST_TRACE_BYTES)),
            links: BTreeMap::new(),
            stdout: Excerpt::new(&outcome.stdout, MOST_OUTPUT_BYTES),
            stderr: Excerpt::new(stderr.as_bytes(), MOST_OUTPUT_BYTES),
            traced: HashSet::new(),
        };
        ending.find_methods(trace.unwrap_or_default(), versions);
        ending
    }

    fn find_methods(&mut self, trace: &str, versions: &[Summary]) {
        let mut last_versions: HashMap<String, HashMap<&str, usize>> = HashMap::new();
        for (number, version) in (1..).zip(versions) {
            last_versions.entry(bare_name(&version.method)).or_default().insert(&version.method, number);
        }
        for line in HashSet::<&str>::from_iter(trace.lines()) {
            let frame = line.trim_start().strip_prefix("at ");
            let Some(methods) = frame.and_then(|frame| last_versions.get(&bare_name(frame))) else { continue };
            self.traced.extend(methods.keys().map(|&method| method.to_owned()));
            if methods.len() == 1 {
                self.links.extend(methods.values().map(|&number| (line.to_owned(), number)));
            }
        }
    }
}

/// If the run failed, also gives the words with which its report on stderr would start.
fn headline(outcome: &Outcome) -> (String, Option<String>) {
    if let Some(malfunction) = outcome.malfunction() {
        return match malfunction.symptom {
            Symptom::InternalError { .. } => (format!("met an {malfunction}"), Some(malfunction.to_string())),
            _ => (malfunction.to_string(), Some(outcome.last_words().unwrap_or_default().into())),
        };
    }
    let process::Ending::Exited(code) = outcome.ending else { unreachable!("any other ending is a malfunction") };
    match outcome.last_words().or(outcome.refusal()) {
        Some(words) => {
            let cause = outcome.cause_of_death().or(words.lines().next()).unwrap_or_default();
            (format!("died with exit code {code}: {cause}"), Some(words.into()))
        }
        None => (format!("exited with code {code}"), None),
    }
}

/// What the log's name of a method and a trace's have in common: `List`1.Add`, for `List`1[int]:Add(int):this`.
fn bare_name(name: &str) -> String {
    let (mut bare, mut depth) = (String::new(), 0);
    for letter in name.chars().take_while(|&letter| letter != '(') {
        depth += i32::from(letter == '[');
        if depth == 0 {
            bare.push(if matches!(letter, ':' | '+') { '.' } else { letter });
        }
        depth -= i32::from(letter == ']');
    }
    bare
}

impl Excerpt {
    fn new(bytes: &[u8], most: usize) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        if bytes.len() <= most {
            return Excerpt { start: text(bytes), bytes_cut: 0, end: String::new() };
        }
        let starts_letter = |&at: &usize| bytes[at] & 0xc0 != 0x80;
        let boundary = |at: usize| (at..at + 4).find(starts_letter).unwrap_or(at);
        let (from, to) = (boundary(most / 4), boundary(bytes.len() - most / 4 * 3));
        Excerpt { start: text(&bytes[..from]), bytes_cut: to - from, end: text(&bytes[to..]) }
    }
}
