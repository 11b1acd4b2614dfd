//! Loop inversion: a copy of the header's test guards the loop, so each trip takes one branch, and code that is
//! hoisted runs only if the body does.
//!
//! Assumes nothing of what the header does, since the copy runs in place of its first run.

use rustc_hash::FxHashMap;

use crate::jit::analysis::{Flow, Loop};
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;
use crate::jit::ssa::Copier;
use crate::knobs;

/// Of the header, which is copied.
const MAX_INSTRUCTIONS: usize = 24;

pub fn run(func: &mut Function, flow: &Flow, cx: &mut Compilation) -> bool {
    let loops: Vec<Loop> = flow.loops.all.keys().filter(|&this| is_top_tested(func, flow, this)).collect();
    if loops.is_empty() {
        return false;
    }
    let mut copier = Copier::default();
    let mut copy_of = FxHashMap::default();
    for &this in &loops {
        let header = flow.loops.all[this].header;
        let copy = copier.copy(func, &[header]);
        if knobs::get().injects(knobs::Fault::SkewProfile) {
            func[copy].edges[0].likelihood *= 0.5;
        }
        copy_of.insert(header, copy);
    }
    for &this in &loops {
        let header = flow.loops.all[this].header;
        for pred in flow.cfg.preds(header).iter().filter(|pred| !flow.loops.contains(this, pred.block)) {
            // Another loop's header may enter this loop, and then its copy does too.
            for &from in [pred.block].iter().chain(copy_of.get(&pred.block)) {
                func[from].edges[pred.edge].to = copy_of[&header];
            }
        }
    }
    // The edge from each copy into its loop becomes the new preheader.
    for &this in &loops {
        let header = flow.loops.all[this].header;
        let inward = func[header].edges.iter().position(|edge| flow.loops.contains(this, edge.to));
        inward.into_iter().for_each(|edge| _ = func.split_edge(copy_of[&header], edge));
    }
    cx.settled = Some(copier.repair(func));
    true
}

fn is_top_tested(func: &Function, flow: &Flow, this: Loop) -> bool {
    let header = flow.loops.all[this].header;
    let is_left_by = |block: Block| {
        let leaves = |edge: &Edge| !flow.loops.contains(this, edge.to) && edge.likelihood > 0.0;
        matches!(func[block].exit, Exit::Branch(_)) && func[block].edges.iter().any(leaves)
    };
    let mut latches = flow.cfg.preds(header).iter().map(|pred| pred.block).filter(|&b| flow.loops.contains(this, b));
    let is_foot = |latch| latch == header || is_left_by(latch) && tests_next_value(func, latch, header);
    // As the loop of a tail recursion often is. The copy may then return before the frame is made.
    let is_mostly_skipped =
        func[header].edges.iter().any(|edge| !flow.loops.contains(this, edge.to) && edge.likelihood > 0.5);
    func[header].insts.len() <= MAX_INSTRUCTIONS
        && func[header].weight > 0.0
        && is_left_by(header)
        && (is_mostly_skipped || !latches.all(is_foot))
        && func[header].edges.iter().all(|edge| edge.to != header)
}

/// Whether the latch tests a value that it passes to the next trip, as the test at the foot of a loop does.
fn tests_next_value(func: &Function, latch: Block, header: Block) -> bool {
    let mut found = false;
    let passed = func[latch].edges.iter().filter(|edge| edge.to == header).flat_map(|edge| &edge.args);
    passed.for_each(|&next| func[latch].exit.each_arg(|tested| found |= tested == next));
    found
}
