//! Loops that count: a parameter of the header takes a fixed step on each trip, and the latch tests it.

use super::{Flow, Loop};
use crate::jit::ir::*;

#[derive(Clone, Copy)]
pub struct Counted {
    pub preheader: Block,
    pub latch: Block,
    /// Which of the latch's two edges goes back.
    pub back_edge: usize,
    pub counter: Value,
    pub first: Value,
    pub step: Value,
    /// The loop goes on while `counter + step cond limit`: `Lt`, `Le`, `Gt` or `Ge`.
    pub cond: Cond,
    pub limit: Value,
}

impl Counted {
    /// The counter is an `I32`. Nothing is known of overflow, nor of the sign of the step.
    pub fn find(func: &Function, flow: &Flow, this: Loop, is_invariant: impl Fn(Value) -> bool) -> Option<Counted> {
        let (header, preheader) = (flow.loops.all[this].header, flow.preheader(func, this)?);
        let [first, second] = flow.cfg.preds(header) else { return None };
        let back = if first.block == preheader { second } else { first };
        let test = func.edge_test(back.block, back.edge)?;
        let test = if is_invariant(test.left) { test.swap() } else { test };
        if func.ty(test.left) != Ty::I32 || !is_invariant(test.right) {
            return None;
        }
        let Op::Binary(Binary::Add, left, right) = func[test.left] else { return None };
        let (counter, step) = if is_invariant(left) { (right, left) } else { (left, right) };
        let position = func[header].params.iter().position(|&param| param == counter)?;
        let counts = func[back.block].edges[back.edge].args[position] == test.left && is_invariant(step);
        (counts && matches!(test.cond, Cond::Lt | Cond::Le | Cond::Gt | Cond::Ge)).then(|| Counted {
            preheader,
            latch: back.block,
            back_edge: back.edge,
            counter,
            first: func[preheader].edges[0].args[position],
            step,
            cond: test.cond,
            limit: test.right,
        })
    }

    pub fn ascends(&self) -> bool {
        matches!(self.cond, Cond::Lt | Cond::Le)
    }

    /// As an `I64`, the furthest value that the latch lets through.
    pub fn last(&self, at: &mut Cursor) -> Value {
        let limit = at.widen(self.limit);
        match self.cond {
            Cond::Lt => at.binary_const(Binary::Add, limit, -1),
            Cond::Gt => at.binary_const(Binary::Add, limit, 1),
            _ => limit,
        }
    }
}
