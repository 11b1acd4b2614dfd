//! Prologues, epilogues and calls.

use dynasmrt::{DynasmApi, dynasm};
use regalloc2::{OperandKind, RegClass};

use super::Emitter;
use crate::abi::{self, handle, map};
use crate::jit::ir::Site;
use crate::jit::x64::constants;
use crate::jit::x64::encoding::{Base, Encoding, Memory, Rm, op};
use crate::jit::x64::instructions::Target;
use crate::jit::x64::registers::{R10, R11, RAX, RSP};
use crate::runtime::Helper;

enum Destination {
    Direct(u32),
    Indirect(Rm<u8>),
}

impl Emitter<'_> {
    pub(super) fn prologue(&mut self) {
        for register in (0..16).filter(|register| self.frame.pushed >> register & 1 != 0) {
            let start = self.asm.code.ops.len();
            dynasm!(self.asm.code; .arch x64; push Rq(register));
            self.drop_idle_prefix(start);
        }
        self.grow_stack(self.frame.reserved);
        if let Some(kept) = self.side_top_slot() {
            self.move_through_r11(kept, Memory::absolute(map::SIDE_TOP));
        }
    }

    fn grow_stack(&mut self, size: u32) {
        for depth in (map::STACK_PROBE_STEP..=size).step_by(map::STACK_PROBE_STEP as usize) {
            self.write(op!(test[rax], eax), Some(RAX), Memory::new(Base::Frame, -(depth as i32)));
        }
        if size != 0 {
            self.write(op!(sub QWORD [rax], DWORD 0).with(size as i32), None, Rm::Register(RSP));
        }
    }

    /// SSE code, such as Rust's, runs slowly while the upper halves of the vector registers are in use.
    pub(super) fn clear_upper_halves(&mut self) {
        if self.is_dirty {
            dynasm!(self.asm.code; .arch x64; vzeroupper);
            self.is_dirty = self.machine.blocks[self.block].holds_vectors;
        }
    }

    /// Returns whether that cleared the carry flag.
    pub(super) fn epilogue(&mut self) -> bool {
        self.clear_upper_halves();
        if !self.is_framed {
            return false;
        }
        if let Some(kept) = self.side_top_slot() {
            self.move_through_r11(Memory::absolute(map::SIDE_TOP), kept);
        }
        if self.frame.reserved != 0 {
            self.write(op!(add QWORD [rax], DWORD 0).with(self.frame.reserved as i32), None, Rm::Register(RSP));
        }
        for register in (0..16).rev().filter(|register| self.frame.pushed >> register & 1 != 0) {
            let start = self.asm.code.ops.len();
            dynasm!(self.asm.code; .arch x64; pop Rq(register));
            self.drop_idle_prefix(start);
        }
        self.frame.reserved != 0
    }

    fn side_top_slot(&self) -> Option<Memory<u8>> {
        self.machine.side_top_slot.map(|offset| Memory::new(Base::Frame, (self.frame.slots + offset) as i32))
    }

    /// At the entry and at an exit, `r11` holds nothing.
    fn move_through_r11(&mut self, to: Memory<u8>, from: Memory<u8>) {
        self.write(op!(mov rax, [rax]), Some(R11), from);
        self.write(op!(mov[rax], rax), Some(R11), to);
    }

    pub(super) fn emit_return(&mut self) {
        if !self.epilogue() {
            dynasm!(self.asm.code; .arch x64; clc);
        }
        dynasm!(self.asm.code; .arch x64; ret);
    }

    pub(super) fn call(&mut self, target: Target, site: Option<Site>) {
        match self.destination(target) {
            Destination::Indirect(rm) => self.write(op!(call QWORD [rax]), None, rm),
            Destination::Direct(address) => {
                dynasm!(self.asm.code; .arch x64; call DWORD 0);
                self.asm.end_relative_to(address);
            }
        }
        if let Some(site) = site {
            self.sites.push((self.asm.here(), site));
        }
        self.note_call(target);
    }

    /// A walk of the stack expects a whole frame. A bare block has changed no preserved register, so room is enough.
    pub(super) fn with_frame(&mut self, emit: impl FnOnce(&mut Self)) {
        if self.is_framed {
            return emit(self);
        }
        self.grow_stack(self.frame.size());
        emit(self);
        self.write(op!(lea rax, [rax]), Some(RSP), Memory::new(Base::Frame, self.frame.size() as i32));
    }

    pub(super) fn preserving_call(&mut self, inst: usize, target: Target, site: Option<Site>) {
        let (load_float, store_float) = self.float_spill();
        self.with_frame(|this| {
            this.transfer_saved(inst, op!(mov[rax], rax), store_float);
            this.move_relaxed(inst, OperandKind::Use);
            this.clear_upper_halves();
            this.clear_dead_registers(inst);
            this.call(target, site);
            this.move_relaxed(inst, OperandKind::Def);
            this.transfer_saved(inst, op!(mov rax, [rax]), load_float);
        });
    }

    /// Roots are conservative, and a program that asks for a collection expects what it has dropped to die. Only the
    /// registers that the prologue has pushed are this method's to change.
    pub(super) fn clear_dead_registers(&mut self, call: usize) {
        let dead = if self.is_framed { self.frame.pushed & self.frame.saves.dead_at_collection(call) } else { 0 };
        (0..16).filter(|register| dead >> register & 1 != 0).for_each(|register| self.load_constant(register, 0));
    }

    fn transfer_saved(&mut self, call: usize, of_int: Encoding, of_float: Encoding) {
        for (register, offset) in self.frame.saves.of(call) {
            let encoding = if register.class() == RegClass::Int { of_int } else { of_float };
            let offset = self.frame.slots + self.machine.slots_size + offset;
            self.write(encoding, Some(register.hw_enc() as u8), Memory::new(Base::Frame, offset as i32));
        }
    }

    pub(super) fn tail_call(&mut self, target: Target) {
        self.epilogue();
        match self.destination(target) {
            Destination::Indirect(rm) => self.write(op!(jmp QWORD [rax]), None, rm),
            Destination::Direct(address) => {
                dynasm!(self.asm.code; .arch x64; jmp DWORD 0);
                self.asm.end_relative_to(address);
            }
        }
        self.note_call(target);
    }

    fn note_call(&mut self, target: Target) {
        if self.is_listed {
            self.calls.push((self.asm.here(), target));
        }
    }

    fn destination(&mut self, target: Target) -> Destination {
        self.calls_methods |= !matches!(target, Target::Code(..) | Target::Far(..));
        match target {
            Target::Method(method) => match abi::entry(method) {
                entry if entry.is_final() => Destination::Direct(entry.code()),
                entry => Destination::Indirect(Memory::absolute(entry.cell()).into()),
            },
            Target::Itself => Destination::Direct(self.address),
            Target::Code(address, _) => Destination::Direct(address),
            Target::Far(address, _) => Destination::Indirect(constants::repeated(address)),
            Target::Vtable(_, slot) => Destination::Indirect(Memory::at(R10, handle::vtable_offset(slot)).into()),
            Target::Cache(selector) => {
                let line = Memory::at(R10, selector.cache_offset());
                self.load_constant(RAX, selector.0.into());
                self.write(op!(cmp[rax], eax), Some(RAX), line);
                self.write(op!(mov eax, [rax]), Some(R10), line.plus(4));
                self.write(
                    op!(cmovne eax, [rax]),
                    Some(R10),
                    constants::repeated(Helper::DispatchMiss.address().into()),
                );
                Destination::Indirect(Rm::Register(R10))
            }
            Target::Register => Destination::Indirect(Rm::Register(R10)),
        }
    }
}
