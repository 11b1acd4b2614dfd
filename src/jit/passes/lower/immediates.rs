//! A row whose immediate is not constant becomes a switch, with the instruction for each value.

use crate::jit::ir::*;

pub fn is_unknown(func: &Function, inst: Value) -> bool {
    matches!(&func[inst], Op::Row(operation, args) if operation.has_immediate() && !func[args[args.len() - 1]].is_placeless())
}

pub fn expand(at: &mut Cursor, inst: Value) -> Value {
    let (Op::Row(operation, args), ty) = (at.func[inst].clone(), at.func.ty(inst)) else { unreachable!("it is a row") };
    let (&immediate, operands) = args.split_last().expect("it has an immediate");
    let count = u32::from(operation.immediate_mask()) + 1;
    let (index, start, join) = (at.binary_const(Binary::And, immediate, (count - 1).into()), at.block, at.new_block());
    let mut edges = Vec::new();
    for case in 0..count {
        at.block = at.new_block();
        edges.push(Edge::new(at.block, 1.0 / f64::from(count)));
        let result = at.row_with(operation, operands, case, ty);
        at.enter(join, &[result]);
    }
    at.func.set_exit(start, Exit::Switch(index, (0..count).collect()), edges);
    at.func.add_param(join, ty)
}
