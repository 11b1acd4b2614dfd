//! The back end for x86-64, from SSA to installed code. [`compile`] lists its steps.
//!
//! `select` makes the machine IR out of `instructions` and `registers`, and `emit` writes the bytes. What lies between
//! the two would be the same on another processor, and is in `backend`.

mod assembler;
mod constants;
mod emit;
pub(super) mod instructions;
mod listing;
mod loop_constants;
pub(super) mod registers;
mod select;

use self::registers::RegisterStress;
use super::analysis::{Cfg, Dominators, Loops};
use super::backend::allocation::{self, Structure};
use super::backend::frame::Frame;
use super::backend::prepare;
use super::ir::Function;
use crate::abi::{self, code};
use crate::isa::encoding;
use crate::knobs::Stress;

pub struct Options<'a> {
    pub min_opts: bool,
    /// For the listing's header, as the log spells it: `Tier1 with Dynamic PGO`.
    pub tier_name: &'a str,
    pub listing: bool,
    pub stress: Stress,
    /// Whether the quick allocator gets a try, and whether its result is checked.
    pub colours: bool,
    pub verifies: bool,
    /// If not, the code's address means nothing.
    pub installs: bool,
}

pub struct Code {
    pub address: u32,
    pub size: u32,
    pub listing: Option<String>,
}

/// The mode of `JitStress` that shuffles the blocks.
pub const STRESS_LAYOUT: &str = "STRESS_RANDOM_LAYOUT";

/// Compiles and installs the function, whose flow graph it changes.
pub fn compile(func: &mut Function, cfg: Cfg, options: &Options) -> Code {
    let stress = RegisterStress(options.stress.regs());
    let cfg = prepare::run(func, cfg);
    let dominators = (!options.min_opts && cfg.order.len() > 1).then(|| Dominators::new(&cfg));
    let loops = dominators.as_ref().filter(|_| !stress.ignores_loops()).map(|dominators| Loops::new(&cfg, dominators));
    if let Some((loops, dominators)) = loops.as_ref().zip(dominators.as_ref()) {
        loop_constants::run(func, loops, dominators);
    }
    let func = &*func;
    let (machine, registers) = select::run(func, &cfg, loops.as_ref(), stress);
    let order = loops.as_ref().map_or(&cfg.order, |loops| &loops.order);
    let structure = (!options.min_opts).then(|| Structure::new(func, order, dominators.as_ref(), loops.as_ref()));
    let allocator = allocation::Options { stress, colours: options.colours, verifies: options.verifies };
    let (machine, output) = allocation::run(machine, structure.as_ref(), &allocator);
    let frame = Frame::new(&machine, &output);
    let shuffle = options.stress.is_on(STRESS_LAYOUT, 50).then(|| options.stress.random(STRESS_LAYOUT));
    let emitted = emit::run(func, &machine, &output, &frame, shuffle, options.listing);
    let listing = options.listing.then(|| {
        let homes = listing::Homes::new(&machine, &output, &frame, &registers);
        listing::print(func, order, options.tier_name, &homes, &emitted, code::next_address())
    });
    // SAFETY: `emit` made the bytes for the next address, and their description with them.
    let address =
        if options.installs { unsafe { abi::install(&emitted.bytes, emitted.info) } } else { code::next_address() };
    Code { size: emitted.bytes.len() as u32, address, listing }
}
