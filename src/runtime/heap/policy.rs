//! When to collect, and how much. It reads no clock, so collections fall at the same allocations in every run.

const LEAST_NURSERY: usize = 1 << 20;
/// Unless the old generation is larger still.
const MOST_NURSERY: usize = 32 << 20;
/// The old generation may grow by this much between full collections, however little of it was alive.
const LEAST_OLD_GROWTH: usize = 4 << 20;

/// What a collection found, in bytes.
pub struct Findings {
    pub is_full: bool,
    pub allocated: usize,
    pub old_before: usize,
    pub old: usize,
    /// What even a young collection reads: stacks, statics, handles and cards.
    pub roots: usize,
}

pub struct Policy {
    /// Bytes to allocate before the next collection.
    pub nursery: usize,
    /// `GCgen0size`
    fixed_nursery: Option<usize>,
    /// A collection is full once the old generation is larger.
    pub old_limit: usize,
}

impl Policy {
    pub const fn new(fixed_nursery: Option<usize>) -> Policy {
        let nursery = if let Some(size) = fixed_nursery { size } else { LEAST_NURSERY };
        Policy { nursery, fixed_nursery, old_limit: LEAST_OLD_GROWTH }
    }

    /// A small nursery stays in the cache, and a large one gives objects time to die: survival decides.
    pub fn learn(&mut self, found: &Findings) {
        let mut nursery = self.nursery;
        if found.is_full {
            self.old_limit = found.old + found.old.max(LEAST_OLD_GROWTH);
        } else if found.old - found.old_before > found.allocated / 16 {
            nursery *= 2;
        } else if found.old - found.old_before < found.allocated / 256 {
            nursery -= nursery / 8;
        }
        let nursery = nursery.clamp(LEAST_NURSERY, MOST_NURSERY.max(found.old / 8)).max(8 * found.roots);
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
    fn the_nursery_follows_survival_unless_it_is_fixed() {
        let mut policy = Policy::new(None);
        assert_eq!(after_young_collections(&mut policy, 500), MOST_NURSERY);
        assert_eq!(after_young_collections(&mut policy, 0), LEAST_NURSERY);
        assert_eq!(after_young_collections(&mut Policy::new(Some(4096)), 500), 4096);
    }
}
