//! A quick allocator for the many methods whose values all fit in registers.
//!
//! Virtual registers that would best be one are joined into a *web*, along the heaviest edges first, and each web gets
//! one real register for all its life. Nothing is cut or spilled: where that would be needed, it gives up.
//!
//! `regalloc2` is slow to set up for such a method, and joins in the order of the blocks, not by weight.

mod lifetimes;
mod moves;

use regalloc2::{OperandConstraint, OperandKind, Output, PReg, VReg};

use self::lifetimes::{Lifetimes, Owner};
use crate::jit::backend::machine::Machine;
use crate::jit::backend::registers::{self, RegisterStress};

/// Lifetimes take quadratic room, and a method of more instructions nearly always spills.
const LARGEST: usize = 1_000;

/// The error says why it gave up.
pub fn run(machine: &Machine, stress: RegisterStress) -> Result<Output, &'static str> {
    if machine.insts.len() > LARGEST {
        return Err("the method is too large");
    }
    let mut webs = Webs {
        lifetimes: Lifetimes::new(machine),
        members: (0..machine.register_count).map(|leader| Member { leader, colour: None }).collect(),
    };
    let wishes = Wishes::new(machine);
    for &(_, first, second) in &wishes.joins {
        webs.join(first, second);
    }
    for &(_, register, fixed) in wishes.fixed.iter().filter(|wish| stress.allows(wish.2)) {
        webs.offer(register, fixed);
    }
    for &(register, operand) in &wishes.births {
        if webs.colour(register.vreg()).is_some() {
            continue;
        }
        let mut choices = registers::members(stress.choices(register.class()), register.class());
        let inherited = operand.and_then(|operand| webs.colour(operand.vreg()));
        if !inherited.is_some_and(|colour| webs.offer(register, colour)) {
            choices.find(|&colour| webs.offer(register, colour)).ok_or("too many values are alive")?;
        }
    }
    let colours: Vec<_> = (0..machine.register_count).map(|number| webs.colour(number)).collect();
    moves::output(machine, |register| colours[register.vreg()].expect("every register is defined"))
        .ok_or("some values trade places")
}

/// What would save a move, each list with the heaviest first.
struct Wishes {
    joins: Vec<(f64, VReg, VReg)>,
    fixed: Vec<(f64, VReg, PReg)>,
    /// Every register, in the order of the code, with an operand whose place it may as well take.
    births: Vec<(VReg, Option<VReg>)>,
}

impl Wishes {
    fn new(machine: &Machine) -> Wishes {
        let count = machine.register_count;
        let (mut joins, mut fixed) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let mut births = Vec::with_capacity(count);
        for block in &machine.blocks {
            births.extend(block.params.iter().map(|&param| (param, None)));
            for inst in block.insts.clone() {
                let operands = machine.operands_of(inst);
                for operand in operands {
                    match operand.constraint() {
                        OperandConstraint::Reuse(at) => joins.push((block.weight, operand.vreg(), operands[at].vreg())),
                        OperandConstraint::FixedReg(real) => fixed.push((block.weight, operand.vreg(), real)),
                        _ => {}
                    }
                    if operand.kind() == OperandKind::Def {
                        let mut inputs = operands.iter().filter(|other| other.kind() == OperandKind::Use);
                        let input = inputs.find(|input| input.class() == operand.class());
                        births.push((operand.vreg(), input.map(|input| input.vreg())));
                    }
                }
            }
            joins.extend(machine.passed_by(block).map(|(param, arg)| (block.weight, param, arg)));
        }
        joins.sort_by(|a, b| b.0.total_cmp(&a.0));
        fixed.sort_by(|a, b| b.0.total_cmp(&a.0));
        Wishes { joins, fixed, births }
    }
}

struct Member {
    /// Leads toward the register that stands for the web, which alone has its lifetime and its colour.
    leader: usize,
    colour: Option<PReg>,
}

struct Webs {
    lifetimes: Lifetimes,
    members: Vec<Member>,
}

impl Webs {
    fn leader(&mut self, mut at: usize) -> usize {
        while self.members[at].leader != at {
            self.members[at].leader = self.members[self.members[at].leader].leader;
            at = self.members[at].leader;
        }
        at
    }

    fn colour(&mut self, number: usize) -> Option<PReg> {
        let web = self.leader(number);
        self.members[web].colour
    }

    fn join(&mut self, first: VReg, second: VReg) {
        let (first, second) = (self.leader(first.vreg()), self.leader(second.vreg()));
        if self.lifetimes.merge(Owner::of_virtual(first), Owner::of_virtual(second)) {
            self.members[second].leader = first;
        }
    }

    /// Gives the web this colour, if it has none and this one is free. Tells whether it now has a colour.
    fn offer(&mut self, register: VReg, colour: PReg) -> bool {
        let web = self.leader(register.vreg());
        if self.members[web].colour.is_none() && self.lifetimes.merge(Owner::of_real(colour), Owner::of_virtual(web)) {
            self.members[web].colour = Some(colour);
        }
        self.members[web].colour.is_some()
    }
}
