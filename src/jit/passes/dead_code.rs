//! Removes the instructions and block parameters that nothing with an effect depends on.
//!
//! Assumes that a load or a division fails only by the checks ahead of it, which stay, and that a program cannot tell
//! when an object that it never uses again dies, unless it pins it or keeps it alive.

use cranelift_entity::SecondaryMap;

use crate::jit::analysis::Flow;
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;

pub fn run(func: &mut Function, flow: &Flow, _: &mut Compilation) -> bool {
    let live = live_values(func, flow);
    let mut changed = false;
    for &block in &flow.cfg.order[1..] {
        if func[block].params.iter().all(|&param| live[param]) {
            continue;
        }
        let params = func[block].params.clone();
        changed = true;
        func[block].params.retain(|param| live[*param]);
        for pred in flow.cfg.preds(block) {
            let mut stays = params.iter().map(|&param| live[param]);
            func[pred.block].edges[pred.edge].args.retain(|_| stays.next() == Some(true));
        }
    }
    for &block in &flow.cfg.order {
        changed |= func.retain(block, |_, inst| live[inst]);
    }
    changed
}

fn live_values(func: &Function, flow: &Flow) -> SecondaryMap<Value, bool> {
    let mut param_at = func.value_map::<Option<(Block, u32)>>();
    let mut work = Vec::with_capacity(64);
    for &block in &flow.cfg.order {
        let data = &func[block];
        data.params.iter().zip(0..).for_each(|(&param, index)| param_at[param] = Some((block, index)));
        work.extend(data.insts.iter().filter(|&&inst| func[inst].has_effect()));
        data.exit.each_arg(|arg| work.push(arg));
    }
    let mut live = func.value_map();
    while let Some(value) = work.pop() {
        if std::mem::replace(&mut live[value], true) {
            continue;
        }
        func[value].each_arg(|arg| work.push(arg));
        if let Some((block, index)) = param_at[value] {
            work.extend(
                flow.cfg.preds(block).iter().map(|pred| func[pred.block].edges[pred.edge].args[index as usize]),
            );
        }
    }
    live
}
