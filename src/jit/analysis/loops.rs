//! Natural loops and their nesting. A cycle with several entries is no loop here.

use cranelift_entity::{EntityRef, PrimaryMap, entity_impl, packed_option::PackedOption};
use smallvec::{SmallVec, smallvec};

use super::{Cfg, Dominators};
use crate::jit::ir::Block;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Loop(u32);
entity_impl!(Loop, "loop");

pub struct LoopData {
    pub header: Block,
    pub parent: Option<Loop>,
    pub is_innermost: bool,
    /// Where its blocks, those of inner loops included, lie in [`Loops::order`].
    span: std::ops::Range<u32>,
}

pub struct Loops {
    /// An inner loop comes before those around it.
    pub all: PrimaryMap<Loop, LoopData>,
    /// A reverse postorder, but for cycles that are no loops, in which each loop's blocks stand together.
    pub order: Vec<Block>,
    places: Vec<Place>,
}

/// Of one block.
#[derive(Clone, Copy)]
struct Place {
    innermost: PackedOption<Loop>,
    /// In [`Loops::order`].
    position: u32,
}

impl Loops {
    pub fn new(cfg: &Cfg, dominators: &Dominators) -> Self {
        let mut loops = Loops {
            all: PrimaryMap::new(),
            order: cfg.order.clone(),
            places: vec![Place { innermost: None.into(), position: u32::MAX }; cfg.block_count()],
        };
        loops.discover(cfg, dominators);
        loops.arrange(cfg);
        loops
    }

    /// Walks back from the back edges of each header, inner ones first, stepping over the loops already found.
    fn discover(&mut self, cfg: &Cfg, dominators: &Dominators) {
        let mut outermost = SmallVec::<[Loop; 8]>::new();
        let mut work = SmallVec::<[Block; 16]>::new();
        for &header in cfg.order.iter().rev() {
            // The first predecessor comes earlier in the order, so it is no latch.
            let later = cfg.preds(header).iter().skip(1).rev().map(|pred| pred.block);
            later.filter(|&block| dominators.dominates(header, block)).for_each(|latch| work.push(latch));
            if work.is_empty() {
                continue;
            }
            let this = self.all.push(LoopData { header, parent: None, is_innermost: true, span: 0..1 });
            outermost.push(this);
            self.places[header.index()].innermost = this.into();
            while let Some(mut block) = work.pop() {
                if let Some(first) = self.of(block) {
                    let mut inner = first;
                    while outermost[inner.index()] != inner {
                        inner = std::mem::replace(&mut outermost[inner.index()], this);
                    }
                    if inner == this {
                        continue;
                    }
                    outermost[inner.index()] = this;
                    self.all[inner].parent = Some(this);
                    self.all[this].is_innermost = false;
                    self.all[this].span.end += self.all[inner].span.end;
                    block = self.all[inner].header;
                } else {
                    self.places[block.index()].innermost = this.into();
                    self.all[this].span.end += 1;
                }
                cfg.preds(block).iter().for_each(|pred| work.push(pred.block));
            }
        }
    }

    /// Each header reserves room for its whole loop in the loop around it.
    fn arrange(&mut self, cfg: &Cfg) {
        let top = self.all.len();
        let mut next: SmallVec<[u32; 8]> = smallvec![0; top + 1];
        for &block in &cfg.order {
            let within = self.of(block);
            if let Some(this) = within.filter(|&this| self.all[this].header == block) {
                let around = self.all[this].parent.map_or(top, Loop::index);
                let span = next[around]..next[around] + self.all[this].span.end;
                (next[this.index()], next[around]) = (span.start, span.end);
                self.all[this].span = span;
            }
            let place = &mut next[within.map_or(top, Loop::index)];
            self.order[*place as usize] = block;
            self.places[block.index()].position = *place;
            *place += 1;
        }
    }

    /// The innermost loop around a block.
    pub fn of(&self, block: Block) -> Option<Loop> {
        self.places.get(block.index())?.innermost.expand()
    }

    /// The header first.
    pub fn blocks(&self, this: Loop) -> &[Block] {
        let span = &self.all[this].span;
        &self.order[span.start as usize..span.end as usize]
    }

    /// False for blocks made since.
    pub fn contains(&self, this: Loop, block: Block) -> bool {
        self.places.get(block.index()).is_some_and(|place| self.all[this].span.contains(&place.position))
    }
}
