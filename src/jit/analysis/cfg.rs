//! The reachable blocks in reverse postorder, and their predecessors.

use cranelift_entity::EntityRef;

use crate::jit::ir::{Block, Function};

const UNREACHED: u32 = u32::MAX;

/// An edge, as its source and its place among the source's edges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pred {
    pub block: Block,
    pub edge: usize,
}

pub struct Cfg {
    pub order: Vec<Block>,
    rank: Vec<u32>,
    /// The predecessors of the block of rank `r` are `preds[starts[r]..starts[r + 1]]`.
    starts: Vec<u32>,
    preds: Vec<Pred>,
}

impl Cfg {
    pub fn new(func: &Function) -> Self {
        let mut rank = vec![UNREACHED; func.blocks.len()];
        let mut order = Vec::with_capacity(func.blocks.len());
        let mut stack = Vec::with_capacity(32);
        stack.push((func.entry, func[func.entry].edges.len()));
        rank[func.entry.index()] = 0;
        // Edges are followed from the last, so that the first successor comes first in the order.
        while let Some((block, left)) = stack.last_mut() {
            if *left == 0 {
                order.push(*block);
                stack.pop();
                continue;
            }
            *left -= 1;
            let to = func[*block].edges[*left].to;
            if rank[to.index()] == UNREACHED {
                rank[to.index()] = 0;
                stack.push((to, func[to].edges.len()));
            }
        }
        order.reverse();
        for (position, block) in order.iter().enumerate() {
            rank[block.index()] = position as u32;
        }

        let mut starts = vec![0; order.len() + 1];
        for edge in order.iter().flat_map(|&block| &func[block].edges) {
            starts[rank[edge.to.index()] as usize] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut preds = vec![Pred { block: func.entry, edge: 0 }; total as usize];
        for &block in order.iter().rev() {
            for (edge, data) in func[block].edges.iter().enumerate().rev() {
                let start = &mut starts[rank[data.to.index()] as usize];
                *start -= 1;
                preds[*start as usize] = Pred { block, edge };
            }
        }
        Cfg { order, rank, starts, preds }
    }

    /// False also for blocks made since.
    pub fn reaches(&self, block: Block) -> bool {
        self.rank.get(block.index()).is_some_and(|&rank| rank != UNREACHED)
    }

    /// The place of a reachable block in the order.
    pub fn rank(&self, block: Block) -> usize {
        self.rank[block.index()] as usize
    }

    /// Of a reachable block, by rank.
    pub fn preds(&self, block: Block) -> &[Pred] {
        let rank = self.rank(block);
        &self.preds[self.starts[rank] as usize..self.starts[rank + 1] as usize]
    }

    /// Whether the edge goes against the order, as one edge of every cycle does.
    pub fn retreats(&self, from: Block, to: Block) -> bool {
        self.rank(to) <= self.rank(from)
    }
}
