//! Allocation by `regalloc2`.
//!
//! It knows loop depths but no weights, and after cutting a live range twice it spills the whole. So `splitting` makes
//! the cuts that suit the weights beforehand, and `constraints` takes away the causes of others. If the result is still
//! poor and a loop is hot, further [`RECIPES`] get a turn, and the cheapest by weight wins.

use std::cell::RefCell;

use log::debug;
use regalloc2::{Algorithm, Allocation, Ctx, Edit, InstOrEdit, Output, RegallocOptions};

use super::splitting::{self, LoopCuts};
use super::{LARGE, Structure, constraints};
use crate::jit::backend::instructions::Inst;
use crate::jit::backend::machine::{Machine, RARE};
use crate::jit::backend::registers::RegisterStress;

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

pub fn allocate(machine: &Machine, algorithm: Algorithm, stress: RegisterStress) -> Output {
    // Its dominator tree can take quadratic time.
    let validate_ssa = machine.insts.len() <= LARGE && (cfg!(debug_assertions) || crate::knobs::get().is_stressed());
    let options = RegallocOptions { algorithm, validate_ssa, verbose_log: false };
    CONTEXT.with_borrow_mut(|context| {
        if let Err(error) = regalloc2::run_with_ctx(machine, &stress.environment(), &options, context) {
            panic!("register allocation failed: {error}");
        }
        std::mem::take(&mut context.output)
    })
}

pub fn best(machine: Machine, structure: &Structure, stress: RegisterStress) -> (Machine, Output) {
    let attempt = |mut machine: Machine, recipe: Recipe| {
        machine.cold_share = recipe.cold_share;
        splitting::at_loops(&mut machine, structure, recipe.cuts);
        constraints::relax(&mut machine, structure);
        let output = allocate(&machine, Algorithm::Ion, stress);
        (machine, output)
    };
    let may_retry = machine.has_hot_loop() && machine.insts.len() <= LARGEST_RETRIED;
    let original = may_retry.then(|| machine.clone());
    let mut best = attempt(machine, RECIPES[0]);
    let Some(original) = original.filter(|_| best.1.num_spillslots > 0) else { return best };
    let mut least = overhead(&best);
    let work = original.work();
    debug!("moves and spills add {:.1}%", 100.0 * least / work);
    for recipe in RECIPES.into_iter().skip(1) {
        if least <= TOLERABLE * work {
            break;
        }
        let other = attempt(original.clone(), recipe);
        let cost = overhead(&other);
        debug!("with {recipe:?}, {:.1}%", 100.0 * cost / work);
        if cost < least {
            (least, best) = (cost, other);
        }
    }
    best
}

/// What the allocation adds, in instructions for each call.
fn overhead((machine, output): &(Machine, Output)) -> f64 {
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
