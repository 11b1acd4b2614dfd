//! If-conversion: a branch that is hard to predict, and only picks between cheap integers, becomes selects.
//!
//! Assumes that an arm only computes, and is total: it then runs whichever way the test goes.

use crate::jit::analysis::Flow;
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;

/// Both arms will always run, which must cost less than a branch that is mispredicted now and then.
const MAX_ARM_SIZE: usize = 2;
const MAX_SELECTS: usize = 2;
/// A branch that goes one way more often than this is left to the predictor.
const MAX_BIAS: f64 = 0.9;

pub fn run(func: &mut Function, flow: &Flow, cx: &mut Compilation) -> bool {
    let (mut changed, ignores_profit) = (false, cx.ignores_profit());
    for &block in flow.cfg.order.iter().rev() {
        let Exit::Branch(test) = func[block].exit else { continue };
        let (then_arm, then) = arm(func, flow, &func[block].edges[0]);
        let (other_arm, otherwise) = arm(func, flow, &func[block].edges[1]);
        if then.to != otherwise.to {
            continue;
        }
        let differing = then.args.iter().zip(&otherwise.args).filter(|(a, b)| a != b).map(|(a, _)| func.ty(*a));
        let is_unpredictable = func[block].edges.iter().all(|edge| edge.likelihood <= MAX_BIAS);
        // A minimum or maximum costs next to nothing, and lets its loop be vectorized.
        let is_extreme = then
            .args
            .iter()
            .zip(&otherwise.args)
            .all(|(&a, &b)| a == b || (a, b) == (test.left, test.right) || (b, a) == (test.left, test.right));
        let is_worthwhile = is_unpredictable || is_extreme || only_counts(func, flow, block, [then, otherwise]);
        let pays = ignores_profit || is_worthwhile && differing.clone().count() <= MAX_SELECTS;
        if !pays || !differing.clone().all(Ty::is_int) {
            continue;
        }
        let (then, otherwise) = (then.clone(), otherwise.clone());
        for arm in [then_arm, other_arm].into_iter().flatten() {
            let insts = std::mem::take(&mut func[arm].insts);
            func[block].insts.extend(insts);
        }
        let mut at = Cursor::new(func, block);
        let select = |(&a, &b)| if a == b { a } else { at.emit(Op::Select(test, a, b), at.func.ty(a)) };
        let args: Vec<Value> = then.args.iter().zip(&otherwise.args).map(select).collect();
        at.enter(then.to, &args);
        if flow.cfg.preds(then.to).len() == 2 {
            func.join_next(block);
        }
        changed = true;
    }
    changed
}

/// Whether the branch is the only one in a loop, and only decides if a count goes up that the loop does not read.
/// Nothing then waits for the select, and the loop may be vectorized.
fn only_counts(func: &Function, flow: &Flow, block: Block, [then, otherwise]: [&Edge; 2]) -> bool {
    /// The test, the arm and the join.
    const BLOCKS: usize = 3;
    let blocks = flow.loops.of(block).map_or(&[][..], |this| flow.loops.blocks(this));
    let is_read = |value: Value, step: Value| {
        let mut found = false;
        for data in blocks.iter().map(|&block| &func[block]) {
            let others = data.insts.iter().filter(|&&inst| inst != step);
            others.for_each(|&inst| func[inst].each_arg(|arg| found |= arg == value));
            data.exit.each_arg(|arg| found |= arg == value);
        }
        found
    };
    let counts = |step: Value, count: Value, joined: Value| {
        matches!(func[step], Op::Binary(Binary::Add, left, _) if left == count)
            && !is_read(count, step)
            && !is_read(joined, step)
    };
    let mut choices = then.args.iter().zip(&otherwise.args).zip(&func[then.to].params);
    blocks.len() == BLOCKS && choices.all(|((&a, &b), &joined)| a == b || counts(a, b, joined) || counts(b, a, joined))
}

/// The small block on an edge, if there is one, and the edge by which that side goes on.
fn arm<'f>(func: &'f Function, flow: &Flow, edge: &'f Edge) -> (Option<Block>, &'f Edge) {
    let data = &func[edge.to];
    let may_run_anyway = |&inst: &Value| func[inst].only_computes() && func.is_total(inst) && is_cheap(func, inst);
    let is_arm = matches!(data.exit, Exit::Jump)
        && data.params.is_empty()
        && flow.cfg.preds(edge.to).len() == 1
        && data.insts.len() <= MAX_ARM_SIZE
        && data.insts.iter().all(may_run_anyway);
    if is_arm { (Some(edge.to), &data.edges[0]) } else { (None, edge) }
}

fn is_cheap(func: &Function, inst: Value) -> bool {
    use {Binary::*, Unary::*};
    func.ty(inst).is_int()
        && match func[inst] {
            Op::Binary(Div, _, divisor) => func.as_const(divisor).is_some_and(|divisor| divisor.count_ones() == 1),
            Op::Binary(op, ..) => matches!(op, Add | Sub | Mul | And | Or | Xor | Shl | Shr | ShrUn),
            Op::Unary(op, _) => matches!(op, Neg | Not | SignExtend32 | ZeroExtend32 | Wrap),
            Op::Compare(_) => true,
            _ => false,
        }
}
