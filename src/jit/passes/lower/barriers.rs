//! The weakest write barrier that each store of a reference needs.

use crate::abi::map;
use crate::jit::analysis::Flow;
use crate::jit::ir::*;

pub fn settle(func: &mut Function, flow: &Flow) {
    for &block in &flow.cfg.order {
        // Until the next collection can happen, a new object is young, and needs no card.
        let mut young = match flow.cfg.preds(block) {
            [pred] if pred.edge == 0 => func[pred.block].tried().filter(|&inst| matches!(func[inst], Op::NewObject(_))),
            _ => None,
        };
        for position in 0..func[block].insts.len() {
            let inst = func[block].insts[position];
            let stored = func[inst].stored().and_then(|value| func.as_const(value));
            let is_outside_heap = stored.is_some_and(|address| !map::in_heap(address as usize));
            match &mut func[inst] {
                Op::Store { to, barrier, .. } | Op::Copy { to, barrier, .. } if *barrier != Barrier::None => {
                    *barrier = match to.region {
                        _ if is_outside_heap || young == Some(to.base) => Barrier::None,
                        Region::Static | Region::Stack => Barrier::None,
                        Region::Field | Region::Element(_) | Region::Shape => Barrier::Heap,
                        Region::Any => Barrier::Checked,
                    }
                }
                Op::NewObject(ty) => young = ty.finalizer().is_none().then_some(inst),
                Op::Call(_) | Op::NewArray(..) | Op::InitClass(_) => young = None,
                Op::CheckType { .. } | Op::CheckElement(..) => young = None,
                _ => {}
            }
        }
    }
}
