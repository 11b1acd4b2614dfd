//! The instructions of the machine IR.
//!
//! The flags are no operand. Selection puts their reader right after their writer, and the allocator adds only moves.
//!
//! A check that no handler guards does not end its block: it jumps to a stub that fails the method, for which no
//! register matters.

use crate::abi::Selector;
use crate::abi::map::NULL_LIMIT;
use crate::isa::Operation;
use crate::isa::encoding::{Base, Encoding, Memory, Rm};
use crate::jit::ir::{Fault, Site};
use crate::runtime::SizeClass;
use crate::types::Method;

/// A place among the operands of an instruction.
pub type Position = u8;

#[derive(Clone, Copy)]
pub enum Inst {
    Plain {
        encoding: Encoding,
        reg: Option<Position>,
        second: Option<Position>,
        rm: Rm<Position>,
        trap: Option<Trap>,
    },
    /// A row without operands.
    Bare(Operation),
    /// Emits nothing. Its operands say where the arguments arrive, or what must still be alive.
    Marker,
    /// Of a whole register, to the first operand from the second.
    Copy,
    Constant(i64),
    /// Zeroes its register, and changes the flags.
    Zero,
    /// Defines its last operand: by `lea`, or by `add` if the registers allow. May change the flags.
    Sum {
        is_wide: bool,
        terms: Memory<Position>,
    },
    /// `cdq` or `cqo`.
    SpreadSign {
        is_wide: bool,
    },
    ByteSwap {
        is_wide: bool,
    },
    /// Truncates a double, the second operand, to an integer, saturating.
    Truncate {
        is_wide: bool,
    },
    /// Takes an address shifted by `CARD_SHIFT`, and marks its card if the table has one.
    MarkCardIfAny,
    /// Gives an object with this `handle | length << 32`. A failure fails the method, or if it is guarded, sets the carry.
    Allocate {
        class: SizeClass,
        header: u64,
        site: Site,
        is_guarded: bool,
    },
    NullCheck(Null, Site),
    RaiseIf(Condition, Fault, Site),
    /// Fails the method if the carry flag is set.
    FailIfCarry,
    /// A C function has no site. A call that `preserves` saves and restores the registers that are alive by itself.
    Call {
        target: Target,
        site: Option<Site>,
        preserves: bool,
    },

    Jump,
    /// To the first successor if the condition holds.
    Branch(Condition),
    /// To the first successor if its operand is not null. The second raises the exception.
    GuardedNullCheck(Null),
    /// By this one of [`Machine::tables`].
    Switch(u32),
    Return,
    TailCall(Target),
    Fail,
    Unreachable,
}

/// What it means if an access faults.
#[derive(Clone, Copy)]
pub enum Trap {
    /// The null check at this site has failed.
    NullCheck(Site),
    /// Nothing: the load gives zero.
    EarlyLoad,
}

/// What a check takes for null.
#[derive(Clone, Copy)]
pub enum Null {
    Zero,
    /// Any address below [`NULL_LIMIT`].
    NearZero,
}

/// The last three find a type handle or an address in `r10`.
#[derive(Clone, Copy)]
pub enum Target {
    Method(Method),
    Itself,
    Code(u32, &'static str),
    /// A C function, at any distance.
    Far(u64, &'static str),
    Vtable(Method, u32),
    Cache(Selector),
    Register,
}

/// A condition code, or one of two more that take two jumps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Condition(pub u8);

impl Condition {
    pub const OVERFLOW: Condition = Condition(0);
    pub const BELOW: Condition = Condition(2);
    pub const ABOVE_OR_EQUAL: Condition = Condition(3);
    pub const EQUAL: Condition = Condition(4);
    pub const NOT_EQUAL: Condition = Condition(5);
    pub const BELOW_OR_EQUAL: Condition = Condition(6);
    pub const ABOVE: Condition = Condition(7);
    pub const SIGN: Condition = Condition(8);
    pub const PARITY: Condition = Condition(10);
    pub const LESS: Condition = Condition(12);
    pub const GREATER_OR_EQUAL: Condition = Condition(13);
    pub const LESS_OR_EQUAL: Condition = Condition(14);
    pub const GREATER: Condition = Condition(15);
    pub const FLOAT_EQUAL: Condition = Condition(16);
    pub const FLOAT_NOT_EQUAL: Condition = Condition(17);
    pub const CARRY: Condition = Condition::BELOW;

    pub fn negate(self) -> Condition {
        Condition(self.0 ^ 1)
    }
}

impl Inst {
    /// The operand whose being null is sure to make the instruction fault, if that does not stand for a check already.
    pub fn dereferenced(self) -> Option<usize> {
        let Inst::Plain { rm: Rm::Memory(memory), trap: None, .. } = self else { return None };
        let is_near = memory.index.is_none() && (0..NULL_LIMIT as i32 / 2).contains(&memory.offset);
        if let (Base::Register(base), true) = (memory.base, is_near) { Some(base.into()) } else { None }
    }

    /// Whether it addresses the frame, or calls without making room on the stack by itself.
    pub fn needs_frame(self) -> bool {
        matches!(
            self,
            Inst::Call { preserves: false, .. }
                | Inst::Plain { rm: Rm::Memory(Memory { base: Base::Frame, .. }), .. }
                | Inst::Sum { terms: Memory { base: Base::Frame, .. }, .. }
        )
    }
}
