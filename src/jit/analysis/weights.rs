//! Block weights from edge likelihoods.
//!
//! A weight is the sum of what flows in, which makes a linear system. Patching weights pass by pass lets errors
//! pile up, so the system is solved afresh whenever the graph changes. Gaussian elimination in postorder does that
//! exactly, for cycles with several entries too, and a row has only as many terms as there are loops around it.

use smallvec::SmallVec;

use super::Cfg;
use crate::jit::ir::Function;

/// The least chance of leaving a cycle. It keeps the weights of an endless loop finite.
const LEAST_ESCAPE: f64 = 1e-9;
/// Where deep nests saturate.
pub const HEAVIEST: f64 = 1e200;

pub fn solve(func: &mut Function, cfg: &Cfg) {
    let count = cfg.order.len();
    // For each block, by rank: the chance of each earlier block being the first that is reached from it.
    let mut returns: Vec<SmallVec<[(usize, f64); 2]>> = (0..count).map(|_| SmallVec::new()).collect();
    let mut escape = vec![1.0; count];
    // (from, to, share), for forward flow once the blocks after `to` are eliminated. Later sources come first.
    let mut flows = Vec::with_capacity(2 * count);
    let mut row = std::collections::BinaryHeap::with_capacity(8);
    let mut terms = Vec::with_capacity(8);
    let mut chance = vec![0.0; count];
    for rank in (0..count).rev() {
        terms.extend(func[cfg.order[rank]].edges.iter().map(|edge| (cfg.rank(edge.to), edge.likelihood)));
        loop {
            for (to, share) in terms.drain(..).filter(|term| term.1 > 0.0) {
                if chance[to] == 0.0 {
                    row.push(to);
                }
                chance[to] += share;
            }
            let Some(to) = row.pop() else { break };
            let share = std::mem::take(&mut chance[to]);
            if to > rank {
                flows.push((rank, to, share));
                terms.extend(returns[to].iter().map(|&(earlier, onward)| (earlier, share * onward)));
            } else if to == rank {
                escape[rank] = (1.0 - share).max(LEAST_ESCAPE);
            } else {
                returns[rank].push((to, (share / escape[rank]).min(1.0)));
            }
        }
    }

    let inflow = &mut chance;
    inflow[0] = 1.0;
    for (rank, &block) in cfg.order.iter().enumerate() {
        let weight = (inflow[rank] / escape[rank]).min(HEAVIEST);
        func[block].weight = weight;
        while let Some((_, to, share)) = flows.pop_if(|flow| flow.0 == rank) {
            inflow[to] += weight * share;
        }
    }
}
