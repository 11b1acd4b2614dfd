//! Choosing instructions for branches and calls, and placing their probes.

use std::cell::Cell;

use cranelift_entity::EntityRef;
use smallvec::SmallVec;

use super::{Lowering, immediate};
use crate::abi::{self, thunks::INT_ARGS};
use crate::il::code::{BlockId, Call, Callee, Cond, Exit, Kind, Operand, Reg, Test};
use crate::interp::instruction::{Instruction, Opcode, Passed, Sort, outcomes};
use crate::types::layout;

impl Lowering<'_> {
    /// `next` is the block whose code follows.
    pub(super) fn exit(&mut self, block: BlockId, next: BlockId) {
        let exit = &self.body.blocks[block].exit;
        if self.extras.countdown.is_some()
            && self.extras.patchpoints.is_empty()
            && self.body.traits.back_edge
            && exit.successors().any(|successor| successor <= block)
        {
            self.emit(Opcode::Tick, 0, 0, 0);
        }
        let counters = self.extras.probes.map(|probes| probes.edges(block));
        match (exit, counters) {
            (&Exit::Jump(target), _) => self.continue_at(target, next),
            (&Exit::Branch { test, then, otherwise }, Some(counters)) => {
                let branch = self.branch(test, false);
                self.count_and_jump(&counters[0], then);
                self.land_here(branch);
                self.count_and_jump(&counters[1], otherwise);
            }
            (&Exit::Branch { test, then, otherwise }, None) => {
                let (holds, taken, other) =
                    if then == next { (false, otherwise, then) } else { (true, then, otherwise) };
                let branch = self.branch(test, holds);
                self.jumps.push((branch, taken));
                self.continue_at(other, next);
            }
            (Exit::Switch { index, cases, default }, _) => {
                self.emit(Opcode::Switch, self.reg(*index), cases.len() as u32, 0);
                for (successor, &target) in cases.iter().chain([default]).enumerate() {
                    match counters {
                        Some(counters) => self.count_and_jump(&counters[successor], target),
                        None => self.jump(target),
                    }
                }
            }
            (Exit::Return(results), _) => {
                let results = self.passed(results);
                let (first, others) = results.split_at(results.len().min(1));
                if others.is_empty() {
                    self.push(Instruction::triple(Opcode::Return, first));
                } else {
                    self.push(Instruction::triple(Opcode::ReturnSeveral, first));
                    self.push(Instruction::triple(Opcode::Arguments, others));
                }
            }
            (Exit::TailCall(call), _) => {
                let (entry, arguments) = self.find_entry(call);
                self.emit_call(Opcode::TailCall, entry, &arguments, None);
            }
            (Exit::Throw { .. } | Exit::Resume { .. }, _) => self.emit(Opcode::SlowExit, 0, 0, 0),
        }
    }

    fn continue_at(&mut self, target: BlockId, next: BlockId) {
        if target != next {
            self.jump(target);
        }
    }

    fn jump(&mut self, target: BlockId) {
        self.jumps.push((self.code.len(), target));
        self.emit(Opcode::Jump, 0, 0, 0);
    }

    pub(super) fn count_and_jump(&mut self, counter: &'static Cell<u64>, target: BlockId) {
        self.jumps.push((self.code.len(), target));
        self.push(Instruction::pointing_to(Opcode::CountAndJump, counter, 0));
    }

    /// Emits a branch that is taken if the test's result is `holds`, and gives its number. It has no target yet.
    pub(super) fn branch(&mut self, test: Test, holds: bool) -> usize {
        let kind = self.body.kind_of(test.left);
        let instruction = if matches!(kind, Kind::F32 | Kind::F64) {
            let opcode = if kind == Kind::F32 { Opcode::IfF32 } else { Opcode::IfF64 };
            let byte = if holds { outcomes(test.cond) } else { !outcomes(test.cond) };
            Instruction { byte, ..Instruction::new(opcode, self.operand(test.left), self.operand(test.right), 0) }
        } else {
            let branch = self.integer_branch(if holds { test.cond } else { test.cond.negate(false) }, test);
            self.fuse_with_step(branch)
        };
        self.push(instruction);
        self.code.len() - 1
    }

    fn integer_branch(&mut self, cond: Cond, Test { left, right, .. }: Test) -> Instruction {
        use Opcode::*;
        let (cond, left, right) =
            if matches!(left, Operand::Const(..)) { (cond.swap(), right, left) } else { (cond, left, right) };
        let (with_imm, with_reg, swaps) = match cond {
            Cond::Eq => (IfEqImm, IfEq, false),
            Cond::Ne => (IfNeImm, IfNe, false),
            Cond::Lt => (IfLtImm, IfLt, false),
            Cond::Le => (IfLeImm, IfLe, false),
            Cond::Gt => (IfGtImm, IfLt, true),
            Cond::Ge => (IfGeImm, IfLe, true),
            Cond::LtUn => (IfLtUnImm, IfLtUn, false),
            Cond::LeUn => (IfLeUnImm, IfLeUn, false),
            Cond::GtUn => (IfGtUnImm, IfLtUn, true),
            Cond::GeUn => (IfGeUnImm, IfLeUn, true),
        };
        let a = self.operand(left);
        match immediate(right) {
            Some(imm) => Instruction::new(with_imm, a, imm.cast_unsigned(), 0),
            None if swaps => Instruction::new(with_reg, self.operand(right), a, 0),
            None => Instruction::new(with_reg, a, self.operand(right), 0),
        }
    }

    /// Takes back an `i += step` that the branch tests, if nothing jumps between the two.
    fn fuse_with_step(&mut self, branch: Instruction) -> Instruction {
        let opcode = match branch.opcode {
            Opcode::IfLt => Opcode::StepIfLt,
            Opcode::IfLe => Opcode::StepIfLe,
            Opcode::IfLtImm => Opcode::StepIfLtImm,
            Opcode::IfLeImm => Opcode::StepIfLeImm,
            Opcode::IfGeImm => Opcode::StepIfGeImm,
            _ => return branch,
        };
        let block_start = *self.block_starts.last().expect("a branch is in a block") as usize;
        let is_step = |add: &&Instruction| add.opcode == Opcode::Add32Imm && add.a == branch.a && add.c == branch.a;
        let step = self.code[block_start..].last().filter(is_step).and_then(|add| i16::try_from(add.imm()).ok());
        let Some(step) = step else { return branch };
        self.code.pop();
        self.origins.pop();
        Instruction { opcode, short: step.cast_unsigned(), ..branch }
    }

    /// Makes a branch go to the next instruction that is emitted.
    pub(super) fn land_here(&mut self, branch: usize) {
        self.code[branch].c = distance(branch, self.code.len());
    }

    pub(super) fn link_jumps(&mut self) {
        for &(jump, target) in &self.jumps {
            self.code[jump].c = distance(jump, self.block_starts[target.index()] as usize);
        }
    }

    pub(super) fn call(&mut self, call: &Call, results: &[Reg]) {
        let results: SmallVec<[Passed; 4]> =
            results.iter().map(|&result| (self.reg(result), Sort::of(self.body.regs[result]))).collect();
        let (opcode, (entry, arguments)) = match call.callee {
            Callee::Direct(method) => (Opcode::Call, (abi::entry(method).address(), self.passed(&call.args))),
            _ => (Opcode::CallIndirect, self.find_entry(call)),
        };
        self.emit_call(opcode, entry, &arguments, results.first().copied());
        if results.len() > 1 {
            self.push(Instruction::triple(Opcode::Results, &results[1..]));
        }
    }

    fn passed(&mut self, values: &[Operand]) -> SmallVec<[Passed; 8]> {
        values.iter().map(|&value| (self.operand(value), Sort::of(self.body.kind_of(value)))).collect()
    }

    /// Gives the registers that hold the callee's entry and its arguments.
    fn find_entry(&mut self, call: &Call) -> (u32, SmallVec<[Passed; 8]>) {
        let mut arguments = self.passed(&call.args);
        let entry = self.scratch();
        if let Some(histogram) = self.extras.probes.zip(call.site).and_then(|(probes, site)| probes.histogram(site)) {
            let is_delegate = matches!(call.callee, Callee::Delegate);
            let opcode = if is_delegate { Opcode::RecordDelegate } else { Opcode::RecordClass };
            self.push(Instruction::pointing_to(opcode, histogram, arguments[0].0));
        }
        match call.callee {
            Callee::Direct(method) => self.constant(entry, abi::entry(method).address().into()),
            Callee::Virtual(method) => self.emit(Opcode::FindVirtual, arguments[0].0, abi::selector(method).0, entry),
            Callee::Pointer(stub) => self.emit(Opcode::FindFunction, self.reg(stub), 0, entry),
            Callee::Delegate => {
                let receiver = self.scratch();
                self.emit(Opcode::Load64, arguments[0].0, layout::DELEGATE_CODE, entry);
                self.emit(Opcode::Load64, arguments[0].0, layout::DELEGATE_RECEIVER, receiver);
                self.emit(Opcode::FindFunction, entry, 0, entry);
                arguments[0].0 = receiver;
            }
        }
        (entry, arguments)
    }

    fn emit_call(&mut self, opcode: Opcode, entry: u32, arguments: &[Passed], result: Option<Passed>) {
        let triples = arguments.len().div_ceil(3).max(1);
        let (result, byte) = match result {
            Some((offset, sort)) => (offset, sort as u8),
            None if opcode == Opcode::TailCall => (0, 0),
            None => (self.scratch(), 0),
        };
        let short = (arguments.len() <= INT_ARGS && arguments.iter().all(|&(_, sort)| sort != Sort::Float)).into();
        self.push(Instruction { byte, short, ..Instruction::new(opcode, entry, distance(0, 1 + triples), result) });
        for triple in arguments.chunks(3).chain([&[][..]]).take(triples) {
            self.push(Instruction::triple(Opcode::Arguments, triple));
        }
    }
}

/// In bytes, from one instruction to another.
fn distance(from: usize, to: usize) -> u32 {
    let bytes = (to as isize - from as isize) * size_of::<Instruction>() as isize;
    i32::try_from(bytes).expect("the size of a method is limited").cast_unsigned()
}
