//! One version's IL, passes, calls and code, in the form that the page reads.

use crate::output::report::{self, Call, Census, Event};
use anyhow::Result;
use serde::Serialize;
use similar::{Algorithm, DiffTag};
use std::collections::HashMap;
use std::io::{BufRead, Seek, SeekFrom};
use std::ops::Range;
use std::time::{Duration, Instant};

/// A diff's cost can be the square of a block's length. After this long it settles for a longer list of edits.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Default, Serialize)]
struct Detail {
    il: Vec<(u32, String)>,
    patchpoints: Vec<u32>,
    osr_offset: Option<u32>,
    passes: Vec<Pass>,
    /// Each line of IR once. Blocks hold indices, as a pass leaves most lines alone.
    lines: Vec<String>,
    calls: Vec<Call>,
    code: String,
    #[serde(skip)]
    index_of_line: HashMap<String, usize>,
    /// The lines of each block after the last pass.
    #[serde(skip)]
    present: HashMap<u32, Vec<usize>>,
}

/// As [`report::Pass`], with how many lines came and went.
#[derive(Serialize)]
struct Pass {
    name: String,
    order: Vec<(u32, f32)>,
    changed: Vec<Block>,
    census: Census,
    added: usize,
    removed: usize,
}

#[derive(Serialize)]
struct Block {
    number: u32,
    edges: Vec<(u32, f32)>,
    il_offsets: Vec<u32>,
    lines: Vec<usize>,
    /// For each edit, where it starts in the old lines, how many of those go, and how many new ones come.
    edits: Vec<[usize; 3]>,
}

/// Gives JSON.
pub fn read(events: &mut (impl BufRead + Seek), bytes: Range<u64>) -> Result<String> {
    events.seek(SeekFrom::Start(bytes.start))?;
    let mut detail = Detail::default();
    for line in std::io::Read::take(events, bytes.end - bytes.start).lines() {
        match serde_json::from_str(&line?)? {
            Event::Begin(subject) | Event::Rejected(subject, _) => {
                (detail.il, detail.osr_offset) = (subject.il, subject.osr_offset);
            }
            Event::Pass(pass) => detail.add_pass(pass),
            Event::Call(call) => detail.calls.push(call),
            Event::Calls(calls) => detail.calls = calls,
            Event::Code(code) => detail.code = code,
            Event::Version(version) => (detail.il, detail.patchpoints) = (version.subject.il, version.patchpoints),
        }
    }
    Ok(serde_json::to_string(&detail)?)
}

impl Detail {
    fn add_pass(&mut self, report::Pass { name, order, changed, census }: report::Pass) {
        let mut before = std::mem::take(&mut self.present);
        self.present.extend(order.iter().filter_map(|(number, _)| before.remove_entry(number)));
        let lines_of_lost_blocks: usize = before.values().map(Vec::len).sum();
        let changed: Vec<Block> = changed.into_iter().map(|block| self.replace(block)).collect();
        let edits = changed.iter().flat_map(|block| &block.edits);
        let removed = lines_of_lost_blocks + edits.clone().map(|[_, gone, _]| gone).sum::<usize>();
        let added = edits.map(|[.., come]| come).sum();
        self.passes.push(Pass { name, order, changed, census, added, removed });
    }

    fn replace(&mut self, report::Block { number, edges, il_offsets, text }: report::Block) -> Block {
        let lines: Vec<usize> = text.lines().map(|line| self.intern(line)).collect();
        let old = self.present.insert(number, lines.clone()).unwrap_or_default();
        let steps =
            similar::capture_diff_slices_deadline(Algorithm::Myers, &old, &lines, Some(Instant::now() + PATIENCE));
        let (mut edits, mut position) = (Vec::new(), 0);
        for (tag, gone, come) in steps.iter().map(|step| step.as_tag_tuple()) {
            if tag != DiffTag::Equal {
                edits.push([position, gone.len(), come.len()]);
            }
            position += gone.len();
        }
        Block { number, edges, il_offsets, lines, edits }
    }

    fn intern(&mut self, line: &str) -> usize {
        *self.index_of_line.entry(line.into()).or_insert_with(|| {
            self.lines.push(line.into());
            self.lines.len() - 1
        })
    }
}
