//! Gives the flow graph the shape that the machine IR needs.

use smallvec::{SmallVec, smallvec};

use crate::jit::analysis::Cfg;
use crate::jit::ir::{Binary, Block, Call, Callee, Exit, Fault, Function, Op, Ty, Unary, Value};
use crate::runtime::Helper;

/// A return that more blocks than this jump to is not copied into them.
const MOST_RETURN_COPIES: usize = 8;
/// How many steps of counters may wait for their first use at a time.
const MOST_SUNK: usize = 8;

/// Afterwards, a block with several edges is the only predecessor of their targets, and passes them nothing.
/// Returns the new graph.
pub fn run(func: &mut Function, cfg: Cfg) -> Cfg {
    let block_count = func.blocks.len();
    let mut changed = false;
    erase_references(func, &cfg);
    for &block in &cfg.order {
        if matches!(func[block].exit, Exit::Try) && !func[block].insts.last().is_some_and(|&last| func[last].can_fail())
        {
            func.keep_edge(block, 0);
            changed = true;
        }
        sink_steps(func, block);
        let branches = !matches!(func[block].exit, Exit::Jump);
        for index in 0..func[block].edges.len() {
            let to = func[block].edges[index].to;
            let preds = cfg.preds(to).len();
            let fault = if index == 1 { handled_fault(func, block) } else { None };
            let mut source = block;
            if branches && (preds > 1 || !func[to].params.is_empty() || fault.is_some()) {
                source = func.split_edge(block, index);
            }
            if let Some((fault, check)) = fault {
                append_raise(func, source, fault, check);
            }
            if (2..=MOST_RETURN_COPIES).contains(&preds) {
                changed |= copy_return(func, source);
            }
        }
    }
    if changed || func.blocks.len() != block_count { Cfg::new(func) } else { cfg }
}

/// To the machine, a reference is an `I64`.
fn erase_references(func: &mut Function, cfg: &Cfg) {
    let mut has_casts = false;
    for data in func.values.values_mut() {
        data.ty = data.ty.erased();
        has_casts |= matches!(data.op, Op::Unary(Unary::Bitcast, _));
    }
    for &block in cfg.order.iter().filter(|_| has_casts) {
        func.retain(block, |func, inst| match func[inst] {
            Op::Unary(Unary::Bitcast, value) if func.ty(value) == func.ty(inst) => {
                func.replace(inst, value);
                false
            }
            _ => true,
        });
    }
    func.resolve_all_aliases(&cfg.order);
}

/// The check that ends the block under a handler, and what it raises.
fn handled_fault(func: &Function, block: Block) -> Option<(Fault, Value)> {
    let &last = func[block].insts.last().filter(|_| matches!(func[block].exit, Exit::Try))?;
    match func[last] {
        Op::Check(_, fault) => Some((fault, last)),
        Op::Binary(..) => Some((Fault::Overflow, last)),
        _ => None,
    }
}

/// The call always fails, and the block then goes on to the handler.
fn append_raise(func: &mut Function, block: Block, fault: Fault, check: Value) {
    let call = Call {
        callee: Callee::Helper(Helper::Raise.address(), "Raise"),
        args: smallvec![func.constant(Ty::I32, fault as i64)],
        results: SmallVec::new(),
        profile_site: None,
        can_fail: false,
    };
    func.append(block, Op::Call(Box::new(call)), Ty::Void, func.site(check));
}

/// Turns a jump to a bare return into a return. That saves the jump, and lets each path have a frame or not.
fn copy_return(func: &mut Function, block: Block) -> bool {
    let edge = &func[block].edges[0];
    let target = &func[edge.to];
    let Exit::Return(results) = &target.exit else { return false };
    if !target.insts.is_empty() {
        return false;
    }
    let passed =
        |&result: &Value| target.params.iter().position(|&param| param == result).map_or(result, |at| edge.args[at]);
    let results = results.iter().map(passed).collect();
    func.set_exit(block, Exit::Return(results), []);
    true
}

/// Moves each step of a counter down to its first use. The old value is then dead, and both can have one register.
fn sink_steps(func: &mut Function, block: Block) {
    let is_step = |func: &Function, inst: Value| matches!(func[inst], Op::Binary(Binary::Add | Binary::Sub, counter, step) if func[counter] == Op::Param && func[step].is_placeless());
    if !func[block].insts.iter().any(|&inst| is_step(func, inst)) {
        return;
    }
    let mut insts = std::mem::take(&mut func[block].insts);
    let guarded = insts.pop_if(|_| matches!(func[block].exit, Exit::Try));
    let (mut sunk, mut waiting) = (Vec::with_capacity(insts.len() + 1), SmallVec::<[Value; MOST_SUNK]>::new());
    for inst in insts {
        if waiting.len() < MOST_SUNK && is_step(func, inst) {
            waiting.push(inst);
            continue;
        }
        func[inst]
            .each_arg(|arg| sunk.extend(waiting.iter().position(|&step| step == arg).map(|at| waiting.remove(at))));
        // Past a call, the step might keep the old value alive as well.
        if matches!(func[inst], Op::Call(_)) {
            sunk.extend(waiting.drain(..));
        }
        sunk.push(inst);
    }
    sunk.extend(waiting.into_iter().chain(guarded));
    func[block].insts = sunk;
}
