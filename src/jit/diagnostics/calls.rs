//! What came of each call, for the report.
//!
//! The decisions alone do not tell: the inliner never sees some calls, a later round may overturn a refusal, and a
//! refused call may be removed. So the list starts from the final code and the IL, and takes its reasons from them.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::asm::disassemble::method_listing;
use crate::il;
use crate::jit::Mode;
use crate::jit::ir::{Block, Callee, Exit, Function, Op, Site};
use crate::knobs;
use crate::output::report::{Call, Fate};

#[derive(Default)]
pub struct Calls {
    pub decisions: Vec<Call>,
    pub inliner_ran: bool,
}

impl Calls {
    /// Copies of one call share a row.
    pub fn outcomes(&self, func: &Function, blocks: &[Block], mode: Mode) -> Vec<Call> {
        let key = |call: &Call| (call.frame, call.il_offset, call.callee.clone());
        let (refusals, mut rows): (Vec<Call>, Vec<Call>) =
            self.decisions.iter().cloned().partition(|call| call.fate == Fate::Called);
        let last_refusal: FxHashMap<_, _> = refusals.iter().map(|call| (key(call), call)).collect();
        let mut listed = FxHashSet::default();
        for call in self.in_code(func, blocks, mode).into_iter().filter(|call| listed.insert(key(call))) {
            rows.push(last_refusal.get(&key(&call)).map_or(call, |&refusal| refusal.clone()));
        }

        let mut sites: FxHashSet<_> =
            rows.iter().filter(|call| call.fate != Fate::Helper).map(|call| (call.frame, call.il_offset)).collect();
        let removed = refusals.into_iter().map(|call| Call { fate: Fate::Gone, reason: REMOVED.into(), ..call });
        rows.extend(removed.chain(in_il(func)).filter(|call| sites.insert((call.frame, call.il_offset))));
        rows
    }

    /// Each with the reason that holds if nothing was decided about it.
    fn in_code(&self, func: &Function, blocks: &[Block], mode: Mode) -> Vec<Call> {
        let mut calls = Vec::new();
        for &block in blocks {
            for &inst in &func[block].insts {
                if let Op::Call(call) = &func[inst] {
                    calls.push(Call::kept(func, func.site(inst), call.callee, self.why_kept(call.callee, mode)));
                }
            }
            if let Exit::TailCall(call) = &func[block].exit {
                let site = tail_call_site(func, block);
                calls.push(Call::kept(func, site, call.callee, "it is an explicit tail call".into()));
            }
        }
        calls
    }

    fn why_kept(&self, callee: Callee, mode: Mode) -> String {
        let why_unguarded = match mode {
            Mode::MinOpts => "MinOpts guesses no targets",
            Mode::Instrumented => "an instrumented version guesses no targets",
            _ if !knobs::get().jit_enable_guarded_devirtualization => "the knobs forbid guards",
            Mode::Optimized => "no profile of its targets was used",
        };
        match callee {
            Callee::Virtual(..) | Callee::Pointer(_) => format!("its target is not known, and {why_unguarded}"),
            _ if is_helper(callee) => "it is a helper of the runtime".into(),
            Callee::Leaf { .. } => "it is native".into(),
            _ if mode == Mode::MinOpts => "MinOpts does not inline".into(),
            _ if self.inliner_ran => "it became a direct call after the last round of inlining".into(),
            _ => "the inliner did not run".into(),
        }
    }
}

impl Call {
    /// A call that is not inlined.
    pub(in crate::jit) fn kept(func: &Function, site: Site, callee: Callee, reason: String) -> Self {
        let fate = if is_helper(callee) { Fate::Helper } else { Fate::Called };
        let callee = match callee {
            Callee::Method(method) => method.full_name(),
            Callee::Itself => func.method().full_name(),
            Callee::Virtual(method, _) => format!("virtual {method}"),
            Callee::Pointer(_) => "a delegate or function pointer".into(),
            Callee::Helper(_, name) | Callee::Leaf { name, .. } => name.into(),
        };
        Call { frame: site.frame.as_u32(), il_offset: site.offset, callee, fate, reason }
    }
}

/// Whether the compiler has added the call. Other leaves are the library's natives.
fn is_helper(callee: Callee) -> bool {
    match callee {
        Callee::Leaf { name, .. } => {
            ["record_class", "record_delegate", "HandleIs", "RemF32", "RemF64"].contains(&name)
        }
        _ => matches!(callee, Callee::Helper(..)),
    }
}

const REMOVED: &str = "it was optimized away, or this version never reaches it";

/// An exit has no site of its own. A tail call ends the method, so it is the first one at or after its block's code.
fn tail_call_site(func: &Function, block: Block) -> Site {
    let own = func[block].insts.iter().map(|&inst| func.site(inst)).chain([func[block].site]);
    let root = func[func.entry].site;
    let from = own.filter(|site| site.frame == root.frame).map(|site| site.offset).max().unwrap_or(0);
    let blocks = il::body(func.method()).into_iter().flat_map(|body| body.blocks.values());
    let tail_calls = blocks.filter(|block| matches!(block.exit, il::Exit::TailCall(_))).map(|block| block.exit_offset);
    Site { offset: tail_calls.filter(|&offset| offset >= from).min().unwrap_or(from), ..root }
}

/// The calls of the method's own IL, each with the reason that holds if nothing is left of it.
fn in_il(func: &Function) -> Vec<Call> {
    let method = func.method();
    let Some(body) = il::body(method).ok().filter(|_| method.il_size() != 0) else { return Vec::new() };
    let mut translated = FxHashSet::default();
    for block in body.blocks.values() {
        translated.extend(block.insts.iter().filter(|it| matches!(it.op, il::Op::Call { .. })).map(|it| it.offset));
        translated.extend(matches!(block.exit, il::Exit::TailCall(_)).then_some(block.exit_offset));
    }
    let row = |(il_offset, text): (u32, String)| {
        let (_, callee) = text.split_once(' ').filter(|(name, _)| name.starts_with("call") || *name == "newobj")?;
        let reason = if translated.contains(&il_offset) { REMOVED } else { "it is expanded in place, or is dead code" };
        Some(Call { frame: 0, il_offset, callee: callee.into(), fate: Fate::Gone, reason: reason.into() })
    };
    method_listing(method.code_module().image(), method.code_token()).into_iter().filter_map(row).collect()
}
