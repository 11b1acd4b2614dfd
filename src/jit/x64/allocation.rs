//! Register allocation, by `regalloc2`.

use std::cell::RefCell;

use regalloc2::{Algorithm, Ctx, Output, RegallocOptions};

use super::machine::Machine;
use super::registers::RegisterStress;

/// Without optimization, a method of more instructions gets the single-pass allocator, whose frames are far larger.
const LARGE: usize = 20_000;

thread_local! {
    /// Keeps the allocator's buffers from one method to the next.
    static CONTEXT: RefCell<Ctx> = RefCell::default();
}

/// Lends the result to `emit`.
pub fn run<T>(machine: &Machine, min_opts: bool, stress: RegisterStress, emit: impl FnOnce(&Output) -> T) -> T {
    let is_single_pass = stress.spills_everywhere() || min_opts && machine.insts.len() > LARGE;
    let options = RegallocOptions {
        algorithm: if is_single_pass { Algorithm::Fastalloc } else { Algorithm::Ion },
        validate_ssa: cfg!(debug_assertions) || crate::knobs::get().is_stressed(),
        verbose_log: false,
    };
    let environment = if is_single_pass { RegisterStress(0) } else { stress }.environment();
    CONTEXT.with_borrow_mut(|context| match regalloc2::run_with_ctx(machine, &environment, &options, context) {
        Ok(output) => emit(output),
        Err(error) => panic!("register allocation failed: {error}"),
    })
}
