//! Moves between registers and spills. None changes the flags.

use regalloc2::{Allocation, OperandKind, RegClass};
use smallvec::SmallVec;

use super::Emitter;
use crate::jit::backend::frame::Frame;
use crate::jit::x64::encoding::{Base, Encoding, Memory, Rm, op};

pub fn number(place: Allocation) -> u8 {
    place.as_reg().expect("the operand was constrained to a register").hw_enc() as u8
}

pub fn register_or_spill(place: Allocation) -> Rm<u8> {
    if place.is_reg() { Rm::Register(number(place)) } else { Memory::new(Base::Frame, Frame::spill(place)).into() }
}

impl Emitter<'_> {
    pub(super) fn emit_move(&mut self, to: Allocation, from: Allocation) {
        if to == from {
            return;
        }
        let (register, other) = if to.is_reg() { (to, from) } else { (from, to) };
        let is_int = register.as_reg().is_some_and(|register| register.class() == RegClass::Int);
        let (load, store) = if is_int {
            (op!(mov rax, [rax]), op!(mov[rax], rax))
        } else if other.is_reg() && !self.machine.blocks[self.block].holds_vectors {
            (op!(movaps xmm0, [rax]).vex(self.has_avx), op!(movaps[rax], xmm0).vex(self.has_avx))
        } else {
            self.float_spill()
        };
        self.write(if to.is_reg() { load } else { store }, Some(number(register)), register_or_spill(other));
    }

    /// The load and the store that keep all that a float register may hold in this block.
    pub(super) fn float_spill(&self) -> (Encoding, Encoding) {
        let (load, store) = match self.machine.float_bytes(self.block) {
            32 => (op!(vmovups ymm0, [rax]), op!(vmovups[rax], ymm0)),
            16 => (op!(movups xmm0, [rax]), op!(movups[rax], xmm0)),
            _ => (op!(movsd xmm0, QWORD [rax]), op!(movsd QWORD [rax], xmm0)),
        };
        (load.vex(self.has_avx), store.vex(self.has_avx))
    }

    /// Brings the relaxed arguments of an instruction to their registers, or its relaxed results from theirs.
    pub(super) fn move_relaxed(&mut self, inst: usize, kind: OperandKind) {
        if self.machine.relaxed.is_empty() {
            return;
        }
        let places = self.output.inst_allocs(regalloc2::Inst::new(inst));
        let moves = self.machine.operand_range(inst).zip(places).filter_map(|(operand, &place)| {
            let fixed = Allocation::reg(*self.machine.relaxed.get(&operand)?);
            let is_wanted = self.machine.operands[operand].kind() == kind && fixed != place;
            is_wanted.then_some(if kind == OperandKind::Use { (fixed, place) } else { (place, fixed) })
        });
        self.move_at_once(moves.collect());
    }

    /// Each is `(to, from)`, and has a register at one end.
    fn move_at_once(&mut self, mut moves: SmallVec<[(Allocation, Allocation); 8]>) {
        while !moves.is_empty() {
            let free = moves.iter().position(|&(to, _)| moves.iter().all(|&(_, from)| from != to));
            let (to, from) = moves.remove(free.unwrap_or(0));
            if free.is_some() {
                self.emit_move(to, from);
                continue;
            }
            // Only cycles are left.
            self.exchange(to, from);
            moves.iter_mut().filter(|other| other.1 == to).for_each(|other| other.1 = from);
            moves.retain(|(to, from)| to != from);
        }
    }

    fn exchange(&mut self, first: Allocation, second: Allocation) {
        let is_int = first.as_reg().is_some_and(|register| register.class() == RegClass::Int);
        let (first, second) = (number(first), number(second));
        if is_int {
            return self.write(op!(xchg[rax], rax), Some(first), Rm::Register(second));
        }
        for (to, from) in [(first, second), (second, first), (first, second)] {
            let xor = op!(xorps xmm0, [rax]).vex(self.has_avx);
            xor.write(&mut self.asm.code.ops, Some(to), Some(to), Rm::Register(from));
        }
    }
}
