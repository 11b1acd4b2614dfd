//! `osrjit report`: runs a program, and turns the events that it records into one self-contained page.
//!
//! `versions` finds each version among the events, `selection` says whose detail is worth the room, `detail` reads
//! those, `ending` says what came of the run, and `page` puts it all into one file.

mod detail;
mod ending;
mod page;
mod selection;
mod versions;

use super::outputs::Outputs;
use super::programs;
use super::subject::{Launch, Subject};
use crate::knobs::Settings;
use crate::output;
use anyhow::{Context, Result, bail};
use ending::Ending;
use serde::Serialize;
use std::fs::File;
use std::io::{BufReader, Write};
use std::path::Path;
use versions::Summary;

/// The knob that names the methods whose detail is wanted.
pub const METHODS: &str = "JitReportMethods";

/// What the page reads as it opens.
#[derive(Serialize)]
struct Run<'a> {
    program: String,
    command: String,
    patterns: Option<&'a str>,
    ending: Ending,
    versions: Vec<Summary>,
}

pub fn run(program: &Path, page: &Path, settings: &Settings, launch: &Launch, out: &mut dyn Write) -> Result<()> {
    Outputs::of_runs([settings]).with("--output", page).check(&[program])?;
    let folder = programs::scratch_folder()?;
    let path = folder.path().join("events.jsonl");
    let mut events = BufReader::new(File::create_new(&path).context("cannot create a temporary file")?);
    let subject = Subject::new(program, launch);
    let outcome = subject.run(&settings.with("JitReportFile", path.display()))?;
    let mut versions = versions::read(&mut events)?;
    if let Some(reason) = outcome.refusal().filter(|_| versions.is_empty()) {
        bail!("{reason}");
    }
    out.write_all(&outcome.stdout)?;

    let ending = Ending::new(&outcome, &versions);
    let patterns = settings.get(METHODS).filter(|patterns| !patterns.trim().is_empty());
    if patterns.is_none() {
        selection::keep_what_matters(&mut versions, &ending.traced);
    }
    let mut details = Vec::new();
    for (number, version) in (1..).zip(&versions).filter(|(_, version)| version.has_detail) {
        details.push((number, detail::read(&mut events, version.events.clone())?));
    }

    let count = versions.iter().filter(|version| version.failure.is_none()).count();
    let detailed = versions.iter().filter(|version| version.failure.is_none() && version.has_detail).count();
    let command = subject.osrjit_repeat_line(&settings.iter().filter(|(name, _)| *name != METHODS).collect());
    let run = Run { program: program.display().to_string(), command, patterns, ending, versions };
    programs::write(page, page::assemble(&serde_json::to_string(&run)?, &details).as_bytes())?;
    output::message(format_args!(
        "wrote {}, with {count} versions; the program {}",
        page.display(),
        run.ending.headline
    ));
    match patterns {
        Some(patterns) if detailed == 0 => output::warn(format_args!(
            "no compiled method matches `{patterns}`: write Class:Method, with * for any text, and spaces between patterns"
        )),
        None if detailed < count => output::message(format_args!(
            "note: it has the IL, passes and code of the {detailed} that matter most; name others with --methods"
        )),
        _ => {}
    }
    Ok(())
}
