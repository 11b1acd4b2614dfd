//! The tiering delay, on a clock that no run can tell from another.
//!
//! .NET waits for 100 ms of real time before it counts calls, so that start-up code is not optimized. Here each version
//! has a clock of its own, which its calls and its back edges advance by a tick. By default the delay is then about the
//! work that a compilation costs, and enough samples for a profile. `Sleep` advances every clock, so a test that sleeps
//! to reach Tier1 on .NET reaches it here.

use std::cell::RefCell;

use super::policy::Tier;
use crate::interp::Countdown;
use crate::knobs;

const TICKS_PER_MILLISECOND: i64 = 20;

thread_local! {
    /// Those whose delay may not have passed.
    static WAITING: RefCell<Vec<&'static Countdown>> = const { RefCell::new(Vec::new()) };
}

/// For a new version, which `next` will follow.
pub fn countdown(next: Tier) -> Countdown {
    let knobs = knobs::get();
    let (delay, threshold) = match knobs.tc_aggressive_tiering {
        true => (0, 1),
        false => (knobs.tc_call_counting_delay_ms, knobs.tc_call_count_threshold.clamp(1, 0xffff)),
    };
    // As on .NET, a version's first call is not counted.
    let calls = i64::from(threshold) + 1;
    let ticks = i64::from(delay) * TICKS_PER_MILLISECOND;
    // Probes come early, so that a callee has a profile by the time that its caller is optimized and inlines it.
    let is_instrumented_next = matches!(next, Tier::InstrumentedTier0 | Tier::InstrumentedTier1);
    Countdown::new(if is_instrumented_next { ticks / 4 } else { ticks }, calls)
}

/// Lets sleeps advance it.
pub fn watch(countdown: &'static Countdown) {
    WAITING.with_borrow_mut(|waiting| waiting.push(countdown));
}

pub fn slept(milliseconds: u64) {
    if milliseconds == 0 {
        return;
    }
    let ticks = i64::from(u32::try_from(milliseconds).unwrap_or(u32::MAX)) * TICKS_PER_MILLISECOND;
    WAITING.with_borrow_mut(|waiting| {
        waiting.retain(|countdown| {
            countdown.advance(ticks);
            !countdown.is_counting()
        });
    });
}
