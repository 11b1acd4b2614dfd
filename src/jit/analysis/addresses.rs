//! Whether an early load is likely to find memory. This is a matter of speed alone: one that faults gives zero, but
//! takes as long as thousands of instructions.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{Flow, Loop};
use crate::jit::ir::*;
use crate::types::layout;

/// What the whole function shows of its objects.
#[derive(Default)]
pub struct Objects {
    /// The blocks at whose end each is known not to be null.
    not_null: FxHashMap<Value, SmallVec<[Block; 2]>>,
    /// Those whose class is asked for, and which therefore may not have the field that a branch reads.
    of_unknown_class: FxHashSet<Value>,
}

impl Objects {
    pub fn new(func: &Function, flow: &Flow) -> Self {
        let mut objects = Objects::default();
        for &block in &flow.cfg.order {
            for &inst in &func[block].insts {
                let Op::Load(_, at @ Address { region: Region::Shape, .. }) = func[inst] else { continue };
                objects.of_unknown_class.extend((at.offset == layout::HANDLE as i32).then_some(at.base));
            }
            let checks = func[block].insts.iter().filter_map(|&inst| func[inst].checked());
            for object in checks.chain(flow.entry_test(func, block)).filter_map(|test| not_null(func, test)) {
                objects.not_null.entry(object).or_default().push(block);
            }
        }
        objects
    }
}

fn not_null(func: &Function, test: Test) -> Option<Value> {
    (test.cond == Cond::Ne && func.ty(test.left) == Ty::Ref && func.as_const(test.right) == Some(0))
        .then_some(test.left)
}

/// What is known at the end of one loop's preheader, as tests move there.
pub struct Addresses<'a> {
    objects: &'a Objects,
    flow: &'a Flow,
    this: Loop,
    preheader: Block,
    not_null: FxHashSet<Value>,
    /// Arrays, each with an index that is below its length.
    bounded: Vec<(Value, Value)>,
    /// The blocks that every trip runs, or that lie just behind a test that has moved.
    usual: FxHashSet<Block>,
}

impl<'a> Addresses<'a> {
    pub fn new(objects: &'a Objects, flow: &'a Flow, this: Loop, preheader: Block) -> Self {
        let (not_null, bounded, usual) = Default::default();
        Addresses { objects, flow, this, preheader, not_null, bounded, usual }
    }

    /// Records a test that now holds ahead of the loop.
    pub fn assume(&mut self, func: &Function, test: Test) {
        self.not_null.extend(not_null(func, test));
        let test = if test.cond == Cond::GtUn { test.swap() } else { test };
        if let (Cond::LtUn, Touch::Scalar(_, length)) = (test.cond, func[test.right].effects().reads) {
            self.bounded.extend((length.region == Region::Shape).then_some((length.base, test.left)));
        }
    }

    /// Records that the branch which leads to a block is decided ahead of the loop.
    pub fn assume_reached(&mut self, block: Block) {
        self.usual.insert(block);
    }

    /// For a load in this block.
    pub fn is_likely_valid(&self, func: &Function, inst: Value, block: Block) -> bool {
        let Touch::Scalar(_, at) = func[inst].effects().reads else { return false };
        match at.region {
            Region::Static => true,
            Region::Shape => self.is_not_null(func, at.base),
            Region::Field => {
                self.is_not_null(func, at.base)
                    && (!self.objects.of_unknown_class.contains(&at.base) || self.is_usual(func, block))
            }
            Region::Element(stride) => self.bounded.iter().any(|&(array, index)| {
                let element = (i64::from(at.offset) - i64::from(layout::ELEMENTS)) / i64::from(stride);
                let is_covered = || func.as_const(index).is_some_and(|checked| element <= checked);
                array == at.base && at.index.map_or_else(is_covered, |used| used == index)
            }),
            Region::Any | Region::Stack => false,
        }
    }

    fn is_not_null(&self, func: &Function, object: Value) -> bool {
        let is_above = |&block: &Block| self.flow.dominators.dominates(block, self.preheader);
        func.is_not_null(object)
            || self.not_null.contains(&object)
            || self.objects.not_null.get(&object).is_some_and(|blocks| blocks.iter().any(is_above))
    }

    fn is_usual(&self, func: &Function, mut block: Block) -> bool {
        while let [pred] = self.flow.cfg.preds(block)
            && !self.usual.contains(&block)
            && matches!(func[pred.block].exit, Exit::Jump | Exit::Try)
        {
            block = pred.block;
        }
        let preds = self.flow.cfg.preds(self.flow.loops.all[self.this].header).iter().map(|pred| pred.block);
        let mut latches = preds.filter(|&pred| pred != self.preheader);
        self.usual.contains(&block) || latches.all(|latch| self.flow.dominators.dominates(block, latch))
    }
}
