//! Moves what is the same on every trip of a loop to its preheader, from the innermost loop outward.

use crate::jit::analysis::invariants::Invariants;
use crate::jit::analysis::{Flow, Homes, Loop};
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;

/// Each value that is hoisted holds a register all through the loop.
const MAX_HOISTED: usize = 32;
/// A loop with more blocks is left alone, which bounds the work in a deep nest.
const MAX_BLOCKS: usize = 300;

pub fn run(func: &mut Function, flow: &Flow, _: &mut Compilation) -> bool {
    let mut homes = flow.homes(func);
    let mut changed = false;
    for this in flow.loops.all.keys().filter(|&this| flow.loops.blocks(this).len() <= MAX_BLOCKS) {
        let Some(preheader) = flow.preheader(func, this) else { continue };
        let hoisted = choose(func, flow, &homes, this, func[preheader].weight);
        for &inst in &hoisted {
            let home = homes[inst].expand().expect("it lies in the loop");
            func[home].insts.retain(|&other| other != inst);
            func[preheader].insts.push(inst);
            (homes[inst], changed) = (preheader.into(), true);
        }
    }
    changed
}

fn choose(func: &Function, flow: &Flow, homes: &Homes, this: Loop, entries: f64) -> Vec<Value> {
    let mut invariants = Invariants::new(func, flow, homes, this, |_| false);
    let mut hoisted = Vec::new();
    for &block in flow.loops.blocks(this) {
        let data = &func[block];
        // Up to the first effect that stays, the header surely runs; a check there fails just as it would have.
        let mut is_certain = block == flow.loops.all[this].header;
        let pays = data.weight > entries;
        for &inst in &data.insts {
            let op = &func[inst];
            let is_check = matches!(op, Op::Check(..) | Op::CheckType { .. } | Op::CheckElement(..));
            let may_move = match is_check {
                true => is_certain && data.tried() != Some(inst) && invariants.has_invariant_args(op),
                false => invariants.may_move(func, inst, is_certain),
            };
            if may_move && pays && hoisted.len() < MAX_HOISTED {
                invariants.moves(func, inst);
                hoisted.push(inst);
            } else {
                invariants.stays(func, op);
                is_certain &= !op.has_effect();
            }
        }
        invariants.exit_stays(func, &data.exit);
    }
    hoisted
}
