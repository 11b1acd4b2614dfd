//! Register allocation: by `colouring` if nearly every value can have a register, and else by `regalloc2`, through `recipes`.

mod colouring;
mod constraints;
mod recipes;
mod splitting;
mod structure;

use log::debug;
use regalloc2::checker::Checker;
use regalloc2::{Algorithm, Output};

pub use self::structure::Structure;
use super::machine::Machine;
use super::registers::RegisterStress;

/// Without optimization, a method of more instructions gets the single-pass allocator, whose frames are far larger.
const LARGE: usize = 20_000;

pub struct Options {
    pub stress: RegisterStress,
    /// Whether the quick allocator gets a try, and whether its result is checked.
    pub colours: bool,
    pub verifies: bool,
}

/// Also gives back the machine, in which it may have put copies. Unoptimized code has no `structure`.
pub fn run(mut machine: Machine, structure: Option<&Structure>, options: &Options) -> (Machine, Output) {
    let stress = options.stress;
    if stress.spills_everywhere() || structure.is_none() && machine.insts.len() > LARGE {
        let output = recipes::allocate(&machine, Algorithm::Fastalloc, RegisterStress(0));
        return (machine, output);
    }
    if let Some(structure) = structure {
        constraints::preserve_around_rare_calls(&mut machine, structure);
        splitting::at_prologues(&mut machine, structure);
    }
    if options.colours && !stress.forces_memory() {
        match colouring::run(&machine, stress) {
            Ok(output) => {
                if options.verifies {
                    verify(&machine, &output, stress);
                }
                return (machine, output);
            }
            Err(reason) => debug!("registers are not coloured: {reason}"),
        }
    }
    if let Some(structure) = structure {
        return recipes::best(machine, structure, stress);
    }
    let output = recipes::allocate(&machine, Algorithm::Ion, stress);
    (machine, output)
}

/// Proves that each use finds its value, on every path.
fn verify(machine: &Machine, output: &Output, stress: RegisterStress) {
    let environment = stress.environment();
    let mut checker = Checker::new(machine, &environment);
    checker.prepare(output);
    if let Err(errors) = checker.run() {
        panic!("invalid register allocation: {errors:?}");
    }
}
