//! Where patchpoints go, and which methods must do without them.

use super::code::Body;
use crate::knobs;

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
    } else if !knobs.jit_enable_osr_range.contains(body.method.hash()) {
        Some("it has a loop, and is outside JitEnableOsrRange")
    } else {
        None
    }
}
