//! The registers, their roles in the calling convention, and which of them the allocator may use.

use regalloc2::{MachineEnv, PReg, PRegSet, RegClass};

use crate::abi::thunks;

pub const RAX: u8 = 0;
pub const RCX: u8 = 1;
pub const RDX: u8 = 2;
pub const RSP: u8 = 4;
pub const RDI: u8 = 7;
pub const R10: u8 = 10;
pub const R11: u8 = 11;

// Sets of registers have a bit for each number.
/// `rbx rbp r12`-`r15`.
pub const PRESERVED: u16 = 0xf028;
const VOLATILE: u16 = !PRESERVED & !(1 << RSP);
const ALL_FLOATS: u16 = 0xffff;
const LOW: u16 = 0x00ff;

/// How many registers each class has.
pub const OF_A_CLASS: usize = 16;

pub const CALL_CLOBBERS: PRegSet = set(VOLATILE, ALL_FLOATS);
pub const ALLOCATION_CLOBBERS: PRegSet = set(1 << R11, 0);

pub const fn int(number: u8) -> PReg {
    PReg::new(number as usize, RegClass::Int)
}

pub const fn set(ints: u16, floats: u16) -> PRegSet {
    let (mut set, mut number) = (PRegSet::empty(), 0);
    while number < OF_A_CLASS {
        if ints >> number & 1 != 0 {
            set.add(PReg::new(number, RegClass::Int));
        }
        if floats >> number & 1 != 0 {
            set.add(PReg::new(number, RegClass::Float));
        }
        number += 1;
    }
    set
}

/// The registers of the first set, then those of the second.
pub fn members([first, second]: [u16; 2], class: RegClass) -> impl Iterator<Item = PReg> {
    let mut left = u32::from(first) | u32::from(second) << u16::BITS;
    std::iter::from_fn(move || {
        let number = left.trailing_zeros() % u16::BITS;
        left &= left.checked_sub(1)?;
        Some(PReg::new(number as usize, class))
    })
}

/// Hands out the registers of arguments or of results, in order.
pub struct Sequence {
    ints: std::slice::Iter<'static, u8>,
    floats: std::ops::Range<usize>,
}

impl Sequence {
    pub fn arguments() -> Self {
        Sequence { ints: thunks::INT_ARG_REGISTERS.iter(), floats: 0..thunks::FLOAT_ARGS }
    }

    pub fn results() -> Self {
        Sequence { ints: thunks::INT_RESULT_REGISTERS.iter(), floats: 0..thunks::RESULTS }
    }

    pub fn next(&mut self, class: RegClass) -> Option<PReg> {
        match class {
            RegClass::Int => self.ints.next().copied().map(int),
            _ => self.floats.next().map(|number| PReg::new(number, class)),
        }
    }
}

/// The bits of `JitStressRegs`.
#[derive(Clone, Copy)]
pub struct RegisterStress(pub u32);

impl RegisterStress {
    /// Cold blocks count as hot ones.
    pub fn ignores_weights(self) -> bool {
        self.0 & 0x10 != 0
    }

    /// The allocator sees the blocks in plain reverse postorder.
    pub fn ignores_loops(self) -> bool {
        self.0 & 0x60 != 0
    }

    /// What the entry block computes lives until the method returns.
    pub fn extends_lifetimes(self) -> bool {
        self.0 & 0x80 != 0
    }

    /// The allocator for huge methods, which keeps nothing in a register from one block to the next.
    pub fn spills_everywhere(self) -> bool {
        self.0 & 0xf00 != 0
    }

    /// An operand that may be in memory must be.
    pub fn forces_memory(self) -> bool {
        self.0 & 0x1000 != 0
    }

    /// The registers of a class that may be handed out: the preferred ones, and the others.
    pub fn choices(self, class: RegClass) -> [u16; 2] {
        let (ints, floats) = match self.0 & 3 {
            0 => (VOLATILE | PRESERVED, ALL_FLOATS),
            1 => (PRESERVED, ALL_FLOATS),
            2 => (VOLATILE, ALL_FLOATS),
            // rax rcx rbx rbp r12 r13, and xmm0-2 xmm6-7.
            _ => (0x302b, 0x00c7),
        };
        // Volatile registers cost no push, and low ones no prefix.
        let (all, preferred) = match class {
            RegClass::Int => {
                let first = if self.0 & 8 != 0 { PRESERVED } else { VOLATILE };
                (ints, if self.0 & 4 != 0 { first & !LOW } else { first })
            }
            _ => (if self.0 & 0x2000 != 0 { !LOW } else { floats }, if self.0 & 4 != 0 { !LOW } else { LOW }),
        };
        [all & preferred, all & !preferred]
    }

    pub fn allows(self, register: PReg) -> bool {
        self.choices(register.class()).iter().any(|choices| choices >> register.hw_enc() & 1 != 0)
    }

    pub fn environment(self) -> MachineEnv {
        let (ints, floats) = (self.choices(RegClass::Int), self.choices(RegClass::Float));
        let by_class = |rank: usize| [set(ints[rank], 0), set(0, floats[rank]), PRegSet::empty()];
        MachineEnv {
            preferred_regs_by_class: by_class(0),
            non_preferred_regs_by_class: by_class(1),
            scratch_by_class: [None; 3],
            fixed_stack_slots: Vec::new(),
        }
    }
}
