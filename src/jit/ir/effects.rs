//! What each operation does besides giving its value. No pass keeps a list of its own: all ask [`Op::effects`].

use super::*;
use crate::isa::Form;

/// The memory that an operation may read, or may write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    Nothing,
    /// One value, which may also be a vector.
    Scalar(Access, Address),
    Bytes(u32, Address),
    Anything,
}

#[derive(Clone, Copy)]
pub struct Effects {
    pub reads: Touch,
    pub writes: Touch,
    /// It may raise an exception. Any code may run on the way to the handler, and sees all memory.
    pub fails: bool,
    /// It may collect garbage or let another thread run, even if it succeeds. So may the head of every loop.
    pub collects: bool,
    /// It is valid only behind the tests that precede it, whichever those are: elsewhere it could crash.
    pub needs_guard: bool,
    /// A second run on the same operands gives the same and does nothing new, unless a scalar that it reads changed.
    pub repeats: bool,
    /// Its operand must be alive here.
    pub keeps_alive: bool,
}

const PURE: Effects = Effects {
    reads: Touch::Nothing,
    writes: Touch::Nothing,
    fails: false,
    collects: false,
    needs_guard: false,
    repeats: true,
    keeps_alive: false,
};
const GUARDED: Effects = Effects { needs_guard: true, ..PURE };
const ONCE: Effects = Effects { repeats: false, ..GUARDED };
const NATIVE_CODE: Effects = Effects { reads: Touch::Anything, writes: Touch::Anything, ..ONCE };
const MANAGED_CODE: Effects = Effects { fails: true, collects: true, ..NATIVE_CODE };

impl Op {
    // A caller reads one field, and only that much of the table is compiled into it.
    #[inline(always)]
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn effects(&self) -> Effects {
        use Binary::*;
        match *self {
            Op::Const(_) | Op::SlotAddress(_) | Op::Alias(_) => PURE,
            Op::Unary(..) | Op::Compare(_) | Op::Select(..) | Op::Lea(_) => PURE,
            Op::Row(operation, _) => match operation.form() {
                Form::Unary | Form::Binary | Form::Commutative | Form::Shift | Form::Extract => PURE,
                Form::Fused | Form::Blend | Form::Test(_) => PURE,
                Form::Divide => GUARDED,
                Form::MaskLoad | Form::Gather => Effects { reads: Touch::Anything, ..ONCE },
                Form::MaskStore | Form::ByteStore | Form::Bare => NATIVE_CODE,
                Form::Prefetch => Effects { keeps_alive: true, ..ONCE },
            },
            Op::Binary(op, ..) => match op {
                Add | Sub | Mul | MulHigh | MulHighUn | And | Or | Xor | Shl | Shr | ShrUn | RotateLeft => PURE,
                Div | DivUn | Rem | RemUn => GUARDED,
                AddOvf | AddOvfUn | SubOvf | SubOvfUn | MulOvf | MulOvfUn => Effects { fails: true, ..GUARDED },
            },
            Op::Check(..) => Effects { fails: true, ..GUARDED },
            Op::Param | Op::Result(..) => ONCE,
            Op::Fence => NATIVE_CODE,
            Op::KeepAlive(_) => Effects { keeps_alive: true, ..ONCE },

            Op::Load(access, at) => Effects { reads: Touch::Scalar(access, at), ..GUARDED },
            Op::LoadEarly(access, at) => Effects { reads: Touch::Scalar(access, at), ..PURE },
            Op::Store { access, to, .. } => Effects { writes: Touch::Scalar(access, to), ..ONCE },
            Op::Zero { to, size } => Effects { writes: Touch::Bytes(size, to), ..ONCE },
            Op::Copy { to, from, size, .. } => {
                Effects { reads: Touch::Bytes(size, from), writes: Touch::Bytes(size, to), ..ONCE }
            }

            Op::Call(ref call) => match call.callee {
                Callee::Leaf { pure: true, .. } => Effects { repeats: call.results.len() == 1, ..GUARDED },
                Callee::Leaf { pure: false, .. } => NATIVE_CODE,
                Callee::Method(_) | Callee::Itself | Callee::Virtual(..) | Callee::Pointer(_) | Callee::Helper(..) => {
                    Effects { fails: call.can_fail, ..MANAGED_CODE }
                }
            },
            Op::InitClass(_) => Effects { repeats: true, ..MANAGED_CODE },
            // What another thread writes meanwhile need not be seen: only a volatile read promises that.
            Op::NewObject(_) | Op::NewArray(..) | Op::LocalAlloc(_) => Effects { fails: true, collects: true, ..ONCE },
            Op::HandleIs(..) => GUARDED,
            Op::CheckType { .. } | Op::CheckElement(..) => Effects { fails: true, collects: true, ..GUARDED },
        }
    }

    pub fn can_fail(&self) -> bool {
        self.effects().fails
    }

    pub fn can_collect(&self) -> bool {
        self.effects().collects
    }

    /// Making an object with a finalizer lets the finalizer thread run, and that may collect once the object exists.
    pub fn gives_young_object(&self) -> bool {
        matches!(self, Op::NewObject(ty) if ty.finalizer().is_none())
    }

    pub fn writes(&self) -> bool {
        !matches!(self.effects().writes, Touch::Nothing)
    }

    /// Whether it must run even if nothing uses its value.
    pub fn has_effect(&self) -> bool {
        let Effects { writes, fails, keeps_alive, .. } = self.effects();
        !matches!(writes, Touch::Nothing) || fails || keeps_alive
    }

    /// Whether its value depends on its operands alone, and it does nothing else.
    pub fn only_computes(&self) -> bool {
        let Effects { reads, repeats, .. } = self.effects();
        repeats && matches!(reads, Touch::Nothing) && !self.has_effect()
    }
}

impl Function {
    /// Whether the instruction is harmless whatever its operands hold, so that it may run where the program would not.
    pub fn is_total(&self, inst: Value) -> bool {
        match self[inst] {
            Op::Binary(Binary::Div | Binary::DivUn | Binary::Rem | Binary::RemUn, _, divisor) => {
                self.ty(inst).is_float() || self.as_const(divisor).is_some_and(|divisor| divisor > 0)
            }
            Op::Load(access, Address { base, index: None, offset, region: Region::Stack, .. }) => {
                let Op::SlotAddress(slot) = self[base] else { return false };
                offset >= 0 && offset as u32 + access.size() <= self.slots[slot]
            }
            // A handle that the program itself has read is a real one.
            Op::HandleIs(handle, _) => matches!(self[handle], Op::Load(..)),
            ref op => !op.effects().needs_guard,
        }
    }
}
