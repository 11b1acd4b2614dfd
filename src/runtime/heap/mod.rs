//! The heap: generational mark and sweep, in which nothing moves.
//!
//! Marks stay set between collections, and a marked object is *old*. A young collection marks from the roots and from
//! the dirty cards, stopping at what is old; a full one clears the marks first. Sweeping a block only counts its marks:
//! the allocator finds the dead cells between them when it needs them.
//!
//! Copying would make young collections cheaper still, but needs exact roots, and so stack maps for every tier and
//! for Rust. Here any word of a stack that points into an object keeps it.

mod allocator;
mod cards;
mod classes;
mod collector;
mod finalizable;
pub mod handles;
pub mod header;
mod large;
mod limit;
mod marks;
mod policy;
mod references;
mod space;
mod stress;
mod tracer;
mod verify;

use std::cell::RefCell;
use std::mem::{ManuallyDrop, offset_of};
use std::time::Instant;

pub use collector::Report;
pub use stress::Chance;

use super::{Object, finalizers, threads};
use crate::abi::{Caller, TypeHandle, globals, map};
use crate::knobs;
use allocator::Allocator;
use classes::Class;
use finalizable::Finalizable;
use handles::Handles;
use limit::Limit;
use policy::Policy;
pub(super) use references::Slot;
use space::Space;
use stress::Stress;

/// Clearing or marking so many bytes counts as a tick of the thread's turn.
const BYTES_PER_TICK: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Collection {
    Young,
    Full,
}

pub struct Heap {
    space: Space,
    allocator: Allocator,
    policy: Policy,
    stress: Stress,
    verifies: bool,
    mark_stack: Vec<Object>,
    /// The addresses of the references in static fields.
    pub static_references: Vec<Slot>,
    pub handles: Handles,
    pub finalizable: Finalizable,
    /// Young and full ones.
    pub collections: u32,
    pub full_collections: u32,
    /// Of a young collection, and of a full one.
    pub last_reports: [Option<Report>; 2],
    pub nanoseconds_collecting: usize,
    pub made: Option<Instant>,
}

thread_local! {
    static HEAP: ManuallyDrop<RefCell<Heap>> = const {
        ManuallyDrop::new(RefCell::new(Heap {
            space: Space::new(),
            allocator: Allocator::new(),
            policy: Policy::new(None),
            stress: Stress::new(0),
            verifies: false,
            mark_stack: Vec::new(),
            static_references: Vec::new(),
            handles: Handles::new(),
            finalizable: Finalizable::new(),
            collections: 0,
            full_collections: 0,
            last_reports: [None; 2],
            nanoseconds_collecting: 0,
            made: None,
        }))
    };
}

/// `work` must not allocate, collect or run managed code.
#[inline]
pub fn with<T>(work: impl FnOnce(&mut Heap) -> T) -> T {
    HEAP.with(|heap| work(&mut heap.borrow_mut()))
}

pub fn init() {
    let knobs = knobs::get();
    let unless_zero = |knob: u64| (knob != 0).then_some(knob as usize);
    with(|heap| {
        heap.allocator.limit = Limit::new(unless_zero(knobs.gc_heap_hard_limit));
        heap.policy = Policy::new(unless_zero(knobs.gc_gen0_size).map(|size| size.min(map::HEAP_SIZE)));
        heap.stress = Stress::new(knobs.gc_stress);
        heap.verifies = knobs.heap_verify;
        heap.made = Some(Instant::now());
    });
}

impl Heap {
    /// The object whose cell covers `address`, if there is one.
    pub fn object_at(&self, address: usize) -> Option<Object> {
        self.space.object_at(address)
    }

    /// True of frozen objects too.
    pub fn is_old(&self, object: Object) -> bool {
        self.space.marks.is_marked(object.address())
    }

    pub fn bytes_in_use(&self) -> usize {
        self.allocator.old_bytes + self.allocator.young_bytes - allocator::unused_bytes()
    }

    pub fn bytes_ever_allocated(&self) -> usize {
        self.allocator.earlier_bytes + self.allocator.young_bytes - allocator::unused_bytes()
    }

    pub fn old_bytes(&self) -> usize {
        self.allocator.old_bytes
    }

    /// The bytes that may be allocated from one collection to the next.
    pub fn nursery(&mut self) -> &mut usize {
        &mut self.policy.nursery
    }

    pub fn limit(&mut self) -> &mut Limit {
        &mut self.allocator.limit
    }

    fn has_room_for(&self, size: usize) -> bool {
        self.allocator.young_bytes == 0 || self.allocator.young_bytes + size <= self.policy.nursery
    }

    /// The collection that must come before `size` more bytes are allocated.
    fn due_before(&mut self, size: usize) -> Option<Collection> {
        let old_bytes = self.allocator.old_bytes;
        let forced = self.stress.take(Chance::Allocation, old_bytes);
        let due = forced.or((!self.has_room_for(size)).then_some(Collection::Young))?;
        Some(if self.policy.wants_full(old_bytes) { Collection::Full } else { due })
    }

    fn allocate(&mut self, size: usize) -> Option<usize> {
        let before = self.allocator.young_bytes;
        let cell = self.allocator.allocate(&mut self.space, size, self.stress.run_length());
        threads::spend((self.allocator.young_bytes - before) / BYTES_PER_TICK);
        cell
    }

    /// Follows a full collection.
    fn allocate_or_refuse(&mut self, size: usize) -> Option<usize> {
        let cell = self.allocate(size);
        self.allocator.limit.has_refused |= cell.is_none();
        cell
    }
}

/// Zeroed memory, which the caller must give a header before the next collection. None if the heap is full.
#[inline(always)]
pub fn allocate(size: usize, caller: Caller) -> Option<usize> {
    allocate_in_run(size).or_else(|| allocate_slowly(size, caller))
}

/// The same, but it gives up rather than collect.
#[inline(always)]
pub fn allocate_without_collecting(size: usize) -> Option<usize> {
    allocate_in_run(size).or_else(|| allocate_unless_due(size))
}

#[inline(always)]
fn allocate_in_run(size: usize) -> Option<usize> {
    let (class, cell_size) = Class::with_cell_size(size)?;
    let run = &globals().allocators[class.index()];
    let next = run.cursor.get() + cell_size;
    (next <= run.limit.get()).then(|| run.cursor.replace(next))
}

#[inline(never)]
fn allocate_unless_due(size: usize) -> Option<usize> {
    with(|heap| (heap.has_room_for(size) && !heap.stress.covers(Chance::Allocation)).then(|| heap.allocate(size))?)
}

#[inline(never)]
fn allocate_slowly(size: usize, caller: Caller) -> Option<usize> {
    if let Some(collection) = with(|heap| heap.due_before(size)) {
        collect(collection, caller);
    }
    with(|heap| heap.allocate(size)).or_else(|| {
        collect(Collection::Full, caller);
        with(|heap| heap.allocate_or_refuse(size))
    })
}

/// Lets `work` allocate a little more than the limit allows.
pub fn with_reserve<T>(work: impl FnOnce() -> T) -> T {
    with(|heap| heap.allocator.limit.emergencies += 1);
    let result = work();
    with(|heap| heap.allocator.limit.emergencies -= 1);
    result
}

#[inline(never)]
pub fn collect(collection: Collection, caller: Caller) {
    let is_full = collection == Collection::Full;
    if is_full {
        threads::clear_dead_registers();
    }
    threads::with_stacks(caller, is_full, |stacks| with(|heap| heap.collect(collection, stacks)));
    finalizers::wake();
}

pub fn is_offered(chance: Chance) -> bool {
    with(|heap| heap.stress.covers(chance))
}

/// Collects if `GCStress` asks for it here.
#[inline]
pub fn offer(chance: Chance) {
    if let Some(collection) = with(|heap| heap.stress.take(chance, heap.allocator.old_bytes)) {
        collect(collection, Caller::Runtime);
    }
}

/// Inline allocation: `object = [cursor]; if object + cell_size > [limit] { slow } else { [cursor] = object + cell_size }`,
/// then store the handle, and the length of an array. The rest is zero already.
#[derive(Clone, Copy)]
pub struct SizeClass {
    pub cursor: u32,
    pub limit: u32,
    pub cell_size: u32,
}

/// For an instance, or an array of `length`; none if only a helper may allocate it.
pub fn size_class(handle: &TypeHandle, length: u32) -> Option<SizeClass> {
    let class = Class::of(handle.room_with(length as usize)).filter(|_| !handle.has_finalizer)?;
    let run = map::ALLOCATORS + (class.index() * size_of::<map::Allocator>()) as u32;
    Some(SizeClass {
        cursor: run + offset_of!(map::Allocator, cursor) as u32,
        limit: run + offset_of!(map::Allocator, limit) as u32,
        cell_size: class.cell_size() as u32,
    })
}
