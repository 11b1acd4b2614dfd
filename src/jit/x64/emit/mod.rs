//! Emission: from the machine IR and its allocation to bytes, and to the records that the runtime keeps about them.

// `dynasm!` converts a register number that is already a byte.
#![allow(clippy::useless_conversion)]
#![expect(clippy::useless_conversion, reason = "`dynasm!` converts every run-time register")]

mod calls;
mod insts;
mod moves;
mod polls;
mod stubs;

use cranelift_entity::EntityRef;
use dynasmrt::DynasmApi;
use regalloc2::{Allocation, Edit, InstOrEdit, Output};
use rustc_hash::FxHashMap;

use self::stubs::Stub;
use super::assembler::{Assembler, Label};
use super::encoding::{Encoding, Memory, Rm, op};
use super::instructions::{Condition, Inst, Null, Target};
use crate::abi::code::{self, Cause, CodeInfo, FilterSlot, InlineFrame, Trap};
use crate::isa::features;
use crate::jit::backend::frame::Frame;
use crate::jit::backend::layout::Layout;
use crate::jit::backend::machine::Machine;
use crate::jit::ir::{Fault, FrameData, Function, Site};
use crate::random::Random;

pub struct Emitted {
    /// The instructions, then the tables of the switches.
    pub bytes: Vec<u8>,
    pub info: CodeInfo,
    pub notes: Notes,
}

/// What only a listing needs. Places are offsets.
#[derive(Default)]
pub struct Notes {
    pub instructions_end: u32,
    /// Where each block and stub starts, and its weight.
    pub groups: Vec<(u32, f64)>,
    /// The machine's block of each of the first groups. The rest are stubs.
    pub blocks: Vec<usize>,
    /// Where each call ends.
    pub calls: Vec<(u32, Target)>,
    /// Where each table lies, and where its entries lead.
    pub tables: Vec<(u32, Vec<u32>)>,
}

struct Emitter<'a> {
    machine: &'a Machine,
    output: &'a Output,
    frame: &'a Frame,
    asm: Assembler,
    address: u32,
    has_avx: bool,
    /// Where a jump to each block goes.
    labels: Vec<Label>,
    /// The block being emitted.
    block: usize,
    is_framed: bool,
    /// Whether the upper halves of the vector registers may be in use.
    is_dirty: bool,

    /// Each with whether it is entered with a frame.
    stubs: Vec<(Label, Stub, bool)>,
    raises: FxHashMap<(Fault, Site, bool), Label>,
    /// The way out with failure: without a frame, and with one.
    failures: [Option<Label>; 2],
    tables: Vec<(Label, Vec<Label>)>,
    sites: Vec<(Label, Site)>,
    traps: Vec<(Label, Label, Cause)>,
    /// Whether it calls managed code, rather than only the runtime.
    calls_methods: bool,

    is_listed: bool,
    groups: Vec<(Label, f64)>,
    calls: Vec<(Label, Target)>,
}

/// For code that will lie at [`code::next_address`].
pub fn run(
    func: &Function,
    machine: &Machine,
    output: &Output,
    frame: &Frame,
    shuffle: Option<Random>,
    is_listed: bool,
) -> Emitted {
    let mut emitter = Emitter {
        machine,
        output,
        frame,
        asm: Assembler::new(machine.insts.len()),
        address: code::next_address(),
        has_avx: features().avx,
        labels: Vec::new(),
        block: 0,
        is_framed: false,
        is_dirty: false,
        stubs: Vec::new(),
        raises: FxHashMap::default(),
        failures: [None; 2],
        tables: Vec::new(),
        sites: Vec::new(),
        traps: Vec::new(),
        calls_methods: false,
        is_listed,
        groups: Vec::new(),
        calls: Vec::new(),
    };
    let layout = Layout::new(machine, |block| emitter.is_empty(block), shuffle);
    emitter.emit_blocks(&layout);
    emitter.emit_stubs();
    emitter.finish(func, layout.order)
}

impl<'a> Emitter<'a> {
    fn steps(&self, block: usize) -> impl Iterator<Item = InstOrEdit<'a>> + use<'a> {
        self.output.block_insts_and_edits(self.machine, regalloc2::Block::new(block))
    }

    fn is_empty(&self, block: usize) -> bool {
        let is_silent = |step| match step {
            InstOrEdit::Edit(_) => false,
            InstOrEdit::Inst(inst) => match self.machine.insts[inst.index()].inst {
                Inst::Jump | Inst::Marker => true,
                Inst::Copy => matches!(self.output.inst_allocs(inst), [to, from] if to == from),
                _ => false,
            },
        };
        self.steps(block).all(is_silent) && !self.has_prologue(block)
    }

    fn has_prologue(&self, block: usize) -> bool {
        self.frame.has_prologue(self.machine, block)
    }

    fn emit_blocks(&mut self, layout: &Layout) {
        self.labels = layout.destinations.iter().map(|_| self.asm.label()).collect();
        for (block, &destination) in layout.destinations.iter().enumerate() {
            self.labels[block] = self.labels[destination];
        }
        let mut open_loop = None;
        for (place, (&block, loop_end)) in layout.order.iter().zip(layout.innermost_loops(self.machine)).enumerate() {
            if let Some(last) = loop_end {
                let end = self.asm.label();
                self.asm.align_loop(end);
                open_loop = Some((last, end));
            }
            self.emit_block(block, layout.order.get(place + 1).map(|&next| self.labels[next]));
            if let Some((_, end)) = open_loop.take_if(|(last, _)| *last == place) {
                self.asm.bind(end);
            }
        }
    }

    fn start_group(&mut self, label: Label, weight: f64) {
        self.asm.bind(label);
        if self.is_listed {
            self.groups.push((label, weight));
        }
    }

    fn emit_block(&mut self, block: usize, next: Option<Label>) {
        (self.block, self.is_framed) = (block, self.frame.is_framed[block]);
        self.is_dirty = self.machine.blocks[block].is_dirty;
        self.start_group(self.labels[block], self.machine.blocks[block].weight);
        if self.has_prologue(block) {
            self.prologue();
        }
        for step in self.steps(block) {
            match step {
                InstOrEdit::Edit(&Edit::Move { from, to }) => self.emit_move(to, from),
                InstOrEdit::Inst(inst) => self.emit_inst(inst, next),
            }
        }
    }

    fn successor(&self, position: usize) -> Label {
        self.labels[self.machine.blocks[self.block].succs[position].index()]
    }

    fn jump_unless_next(&mut self, to: Label, next: Option<Label>) {
        if Some(to) != next {
            self.asm.jump(to);
        }
    }

    fn branch(&mut self, condition: Condition, next: Option<Label>) {
        let block = &self.machine.blocks[self.block];
        let (then, otherwise) = (self.successor(0), self.successor(1));
        let [then_weight, otherwise_weight] =
            [0, 1].map(|position| self.machine.blocks[block.succs[position].index()].weight);
        if then == otherwise {
            self.jump_unless_next(then, next);
        } else if Some(then) == next || Some(otherwise) != next && then_weight < otherwise_weight {
            self.asm.jump_if(condition.negate(), otherwise);
            self.jump_unless_next(then, next);
        } else {
            self.asm.jump_if(condition, then);
            self.jump_unless_next(otherwise, next);
        }
    }

    /// If the very next instruction would fault, every register is still as the second successor expects it.
    fn guarded_null_check(&mut self, pointer: Allocation, null: Null, next: Option<Label>) {
        let success = self.machine.blocks[self.block].succs[0].index();
        let faults = |step| match step {
            InstOrEdit::Inst(inst) => {
                let base = self.machine.insts[inst.index()].inst.dereferenced();
                base.is_some_and(|base| self.output.inst_allocs(inst)[base] == pointer)
            }
            InstOrEdit::Edit(_) => false,
        };
        if self.steps(success).next().is_some_and(faults) && !self.has_prologue(success) {
            self.traps.push((self.successor(0), self.successor(1), Cause::Null));
            return self.jump_unless_next(self.successor(0), next);
        }
        let is_null = self.test_null(moves::number(pointer), null);
        self.branch(is_null.negate(), next);
    }

    fn switch(&mut self, index: u8, cases: &[u32]) {
        let table = self.asm.label();
        self.tables.push((table, cases.iter().map(|&case| self.successor(case as usize)).collect()));
        self.write(op!(cmp DWORD [rax], DWORD 0).with(cases.len() as i32), None, Rm::Register(index));
        self.asm.jump_if(Condition::ABOVE_OR_EQUAL, self.successor(0));
        self.write(op!(jmp QWORD [rax]), None, Memory { index: Some(index), scale: 8, ..Memory::absolute(0) });
        self.asm.end_with_address_of(table);
    }

    fn write(&mut self, encoding: Encoding, reg: Option<u8>, rm: impl Into<Rm<u8>>) {
        encoding.write(&mut self.asm.code.ops, reg, None, rm.into());
    }

    fn finish(mut self, func: &Function, blocks: Vec<usize>) -> Emitted {
        let end = self.asm.here();
        for (table, entries) in &self.tables {
            self.asm.bind(*table);
            for &entry in entries {
                self.asm.code.push_u32(0);
                self.asm.end_with_address_of(entry);
                self.asm.code.push_u32(0);
            }
        }
        let bytes = self.asm.finish(self.address);
        let offset = |&label: &Label| self.asm.offset(label);
        let mut notes = Notes { instructions_end: offset(&end), blocks, ..Notes::default() };
        if self.is_listed {
            notes.groups = self.groups.iter().map(|(label, weight)| (offset(label), *weight)).collect();
            notes.calls = self.calls.iter().map(|(label, target)| (offset(label), *target)).collect();
            notes.tables = self
                .tables
                .iter()
                .map(|(table, entries)| (offset(table), entries.iter().map(offset).collect()))
                .collect();
        }
        Emitted { bytes, info: self.describe(func, notes.instructions_end), notes }
    }

    fn describe(&self, func: &Function, instructions_size: u32) -> CodeInfo {
        let inlined = |frame: &FrameData| InlineFrame {
            method: frame.method,
            parent: frame.caller.map(|site| (site.frame.index() as u32, site.offset)),
        };
        let site = |&(label, site): &(Label, Site)| code::Site {
            return_offset: self.asm.offset(label),
            frame: site.frame.index() as u32,
            il_offset: site.offset,
            is_bare: false,
        };
        let trap = |&(access, stub, cause)| Trap {
            fault_offset: self.asm.offset(access),
            resume_offset: self.asm.offset(stub),
            cause,
        };
        let filter_slot = func.filter_slot.and_then(|slot| self.machine.slot_offsets[slot.index()]);
        let mut traps: Vec<Trap> = self.traps.iter().map(trap).collect();
        traps.sort_unstable_by_key(|trap| trap.fault_offset);
        let is_osr = func.osr_offset.is_some();
        CodeInfo {
            frame_size: self.frame.size(),
            frames: func.frames.values().map(inlined).collect(),
            sites: self.sites.iter().map(site).collect(),
            traps,
            poll_points: self.poll_points(func),
            instructions_size,
            filter_slot: filter_slot
                .map(|offset| FilterSlot::Native(self.frame.slots + offset))
                .or(is_osr.then_some(FilterSlot::Tier0)),
        }
    }
}
