//! What a program did, for the optimizer: edge counts, and the receivers of virtual and delegate calls.
//!
//! A method has one set of [`Probes`], which all its instrumented versions share. A [`Profile`] is a snapshot of
//! them, or an entry of the PGO file.

mod file;
mod format;
mod histogram;
mod probes;
mod record;
mod saved;

use std::cell::Cell;
use std::fmt;

use cranelift_entity::EntityRef;

pub use file::save;
pub use histogram::{Histogram, record_class, record_delegate};
pub use probes::{Probes, probes, wants_probes};
pub use saved::Destination;

use crate::il::code::BlockId;
use crate::knobs;
use crate::random::Random;
use crate::types::{Method, Type};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Source {
    /// Counted in this run.
    Dynamic,
    /// Read from the PGO file.
    Static,
    /// Guessed from the shape of the code, by the optimizer.
    Synthesized,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

pub struct Profile {
    source: Source,
    /// Calls that began while the probes were in place.
    entry_count: u64,
    /// By block, a count for each successor of a branch or a switch.
    edges: Vec<Box<[u64]>>,
    /// By call site.
    classes: Vec<Ranking<Type>>,
    targets: Vec<Ranking<Target>>,
}

/// What one call site saw most often.
pub struct Ranking<T> {
    /// Most frequent first. No count is too high.
    pub entries: Vec<(T, u64)>,
    /// All calls, those that `entries` leaves out too.
    pub total: u64,
}

impl<T> Default for Ranking<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), total: 0 }
    }
}

/// What a delegate calls.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Target {
    /// The method whose stub is the delegate's code.
    pub code: Method,
    /// The method that the delegate was made from. It differs from `code` where that is a stub.
    pub function: Method,
}

impl Profile {
    pub fn source(&self) -> Source {
        self.source
    }

    /// How often a branch or a switch went to a successor, in the order of `Exit::successors`. 0 for other exits.
    pub fn edge_count(&self, block: BlockId, successor: usize) -> u64 {
        self.edges[block.index()].get(successor).copied().unwrap_or(0)
    }

    /// The classes of a virtual call's receivers. One from the PGO file may no longer have the called method.
    pub fn classes(&self, site: u32) -> &Ranking<Type> {
        &self.classes[site as usize]
    }

    /// The targets of a delegate call. One from the PGO file may no longer have the call's signature.
    pub fn targets(&self, site: u32) -> &Ranking<Target> {
        &self.targets[site as usize]
    }

    /// Makes the profile lie, as the stress knobs ask.
    fn randomize(&mut self, method: Method) {
        let knobs = knobs::get();
        if knobs.jit_random_edge_counts != 0 {
            let mut random = knobs.random_for(method.hash(), knobs.jit_random_edge_counts);
            for count in self.edges.iter_mut().flatten() {
                let limit = *random.pick(&[1, 100, 10_000, 1_000_000]);
                *count = random.below(limit) as u64;
            }
        }
        if knobs.jit_random_guarded_devirtualization != 0 {
            let mut random = knobs.random_for(method.hash(), knobs.jit_random_guarded_devirtualization);
            self.classes.iter_mut().for_each(|ranking| ranking.favor_any(&mut random));
            self.targets.iter_mut().for_each(|ranking| ranking.favor_any(&mut random));
        }
    }
}

impl<T> Ranking<T> {
    /// Gives every call to one entry, drawn at random.
    fn favor_any(&mut self, random: &mut Random) {
        if !self.entries.is_empty() {
            let (favorite, _) = self.entries.swap_remove(random.below(self.entries.len()));
            self.entries = vec![(favorite, self.total)];
        }
    }
}

/// What probes need of the address map, which lies above this folder.
#[derive(Clone, Copy)]
pub struct AddressMap {
    /// Code holds their addresses, so those must be the same in every run.
    pub new_counters: fn(usize) -> &'static [Cell<u64>],
    pub new_histogram: fn() -> &'static Histogram,
    /// These turn the addresses that a probe records into what they stand for.
    pub class_of_handle: fn(u32) -> Type,
    pub method_of_stub: fn(u32) -> Option<Method>,
}

thread_local! {
    static ADDRESS_MAP: Cell<Option<AddressMap>> = const { Cell::new(None) };
}

/// Comes before any method runs.
pub fn install(map: AddressMap) {
    ADDRESS_MAP.set(Some(map));
    file::open();
}

fn address_map() -> AddressMap {
    ADDRESS_MAP.get().expect("it is installed before any method runs")
}

/// The method's profile as it is now, unless it has none or the knobs forbid its use.
pub fn of(method: Method) -> Option<Profile> {
    let knobs = knobs::get();
    if knobs.jit_disable_pgo || !knobs.jit_enable_pgo_range.contains(method.hash()) {
        return None;
    }
    let mut profile = probes::existing(method).and_then(Probes::snapshot).or_else(|| file::profile(method))?;
    profile.randomize(method);
    Some(profile)
}
