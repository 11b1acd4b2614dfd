//! Range analysis: removes the checks and branches that always go one way, and weakens arithmetic on values that
//! are not negative or cannot overflow.
//!
//! Assumes that any sum may wrap unless it is proved not to, and that the length of an array is not negative. What an
//! early load gives has only the range of its size.

mod knowledge;
mod order;

use crate::jit::analysis::{Flow, Interval};
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;
use crate::knobs;
use knowledge::{Knowledge, Point};

enum Edit {
    Remove,
    Become(Op),
    Value(Value),
}

pub fn run(func: &mut Function, flow: &Flow, _: &mut Compilation) -> bool {
    let knowledge = Knowledge::new(func, flow);
    let (mut edits, mut branches) = (Vec::new(), Vec::new());
    for &block in &flow.cfg.order {
        for (position, &inst) in func[block].insts.iter().enumerate() {
            edits.extend(improve(&knowledge, inst, Point::before(block, position)).map(|edit| (block, inst, edit)));
        }
        if let Exit::Branch(test) = func[block].exit {
            branches.extend(knowledge.decide(test, Point::end(block)).map(|holds| (block, usize::from(!holds))));
        }
    }
    let changed = !edits.is_empty() || !branches.is_empty();
    branches.into_iter().for_each(|(block, edge)| func.keep_edge(block, edge));
    for edits in edits.chunk_by(|a, b| a.0 == b.0) {
        let mut pending = edits.iter().peekable();
        func.retain(edits[0].0, |func, inst| {
            let Some((.., edit)) = pending.next_if(|edit| edit.1 == inst) else { return true };
            match edit {
                Edit::Become(op) => func[inst] = op.clone(),
                Edit::Value(value) => func.replace(inst, *value),
                Edit::Remove => {}
            }
            matches!(edit, Edit::Become(_))
        });
    }
    changed
}

fn improve(knowledge: &Knowledge, inst: Value, point: Point) -> Option<Edit> {
    use Binary::*;
    let (func, ty) = (knowledge.func, knowledge.func.ty(inst));
    let range = |value| knowledge.range(value, point);
    let op = match func[inst] {
        // The planted bug: a bound that is one too generous.
        Op::Check(Test { cond: Cond::LtUn, left, right }, Fault::IndexOutOfRange)
            if knobs::get().injects(knobs::Fault::DropBoundsCheck) && knowledge.is_at_most(left, 0, right, point) =>
        {
            return Some(Edit::Remove);
        }
        Op::Check(test, _) => return knowledge.decide(test, point)?.then_some(Edit::Remove),
        Op::Unary(Unary::SignExtend32, arg) if range(arg).low >= 0 => Op::Unary(Unary::ZeroExtend32, arg),
        Op::Unary(op, arg) => return Interval::of_narrowing(op)?.contains(range(arg)).then_some(Edit::Value(arg)),
        Op::Binary(op @ (Div | Rem), left, right) if ty.is_int() && range(left).low >= 0 && range(right).low >= 0 => {
            Op::Binary(if op == Div { DivUn } else { RemUn }, left, right)
        }
        Op::Binary(op @ (AddOvf | SubOvf | MulOvf), left, right)
            if Interval::full(ty).contains(Interval::binary(op, ty, range(left), range(right))?) =>
        {
            let (_, plain) = [(AddOvf, Add), (SubOvf, Sub), (MulOvf, Mul)].into_iter().find(|pair| pair.0 == op)?;
            Op::Binary(plain, left, right)
        }
        _ => return None,
    };
    Some(Edit::Become(op))
}
