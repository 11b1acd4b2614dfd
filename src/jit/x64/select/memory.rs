//! Loads, stores, copies and write barriers.

use regalloc2::RegClass::{Float, Int};
use regalloc2::{Operand, VReg};

use super::Selector;
use super::integers::Arithmetic;
use crate::abi::map::{CARD_SHIFT, CARDS};
use crate::jit::ir::{Access, Address, Barrier, Op, Region, Ty, Unary, Value};
use crate::jit::x64::encoding::{Encoding, Memory, Rm, op};
use crate::jit::x64::instructions::{Inst, Trap};
use crate::runtime::Helper;

/// A helper copies or zeroes more bytes than this. It is less than a card, so a copy touches two at most.
const LARGEST_INLINE: u32 = 256;
/// A copy between places that may overlap is read whole before it is written. Registers hold this much.
const LARGEST_HELD: u32 = 128;

impl Selector<'_> {
    pub(super) fn load(&mut self, access: Access, from: Memory<VReg>) -> VReg {
        let (encoding, class) = match access {
            Access::I8 => (op!(movsx eax, BYTE [rax]), Int),
            Access::U8 => (op!(movzx eax, BYTE [rax]), Int),
            Access::I16 => (op!(movsx eax, WORD [rax]), Int),
            Access::U16 => (op!(movzx eax, WORD [rax]), Int),
            Access::I32 => (op!(mov eax, [rax]), Int),
            Access::I64 | Access::Ref | Access::Ptr => (op!(mov rax, [rax]), Int),
            Access::F32 => (self.sse(op!(movss xmm0, DWORD [rax])), Float),
            Access::F64 => (self.sse(op!(movsd xmm0, QWORD [rax])), Float),
            Access::V64 | Access::V96 | Access::V128 | Access::V256 => return self.load_vector(access, from),
        };
        self.unary(encoding, class, from)
    }

    pub(super) fn load_early(&mut self, access: Access, address: Address) -> VReg {
        let from = self.address(address);
        let first = self.machine.insts.len();
        let loaded = self.load(access, from);
        for data in &mut self.machine.insts[first..] {
            if let Inst::Plain { trap, rm: Rm::Memory(_), .. } = &mut data.inst {
                *trap = Some(Trap::EarlyLoad);
            }
        }
        loaded
    }

    pub(super) fn store(&mut self, access: Access, to: Memory<VReg>, value: Value) {
        if access.is_vector() {
            return self.store_vector(access, to, value);
        }
        let size = access.size();
        let bits = self.func.as_const(value).map(|bits| if size == 8 { bits } else { (bits as i32).into() });
        if let Some(immediate) = bits.and_then(|bits| i32::try_from(bits).ok()) {
            return self.consume(op!(mov DWORD [rax], 0).with(immediate).sized(size), None, to);
        }
        let encoding = match access {
            Access::F32 | Access::F64 => self.sse(op!(movsd QWORD [rax], xmm0)).single(access == Access::F32),
            _ => op!(mov[rax], eax).sized(size),
        };
        let value = self.register(value);
        self.consume(encoding, Some(value), to);
    }

    pub(super) fn select_store(&mut self, access: Access, to: Address, value: Value, barrier: Barrier) {
        let stored = self.without_narrowing(value, access);
        let change =
            self.change_in_place(access, to, stored).filter(|_| stored == value || self.foldable(value).is_some());
        let memory = self.address(to);
        match change {
            Some((forms, operand)) => match self.immediate(operand) {
                Some(immediate) => self.consume(forms.of_immediate.with(immediate).sized(access.size()), None, memory),
                None => {
                    let operand = self.register(operand);
                    self.consume(forms.into_memory.sized(access.size()), Some(operand), memory);
                }
            },
            None => self.store(access, memory, stored),
        }
        // Constants that are references are frozen, or null; but for those that the optimizer read from a static.
        if self.immediate(value).is_none() {
            self.barrier(barrier, memory);
        }
    }

    /// A small store drops the upper bits by itself.
    fn without_narrowing(&self, value: Value, access: Access) -> Value {
        match self.func[value] {
            Op::Unary(Unary::SignExtend8 | Unary::ZeroExtend8, whole) if access.size() == 1 => whole,
            Op::Unary(Unary::SignExtend16 | Unary::ZeroExtend16, whole) if access.size() <= 2 => whole,
            _ => value,
        }
    }

    /// If the value is what lies at `to`, changed by one instruction: that instruction, and its other operand.
    fn change_in_place(&self, access: Access, to: Address, value: Value) -> Option<(Arithmetic, Value)> {
        let Op::Binary(op, left, right) = *self.foldable(value)? else { return None };
        let forms = Arithmetic::of(op).filter(|_| self.func.ty(value).is_int())?;
        let is_old =
            |value| self.foldable_load(value).is_some_and(|(read, from)| from == to && read.size() == access.size());
        if is_old(left) {
            Some((forms, right))
        } else {
            (op.is_commutative() && is_old(right)).then_some((forms, left))
        }
    }

    fn barrier(&mut self, barrier: Barrier, written: Memory<VReg>) {
        if barrier == Barrier::None {
            return;
        }
        let address = self.sum(true, written);
        let card = self.in_place(op!(shr QWORD [rax], 0).with(CARD_SHIFT as i32), address);
        if barrier == Barrier::Heap {
            self.consume(op!(mov BYTE [rax], 1), None, Memory::at(card, CARDS as i32));
        } else {
            self.push(Inst::MarkCardIfAny, &[Operand::reg_use(card)]);
        }
    }

    pub(super) fn copy(&mut self, to: Address, from: Address, size: u32, barrier: Barrier) {
        let is_own_slot = |at: Address, other: Address| at.region == Region::Stack && other.region != Region::Any;
        let are_apart = to.base != from.base && (is_own_slot(to, from) || is_own_slot(from, to));
        let (to, from) = (self.address(to), self.address(from));
        if size > if are_apart { LARGEST_INLINE } else { LARGEST_HELD } {
            let args = [self.sum(true, to), self.sum(true, from), self.constant(Ty::I64, size.into())];
            return match barrier {
                Barrier::None => self.call_leaf_helper(Helper::Move, "Move", &args),
                _ => self.call_leaf_helper(Helper::MoveReferences, "MoveReferences", &args),
            };
        }
        self.machine.has_wide_pieces |= size >= 16;
        let pieces: Vec<_> = pieces(size).collect();
        for group in pieces.chunks(if are_apart { 1 } else { usize::MAX }) {
            let held: Vec<_> = group.iter().map(|&(offset, bytes)| self.load_piece(bytes, from.plus(offset))).collect();
            for (&(offset, bytes), piece) in group.iter().zip(held) {
                self.consume(self.store_piece(bytes), Some(piece), to.plus(offset));
            }
        }
        self.barrier(barrier, to);
        if size > 8 {
            self.barrier(barrier, to.plus(size as i32 - 1));
        }
    }

    fn load_piece(&mut self, bytes: u32, from: Memory<VReg>) -> VReg {
        match bytes {
            16 => self.unary(self.sse(op!(movups xmm0, [rax])), Float, from),
            8 => self.load(Access::I64, from),
            4 => self.load(Access::I32, from),
            2 => self.load(Access::U16, from),
            _ => self.load(Access::U8, from),
        }
    }

    fn store_piece(&self, bytes: u32) -> Encoding {
        if bytes == 16 { self.sse(op!(movups[rax], xmm0)) } else { op!(mov[rax], eax).sized(bytes) }
    }

    pub(super) fn zero(&mut self, to: Address, size: u32) {
        let to = self.address(to);
        if size > LARGEST_INLINE {
            let args = [self.sum(true, to), self.constant(Ty::I32, 0), self.constant(Ty::I64, size.into())];
            return self.call_leaf_helper(Helper::Fill, "Fill", &args);
        }
        self.machine.has_wide_pieces |= size >= 16;
        let zeros = (size >= 16).then(|| self.constant(Ty::F64, 0));
        for (offset, bytes) in pieces(size) {
            match bytes {
                16 => self.consume(self.store_piece(bytes), zeros, to.plus(offset)),
                _ => self.consume(op!(mov DWORD [rax], 0).sized(bytes), None, to.plus(offset)),
            }
        }
    }
}

/// The offsets and sizes of the moves that cover so many bytes. None overlaps another, so that a later copy of the same
/// pieces can take each from the store buffer.
fn pieces(size: u32) -> impl Iterator<Item = (i32, u32)> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let bytes = (1 << (size - done).checked_ilog2()?).min(16);
        done += bytes;
        Some(((done - bytes) as i32, bytes))
    })
}
