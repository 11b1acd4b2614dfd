//! A method's CIL, decoded and cut into blocks just where .NET cuts it, as patchpoints are placed by those.

use std::ops::Range;

use super::failure::{Result, invalid_at};
use crate::metadata::opcodes::{self, Instruction, Op, Operand};
use crate::metadata::{ClauseKind, MethodBody};

#[derive(Default)]
pub struct Flow {
    /// In their long forms. A `br` to the next instruction is a `nop`.
    pub instructions: Vec<Instruction<'static>>,
    pub blocks: Vec<IlBlock>,
}

pub struct IlBlock {
    pub start: u32,
    pub instructions: Range<usize>,
    /// Incoming edges, from dead code too, and one for the method's entry.
    pub refs: u32,
}

impl Flow {
    pub fn of(body: &MethodBody<'static>) -> Result<Flow> {
        let instructions = decode_all(body.code)?;
        let leaders = find_leaders(body, &instructions)?;
        let mut blocks: Vec<IlBlock> = Vec::with_capacity(16);
        for (index, instruction) in instructions.iter().enumerate() {
            match blocks.last_mut() {
                Some(block) if !leaders[instruction.offset as usize] => block.instructions.end = index + 1,
                _ => blocks.push(IlBlock { start: instruction.offset, instructions: index..index + 1, refs: 0 }),
            }
        }
        let mut flow = Flow { instructions, blocks };
        flow.count_refs();
        Ok(flow)
    }

    /// The block that starts at `offset`; the number of blocks, for the end of the code.
    pub fn block_at(&self, offset: u32) -> usize {
        self.blocks.partition_point(|block| block.start < offset)
    }

    pub fn last_instruction(&self, block: usize) -> Instruction<'static> {
        self.instructions[self.blocks[block].instructions.end - 1]
    }

    /// The blocks to which this one branches back, whether or not that closes a cycle.
    pub fn back_edge_targets(&self, block: usize) -> impl Iterator<Item = usize> + Clone {
        let start = self.blocks[block].start;
        targets(self.last_instruction(block)).filter(move |&target| target <= start).map(|target| self.block_at(target))
    }

    fn count_refs(&mut self) {
        self.blocks[0].refs = 1;
        for block in 0..self.blocks.len() {
            let last = self.last_instruction(block);
            targets(last).for_each(|target| {
                let target = self.block_at(target);
                self.blocks[target].refs += 1;
            });
            if let Some(next) = self.blocks.get_mut(block + 1) {
                next.refs += u32::from(falls_through(last.op));
            }
        }
    }
}

pub fn targets(instruction: Instruction<'static>) -> impl Iterator<Item = u32> + Clone {
    let (single, cases) = match instruction.operand {
        Operand::Target(target) => (Some(target), None),
        Operand::Switch(cases) => (None, Some(cases.iter())),
        _ => (None, None),
    };
    single.into_iter().chain(cases.into_iter().flatten())
}

pub fn falls_through(op: Op) -> bool {
    !matches!(op, Op::Br | Op::Leave | Op::Ret | Op::Jmp | Op::Throw | Op::Rethrow | Op::Endfinally | Op::Endfilter)
}

fn decode_all(code: &'static [u8]) -> Result<Vec<Instruction<'static>>> {
    if code.is_empty() {
        return invalid_at(0, "the method has no instructions");
    }
    let mut instructions = Vec::with_capacity(code.len() * 2 / 3 + 1);
    let mut offset = 0;
    while (offset as usize) < code.len() {
        let mut instruction =
            opcodes::decode(code, offset).or_else(|error| invalid_at(offset, error.to_string()))?.long_form();
        offset = instruction.next;
        if instruction.op == Op::Br && instruction.operand == Operand::Target(offset) {
            (instruction.op, instruction.operand) = (Op::Nop, Operand::None);
        }
        instructions.push(instruction);
    }
    Ok(instructions)
}

/// For each offset, and for the end of the code, whether a block starts there.
fn find_leaders(body: &MethodBody, instructions: &[Instruction<'static>]) -> Result<Vec<bool>> {
    let size = body.code.len();
    let mut is_boundary = vec![false; size + 1];
    is_boundary[0] = true;
    instructions.iter().for_each(|instruction| is_boundary[instruction.next as usize] = true);

    let mut leaders = vec![false; size + 1];
    for &instruction in instructions {
        if !matches!(instruction.operand, Operand::Target(_) | Operand::Switch(_)) && falls_through(instruction.op) {
            continue;
        }
        for target in targets(instruction) {
            if target as usize >= size {
                return invalid_at(instruction.offset, "the branch leads out of the method");
            } else if !is_boundary[target as usize] {
                return invalid_at(instruction.offset, "the branch leads into the middle of an instruction");
            }
            leaders[target as usize] = true;
        }
        leaders[instruction.next as usize] = true;
    }
    for clause in &body.clauses {
        let filter = if let ClauseKind::Filter(start) = clause.kind { Some(start) } else { None };
        let bounds = [clause.protected.start, clause.protected.end, clause.handler.start, clause.handler.end];
        for offset in bounds.into_iter().chain(filter) {
            if is_boundary.get(offset as usize) != Some(&true) {
                return invalid_at(offset, "a protected region or a handler does not lie on whole instructions");
            }
            leaders[offset as usize] = true;
        }
    }
    Ok(leaders)
}
