//! Which kinds of code a function holds, so that a pass with nothing to work on costs nothing.

use crate::jit::ir::*;

/// A set of the constants below.
pub type Contents = u16;

pub const ANYTHING: Contents = 1;
pub const CALLS: Contents = 1 << 1;
pub const ALLOCATIONS: Contents = 1 << 2;
pub const MEMORY: Contents = 1 << 3;
pub const BRANCHES: Contents = 1 << 4;
pub const SWITCHES: Contents = 1 << 5;
pub const LOOPS: Contents = 1 << 6;
/// Also arithmetic that checks for overflow, and conversions that a range may make needless.
pub const CHECKS: Contents = 1 << 7;
pub const DIVISIONS: Contents = 1 << 8;

/// All but [`LOOPS`].
pub fn of_block(func: &Function, block: Block) -> Contents {
    let exit = match func[block].exit {
        Exit::Branch(_) => BRANCHES,
        Exit::Switch(..) => SWITCHES,
        Exit::TailCall(_) => CALLS,
        _ => 0,
    };
    func[block].insts.iter().fold(ANYTHING | exit, |contents, &inst| contents | of_op(&func[inst]))
}

fn of_op(op: &Op) -> Contents {
    use Binary::*;
    match op {
        Op::Call(_) => CALLS,
        Op::NewObject(_) | Op::NewArray(..) => ALLOCATIONS,
        Op::Load(..) | Op::LoadEarly(..) | Op::Store { .. } | Op::Copy { .. } | Op::Zero { .. } => MEMORY,
        Op::Binary(Div | DivUn | Rem | RemUn, ..) => DIVISIONS,
        Op::Unary(..) => CHECKS,
        _ if op.can_fail() => CHECKS,
        _ => 0,
    }
}
