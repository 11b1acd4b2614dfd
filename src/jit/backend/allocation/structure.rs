//! Dominators and loops, in terms of the machine's blocks.

use std::ops::Range;

use cranelift_entity::EntityRef;

use crate::jit::analysis::{Dominators, Loops};
use crate::jit::ir::{Block, Function};

pub struct Structure {
    /// The immediate dominator of each block. The entry is its own.
    pub dominators: Vec<usize>,
    /// An inner loop comes before those around it.
    pub loops: Vec<Loop>,
    /// The innermost loop around each block.
    pub loop_of: Vec<Option<usize>>,
}

pub struct Loop {
    /// The header first.
    pub blocks: Range<usize>,
    pub parent: Option<usize>,
    pub is_innermost: bool,
}

impl Structure {
    /// A single block needs no `dominators`.
    pub fn new(func: &Function, order: &[Block], dominators: Option<&Dominators>, loops: Option<&Loops>) -> Self {
        let mut places = vec![0; func.blocks.len()];
        order.iter().enumerate().for_each(|(place, block)| places[block.index()] = place);
        let parent = |&block: &Block| dominators.map_or(0, |dominators| places[dominators.parent(block).index()]);
        let all = loops.into_iter().flat_map(|loops| {
            loops.all.iter().map(|(this, data)| {
                let start = places[data.header.index()];
                let blocks = start..start + loops.blocks(this).len();
                Loop { blocks, parent: data.parent.map(EntityRef::index), is_innermost: data.is_innermost }
            })
        });
        Structure {
            dominators: order.iter().map(parent).collect(),
            loops: all.collect(),
            loop_of: order.iter().map(|&block| Some(loops?.of(block)?.index())).collect(),
        }
    }
}
