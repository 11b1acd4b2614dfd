//! Where a method's polled copy lets other threads run: see `abi::polls`.

use super::Emitter;
use crate::abi::code::PollPoint;
use crate::jit::ir::Function;

impl Emitter<'_> {
    /// A point on every cycle: the head of each loop, and the entry if the method may be part of a recursion.
    pub(super) fn poll_points(&self, func: &Function) -> Vec<PollPoint> {
        if func.method().is_indivisible() {
            return Vec::new();
        }
        // The library counts on having no switch between its own calls. An OSR version is called only once, and has
        // yet to read its Tier0 frame.
        let is_user_code = || func.frames.values().any(|frame| !frame.method.is_core());
        let polls_on_entry = self.calls_methods && func.osr_offset.is_none() && is_user_code();
        let entry = polls_on_entry.then_some(PollPoint { offset: 0, is_bare: true, holds_vectors: false });

        let blocks = self.machine.blocks.iter().enumerate();
        let heads = blocks.filter(|(index, block)| block.preds.iter().any(|pred| pred.index() >= *index));
        let heads = heads.map(|(index, block)| PollPoint {
            offset: self.asm.offset(self.labels[index]),
            is_bare: !self.frame.is_framed[index],
            holds_vectors: block.holds_vectors,
        });
        let mut points: Vec<PollPoint> = entry.into_iter().chain(heads).collect();
        points.sort_by_key(|point| (point.offset, !point.holds_vectors));
        points.dedup_by_key(|point| point.offset);
        points
    }
}
