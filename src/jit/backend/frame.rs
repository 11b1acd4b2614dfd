//! The native frame, and which blocks run without it.
//!
//! From the stack pointer up lie the spills, the slots, what rare calls save, the pushed registers and the return
//! address. A block that touches none of them and calls nothing, or only rarely, is *bare*; the prologue runs on the way
//! from the bare blocks to the others.

use regalloc2::{Allocation, Edit, Output, RegClass};

use super::instructions::Inst;
use super::machine::{InstData, Machine};
use super::registers::PRESERVED;
use super::saves::Saves;

/// Past so many pushes and subtractions in all, there is one prologue, at the entry.
const MOST_PROLOGUE_INSTRUCTIONS: u32 = 32;

pub struct Frame {
    /// The preserved registers that the prologue pushes.
    pub pushed: u16,
    /// What the prologue subtracts from the stack pointer after that.
    pub reserved: u32,
    /// The offset of the slots.
    pub slots: u32,
    pub saves: Saves,
    /// For each block.
    pub is_framed: Vec<bool>,
}

impl Frame {
    pub fn new(machine: &Machine, output: &Output) -> Frame {
        let mut saved = 0;
        let mut is_framed = blocks_that_need_frame(machine);
        let mut note = |block: usize, place: &Allocation| {
            let register = place.as_reg().filter(|register| register.class() == RegClass::Int);
            let preserved = register.map_or(0, |register| 1 << register.hw_enc() & PRESERVED);
            saved |= preserved;
            is_framed[block] |= preserved != 0 || place.is_stack();
        };
        // The places and the edits are both in the order of the instructions.
        let first_place = |inst| output.inst_alloc_offsets.get(inst).map_or(output.allocs.len(), |&at| at as usize);
        let mut edits = output.edits.iter().peekable();
        for (index, block) in machine.blocks.iter().enumerate() {
            let places = &output.allocs[first_place(block.insts.start)..first_place(block.insts.end)];
            places.iter().for_each(|place| note(index, place));
            while let Some((_, Edit::Move { from, to })) = edits.next_if(|(at, _)| at.inst().index() < block.insts.end)
            {
                [from, to].into_iter().for_each(|place| note(index, place));
            }
        }
        is_framed[0] |= machine.side_top_slot.is_some();
        spread(machine, &mut is_framed);

        let slots = (8 * output.num_spillslots as u32).next_multiple_of(if machine.aligns_slots { 16 } else { 8 });
        let pushed = 8 * saved.count_ones();
        let saves = Saves::new(machine, output);
        // With the return address, a frame is a multiple of 16 bytes.
        let reserved = (slots + machine.slots_size + saves.size() + pushed + 8).next_multiple_of(16) - pushed - 8;
        let mut frame = Frame { pushed: saved, reserved, slots, saves, is_framed };
        let prologues = (0..machine.blocks.len()).filter(|&block| frame.has_prologue(machine, block)).count() as u32;
        if prologues * (saved.count_ones() + 1) > MOST_PROLOGUE_INSTRUCTIONS {
            frame.is_framed.fill(true);
        }
        frame
    }

    /// Up to the return address.
    pub fn size(&self) -> u32 {
        self.reserved + 8 * self.pushed.count_ones()
    }

    pub fn has_prologue(&self, machine: &Machine, block: usize) -> bool {
        starts_frame(machine, &self.is_framed, block)
    }

    /// The offset of a spill.
    pub fn spill(place: Allocation) -> i32 {
        8 * place.index() as i32
    }
}

pub fn starts_frame(machine: &Machine, is_framed: &[bool], block: usize) -> bool {
    is_framed[block] && !machine.blocks[block].preds.first().is_some_and(|pred| is_framed[pred.index()])
}

/// Whatever the registers. Stubs and rare calls make room on the stack by themselves.
pub fn blocks_that_need_frame(machine: &Machine) -> Vec<bool> {
    let needs_frame = |data: &InstData| data.inst.needs_frame();
    machine.blocks.iter().map(|block| machine.insts[block.insts.clone()].iter().any(needs_frame)).collect()
}

/// Extends the frame to where it may start, and further to the blocks that put it off without ever avoiding it.
pub fn spread(machine: &Machine, is_framed: &mut [bool]) {
    spread_forward(machine, is_framed);
    if is_framed[0] || !is_framed.contains(&true) {
        return;
    }
    let returns = |block: usize| matches!(machine.exit(block), Inst::Return | Inst::TailCall(_));
    let may_avoid = leading_to(machine, |block| !is_framed[block] && returns(block));
    let may_need = leading_to(machine, |block| is_framed[block]);
    for (block, is_framed) in is_framed.iter_mut().enumerate() {
        *is_framed = may_need[block] && !may_avoid[block];
    }
    spread_forward(machine, is_framed);
}

/// For each block, whether a path from it reaches a goal.
fn leading_to(machine: &Machine, is_goal: impl Fn(usize) -> bool) -> Vec<bool> {
    let mut leads: Vec<bool> = (0..machine.blocks.len()).map(is_goal).collect();
    let mut work: Vec<usize> = (0..leads.len()).filter(|&block| leads[block]).collect();
    while let Some(block) = work.pop() {
        let preds = machine.blocks[block].preds.iter().map(|pred| pred.index());
        work.extend(preds.filter(|&pred| !std::mem::replace(&mut leads[pred], true)));
    }
    leads
}

/// A frame lasts until the method ends, and the predecessors of a block all have it or all lack it.
fn spread_forward(machine: &Machine, is_framed: &mut [bool]) {
    if is_framed[0] || !is_framed.contains(&true) {
        return is_framed.fill(is_framed[0]);
    }
    let mut work: Vec<usize> = (0..is_framed.len()).filter(|&block| is_framed[block]).collect();
    let mut has_framed_pred = vec![false; is_framed.len()];
    while let Some(block) = work.pop() {
        for succ in &machine.blocks[block].succs {
            if !std::mem::replace(&mut has_framed_pred[succ.index()], true) {
                let touched = machine.blocks[succ.index()].preds.iter().chain([succ]).map(|block| block.index());
                work.extend(touched.filter(|&block| !std::mem::replace(&mut is_framed[block], true)));
            }
        }
    }
}
