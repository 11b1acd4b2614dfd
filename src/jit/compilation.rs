//! What the passes of one compilation share besides the IR: its mode, its profiles and its stress.

use std::rc::Rc;

use cranelift_entity::EntitySet;
use log::debug;
use rustc_hash::FxHashMap;

use super::analysis::Flow;
use super::ir::Value;
use super::{Mode, Request, x64};
use crate::il;
use crate::il::Body;
use crate::knobs::{self, Stress};
use crate::output::report;
use crate::profile::{self, Profile, Source};
use crate::random::Random;
use crate::types::Method;

pub const STRESS_INLINE: &str = "STRESS_RANDOM_INLINE";
pub const STRESS_GUARDS: &str = "STRESS_RANDOM_GUARDS";
pub const STRESS_PASSES: &str = "STRESS_SKIP_PASSES";
pub const STRESS_LIKELIHOODS: &str = "STRESS_BB_PROFILE";
/// Loops are versioned, vectorized and unrolled, and branches converted, whether it pays or not.
pub const STRESS_PROFITS: &str = "STRESS_IGNORE_PROFIT";
/// .NET's name for leaving out its older struct promotion. Here, no slot with several fields is promoted.
pub const STRESS_NO_PROMOTION: &str = "STRESS_NO_OLD_PROMOTION";
/// .NET's name for promoting whatever it costs. Here, a slot may have any number of fields.
pub const STRESS_PROMOTE_ALL: &str = "STRESS_PHYSICAL_PROMOTION_COST";

pub const STRESS_MODES: &[&str] = &[
    STRESS_INLINE,
    STRESS_GUARDS,
    STRESS_PASSES,
    STRESS_LIKELIHOODS,
    STRESS_PROFITS,
    STRESS_NO_PROMOTION,
    STRESS_PROMOTE_ALL,
    x64::STRESS_LAYOUT,
];

/// Past any of these a method gets MinOpts code, whose cost is linear.
const MAX_INSTRUCTIONS: usize = 40_000;
const MAX_BLOCKS: usize = 8_000;
const MAX_BACK_EDGES: usize = 500;
const MAX_CLAUSES: usize = 500;

/// The values of `JitSynthesizeCounts`. Counts are always blended with guesses, so 2 and 3 differ only in name.
const ALWAYS_SYNTHESIZE: u32 = 1;
const BLEND: u32 = 3;

pub struct Compilation {
    pub method: Method,
    pub mode: Mode,
    pub stress: Stress,
    /// Instructions of the method itself, and of all that has been inlined.
    pub own_size: usize,
    pub inlined_size: usize,
    /// The decisions on calls that no dump has shown yet, if one is wanted.
    pub decisions: Option<Vec<report::Call>>,
    /// Whether a listing will ask where the variables went.
    pub describes_variables: bool,
    /// The calls that the inliner has turned down.
    pub refused: EntitySet<Value>,
    /// The flow of the changed function, from a pass that ended by mending SSA form and so has it already.
    pub settled: Option<Flow>,
    use_profile: bool,
    profiles: FxHashMap<Method, Option<Rc<Profile>>>,
}

impl Compilation {
    pub fn new(request: &Request, body: &Body) -> Self {
        let (knobs, method) = (knobs::get(), request.method);
        let own_size = size_of_body(body);
        let (name, hash) = if knobs.is_stressed() { (method.full_name(), method.hash()) } else { Default::default() };
        let optimizes = knobs.jit_only_optimize_range.contains(|| method.hash()) && !is_too_large(body, own_size);
        Compilation {
            method,
            mode: if optimizes { request.mode } else { Mode::MinOpts },
            stress: knobs.stress_for(method.module().name(), &name, hash),
            own_size,
            inlined_size: 0,
            decisions: None,
            describes_variables: false,
            refused: EntitySet::new(),
            settled: None,
            use_profile: request.use_profile && optimizes && knobs.jit_synthesize_counts != ALWAYS_SYNTHESIZE,
            profiles: FxHashMap::default(),
        }
    }

    /// Of the compiled method or an inlinee.
    pub fn profile(&mut self, method: Method) -> Option<Rc<Profile>> {
        if !self.use_profile {
            return None;
        }
        self.profiles.entry(method).or_insert_with(|| profile::of(method).map(Rc::new)).clone()
    }

    pub fn profile_source(&mut self) -> Option<Source> {
        let measured = self.profile(self.method).map(|profile| profile.source());
        match knobs::get().jit_synthesize_counts {
            _ if self.mode == Mode::MinOpts => None,
            0 => measured,
            BLEND => Some(Source::Synthesized),
            _ => measured.or(Some(Source::Synthesized)),
        }
    }

    /// The random choices of a stress mode, if it is on in this method.
    pub fn stressed(&self, mode: &str, percent: u32) -> Option<Random> {
        self.stress.is_on(mode, percent).then(|| self.stress.random(mode))
    }

    pub fn ignores_profit(&self) -> bool {
        self.stress.is_on(STRESS_PROFITS, 50)
    }
}

/// Instructions and exits.
pub fn size_of_body(body: &Body) -> usize {
    // These become no instruction.
    let moves_vector = |op: &il::Op| matches!(op, il::Op::Copy { to: il::Address { base: il::Base::Slot(_), .. }, ty, .. } if ty.is_simd());
    body.blocks.values().map(|block| block.insts.iter().filter(|inst| !moves_vector(&inst.op)).count() + 1).sum()
}

fn is_too_large(body: &Body, size: usize) -> bool {
    let back_edges = body.blocks.iter().filter(|(id, block)| block.exit.successors().any(|to| to <= *id)).count();
    let measures = [
        (size, MAX_INSTRUCTIONS, "instructions"),
        (body.blocks.len(), MAX_BLOCKS, "blocks"),
        (back_edges, MAX_BACK_EDGES, "back edges"),
        (body.clauses.len(), MAX_CLAUSES, "protected regions"),
    ];
    let excess = measures.into_iter().find(|(count, limit, _)| count > limit);
    excess
        .inspect(|(count, limit, what)| debug!("{}: MinOpts, for {count} {what} exceed {limit}", body.method))
        .is_some()
}
