//! The one heap, and the ways to allocate in it that never collect.

use std::cell::RefCell;
use std::mem::{ManuallyDrop, offset_of};
use std::time::Instant;

use super::allocator::{self, Allocator};
use super::classes::{Class, FINE_LIMIT, SMALLEST_CELL};
use super::finalizable::Finalizable;
use super::handles::Handles;
use super::limit::Limit;
use super::policy::{Collection, Policy};
use super::references::Slot;
use super::space::Space;
use super::stress::{Chance, Stress};
use crate::abi::thunks::ArrayCells;
use crate::abi::{TypeHandle, globals, map};
use crate::knobs;
use crate::runtime::Object;
use crate::types::layout;

/// Clearing or marking so many bytes counts as a tick of the thread's turn.
pub const BYTES_PER_TICK: usize = 32;

/// What a collection did. It is only reported, and steers nothing. The overlay has a struct with the same fields.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Report {
    /// Counts from 1.
    pub number: usize,
    pub young_before: usize,
    pub old_before: usize,
    pub old_after: usize,
    pub committed: usize,
    pub finalizers_due: usize,
    pub nanoseconds: usize,
}

pub struct Heap {
    pub(super) space: Space,
    pub(super) allocator: Allocator,
    pub(super) policy: Policy,
    pub(super) stress: Stress,
    pub(super) verifies: bool,
    pub(super) mark_stack: Vec<Object>,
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

    /// The collection that `GCStress` asks for at this chance.
    #[inline]
    pub fn forced_at(&mut self, chance: Chance) -> Option<Collection> {
        self.stress.take(chance, self.allocator.old_bytes)
    }

    fn has_room_for(&self, size: usize) -> bool {
        self.allocator.young_bytes == 0 || self.allocator.young_bytes + size <= self.policy.nursery
    }

    /// The collection that must come before `size` more bytes are allocated.
    pub fn due_before(&mut self, size: usize) -> Option<Collection> {
        let old_bytes = self.allocator.old_bytes;
        let forced = self.forced_at(Chance::Allocation);
        let due = forced.or((!self.has_room_for(size)).then_some(Collection::Young))?;
        Some(if self.policy.wants_full(old_bytes) { Collection::Full } else { due })
    }

    pub fn allocate(&mut self, size: usize) -> Option<usize> {
        let before = self.allocator.young_bytes;
        let cell = self.allocator.allocate(&mut self.space, size, self.stress.run_length());
        globals().ticks.spend((self.allocator.young_bytes - before) / BYTES_PER_TICK);
        cell
    }

    /// Follows a full collection.
    pub fn allocate_or_refuse(&mut self, size: usize) -> Option<usize> {
        let cell = self.allocate(size);
        self.allocator.limit.has_refused |= cell.is_none();
        cell
    }
}

/// Zeroed memory, which the caller must give a header before the next collection. None if one is due first.
#[inline(always)]
pub fn allocate_without_collecting(size: usize) -> Option<usize> {
    allocate_in_run(size).or_else(|| allocate_unless_due(size))
}

#[inline(always)]
pub fn allocate_in_run(size: usize) -> Option<usize> {
    let (class, cell_size) = Class::with_cell_size(size)?;
    let run = &globals().allocators[class.index()];
    let next = run.cursor.get() + cell_size;
    (next <= run.limit.get()).then(|| run.cursor.replace(next))
}

#[inline(never)]
fn allocate_unless_due(size: usize) -> Option<usize> {
    with(|heap| (heap.has_room_for(size) && !heap.stress.covers(Chance::Allocation)).then(|| heap.allocate(size))?)
}

/// Lets `work` allocate a little more than the limit allows.
pub fn with_reserve<T>(work: impl FnOnce() -> T) -> T {
    with(|heap| heap.allocator.limit.emergencies += 1);
    let result = work();
    with(|heap| heap.allocator.limit.emergencies -= 1);
    result
}

pub fn is_offered(chance: Chance) -> bool {
    with(|heap| heap.stress.covers(chance))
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

/// For arrays whose length is known only at run time. With its spare byte, even an empty one exceeds the smallest cell.
pub const ARRAY_CELLS: ArrayCells = ArrayCells {
    base_size: offset_of!(TypeHandle, base_size) as i32,
    element_size: offset_of!(TypeHandle, element_size) as i32,
    sizes: SMALLEST_CELL as i32..=FINE_LIMIT as i32,
    handle: layout::HANDLE as i32,
    length: layout::LENGTH as i32,
};
