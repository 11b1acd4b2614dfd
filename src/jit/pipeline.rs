//! The table of passes, and the loop that runs it. Dumps, checks, timing, stress and bisection all follow the table.

use std::collections::BTreeSet;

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
use crate::random::Random;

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
    IF_CONVERT:     "if-convert",     if_convert,     BRANCHES,           0;
    VECTORIZE:      "vectorize",      vectorize,      LOOPS,              CLEANUPS;
    UNROLL:         "unroll",         unroll,         LOOPS,              CLEANUPS;
    LOWER:          "lower",          lower,          ANYTHING,           CLEANUPS;
}

/// What a function must have for a stage to run, and its passes.
type Stage = (Contents, &'static [Pass]);

const OBJECTS: Contents = CALLS | ALLOCATIONS | MEMORY;
/// Inlining shows exact classes and constant delegates, which allow more inlining; so this stage repeats,
/// and once more where a loop may repay it.
const INLINING: Stage =
    (OBJECTS, &[GUARD, INLINE, NUMBER, DEAD_CODE, STACK_ALLOCATE, PROMOTE, NUMBER, TIDY, THREAD, NUMBER]);

const STAGES: &[Stage] = &[
    (OBJECTS, &[NUMBER, TIDY, TAIL_RECURSION]),
    INLINING,
    INLINING,
    INLINING,
    INLINING,
    (LOOPS, INLINING.1),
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

/// The back end's one optional step, which the knobs treat as the last entry of the table.
const COLOUR: &str = "colour-registers";

/// In the order of the pipeline, with repeats: `JitPassLimit` counts these.
pub fn optional_pass_names() -> Vec<&'static str> {
    let passes = STAGES.iter().flat_map(|stage| stage.1).filter(|pass| !is_required(pass));
    passes.map(|pass| pass.name).chain([COLOUR]).collect()
}

/// The steps around the table: from CIL to register code, from that to SSA, and from SSA to machine code.
pub const TRANSLATION: &str = "translate";
const BUILD: &str = "build";
pub const BACK_END: &str = "x64";

/// All that a compilation may go through, each at its first place.
pub fn step_names() -> Vec<&'static str> {
    let mut seen = BTreeSet::new();
    let passes = STAGES.iter().flat_map(|stage| stage.1).map(|pass| pass.name).filter(|&name| seen.insert(name));
    [TRANSLATION, BUILD].into_iter().chain(passes).chain([BACK_END]).collect()
}

/// Gives the function as selection wants it.
pub fn run(
    body: &Body,
    osr_entry: Option<BlockId>,
    gate: &mut Gate,
    cx: &mut Compilation,
    observer: &mut Observer,
) -> (Function, Flow) {
    observer.prepare(cx);
    observer.begin(BUILD);
    let (mut func, mut flow) = build::function(body, osr_entry, cx);
    observer.measure(&mut func, &flow, true);
    // The cleanups read no weights, so those are solved only for the other passes.
    let mut is_weighed = observer.changed(&mut func, &flow, cx);

    let mut due = Passes::MAX;
    for &(needs, passes) in STAGES {
        if flow.contents & needs == 0 {
            gate.position += passes.len() as u32;
            continue;
        }
        for pass in passes {
            gate.position += u32::from(!is_required(pass));
            if due & pass.bit == 0 || flow.contents & pass.needs == 0 {
                continue;
            }
            if !is_required(pass) && (cx.mode == Mode::MinOpts || !gate.admits(pass.name)) {
                continue;
            }
            observer.begin(pass.name);
            due &= !pass.bit;
            if pass.bit & CLEANUPS == 0 && !std::mem::replace(&mut is_weighed, true) {
                weights::solve(&mut func, &flow.cfg);
            }
            let changed = (pass.run)(&mut func, &flow, cx);
            if changed {
                due |= pass.dirties | !CLEANUPS;
                flow = flow_after_change(&mut func, flow, cx);
            }
            observer.measure(&mut func, &flow, changed);
            if changed {
                is_weighed = observer.changed(&mut func, &flow, cx);
            } else if is_required(pass) {
                // It has settled the barriers, which calls for no cleanup, but is to be checked.
                observer.verify(&func, &flow);
            } else {
                observer.explain(cx);
            }
        }
    }
    if !is_weighed {
        weights::solve(&mut func, &flow.cfg);
    }
    observer.optimized(&func, &flow, cx);
    (func, flow)
}

/// Runs the pass of this name, whether or not it is due.
pub fn run_one(
    name: &str,
    func: &mut Function,
    flow: Flow,
    cx: &mut Compilation,
    observer: &mut Observer,
) -> Result<Flow, String> {
    let passes = || STAGES.iter().flat_map(|stage| stage.1);
    let Some(pass) = passes().find(|pass| pass.name == name) else {
        let names: BTreeSet<_> = passes().map(|pass| pass.name).collect();
        return Err(format!("there is no pass `{name}`; the passes are {}", Vec::from_iter(names).join(", ")));
    };
    observer.begin(pass.name);
    weights::solve(func, &flow.cfg);
    (pass.run)(func, &flow, cx);
    let flow = flow_after_change(func, flow, cx);
    observer.changed(func, &flow, cx);
    Ok(flow)
}

/// A pass that has mended SSA form has the new flow already.
fn flow_after_change(func: &mut Function, stale: Flow, cx: &mut Compilation) -> Flow {
    cx.settled.take().unwrap_or_else(|| stale.renew(func))
}

/// Says which optional passes the knobs let run.
pub struct Gate {
    /// Of the present entry, among the optional ones and from 1.
    position: u32,
    skips: Option<Random>,
}

impl Gate {
    pub fn new(cx: &Compilation) -> Gate {
        Gate { position: 0, skips: cx.stressed(STRESS_PASSES, 30) }
    }

    fn admits(&mut self, name: &str) -> bool {
        let knobs = knobs::get();
        let is_skipped = self.skips.as_mut().is_some_and(|random| random.chance(25));
        self.position <= knobs.jit_pass_limit as u32 && !is_skipped && !knobs.jit_disable_passes.contains(name)
    }

    /// To be asked after [`run`].
    pub fn admits_colouring(mut self) -> bool {
        self.position += 1;
        self.admits(COLOUR)
    }
}
