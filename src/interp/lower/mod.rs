//! Register code to Tier0 instructions, in one pass and with little analysis: most methods run only once.
//!
//! This is where the interpreter's safety is established. Every operand is made by [`Lowering::reg`],
//! [`Lowering::scratch`] or [`Lowering::operand`], so it lies in the frame; every jump leads to an instruction; every
//! block ends in a transfer.

mod arithmetic;
mod control;
mod memory;
mod plan;

use cranelift_entity::{EntityRef, EntitySet};

use super::instruction::{Instruction, Opcode, Sort};
use super::version::{Extras, Map, Origin, Version};
use crate::il::Packed;
use crate::il::code::{BlockId, Body, Cond, Fault, Op, Operand, Reg, Test, TypeCheck};
use crate::{abi, runtime};

/// A call copies its arguments in threes, so it may write that many words past the last parameter.
const LEAST_EXTRA_REGISTERS: usize = 3;
/// Each costs every call an instruction, and saves one in each pass of its loop.
const MOST_HOISTED: usize = 12;

pub fn lower(body: &Body, extras: Extras) -> &'static Version {
    assert!(body.regs.len() * 8 <= body.frame_size as usize, "{}: the frame lacks room for its registers", body.method);
    let expected = 8 + body.blocks.values().map(|block| block.insts.len() * 3 / 2 + 2).sum::<usize>();
    let mut lowering = Lowering {
        body,
        extras: &extras,
        code: Vec::with_capacity(expected),
        origins: Vec::with_capacity(expected),
        origin: Origin { block: BlockId::new(0), inst: 0 },
        block_starts: Vec::with_capacity(body.blocks.len()),
        jumps: Vec::new(),
        scratch_used: 0,
        scratch: Vec::new(),
        in_loops: plan::blocks_in_loops(body),
        hoisted: Vec::new(),
    };
    lowering.prologue();
    let needed = plan::needed_blocks(body, &extras);
    for block in body.blocks.keys() {
        lowering.block_starts.push(lowering.code.len() as u32);
        if needed.contains(block) {
            let later = (block.index() + 1..body.blocks.len()).map(BlockId::new);
            lowering.block(block, later.into_iter().find(|&later| needed.contains(later)).unwrap_or(body.entry()));
        }
    }
    lowering.link_jumps();
    lowering.set_hoisted_constants();
    let Lowering { code, origins, block_starts, scratch, hoisted, .. } = lowering;
    let extra_registers = LEAST_EXTRA_REGISTERS.max(scratch.len() + hoisted.len());
    let constants = hoisted.iter().map(|&(_, reg)| reg).collect();
    Box::leak(Box::new(Version {
        code: code.into(),
        frame_size: (body.frame_size as usize + 8 * extra_registers).next_multiple_of(16),
        parameters: body.regs.values().take(body.params).map(|&kind| Sort::of(kind)).collect(),
        extras,
        method: body.method,
        has_loop: body.traits.back_edge,
        packed_map: Packed::new(&Map { origins, block_starts, constants }).expect("a map skips nothing"),
        source: Default::default(),
    }))
}

struct Lowering<'a> {
    body: &'a Body,
    extras: &'a Extras,
    code: Vec<Instruction>,
    origins: Vec<Origin>,
    /// Of what is being lowered.
    origin: Origin,
    block_starts: Vec<u32>,
    /// The instructions that go to a block.
    jumps: Vec<(usize, BlockId)>,
    /// Scratch registers follow the body's frame, and last for one instruction of the register code.
    scratch: Vec<u32>,
    scratch_used: usize,
    in_loops: EntitySet<BlockId>,
    /// Constants that loops use, and their registers, which lie among the scratch ones.
    hoisted: Vec<(i64, u32)>,
}

impl Lowering<'_> {
    fn prologue(&mut self) {
        if self.extras.countdown.is_some() {
            self.emit(Opcode::CountCall, 0, 0, 0);
        }
        if !self.extras.patchpoints.is_empty() {
            self.emit(Opcode::SetCounter, 0, self.extras.initial_counter.cast_unsigned(), 0);
        }
        if let Some(probes) = self.extras.probes {
            self.count_and_jump(probes.entry(), BlockId::new(0));
        }
    }

    /// Inserts the instructions after the call counter, where no jump passes over them.
    fn set_hoisted_constants(&mut self) {
        let at = usize::from(self.extras.countdown.is_some());
        let constants = self.hoisted.iter().map(|&(bits, reg)| Instruction::with_wide(Opcode::Const, bits, reg));
        self.code.splice(at..at, constants);
        self.origins.splice(at..at, self.hoisted.iter().map(|_| Origin { block: self.body.entry(), inst: 0 }));
        self.block_starts.iter_mut().for_each(|start| *start += self.hoisted.len() as u32);
    }

    /// `next` is the block whose code follows.
    fn block(&mut self, block: BlockId, next: BlockId) {
        self.origin = Origin { block, inst: 0 };
        if let Some(patchpoint) = self.extras.patchpoint_at(block) {
            if patchpoint.at_once {
                self.emit(Opcode::SetCounter, 0, 0, 0);
            }
            self.emit(Opcode::Patchpoint, 0, 0, 0);
        }
        let last = plan::last_block(self.body, self.extras, block);
        self.insts(block);
        if last != block {
            self.insts(last);
        }
        self.exit(last, next);
    }

    /// Leaves `origin` at the block's exit.
    fn insts(&mut self, block: BlockId) {
        self.origin = Origin { block, inst: 0 };
        for inst in &self.body.blocks[block].insts {
            self.scratch_used = 0;
            if self.op(&inst.op).is_none() {
                self.slow();
            }
            self.origin.inst += 1;
        }
        self.scratch_used = 0;
    }

    /// None if the operation has no fast form. Whatever was emitted until then has written only scratch registers.
    fn op(&mut self, op: &Op) -> Option<()> {
        match *op {
            Op::Move { dst, src } => self.assign(self.reg(dst), src),
            Op::Symbol { dst, symbol } => self.constant(self.reg(dst), runtime::link(symbol).into()),
            Op::Unary { op, dst, src } => self.unary(op, dst, src)?,
            Op::Binary { op, dst, left, right } => self.binary(op, dst, left, right)?,
            Op::Compare { dst, test } => self.compare(dst, test),
            Op::Check {
                test: Test { cond: Cond::Ne, left: Operand::Reg(reg), right: Operand::Const(_, 0) },
                fault: Fault::NullReference,
            } => self.emit(Opcode::CheckNull, self.reg(reg), 0, 0),
            Op::Check { test, .. } => {
                let branch = self.branch(test, true);
                self.slow();
                self.land_here(branch);
            }
            Op::Load { dst, access, from } => self.load(dst, access, from)?,
            Op::Store { to, access, src } => self.store(to, access, src)?,
            Op::AddressOf { dst, address } => self.address_into(self.reg(dst), address)?,
            Op::Copy { to, from, ty } => self.copy(to, from, ty)?,
            Op::Zero { to, size } => self.zero(to, size)?,
            Op::InitClass(ty) if runtime::is_initialized(ty) => {}
            Op::InitClass(ty) => self.emit(Opcode::InitClass, runtime::initialized_flag(ty), ty.index() as u32, 0),
            Op::NewObject { dst, ty } => self.emit(Opcode::NewObject, 0, abi::type_handle(ty), self.reg(dst)),
            Op::IsInstance { dst, object, ty } => {
                self.emit(Opcode::IsInstance, self.reg(object), abi::type_handle(ty), self.reg(dst));
            }
            Op::CheckType { object, check: TypeCheck::Cast, ty } => {
                self.emit(Opcode::Cast, self.reg(object), abi::type_handle(ty), 0);
            }
            Op::CheckType { object, check: TypeCheck::Unbox, ty } => {
                self.emit(Opcode::CheckBox, self.reg(object), ty.index() as u32, 0);
            }
            Op::CheckType { object, check: TypeCheck::ExactElement, ty } => {
                self.emit(Opcode::CheckExactElement, self.reg(object), ty.index() as u32, 0);
            }
            Op::NewArray { dst, ty, length } => {
                self.emit(Opcode::NewArray, self.reg(length), ty.index() as u32, self.reg(dst));
            }
            Op::CheckElement { array, value } => self.emit(Opcode::CheckElement, self.reg(array), self.reg(value), 0),
            // Liveness is read from the register code.
            Op::KeepAlive(_) | Op::Fence => {}
            Op::Call { ref call, ref results } => self.call(call, results),
            _ => return None,
        }
        Some(())
    }

    fn push(&mut self, instruction: Instruction) {
        self.code.push(instruction);
        self.origins.push(self.origin);
    }

    fn emit(&mut self, opcode: Opcode, a: u32, b: u32, c: u32) {
        self.push(Instruction::new(opcode, a, b, c));
    }

    fn slow(&mut self) {
        self.emit(Opcode::Slow, 0, 0, 0);
    }

    fn constant(&mut self, to: u32, bits: i64) {
        self.push(Instruction::with_wide(Opcode::Const, bits, to));
    }

    fn assign(&mut self, to: u32, from: Operand) {
        match from {
            Operand::Reg(reg) => self.emit(Opcode::Move, self.reg(reg), 0, to),
            Operand::Const(_, bits) => self.constant(to, bits),
        }
    }

    fn reg(&self, reg: Reg) -> u32 {
        assert!(self.body.regs.is_valid(reg), "{}: {reg} is not a register", self.body.method);
        8 * reg.as_u32()
    }

    fn new_register(&self) -> u32 {
        self.body.frame_size + 8 * (self.scratch.len() + self.hoisted.len()) as u32
    }

    fn scratch(&mut self) -> u32 {
        if self.scratch_used == self.scratch.len() {
            self.scratch.push(self.new_register());
        }
        self.scratch_used += 1;
        self.scratch[self.scratch_used - 1]
    }

    /// The register that holds an operand. It must not be written.
    fn operand(&mut self, operand: Operand) -> u32 {
        let bits = match operand {
            Operand::Reg(reg) => return self.reg(reg),
            Operand::Const(_, bits) => bits,
        };
        if let Some(&(_, reg)) = self.hoisted.iter().find(|&&(hoisted, _)| hoisted == bits) {
            return reg;
        }
        if self.in_loops.contains(self.origin.block) && self.hoisted.len() < MOST_HOISTED {
            let reg = self.new_register();
            self.hoisted.push((bits, reg));
            return reg;
        }
        let scratch = self.scratch();
        self.constant(scratch, bits);
        scratch
    }
}

/// An integer operand as the constant of an `Imm` form.
fn immediate(operand: Operand) -> Option<i32> {
    match operand {
        Operand::Const(_, bits) => bits.try_into().ok(),
        Operand::Reg(_) => None,
    }
}
