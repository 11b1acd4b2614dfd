//! Loop versioning: tests before an innermost loop prove its checks for every trip, and a fast version runs without
//! them. If a test fails, an unchanged copy runs, and fails just where the program would.
//!
//! Assumes nothing of the values that the tests read, which may come from early loads: whatever they hold, both
//! versions then do the same. Only total instructions move ahead of the loop.

mod guards;
mod plan;

use crate::jit::analysis::addresses::Objects;
use crate::jit::analysis::{Flow, Loop};
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;
use crate::jit::ssa::Copier;
use guards::Guards;
use plan::{Plan, Planner, Step};

/// In instructions, all of which are copied.
const MAX_LOOP_SIZE: usize = 400;
/// The most instructions that are copied in one method.
const BUDGET: usize = 2000;

pub fn run(func: &mut Function, flow: &Flow, cx: &mut Compilation) -> bool {
    let may_gain = |&this: &Loop| match *flow.loops.blocks(this) {
        [only] => func[only].insts.iter().any(|&inst| func[inst].has_effect()),
        _ => flow.loops.all[this].is_innermost,
    };
    let mut loops: Vec<Loop> = flow.loops.all.keys().filter(may_gain).collect();
    if loops.is_empty() {
        return false;
    }
    let (homes, objects) = (flow.homes(func), Objects::new(func, flow));
    let planner = Planner { func, flow, homes: &homes, objects: &objects, ignores_profit: cx.ignores_profit() };
    let weight = |this: Loop| func[flow.loops.all[this].header].weight;
    loops.sort_by(|&a, &b| weight(b).total_cmp(&weight(a)));
    let mut spent = 0;
    let mut plans = Vec::new();
    for this in loops {
        let size: usize = flow.loops.blocks(this).iter().map(|&block| func[block].insts.len() + 1).sum();
        if size <= MAX_LOOP_SIZE && spent + size <= BUDGET {
            plans.extend(planner.plan(this).inspect(|_| spent += size));
        }
    }
    if plans.is_empty() {
        return false;
    }
    let mut copier = Copier::default();
    plans.iter().for_each(|plan| apply(plan, func, flow.loops.blocks(plan.this), &mut copier));
    cx.settled = Some(copier.repair(func));
    true
}

fn apply(plan: &Plan, func: &mut Function, blocks: &[Block], copier: &mut Copier) {
    let entry = func[plan.preheader].edges[0].clone();
    let (slow_header, slow) = (copier.copy(func, blocks), func.add_block(func[blocks[0]].site));
    func.set_jump(slow, slow_header, &entry.args);
    let mut guards = Guards { at: Cursor::new(func, plan.preheader), slow };
    let mut gone = Vec::new();
    for step in &plan.steps {
        match *step {
            Step::Move(inst, motion) => motion.apply(guards.at.func, inst, guards.at.block),
            Step::Guard(inst) => guards.instruction(inst),
            Step::Branch(block, edge) => {
                guards.require(guards.at.func.edge_test(block, edge).expect("it is a branch"));
                guards.at.func.keep_edge(block, edge);
            }
            Step::Bounds { .. } => {}
        }
        if let Step::Move(inst, _) | Step::Guard(inst) | Step::Bounds { check: inst, .. } = *step {
            gone.push(inst);
        }
    }
    plan.distinct.iter().for_each(|&(read, written)| guards.require(Test::new(Cond::Ne, read, written)));
    if let Some(counted) = &plan.counted {
        guards.bounds(counted, &plan.steps);
    }
    guards.at.enter(entry.to, &entry.args);
    blocks.iter().for_each(|&block| _ = func.retain(block, |_, inst| !gone.contains(&inst)));
}
