//! Skips empty blocks, turns a branch with one outcome into a jump, and joins blocks that always run in turn.
//!
//! Assumes that an empty block does nothing but pass on its parameters, and that a test has no effect. A loop without
//! an end stays one.

use cranelift_entity::EntitySet;

use crate::jit::analysis::{Cfg, Flow};
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;

pub fn run(func: &mut Function, flow: &Flow, _: &mut Compilation) -> bool {
    if !skip_empty_blocks(func, flow) {
        return join_blocks(func, &flow.cfg);
    }
    join_blocks(func, &Cfg::new(func));
    true
}

fn skip_empty_blocks(func: &mut Function, flow: &Flow) -> bool {
    let mut used_afar = None;
    let mut changed = false;
    // From the end, so that an empty block's own edge already leads past those after it.
    for &block in flow.cfg.order.iter().rev() {
        for index in usize::from(func[block].tried().is_some())..func[block].edges.len() {
            let edge = &func[block].edges[index];
            let empty = &func[edge.to];
            let is_skipped = empty.insts.is_empty()
                && matches!(empty.exit, Exit::Jump)
                && !flow.cfg.retreats(block, edge.to)
                && !enters_loop(flow, edge.to, empty.edges[0].to)
                && (empty.params.is_empty()
                    || !used_afar.get_or_insert_with(|| params_used_afar(func, &flow.cfg)).contains(edge.to));
            if is_skipped {
                let passed =
                    |arg: &Value| empty.params.iter().position(|param| param == arg).map_or(*arg, |i| edge.args[i]);
                let (to, args) = (empty.edges[0].to, empty.edges[0].args.iter().map(passed).collect());
                let edge = &mut func[block].edges[index];
                (edge.to, edge.args) = (to, args);
                changed = true;
            }
        }
        let data = &func[block];
        let is_alike = |edge: &Edge| (edge.to, &edge.args) == (data.edges[0].to, &data.edges[0].args);
        if matches!(data.exit, Exit::Branch(_) | Exit::Switch(..)) && data.edges.iter().all(is_alike) {
            func.keep_edge(block, 0);
            changed = true;
        }
    }
    changed
}

/// Such a block stays, as the loop's preheader.
fn enters_loop(flow: &Flow, from: Block, to: Block) -> bool {
    flow.loops.of(to).is_some_and(|this| flow.loops.all[this].header == to && !flow.loops.contains(this, from))
}

/// The empty blocks with a parameter that another block uses.
fn params_used_afar(func: &Function, cfg: &Cfg) -> EntitySet<Block> {
    let mut owners = func.value_map::<Option<Block>>();
    let mut any = false;
    for &block in cfg.order.iter().filter(|&&block| func[block].insts.is_empty()) {
        func[block].params.iter().for_each(|&param| (owners[param], any) = (Some(block), true));
    }
    let mut used = EntitySet::new();
    for &block in cfg.order.iter().filter(|_| any) {
        let mut note = |arg: Value| used.extend(owners[arg].filter(|&owner| owner != block));
        func[block].insts.iter().for_each(|&inst| func[inst].each_arg(&mut note));
        func[block].each_exit_arg(note);
    }
    used
}

fn join_blocks(func: &mut Function, cfg: &Cfg) -> bool {
    let mut changed = false;
    for &block in &cfg.order {
        while matches!(func[block].exit, Exit::Jump) && cfg.preds(func[block].edges[0].to).len() == 1 {
            func.join_next(block);
            changed = true;
        }
    }
    changed
}
