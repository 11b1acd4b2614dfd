//! Replaces direct calls by their callees, a level at a time and the hottest first.
//!
//! Assumes that a callee's code makes its own variables on every entry, copies its structs, and starts its class's
//! constructor, so that it is the same in a loop of its caller. One that needs a frame of its own is refused.

mod policy;

use cranelift_entity::EntityRef;
use log::debug;

use crate::il::Body;
use crate::jit::analysis::{Cfg, Flow, weights};
use crate::jit::build;
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;
use crate::jit::ssa::Variables;
use crate::output::report;
use crate::types::Method;
use policy::Policy;

/// A direct call.
struct Candidate {
    block: Block,
    position: usize,
    inst: Value,
    callee: Method,
}

pub fn run(func: &mut Function, flow: &Flow, cx: &mut Compilation) -> bool {
    let (mut policy, mut variables) = (Policy::new(cx), Variables::default());
    let mut candidates = find(func, &flow.cfg, 0);
    let mut changed = false;
    loop {
        let first_new = func.values.len();
        candidates.sort_by(|a, b| func[b.block].weight.total_cmp(&func[a.block].weight));
        let mut chosen: Vec<_> =
            candidates.into_iter().filter_map(|call| decide(func, call, &mut policy, cx)).collect();
        if chosen.is_empty() {
            break;
        }
        // From the end of each block, which leaves the other calls in it.
        chosen.sort_by_key(|(call, ..)| std::cmp::Reverse(call.position));
        for (call, body, decision) in chosen {
            let (site, Op::Call(data)) = (func.site(call.inst), func[call.inst].clone()) else { unreachable!() };
            let frame = func.frames.push(FrameData { method: call.callee, caller: Some(site) });
            if let Some((decisions, decision)) = cx.decisions.as_mut().zip(decision) {
                decisions[decision].fate = report::Fate::Inlined(frame.as_u32());
            }
            let position = func[call.block].insts.iter().rposition(|&inst| inst == call.inst);
            let (rest, handler) = func.open_call(call.block, position.expect("the call is still in its block"));
            let at = Cursor { func, block: call.block, site: Site { frame, offset: 0 }, handler };
            build::inlinee(at, body, &data.args, rest, &mut variables, cx);
        }
        changed = true;
        let cfg = Cfg::new(func);
        candidates = find(func, &cfg, first_new);
        if !candidates.is_empty() {
            weights::solve(func, &cfg);
        }
    }
    cx.settled = changed.then(|| variables.resolve(func));
    changed
}

/// Among the values from `first` on.
fn find(func: &Function, cfg: &Cfg, first: usize) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for &block in &cfg.order {
        for (position, &inst) in func[block].insts.iter().enumerate().filter(|(_, inst)| inst.index() >= first) {
            if let Op::Call(call) = &func[inst]
                && let Callee::Method(callee) = call.callee
            {
                candidates.push(Candidate { block, position, inst, callee });
            }
        }
    }
    candidates
}

/// Gives the callee's body and the place of the decision in `cx.decisions`, if the call is to be inlined.
fn decide(
    func: &Function,
    call: Candidate,
    policy: &mut Policy,
    cx: &mut Compilation,
) -> Option<(Candidate, &'static Body, Option<usize>)> {
    let verdict = policy.judge(func, &call, cx);
    let (site, inlined) = (func.site(call.inst), verdict.is_ok());
    let (Ok((_, reason)) | Err(reason)) = verdict;
    // A later round asks again, as it may know more; a refusal is told once.
    let is_news = inlined || cx.refused.insert(call.inst);
    let mut number = None;
    if is_news {
        debug!("{}: {} {}: {reason}", cx.method, if inlined { "inlines" } else { "does not inline" }, call.callee);
        if let Some(decisions) = &mut cx.decisions {
            number = Some(decisions.len());
            decisions.push(report::Call::kept(func, site, Callee::Method(call.callee), reason.into()));
        }
    }
    verdict.ok().map(|(body, _)| (call, body, number))
}
