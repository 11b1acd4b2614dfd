//! Block weights from edge likelihoods.
//!
//! A weight is the sum of what flows in, which makes a linear system. Patching weights pass by pass lets errors
//! pile up, so the system is solved afresh whenever the graph changes. Gaussian elimination in postorder does that
//! exactly, for cycles with several entries too, and a row has only as many terms as there are loops around it.

use std::collections::BinaryHeap;

use super::Cfg;
use crate::jit::ir::Function;

/// The least chance of leaving a cycle. It keeps the weights of an endless loop finite.
const LEAST_ESCAPE: f64 = 1e-9;
/// Where deep nests saturate.
pub const HEAVIEST: f64 = 1e200;

/// What is known of one block.
#[derive(Clone, Copy, Default)]
struct Row {
    /// The chance of never coming back, by way of later blocks alone.
    escape: f64,
    /// Where its returns start and end.
    returns: (usize, usize),
    /// Its share of the row that is being worked on; in the end, all that flows into it.
    share: f64,
}

pub fn solve(func: &mut Function, cfg: &Cfg) {
    let count = cfg.order.len();
    let mut rows = vec![Row::default(); count];
    // For each block: the chance of each earlier block being the first that is reached from it.
    let mut returns = Vec::<(usize, f64)>::with_capacity(count);
    // (from, to, share), for forward flow once the blocks after `to` are eliminated. Later sources come first.
    let mut flows = Vec::with_capacity(2 * count);
    let mut terms = BinaryHeap::with_capacity(8);
    let add = |terms: &mut BinaryHeap<usize>, rows: &mut [Row], to: usize, share: f64| {
        if share > 0.0 {
            if rows[to].share == 0.0 {
                terms.push(to);
            }
            rows[to].share += share;
        }
    };
    for (rank, &block) in cfg.order.iter().enumerate().rev() {
        let (mut escape, first_return) = (1.0, returns.len());
        func[block].edges.iter().for_each(|edge| add(&mut terms, &mut rows, cfg.rank(edge.to), edge.likelihood));
        while let Some(to) = terms.pop() {
            let share = std::mem::take(&mut rows[to].share);
            if to > rank {
                flows.push((rank, to, share));
                for &(earlier, onward) in &returns[rows[to].returns.0..rows[to].returns.1] {
                    add(&mut terms, &mut rows, earlier, share * onward);
                }
            } else if to == rank {
                escape = (1.0 - share).max(LEAST_ESCAPE);
            } else {
                returns.push((to, (share / escape).min(1.0)));
            }
        }
        rows[rank] = Row { escape, returns: (first_return, returns.len()), share: 0.0 };
    }

    rows[0].share = 1.0;
    for (rank, &block) in cfg.order.iter().enumerate() {
        let weight = (rows[rank].share / rows[rank].escape).min(HEAVIEST);
        func[block].weight = weight;
        while let Some((_, to, share)) = flows.pop_if(|flow| flow.0 == rank) {
            rows[to].share += weight * share;
        }
    }
}
