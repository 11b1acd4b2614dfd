//! Whether a power of two divides a number does not depend on its sign, so `n % 2 == 0` needs only a mask.
//!
//! Assumes a positive divisor and a comparison with zero: any other remainder takes the sign of the number.

use crate::jit::analysis::Flow;
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;

pub fn run(func: &mut Function, flow: &Flow, _: &mut Compilation) -> bool {
    let mut changed = false;
    for &block in &flow.cfg.order {
        let selects = |func: &Function, inst| matches!(func[inst], Op::Compare(test) if masked(func, test).is_some());
        changed |= Cursor::expand(func, block, selects, |at, inst| {
            let Op::Compare(test) = at.func[inst] else { return None };
            let test = rewrite(at, test)?;
            Some(at.emit(Op::Compare(test), Ty::I32))
        });
        if let Exit::Branch(test) = func[block].exit
            && let Some(test) = rewrite(&mut Cursor::new(func, block), test)
        {
            (func[block].exit, changed) = (Exit::Branch(test), true);
        }
    }
    changed
}

/// The dividend and its mask.
fn masked(func: &Function, test: Test) -> Option<(Value, i64)> {
    let Op::Binary(Binary::Rem, dividend, divisor) = func[test.left] else { return None };
    let divisor = func.as_const(divisor).filter(|&divisor| divisor > 0 && divisor.count_ones() == 1)?;
    (matches!(test.cond, Cond::Eq | Cond::Ne) && func.as_const(test.right) == Some(0))
        .then_some((dividend, divisor - 1))
}

fn rewrite(at: &mut Cursor, test: Test) -> Option<Test> {
    let (dividend, mask) = masked(at.func, test)?;
    Some(Test { left: at.binary_const(Binary::And, dividend, mask), ..test })
}
