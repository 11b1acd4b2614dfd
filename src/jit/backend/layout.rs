//! The order of the blocks in memory.
//!
//! Blocks are joined into chains along the heaviest edges first (Pettis and Hansen), so those edges need no jump. That
//! also rotates a loop so that its likeliest way round takes just one. Cold chains come last.

use super::instructions::Inst;
use super::machine::{Machine, RARE};
use crate::random::Random;

/// A block that runs less often than this for each call is cold.
const COLD: f64 = 1e-3;
/// A loop's head is aligned if it runs so often for each call.
const HOT_LOOP: f64 = 4.0;

pub struct Layout {
    /// Without the blocks that are jumped over.
    pub order: Vec<usize>,
    /// Where a jump to each block really goes.
    pub destinations: Vec<usize>,
    /// How many blocks of the order are not cold.
    pub hot_count: usize,
}

impl Layout {
    /// `is_empty` says whether a block does nothing but jump.
    pub fn new(machine: &Machine, is_empty: impl Fn(usize) -> bool, shuffle: Option<Random>) -> Layout {
        let destinations = skip_empty_blocks(machine, is_empty);
        let mut order: Vec<usize> = (0..destinations.len()).filter(|&block| destinations[block] == block).collect();
        let mut hot_count = order.len();
        match shuffle {
            Some(mut random) => (2..order.len()).for_each(|last| order.swap(last, 1 + random.below(last))),
            None if order.len() == 1 => {}
            None => (order, hot_count) = arrange(machine, &order, &destinations),
        }
        Layout { order, destinations, hot_count }
    }

    /// For each place in the order that starts a hot loop with no other inside it, the place of the loop's last block.
    pub fn innermost_loops(&self, machine: &Machine) -> Vec<Option<usize>> {
        let mut places = vec![0; machine.blocks.len()];
        self.order.iter().enumerate().for_each(|(place, &block)| places[block] = place);
        let mut ends = vec![None; self.order.len()];
        let mut free_from = 0;
        for (place, &block) in self.order[..self.hot_count].iter().enumerate() {
            for succ in &machine.blocks[block].succs {
                let head = places[self.destinations[succ.index()]];
                let weight = edge_weight(machine, block, succ.index());
                let is_main = weight >= HOT_LOOP.max(0.25 * machine.blocks[self.order[head]].weight);
                if is_main && (free_from..=place).contains(&head) {
                    (ends[head], free_from) = (Some(place), place + 1);
                }
            }
        }
        ends
    }
}

fn skip_empty_blocks(machine: &Machine, is_empty: impl Fn(usize) -> bool) -> Vec<usize> {
    fn follow(destinations: &mut [usize], mut block: usize) -> usize {
        while destinations[block] != block {
            destinations[block] = destinations[destinations[block]];
            block = destinations[block];
        }
        block
    }
    let mut destinations: Vec<usize> = (0..machine.blocks.len()).collect();
    for block in (1..destinations.len()).rev().filter(|&block| is_empty(block)) {
        destinations[block] = follow(&mut destinations, machine.blocks[block].succs[0].index());
    }
    for block in 0..destinations.len() {
        destinations[block] = follow(&mut destinations, block);
    }
    destinations
}

/// No edge is critical, so the weight is that of one of its ends.
fn edge_weight(machine: &Machine, from: usize, to: usize) -> f64 {
    machine.blocks[if machine.blocks[from].succs.len() == 1 { from } else { to }].weight
}

/// Gives the order, and how much of it is not cold.
fn arrange(machine: &Machine, blocks: &[usize], destinations: &[usize]) -> (Vec<usize>, usize) {
    let is_cold = |block: usize| {
        let data = &machine.blocks[block];
        block != 0
            && (data.share < RARE
                || data.weight < COLD
                || matches!(machine.exit(block), Inst::Fail | Inst::Unreachable))
    };
    let mut edges = Vec::with_capacity(2 * blocks.len());
    for &from in blocks.iter().filter(|&&block| !matches!(machine.exit(block), Inst::Switch(_))) {
        for succ in &machine.blocks[from].succs {
            let to = destinations[succ.index()];
            if is_cold(from) == is_cold(to) {
                // A lone jump disappears, but a branch is only not taken.
                let gain = if machine.blocks[from].succs.len() == 1 { 1.9 } else { 1.0 };
                // Near ties go to the forward edge, and then, as the sort is stable, to the earlier one.
                let weight = edge_weight(machine, from, succ.index()) * gain * if to <= from { 0.98 } else { 1.0 };
                edges.push((weight as f32, from, to));
            }
        }
    }
    edges.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut next = vec![None; destinations.len()];
    let mut has_previous = vec![false; destinations.len()];
    // For the first and the last block of each chain, the other one.
    let mut other_end: Vec<usize> = (0..destinations.len()).collect();
    for (_, from, to) in edges {
        if next[from].is_none() && !has_previous[to] && other_end[from] != to {
            (next[from], has_previous[to]) = (Some(to), true);
            let (first, last) = (other_end[from], other_end[to]);
            (other_end[first], other_end[last]) = (last, first);
        }
    }

    let chain = |first: usize| std::iter::successors(Some(first), |&block| next[block]);
    let mut firsts: Vec<_> = blocks
        .iter()
        .filter(|&&block| !has_previous[block])
        .map(|&first| (is_cold(first), chain(first).min(), first))
        .collect();
    firsts.sort_unstable();
    let order: Vec<usize> = firsts.into_iter().flat_map(|(_, _, first)| chain(first)).collect();
    let hot_count = order.partition_point(|&block| !is_cold(block));
    (order, hot_count)
}
