//! From a colour for each register to the place of each operand, and the moves that wishes left unmet make necessary.

use regalloc2::{Allocation, Edit, OperandConstraint, OperandKind, Output, PReg, ProgPoint, VReg};

use crate::jit::backend::machine::Machine;

/// None if some moves form a cycle.
pub fn output(machine: &Machine, mut colour: impl FnMut(VReg) -> PReg) -> Option<Output> {
    let mut output = Output {
        allocs: Vec::with_capacity(machine.operands.len()),
        inst_alloc_offsets: Vec::with_capacity(machine.insts.len()),
        ..Output::default()
    };
    let (mut ahead, mut after) = (Moves::default(), Moves::default());
    for block in &machine.blocks {
        for inst in block.insts.clone() {
            let (operands, first) = (machine.operands_of(inst), output.allocs.len());
            output.inst_alloc_offsets.push(first as u32);
            output.allocs.extend(operands.iter().map(|operand| Allocation::reg(colour(operand.vreg()))));
            let places = &mut output.allocs[first..];
            for (position, operand) in operands.iter().enumerate() {
                let (moved, to) = match operand.constraint() {
                    OperandConstraint::FixedReg(real) => (position, Allocation::reg(real)),
                    OperandConstraint::Reuse(input) => (input, places[position]),
                    _ => continue,
                };
                let home = std::mem::replace(&mut places[moved], to);
                if operands[moved].kind() == OperandKind::Use { ahead.add(to, home) } else { after.add(home, to) }
            }
            if inst + 1 == block.insts.end {
                for (param, arg) in machine.passed_by(block) {
                    ahead.add(Allocation::reg(colour(param)), Allocation::reg(colour(arg)));
                }
            }
            ahead.put_before(inst, &mut output)?;
            after.put_before(inst + 1, &mut output)?;
        }
    }
    Some(output)
}

/// Moves that happen at once, each as `(to, from)`.
#[derive(Default)]
struct Moves(Vec<(Allocation, Allocation)>);

impl Moves {
    fn add(&mut self, to: Allocation, from: Allocation) {
        if to != from {
            self.0.push((to, from));
        }
    }

    /// Orders them so that none overwrites what another has yet to read.
    fn put_before(&mut self, inst: usize, output: &mut Output) -> Option<()> {
        while !self.0.is_empty() {
            let free = self.0.iter().position(|&(to, _)| self.0.iter().all(|&(_, from)| from != to))?;
            let (to, from) = self.0.swap_remove(free);
            output.edits.push((ProgPoint::before(regalloc2::Inst::new(inst)), Edit::Move { from, to }));
        }
        Some(())
    }
}
