//! Moves what is the same on every trip of a loop to its preheader, from the innermost loop outward.
//!
//! Assumes that a preheader always goes on to its header, and that another thread's writes need not be seen without a
//! volatile read. It passes no test with an instruction that needs a guard: see `analysis::invariants`.

use crate::jit::analysis::addresses::{Addresses, Objects};
use crate::jit::analysis::invariants::{Invariants, Motion};
use crate::jit::analysis::{Flow, Homes, Loop};
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;
use crate::knobs;

/// Each value that is hoisted holds a register all through the loop.
const MAX_HOISTED: usize = 32;
/// A loop with more blocks is left alone, which bounds the work in a deep nest.
const MAX_BLOCKS: usize = 300;

pub fn run(func: &mut Function, flow: &Flow, _: &mut Compilation) -> bool {
    let (mut homes, objects) = (flow.homes(func), Objects::new(func, flow));
    let forgets_guards = knobs::get().injects(knobs::Fault::ForgetGuard);
    let mut changed = false;
    for this in flow.loops.all.keys().filter(|&this| flow.loops.blocks(this).len() <= MAX_BLOCKS) {
        let Some(preheader) = flow.preheader(func, this) else { continue };
        let addresses = Addresses::new(&objects, flow, this, preheader);
        for (inst, motion) in choose(func, flow, &homes, this, addresses, func[preheader].weight) {
            let home = homes[inst].expand().expect("it lies in the loop");
            func[home].insts.retain(|&other| other != inst);
            (if forgets_guards { Motion::Unchanged } else { motion }).apply(func, inst, preheader);
            (homes[inst], changed) = (preheader.into(), true);
        }
    }
    changed
}

fn choose(
    func: &Function,
    flow: &Flow,
    homes: &Homes,
    this: Loop,
    mut addresses: Addresses,
    entries: f64,
) -> Vec<(Value, Motion)> {
    let mut invariants = Invariants::new(func, flow, homes, this, |_| false);
    let mut hoisted = Vec::new();
    for &block in flow.loops.blocks(this).iter().filter(|&&block| func[block].weight > entries) {
        // The header surely runs, up to the first instruction that stays and can fail.
        let mut is_certain = block == flow.loops.all[this].header;
        // Until an effect stays, a check fails before the loop just as it would have in it.
        let mut is_first = is_certain;
        for &inst in &func[block].insts {
            let op = &func[inst];
            let is_check = op.can_fail() && op.effects().repeats && !op.writes();
            let motion = match is_check {
                true => (is_first && func[block].tried() != Some(inst) && invariants.has_invariant_args(op))
                    .then_some(Motion::Unchanged),
                false => invariants
                    .motion(func, inst, is_certain)
                    .filter(|&motion| motion == Motion::Unchanged || addresses.is_likely_valid(func, inst, block))
                    .filter(|_| invariants.rivals(func, inst).is_some_and(|rivals| rivals.is_empty())),
            };
            match motion.filter(|_| hoisted.len() < MAX_HOISTED) {
                Some(motion) => {
                    invariants.moves(inst, motion);
                    op.checked().into_iter().for_each(|test| addresses.assume(func, test));
                    hoisted.push((inst, motion));
                }
                None => (is_certain, is_first) = (is_certain && !op.can_fail(), is_first && !op.has_effect()),
            }
        }
    }
    hoisted
}
