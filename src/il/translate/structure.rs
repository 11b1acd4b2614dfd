//! The rules that hold for all of a method's IL, whether or not anything reaches it. Stacks and tokens are checked
//! only where they are reached. The core library is taken on trust.

use super::*;
use crate::il::flow::{falls_through, targets};
use crate::metadata::opcodes::{Instruction, Op as Cil, Operand as Inline};

pub fn check(source: &Source) -> Result<()> {
    for (index, block) in source.flow.blocks.iter().enumerate() {
        let instructions = &source.flow.instructions[block.instructions.clone()];
        for (position, &instruction) in instructions.iter().enumerate() {
            let checked = match instruction.op {
                Cil::Ldarga | Cil::Ldloca => source.variables.index_of(instruction).map(drop),
                op if is_prefix(op) => {
                    check_prefix(source, instruction, block.instructions.start + position..block.instructions.end)
                }
                _ => Ok(()),
            };
            checked.map_err(|failure| failure.at(instruction.offset))?;
        }
        let last = source.flow.last_instruction(index);
        check_exit(source, index, last).map_err(|failure| failure.at(last.offset))?;
    }
    Ok(())
}

fn is_prefix(op: Cil) -> bool {
    matches!(op, Cil::Tail | Cil::Volatile | Cil::Unaligned | Cil::Readonly | Cil::Constrained | Cil::No)
}

fn accesses_memory(op: Cil) -> bool {
    ["ldind.", "stind."].iter().any(|family| op.name().starts_with(family))
        || matches!(op, Cil::Ldfld | Cil::Stfld | Cil::Ldobj | Cil::Stobj | Cil::Initblk | Cil::Cpblk)
}

/// `rest` numbers the instructions of the block, from the prefix on.
fn check_prefix(source: &Source, prefix: Instruction, mut rest: std::ops::Range<usize>) -> Result<()> {
    let all = &source.flow.instructions;
    let Some(index) = rest.find(|&index| !is_prefix(all[index].op)) else {
        return invalid(format!("a branch or a region comes between `{}` and its instruction", prefix.op.name()));
    };
    let op = all[index].op;
    let is_call = matches!(op, Cil::Call | Cil::Callvirt);
    invalid(match prefix.op {
        Cil::Tail if !is_call && op != Cil::Calli => "`tail.` precedes no call",
        Cil::Tail if all.get(index + 1).is_none_or(|next| next.op != Cil::Ret) => {
            "a `tail.` call is not followed by `ret`"
        }
        Cil::Constrained if !is_call && op != Cil::Ldftn => "`constrained.` precedes neither a call nor `ldftn`",
        Cil::Readonly if !is_call && op != Cil::Ldelema => "`readonly.` precedes neither `ldelema` nor a call",
        Cil::Volatile if !accesses_memory(op) && !matches!(op, Cil::Ldsfld | Cil::Stsfld) => {
            "`volatile.` precedes no load or store of a field or through a pointer"
        }
        Cil::Unaligned if !accesses_memory(op) => "`unaligned.` precedes no load or store through a pointer",
        Cil::Unaligned if !matches!(prefix.operand, Inline::I32(1 | 2 | 4)) => "`unaligned.` takes 1, 2 or 4",
        _ => return Ok(()),
    })
}

fn check_exit(source: &Source, block: usize, last: Instruction<'static>) -> Result<()> {
    let Source { flow, regions, .. } = source;
    let goes_on = falls_through(last.op);
    if goes_on && block + 1 == flow.blocks.len() {
        return invalid("control falls off the end of the method");
    } else if regions.clauses.is_empty() {
        return Ok(());
    } else if last.op == Cil::Ret && regions.innermost(block).is_some() {
        return invalid("`ret` lies in a try block or a handler");
    }
    for target in targets(last).chain(goes_on.then_some(last.next)).map(|offset| flow.block_at(offset)) {
        if last.op == Cil::Leave {
            regions.check_leave(flow, block, target)?;
        } else {
            regions.check_branch(flow, block, target)?;
        }
    }
    Ok(())
}
