//! The optimizing compiler: register code to SSA (`build`), the passes of `pipeline`, and machine code (`x64`).

mod analysis;
mod backend;
mod build;
mod compilation;
mod diagnostics;
mod ir;
mod opt;
mod passes;
mod pipeline;
mod ssa;
mod x64;

use std::cell::RefCell;

use corosensei::stack::DefaultStack;

pub use compilation::STRESS_MODES;
pub use diagnostics::{PassFigures, Survey, SurveyOptions, current_activity, finish, write_time_log};
pub use opt::{Refusal, run_passes};
pub use pipeline::{TRANSLATION, optional_pass_names, step_names};

use crate::il::{self, BlockId, Body};
use crate::types::{LoadError, Method};
use crate::{knobs, profile};
use compilation::Compilation;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Mode {
    Optimized,
    /// Optimized, and counts into the probes of the method and of what it inlines.
    Instrumented,
    MinOpts,
}

pub struct Request<'a> {
    pub method: Method,
    /// If none is given, getting it is a part of the compilation.
    pub body: Option<&'a Body>,
    pub mode: Mode,
    pub osr_entry: Option<BlockId>,
    pub use_profile: bool,
    /// As the log spells it, without the source of the profile.
    pub tier_name: &'a str,
    /// The code is then only measured, and is not installed. So it never depends on where another method ended.
    pub survey: Option<SurveyOptions>,
}

pub struct Compiled {
    pub address: u32,
    pub code_size: u32,
    pub switched_to_min_opts: bool,
    pub pgo: Option<profile::Source>,
    pub survey: Option<Survey>,
}

const LEAST_STACK_SIZE: u32 = 64 << 10;

/// Runs on a stack of its own, since a managed thread may be near the end of a small one.
pub fn compile(request: Request) -> Result<Compiled, LoadError> {
    thread_local! {
        static STACK: RefCell<DefaultStack> = {
            let size = knobs::get().jit_compiler_stack_size.max(LEAST_STACK_SIZE);
            RefCell::new(DefaultStack::new(size as usize).expect("there is memory for the compiler's stack"))
        };
    }
    STACK.with_borrow_mut(|stack| corosensei::on_stack(stack, || compile_here(&request)))
}

fn compile_here(request: &Request) -> Result<Compiled, LoadError> {
    let mut surveyor = request.survey.map(diagnostics::Surveyor::new);
    surveyor.iter_mut().for_each(|surveyor| surveyor.begin(TRANSLATION));
    let body = match request.body {
        Some(body) => body,
        None => il::body(request.method)?,
    };
    let mut cx = Compilation::new(request, body);
    let pgo = cx.profile_source();
    let switched_to_min_opts = cx.mode != request.mode;
    let mut observer = diagnostics::Observer::new(request, pgo, switched_to_min_opts);
    surveyor.into_iter().for_each(|surveyor| observer.add_surveyor(surveyor));
    let mut gate = pipeline::Gate::new(&cx);
    let (mut func, flow) = pipeline::run(body, request.osr_entry, &mut gate, &mut cx, &mut observer);

    observer.begin(pipeline::BACK_END);
    let options = x64::Options {
        min_opts: cx.mode == Mode::MinOpts,
        tier_name: observer.tier_name(),
        listing: observer.wants_listing(),
        stress: cx.stress,
        colours: gate.admits_colouring(),
        verifies: observer.verifies,
        installs: request.survey.is_none(),
    };
    let code = x64::compile(&mut func, flow.cfg, &options);
    let survey = observer.finish(code.listing);
    Ok(Compiled { address: code.address, code_size: code.size, switched_to_min_opts, pgo, survey })
}
