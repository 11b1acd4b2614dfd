//! Gives each loop one block that enters it, where the loop passes can put code.
//!
//! Assumes that every way into a loop leads to its header. A cycle with several entries is no loop.

use crate::jit::analysis::Flow;
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;

pub fn run(func: &mut Function, flow: &Flow, _: &mut Compilation) -> bool {
    let mut changed = false;
    for (this, data) in &flow.loops.all {
        if flow.preheader(func, this).is_some() {
            continue;
        }
        let preheader = func.add_block(func[data.header].site);
        let params = func[data.header].params.clone();
        let args: Vec<Value> = params.iter().map(|&param| func.add_param(preheader, func.ty(param))).collect();
        func.set_jump(preheader, data.header, &args);
        let entries: Vec<_> =
            flow.cfg.preds(data.header).iter().filter(|p| !flow.loops.contains(this, p.block)).collect();
        entries.iter().for_each(|pred| func[pred.block].edges[pred.edge].to = preheader);
        // With one entry, the loop passes should see the first values themselves.
        if let [only] = entries[..] {
            func[preheader].params.clear();
            func[preheader].edges[0].args = std::mem::take(&mut func[only.block].edges[only.edge].args);
        }
        changed = true;
    }
    changed
}
