//! The analyses of the flow graph that every pass is given.

use cranelift_entity::{SecondaryMap, packed_option::PackedOption};

use super::contents::{self, Contents};
use super::{Cfg, Dominators, Loop, Loops};
use crate::jit::ir::{Block, BlockData, Exit, Function, Test, Value};

pub struct Flow {
    pub cfg: Cfg,
    pub dominators: Dominators,
    pub loops: Loops,
    pub contents: Contents,
}

impl Flow {
    /// Of the graph alone, until [`Flow::settle`].
    pub fn new(func: &Function) -> Self {
        let cfg = Cfg::new(func);
        let dominators = Dominators::new(&cfg);
        let loops = Loops::new(&cfg, &dominators);
        Flow { cfg, dominators, loops, contents: 0 }
    }

    /// Brings the function's operands up to date, and notes what it holds.
    pub fn settle(mut self, func: &mut Function) -> Self {
        func.resolve_all_aliases(&self.cfg.order);
        let looping = if self.loops.all.is_empty() { 0 } else { contents::LOOPS };
        self.contents = self.cfg.order.iter().fold(looping, |all, &block| all | contents::of_block(func, block));
        self
    }

    /// After a pass has changed the function, which need not mean its graph.
    pub fn renew(self, func: &mut Function) -> Self {
        (if self.cfg.describes(func) { self } else { Flow::new(func) }).settle(func)
    }

    /// The only block that enters the loop, if it does nothing else.
    pub fn preheader(&self, func: &Function, this: Loop) -> Option<Block> {
        let preds = self.cfg.preds(self.loops.all[this].header);
        let mut entries = preds.iter().filter(|pred| !self.loops.contains(this, pred.block));
        let first = entries.next()?.block;
        (entries.next().is_none() && matches!(func[first].exit, Exit::Jump)).then_some(first)
    }

    /// The block after a `Try` may have one predecessor only, so it must lie in the loop too.
    pub fn can_copy(&self, func: &Function, this: Loop) -> bool {
        let is_whole = |data: &BlockData| data.tried().is_none() || self.loops.contains(this, data.edges[0].to);
        self.loops.blocks(this).iter().all(|&block| is_whole(&func[block]))
    }

    /// What holds on entering a block whose only predecessor is a branch.
    pub fn entry_test(&self, func: &Function, block: Block) -> Option<Test> {
        let [pred] = self.cfg.preds(block) else { return None };
        func.edge_test(pred.block, pred.edge)
    }

    /// The block that defines each value. Placeless values have none.
    pub fn homes(&self, func: &Function) -> Homes {
        let mut homes = func.value_map();
        for &block in &self.cfg.order {
            func[block].values().for_each(|value| homes[value] = block.into());
        }
        homes
    }
}

pub type Homes = SecondaryMap<Value, PackedOption<Block>>;
