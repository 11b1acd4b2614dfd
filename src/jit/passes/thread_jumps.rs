//! Jump threading: where an edge already decides the branch of the small block that it leads to, it gets a copy of
//! that block with a jump instead. This undoes the booleans of inlined calls, and repeated guards.
//!
//! Assumes that the edge decides the branch for every value that it can pass, NaN included. The copy keeps the block's
//! instructions, so what lies behind the branch stays behind the test that decided it.

use cranelift_entity::EntitySet;

use crate::il::eval;
use crate::jit::analysis::{Flow, Pred};
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;
use crate::jit::ssa::Copier;

/// Of the block, which is copied for each edge that decides it.
const MAX_INSTRUCTIONS: usize = 8;
const MAX_COPIES: usize = 200;
/// How many dominators are asked for an earlier test.
const MAX_CLIMB: usize = 12;

pub fn run(func: &mut Function, flow: &Flow, cx: &mut Compilation) -> bool {
    let mut threads = Vec::new();
    let mut threaded = EntitySet::new();
    for &block in &flow.cfg.order {
        let preds = flow.cfg.preds(block);
        let Exit::Branch(test) = func[block].exit else { continue };
        // A copy of a loop's header would be a second way into the loop.
        let is_header = preds.iter().any(|pred| flow.cfg.retreats(pred.block, block));
        if preds.len() < 2 || is_header || func[block].insts.len() > MAX_INSTRUCTIONS {
            continue;
        }
        // The copies of a predecessor are not in the flow, so such an edge waits for the next round.
        for &pred in preds.iter().filter(|pred| !threaded.contains(pred.block)).collect::<Vec<_>>() {
            if let Some(holds) = outcome(func, flow, pred, test).filter(|_| threads.len() < MAX_COPIES) {
                threads.push((pred, block, usize::from(!holds)));
                threaded.insert(block);
            }
        }
    }
    if threads.is_empty() {
        return false;
    }
    let mut copier = Copier::default();
    for (pred, block, taken) in threads {
        let copy = copier.copy(func, &[block]);
        func.keep_edge(copy, taken);
        func[pred.block].edges[pred.edge].to = copy;
        let diverted = func[pred.block].flow(pred.edge);
        divert(&mut func[block], taken, diverted);
    }
    cx.settled = Some(copier.repair(func));
    true
}

/// Takes some of a branch's flow, all of which went one way, out of its likelihoods.
fn divert(data: &mut BlockData, taken: usize, diverted: f64) {
    // Guesses may contradict one another, so an edge keeps a little of its flow.
    let kept = (data.flow(taken) - diverted).max(0.01 * data.flow(taken));
    let total = kept + data.flow(1 - taken);
    if total > 0.0 {
        (data.edges[taken].likelihood, data.edges[1 - taken].likelihood) = (kept / total, 1.0 - kept / total);
        data.weight = total;
    }
}

fn outcome(func: &Function, flow: &Flow, pred: Pred, mut test: Test) -> Option<bool> {
    let edge = &func[pred.block].edges[pred.edge];
    let data = &func[edge.to];
    if data.insts.contains(&test.left) || data.insts.contains(&test.right) {
        return None;
    }
    test.map_args(|value| data.params.iter().position(|&param| param == value).map_or(value, |index| edge.args[index]));
    let kind = func.ty(test.left).kind();
    match (func.as_const(test.left), func.as_const(test.right), test.cond) {
        (Some(left), Some(right), _) => return Some(eval::test(test.cond, kind, left, right)),
        (_, Some(0), Cond::Eq | Cond::Ne) if func.is_not_null(test.left) => return Some(test.cond == Cond::Ne),
        _ => {}
    }
    let above = std::iter::successors(Some(pred.block), |&block| Some(flow.dominators.parent(block))).take(MAX_CLIMB);
    let earlier = above.filter_map(|block| flow.entry_test(func, block));
    func.edge_test(pred.block, pred.edge).into_iter().chain(earlier).find_map(|known| match known {
        _ if known == test => Some(true),
        _ if known == func.negate(test) => Some(false),
        Test { cond: Cond::Eq, left, right } if left == test.left && func.ty(left).is_int() => {
            Some(eval::test(test.cond, kind, func.as_const(right)?, func.as_const(test.right)?))
        }
        _ => None,
    })
}
