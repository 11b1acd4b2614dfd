//! Finds each version among a run's events.

use crate::output::report::{Event, Subject};
use anyhow::Result;
use serde::Serialize;
use std::io::BufRead;
use std::ops::Range;

/// What the timeline needs of a version, or of a compilation that failed.
#[derive(Default, Serialize)]
pub struct Summary {
    pub method: String,
    hash: u32,
    tier: String,
    size: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
    pub has_detail: bool,
    #[serde(skip)]
    pub is_optimized: bool,
    #[serde(skip)]
    pub is_osr: bool,
    #[serde(skip)]
    pub is_precompiled: bool,
    /// The bytes of the file that tell of it.
    #[serde(skip)]
    pub events: Range<u64>,
}

impl Summary {
    fn new(Subject { method, hash, tier, osr_offset, .. }: Subject, events: Range<u64>) -> Self {
        Summary { method, hash, tier, is_osr: osr_offset.is_some(), events, ..Summary::default() }
    }

    fn failed(subject: Subject, events: Range<u64>, failure: String) -> Self {
        Summary { failure: Some(failure), has_detail: true, ..Summary::new(subject, events) }
    }
}

/// The versions come first, so that each has its number in the log. The compilations that failed follow.
pub fn read(mut events: impl BufRead) -> Result<Vec<Summary>> {
    let (mut versions, mut failures) = (Vec::new(), Vec::new());
    let (mut line, mut start, mut end) = (Vec::new(), 0, 0);
    let (mut unfinished, mut is_optimized) = (None, false);
    // A process that was killed may have left half a line.
    while events.read_until(b'\n', &mut line)? != 0 && line.ends_with(b"\n") {
        let here = end;
        end += line.len() as u64;
        match serde_json::from_slice(&line)? {
            Event::Begin(subject) => (unfinished, start, is_optimized) = (Some(subject), here, true),
            // Tier0's code has nothing before it. What came earlier was a stub, which is no version.
            Event::Code(_) if unfinished.take().is_none() => (start, is_optimized) = (here, false),
            Event::Version(version) => {
                versions.push(Summary {
                    size: version.code_size,
                    has_detail: version.has_detail,
                    is_precompiled: version.is_precompiled,
                    is_optimized: std::mem::take(&mut is_optimized),
                    ..Summary::new(version.subject, start..end)
                });
                start = end;
            }
            Event::Rejected(subject, error) => {
                failures.push(Summary::failed(subject, here..end, format!("It cannot be compiled: {error}")));
            }
            Event::Pass(_) | Event::Call(_) | Event::Calls(_) | Event::Code(_) => {}
        }
        line.clear();
    }
    let failure = || "The run ended during this compilation.".to_owned();
    failures.extend(unfinished.map(|subject| Summary::failed(subject, start..end, failure())));
    versions.extend(failures);
    Ok(versions)
}
