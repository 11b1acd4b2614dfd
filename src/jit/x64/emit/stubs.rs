//! The slow paths, which lie after all the blocks.

use dynasmrt::dynasm;
use regalloc2::Allocation;

use super::Emitter;
use crate::jit::ir::{Fault, Site};
use crate::jit::x64::assembler::Label;
use crate::jit::x64::constants;
use crate::jit::x64::encoding::{Memory, Rm, op};
use crate::jit::x64::instructions::{Condition, Target};
use crate::jit::x64::registers::{R11, RDI};
use crate::runtime::{Helper, SizeClass};
use crate::types::layout;

pub enum Stub {
    Raise(Fault, Site),
    Refill {
        object: u8,
        header: u64,
        site: Site,
        is_guarded: bool,
        holds_vectors: bool,
        resume: Label,
    },
    /// Gives zero for an early load that has faulted.
    Dismiss {
        result: Allocation,
        resume: Label,
    },
    /// Mends the result of a truncation that was out of range.
    Saturate {
        to: u8,
        from: u8,
        is_wide: bool,
        resume: Label,
    },
}

impl Emitter<'_> {
    pub(super) fn defer(&mut self, stub: Stub) -> Label {
        let label = self.asm.label();
        self.stubs.push((label, stub, self.is_framed));
        label
    }

    pub(super) fn raise(&mut self, fault: Fault, site: Site) -> Label {
        let key = (fault, site, self.is_framed);
        if let Some(&label) = self.raises.get(&key) {
            return label;
        }
        let label = self.defer(Stub::Raise(fault, site));
        self.raises.insert(key, label);
        label
    }

    pub(super) fn failure(&mut self) -> Label {
        *self.failures[usize::from(self.is_framed)].get_or_insert_with(|| self.asm.label())
    }

    pub(super) fn allocate(&mut self, object: u8, class: SizeClass, header: u64, site: Site, is_guarded: bool) {
        let resume = self.asm.label();
        let holds_vectors = self.machine.blocks[self.block].holds_vectors;
        let refill = self.defer(Stub::Refill { object, header, site, is_guarded, holds_vectors, resume });
        self.write(op!(mov rax, [rax]), Some(object), Memory::absolute(class.cursor));
        self.write(op!(lea rax, [rax]), Some(R11), Memory::at(object, class.cell_size as i32));
        // This way round, success leaves the carry flag clear.
        self.write(op!(cmp[rax], rax), Some(R11), Memory::absolute(class.limit));
        self.asm.jump_if(Condition::BELOW, refill);
        self.write(op!(mov[rax], rax), Some(R11), Memory::absolute(class.cursor));
        for (offset, word) in [(layout::HANDLE, header as i32), (layout::LENGTH, (header >> 32) as i32)] {
            if word != 0 {
                self.write(op!(mov DWORD [rax], 0).with(word), None, Memory::at(object, offset as i32));
            }
        }
        self.asm.bind(resume);
    }

    pub(super) fn emit_stubs(&mut self) {
        for (label, stub, is_framed) in std::mem::take(&mut self.stubs) {
            self.start_group(label, 0.0);
            self.is_framed = is_framed;
            match stub {
                Stub::Raise(fault, site) => {
                    self.is_dirty = self.machine.has_vectors;
                    self.clear_upper_halves();
                    self.load_constant(RDI, fault as i64);
                    self.call_from_stub(Target::Code(Helper::Raise.address(), raise_name(fault)), site);
                    let failure = self.failure();
                    self.asm.jump(failure);
                }
                Stub::Refill { object, header, site, is_guarded, holds_vectors, resume } => {
                    // It holds the end of the run, where the collector may find another object, long dead.
                    self.load_constant(object, 0);
                    self.load_constant(R11, header as i64);
                    self.call_from_stub(Target::Code(Helper::RefillAndAllocate.address(), "RefillAndAllocate"), site);
                    self.write(op!(mov rax, [rax]), Some(object), Rm::Register(R11));
                    // The helper has put back all 256 bits of each register.
                    if self.has_avx && !holds_vectors {
                        dynasm!(self.asm.code; .arch x64; vzeroupper);
                    }
                    if !is_guarded {
                        let failure = self.failure();
                        self.asm.jump_if(Condition::CARRY, failure);
                    }
                    self.asm.jump(resume);
                }
                Stub::Dismiss { result, resume } => {
                    self.zero(result);
                    self.asm.jump(resume);
                }
                Stub::Saturate { to, from, is_wide, resume } => self.saturate(to, from, is_wide, resume),
            }
        }
        for (is_framed, label) in [false, true].into_iter().zip(self.failures) {
            let Some(label) = label else { continue };
            self.start_group(label, 0.0);
            (self.is_framed, self.is_dirty) = (is_framed, self.machine.has_vectors);
            self.epilogue();
            dynasm!(self.asm.code; .arch x64; stc; ret);
        }
    }

    fn call_from_stub(&mut self, target: Target, site: Site) {
        self.with_frame(|this| this.call(target, Some(site)));
    }

    fn saturate(&mut self, to: u8, from: u8, is_wide: bool, resume: Label) {
        let not_a_number = self.asm.label();
        self.write(op!(ucomisd xmm0, [rax]).vex(self.has_avx), Some(from), constants::double(0.0));
        self.asm.jump_if(Condition::PARITY, not_a_number);
        self.asm.jump_if(Condition::BELOW, resume);
        self.write(op!(not DWORD [rax]).wide(is_wide), None, Rm::Register(to));
        self.asm.jump(resume);
        self.asm.bind(not_a_number);
        self.load_constant(to, 0);
        self.asm.jump(resume);
    }
}

fn raise_name(fault: Fault) -> &'static str {
    match fault {
        Fault::NullReference => "Raise(NullReference)",
        Fault::IndexOutOfRange => "Raise(IndexOutOfRange)",
        Fault::DivideByZero => "Raise(DivideByZero)",
        Fault::Overflow => "Raise(Overflow)",
        Fault::NotFinite => "Raise(NotFinite)",
        Fault::ArrayTypeMismatch => "Raise(ArrayTypeMismatch)",
        Fault::OutOfMemory => "Raise(OutOfMemory)",
    }
}
