//! A profile: the counts of one method, at one moment.

use std::fmt;

use cranelift_entity::EntityRef;

use crate::il::code::{BlockId, Exit};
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
    pub(super) source: Source,
    /// Calls that began while the probes were in place.
    pub(super) entry_count: u64,
    /// By block, a count for each successor of a branch or a switch.
    pub(super) edges: Vec<Box<[u64]>>,
    /// By call site.
    pub(super) classes: Vec<Ranking<Type>>,
    pub(super) targets: Vec<Ranking<Target>>,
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
    pub(super) fn randomize(&mut self, method: Method) {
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

pub(super) fn counted_edges(exit: &Exit) -> usize {
    match exit {
        Exit::Branch { .. } => 2,
        Exit::Switch { cases, .. } => cases.len() + 1,
        _ => 0,
    }
}
