//! `osrjit report`: runs a program, and turns the events that it records into one self-contained page.
//!
//! The page is fixed text around JSON. Its script parses a version only when that is shown, and puts whatever came
//! from the program into text nodes, never into markup.

mod versions;

use super::outputs::Outputs;
use super::process::{Ending, Outcome};
use super::programs;
use super::subject::{Launch, Subject};
use crate::knobs::Settings;
use crate::output;
use anyhow::{Context, Result, bail};
use serde::Serialize;
use std::fs::File;
use std::io::{BufReader, Write};
use std::path::Path;
use versions::Summary;

const PAGE: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
const SCRIPTS: [&str; 3] = [include_str!("layout.js"), include_str!("panels.js"), include_str!("page.js")];

/// How much of the program's output the page shows.
const MOST_OUTPUT_BYTES: usize = 64 << 10;

#[derive(Serialize)]
struct Run {
    program: String,
    settings: String,
    ending: String,
    output: String,
    versions: Vec<Summary>,
}

pub fn run(program: &Path, page: &Path, settings: &Settings, launch: &Launch, out: &mut dyn Write) -> Result<()> {
    Outputs::of_runs([settings]).with("--output", page).check(&[program])?;
    let folder = programs::scratch_folder()?;
    let events = folder.path().join("events.jsonl");
    let recorded = File::create_new(&events).context("cannot create a temporary file")?;
    let outcome = Subject::new(program, launch).run(&settings.clone().with("JitReportFile", events.display()))?;
    let (summaries, details) = versions::read(BufReader::new(recorded))?;
    if let Some(reason) = outcome.refusal().filter(|_| summaries.is_empty()) {
        bail!("{reason}");
    }
    out.write_all(&outcome.stdout)?;

    let (count, ending) = (summaries.len(), ending(&outcome));
    let shown = |bytes: &[u8]| String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_OUTPUT_BYTES)]).into_owned();
    let run = Run {
        program: program.display().to_string(),
        settings: settings.to_string(),
        ending: ending.clone(),
        output: shown(&outcome.stdout) + &shown(outcome.stderr.as_bytes()),
        versions: summaries,
    };
    let data: String = [serde_json::to_string(&run)?].iter().chain(&details).map(|json| data_element(json)).collect();
    let html = format!("{PAGE}<style>\n{STYLE}</style>\n{data}<script>\n{}</script>\n", SCRIPTS.concat());
    programs::write(page, html.as_bytes())?;
    output::message(format_args!("wrote {}, with {count} versions; the program {ending}", page.display()));
    Ok(())
}

fn ending(outcome: &Outcome) -> String {
    match (outcome.malfunction(), outcome.ending) {
        (None, Ending::Exited(code)) => format!("exited with code {code}"),
        (malfunction, _) => format!("did not finish: {}", malfunction.map(|it| it.to_string()).unwrap_or_default()),
    }
}

/// Without a `<`, nothing in the JSON can end its element.
fn data_element(json: &str) -> String {
    format!("<script type=\"application/json\">{}</script>\n", json.replace('<', "\\u003c"))
}
