//! That a pass has moved no instruction which needs a guard ahead of a check, or out of the arm of a branch.
//!
//! Every test that precedes such an instruction counts as its guard, so this compares the function with its last state.

use cranelift_entity::SecondaryMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Checked, Context, Point};
use crate::jit::analysis::Flow;
use crate::jit::ir::*;

/// The function as it was before a pass.
pub struct Earlier {
    blocks: FxHashMap<Block, EarlierBlock>,
    /// For each instruction that was not total: its block, and the last before it there that could fail.
    guarded: SecondaryMap<Value, Option<(Block, Option<Value>)>>,
}

struct EarlierBlock {
    checks: Vec<Value>,
    successors: Vec<Block>,
}

impl Earlier {
    pub fn new(func: &Function, flow: &Flow) -> Self {
        let mut earlier = Earlier { blocks: FxHashMap::default(), guarded: func.value_map() };
        for &block in &flow.cfg.order {
            let mut checks = Vec::new();
            for &inst in &func[block].insts {
                earlier.guarded[inst] = (!func.is_total(inst)).then_some((block, checks.last().copied()));
                checks.extend(func[inst].can_fail().then_some(inst));
            }
            let successors = func[block].edges.iter().map(|edge| edge.to).collect();
            earlier.blocks.insert(block, EarlierBlock { checks, successors });
        }
        earlier
    }

    pub(super) fn check_motion(&self, now: &Context) -> Checked {
        let Context { func, flow, .. } = now;
        // For each block, the nearest at or above it that is not new.
        let mut anchors = flow.cfg.block_map::<Option<Block>>();
        let mut walked = FxHashSet::default();
        for &block in &flow.cfg.order {
            let is_old = self.blocks.contains_key(&block);
            anchors[block] = if is_old { Some(block) } else { anchors[flow.dominators.parent(block)] };
            for (position, &inst) in func[block].insts.iter().enumerate().filter(|(_, inst)| !func.is_total(**inst)) {
                let (Some((home, check)), Some(anchor)) = (self.guarded[inst], anchors[block]) else { continue };
                let is_behind = |check: Value| is_behind(now, check, (block, position));
                let has_risen = anchor != home && walked.insert((anchor, home));
                if !check.is_none_or(is_behind) || has_risen && !self.always_led(anchor, home, is_behind) {
                    return Err(format!("`{}` of {block} has moved ahead of its guard", func.print_op(inst)));
                }
            }
        }
        Ok(())
    }

    /// Whether every path from the end of one block went to the other, by checks that `is_kept` accepts.
    fn always_led(&self, from: Block, to: Block, is_kept: impl Fn(Value) -> bool) -> bool {
        let (mut work, mut seen) = (vec![from], FxHashSet::from_iter([to]));
        while let Some(block) = work.pop() {
            let EarlierBlock { checks, successors } = &self.blocks[&block];
            let escapes = successors.is_empty() || successors.contains(&from);
            if escapes || block != from && !checks.iter().copied().all(&is_kept) {
                return false;
            }
            work.extend(successors.iter().filter(|&&next| seen.insert(next)));
        }
        true
    }
}

/// A check that is gone, or can no longer fail, has been proved.
fn is_behind(now: &Context, check: Value, point: Point) -> bool {
    now.definitions[check].is_none() || !now.func[check].can_fail() || now.is_available(check, point)
}
