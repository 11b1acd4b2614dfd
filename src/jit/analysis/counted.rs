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

/// A 32-bit sum of invariants and of the counter, which one invariant may multiply. It lies between its two ends.
pub struct Linear(Vec<(Binary, Value, bool)>);

impl Linear {
    const MAX_OPERATIONS: usize = 6;

    pub fn find(
        func: &Function,
        mut value: Value,
        counter: Value,
        is_invariant: impl Fn(Value) -> bool,
    ) -> Option<Self> {
        // From the outermost: the operation, its invariant, and whether that is on the left.
        let mut operations: Vec<(Binary, Value, bool)> = Vec::new();
        while value != counter {
            let Op::Binary(op, left, right) = func[value] else { return None };
            let is_left = is_invariant(left);
            let (fixed, varying) = if is_left { (left, right) } else { (right, left) };
            // A product of a sum could pass 64 bits.
            let is_exact = match op {
                Binary::Add | Binary::Sub => true,
                Binary::Mul => varying == counter,
                Binary::Shl => {
                    varying == counter && !is_left && func.as_const(fixed).is_some_and(|count| (0..31).contains(&count))
                }
                _ => false,
            };
            if !is_exact || !is_invariant(fixed) || operations.len() == Self::MAX_OPERATIONS {
                return None;
            }
            operations.push((op, fixed, is_left));
            value = varying;
        }
        Some(Linear(operations))
    }

    /// Its true value, as an `I64`, for such a value of the counter.
    pub fn at(&self, at: &mut Cursor, counter: Value) -> Value {
        self.0.iter().rev().fold(counter, |value, &(op, fixed, is_left)| {
            let fixed = if op.is_shift() { fixed } else { at.widen(fixed) };
            if is_left { at.binary(op, fixed, value) } else { at.binary(op, value, fixed) }
        })
    }
}
