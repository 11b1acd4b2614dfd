//! The likelihoods of a block's edges: guessed from the shape of the code, and corrected by its counts.

use smallvec::SmallVec;

use super::Builder;
use crate::il::{BlockId, Cond, Exit};

/// The odds of leaving a loop, against staying.
const LOOP_EXIT: f64 = 1.0 / 9.0;
/// Loops deeper than this are taken to run about once, which keeps the weights of a deep nest finite.
const DEEP_NEST: usize = 12;
/// The odds that two values are equal.
const EQUALITY: f64 = 2.0 / 3.0;
/// The guess counts as this many runs, so a count of zero proves little and no back edge is certain.
const GUESS_WEIGHT: f64 = 1.0;

impl Builder<'_, '_> {
    /// In the order of `Exit::successors`.
    pub(super) fn likelihoods(&mut self, exit: &Exit) -> SmallVec<[f64; 2]> {
        let block = self.origin.0;
        let mut odds: SmallVec<[f64; 2]> = exit.successors().map(|to| self.odds(block, to)).collect();
        if let Exit::Branch { test, .. } = exit
            && odds[0] == odds[1]
            && let Some(equal) = [Cond::Eq, Cond::Ne].iter().position(|&cond| cond == test.cond)
        {
            odds[equal] *= EQUALITY;
        }
        if let Some(random) = &mut self.random_likelihoods {
            odds.iter_mut().for_each(|odds| *odds = *random.pick(&[0.0, 0.01, 1.0, 10.0]));
        }
        normalize(&mut odds);
        if let Some(profile) = &self.profile {
            for (index, share) in odds.iter_mut().enumerate() {
                *share = *share * GUESS_WEIGHT + profile.edge_count(block, index) as f64;
            }
            normalize(&mut odds);
        }
        odds
    }

    fn odds(&self, from: BlockId, to: BlockId) -> f64 {
        if self.shape.doomed.contains(to) {
            return 0.0;
        }
        match self.shape.nest(from).next() {
            Some(this) if !self.shape.contains(this, to) => {
                if self.shape.nest(from).nth(DEEP_NEST).is_some() {
                    1.0 / LOOP_EXIT
                } else {
                    LOOP_EXIT
                }
            }
            _ => 1.0,
        }
    }
}

fn normalize(odds: &mut [f64]) {
    let (sum, even) = (odds.iter().sum::<f64>(), 1.0 / odds.len() as f64);
    odds.iter_mut().for_each(|share| *share = if sum > 0.0 { *share / sum } else { even });
}
