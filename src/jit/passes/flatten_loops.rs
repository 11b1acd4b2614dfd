//! Replaces a small loop that makes a few, known trips by a copy for each. Value numbering then folds the counter.
//!
//! Assumes that the latch's test alone ends the last trip. It is run on the real counter, which may wrap, and any other
//! way out stays in each copy.

use crate::il::{Kind, eval};
use crate::jit::analysis::counted::Counted;
use crate::jit::analysis::{Flow, Loop};
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;
use crate::jit::ssa::Copier;

/// The trips are counted by running the counter, and each becomes a copy of the loop.
const MAX_TRIPS: usize = 8;
/// Of all the copies of one loop, and of all loops.
const MAX_SIZE: usize = 400;
const BUDGET: usize = 1200;
/// A loop that runs less often than this for each entry of the method gains too little.
const MIN_WEIGHT: f64 = 0.5;

pub fn run(func: &mut Function, flow: &Flow, cx: &mut Compilation) -> bool {
    let (mut copier, mut spent) = (Copier::default(), 0);
    for this in flow.loops.all.keys().filter(|&this| flow.loops.all[this].is_innermost) {
        let Some((counted, trips)) = constant_trips(func, flow, this) else { continue };
        let blocks = flow.loops.blocks(this);
        let size = trips * blocks.iter().map(|&block| func[block].insts.len() + 1).sum::<usize>();
        let is_hot = func[counted.preheader].weight >= MIN_WEIGHT;
        if size > MAX_SIZE || spent + size > BUDGET || !is_hot || !flow.can_copy(func, this) {
            continue;
        }
        spent += size;
        let mut entry = (counted.preheader, 0);
        for trip in 1..=trips {
            let copies = copier.copy_all(func, blocks);
            func[entry.0].edges[entry.1].to = copies[&blocks[0]];
            entry = (copies[&counted.latch], 0);
            func.keep_edge(entry.0, if trip < trips { counted.back_edge } else { 1 - counted.back_edge });
        }
    }
    if spent > 0 {
        cx.settled = Some(copier.repair(func));
    }
    spent > 0
}

fn constant_trips(func: &Function, flow: &Flow, this: Loop) -> Option<(Counted, usize)> {
    let counted = Counted::find(func, flow, this, |value| func.as_const(value).is_some())?;
    let (first, step, limit) =
        (func.as_const(counted.first)?, func.as_const(counted.step)?, func.as_const(counted.limit)?);
    let leaves = !flow.loops.contains(this, func[counted.latch].edges[1 - counted.back_edge].to);
    let is_last = |&trip: &usize| !eval::test(counted.cond, Kind::I32, first + trip as i64 * step, limit);
    Some((counted, (1..=MAX_TRIPS).find(is_last).filter(|_| leaves)?))
}
