//! Turns a call of the method to itself, just before it returns, into a jump.
//!
//! A recursion without end must still overflow the stack. So unless the IL asks for a tail call, one call in every
//! [`JUMPS_PER_CALL`] stays real.
//!
//! Assumes that no argument points into the frame and nothing is left to do after the call: a method with slots or
//! `localloc` is left alone, and so is a call under a handler.

use crate::jit::Mode;
use crate::jit::analysis::Flow;
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;

/// Enough that the real calls cost next to nothing, and few enough that a runaway recursion ends soon.
const JUMPS_PER_CALL: i64 = 256;

pub fn run(func: &mut Function, flow: &Flow, cx: &mut Compilation) -> bool {
    if func.osr_offset.is_some() || cx.mode != Mode::Optimized {
        return false;
    }
    let mut sites: Vec<Block> = flow.cfg.order.iter().copied().filter(|&block| recurs(func, block)).collect();
    // An argument may point into the frame, which a jump would reuse.
    let allocates = |inst: &Value| matches!(func[*inst], Op::LocalAlloc(_));
    if sites.is_empty() || !func.slots.is_empty() || flow.cfg.order.iter().any(|&b| func[b].insts.iter().any(allocates))
    {
        return false;
    }
    let (entry, header) = (func.entry, func.split_block(func.entry, 0));
    sites.iter_mut().filter(|site| **site == entry).for_each(|site| *site = header);
    func[header].params = std::mem::take(&mut func[entry].params);
    let mut args: Vec<Value> = func[header].params.clone().iter().map(|&p| func.add_param(entry, func.ty(p))).collect();
    args.push(func.constant(Ty::I32, JUMPS_PER_CALL));
    func.set_jump(entry, header, &args);
    let jumps_left = func.add_param(header, Ty::I32);

    for site in sites {
        if let Exit::TailCall(call) = &func[site].exit {
            let args = [&call.args[..], &[jumps_left]].concat();
            let args = as_parameters(&mut Cursor::new(func, site), header, &args);
            func.set_jump(site, header, &args);
            continue;
        }
        let real = func.split_block(site, func[site].insts.len() - 1);
        let Op::Call(call) = func[func[real].insts[0]].clone() else { unreachable!("the block ends in a call") };
        let mut at = Cursor::new(func, site);
        let left = at.binary_const(Binary::Add, jumps_left, -1);
        let test = at.test_const(Cond::Ne, left, 0);
        let args = as_parameters(&mut at, header, &[&call.args[..], &[left]].concat());
        at.leave_if(test, header, &args, 1.0 - 1.0 / JUMPS_PER_CALL as f64);
        at.enter(real, &[]);
    }
    true
}

/// A call may pass a reference for another word.
fn as_parameters(at: &mut Cursor, header: Block, args: &[Value]) -> Vec<Value> {
    let params = at.func[header].params.clone();
    args.iter().zip(params).map(|(&arg, param)| at.reinterpret(arg, at.func.ty(param))).collect()
}

fn recurs(func: &Function, block: Block) -> bool {
    let (data, itself) = (&func[block], Callee::Method(func.method()));
    if let Exit::TailCall(call) = &data.exit {
        return call.callee == itself;
    }
    let Some(last) = data.insts.last().filter(|&&last| matches!(&func[last], Op::Call(call) if call.callee == itself))
    else {
        return false;
    };
    let result = if func.results.is_empty() { &[] } else { std::slice::from_ref(last) };
    let returns = |data: &BlockData, values: &[Value]| matches!(&data.exit, Exit::Return(all) if all[..] == *values);
    let may_lose_frames = !func.method().is_no_inlining();
    may_lose_frames
        && match &data.edges[..] {
            [edge] => {
                edge.args[..] == *result
                    && func[edge.to].insts.is_empty()
                    && returns(&func[edge.to], &func[edge.to].params)
            }
            _ => returns(data, result),
        }
}
