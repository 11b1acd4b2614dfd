//! The fixed addresses of a run.
//!
//! The binary's code is linked to start where [`CODE`] ends, and Linux leaves these ranges empty. So all that code names
//! can be a 32-bit immediate, and is the same in every run. Pages cost nothing until they are touched.

use std::cell::Cell;
use std::mem::offset_of;
use std::sync::atomic::{AtomicI64, Ordering};

use super::pages;
use crate::abi::Tier0Frame;
use crate::abi::records::Transition;

/// An access below this address is a null reference.
pub const NULL_LIMIT: usize = 0x1_0000;

/// [`Globals`], and after it all that lives for ever: entries, type handles, statics, probes and frozen objects.
pub const DATA: u32 = 0x1000_0000;
pub const DATA_SIZE: u32 = 0x3000_0000;

/// The `i`-th argument that finds no register is at `OVERFLOW_ARGS + 8 * i`.
pub const OVERFLOW_ARGS: u32 = DATA + DATA_SIZE;
/// Enough for 65,535 parameters of four fields each.
pub const OVERFLOW_ARGS_SIZE: u32 = 4 << 20;
/// Where a tail call leaves its large structs.
pub const TAIL_CALL_AREA: u32 = OVERFLOW_ARGS + OVERFLOW_ARGS_SIZE;
pub const TAIL_CALL_AREA_SIZE: u32 = 60 << 20;

/// A store of a reference to `address` in the heap is followed by `mov byte [CARDS + (address >> CARD_SHIFT)], 1`.
/// The table covers every address below the heap's end, so a store into an object needs no range check.
pub const CARDS: u32 = TAIL_CALL_AREA + TAIL_CALL_AREA_SIZE;
pub const CARD_SHIFT: u32 = 9;
pub(super) const CARDS_SIZE: u32 = ((HEAP + HEAP_SIZE) >> CARD_SHIFT) as u32;

pub const CODE: u32 = 0x6000_0000;
pub const CODE_SIZE: u32 = 0x1000_0000;

/// An address is in the heap if and only if `address >> HEAP_SHIFT == 1`.
pub const HEAP_SHIFT: u32 = 36;
pub const HEAP: usize = 1 << HEAP_SHIFT;
pub const HEAP_SIZE: usize = 1 << HEAP_SHIFT;

pub const SIZE_CLASSES: usize = 64;

/// The runtime's hot variables. The scheduler swaps those that belong to a thread.
#[repr(C)]
pub struct Globals {
    /// The exception in flight. Whoever takes it leaves zero, or it stays reachable.
    pub exception: Cell<usize>,
    /// How many filters have yet to decline it.
    pub declined: Cell<u32>,
    /// The first free byte of the side stack, which grows upward. A multiple of 16.
    pub side_top: Cell<usize>,
    /// The end of the side stack, and the start of the thread statics.
    pub side_limit: Cell<usize>,
    /// The newest Tier0 frame of this thread, or null.
    pub tier0_top: Cell<*const Tier0Frame>,
    /// The newest call from managed code into Rust, or null.
    pub(in crate::abi) transition: Cell<*const Transition>,
    /// Rust is not entered below this address of the native stack.
    pub stack_limit: Cell<usize>,
    pub allocators: [Allocator; SIZE_CLASSES],
    /// Whether threads compete, so that their work is counted: see `abi::polls`.
    pub is_polling: Cell<bool>,
    /// What is left of the running thread's turn. It is over when this is negative.
    pub ticks: Ticks,
}

/// A `Cell` that a signal handler may set too.
#[repr(transparent)]
pub struct Ticks(AtomicI64);

impl Ticks {
    #[inline(always)]
    pub fn get(&self) -> i64 {
        self.0.load(Ordering::Relaxed)
    }

    #[inline(always)]
    pub fn set(&self, ticks: i64) {
        self.0.store(ticks, Ordering::Relaxed);
    }

    #[inline(always)]
    pub fn spend(&self, ticks: usize) {
        self.set(self.get().wrapping_sub(ticks as i64));
    }
}

/// A run of zeroed cells of one size class. A cell is there if `cursor + cell size <= limit`.
#[repr(C)]
pub struct Allocator {
    pub cursor: Cell<usize>,
    pub limit: Cell<usize>,
}

pub const EXCEPTION: u32 = DATA + offset_of!(Globals, exception) as u32;
pub const DECLINED: u32 = DATA + offset_of!(Globals, declined) as u32;
pub const SIDE_TOP: u32 = DATA + offset_of!(Globals, side_top) as u32;
pub const SIDE_LIMIT: u32 = DATA + offset_of!(Globals, side_limit) as u32;
pub const TIER0_TOP: u32 = DATA + offset_of!(Globals, tier0_top) as u32;
pub const TRANSITION: u32 = DATA + offset_of!(Globals, transition) as u32;
pub const IS_POLLING: u32 = DATA + offset_of!(Globals, is_polling) as u32;
pub const TICKS: u32 = DATA + offset_of!(Globals, ticks) as u32;
pub const ALLOCATORS: u32 = DATA + offset_of!(Globals, allocators) as u32;

/// A native frame larger than this touches its pages this far apart, so that it cannot step over the guard.
pub const STACK_PROBE_STEP: u32 = 64 << 10;

#[inline(always)]
pub fn globals() -> &'static Globals {
    // SAFETY: `abi::init` maps zeroed memory here before anything runs, zero is valid for every field, and the `Cell`s
    // keep the reference on the one thread that runs the program.
    unsafe { &*(DATA as usize as *const Globals) }
}

#[inline(always)]
pub fn in_heap(address: usize) -> bool {
    address >> HEAP_SHIFT == 1
}

thread_local! {
    static FREE: Cell<u32> = const { Cell::new(DATA + size_of::<Globals>() as u32) };
}

/// Zeroed bytes that live for ever. `align` is a power of two.
pub fn allocate(size: usize, align: u32) -> u32 {
    let address = FREE.get().next_multiple_of(align);
    if size > (DATA + DATA_SIZE).saturating_sub(address) as usize {
        pages::exhausted("statics, literals and type data", DATA_SIZE);
    }
    FREE.set(address + size as u32);
    address
}

/// Moves `value` to an address below 2 GiB, for ever.
pub fn leak<T>(value: T) -> &'static T {
    let place = allocate(size_of::<T>(), align_of::<T>() as u32) as usize as *mut T;
    // SAFETY: `allocate` gave aligned bytes that nothing else uses and nothing frees.
    unsafe {
        place.write(value);
        &*place
    }
}

/// The same for `count` default values.
pub fn leak_defaults<T: Default>(count: usize) -> &'static [T] {
    let place = allocate(count * size_of::<T>(), align_of::<T>() as u32) as usize as *mut T;
    // SAFETY: as for `leak`, and there is room for `count` values.
    unsafe {
        (0..count).for_each(|index| place.add(index).write(T::default()));
        std::slice::from_raw_parts(place, count)
    }
}

/// Whether `size` bytes at `address` were given out by [`allocate`].
pub fn is_allocated(address: usize, size: usize) -> bool {
    address >= DATA as usize && address.saturating_add(size) <= FREE.get() as usize
}
