//! The dominator tree, by Cooper, Harvey and Kennedy's iteration over the reverse postorder.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;

use super::Cfg;
use crate::jit::ir::Block;

const UNKNOWN: usize = usize::MAX;

#[derive(Clone, Copy)]
struct Node {
    parent: Block,
    /// The subtree is the `size` blocks from `first` in a preorder of the tree.
    first: u32,
    size: u32,
}

pub struct Dominators {
    nodes: Vec<Node>,
}

impl Dominators {
    pub fn new(cfg: &Cfg) -> Self {
        let parents = parent_ranks(cfg);
        let mut nodes = vec![Node { parent: cfg.order[0], first: 0, size: 1 }; cfg.block_count()];
        for (rank, block) in cfg.order.iter().enumerate().skip(1).rev() {
            let parent = cfg.order[parents[rank]];
            let size = nodes[block.index()].size;
            nodes[parent.index()].size += size;
            // For now, `first` is the distance from the end of the parent's subtree.
            nodes[block.index()] = Node { parent, first: nodes[parent.index()].size - 1, size };
        }
        for block in &cfg.order[1..] {
            let parent = nodes[nodes[block.index()].parent.index()];
            nodes[block.index()].first = parent.first + parent.size - nodes[block.index()].first;
        }
        Dominators { nodes }
    }

    /// A preorder of the tree in which every edge that does not retreat goes forward.
    pub fn preorder(&self, cfg: &Cfg) -> Vec<Block> {
        let mut order = cfg.order.clone();
        cfg.order.iter().for_each(|&block| order[self.nodes[block.index()].first as usize] = block);
        order
    }

    /// The immediate dominator. The entry is its own.
    pub fn parent(&self, block: Block) -> Block {
        self.nodes[block.index()].parent
    }

    /// A block dominates itself.
    pub fn dominates(&self, above: Block, below: Block) -> bool {
        let (above, below) = (self.nodes[above.index()], self.nodes[below.index()]);
        below.first.wrapping_sub(above.first) < above.size
    }
}

fn parent_ranks(cfg: &Cfg) -> Vec<usize> {
    let mut parents = vec![UNKNOWN; cfg.order.len()];
    parents[0] = 0;
    loop {
        let mut reentered = SmallVec::<[Block; 8]>::new();
        for (rank, &block) in cfg.order.iter().enumerate().skip(1) {
            parents[rank] = match cfg.preds(block) {
                [only] => cfg.rank(only.block),
                preds => {
                    if preds.last().is_some_and(|pred| cfg.rank(pred.block) >= rank) {
                        reentered.push(block);
                    }
                    common_dominator(cfg, &parents, block)
                }
            };
        }
        // The first block to change in another round would be one that an edge retreats to.
        if reentered.iter().all(|&block| common_dominator(cfg, &parents, block) == parents[cfg.rank(block)]) {
            return parents;
        }
    }
}

/// Of the block's predecessors, as far as they have been seen.
fn common_dominator(cfg: &Cfg, parents: &[usize], block: Block) -> usize {
    let mut common = UNKNOWN;
    // From the latest, so that a long chain of predecessors is climbed once.
    for pred in cfg.preds(block).iter().rev() {
        let mut other = cfg.rank(pred.block);
        if parents[other] == UNKNOWN {
            continue;
        }
        if common == UNKNOWN {
            common = other;
        }
        while common != other {
            if common > other { common = parents[common] } else { other = parents[other] }
        }
    }
    common
}
