//! Groups a run's events by version, in the form that the page reads.

use crate::output::report::{Block, Event, Inline, Version};
use anyhow::Result;
use serde::Serialize;
use std::collections::HashMap;
use std::io::BufRead;

/// What the timeline needs of a version.
#[derive(Serialize)]
pub struct Summary {
    method: String,
    hash: u32,
    tier: String,
    size: usize,
}

#[derive(Default, Serialize)]
struct Details {
    il: Vec<(u32, String)>,
    patchpoints: Vec<u32>,
    osr_offset: Option<u32>,
    /// Each pass's name, and its blocks as indices in `blocks`: most passes leave most blocks alone.
    passes: Vec<(String, Vec<usize>)>,
    blocks: Vec<Block>,
    inlines: Vec<Inline>,
    code: String,
    #[serde(skip)]
    index_of_text: HashMap<String, usize>,
}

impl Details {
    fn add_pass(&mut self, name: String, blocks: Vec<Block>) {
        let indices = blocks.into_iter().map(|block| {
            *self.index_of_text.entry(block.text.clone()).or_insert_with(|| {
                self.blocks.push(block);
                self.blocks.len() - 1
            })
        });
        self.passes.push((name, indices.collect()));
    }
}

/// Each version's summary, and its details as JSON.
pub fn read(events: impl BufRead) -> Result<(Vec<Summary>, Vec<String>)> {
    let (mut summaries, mut all_details) = (Vec::new(), Vec::new());
    let mut details = Details::default();
    for line in events.split(b'\n') {
        // A process that was killed may have left half a line.
        let Ok(event) = serde_json::from_slice(&line?) else { break };
        match event {
            Event::Pass { name, blocks } => details.add_pass(name, blocks),
            Event::Inline(inline) => details.inlines.push(inline),
            Event::Code(code) => details.code = code,
            Event::Version(Version { method, hash, tier, osr_offset, code_size, il, patchpoints }) => {
                summaries.push(Summary { method, hash, tier, size: code_size });
                let finished = Details { il, patchpoints, osr_offset, ..std::mem::take(&mut details) };
                all_details.push(serde_json::to_string(&finished)?);
            }
        }
    }
    if !details.passes.is_empty() {
        let method = "(the compilation that did not finish)".to_owned();
        summaries.push(Summary { method, hash: 0, tier: "Unfinished".to_owned(), size: 0 });
        all_details.push(serde_json::to_string(&details)?);
    }
    Ok((summaries, all_details))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_passes_before_a_crash_are_kept() {
        let pass = r#"{"Pass":{"name":"fold","blocks":[{"name":"b0","weight":1,"edges":[],"text":"b0:"}]}}"#;
        let (summaries, details) = super::read(format!("{pass}\n{pass}\n{}", &pass[..20]).as_bytes()).unwrap();
        assert_eq!(Vec::from_iter(summaries.iter().map(|summary| &summary.tier)), ["Unfinished"]);
        assert!(details[0].contains(r#""passes":[["fold",[0]],["fold",[0]]]"#), "{}", details[0]);
    }
}
