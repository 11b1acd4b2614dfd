//! What a program did, for the optimizer: edge counts, and the receivers of virtual and delegate calls.
//!
//! A method has one set of [`Probes`], which all its instrumented versions share. A [`Profile`] is a snapshot of
//! them, or an entry of the PGO file.
//!
//! Each part uses only those before it:
//!
//! - `counts`: a profile.
//! - `histogram`, `probes`: what running code counts into.
//! - `file`: the PGO file.

mod counts;
mod file;
mod histogram;
mod probes;

pub use counts::{Profile, Ranking, Source};
pub use file::{Destination, open, save};
pub use histogram::{record_class, record_delegate};
pub use probes::{Probes, probes};

use crate::il::code::Body;
use crate::knobs;
use crate::types::Method;
use counts::counted_edges;

/// The method's profile as it is now, unless it has none or the knobs forbid its use.
pub fn of(method: Method) -> Option<Profile> {
    if !is_allowed(method) {
        return None;
    }
    let mut profile = probes::existing(method).and_then(Probes::snapshot).or_else(|| file::profile(method))?;
    profile.randomize(method);
    Some(profile)
}

/// Whether running the method may yet give it a profile to use.
pub fn may_come(method: Method) -> bool {
    let knobs = knobs::get();
    let has_tiers = knobs.tiered_compilation && !method.is_aggressive_optimization();
    has_tiers && (knobs.tiered_pgo || knobs.write_pgo_data) && is_allowed(method)
}

fn is_allowed(method: Method) -> bool {
    let knobs = knobs::get();
    !knobs.jit_disable_pgo && knobs.jit_enable_pgo_range.contains(|| method.hash())
}

/// Whether instrumenting the body would measure anything that the PGO file does not say.
pub fn wants_probes(body: &Body) -> bool {
    let has_branches = body.blocks.values().any(|block| counted_edges(&block.exit) > 0);
    !file::has_profile(body) && (has_branches || probes::profiled_calls(body).next().is_some())
}
