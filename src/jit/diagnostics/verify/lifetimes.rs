//! What may happen between the definition of a value and a use of it.

use rustc_hash::FxHashSet;

use super::{Context, Point};
use crate::jit::ir::*;

impl Context<'_> {
    /// Whether no collection can have happened since the object was made.
    pub(super) fn is_young(&self, object: Value, point: Point) -> bool {
        let cfg = &self.flow.cfg;
        let is_loop_head = |block| cfg.preds(block).iter().any(|pred| cfg.retreats(pred.block, block));
        self.func[object].gives_young_object() && !self.passes(object, point, Op::can_collect, is_loop_head)
    }

    /// Whether some path from the value's definition to the point runs such an instruction, or enters such a block.
    fn passes(&self, value: Value, point: Point, runs: impl Fn(&Op) -> bool, enters: impl Fn(Block) -> bool) -> bool {
        let Some((home, defined)) = self.definitions[value] else { return false };
        let (mut work, mut seen) = (vec![point], FxHashSet::default());
        while let Some((block, end)) = work.pop() {
            let start = if block == home { defined } else { 0 };
            if self.func[block].insts[start..end].iter().any(|&inst| runs(&self.func[inst])) {
                return true;
            } else if block == home {
                continue;
            } else if enters(block) {
                return true;
            }
            let preds = self.flow.cfg.preds(block).iter().map(|pred| pred.block).filter(|&pred| seen.insert(pred));
            work.extend(preds.map(|pred| (pred, self.func[pred].insts.len())));
        }
        false
    }
}
