//! One collection, from the roots to the sweep.

use std::ops::Range;
use std::time::Instant;

use super::cards::CARD_SIZE;
use super::classes::BLOCK_SIZE;
use super::policy::{Collection, Findings};
use super::state::{BYTES_PER_TICK, Heap, Report};
use super::tracer::Tracer;
use super::verify;
use crate::abi::globals;
use crate::runtime::{Object, raw};

impl Heap {
    /// Any word of the `stacks` that points into an object keeps it alive.
    pub fn collect(&mut self, collection: Collection, stacks: &[Range<usize>]) {
        if self.verifies {
            verify::check(self, "before a collection");
        }
        let (is_full, start) = (collection == Collection::Full, Instant::now());
        let (allocated, old_before) = (self.allocator.young_bytes, self.allocator.old_bytes);
        // Not those that this collection finds: the finalizer thread will have taken them before the next.
        let tables = 8 * (self.static_references.len() + self.finalizable.ready.len());
        self.mark(is_full, stacks);
        self.allocator.sweep(&mut self.space, is_full);

        let old = self.allocator.old_bytes;
        let cards = self.space.blocks.len() * (BLOCK_SIZE / CARD_SIZE);
        let roots = stacks.iter().map(Range::len).sum::<usize>() + tables + cards;
        self.policy.learn(&Findings { is_full, allocated, old_before, old, roots });
        globals().ticks.spend((roots + if is_full { old } else { old - old_before }) / BYTES_PER_TICK);
        self.collections += 1;
        if is_full {
            self.full_collections += 1;
            self.space.trim(self.policy.headroom());
        }
        let report = Report {
            number: self.collections as usize,
            young_before: allocated,
            old_before,
            old_after: old,
            committed: self.space.used * BLOCK_SIZE,
            finalizers_due: self.finalizable.ready.len(),
            nanoseconds: start.elapsed().as_nanos() as usize,
        };
        self.nanoseconds_collecting += report.nanoseconds;
        self.last_reports[usize::from(is_full)] = Some(report);
        let nursery = self.policy.nursery;
        log::debug!("{collection:?} collection after {allocated} bytes: old {old_before} -> {old}, nursery {nursery}");
        if self.verifies {
            verify::check(self, "after a collection");
        }
    }

    fn mark(&mut self, is_full: bool, stacks: &[Range<usize>]) {
        // The old marks tell objects from dead cells, so the stacks are read before those are cleared.
        let words = stacks.iter().flat_map(|stack| stack.clone().step_by(8));
        // SAFETY: `threads` gave these as the parts of the stacks that are in use.
        let words = words.map(|place| unsafe { raw::read(place) });
        let on_stacks: Vec<Object> = words.filter_map(|word| self.space.object_at(word)).collect();
        if is_full {
            self.space.marks.clear();
            self.handles.include_old();
        }
        let mut tracer = Tracer::new(&mut self.space, &mut self.mark_stack);
        if !is_full {
            tracer.reach_from_cards();
        }
        on_stacks.into_iter().for_each(|object| tracer.reach(object));
        self.static_references.iter().for_each(|slot| tracer.reach(slot.load()));
        self.finalizable.ready.iter().for_each(|&object| tracer.reach(object));
        // SAFETY: a throw puts an object there.
        tracer.reach(unsafe { Object::at(globals().exception.get()) });
        self.handles.trace(&mut tracer);

        self.handles.clear_weak(&tracer);
        if self.finalizable.revive_unreached(&mut tracer, is_full) {
            self.handles.trace(&mut tracer);
        }
        self.handles.sweep(&tracer);
    }
}
