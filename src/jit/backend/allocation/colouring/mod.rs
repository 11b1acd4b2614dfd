//! A quick allocator for the many methods that spill little or nothing.
//!
//! Virtual registers that would best be one are joined into a *web*, along the heaviest edges first, and each web gets
//! one home for all its life. If the registers do not go round, the webs that are used least for their length live in
//! the frame. Nothing is cut: where that would pay, it gives up.
//!
//! `regalloc2` is slow to set up for such a method, and joins in the order of the blocks, not by weight.

mod lifetimes;
mod moves;

use regalloc2::{Allocation, Function, OperandConstraint, OperandKind, Output, PReg, RegClass, SpillSlot, VReg};

use self::lifetimes::{Lifetimes, Owner};
use crate::jit::backend::machine::Machine;
use crate::jit::backend::registers::{self, RegisterStress};

/// Lifetimes take quadratic room.
const LARGEST: usize = 3_000;
/// Accesses to spills may add this share to a method's work, or the second if it has a hot loop.
const TOLERABLE: f64 = 0.1;
const TOLERABLE_IN_LOOPS: f64 = 0.02;

/// The error says why it gave up.
pub fn run(machine: &Machine, stress: RegisterStress) -> Result<Output, &'static str> {
    if machine.insts.len() > LARGEST {
        return Err("the method is too large");
    }
    let wishes = Wishes::new(machine);
    let mut webs = Webs::new(machine, &wishes, stress);
    let mut slots = 0;
    // In the order of the code, the registers go round if they can at all.
    if !wishes.births.iter().all(|&birth| webs.give_colour(birth, stress)) {
        webs = Webs::new(machine, &wishes, stress);
        slots = colour_or_spill(machine, &mut webs, wishes.births, stress)?;
    }
    // Selection leaves some numbers unused.
    let home = |number| webs.home(number).unwrap_or(Allocation::none());
    let homes: Vec<_> = (0..machine.register_count).map(home).collect();
    let output = moves::output(machine, &homes, &webs.lifetimes, stress).ok_or("no register is spare for a move")?;
    Ok(Output { num_spillslots: slots, ..output })
}

/// Gives the number of words that the spills take.
fn colour_or_spill(
    machine: &Machine,
    webs: &mut Webs,
    mut births: Vec<Birth>,
    stress: RegisterStress,
) -> Result<usize, &'static str> {
    let uses = weigh(machine, webs);
    let density = |number: usize| {
        let web = webs.leader(number);
        uses[web] / f64::from(webs.lifetimes.length(Owner::of_virtual(web)))
    };
    let densities: Vec<f64> = (0..machine.register_count).map(density).collect();
    births.sort_by(|a, b| densities[b.0.vreg()].total_cmp(&densities[a.0.vreg()]));

    // The first web in a slot stands for all that share it.
    let mut slots: Vec<(usize, RegClass)> = Vec::new();
    let mut budget = machine.work() * if machine.has_hot_loop() { TOLERABLE_IN_LOOPS } else { TOLERABLE };
    let mut words: usize = 0;
    for birth in births {
        if webs.give_colour(birth, stress) {
            continue;
        }
        let (web, class) = (webs.leader(birth.0.vreg()), birth.0.class());
        budget -= uses[web];
        if budget < 0.0 {
            return Err("too many values are alive");
        }
        let mut takes = |first| webs.lifetimes.merge(Owner::of_virtual(first), Owner::of_virtual(web));
        webs.members[web].home = match slots.iter().find(|&&(first, of)| of == class && takes(first)) {
            Some(&(first, _)) => webs.members[first].home,
            None => {
                let size = machine.spillslot_size(class);
                words = words.next_multiple_of(size) + size;
                slots.push((web, class));
                Some(Allocation::stack(SpillSlot::new(words - size)))
            }
        };
    }
    Ok(words)
}

/// For each web by its leader, how often a call of the method reads or writes it.
fn weigh(machine: &Machine, webs: &mut Webs) -> Vec<f64> {
    let mut uses = vec![0.0; machine.register_count];
    for block in &machine.blocks {
        for inst in block.insts.clone() {
            machine
                .operands_of(inst)
                .iter()
                .for_each(|operand| uses[webs.leader(operand.vreg().vreg())] += block.weight);
        }
        for (param, arg) in machine.passed_by(block) {
            let ends = [param, arg].map(|register| webs.leader(register.vreg()));
            ends.into_iter().filter(|_| ends[0] != ends[1]).for_each(|web| uses[web] += block.weight);
        }
    }
    uses
}

/// A register, with an operand whose place it may as well take.
type Birth = (VReg, Option<VReg>);

/// What would save a move, each list with the heaviest first.
struct Wishes {
    joins: Vec<(f64, VReg, VReg)>,
    fixed: Vec<(f64, VReg, PReg)>,
    /// Of every register, in the order of the code.
    births: Vec<Birth>,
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
    /// Leads toward the register that stands for the web, which alone has its lifetime and its home.
    leader: usize,
    home: Option<Allocation>,
}

struct Webs {
    lifetimes: Lifetimes,
    members: Vec<Member>,
}

impl Webs {
    /// With the wishes granted that can be.
    fn new(machine: &Machine, wishes: &Wishes, stress: RegisterStress) -> Webs {
        let mut webs = Webs {
            lifetimes: Lifetimes::new(machine),
            members: (0..machine.register_count).map(|leader| Member { leader, home: None }).collect(),
        };
        for &(_, first, second) in &wishes.joins {
            webs.join(first, second);
        }
        for &(_, register, fixed) in wishes.fixed.iter().filter(|wish| stress.allows(wish.2)) {
            webs.offer(register, fixed);
        }
        webs
    }

    fn leader(&mut self, mut at: usize) -> usize {
        while self.members[at].leader != at {
            self.members[at].leader = self.members[self.members[at].leader].leader;
            at = self.members[at].leader;
        }
        at
    }

    fn home(&mut self, number: usize) -> Option<Allocation> {
        let web = self.leader(number);
        self.members[web].home
    }

    fn join(&mut self, first: VReg, second: VReg) {
        let (first, second) = (self.leader(first.vreg()), self.leader(second.vreg()));
        if self.lifetimes.merge(Owner::of_virtual(first), Owner::of_virtual(second)) {
            self.members[second].leader = first;
        }
    }

    /// Gives the web any free register, unless it has a home. Tells whether it now has one.
    fn give_colour(&mut self, (register, operand): Birth, stress: RegisterStress) -> bool {
        if self.home(register.vreg()).is_some() {
            return true;
        }
        let inherited = operand.and_then(|operand| self.home(operand.vreg())?.as_reg());
        let choices = registers::members(stress.choices(register.class()), register.class());
        inherited.into_iter().chain(choices).any(|colour| self.offer(register, colour))
    }

    /// The same with this register.
    fn offer(&mut self, register: VReg, colour: PReg) -> bool {
        let web = self.leader(register.vreg());
        if self.members[web].home.is_none() && self.lifetimes.merge(Owner::of_real(colour), Owner::of_virtual(web)) {
            self.members[web].home = Some(Allocation::reg(colour));
        }
        self.members[web].home.is_some()
    }
}
