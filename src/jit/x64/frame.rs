//! The native frame, and which blocks run without it.
//!
//! From `rsp` up lie the spills, the slots, the saved registers and the return address. A block that touches none of
//! them and calls nothing is *bare*; the prologue runs on the way from the bare blocks to the others.

use cranelift_entity::EntityRef;
use regalloc2::{Allocation, Edit, InstOrEdit, Operand, OperandKind, Output, RegClass, VReg};
use rustc_hash::FxHashMap;

use super::encoding::{Base, Memory, Rm};
use super::machine::{Inst, InstData, Machine};
use super::registers::PRESERVED;
use crate::jit::analysis::Dominators;
use crate::jit::ir;

/// Past so many pushes and subtractions in all, there is one prologue, at the entry.
const MOST_PROLOGUE_INSTRUCTIONS: u32 = 32;
/// The least share of the calls that must end in a bare block, for copies to be worth making.
const WORTHWHILE_SHARE: f64 = 0.05;

pub struct Frame {
    /// The preserved registers that the prologue pushes.
    pub saved: u16,
    /// What the prologue subtracts from `rsp` after that.
    pub reserved: u32,
    /// The offset of the slots.
    pub slots: u32,
    /// For each block.
    pub is_framed: Vec<bool>,
}

impl Frame {
    pub fn new(machine: &Machine, output: &Output) -> Frame {
        let mut saved = 0;
        let mut is_framed = blocks_that_need_frame(machine);
        for (block, is_framed) in is_framed.iter_mut().enumerate() {
            let mut note = |place: &Allocation| {
                let register = place.as_reg().filter(|register| register.class() == RegClass::Int);
                let preserved = register.map_or(0, |register| 1 << register.hw_enc() & PRESERVED);
                saved |= preserved;
                *is_framed |= preserved != 0 || place.is_stack();
            };
            for step in output.block_insts_and_edits(machine, regalloc2::Block::new(block)) {
                match step {
                    InstOrEdit::Inst(inst) => output.inst_allocs(inst).iter().for_each(&mut note),
                    InstOrEdit::Edit(Edit::Move { from, to }) => [from, to].into_iter().for_each(&mut note),
                }
            }
        }
        is_framed[0] |= machine.side_top_slot.is_some();
        spread(machine, &mut is_framed);

        let (slots, pushed) = (8 * output.num_spillslots as u32, 8 * saved.count_ones());
        // With the return address, a frame is a multiple of 16 bytes.
        let reserved = (slots + machine.slots_size + pushed + 8).next_multiple_of(16) - pushed - 8;
        let mut frame = Frame { saved, reserved, slots, is_framed };
        let prologues = (0..machine.blocks.len()).filter(|&block| frame.has_prologue(machine, block)).count() as u32;
        if prologues * (saved.count_ones() + 1) > MOST_PROLOGUE_INSTRUCTIONS {
            frame.is_framed.fill(true);
        }
        frame
    }

    /// Up to the return address.
    pub fn size(&self) -> u32 {
        self.reserved + 8 * self.saved.count_ones()
    }

    pub fn has_prologue(&self, machine: &Machine, block: usize) -> bool {
        starts_frame(machine, &self.is_framed, block)
    }

    /// The offset of a spill.
    pub fn spill(place: Allocation) -> i32 {
        8 * place.index() as i32
    }
}

fn starts_frame(machine: &Machine, is_framed: &[bool], block: usize) -> bool {
    is_framed[block] && !machine.blocks[block].preds.first().is_some_and(|pred| is_framed[pred.index()])
}

/// Whatever the registers. A stub that raises or allocates can make a frame of its own, but for the saved registers.
fn blocks_that_need_frame(machine: &Machine) -> Vec<bool> {
    let needs_frame = |data: &InstData| {
        matches!(
            data.inst,
            Inst::Call { .. }
                | Inst::Plain { rm: Rm::Memory(Memory { base: Base::Frame, .. }), .. }
                | Inst::Sum { terms: Memory { base: Base::Frame, .. }, .. }
        )
    };
    machine.blocks.iter().map(|block| machine.insts[block.insts.clone()].iter().any(needs_frame)).collect()
}

/// A frame lasts until the method ends, and the predecessors of a block all have it or all lack it.
fn spread(machine: &Machine, is_framed: &mut [bool]) {
    if is_framed[0] {
        return is_framed.fill(true);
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

/// Copies the values of the bare blocks where the frame starts.
///
/// The allocator would give a value that outlives a call a preserved register from its birth, and no block would be bare.
pub fn split_at_prologues(machine: &mut Machine, order: &[ir::Block], dominators: &Dominators) {
    let mut is_framed = blocks_that_need_frame(machine);
    if is_framed[0] || !is_framed.contains(&true) {
        return;
    }
    spread(machine, &mut is_framed);
    let bare_exits =
        machine.blocks.iter().zip(&is_framed).filter(|(block, is_framed)| block.succs.is_empty() && !**is_framed);
    if bare_exits.map(|(block, _)| block.weight).sum::<f64>() < WORTHWHILE_SHARE {
        return;
    }

    let mut is_early = vec![false; machine.register_count];
    for (index, block) in machine.blocks.iter().enumerate() {
        if !is_framed[index] || starts_frame(machine, &is_framed, index) {
            block.params.iter().for_each(|param| is_early[param.vreg()] = true);
        }
        for inst in block.insts.clone().filter(|_| !is_framed[index]) {
            let definitions = machine.operands_of(inst).iter().filter(|operand| operand.kind() == OperandKind::Def);
            definitions.for_each(|operand| is_early[operand.vreg().vreg()] = true);
        }
    }

    // For each block of the IR, the start of a frame that dominates it.
    let mut starts = vec![None; order.iter().map(|block| block.index() + 1).max().unwrap_or(0)];
    let mut copies: FxHashMap<(usize, VReg), VReg> = FxHashMap::default();
    let mut added = vec![Vec::new(); order.len()];
    for (index, &block) in order.iter().enumerate() {
        let own = starts_frame(machine, &is_framed, index).then_some(index);
        starts[block.index()] = own.or(starts[dominators.parent(block).index()]);
        let Some(start) = starts[block.index()] else { continue };
        let mut rename = |machine: &mut Machine, register: VReg| {
            if is_early.get(register.vreg()) != Some(&true) {
                return register;
            }
            *copies.entry((start, register)).or_insert_with(|| {
                let copy = machine.new_register(register.class());
                added[start].push(machine.make(Inst::Copy, &[Operand::reg_def(copy), Operand::reg_use(register)]));
                copy
            })
        };
        for inst in machine.blocks[index].insts.clone() {
            for at in machine.operand_range(inst) {
                let old = machine.operands[at];
                machine.operands[at] =
                    Operand::new(rename(machine, old.vreg()), old.constraint(), old.kind(), old.pos());
            }
        }
        for at in 0..machine.blocks[index].args.len() {
            machine.blocks[index].args[at] = rename(machine, machine.blocks[index].args[at]);
        }
    }
    let old = std::mem::take(&mut machine.insts);
    for (block, copies) in machine.blocks.iter_mut().zip(added) {
        let start = machine.insts.len();
        machine.insts.extend(copies);
        machine.insts.extend_from_slice(&old[block.insts.clone()]);
        block.insts = start..machine.insts.len();
    }
}
