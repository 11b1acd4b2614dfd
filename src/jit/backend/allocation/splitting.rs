//! Cuts live ranges by copies, which the allocator never merges away.

use regalloc2::{OperandKind, VReg};
use rustc_hash::FxHashMap;

use super::Structure;
use crate::jit::backend::frame;
use crate::jit::backend::machine::{InstData, Machine};

/// The least share of the calls that must end in a bare block, for copies to be worth making.
const WORTHWHILE_SHARE: f64 = 0.05;
/// How many other loops may lie between a loop and a use that gets a copy of its result.
const MOST_LOOPS_BETWEEN: usize = 8;

/// The loops that get registers of their own.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum LoopCuts {
    None,
    Innermost,
    /// The outermost of those that call nothing.
    WithoutCalls,
}

/// For each register, the block that defines it.
fn defining_blocks(machine: &Machine) -> Vec<usize> {
    let mut blocks = vec![0; machine.register_count];
    for (index, block) in machine.blocks.iter().enumerate() {
        let operands = block.insts.clone().flat_map(|inst| machine.operands_of(inst));
        let defined = operands.filter(|operand| operand.kind() == OperandKind::Def).map(|operand| operand.vreg());
        defined.chain(block.params.iter().copied()).for_each(|register| blocks[register.vreg()] = index);
    }
    blocks
}

/// Copies, each ahead of an instruction that dominates its uses.
#[derive(Default)]
struct Copies {
    made: FxHashMap<(usize, VReg), VReg>,
    insts: Vec<(usize, InstData)>,
}

impl Copies {
    fn of(&mut self, machine: &mut Machine, register: VReg, before: usize) -> VReg {
        *self.made.entry((before, register)).or_insert_with(|| {
            let copy = machine.new_register(register.class());
            self.insts.push((before, machine.make_copy(copy, register)));
            copy
        })
    }

    /// Makes the block use a copy of each register for which `place` says where to make it.
    fn use_in(&mut self, machine: &mut Machine, block: usize, place: impl Fn(VReg) -> Option<usize>) {
        for inst in machine.blocks[block].insts.clone() {
            for operand in machine.operand_range(inst) {
                let old = machine.operands[operand];
                if let Some(before) = place(old.vreg()).filter(|_| old.kind() == OperandKind::Use) {
                    let copy = self.of(machine, old.vreg(), before);
                    machine.rename(operand, copy);
                }
            }
        }
        for position in 0..machine.blocks[block].args.len() {
            let arg = machine.blocks[block].args[position];
            if let Some(before) = place(arg) {
                machine.blocks[block].args[position] = self.of(machine, arg, before);
            }
        }
    }
}

/// Copies the values of the bare blocks where the frame starts. Otherwise one that outlives a call would have a
/// preserved register from its birth, and no block would be bare.
pub fn at_prologues(machine: &mut Machine, structure: &Structure) {
    let mut is_framed = frame::blocks_that_need_frame(machine);
    if is_framed[0] || !is_framed.contains(&true) {
        return;
    }
    frame::spread(machine, &mut is_framed);
    let exits = machine.blocks.iter().zip(&is_framed).filter(|(block, _)| block.succs.is_empty());
    if exits.filter(|(_, is_framed)| !**is_framed).map(|(block, _)| block.weight).sum::<f64>() < WORTHWHILE_SHARE {
        return;
    }
    let (defined_in, mut copies) = (defining_blocks(machine), Copies::default());
    // For each block, the start of a frame that dominates it.
    let mut starts = vec![None; machine.blocks.len()];
    for block in 0..machine.blocks.len() {
        let own = frame::starts_frame(machine, &is_framed, block).then_some(block);
        starts[block] = own.or(starts[structure.dominators[block]]);
        let Some(start) = starts[block] else { continue };
        let (first, params) = (machine.blocks[start].insts.start, machine.blocks[start].params.clone());
        let is_early = |register: VReg| !is_framed[defined_in[register.vreg()]] || params.contains(&register);
        copies.use_in(machine, block, |register| is_early(register).then_some(first));
    }
    machine.insert(copies.insts);
}

/// Copies what a loop uses on the way in, and what it computes on the way out.
pub fn at_loops(machine: &mut Machine, structure: &Structure, cuts: LoopCuts) {
    if cuts == LoopCuts::None {
        return;
    }
    let loop_of = chosen_loops(machine, structure, cuts);
    copy_results(machine, structure, &loop_of);
    let (defined_in, mut copies) = (defining_blocks(machine), Copies::default());
    for (index, this) in
        structure.loops.iter().enumerate().filter(|(index, this)| loop_of[this.blocks.start] == Some(*index))
    {
        let preds = machine.blocks[this.blocks.start].preds.clone();
        let entries: Vec<usize> =
            preds.iter().map(|pred| pred.index()).filter(|pred| !this.blocks.contains(pred)).collect();
        for &entry in &entries {
            // Two parameters that start alike need a copy each, and so does an invariant.
            let jump = machine.blocks[entry].insts.end - 1;
            for position in 0..machine.blocks[entry].args.len() {
                let arg = machine.blocks[entry].args[position];
                if defined_in[arg.vreg()] != entry || machine.blocks[entry].params.contains(&arg) {
                    machine.blocks[entry].args[position] = copies.of(machine, arg, jump);
                    copies.made.remove(&(jump, arg));
                }
            }
        }
        let [entry] = entries[..] else { continue };
        let jump = machine.blocks[entry].insts.end - 1;
        let is_outside = |register: VReg| loop_of[defined_in[register.vreg()]] != Some(index);
        for block in this.blocks.clone() {
            if machine.blocks[block].share >= machine.cold_share {
                copies.use_in(machine, block, |register| is_outside(register).then_some(jump));
            }
        }
    }
    machine.insert(copies.insts);
}

/// For each block, the chosen loop around it. None of them lies in another.
fn chosen_loops(machine: &Machine, structure: &Structure, cuts: LoopCuts) -> Vec<Option<usize>> {
    let mut loop_of = vec![None; machine.blocks.len()];
    let mut calls = vec![false; structure.loops.len()];
    for (block, this) in machine.blocks.iter().zip(&structure.loop_of) {
        if let Some(this) = *this {
            calls[this] |= block.insts.clone().any(|inst| machine.clobbers(inst));
        }
    }
    for (index, this) in structure.loops.iter().enumerate() {
        if let Some(parent) = this.parent {
            calls[parent] |= calls[index];
        }
    }
    for (index, this) in structure.loops.iter().enumerate().rev() {
        let is_chosen = !calls[index] && (this.is_innermost || cuts == LoopCuts::WithoutCalls);
        if is_chosen && loop_of[this.blocks.start].is_none() {
            loop_of[this.blocks.clone()].fill(Some(index));
        }
    }
    loop_of
}

fn copy_results(machine: &mut Machine, structure: &Structure, loop_of: &[Option<usize>]) {
    let (defined_in, mut copies) = (defining_blocks(machine), Copies::default());
    // For each block, the nearest block that dominates it and that a chosen loop leaves to.
    let mut exits: Vec<Option<usize>> = vec![None; machine.blocks.len()];
    let firsts: Vec<usize> = machine.blocks.iter().map(|block| block.insts.start).collect();
    for block in 1..machine.blocks.len() {
        let above = structure.dominators[block];
        let is_exit =
            machine.blocks[block].preds.len() == 1 && loop_of[above].is_some() && loop_of[above] != loop_of[block];
        exits[block] = if is_exit { Some(block) } else { exits[above] };
        copies.use_in(machine, block, |register| {
            let source = loop_of[defined_in[register.vreg()]].filter(|&source| Some(source) != loop_of[block])?;
            let outer = std::iter::successors(exits[block], |&exit| exits[structure.dominators[exit]]);
            let exit =
                outer.take(MOST_LOOPS_BETWEEN).find(|&exit| loop_of[structure.dominators[exit]] == Some(source))?;
            Some(firsts[exit])
        });
    }
    machine.insert(copies.insts);
}
