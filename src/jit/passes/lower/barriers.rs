//! The weakest write barrier that each store of a reference needs.

use crate::abi::map;
use crate::jit::analysis::Flow;
use crate::jit::ir::*;

pub fn settle(func: &mut Function, flow: &Flow) {
    for &block in &flow.cfg.order {
        // Until the next collection can happen, a new object is young, and needs no card.
        let mut young = match flow.cfg.preds(block) {
            [pred] if pred.edge == 0 => func[pred.block].tried().filter(|&inst| func[inst].gives_young_object()),
            _ => None,
        };
        for position in 0..func[block].insts.len() {
            let inst = func[block].insts[position];
            if func[inst].can_collect() {
                young = func[inst].gives_young_object().then_some(inst);
            }
            let stored = func[inst].stored().and_then(|value| func.as_const(value));
            let is_outside_heap = stored.is_some_and(|address| !map::in_heap(address as usize));
            if let Op::Store { to, barrier, .. } | Op::Copy { to, barrier, .. } = &mut func[inst]
                && *barrier != Barrier::None
            {
                *barrier = match to.region {
                    _ if is_outside_heap || young == Some(to.base) => Barrier::None,
                    Region::Static | Region::Stack => Barrier::None,
                    Region::Field | Region::Element(_) | Region::Shape => Barrier::Heap,
                    Region::Any => Barrier::Checked,
                }
            }
        }
    }
}
