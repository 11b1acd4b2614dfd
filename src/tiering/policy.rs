//! The tiers as a state machine: a pure function of the knobs and of a few facts about the method.
//!
//! It differs from .NET's in wasting no compilation. An instrumented method is never instrumented again, and one that
//! would get no probe skips the instrumented tier. A library's method is profiled in Tier0, and so optimized only once.

use std::fmt;

use crate::il::code::Traits;
use crate::knobs::Knobs;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Tier {
    Tier0,
    InstrumentedTier0,
    InstrumentedTier1,
    Tier1,
    FullOpts,
    /// FullOpts, for a method that cannot stay in Tier0.
    Switched,
    MinOpts,
}

impl Tier {
    pub fn is_interpreted(self) -> bool {
        matches!(self, Tier::Tier0 | Tier::InstrumentedTier0)
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Tier::Tier0 => "Tier0",
            Tier::InstrumentedTier0 => "Instrumented Tier0",
            Tier::InstrumentedTier1 => "Instrumented Tier1",
            Tier::Tier1 => "Tier1",
            Tier::FullOpts => "FullOpts",
            Tier::Switched => "Tier-0 switched to FullOpts",
            Tier::MinOpts => "MinOpts",
        })
    }
}

#[derive(Clone, Copy, Default, Debug)]
pub struct Facts {
    /// It stands where .NET has precompiled code, and so is never compiled before it is hot.
    pub is_library: bool,
    pub no_optimization: bool,
    pub aggressive_optimization: bool,
    pub traits: Traits,
    /// Instrumenting it would tell something that is not yet known.
    pub wants_probes: bool,
    pub outside_compile_range: bool,
    pub outside_osr_range: bool,
    pub outside_patchpoint_range: bool,
}

/// A tier, and why.
pub type Choice = (Tier, &'static str);

#[derive(Clone, Copy)]
pub struct Policy<'a> {
    pub knobs: &'a Knobs,
    pub facts: Facts,
}

impl Policy<'_> {
    /// The tier of the first call.
    pub fn first(self) -> Choice {
        let Policy { knobs, facts } = self;
        let has_loop = facts.traits.back_edge;
        let starts_instrumented = self.instruments() && !facts.is_library && !knobs.tiered_pgo_instrument_only_hot_code;
        if self.stays_interpreted() {
            let tier = if starts_instrumented { Tier::InstrumentedTier0 } else { Tier::Tier0 };
            return (tier, "InterpMode or JitCompileRange keeps it from the compiler");
        }
        if facts.aggressive_optimization && !facts.no_optimization {
            return (self.only_tier(), "it is marked aggressiveoptimization");
        }
        if !facts.is_library {
            if facts.no_optimization {
                return (Tier::MinOpts, "it is marked nooptimization, or is in a Debug build");
            }
            if !self.has_tiers() || !knobs.tc_quick_jit {
                return (self.only_tier(), "TieredCompilation, TC_QuickJit or JITMinOpts turns tiering off");
            }
            if facts.traits.explicit_tail_call && !starts_instrumented {
                return (Tier::Switched, "it makes an explicit tail call");
            }
            if let Some(reason) = self.why_loops_switch().filter(|_| has_loop) {
                return (Tier::Switched, reason);
            }
        }
        if starts_instrumented {
            (Tier::InstrumentedTier0, "TieredPGO_InstrumentOnlyHotCode is 0")
        } else if has_loop && self.instruments() && knobs.tc_on_stack_replacement > 0 {
            (Tier::InstrumentedTier0, "it has a loop, whose OSR version needs a profile")
        } else {
            (Tier::Tier0, "it is called for the first time")
        }
    }

    /// The tier that follows when a version is hot. None if its calls are not counted.
    pub fn after(self, tier: Tier) -> Option<Choice> {
        if self.stays_interpreted() || !self.knobs.tc_call_counting {
            return None;
        }
        let optimizes_probes = self.knobs.tiered_pgo_instrumented_tier_always_optimized;
        Some(match tier {
            Tier::Tier0 if !self.has_tiers() => (self.only_tier(), "it is hot, and tiering is off"),
            Tier::Tier0 if !self.collects_profiles() => (Tier::Tier1, "it is hot, and TieredPGO is 0"),
            Tier::Tier0 if !self.instruments() => (Tier::Tier1, "it is hot, and probes would tell nothing new"),
            Tier::Tier0 if optimizes_probes => (Tier::InstrumentedTier1, "it is hot, and has no profile"),
            Tier::Tier0 => (Tier::InstrumentedTier0, "it is hot, and has no profile"),
            Tier::InstrumentedTier0 | Tier::InstrumentedTier1 => (Tier::Tier1, "it is hot, and has its profile"),
            Tier::Tier1 | Tier::FullOpts | Tier::Switched | Tier::MinOpts => return None,
        })
    }

    /// Why its Tier0 versions get no patchpoints, if they get none.
    pub fn why_no_patchpoints(self) -> Option<&'static str> {
        let Policy { knobs, facts } = self;
        first_that_holds([
            (self.stays_interpreted(), "it is kept from the compiler"),
            (knobs.tc_on_stack_replacement <= 0, "TC_OnStackReplacement is off"),
            (facts.outside_patchpoint_range, "it is outside JitEnablePatchpointRange"),
            (facts.traits.explicit_tail_call, "it makes an explicit tail call"),
        ])
        .or_else(|| self.why_no_osr())
    }

    /// The tier that its OSR versions are compiled at.
    pub fn osr_tier(self) -> Tier {
        if self.has_tiers() { Tier::Tier1 } else { self.only_tier() }
    }

    fn why_loops_switch(self) -> Option<&'static str> {
        if !self.knobs.tc_quick_jit_for_loops {
            return Some("it has a loop, and TC_QuickJitForLoops is 0");
        }
        self.why_no_osr().filter(|_| self.knobs.tc_on_stack_replacement > 0)
    }

    fn why_no_osr(self) -> Option<&'static str> {
        first_that_holds([
            (self.facts.traits.localloc, "OSR is not used with localloc"),
            (self.facts.traits.loop_in_handler, "OSR is not used with a loop in a handler"),
            (self.facts.outside_osr_range, "it is outside JitEnableOsrRange"),
        ])
    }

    fn stays_interpreted(self) -> bool {
        self.knobs.interp_mode == 3 || self.facts.outside_compile_range
    }

    fn has_tiers(self) -> bool {
        self.knobs.tiered_compilation && self.knobs.jit_min_opts != 1
    }

    /// Of a method that is compiled once.
    fn only_tier(self) -> Tier {
        if self.knobs.jit_min_opts == 1 { Tier::MinOpts } else { Tier::FullOpts }
    }

    fn instruments(self) -> bool {
        self.has_tiers() && self.collects_profiles() && self.facts.wants_probes
    }

    fn collects_profiles(self) -> bool {
        self.knobs.tiered_pgo || self.knobs.write_pgo_data
    }
}

fn first_that_holds<const N: usize>(reasons: [(bool, &'static str); N]) -> Option<&'static str> {
    reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::knobs::Settings;

    /// Settings, the method, and its versions. `+OSR` marks one that may have patchpoints, in a method with a loop.
    const TABLE: &[(&str, &str, &str)] = &[
        ("", "", "Tier0 > Tier1"),
        ("", "probes", "Tier0 > Instrumented Tier0 > Tier1"),
        ("", "probes loop", "Instrumented Tier0+OSR > Tier1"),
        ("", "loop", "Tier0+OSR > Tier1"),
        ("", "probes localloc", "Tier0 > Instrumented Tier0 > Tier1"),
        ("", "probes loop localloc", "Tier-0 switched to FullOpts"),
        ("", "probes loop in-handler", "Tier-0 switched to FullOpts"),
        ("", "tail", "Tier-0 switched to FullOpts"),
        ("", "probes aggressive", "FullOpts"),
        ("", "probes aggressive noopt", "MinOpts"),
        ("", "library", "Tier0 > Tier1"),
        ("", "library probes", "Tier0 > Instrumented Tier0 > Tier1"),
        ("", "library probes loop", "Instrumented Tier0+OSR > Tier1"),
        ("", "library probes loop localloc", "Instrumented Tier0 > Tier1"),
        ("", "probes loop no-compile", "Tier0"),
        ("", "probes loop no-osr", "Tier-0 switched to FullOpts"),
        ("", "probes no-osr", "Tier0 > Instrumented Tier0 > Tier1"),
        ("", "probes loop no-patchpoints", "Instrumented Tier0 > Tier1"),
        ("TieredPGO=0", "probes loop", "Tier0+OSR > Tier1"),
        ("TieredPGO=0 WritePGOData=1", "probes", "Tier0 > Instrumented Tier0 > Tier1"),
        ("TieredPGO=0", "library probes", "Tier0 > Tier1"),
        ("TieredPGO_InstrumentOnlyHotCode=0", "probes", "Instrumented Tier0 > Tier1"),
        ("TieredPGO_InstrumentOnlyHotCode=0", "", "Tier0 > Tier1"),
        ("TieredPGO_InstrumentOnlyHotCode=0", "probes loop tail", "Instrumented Tier0 > Tier1"),
        ("TieredPGO_InstrumentedTierAlwaysOptimized=1", "probes", "Tier0 > Instrumented Tier1 > Tier1"),
        ("TC_CallCounting=0", "probes loop", "Instrumented Tier0+OSR"),
        ("TC_OnStackReplacement=0", "probes loop localloc", "Tier0 > Instrumented Tier0 > Tier1"),
        ("TC_QuickJitForLoops=0", "probes loop", "Tier-0 switched to FullOpts"),
        ("TC_QuickJitForLoops=0", "probes", "Tier0 > Instrumented Tier0 > Tier1"),
        ("TC_QuickJit=0", "probes", "FullOpts"),
        ("TC_QuickJit=0", "library probes", "Tier0 > Instrumented Tier0 > Tier1"),
        ("TieredCompilation=0", "probes loop", "FullOpts"),
        ("TieredCompilation=0", "library probes loop", "Tier0+OSR > FullOpts"),
        ("JITMinOpts=1", "probes aggressive", "MinOpts"),
        ("JITMinOpts=1", "library probes", "Tier0 > MinOpts"),
        ("InterpMode=3 TieredCompilation=0", "probes loop tail aggressive", "Tier0"),
        ("InterpMode=3 TieredPGO_InstrumentOnlyHotCode=0", "probes loop", "Instrumented Tier0"),
    ];

    fn versions(settings: &str, method: &str) -> String {
        let assignments = settings.split_whitespace().filter_map(|setting| setting.split_once('='));
        let knobs = assignments.fold(Settings::default(), |all, (name, value)| all.with(name, value)).to_knobs();
        let has = |word| method.split(' ').any(|given| given == word);
        let facts = Facts {
            is_library: has("library"),
            no_optimization: has("noopt"),
            aggressive_optimization: has("aggressive"),
            traits: Traits {
                back_edge: has("loop"),
                loop_in_handler: has("in-handler"),
                localloc: has("localloc"),
                explicit_tail_call: has("tail"),
            },
            wants_probes: has("probes"),
            outside_compile_range: has("no-compile"),
            outside_osr_range: has("no-osr"),
            outside_patchpoint_range: has("no-patchpoints"),
        };
        let policy = Policy { knobs: &knobs, facts };
        let has_osr = has("loop") && policy.why_no_patchpoints().is_none();
        let tiers = std::iter::successors(Some(policy.first()), |&(tier, _)| policy.after(tier));
        let name = |(tier, _): Choice| format!("{tier}{}", if has_osr && tier.is_interpreted() { "+OSR" } else { "" });
        tiers.take(5).map(name).collect::<Vec<_>>().join(" > ")
    }

    #[test]
    fn methods_climb_the_tiers_as_the_table_says() {
        for (settings, method, expected) in TABLE {
            assert_eq!(versions(settings, method), *expected, "a method with `{method}` under `{settings}`");
        }
    }
}
