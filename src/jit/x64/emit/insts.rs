//! Each instruction of the machine IR.

use dynasmrt::{DynasmApi, dynasm};
use regalloc2::{Allocation, OperandKind, RegClass};

use super::Emitter;
use super::moves::{number, register_or_spill};
use super::stubs::Stub;
use crate::abi::code::Cause;
use crate::abi::map::{CARD_SHIFT, CARDS, HEAP, HEAP_SIZE, NULL_LIMIT};
use crate::jit::ir::Fault;
use crate::jit::x64::assembler::Label;
use crate::jit::x64::encoding::{Base, Memory, Rm, op};
use crate::jit::x64::instructions::{Condition, Inst, Null, Position, Trap};

impl Emitter<'_> {
    /// `next` is the block that follows in memory.
    pub(super) fn emit_inst(&mut self, index: regalloc2::Inst, next: Option<Label>) {
        let places = self.output.inst_allocs(index);
        let register = |position: Position| number(places[usize::from(position)]);
        let slots = self.frame.slots as i32;
        let resolve =
            |memory: Memory<Position>| memory.map(register).plus(if memory.base == Base::Frame { slots } else { 0 });
        match self.machine.insts[index.index()].inst {
            Inst::Plain { encoding, reg, second, rm, trap } => {
                let start = trap.map(|trap| (trap, self.asm.here()));
                let rm = match rm {
                    Rm::Register(position) => register_or_spill(places[usize::from(position)]),
                    Rm::Memory(memory) => resolve(memory).into(),
                };
                encoding.resolve(register).write(&mut self.asm.code.ops, reg.map(register), second.map(register), rm);
                if let Some((trap, start)) = start {
                    self.note_trap(trap, start, places[0]);
                }
            }
            Inst::Bare(operation) => operation.write_bare(&mut self.asm.code.ops),
            Inst::Marker => {}
            Inst::Copy => self.emit_move(places[0], places[1]),
            Inst::Constant(bits) => self.load_constant(register(0), bits),
            Inst::Zero => self.zero(places[0]),
            Inst::Sum { is_wide, terms } => self.sum(register(places.len() as Position - 1), is_wide, resolve(terms)),
            Inst::SpreadSign { is_wide: true } => dynasm!(self.asm.code; .arch x64; cqo),
            Inst::SpreadSign { is_wide: false } => dynasm!(self.asm.code; .arch x64; cdq),
            Inst::ByteSwap { is_wide: true } => dynasm!(self.asm.code; .arch x64; bswap Rq(register(0))),
            Inst::ByteSwap { is_wide: false } => dynasm!(self.asm.code; .arch x64; bswap Rd(register(0))),
            Inst::Truncate { is_wide } => self.truncate(register(0), register(1), is_wide),
            Inst::MarkCardIfAny => self.mark_card_if_any(register(0)),
            Inst::Allocate { class, header, site, is_guarded } => {
                self.allocate(register(0), class, header, site, is_guarded)
            }
            Inst::NullCheck(null, site) => {
                let (is_null, stub) = (self.test_null(register(0), null), self.raise(Fault::NullReference, site));
                self.asm.jump_if(is_null, stub);
            }
            Inst::RaiseIf(condition, fault, site) => {
                let stub = self.raise(fault, site);
                self.asm.jump_if(condition, stub);
            }
            Inst::FailIfCarry => {
                let failure = self.failure();
                self.asm.jump_if(Condition::CARRY, failure);
            }
            Inst::Call { target, site, preserves: true } => self.preserving_call(index.index(), target, site),
            Inst::Call { target, site, preserves: false } => {
                self.move_relaxed(index.index(), OperandKind::Use);
                self.clear_upper_halves();
                self.clear_dead_registers(index.index());
                self.call(target, site);
            }
            Inst::Jump => self.jump_unless_next(self.successor(0), next),
            Inst::Branch(condition) => self.branch(condition, next),
            Inst::GuardedNullCheck(null) => self.guarded_null_check(places[0], null, next),
            Inst::Switch(table) => self.switch(register(0), &self.machine.tables[table as usize]),
            Inst::Return => {
                self.move_relaxed(index.index(), OperandKind::Use);
                self.emit_return();
            }
            Inst::TailCall(target) => {
                self.move_relaxed(index.index(), OperandKind::Use);
                self.tail_call(target);
            }
            Inst::Fail => {
                let failure = self.failure();
                self.asm.jump(failure);
            }
            Inst::Unreachable => dynasm!(self.asm.code; .arch x64; int3),
        }
    }

    /// For the access that has just been written, from `start`. The first operand of a load is its result.
    fn note_trap(&mut self, trap: Trap, start: Label, first: Allocation) {
        match trap {
            Trap::NullCheck(site) => {
                let stub = self.raise(Fault::NullReference, site);
                self.traps.push((start, stub, Cause::Null));
            }
            Trap::EarlyLoad => {
                let resume = self.asm.here();
                let stub = self.defer(Stub::Dismiss { result: first, resume });
                self.traps.push((start, stub, Cause::Any));
            }
        }
    }

    /// Gives the condition under which the pointer is null.
    pub(super) fn test_null(&mut self, pointer: u8, null: Null) -> Condition {
        match null {
            Null::Zero => {
                self.write(op!(test[rax], rax), Some(pointer), Rm::Register(pointer));
                Condition::EQUAL
            }
            Null::NearZero => {
                self.write(op!(cmp QWORD [rax], DWORD 0).with(NULL_LIMIT as i32), None, Rm::Register(pointer));
                Condition::BELOW
            }
        }
    }

    pub(super) fn zero(&mut self, place: Allocation) {
        let is_int = place.as_reg().is_some_and(|register| register.class() == RegClass::Int);
        let xor = if is_int { op!(xor eax, [rax]) } else { op!(xorps xmm0, [rax]).vex(self.has_avx) };
        xor.write(&mut self.asm.code.ops, Some(number(place)), Some(number(place)), Rm::Register(number(place)));
    }

    /// Leaves the flags alone.
    pub(super) fn load_constant(&mut self, to: u8, bits: i64) {
        if let Ok(bits) = u32::try_from(bits) {
            let start = self.asm.code.ops.len();
            dynasm!(self.asm.code; .arch x64; mov Rd(to), bits as i32);
            self.drop_idle_prefix(start);
        } else if let Ok(bits) = i32::try_from(bits) {
            self.write(op!(mov QWORD [rax], 0).with(bits), None, Rm::Register(to));
        } else {
            dynasm!(self.asm.code; .arch x64; mov Rq(to), QWORD bits);
        }
    }

    /// `dynasm` gives every run-time register a REX prefix.
    pub(super) fn drop_idle_prefix(&mut self, inst: usize) {
        if self.asm.code.ops[inst] == 0x40 {
            self.asm.code.ops.remove(inst);
        }
    }

    fn sum(&mut self, to: u8, is_wide: bool, terms: Memory<u8>) {
        let (encoding, reg, rm) = match terms {
            Memory { base: Base::Register(base), index: None, offset: 0, .. } if base == to && is_wide => return,
            Memory { base: Base::Register(base), index: None, offset: 0, .. } => {
                (op!(mov eax, [rax]), Some(to), Rm::Register(base))
            }
            Memory { base: Base::Register(base), index: None, offset, .. } if base == to => match offset {
                1 => (op!(inc DWORD [rax]), None, Rm::Register(to)),
                -1 => (op!(dec DWORD [rax]), None, Rm::Register(to)),
                _ => (op!(add DWORD [rax], DWORD 0).with(offset), None, Rm::Register(to)),
            },
            Memory { base: Base::Register(base), index: Some(index), scale: 1, offset: 0 }
                if base == to || index == to =>
            {
                (op!(add eax, [rax]), Some(to), Rm::Register(base ^ index ^ to))
            }
            _ => (op!(lea eax, [rax]), Some(to), terms.into()),
        };
        self.write(encoding.wide(is_wide), reg, rm);
    }

    /// The processor gives the least integer for all that is out of range, and only from that does taking 1 overflow.
    fn truncate(&mut self, to: u8, from: u8, is_wide: bool) {
        self.write(op!(cvttsd2si eax, xmm0).vex(self.has_avx).wide(is_wide), Some(to), Rm::Register(from));
        self.write(op!(cmp DWORD [rax], BYTE 1).wide(is_wide), None, Rm::Register(to));
        let resume = self.asm.label();
        let stub = self.defer(Stub::Saturate { to, from, is_wide, resume });
        self.asm.jump_if(Condition::OVERFLOW, stub);
        self.asm.bind(resume);
    }

    /// The table covers all below the heap's end, and a mark for what is not in the heap does no harm.
    fn mark_card_if_any(&mut self, card: u8) {
        const CARD_COUNT: i32 = ((HEAP + HEAP_SIZE) >> CARD_SHIFT) as i32;
        let done = self.asm.label();
        self.write(op!(cmp QWORD [rax], DWORD 0).with(CARD_COUNT), None, Rm::Register(card));
        self.asm.jump_if(Condition::ABOVE_OR_EQUAL, done);
        self.write(op!(mov BYTE [rax], 1), None, Memory::at(card, CARDS as i32));
        self.asm.bind(done);
    }
}
