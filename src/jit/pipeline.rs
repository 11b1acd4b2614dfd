//! The table of passes, and the loop that runs it. Dumps, checks, timing, stress and bisection all follow the table.

use super::Mode;
use super::analysis::Flow;
use super::build;
use super::compilation::{Compilation, STRESS_PASSES};
use super::diagnostics::Observer;
use super::ir::Function;
use super::passes::*;
use crate::il::{BlockId, Body};
use crate::knobs;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// Runs in MinOpts too, and no knob turns it off.
    Required,
    /// Runs unless it has seen this very IR before.
    Transform,
    /// Runs only if a transform has changed the IR since its last run.
    Cleanup,
}

#[derive(Clone, Copy)]
struct Pass {
    name: &'static str,
    role: Role,
    /// Tells whether it changed anything. It may leave aliases, and leaves the flow stale.
    run: fn(&mut Function, &Flow, &mut Compilation) -> bool,
}

macro_rules! passes {
    ($($constant:ident = $role:ident $name:literal $module:ident;)*) => {
        $(const $constant: Pass = Pass { name: $name, role: Role::$role, run: $module::run };)*
    };
}

passes! {
    NUMBER = Cleanup "number-values" number_values;
    DEAD_CODE = Cleanup "dead-code" dead_code;
    TIDY = Cleanup "tidy-flow" tidy_flow;
    PREHEADERS = Transform "preheaders" preheaders;
    TAIL_RECURSION = Transform "tail-recursion" tail_recursion;
    GUARD = Transform "guard-calls" guard_calls;
    INLINE = Transform "inline" inline;
    STACK_ALLOCATE = Transform "stack-allocate" stack_allocate;
    PROMOTE = Transform "promote-slots" promote_slots;
    THREAD = Transform "thread-jumps" thread_jumps;
    PEEL_SWITCHES = Transform "peel-switches" peel_switches;
    INVERT = Transform "invert-loops" invert_loops;
    HOIST = Transform "hoist" hoist;
    RANGES = Transform "ranges" ranges;
    VERSION = Transform "version-loops" version_loops;
    DIVIDE = Transform "divide" divide;
    IF_CONVERT = Transform "if-convert" if_convert;
    VECTORIZE = Transform "vectorize" vectorize;
    UNROLL = Transform "unroll" unroll;
    LOWER = Required "lower" lower;
}

/// Inlining shows exact classes and constant delegates, which allow more inlining; so this stage repeats.
const INLINING: &[Pass] = &[GUARD, INLINE, NUMBER, DEAD_CODE, STACK_ALLOCATE, PROMOTE, NUMBER, TIDY, THREAD, NUMBER];

const STAGES: &[&[Pass]] = &[
    &[NUMBER, TIDY, TAIL_RECURSION],
    INLINING,
    INLINING,
    INLINING,
    INLINING,
    &[DEAD_CODE, TIDY, PEEL_SWITCHES, INVERT, NUMBER, TIDY],
    &[PREHEADERS, HOIST, NUMBER, RANGES, VERSION, NUMBER, DEAD_CODE, TIDY, PREHEADERS, HOIST, RANGES],
    &[DIVIDE, NUMBER, DEAD_CODE, TIDY, IF_CONVERT, TIDY, PREHEADERS, VECTORIZE, UNROLL],
    &[LOWER, NUMBER, DEAD_CODE, TIDY],
];

fn table() -> impl Iterator<Item = &'static Pass> {
    STAGES.iter().copied().flatten()
}

/// In the order of the pipeline, with repeats: `JitPassLimit` counts these.
pub fn optional_pass_names() -> Vec<&'static str> {
    table().filter(|pass| pass.role != Role::Required).map(|pass| pass.name).collect()
}

/// Gives the function as selection wants it.
pub fn run(body: &'static Body, osr_entry: Option<BlockId>, cx: &mut Compilation, observer: &mut Observer) -> Function {
    observer.prepare(cx);
    observer.begin("build");
    let mut func = build::function(body, osr_entry, cx);
    let mut flow = Flow::settle(&mut func);
    observer.changed(&func, &flow, cx);

    // The numbers of changes so far, by any pass and by transforms; and what each pass last saw of them.
    let (mut changes, mut transforms) = (0, 0);
    let mut seen: Vec<(&str, usize)> = Vec::new();
    for pass in chosen(cx) {
        let now = if pass.role == Role::Cleanup { transforms } else { changes };
        if seen.contains(&(pass.name, now)) {
            continue;
        }
        seen.push((pass.name, now));
        observer.begin(pass.name);
        if (pass.run)(&mut func, &flow, cx) {
            changes += 1;
            transforms += usize::from(pass.role != Role::Cleanup);
            flow = Flow::settle(&mut func);
            observer.changed(&func, &flow, cx);
        } else {
            observer.explain(cx);
        }
    }
    func
}

fn chosen(cx: &Compilation) -> impl Iterator<Item = &'static Pass> + use<> {
    let knobs = knobs::get();
    let limit = if cx.mode == Mode::MinOpts { 0 } else { knobs.jit_pass_limit as u32 };
    let mut random = cx.stressed(STRESS_PASSES, 30);
    let mut optional = 0;
    table().filter(move |pass| {
        if pass.role == Role::Required {
            return true;
        }
        optional += 1;
        let is_skipped = random.as_mut().is_some_and(|random| random.chance(25));
        optional <= limit && !is_skipped && !knobs.jit_disable_passes.contains(pass.name)
    })
}
