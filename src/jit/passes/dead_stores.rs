//! Removes a store that a later one in its block overwrites before anything can see it.
//!
//! Assumes that only a read, a handler, the collector or another thread can see a store, and that each of these comes
//! by way of an instruction whose effects say so.

use smallvec::SmallVec;

use crate::jit::analysis::Flow;
use crate::jit::analysis::memory::Place;
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;

/// Each store is compared with all those pending, so this keeps a long block linear.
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
        let (op, effects) = (&func[inst], func[inst].effects());
        if effects.fails || effects.collects || effects.reads == Touch::Anything {
            overwritten.clear();
        } else if let Some(read) = Place::read_by(func, op) {
            overwritten.retain(|later| !read.may_overlap(func, later));
        } else if let Touch::Scalar(access, to) = effects.writes {
            let place = Place::written(func, access, to);
            if overwritten.iter().any(|later| later.size == place.size && place.distance_from(later) == Some(0)) {
                dead.push(inst);
            } else if overwritten.len() < MAX_PENDING {
                overwritten.push(place);
            }
        }
    }
    dead
}
