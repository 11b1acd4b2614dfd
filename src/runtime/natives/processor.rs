//! What the processor tells a program about itself.

use super::memory::Span;
use super::{Table, full};
use std::arch::x86_64::__cpuid_count;

pub const TABLE: Table = &[("NativeProcessor", &[("Identify", full!(identify))])];

/// `X86Base.CpuId`.
fn identify(mut registers: Span<u32>, leaf: u32, subleaf: u32) {
    let answer = __cpuid_count(leaf, subleaf);
    registers.items_mut().copy_from_slice(&[answer.eax, answer.ebx, answer.ecx, answer.edx]);
}
