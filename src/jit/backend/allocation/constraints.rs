//! Frees operands from the fixed registers that would only make the allocator cut their ranges.
//!
//! The allocator joins a register with the block parameters that it is passed to and the results that overwrite it, and
//! wants one real register for such a *web*. A web can be in its fixed register all its life only if it has just one,
//! and outlives no call.

use regalloc2::{Operand, OperandConstraint, OperandKind, PReg};

use super::Structure;
use crate::jit::backend::instructions::Inst;
use crate::jit::backend::machine::{Machine, RARE};

/// A call in a block of a smaller share saves the live registers itself, which is dearer but burdens no other path.
const RARE_CALL: f64 = 0.06;
/// Unless such calls add up to more than this, as in the many cases of a switch.
const MOST_RARE_CALLS: f64 = 0.25;
/// A fixed register is kept if the web runs at most so many times as often elsewhere.
const MOST_HOTTER: f64 = 3.0;

pub fn preserve_around_rare_calls(machine: &mut Machine, structure: &Structure) {
    if !(0..machine.insts.len()).any(|inst| machine.clobbers(inst)) {
        return;
    }
    // For each loop, and last for the rest of the method.
    let mut totals = vec![0.0; structure.loops.len() + 1];
    let region = |block: usize| structure.loop_of[block].unwrap_or(structure.loops.len());
    for (index, block) in machine.blocks.iter().enumerate().filter(|(_, block)| block.share < RARE_CALL) {
        totals[region(index)] +=
            block.share * block.insts.clone().filter(|&inst| machine.clobbers(inst)).count() as f64;
    }
    for index in 0..machine.blocks.len() {
        let block = &machine.blocks[index];
        let limit = if totals[region(index)] <= MOST_RARE_CALLS { RARE_CALL } else { RARE };
        let is_rare = block.share < limit || matches!(machine.exit(index), Inst::Unreachable | Inst::Fail);
        if !is_rare {
            continue;
        }
        for inst in block.insts.clone() {
            if let Inst::Call { preserves, .. } = &mut machine.insts[inst].inst {
                *preserves = true;
                // The moves must lie between its saving and its restoring.
                machine.operand_range(inst).for_each(|operand| machine.relax(operand));
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Web {
    /// The numbers of the calls ahead of its first and its last instruction.
    calls_before: u32,
    calls_until: u32,
    first_block: usize,
    weight: f64,
    /// The heaviest of its constraints.
    fixed: Option<(PReg, f64)>,
}

struct Webs {
    /// Leads from each register toward the one that stands for its web.
    leaders: Vec<usize>,
    webs: Vec<Option<Web>>,
}

impl Webs {
    fn leader(&mut self, mut register: usize) -> usize {
        while self.leaders[register] != register {
            self.leaders[register] = self.leaders[self.leaders[register]];
            register = self.leaders[register];
        }
        register
    }

    fn join(&mut self, first: regalloc2::VReg, second: regalloc2::VReg) {
        let (first, second) = (self.leader(first.vreg()), self.leader(second.vreg()));
        self.leaders[first] = second;
    }

    fn new(machine: &Machine, structure: &Structure) -> Webs {
        let mut webs =
            Webs { leaders: (0..machine.register_count).collect(), webs: vec![None; machine.register_count] };
        let (mut calls, mut calls_through) = (0, Vec::with_capacity(machine.blocks.len()));
        for block in &machine.blocks {
            machine.passed_by(block).for_each(|(param, arg)| webs.join(arg, param));
            for inst in block.insts.clone() {
                calls += u32::from(machine.clobbers(inst));
                let operands = machine.operands_of(inst);
                for operand in operands {
                    if let OperandConstraint::Reuse(input) = operand.constraint() {
                        webs.join(operand.vreg(), operands[input].vreg());
                    }
                }
            }
            calls_through.push(calls);
        }
        webs.measure(machine, structure, &calls_through);
        webs
    }

    /// Lifetimes are taken as unbroken in the order of the blocks. A mistake costs one move.
    fn measure(&mut self, machine: &Machine, structure: &Structure, calls_through: &[u32]) {
        let mut calls = 0;
        for (index, block) in machine.blocks.iter().enumerate() {
            let around = structure.loop_of[index].map(|this| &structure.loops[this].blocks);
            for inst in block.insts.clone() {
                let after = calls + u32::from(machine.clobbers(inst));
                for &operand in machine.operands_of(inst) {
                    let now = if operand.kind() == OperandKind::Def { after } else { calls };
                    let leader = self.leader(operand.vreg().vreg());
                    let new = Web { calls_before: now, calls_until: now, first_block: index, weight: 0.0, fixed: None };
                    let web = self.webs[leader].get_or_insert(new);
                    let lasts_loop = around.filter(|blocks| web.first_block < blocks.start);
                    web.calls_until =
                        web.calls_until.max(lasts_loop.map_or(now, |blocks| calls_through[blocks.end - 1]));
                    web.weight = web.weight.max(block.weight);
                    if let OperandConstraint::FixedReg(register) = operand.constraint() {
                        // An argument that stays where it arrives is in nobody's way.
                        let weight = if inst == 0 { f64::INFINITY } else { block.weight };
                        web.fixed = web.fixed.filter(|fixed| fixed.1 >= weight).or(Some((register, weight)));
                    }
                }
                calls = after;
            }
        }
    }

    fn may_stay_in(&mut self, operand: Operand, register: PReg) -> bool {
        let leader = self.leader(operand.vreg().vreg());
        self.webs[leader].is_some_and(|web| {
            let suits = |(fixed, weight)| fixed == register && web.weight <= MOST_HOTTER * weight;
            web.calls_before == web.calls_until && web.fixed.is_some_and(suits)
        })
    }
}

pub fn relax(machine: &mut Machine, structure: &Structure) {
    let mut webs = Webs::new(machine, structure);
    let mut copies = Vec::new();
    for inst in 0..machine.insts.len() {
        let moves_arguments = matches!(machine.insts[inst].inst, Inst::Call { .. } | Inst::TailCall(_) | Inst::Return);
        for index in machine.operand_range(inst) {
            let operand = machine.operands[index];
            let OperandConstraint::FixedReg(register) = operand.constraint() else { continue };
            if webs.may_stay_in(operand, register) {
                continue;
            }
            if moves_arguments && operand.kind() == OperandKind::Use {
                machine.relax(index);
                continue;
            }
            let brief = machine.new_register(operand.class());
            machine.rename(index, brief);
            copies.push(match operand.kind() {
                OperandKind::Use => (inst, machine.make_copy(brief, operand.vreg())),
                OperandKind::Def => (inst + 1, machine.make_copy(operand.vreg(), brief)),
            });
        }
    }
    machine.insert(copies);
}
