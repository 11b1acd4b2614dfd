//! The reachable blocks in reverse postorder, and their predecessors.

use cranelift_entity::{EntityRef, SecondaryMap};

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
        Cfg::of(func.entry, func.blocks.len(), |block| func[block].edges.iter().map(|edge| edge.to))
    }

    /// Of any graph whose blocks are numbered below `count`.
    pub fn of<I>(entry: Block, count: usize, successors: impl Fn(Block) -> I) -> Self
    where
        I: DoubleEndedIterator<Item = Block>,
    {
        // Until the blocks have their ranks, this counts their predecessors.
        let mut rank = vec![UNREACHED; count];
        let mut order = Vec::with_capacity(count);
        let mut stack = Vec::with_capacity(count);
        stack.push((entry, successors(entry)));
        rank[entry.index()] = 0;
        // Edges are followed from the last, so that the first successor comes first in the order.
        while let Some((block, left)) = stack.last_mut() {
            match left.next_back() {
                None => {
                    order.push(*block);
                    stack.pop();
                }
                Some(to) if rank[to.index()] == UNREACHED => {
                    rank[to.index()] = 1;
                    stack.push((to, successors(to)));
                }
                Some(to) => rank[to.index()] += 1,
            }
        }
        order.reverse();

        // Each start is one place late, until filling in the predecessors has moved it to the next.
        let (mut starts, mut total) = (vec![0; order.len() + 1], 0);
        for (position, (block, start)) in order.iter().zip(&mut starts[1..]).enumerate() {
            *start = total;
            total += std::mem::replace(&mut rank[block.index()], position as u32);
        }
        let mut preds = vec![Pred { block: entry, edge: 0 }; total as usize];
        for &block in &order {
            for (edge, to) in successors(block).enumerate() {
                let next = &mut starts[rank[to.index()] as usize + 1];
                preds[*next as usize] = Pred { block, edge };
                *next += 1;
            }
        }
        Cfg { order, rank, starts, preds }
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
        self.rank.len()
    }

    /// A table with room for every block.
    pub fn block_map<T: Clone + Default>(&self) -> SecondaryMap<Block, T> {
        let mut map = SecondaryMap::with_capacity(self.block_count());
        map.resize(self.block_count());
        map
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
    #[inline]
    pub fn preds(&self, block: Block) -> &[Pred] {
        let rank = self.rank(block);
        &self.preds[self.starts[rank] as usize..self.starts[rank + 1] as usize]
    }

    /// Whether the edge goes against the order, as one edge of every cycle does.
    pub fn retreats(&self, from: Block, to: Block) -> bool {
        self.rank(to) <= self.rank(from)
    }
}
