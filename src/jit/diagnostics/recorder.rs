//! A compilation as events for the report.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::calls::Calls;
use crate::asm::disassemble::method_listing;
use crate::il;
use crate::jit::Request;
use crate::jit::ir::{Block, Exit, Function, Op, Site};
use crate::output::report::{self, Census, Event};

#[derive(Default)]
pub struct Recorder {
    /// Each block after the last pass. Most passes leave most blocks alone, and those are not told again.
    told: SecondaryMap<Block, Option<report::Block>>,
    pub calls: Calls,
}

impl Recorder {
    /// Any compilation may be the one that dies, so each is announced. Only one whose detail is wanted gets a recorder.
    pub fn begin(request: &Request, tier_name: &str) -> Option<Self> {
        let method = request.method;
        report::record(|| {
            Event::Begin(report::Subject {
                method: method.full_name(),
                hash: method.hash(),
                tier: tier_name.into(),
                osr_offset: request.osr_entry.and_then(|entry| il::body(method).ok()?.blocks[entry].il_start),
                il: match method.il_size() {
                    0 => Vec::new(),
                    _ => method_listing(method.code_module().image(), method.code_token()),
                },
            })
        });
        report::wants_detail(|list| method.matches(list)).then(Self::default)
    }

    pub fn pass(&mut self, name: &str, func: &Function, blocks: &[Block]) {
        let earlier = std::mem::take(&mut self.told);
        let mut changed = Vec::new();
        for &block in blocks {
            let described = describe(func, block);
            if earlier[block].as_ref() != Some(&described) {
                changed.push(described.clone());
            }
            self.told[block] = Some(described);
        }
        let order = blocks.iter().map(|&block| (block.as_u32(), brief(func[block].weight))).collect();
        report::record(|| {
            Event::Pass(report::Pass { name: name.into(), order, changed, census: census(func, blocks) })
        });
    }
}

/// To three digits, and finite, as JSON has no other numbers.
fn brief(number: f64) -> f32 {
    format!("{number:.2e}").parse().map_or(0.0, |number: f32| number.min(f32::MAX))
}

fn describe(func: &Function, block: Block) -> report::Block {
    let mut text = func.print_block(block);
    if let Some((weight, end)) = text.find("  weight ").zip(text.find('\n')) {
        text.replace_range(weight..end, "");
    }
    report::Block {
        number: block.as_u32(),
        edges: func[block].edges.iter().map(|edge| (edge.to.as_u32(), brief(edge.likelihood))).collect(),
        il_offsets: il_offsets(func, block),
        text,
    }
}

fn il_offsets(func: &Function, block: Block) -> Vec<u32> {
    let in_method = |site: Site| {
        std::iter::successors(Some(site), |site| func.frames[site.frame].caller).last().unwrap_or(site).offset
    };
    let data = &func[block];
    let mut offsets: Vec<u32> = data.insts.iter().map(|&inst| in_method(func.site(inst))).collect();
    offsets.extend(data.edges.iter().filter_map(|edge| edge.branch_offset()));
    // Both halves of a split block keep its site, so that is the last resort.
    if offsets.is_empty() || data.site.frame.index() != 0 {
        offsets.push(in_method(data.site));
    }
    offsets.sort_unstable();
    offsets.dedup();
    offsets
}

fn census(func: &Function, blocks: &[Block]) -> Census {
    let mut census = Census::default();
    for &block in blocks {
        census.calls += u32::from(matches!(func[block].exit, Exit::TailCall(_)));
        for &inst in &func[block].insts {
            match func[inst] {
                Op::Call(_) => census.calls += 1,
                Op::Check(..) | Op::CheckType { .. } | Op::CheckElement(..) => census.checks += 1,
                Op::NewObject(_) | Op::NewArray(..) => census.allocations += 1,
                Op::Load(..) | Op::LoadEarly(..) => census.loads += 1,
                Op::Store { .. } | Op::Copy { .. } | Op::Zero { .. } => census.stores += 1,
                _ => {}
            }
        }
    }
    census
}
