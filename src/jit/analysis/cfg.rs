//! The reachable blocks in reverse postorder, and their predecessors.

use std::mem::replace;

use cranelift_entity::{EntityRef, SecondaryMap};

use crate::jit::ir::{Block, Function};

const UNREACHED: u32 = u32::MAX;

/// An edge, as its source and its place among the source's edges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pred {
    pub block: Block,
    pub edge: usize,
}

#[derive(Clone, Copy)]
struct Node {
    rank: u32,
    /// Where its predecessors lie in [`Cfg::preds`].
    start: u32,
    end: u32,
}

pub struct Cfg {
    pub order: Vec<Block>,
    nodes: Vec<Node>,
    preds: Vec<Pred>,
}

impl Cfg {
    pub fn new(func: &Function) -> Self {
        Cfg::of(func.entry, func.blocks.len(), |block| func[block].edges.iter().map(|edge| edge.to))
    }

    /// Of any graph whose blocks are numbered below `count`.
    pub fn of<I>(entry: Block, count: usize, successors: impl Fn(Block) -> I) -> Self
    where
        I: DoubleEndedIterator<Item = Block>,
    {
        // Until the blocks have their ranks, `end` counts their predecessors.
        let mut nodes = vec![Node { rank: UNREACHED, start: 0, end: 0 }; count];
        let mut order = Vec::with_capacity(count);
        let mut stack = Vec::with_capacity(count);
        let (mut block, mut left) = (entry, successors(entry));
        nodes[entry.index()].rank = 0;
        // Edges are followed from the last, so that the first successor comes first in the order.
        loop {
            if let Some(to) = left.next_back() {
                let node = &mut nodes[to.index()];
                node.end += 1;
                if replace(&mut node.rank, 0) == UNREACHED {
                    stack.push((replace(&mut block, to), replace(&mut left, successors(to))));
                }
            } else {
                order.push(block);
                let Some(outer) = stack.pop() else { break };
                (block, left) = outer;
            }
        }
        order.reverse();

        let mut total = 0;
        for (rank, block) in (0..).zip(&order) {
            total += replace(&mut nodes[block.index()], Node { rank, start: total, end: total }).end;
        }
        let mut preds = vec![Pred { block: entry, edge: 0 }; total as usize];
        for &block in &order {
            successors(block).enumerate().for_each(|(edge, to)| {
                let end = &mut nodes[to.index()].end;
                preds[*end as usize] = Pred { block, edge };
                *end += 1;
            });
        }
        Cfg { order, nodes, preds }
    }

    /// Whether the function still has just these blocks and edges.
    pub fn describes(&self, func: &Function) -> bool {
        let leads_to = |pred: &Pred, to| func[pred.block].edges.get(pred.edge).is_some_and(|edge| edge.to == to);
        func.blocks.len() == self.block_count()
            && self.order.iter().map(|&block| func[block].edges.len()).sum::<usize>() == self.preds.len()
            && self.order.iter().all(|&block| self.preds(block).iter().all(|pred| leads_to(pred, block)))
    }

    /// With those that are not reached.
    pub fn block_count(&self) -> usize {
        self.nodes.len()
    }

    /// A table with room for every block.
    pub fn block_map<T: Clone + Default>(&self) -> SecondaryMap<Block, T> {
        let mut map = SecondaryMap::with_capacity(self.block_count());
        map.resize(self.block_count());
        map
    }

    /// False also for blocks made since.
    pub fn reaches(&self, block: Block) -> bool {
        self.nodes.get(block.index()).is_some_and(|node| node.rank != UNREACHED)
    }

    /// The place of a reachable block in the order.
    pub fn rank(&self, block: Block) -> usize {
        self.nodes[block.index()].rank as usize
    }

    /// Of a reachable block, by rank.
    #[inline]
    pub fn preds(&self, block: Block) -> &[Pred] {
        let node = self.nodes[block.index()];
        &self.preds[node.start as usize..node.end as usize]
    }

    /// Whether the edge goes against the order, as one edge of every cycle does.
    pub fn retreats(&self, from: Block, to: Block) -> bool {
        self.rank(to) <= self.rank(from)
    }
}
