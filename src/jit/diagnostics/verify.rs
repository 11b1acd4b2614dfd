//! The rules of the IR: the shape of each exit, the types of operands, and definitions that dominate their uses.

use cranelift_entity::SecondaryMap;

use crate::jit::analysis::Flow;
use crate::jit::ir::*;

type Checked = Result<(), String>;

/// Where each value becomes available: a block, and the number of its instructions that run before.
type Definitions = SecondaryMap<Value, Option<(Block, usize)>>;

pub fn check(func: &Function, flow: &Flow) -> Checked {
    require(flow.cfg.describes(func), "the graph has changed since it was analysed")?;
    require(flow.cfg.preds(func.entry).is_empty(), "the entry has a predecessor")?;
    let definitions = definitions(func, flow)?;
    for &block in &flow.cfg.order {
        let data = &func[block];
        let check_use = |value: Value, position: usize| match definitions[value] {
            _ if func[value].floats() => Ok(()),
            Some((home, from)) if home == block && from <= position => Ok(()),
            Some((home, _)) if home != block && flow.dominators.dominates(home, block) => Ok(()),
            _ => Err(format!("{value} is used where it is not defined")),
        };
        for (position, &inst) in data.insts.iter().enumerate() {
            let mut result = check_types(func, inst);
            func[inst].each_arg(|arg| result = result.clone().and(check_use(arg, position)));
            result.map_err(|flaw| format!("{flaw}, in `{}` of {block}", func.print_op(inst)))?;
        }
        let mut result = check_exit(func, flow, data);
        data.each_exit_arg(|arg| result = result.clone().and(check_use(arg, data.insts.len())));
        result.map_err(|flaw| format!("{flaw}, at the exit of {block}"))?;
    }
    Ok(())
}

fn require(holds: bool, flaw: &str) -> Checked {
    if holds { Ok(()) } else { Err(flaw.into()) }
}

fn definitions(func: &Function, flow: &Flow) -> Result<Definitions, String> {
    let mut definitions = Definitions::new();
    for &block in &flow.cfg.order {
        let data = &func[block];
        let params = data.params.iter().map(|&param| (param, 0));
        for (value, from) in params.chain(data.insts.iter().copied().zip(1..)) {
            let is_in_place = match func[value] {
                Op::Param => from == 0,
                Op::Alias(_) | Op::Const(_) | Op::SlotAddress(_) => false,
                _ => from != 0,
            };
            let home = if data.tried() == Some(value) { (data.edges[0].to, 0) } else { (block, from) };
            if definitions[value].replace(home).is_some() || !is_in_place {
                return Err(format!("{value} does not belong in {block}"));
            }
        }
    }
    Ok(definitions)
}

fn check_types(func: &Function, inst: Value) -> Checked {
    let (ty, of) = (func.ty(inst), |value| func.ty(value));
    let agrees = |test: &Test| of(test.left) == of(test.right);
    let mut fits = match &func[inst] {
        Op::Binary(op, left, right) => of(*left) == ty && of(*right) == if op.is_shift() { Ty::I32 } else { ty },
        Op::Compare(test) => agrees(test) && ty == Ty::I32,
        Op::Select(test, then, otherwise) => agrees(test) && ty.is_int() && [of(*then), of(*otherwise)] == [ty; 2],
        Op::Check(test, _) => agrees(test),
        Op::Load(access, _) => Ty::of(access.kind()) == ty,
        Op::Store { access, value, .. } => Ty::of(access.kind()) == of(*value),
        Op::Call(call) => call.results.first().copied().unwrap_or(Ty::Void) == ty,
        Op::Result(call, index) => matches!(&func[*call], Op::Call(call) if call.results[usize::from(*index)] == ty),
        Op::Unary(Unary::SignExtend32 | Unary::ZeroExtend32, value) => (of(*value), ty) == (Ty::I32, Ty::I64),
        Op::Unary(Unary::Wrap, value) => (of(*value), ty) == (Ty::I64, Ty::I32),
        _ => true,
    };
    for at in func[inst].addresses() {
        fits &= of(at.base) == Ty::I64 && at.index.is_none_or(|index| of(index).is_int());
    }
    require(fits, "the types do not fit")
}

fn check_exit(func: &Function, flow: &Flow, data: &BlockData) -> Checked {
    let types = |values: &[Value]| values.iter().map(|&value| func.ty(value)).collect::<Vec<_>>();
    for edge in &data.edges {
        require(types(&edge.args) == types(&func[edge.to].params), "arguments do not match parameters")?;
    }
    let edges = data.edges.len();
    let is_well_formed = match &data.exit {
        Exit::Jump => edges == 1,
        Exit::Branch(test) => edges == 2 && func.ty(test.left) == func.ty(test.right),
        Exit::Switch(index, table) => func.ty(*index) == Ty::I32 && table.iter().all(|&edge| (edge as usize) < edges),
        Exit::Try => {
            edges == 2
                && data.tried().is_some_and(|inst| func[inst].can_fail())
                && flow.cfg.preds(data.edges[0].to).len() == 1
        }
        Exit::Return(values) => edges == 0 && types(values) == func.results[..],
        Exit::TailCall(_) | Exit::Fail | Exit::Unreachable => edges == 0,
    };
    require(is_well_formed, "the exit is malformed")
}
