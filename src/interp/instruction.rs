//! The instructions of Tier0: sixteen bytes each, with frame offsets for operands.
//!
//! A register always holds 64 bits, and an `I32` is kept sign-extended. That preserves both the signed and the
//! unsigned order, so comparisons, logic and indexing need one instruction for both widths.
//!
//! Only what is frequent has an instruction. The rest is [`Opcode::Slow`], which interprets the register code itself.

use crate::il::code::{Cond, Kind};

/// Unless its [`Opcode`] says otherwise, an instruction reads the registers at `a` and `b`, and writes the one at `c`.
/// In an `Imm` form, `b` is a signed constant. A branch goes `c` bytes on from its own start.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Instruction {
    pub opcode: Opcode,
    pub byte: u8,
    pub short: u16,
    pub c: u32,
    pub a: u32,
    pub b: u32,
}

impl Instruction {
    pub fn new(opcode: Opcode, a: u32, b: u32, c: u32) -> Self {
        Self { opcode, byte: 0, short: 0, c, a, b }
    }

    /// With a constant or an address in `a` and `b` together.
    pub fn with_wide(opcode: Opcode, wide: i64, c: u32) -> Self {
        Self::new(opcode, wide as u32, (wide >> 32) as u32, c)
    }

    pub fn pointing_to<T>(opcode: Opcode, target: &'static T, c: u32) -> Self {
        Self::with_wide(opcode, std::ptr::from_ref(target).expose_provenance() as i64, c)
    }

    /// With up to three registers, and their sorts in `byte`.
    pub fn triple(opcode: Opcode, values: &[Passed]) -> Self {
        let [a, b, c] = [0, 1, 2].map(|place| values.get(place).map_or(0, |&(offset, _)| offset));
        let byte = values.iter().rev().fold(0, |sorts, &(_, sort)| sorts << 2 | sort as u8);
        Self { byte, ..Self::new(opcode, a, b, c) }
    }

    /// What [`triple`](Self::triple) was given.
    #[inline(always)]
    pub fn passed(self) -> impl Iterator<Item = Passed> {
        (0..3).map_while(move |place| {
            let offset = if place == 0 {
                self.a
            } else if place == 1 {
                self.b
            } else {
                self.c
            };
            Some((offset, Sort::of_bits(self.byte >> (2 * place))?))
        })
    }

    #[inline(always)]
    pub fn wide(&self) -> i64 {
        i64::from(self.a) | i64::from(self.b) << 32
    }

    /// # Safety
    /// The instruction was made [`pointing_to`](Self::pointing_to) a `T`.
    #[inline(always)]
    pub unsafe fn pointee<T>(&self) -> &'static T {
        // SAFETY: the caller's promise.
        unsafe { &*std::ptr::with_exposed_provenance(self.wide() as usize) }
    }

    #[inline(always)]
    pub fn imm(&self) -> i64 {
        self.b.cast_signed().into()
    }
}

/// As much of a kind as the calling convention needs. The instructions hold it, so that a call between tiers need not
/// bring the register code into the cache.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Word = 1,
    I32,
    Float,
}

impl Sort {
    pub fn of(kind: Kind) -> Sort {
        match kind {
            Kind::I32 => Sort::I32,
            Kind::F32 | Kind::F64 => Sort::Float,
            Kind::I64 | Kind::Ref | Kind::Ptr => Sort::Word,
        }
    }

    /// From the low two bits. Zero is none.
    #[inline(always)]
    pub fn of_bits(bits: u8) -> Option<Sort> {
        static SORTS: [Option<Sort>; 4] = [None, Some(Sort::Word), Some(Sort::I32), Some(Sort::Float)];
        SORTS[usize::from(bits & 3)]
    }
}

/// An argument or a result: the offset of its register, and its sort.
pub type Passed = (u32, Sort);

/// The place of an instruction in a version.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pc(*const Instruction);

impl Pc {
    /// # Safety
    /// The code lives for ever, and has an instruction with this index.
    #[inline(always)]
    pub unsafe fn within(code: &[Instruction], index: usize) -> Self {
        Self(code.as_ptr().wrapping_add(index))
    }

    #[inline(always)]
    pub fn instruction(self) -> &'static Instruction {
        // SAFETY: whoever made this promised an instruction there.
        unsafe { &*self.0 }
    }

    /// # Safety
    /// The result is used only if an instruction lies there.
    #[inline(always)]
    pub unsafe fn skip(self, instructions: usize) -> Self {
        Self(self.0.wrapping_add(instructions))
    }

    /// Moves by a signed number of bytes.
    ///
    /// # Safety
    /// An instruction lies there.
    #[inline(always)]
    pub unsafe fn jump(self, distance: u32) -> Self {
        Self(self.0.wrapping_byte_offset(distance.cast_signed() as isize))
    }

    /// From a call to what follows its arguments.
    ///
    /// # Safety
    /// This is a call.
    #[inline(always)]
    pub unsafe fn after_call(self) -> Self {
        // SAFETY: `lower` gives a call the distance to the next instruction.
        unsafe { self.jump(self.instruction().b) }
    }

    /// # Safety
    /// This is a call.
    #[inline(always)]
    pub unsafe fn arguments(self) -> impl Iterator<Item = Passed> {
        let length = self.instruction().b as usize / size_of::<Instruction>();
        // SAFETY: `lower` fills a call's length with its arguments.
        (1..length).flat_map(move |number| unsafe { self.skip(number) }.instruction().passed())
    }

    /// Where a call puts its results after the first.
    ///
    /// # Safety
    /// This is a call, and no tail call.
    #[inline(always)]
    pub unsafe fn further_results(self) -> impl Iterator<Item = Passed> {
        // SAFETY: the caller's promise; and no block ends in a call that returns.
        let next = *unsafe { self.after_call() }.instruction();
        Instruction { byte: if next.opcode == Opcode::Results { next.byte } else { 0 }, ..next }.passed()
    }

    pub fn number_from(self, first: Self) -> usize {
        (self.0.addr() - first.0.addr()) / size_of::<Instruction>()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[repr(u8)]
#[rustfmt::skip]
pub enum Opcode {
    /// Stands for the `Op` that it comes from.
    Slow,
    /// Stands for an `Exit`: a throw or a resumption.
    SlowExit,
    /// Runs the static constructor of the type with the index `b`, unless the byte at address `a` is set.
    InitClass,
    /// Fails if `a` is zero.
    CheckNull,

    Move,
    /// The value is wide.
    Const,

    Add32, Sub32, Mul32, Shl32, Shr32, ShrUn32,
    Add64, Sub64, Mul64, Shl64, Shr64, ShrUn64,
    And, Or, Xor,
    Add32Imm, Mul32Imm, Shl32Imm, ShrUn32Imm,
    Add64Imm, Mul64Imm, Shl64Imm, ShrUn64Imm,
    AndImm, OrImm, XorImm, ShrImm,
    // A divisor of 0 or -1 makes these slow.
    Div32, Rem32, DivUn32, RemUn32, Div64, Rem64, DivUn64, RemUn64,
    /// Signed division by 2 to the power `b`.
    DivPow2,

    AddF32, SubF32, MulF32, DivF32,
    AddF64, SubF64, MulF64, DivF64, NegF64, AbsF64, SqrtF64,

    SignExtend8, SignExtend16, ZeroExtend32,
    /// Also loads 32 bits from the frame.
    Wrap,
    IntToF32, IntToF64, F64ToI32, F64ToI64, F32ToF64, F64ToF32,

    // `byte` holds the `outcomes` that give 1.
    Compare, CompareUn, CompareF32, CompareF64,

    Jump,
    IfEq, IfNe, IfLt, IfLe, IfLtUn, IfLeUn,
    IfEqImm, IfNeImm, IfLtImm, IfLeImm, IfGtImm, IfGeImm, IfLtUnImm, IfLeUnImm, IfGtUnImm, IfGeUnImm,
    // These first add the signed `short` to the `I32` at `a`.
    StepIfLt, StepIfLe, StepIfLtImm, StepIfLeImm, StepIfGeImm,
    // `byte` holds the `outcomes` that branch.
    IfF32, IfF64,
    /// Followed by a jump for each of its `b` cases, and one for the default.
    Switch,

    // At the pointer `a` plus the constant `b`. They fail on null. A store reads `c`.
    LoadI8, LoadU8, LoadI16, LoadU16, Load32, Load64,
    Store8, Store16, Store32, Store64, StoreRef,
    FieldAddress,

    // Element `b` of the array `a`, whose first element is at offset `byte`. They fail on null and out of bounds.
    LoadElementI8, LoadElementU8, LoadElementI16, LoadElementU16, LoadElement32, LoadElement64,
    StoreElement8, StoreElement16, StoreElement32, StoreElement64, StoreElementRef,
    /// `short` is the stride.
    ElementAddress,

    // At the address `a`.
    LoadStatic32, LoadStatic64, StoreStatic32, StoreStatic64,
    /// Writes the low half of `a` to the four bytes at `c`.
    StoreFrame32,
    /// The address of frame offset `a`.
    FrameAddress,
    /// `a` plus `b` times the stride in `short`.
    IndexAddress,
    /// Copies `c` bytes from the pointer `a` to the pointer `b`.
    Copy,
    /// The same, with barriers.
    CopyReferences,
    /// Zeroes `c` bytes at the pointer `a`.
    Zero,

    // `b` is the address of a type handle.
    NewObject, IsInstance,
    /// As `Slow`, unless `a` is null or an instance of the type whose handle is at address `b`.
    Cast,
    // `b` is the index of a type, which needs no handle unless they run.
    NewArray, CheckBox, CheckExactElement,
    /// Fails unless the array `a` can hold the object `b`.
    CheckElement,

    /// Gives the entry that the object `a` has for the selector `b`.
    FindVirtual,
    /// Gives the entry of the stub `a`.
    FindFunction,
    /// Calls the entry at address `a`, and puts the first result, of the sort `byte`, in `c`. With its `Arguments`,
    /// it is `b` bytes long. `short` is 1 if the arguments all go in integer registers.
    Call,
    /// The same, with the entry in register `a`.
    CallIndirect,
    /// As `CallIndirect`, in place of this frame.
    TailCall,
    /// Not run: a triple of the next arguments of a call. A call has at least one.
    Arguments,
    /// Does nothing. It follows a call with several results, and is a triple of those after the first.
    Results,
    /// Returns `a`, of the sort `byte`. A caller that expects nothing throws it away.
    Return,
    /// The same, followed by `Arguments` with the other results.
    ReturnSeveral,

    /// Counts a call towards the next tier.
    CountCall,
    /// Advances the version's clock, in a loop that has no patchpoint to do so.
    Tick,
    /// Sets the frame's patchpoint counter to the constant `b`.
    SetCounter,
    Patchpoint,
    /// Points to a counter, and jumps.
    CountAndJump,
    // These point to a histogram, and read `c`.
    RecordClass, RecordDelegate,
}

/// How two values may compare, as bit numbers.
pub mod outcome {
    pub const UNORDERED: u8 = 0;
    pub const LESS: u8 = 1;
    pub const GREATER: u8 = 2;
    pub const EQUAL: u8 = 3;

    #[inline(always)]
    pub fn of<T: PartialOrd>(left: T, right: T) -> u8 {
        u8::from(left <= right) | u8::from(left >= right) << 1
    }
}

/// The set of outcomes for which a condition holds.
pub fn outcomes(cond: Cond) -> u8 {
    let [unordered, less, greater, equal] =
        [outcome::UNORDERED, outcome::LESS, outcome::GREATER, outcome::EQUAL].map(|outcome| 1 << outcome);
    match cond {
        Cond::Eq => equal,
        Cond::Ne => less | greater | unordered,
        Cond::Lt => less,
        Cond::Le => less | equal,
        Cond::Gt => greater,
        Cond::Ge => greater | equal,
        Cond::LtUn => less | unordered,
        Cond::LeUn => less | equal | unordered,
        Cond::GtUn => greater | unordered,
        Cond::GeUn => greater | equal | unordered,
    }
}
