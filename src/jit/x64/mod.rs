//! Instruction selection, register allocation and emission for x86-64.

mod features;

pub use features::features;

use super::ir::Function;
use crate::knobs::Stress;

pub struct Options<'a> {
    pub min_opts: bool,
    /// For the listing's header, as the log spells it: `Tier1 with Dynamic PGO`.
    pub tier_name: &'a str,
    pub listing: bool,
    pub stress: Stress,
}

pub struct Code {
    pub address: u32,
    pub size: u32,
    pub listing: Option<String>,
}

/// The mode of `JitStress` that shuffles the blocks.
pub const STRESS_LAYOUT: &str = "STRESS_RANDOM_LAYOUT";

/// Compiles and installs the function, whose flow graph it changes.
pub fn compile(_func: &mut Function, _options: &Options) -> Code {
    todo!()
}
