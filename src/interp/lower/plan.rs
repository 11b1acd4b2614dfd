//! What is decided for a whole body before its instructions are chosen.

use cranelift_entity::{EntityRef, EntitySet};

use crate::il::code::{BlockId, Body, Exit};
use crate::interp::version::Extras;

/// A block with no more instructions than this may be repeated in place of a jump to it.
const MOST_REPEATED: usize = 2;

/// The block whose exit ends this block's code: a loop's test or a return that it jumps to, or else itself.
/// That saves the jump, and lets a loop's step and test fuse.
pub fn last_block(body: &Body, extras: &Extras, block: BlockId) -> BlockId {
    let Exit::Jump(target) = body.blocks[block].exit else { return block };
    let pays = match body.blocks[target].exit {
        Exit::Branch { then, otherwise, .. } => then.min(otherwise) < target,
        Exit::Return(_) => true,
        _ => false,
    };
    let is_small = body.blocks[target].insts.len() <= MOST_REPEATED;
    if pays && is_small && target > block && extras.patchpoint_at(target).is_none() { target } else { block }
}

/// The blocks that need code of their own: all but those that are repeated wherever they are reached.
pub fn needed_blocks(body: &Body, extras: &Extras) -> EntitySet<BlockId> {
    let mut needed = EntitySet::with_capacity(body.blocks.len());
    needed.insert(body.entry());
    for (id, block) in &body.blocks {
        needed.extend(block.handler);
        if last_block(body, extras, id) == id {
            needed.extend(block.exit.successors());
        }
    }
    needed
}

/// The blocks from the target of a back edge to its source.
pub fn blocks_in_loops(body: &Body) -> EntitySet<BlockId> {
    let mut in_loops = EntitySet::new();
    let mut first = BlockId::new(body.blocks.len());
    for (id, block) in body.blocks.iter().rev().filter(|_| body.traits.back_edge) {
        first = block.exit.successors().fold(first, BlockId::min);
        if first <= id {
            in_loops.insert(id);
        }
    }
    in_loops
}
