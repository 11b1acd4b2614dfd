//! From a home for each register to the place of each operand, and the moves that spills and unmet wishes make necessary.

use regalloc2::{Allocation, Edit, OperandConstraint, OperandKind, Output, PReg, PRegSet, ProgPoint, RegClass};

use super::lifetimes::{Lifetimes, Owner, before, during};
use crate::jit::backend::instructions::Inst;
use crate::jit::backend::machine::Machine;
use crate::jit::backend::registers::{self, RegisterStress};

/// `homes` is by virtual register. None if a spill or a cycle of moves needs a register, and none is spare.
pub fn output(
    machine: &Machine,
    homes: &[Allocation],
    lifetimes: &Lifetimes,
    stress: RegisterStress,
) -> Option<Output> {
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
            output.allocs.extend(operands.iter().map(|operand| homes[operand.vreg().vreg()]));
            let places = &mut output.allocs[first..];
            let mut spare = Spare { lifetimes, stress, named: PRegSet::empty() };
            if places.iter().any(|place| place.is_stack()) {
                borrow_registers(machine, inst, places, &mut spare, [&mut ahead, &mut after])?;
            }
            for (position, operand) in operands.iter().enumerate() {
                let (moved, to) = match operand.constraint() {
                    OperandConstraint::FixedReg(real) => (position, Allocation::reg(real)),
                    OperandConstraint::Reuse(input) => (input, places[position]),
                    _ => continue,
                };
                let home = std::mem::replace(&mut places[moved], to);
                match operands[moved].kind() {
                    OperandKind::Use => ahead.add(to, home, operand.class()),
                    OperandKind::Def => after.add(home, to, operand.class()),
                }
            }
            if inst + 1 == block.insts.end {
                for (param, arg) in machine.passed_by(block) {
                    ahead.add(homes[param.vreg()], homes[arg.vreg()], param.class());
                }
            }
            ahead.put_before(inst, &spare, &mut output)?;
            after.put_before(inst + 1, &spare, &mut output)?;
        }
    }
    Some(output)
}

/// Gives each spilled operand that needs a register one for this instruction alone.
fn borrow_registers(
    machine: &Machine,
    inst: usize,
    places: &mut [Allocation],
    spare: &mut Spare,
    [ahead, after]: [&mut Moves; 2],
) -> Option<()> {
    let operands = machine.operands_of(inst);
    for (operand, &place) in operands.iter().zip(&*places) {
        spare.name(place);
        if let OperandConstraint::FixedReg(real) = operand.constraint() {
            spare.named.add(real);
        }
    }
    for (position, operand) in operands.iter().enumerate() {
        let (home, class) = (places[position], operand.class());
        let is_overwritten = operands.iter().any(|other| other.constraint() == OperandConstraint::Reuse(position));
        if home.is_reg()
            || is_overwritten
            || !matches!(operand.constraint(), OperandConstraint::Reg | OperandConstraint::Reuse(_))
        {
            continue;
        }
        if operand.kind() == OperandKind::Use {
            places[position] = spare.take(class, &[before(inst)])?;
            ahead.add(places[position], home, class);
            continue;
        }
        places[position] = match (machine.insts[inst].inst, &*places) {
            (Inst::Copy, &[_, source])
                if source.as_reg().is_some_and(|real| spare.is_empty(real, before(inst + 1))) =>
            {
                source
            }
            _ => spare.take(class, &[before(inst), during(inst), before(inst + 1)])?,
        };
        after.add(home, places[position], class);
    }
    Some(())
}

/// The registers that one instruction may borrow.
#[derive(Clone)]
struct Spare<'a> {
    lifetimes: &'a Lifetimes,
    stress: RegisterStress,
    /// Those that the instruction or its moves use already.
    named: PRegSet,
}

impl Spare<'_> {
    fn name(&mut self, place: Allocation) {
        if let Some(register) = place.as_reg() {
            self.named.add(register);
        }
    }

    fn is_empty(&self, real: PReg, point: usize) -> bool {
        !self.lifetimes.has(Owner::of_real(real), point)
    }

    /// One that holds nothing at these points.
    fn take(&mut self, class: RegClass, points: &[usize]) -> Option<Allocation> {
        let is_free =
            |&real: &PReg| !self.named.contains(real) && points.iter().all(|&point| self.is_empty(real, point));
        let real = registers::members(self.stress.choices(class), class).find(is_free)?;
        self.named.add(real);
        Some(Allocation::reg(real))
    }
}

#[derive(Clone, Copy)]
struct Move {
    to: Allocation,
    from: Allocation,
    class: RegClass,
}

/// Moves that happen at once.
#[derive(Default)]
struct Moves(Vec<Move>);

impl Moves {
    fn add(&mut self, to: Allocation, from: Allocation, class: RegClass) {
        if to != from {
            self.0.push(Move { to, from, class });
        }
    }

    /// Orders them so that none overwrites what another has yet to read. A spare register breaks each cycle, and carries
    /// what goes from one spill to another.
    fn put_before(&mut self, inst: usize, spare: &Spare, output: &mut Output) -> Option<()> {
        if self.0.is_empty() {
            return Some(());
        }
        let mut spare = spare.clone();
        self.0.iter().flat_map(|each| [each.to, each.from]).for_each(|place| spare.name(place));
        let at = ProgPoint::before(regalloc2::Inst::new(inst));
        let mut emit = |to, from| output.edits.push((at, Edit::Move { from, to }));
        while let Some(&Move { from, class, .. }) = self.0.first() {
            let Some(free) = self.0.iter().position(|each| self.0.iter().all(|other| other.from != each.to)) else {
                let copy = spare.take(class, &[before(inst)])?;
                emit(copy, from);
                self.0.iter_mut().filter(|each| each.from == from).for_each(|each| each.from = copy);
                continue;
            };
            let Move { to, mut from, class } = self.0.swap_remove(free);
            if to.is_stack() && from.is_stack() {
                let carrier = spare.clone().take(class, &[before(inst)])?;
                emit(carrier, std::mem::replace(&mut from, carrier));
            }
            emit(to, from);
        }
        Some(())
    }
}
