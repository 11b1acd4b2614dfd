//! When to collect, and how much. It reads no clock, so collections fall at the same allocations in every run.

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Collection {
    Young,
    Full,
}

const LEAST_NURSERY: usize = 1 << 20;
/// Unless a quarter of what is alive is more.
const MOST_NURSERY: usize = 12 << 20;
/// The old generation may grow by this much between full collections, however little of it was alive.
const LEAST_OLD_GROWTH: usize = 4 << 20;
/// What has died in old age is found once this many times the live heap has been allocated, though nothing grows.
const MOST_TURNOVER: usize = 256;

/// What a collection found, in bytes.
pub struct Findings {
    pub is_full: bool,
    pub allocated: usize,
    pub old_before: usize,
    pub old: usize,
    /// What even a young collection reads: stacks, statics and cards.
    pub roots: usize,
}

pub struct Policy {
    /// Bytes to allocate before the next collection.
    pub nursery: usize,
    /// `GCgen0size`
    fixed_nursery: Option<usize>,
    /// What the last full collection left.
    alive: usize,
    /// A guess at what the next young collection would make old.
    survivors: usize,
    allocated_since_full: usize,
}

impl Policy {
    pub const fn new(fixed_nursery: Option<usize>) -> Policy {
        let nursery = if let Some(size) = fixed_nursery { size } else { LEAST_NURSERY };
        Policy { nursery, fixed_nursery, alive: 0, survivors: 0, allocated_since_full: 0 }
    }

    fn old_growth(&self) -> usize {
        self.alive.max(LEAST_OLD_GROWTH)
    }

    /// Whether a young collection would leave too large an old generation, or leave it unvisited for too long.
    pub fn wants_full(&self, old: usize) -> bool {
        old + self.survivors > self.alive + self.old_growth()
            || self.allocated_since_full > MOST_TURNOVER * old.max(LEAST_NURSERY)
    }

    /// The free bytes that will be needed from one full collection to the next.
    pub fn headroom(&self) -> usize {
        self.old_growth() + self.nursery
    }

    /// A small nursery stays in the cache, and a large one gives objects time to die: survival decides.
    pub fn learn(&mut self, found: &Findings) {
        let mut nursery = self.nursery;
        self.allocated_since_full = if found.is_full { 0 } else { self.allocated_since_full + found.allocated };
        if found.is_full {
            // Only a young collection can tell, so the guess fades until one is tried again.
            (self.alive, self.survivors) = (found.old, self.survivors - self.survivors / 4);
        } else {
            self.survivors = found.old - found.old_before;
            if self.survivors > found.allocated / 16 {
                nursery *= 2;
            } else if self.survivors < found.allocated / 256 {
                nursery -= nursery / 8;
            }
        }
        let nursery = nursery.clamp(LEAST_NURSERY, MOST_NURSERY.max(self.alive / 4)).max(8 * found.roots);
        self.nursery = self.fixed_nursery.unwrap_or(nursery);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_young_collections(policy: &mut Policy, survivors_per_thousand: usize) -> usize {
        for _ in 0..100 {
            let (allocated, old) = (policy.nursery, policy.nursery * survivors_per_thousand / 1000);
            policy.learn(&Findings { is_full: false, allocated, old_before: 0, old, roots: 0 });
        }
        policy.nursery
    }

    #[test]
    fn garbage_alone_brings_a_full_collection_in_the_end() {
        let mut policy = Policy::new(None);
        let verdicts = [(); 3].map(|()| {
            after_young_collections(&mut policy, 0);
            policy.wants_full(0)
        });
        assert_eq!(verdicts, [false, false, true]);
    }

    #[test]
    fn the_nursery_follows_survival_unless_it_is_fixed() {
        let mut policy = Policy::new(None);
        assert_eq!(after_young_collections(&mut policy, 500), MOST_NURSERY);
        assert_eq!(after_young_collections(&mut policy, 0), LEAST_NURSERY);
        assert_eq!(after_young_collections(&mut Policy::new(Some(4096)), 500), 4096);
    }
}
