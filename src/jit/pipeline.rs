//! The table of passes, and the loop that runs it. Dumps, checks, timing, stress and bisection all follow the table.

use super::Mode;
use super::analysis::contents::*;
use super::analysis::{Flow, weights};
use super::build;
use super::compilation::{Compilation, STRESS_PASSES};
use super::diagnostics::Observer;
use super::ir::Function;
use super::passes::*;
use crate::il::{BlockId, Body};
use crate::knobs;

/// A set of passes, a bit each.
type Passes = u32;

struct Pass {
    name: &'static str,
    bit: Passes,
    /// Tells whether it changed anything. It may leave aliases, and leaves the flow stale.
    run: fn(&mut Function, &Flow, &mut Compilation) -> bool,
    /// It runs only on a function that has one of these.
    needs: Contents,
    /// A pass runs again only if a change has made it due. These are the cleanups that this one's changes call for.
    dirties: Passes,
}

macro_rules! passes {
    ($($constant:ident: $name:literal, $module:ident, $needs:expr, $dirties:expr;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Number { $($constant),* }
        $(const $constant: Pass = Pass {
            name: $name, bit: 1 << Number::$constant as u32, run: $module::run, needs: $needs, dirties: $dirties,
        };)*
    };
}

const FLOW: Passes = 1 << Number::TIDY as u32;
const UNUSED: Passes = FLOW | 1 << Number::DEAD_CODE as u32;
const CLEANUPS: Passes = UNUSED | 1 << Number::NUMBER as u32;

passes! {
    NUMBER:         "number-values",  number_values,  ANYTHING,           UNUSED;
    DEAD_CODE:      "dead-code",      dead_code,      ANYTHING,           FLOW;
    TIDY:           "tidy-flow",      tidy_flow,      ANYTHING,           0;
    TAIL_RECURSION: "tail-recursion", tail_recursion, CALLS,              CLEANUPS;
    GUARD:          "guard-calls",    guard_calls,    CALLS,              CLEANUPS;
    INLINE:         "inline",         inline,         CALLS,              CLEANUPS;
    STACK_ALLOCATE: "stack-allocate", stack_allocate, ALLOCATIONS,        CLEANUPS;
    PROMOTE:        "promote-slots",  promote_slots,  MEMORY,             CLEANUPS;
    THREAD:         "thread-jumps",   thread_jumps,   BRANCHES,           CLEANUPS;
    PEEL_SWITCHES:  "peel-switches",  peel_switches,  SWITCHES,           CLEANUPS;
    INVERT:         "invert-loops",   invert_loops,   LOOPS,              CLEANUPS;
    PREHEADERS:     "preheaders",     preheaders,     LOOPS,              0;
    HOIST:          "hoist",          hoist,          LOOPS,              CLEANUPS;
    FLATTEN:        "flatten-loops",  flatten_loops,  LOOPS,              CLEANUPS;
    REMAINDERS:     "remainder-tests", remainder_tests, DIVISIONS,        CLEANUPS;
    RANGES:         "ranges",         ranges,         CHECKS | DIVISIONS, CLEANUPS;
    VERSION:        "version-loops",  version_loops,  LOOPS,              CLEANUPS;
    DEAD_STORES:    "dead-stores",    dead_stores,    MEMORY,             UNUSED;
    DIVIDE:         "divide",         divide,         DIVISIONS,          CLEANUPS;
    IF_CONVERT:     "if-convert",     if_convert,     BRANCHES,           FLOW;
    VECTORIZE:      "vectorize",      vectorize,      LOOPS,              CLEANUPS;
    UNROLL:         "unroll",         unroll,         LOOPS,              CLEANUPS;
    LOWER:          "lower",          lower,          ANYTHING,           CLEANUPS;
}

/// What a function must have for a stage to run, and its passes.
type Stage = (Contents, &'static [Pass]);

const OBJECTS: Contents = CALLS | ALLOCATIONS | MEMORY;
/// Inlining shows exact classes and constant delegates, which allow more inlining; so this stage repeats.
const INLINING: Stage =
    (OBJECTS, &[GUARD, INLINE, NUMBER, DEAD_CODE, STACK_ALLOCATE, PROMOTE, NUMBER, TIDY, THREAD, NUMBER]);

const STAGES: &[Stage] = &[
    (OBJECTS, &[NUMBER, TIDY, TAIL_RECURSION]),
    INLINING,
    INLINING,
    INLINING,
    INLINING,
    (OBJECTS, &[DEAD_CODE, TIDY, PREHEADERS, HOIST, NUMBER]),
    (ANYTHING, &[THREAD, PEEL_SWITCHES, INVERT, NUMBER, TIDY, PREHEADERS]),
    (LOOPS, &[FLATTEN, NUMBER, TIDY, FLATTEN, NUMBER, DEAD_CODE, PROMOTE, NUMBER, TIDY, PREHEADERS]),
    (ANYTHING, &[REMAINDERS, HOIST, NUMBER, RANGES]),
    (LOOPS, &[VERSION, NUMBER, DEAD_CODE, TIDY, PREHEADERS, HOIST, RANGES]),
    (ANYTHING, &[NUMBER, DEAD_STORES, DEAD_CODE, TIDY, IF_CONVERT, TIDY, PREHEADERS, VECTORIZE, DIVIDE, UNROLL]),
    (ANYTHING, &[LOWER, NUMBER, DEAD_CODE, TIDY]),
];

/// The one pass that runs in MinOpts too, and that no knob turns off.
fn is_required(pass: &Pass) -> bool {
    pass.bit == LOWER.bit
}

/// In the order of the pipeline, with repeats: `JitPassLimit` counts these.
pub fn optional_pass_names() -> Vec<&'static str> {
    STAGES.iter().flat_map(|stage| stage.1).filter(|pass| !is_required(pass)).map(|pass| pass.name).collect()
}

/// Gives the function as selection wants it.
pub fn run(body: &'static Body, osr_entry: Option<BlockId>, cx: &mut Compilation, observer: &mut Observer) -> Function {
    observer.prepare(cx);
    observer.begin("build");
    let mut func = build::function(body, osr_entry, cx);
    let mut flow = Flow::settle(&mut func);
    observer.changed(&mut func, &flow, cx);
    // The cleanups read no weights, so those are solved only for the other passes.
    let mut is_weighed = false;

    let (mut is_allowed, mut due) = (allowed(cx), Passes::MAX);
    for &(needs, passes) in STAGES {
        let is_needed = flow.contents & needs != 0;
        for pass in passes {
            if !is_allowed(pass) || !is_needed || due & pass.bit == 0 || flow.contents & pass.needs == 0 {
                continue;
            }
            observer.begin(pass.name);
            due &= !pass.bit;
            if pass.bit & CLEANUPS == 0 && !std::mem::replace(&mut is_weighed, true) {
                weights::solve(&mut func, &flow.cfg);
            }
            if (pass.run)(&mut func, &flow, cx) {
                due |= pass.dirties | !CLEANUPS;
                (flow, is_weighed) = (Flow::settle(&mut func), false);
                observer.changed(&mut func, &flow, cx);
            } else {
                observer.explain(cx);
            }
        }
    }
    if !is_weighed {
        weights::solve(&mut func, &flow.cfg);
    }
    func
}

/// To be asked once for each entry of the table, in order.
fn allowed(cx: &Compilation) -> impl FnMut(&Pass) -> bool + use<> {
    let (knobs, mut optional) = (knobs::get(), 0);
    let limit = if cx.mode == Mode::MinOpts { 0 } else { knobs.jit_pass_limit as u32 };
    let mut random = cx.stressed(STRESS_PASSES, 30);
    move |pass| {
        optional += u32::from(!is_required(pass));
        let is_skipped = random.as_mut().is_some_and(|random| random.chance(25));
        is_required(pass) || optional <= limit && !is_skipped && !knobs.jit_disable_passes.contains(pass.name)
    }
}
