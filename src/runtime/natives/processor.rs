//! What the processor tells a program about itself.

use super::memory::Span;
use super::{Table, full};
use crate::isa;

pub const TABLE: Table = &[("NativeProcessor", &[("Identify", full!(identify))])];

/// `X86Base.CpuId`.
fn identify(mut registers: Span<u32>, leaf: u32, subleaf: u32) {
    registers.items_mut().copy_from_slice(&isa::identify(leaf, subleaf));
}
