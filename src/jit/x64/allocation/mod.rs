//! Register allocation, by `regalloc2`.
//!
//! It knows loop depths but no weights, and after cutting a live range twice it spills the whole. So `splitting` makes
//! the cuts that suit the weights beforehand, and `constraints` takes away the causes of others. If the result is still
//! poor, further [`RECIPES`] get a turn, and the cheapest by weight wins.

mod constraints;
mod splitting;
mod structure;

use std::cell::RefCell;

use log::debug;
use regalloc2::{Algorithm, Allocation, Ctx, Edit, InstOrEdit, Output, RegallocOptions};

use self::splitting::LoopCuts;
pub use self::structure::Structure;
use super::machine::{Inst, Machine, RARE};
use super::registers::RegisterStress;

/// Without optimization, a method of more instructions gets the single-pass allocator, whose frames are far larger.
const LARGE: usize = 20_000;
/// A method of more instructions gets the first recipe only.
const LARGEST_RETRIED: usize = 4_000;
/// Spills may take this share of the time.
const TOLERABLE: f64 = 0.02;

#[derive(Clone, Copy, Debug)]
struct Recipe {
    cuts: LoopCuts,
    cold_share: f64,
}

const RECIPES: [Recipe; 6] = [
    Recipe { cuts: LoopCuts::None, cold_share: RARE },
    Recipe { cuts: LoopCuts::Innermost, cold_share: RARE },
    Recipe { cuts: LoopCuts::WithoutCalls, cold_share: RARE },
    Recipe { cuts: LoopCuts::None, cold_share: 0.2 },
    Recipe { cuts: LoopCuts::Innermost, cold_share: 0.2 },
    Recipe { cuts: LoopCuts::WithoutCalls, cold_share: 0.2 },
];

thread_local! {
    /// Keeps the allocator's buffers from one method to the next.
    static CONTEXT: RefCell<Ctx> = RefCell::default();
}

/// Lends the result to `emit`. Unoptimized code has no `structure`.
pub fn run<T>(
    mut machine: Machine,
    structure: Option<&Structure>,
    stress: RegisterStress,
    emit: impl FnOnce(&Machine, &Output) -> T,
) -> T {
    let is_single_pass = stress.spills_everywhere() || structure.is_none() && machine.insts.len() > LARGE;
    let options = RegallocOptions {
        algorithm: if is_single_pass { Algorithm::Fastalloc } else { Algorithm::Ion },
        // Its dominator tree can take quadratic time.
        validate_ssa: machine.insts.len() <= LARGE && (cfg!(debug_assertions) || crate::knobs::get().is_stressed()),
        verbose_log: false,
    };
    let environment = if is_single_pass { RegisterStress(0) } else { stress }.environment();
    let allocate = |machine: &Machine, context: &mut Ctx| {
        if let Err(error) = regalloc2::run_with_ctx(machine, &environment, &options, context) {
            panic!("register allocation failed: {error}");
        }
    };
    CONTEXT.with_borrow_mut(|context| {
        let Some(structure) = structure.filter(|_| !is_single_pass) else {
            allocate(&machine, context);
            return emit(&machine, &context.output);
        };
        constraints::preserve_around_rare_calls(&mut machine, structure);
        splitting::at_prologues(&mut machine, structure);
        let attempt = |mut machine: Machine, recipe: Recipe, context: &mut Ctx| {
            machine.cold_share = recipe.cold_share;
            splitting::at_loops(&mut machine, structure, recipe.cuts);
            constraints::relax(&mut machine, structure);
            allocate(&machine, context);
            machine
        };
        let may_retry = !structure.loops.is_empty() && machine.insts.len() <= LARGEST_RETRIED;
        let original = may_retry.then(|| machine.clone());
        let mut machine = attempt(machine, RECIPES[0], context);
        let Some(original) = original.filter(|_| context.output.num_spillslots > 0) else {
            return emit(&machine, &context.output);
        };
        let (mut least, mut output) = (overhead(&machine, &context.output), std::mem::take(&mut context.output));
        let work: f64 = original.blocks.iter().map(|block| block.weight * block.insts.len() as f64).sum();
        debug!("moves and spills add {:.1}%", 100.0 * least / work);
        for recipe in RECIPES.into_iter().skip(1) {
            if least <= TOLERABLE * work {
                break;
            }
            let other = attempt(original.clone(), recipe, context);
            let cost = overhead(&other, &context.output);
            debug!("with {recipe:?}, {:.1}%", 100.0 * cost / work);
            if cost < least {
                (least, machine, output) = (cost, other, std::mem::take(&mut context.output));
            }
        }
        emit(&machine, &output)
    })
}

/// What the allocation adds, in instructions for each call.
fn overhead(machine: &Machine, output: &Output) -> f64 {
    let of_move = |to: Allocation, from: Allocation| match (to.is_stack(), from.is_stack()) {
        _ if to == from => 0.0,
        (true, _) => 2.0,
        (_, true) => 1.0,
        _ => 0.4,
    };
    let of_step = |step| match step {
        InstOrEdit::Edit(&Edit::Move { from, to }) => of_move(to, from),
        InstOrEdit::Inst(inst) => match (machine.insts[inst.index()].inst, output.inst_allocs(inst)) {
            (Inst::Copy, &[to, from]) => of_move(to, from),
            (_, places) => 0.5 * places.iter().filter(|place| place.is_stack()).count() as f64,
        },
    };
    let of_block =
        |block| output.block_insts_and_edits(machine, regalloc2::Block::new(block)).map(of_step).sum::<f64>();
    machine.blocks.iter().enumerate().map(|(index, block)| block.weight * of_block(index)).sum()
}
