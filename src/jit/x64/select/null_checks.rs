//! Folds a null check into the access that follows it. If that faults, the runtime resumes at the check's stub.

use crate::jit::backend::machine::Machine;
use crate::jit::x64::encoding::Rm;
use crate::jit::x64::instructions::{Inst, Trap};

/// How many instructions may lie between the two.
const REACH: usize = 12;

/// The instructions from `start` on are those of one block, last first.
pub fn fold(machine: &mut Machine, start: usize) {
    let Some(first) = machine.insts[start..].iter().position(|data| matches!(data.inst, Inst::NullCheck(..))) else {
        return;
    };
    let mut kept = start + first;
    for at in start + first..machine.insts.len() {
        if let Inst::NullCheck(_, site) = machine.insts[at].inst
            && let Some(access) = next_access(machine, at, start..kept)
            && let Inst::Plain { trap, .. } = &mut machine.insts[access].inst
        {
            *trap = Some(Trap::NullCheck(site));
        } else {
            machine.insts.swap(kept, at);
            kept += 1;
        }
    }
    machine.insts.truncate(kept);
}

/// The first of the `following` instructions that anyone could notice, if it is sure to fault on null.
fn next_access(machine: &Machine, check: usize, following: std::ops::Range<usize>) -> Option<usize> {
    let pointer = machine.operands_of(check)[0].vreg();
    for at in following.rev().take(REACH) {
        match machine.insts[at].inst {
            Inst::Plain { rm: Rm::Register(_), .. }
            | Inst::Copy
            | Inst::Constant(_)
            | Inst::Zero
            | Inst::Sum { .. } => {}
            inst => return (machine.operands_of(at)[inst.dereferenced()?].vreg() == pointer).then_some(at),
        }
    }
    None
}
