//! Removes a store that a later one in its block overwrites before anything can see it.

use smallvec::SmallVec;

use crate::jit::analysis::Flow;
use crate::jit::analysis::memory::Place;
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;

const MAX_PENDING: usize = 16;

pub fn run(func: &mut Function, flow: &Flow, _: &mut Compilation) -> bool {
    let mut changed = false;
    for &block in &flow.cfg.order {
        let mut dead = dead_stores(func, &func[block].insts);
        changed |= !dead.is_empty() && func.retain(block, |_, inst| dead.pop_if(|next| *next == inst).is_none());
    }
    changed
}

/// From the last to the first.
fn dead_stores(func: &Function, insts: &[Value]) -> Vec<Value> {
    let (mut dead, mut overwritten) = (Vec::new(), SmallVec::<[Place; MAX_PENDING]>::new());
    for &inst in insts.iter().rev() {
        match func[inst] {
            Op::Load(access, at) if at.region != Region::Shape => {
                let read = Place::scalar(func, access, at);
                overwritten.retain(|later| !read.may_overlap(func, later));
            }
            Op::Store { access, to, .. } => {
                let place = Place::scalar(func, access, to);
                if overwritten.iter().any(|later| later.size == place.size && place.distance_from(later) == Some(0)) {
                    dead.push(inst);
                } else if overwritten.len() < MAX_PENDING {
                    overwritten.push(place);
                }
            }
            Op::Unary(..) | Op::Binary(..) | Op::Compare(_) | Op::Select(..) | Op::Lea(_) | Op::Load(..)
                if !func[inst].can_fail() => {}
            _ => overwritten.clear(),
        }
    }
    dead
}
