//! Environment variables and pasted settings, turned into one typed, immutable [`Knobs`].
//!
//! `knobs.toml` is the single source. A knob that no code reads is a dead field, which the lints refuse:
//! so every knob either has its effect or says why it has none.

pub mod catalog;
mod hash_range;
mod method_list;
mod names;
pub mod pasted;
pub mod scenarios;
mod settings;
mod stress;
mod value;

pub use hash_range::HashRange;
pub use method_list::MethodList;
pub use names::{Fault, Faults, NameList};
pub use settings::Settings;
pub use stress::Stress;
pub use value::Decimal;

use crate::random::Random;
use std::sync::OnceLock;

include!(concat!(env!("OUT_DIR"), "/knobs.rs"));

static KNOBS: OnceLock<Knobs> = OnceLock::new();

/// The knobs of this run: the defaults, unless [`install`] came first.
#[inline]
pub fn get() -> &'static Knobs {
    KNOBS.get_or_init(Knobs::default)
}

/// Fixes the knobs of this run.
pub fn install(knobs: Knobs) {
    assert!(KNOBS.set(knobs).is_ok(), "a knob was read before the knobs were installed");
}

impl Knobs {
    /// Whether `JitInjectFault` plants this bug.
    pub fn injects(&self, fault: Fault) -> bool {
        self.jit_inject_fault.contains(fault)
    }

    /// The choices for one method. `salt` tells one use from another, and is usually the knob's own value.
    pub fn random_for(&self, hash: u32, salt: u32) -> Random {
        let seed = Random::new(self.jit_random_seed.into()).next_u64();
        Random::new(seed ^ (u64::from(hash) << 32 | u64::from(salt)))
    }
}
