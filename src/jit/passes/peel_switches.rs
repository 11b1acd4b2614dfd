//! Tests for a switch's dominant case first, which is cheaper than a jump through the table.
//!
//! Assumes that the case is the only one on its edge. The switch keeps that edge all the same.

use crate::jit::analysis::Flow;
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;

/// All other cases pay for the test, so it must hold more often than not.
const MIN_LIKELIHOOD: f64 = 0.55;

pub fn run(func: &mut Function, flow: &Flow, _: &mut Compilation) -> bool {
    let mut changed = false;
    for &block in &flow.cfg.order {
        let Some((index, case, edge)) = dominant_case(&func[block]) else { continue };
        let peeled = func[block].edges[edge].clone();
        let rest = func.split_block(block, func[block].insts.len());
        let (others, count) = (1.0 - peeled.likelihood, func[rest].edges.len() as f64);
        for (number, other) in func[rest].edges.iter_mut().enumerate() {
            other.likelihood = match others > 1e-9 {
                true if number == edge => 0.0,
                true => (other.likelihood / others).min(1.0),
                false => 1.0 / count,
            };
        }
        let (test, likelihood) = (Test::new(Cond::Eq, index, func.constant(Ty::I32, case)), peeled.likelihood);
        func.set_branch(block, test, peeled, Edge::new(rest, 0.0), likelihood);
        changed = true;
    }
    changed
}

/// The index, and the case and its edge, if that edge has no other case.
fn dominant_case(data: &BlockData) -> Option<(Value, i64, usize)> {
    let Exit::Switch(index, table) = &data.exit else { return None };
    let edge = data.edges.iter().position(|edge| edge.likelihood >= MIN_LIKELIHOOD).filter(|&edge| edge != 0)?;
    let mut cases = (0..).zip(table).filter(|&(_, &to)| to as usize == edge);
    let (case, _) = cases.next()?;
    cases.next().is_none().then_some((*index, case, edge))
}
