//! Register code to Tier0 instructions, in one pass and with no analysis: most methods run only once.
//!
//! This is where the interpreter's safety is established. Every operand is made by [`Lowering::reg`] or
//! [`Lowering::scratch`], so it lies in the frame; every jump leads to an instruction; every block ends in a transfer.

mod arithmetic;
mod control;
mod memory;

use cranelift_entity::EntityRef;

use super::instruction::{Instruction, Opcode};
use super::version::{Extras, Origin, Version};
use crate::il::code::{BlockId, Body, Op, Operand, Reg};
use crate::runtime;

/// A call copies its arguments in threes, so it may write that many words past the last parameter.
const LEAST_SCRATCH: u32 = 3;

pub fn lower(body: &'static Body, extras: Extras) -> &'static Version {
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
        scratch_needed: LEAST_SCRATCH,
    };
    lowering.prologue();
    body.blocks.keys().for_each(|block| lowering.block(block));
    lowering.link_jumps();
    let Lowering { code, origins, block_starts, scratch_needed, .. } = lowering;
    Box::leak(Box::new(Version {
        code: code.into(),
        frame_size: (body.frame_size as usize + 8 * scratch_needed as usize).next_multiple_of(16),
        body,
        origins: origins.into(),
        block_starts: block_starts.into(),
        extras,
        liveness: Default::default(),
    }))
}

struct Lowering<'a> {
    body: &'static Body,
    extras: &'a Extras,
    code: Vec<Instruction>,
    origins: Vec<Origin>,
    /// Of what is being lowered.
    origin: Origin,
    block_starts: Vec<u32>,
    /// The instructions that go to a block.
    jumps: Vec<(usize, BlockId)>,
    /// Scratch registers follow the body's frame, and last for one instruction of the register code.
    scratch_used: u32,
    scratch_needed: u32,
}

impl Lowering<'_> {
    fn prologue(&mut self) {
        if let Some(countdown) = self.extras.countdown {
            self.push(Instruction::pointing_to(Opcode::CountCall, countdown, 0));
        }
        if !self.extras.patchpoints.is_empty() {
            self.emit(Opcode::SetCounter, 0, self.extras.initial_counter.cast_unsigned(), 0);
        }
        if let Some(probes) = self.extras.probes {
            self.count_and_jump(probes.entry(), BlockId::new(0));
        }
    }

    fn block(&mut self, block: BlockId) {
        self.block_starts.push(self.code.len() as u32);
        self.origin = Origin { block, inst: 0 };
        if let Some(patchpoint) = self.extras.patchpoint_at(block) {
            if patchpoint.at_once {
                self.emit(Opcode::SetCounter, 0, 0, 0);
            }
            self.emit(Opcode::Patchpoint, 0, 0, 0);
        }
        let last = self.repeated_after(block);
        self.insts(block);
        if last != block {
            self.insts(last);
        }
        self.exit(last, BlockId::new(block.index() + 1));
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
            Op::InitClass(ty) => self.emit(Opcode::InitClass, runtime::initialized_flag(ty), 0, 0),
            // Liveness is read from the register code.
            Op::KeepAlive(_) => {}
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

    fn scratch(&mut self) -> u32 {
        self.scratch_used += 1;
        self.scratch_needed = self.scratch_needed.max(self.scratch_used);
        self.body.frame_size + 8 * (self.scratch_used - 1)
    }

    /// The register that holds an operand; for a constant, a scratch one.
    fn operand(&mut self, operand: Operand) -> u32 {
        match operand {
            Operand::Reg(reg) => self.reg(reg),
            Operand::Const(_, bits) => {
                let scratch = self.scratch();
                self.constant(scratch, bits);
                scratch
            }
        }
    }
}

/// An integer operand as the constant of an `Imm` form.
fn immediate(operand: Operand) -> Option<i32> {
    match operand {
        Operand::Const(_, bits) => bits.try_into().ok(),
        Operand::Reg(_) => None,
    }
}
