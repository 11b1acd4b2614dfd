//! Whether a call may be inlined, and whether that pays. Sizes are instructions of register code.

use cranelift_entity::EntitySet;

use super::Candidate;
use crate::il::{self, Body, ClauseKind};
use crate::jit::build::never_returns;
use crate::jit::compilation::{Compilation, STRESS_INLINE, size_of_body};
use crate::jit::ir::*;
use crate::knobs;
use crate::profile;
use crate::random::Random;
use crate::types::MethodKind;

const MAX_DEPTH: usize = 20;
/// How many copies of a method may be nested in it.
const MAX_RECURSION: usize = 2;
const MAX_RECURSIVE_SIZE: usize = 40;
/// A callee with more IL is not even translated, unless it asks to be inlined.
const MAX_IL_SIZE: u32 = 1000;
/// Larger slots would let a recursion overflow the stack much sooner.
const MAX_SLOT_BYTES: u32 = 512;
/// The size of the call itself, without its arguments.
const CALL_SIZE: usize = 6;
/// The most that is inlined into one method. Callees no larger than their call may take four times as much.
const BUDGET: usize = 1200;
/// Past this, a precompiled method inlines only calls in loops, and callees that call nothing. Such code is large and
/// flat: most of its methods would spend any budget, as each inlined call brings further calls, and never repay it.
const BUDGET_OUTSIDE_LOOPS: usize = 300;

const COLD: f64 = 0.02;
const OCCASIONAL: f64 = 0.25;
const LOOPING: f64 = 3.0;

pub struct Policy {
    is_off: bool,
    random: Option<Random>,
}

impl Policy {
    pub fn new(cx: &Compilation) -> Self {
        let knobs = knobs::get();
        let is_off = knobs.jit_no_inline || knobs.jit_no_inline_range.contains(|| cx.method.hash());
        Policy { is_off, random: cx.stressed(STRESS_INLINE, 50) }
    }

    /// Either way, with the reason.
    pub fn judge(
        &mut self,
        func: &Function,
        call: &Candidate,
        cx: &mut Compilation,
    ) -> Result<(&'static Body, &'static str), &'static str> {
        let (callee, weight) = (call.callee, func[call.block].weight);
        let Op::Call(data) = &func[call.inst] else { unreachable!("a candidate is a call") };
        let frames = std::iter::successors(Some(func.site(call.inst)), |site| func.frames[site.frame].caller);
        let (depth, recursion) = frames.fold((0, 0), |(depth, recursion), site| {
            (depth + 1, recursion + usize::from(func.frames[site.frame].method == callee))
        });
        let is_asked = callee.is_aggressive_inlining();
        refuse_if(self.is_off, "the knobs forbid inlining")?;
        refuse_if(callee.is_no_inlining() || callee.is_no_optimization(), "its attributes forbid it")?;
        refuse_if(callee.kind() == MethodKind::InternalCall, "it is native")?;
        refuse_if(depth > MAX_DEPTH, "the call is nested too deeply")?;
        refuse_if(recursion > MAX_RECURSION, "the recursion is unrolled enough")?;
        refuse_if(callee.il_size() > MAX_IL_SIZE && !is_asked, "it has too much IL")?;
        refuse_if(weight < COLD && callee.il_size() > 64 && !is_asked && self.random.is_none(), "the call is cold")?;

        let body = il::body(callee).map_err(|_| "it cannot be loaded")?;
        let has_filter = body.clauses.iter().any(|clause| matches!(clause.kind, ClauseKind::Filter(_)));
        refuse_if(has_filter, "it has a filter")?;
        refuse_if(body.traits.localloc, "it uses localloc")?;
        refuse_if(body.traits.explicit_tail_call, "it makes a tail call")?;
        refuse_if(
            body.frame_size > MAX_SLOT_BYTES && bytes_in_frame(body) > MAX_SLOT_BYTES.into(),
            "its frame is large",
        )?;
        refuse_if(never_returns(callee), "it only throws")?;
        refuse_if(!func.fits_signature(data, callee), "the call does not match its signature")?;

        let size = size_of_body(body);
        let is_tiny = size <= CALL_SIZE + data.args.len() && recursion == 0;
        let budget = if is_tiny || is_asked { 4 * BUDGET + 2 * cx.own_size } else { BUDGET };
        refuse_if(cx.inlined_size + size > budget, "the budget is spent")?;
        let reason = match &mut self.random {
            _ if is_asked && recursion == 0 => "it asks to be inlined",
            Some(random) => refuse_if(random.chance(40), "at random").map(|()| "at random")?,
            None if is_tiny => "it is no larger than its call",
            None if recursion > 0 => {
                refuse_if(weight < OCCASIONAL || size > MAX_RECURSIVE_SIZE, "it is recursive")?;
                "it is a small, hot recursion"
            }
            None => {
                refuse_if(weight < COLD, "the call is cold")?;
                let is_frugal =
                    cx.method.is_precompiled() && weight < LOOPING && cx.inlined_size + size > BUDGET_OUTSIDE_LOOPS;
                refuse_if(is_frugal && makes_calls(body), "the budget for calls outside loops is spent")?;
                let is_measured = cx.profile(func.frames[func.site(call.inst).frame].method).is_some();
                // On its own it will get a profile, once it runs.
                let is_untried =
                    is_measured && body.traits.back_edge && cx.profile(callee).is_none() && profile::may_come(callee);
                refuse_if(is_untried, "it has a loop, and no profile yet")?;
                refuse_if(size > allowance(func, data, body, weight, is_measured), "it is too large for this call")?;
                "it is small for how often it is called"
            }
        };
        cx.inlined_size += size;
        Ok((body, reason))
    }
}

fn makes_calls(body: &Body) -> bool {
    body.calls().any(|call| !matches!(call.callee, il::Callee::Direct(method) if never_returns(method)))
}

/// Each vector has a slot, which is likely to become a register.
fn bytes_in_frame(body: &Body) -> u64 {
    let mut vectors = EntitySet::new();
    for inst in body.blocks.values().flat_map(|block| &block.insts) {
        match inst.op {
            il::Op::Row { output: il::Output::Slot(_, slot), .. } => _ = vectors.insert(slot),
            il::Op::Copy { to, from, ty } if ty.is_simd() => {
                let slot = |place: il::Address| if let il::Base::Slot(slot) = place.base { Some(slot) } else { None };
                vectors
                    .extend([to, from].into_iter().filter_map(slot).filter(|&slot| body.slots[slot].size == ty.size()));
            }
            _ => {}
        }
    }
    body.slots.iter().filter(|&(slot, _)| !vectors.contains(slot)).map(|(_, slot)| u64::from(slot.size)).sum()
}

fn refuse_if(holds: bool, reason: &'static str) -> Result<(), &'static str> {
    if holds { Err(reason) } else { Ok(()) }
}

/// The largest callee that pays at this call.
fn allowance(func: &Function, call: &Call, body: &Body, weight: f64, is_measured: bool) -> usize {
    let mut allowed = match weight {
        LOOPING.. => 120,
        OCCASIONAL.. => 50,
        _ => 20,
    };
    if is_measured {
        allowed += allowed / 2;
    }
    // These let branches fold, or a slot or an object become values.
    let is_promising = |&arg: &Value| {
        let op = &func[func.resolve(arg)];
        op.is_placeless() || matches!(op, Op::NewObject(_) | Op::NewArray(..) | Op::Lea(_))
    };
    match call.args.iter().any(is_promising) {
        true => allowed + allowed / 2,
        // A loop dwarfs the cost of its call, and wants the registers to itself.
        false if body.traits.back_edge => allowed / 2,
        false => allowed,
    }
}
