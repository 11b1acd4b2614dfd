//! Entering in the middle of a method, from its Tier0 frame.

use std::rc::Rc;

use cranelift_entity::EntityRef;

use super::{Builder, Shape};
use crate::il::{self, BlockId};
use crate::jit::analysis::Loop;
use crate::jit::ir::*;

/// Each loop that is peeled makes one more copy of those inside it.
const MAX_PEELED: usize = 4;

/// The loops around an OSR entry, from the innermost.
///
/// A jump into a nest would fuse its loops into one. So what remains of the present iteration of each is a copy of
/// its own, and the loop proper is entered at its header. In copy `n`, the innermost `n` loops are whole.
#[derive(Default)]
pub struct Nest(Option<(Rc<Shape>, Vec<Loop>)>);

impl Nest {
    /// The copy in which an edge from copy `copy` arrives at `to`.
    pub fn copy_after(&self, copy: usize, to: BlockId) -> usize {
        let Some((shape, loops)) = &self.0 else { return 0 };
        let left = loops.iter().take_while(|&&this| !shape.contains(this, to)).count();
        let restarts = loops.get(left).is_some_and(|&this| shape.is_header(this, to));
        copy.max(left + usize::from(restarts))
    }
}

impl Builder<'_, '_> {
    pub(super) fn enter_from_tier0(&mut self, start: BlockId) {
        let frame = self.at.func.add_param(self.at.block, Ty::I64);
        let in_frame = |offset: usize| Address::new(frame, offset as i32, Region::Any);
        self.at.func.osr_offset = self.body.blocks[start].il_start;
        self.at.site.offset = self.at.func.osr_offset.unwrap_or(0);
        self.tier0_frame = Some(frame);
        self.in_tier0_frame = il::exposure::stays_in_frame(self.body, start);
        self.nest = Nest(Some((self.shape.clone(), self.shape.nest(start).take(MAX_PEELED).collect())));

        let mut needed = il::liveness::live_into(self.body, start);
        needed.extend(self.pins.regs());
        for reg in needed {
            let value = self.at.load(self.ty(reg).access(), in_frame(8 * reg.index()));
            self.write(reg, value);
        }
        for (slot, data) in &self.body.slots {
            if !self.in_tier0_frame.contains(slot) {
                let (to, from) = (self.in_body_slot(slot, 0), in_frame(data.frame_offset as usize));
                self.at.emit(Op::Copy { to, from, size: data.size, barrier: Barrier::None }, Ty::Void);
            }
        }
        let first = self.target(start);
        self.at.enter(first, &[]);
    }
}
