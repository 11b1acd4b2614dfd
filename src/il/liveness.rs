//! Which registers are live into a block. What is live into its handler is live all through a block.
//!
//! Registers are solved 64 at a time, backwards from their uses, so the work follows the size of the live ranges
//! and not the product of blocks and registers.

use cranelift_entity::EntityRef;

use super::code::{BlockId, Body, Reg};

/// The registers that are live into each block.
pub struct Liveness(Groups<Reg>);

impl Liveness {
    pub fn of(body: &Body) -> Liveness {
        let mut live = Vec::new();
        solve(body, |block, first, mask| live.extend(regs_in(first, mask).map(|reg| (block.as_u32(), reg))));
        Liveness(Groups::new(body.blocks.len(), &live))
    }

    /// In ascending order.
    pub fn live_into(&self, block: BlockId) -> &[Reg] {
        self.0.get(block.index())
    }
}

/// The registers that are live into one block, in ascending order.
pub fn live_into(body: &Body, block: BlockId) -> Vec<Reg> {
    let mut live = Vec::new();
    solve(body, |solved, first, mask| {
        if solved == block {
            live.extend(regs_in(first, mask));
        }
    });
    live
}

fn regs_in(first: usize, mask: u64) -> impl Iterator<Item = Reg> {
    let rests = std::iter::successors(Some(mask), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(move |rest| Reg::new(first + rest.trailing_zeros() as usize))
}

/// Lists of items under dense keys, in one allocation.
pub(super) struct Groups<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Groups<T> {
    /// Keeps the order of each key's items.
    pub fn new(keys: usize, pairs: &[(u32, T)]) -> Self {
        let mut starts = vec![0u32; keys + 1];
        for &(key, _) in pairs {
            starts[key as usize] += 1;
        }
        for key in 0..keys {
            starts[key + 1] += starts[key];
        }
        let mut items: Vec<T> = pairs.iter().map(|&(_, item)| item).collect();
        for &(key, item) in pairs.iter().rev() {
            starts[key as usize] -= 1;
            items[starts[key as usize] as usize] = item;
        }
        Groups { starts, items }
    }

    pub fn get(&self, key: usize) -> &[T] {
        &self.items[self.starts[key] as usize..self.starts[key + 1] as usize]
    }
}

/// For each block, those that lead to it, and whether by a failure.
pub(super) fn predecessors(body: &Body) -> Groups<(BlockId, bool)> {
    let mut edges = Vec::with_capacity(2 * body.blocks.len());
    for (id, block) in &body.blocks {
        edges.extend(block.exit.successors().map(|successor| (successor.as_u32(), (id, false))));
        edges.extend(block.handler.map(|handler| (handler.as_u32(), (id, true))));
    }
    Groups::new(body.blocks.len(), &edges)
}

/// What one block does with one group of 64 registers.
#[derive(Clone, Copy)]
struct Mentions {
    block: BlockId,
    /// Read before they are written.
    read: u64,
    written: u64,
}

/// For each group of 64 registers, the blocks that mention it.
fn mentions(body: &Body) -> Vec<Vec<Mentions>> {
    let mut groups: Vec<Vec<Mentions>> = vec![Vec::new(); body.regs.len().div_ceil(64)];
    for (id, block) in &body.blocks {
        let mut mention = |reg: Reg, writes: bool| {
            let (group, bit) = (&mut groups[reg.index() / 64], 1 << (reg.index() % 64));
            if group.last().is_none_or(|last| last.block != id) {
                group.push(Mentions { block: id, read: 0, written: 0 });
            }
            let last = group.last_mut().expect("the block has been listed");
            if writes { last.written |= bit } else { last.read |= bit & !last.written }
        };
        for inst in &block.insts {
            inst.op.for_each_use(|reg| mention(reg, false));
            inst.op.for_each_def(|reg| mention(reg, true));
        }
        block.exit.for_each_use(|reg| mention(reg, false));
    }
    groups
}

/// Reports each block with the first register of a group and the mask of those live, group by group.
fn solve(body: &Body, mut report: impl FnMut(BlockId, usize, u64)) {
    #[derive(Clone, Copy, Default)]
    struct State {
        live: u64,
        written: u64,
        queued: bool,
    }
    let predecessors = predecessors(body);
    let mut states = vec![State::default(); body.blocks.len()];
    let (mut queue, mut reached) = (Vec::with_capacity(states.len()), Vec::with_capacity(states.len()));
    for (group, mentions) in mentions(body).iter().enumerate() {
        for &Mentions { block, read, written } in mentions {
            states[block.index()] = State { live: read, written, queued: read != 0 };
            if read != 0 {
                queue.push(block);
                reached.push(block);
            }
        }
        while let Some(block) = queue.pop() {
            states[block.index()].queued = false;
            let live = states[block.index()].live;
            for &(predecessor, by_failure) in predecessors.get(block.index()) {
                let state = &mut states[predecessor.index()];
                let added = live & !state.live & if by_failure { !0 } else { !state.written };
                if added != 0 {
                    if state.live == 0 {
                        reached.push(predecessor);
                    }
                    state.live |= added;
                    if !std::mem::replace(&mut state.queued, true) {
                        queue.push(predecessor);
                    }
                }
            }
        }
        for block in reached.drain(..) {
            report(block, 64 * group, std::mem::take(&mut states[block.index()]).live);
        }
        for mention in mentions {
            states[mention.block.index()].written = 0;
        }
    }
}
