//! Where patchpoints go, and which methods must do without them.

use super::code::{Body, Patchpoint};
use super::flow::Flow;
use super::regions::Regions;
use crate::knobs;
use crate::metadata::opcodes::Op;

/// What translation learned about a block of the IL.
#[derive(Clone, Copy, Default)]
pub(super) struct Site {
    pub is_reached: bool,
    pub has_empty_stack: bool,
    /// Incoming edges that a branch on a constant never takes.
    pub folded_refs: u32,
    /// Whether it ends in a branch back that is never taken.
    pub has_folded_back_edge: bool,
}

/// Why a method skips Tier0 and is logged as `Tier-0 switched to FullOpts`, if it does.
pub fn reason_to_switch(body: &Body) -> Option<&'static str> {
    let (knobs, traits) = (knobs::get(), body.traits);
    if traits.explicit_tail_call {
        Some("it has an explicit tail call")
    } else if !traits.back_edge {
        None
    } else if !knobs.tc_quick_jit_for_loops {
        Some("it has a loop, and TC_QuickJitForLoops is 0")
    } else if knobs.tc_on_stack_replacement <= 0 {
        None
    } else if traits.localloc {
        Some("it has a loop and localloc")
    } else if traits.loop_in_handler {
        Some("it has a loop in a handler")
    } else if !knobs.jit_enable_osr_range.contains(|| body.method.hash()) {
        Some("it has a loop, and is outside JitEnableOsrRange")
    } else {
        None
    }
}

pub(super) fn place(body: &Body, flow: &Flow, regions: &Regions, sites: &[Site]) -> Vec<Patchpoint> {
    let (knobs, traits) = (knobs::get(), body.traits);
    let is_stressed = knobs.jit_random_on_stack_replacement > 0 || knobs.jit_offset_on_stack_replacement >= 0;
    let only = knobs.jit_only_patchpoint.checked_sub(1).filter(|_| !body.method.is_precompiled());
    if !(traits.back_edge || is_stressed || only.is_some() || knobs.tc_partial_compilation)
        // Without tiers, only the library goes from Tier0 to compiled code.
        || !(knobs.tiered_compilation || body.method.is_precompiled())
        || traits.localloc
        || traits.loop_in_handler
        || reason_to_switch(body).is_some()
        || !knobs.jit_enable_patchpoint_range.contains(|| body.method.hash())
    {
        return Vec::new();
    }
    let starts = body.blocks.iter().filter_map(|(id, block)| Some((id, flow.block_at(block.il_start?))));
    let mut entries = starts.filter(|&(_, block)| regions.handler(block).is_none());
    if let Some(only) = only {
        return entries.nth(only as usize).map(|(block, _)| Patchpoint { block, at_once: false }).into_iter().collect();
    }
    let is_usable = |block: usize| sites[block].has_empty_stack && regions.handler(block).is_none();
    let has_osr = knobs.tc_on_stack_replacement > 0;
    let for_loop = if has_osr { loop_sites(flow, sites, is_usable) } else { vec![false; sites.len()] };

    let mut random = knobs.random_for(body.method.hash(), knobs.jit_random_on_stack_replacement);
    let mut is_drawn = |offset: u32| match u32::try_from(knobs.jit_offset_on_stack_replacement) {
        Ok(forced) => offset == forced,
        Err(_) => random.chance(knobs.jit_random_on_stack_replacement),
    };
    let mut patchpoints = Vec::new();
    for (id, block) in entries {
        let is_rare = knobs.tc_partial_compilation && block > 0 && flow.last_instruction(block).op == Op::Throw;
        if for_loop[block] || has_osr && is_usable(block) && is_drawn(flow.blocks[block].start) {
            patchpoints.push(Patchpoint { block: id, at_once: false });
        } else if is_rare && is_usable(block) {
            patchpoints.push(Patchpoint { block: id, at_once: true });
        }
    }
    patchpoints
}

/// For each block of the IL, whether `TC_PatchpointStrategy` gives it a patchpoint.
///
/// Each back edge gets one at its source or at its target. A target takes it whatever its stack holds, since the
/// stack is in the frame like any variable.
fn loop_sites(flow: &Flow, sites: &[Site], is_usable: impl Fn(usize) -> bool) -> Vec<bool> {
    let mut chosen = vec![false; sites.len()];
    let is_join = |block: usize| flow.blocks[block].refs > sites[block].folded_refs + 1;
    for source in (0..sites.len()).filter(|&block| sites[block].is_reached && !sites[block].has_folded_back_edge) {
        let targets = flow.back_edge_targets(source);
        let prefers_source = match knobs::get().tc_patchpoint_strategy {
            1 => false,
            2 => !targets.clone().any(is_join),
            _ => true,
        };
        let at_source = prefers_source && is_usable(source);
        targets.for_each(|target| chosen[if at_source { source } else { target }] = true);
    }
    chosen
}
