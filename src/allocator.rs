//! Rust's own memory. A compilation makes hundreds of small, short-lived lists, for which `malloc` is too slow.
//!
//! Small blocks are cut from large ones, and go on a list of their size when freed. They never return to the system.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;

use crate::abi::pages;

const GRAIN: usize = 16;
const LARGEST: usize = 16 << 10;
const CHUNK: usize = 256 << 10;
/// After so many chunks, each further one is a huge page: a run that compiles much then takes far fewer faults.
const SMALL_CHUNKS: usize = 6;
/// Up to this size there is a class for each grain; past it, two to each doubling.
const FINE: usize = 1024;
const CLASSES: usize = FINE / GRAIN + 2 * (LARGEST / FINE).ilog2() as usize + 1;

struct Lists {
    /// A free block starts with the address of the next.
    free: [Cell<*mut u8>; CLASSES],
    /// What is left of the newest chunk.
    rest: Cell<(*mut u8, usize)>,
    chunks: Cell<usize>,
}

thread_local! {
    static LISTS: Lists = const {
        Lists { free: [const { Cell::new(null_mut()) }; CLASSES], rest: Cell::new((null_mut(), 0)), chunks: Cell::new(0) }
    };
}

pub struct Allocator;

/// Has the next chunk be a huge page already, for a run that is sure to fill one.
pub fn expect_large_run() {
    LISTS.with(|lists| lists.chunks.set(lists.chunks.get().max(SMALL_CHUNKS)));
}

/// The class of a small block, and its true size.
#[inline(always)]
fn class_of(size: usize, align: usize) -> Option<(usize, usize)> {
    match size {
        _ if align > GRAIN || size > LARGEST => None,
        ..=FINE => Some((size.div_ceil(GRAIN), size.next_multiple_of(GRAIN))),
        _ => {
            let power = size.next_power_of_two();
            let (class, between) = (FINE / GRAIN + 2 * (power / FINE).ilog2() as usize, power / 4 * 3);
            Some(if size <= between { (class - 1, between) } else { (class, power) })
        }
    }
}

#[cold]
fn cut(lists: &Lists, size: usize) -> *mut u8 {
    let (mut start, mut left) = lists.rest.get();
    if left < size {
        let earlier = lists.chunks.replace(lists.chunks.get() + 1);
        let is_huge = earlier >= SMALL_CHUNKS;
        let (chunk, align) = if is_huge { (pages::HUGE, pages::HUGE) } else { (CHUNK, GRAIN) };
        // SAFETY: the size is not zero, and the alignment is a power of two.
        (start, left) = (unsafe { System.alloc(Layout::from_size_align_unchecked(chunk, align)) }, chunk);
        if is_huge {
            pages::prefer_huge_pages(start as usize, chunk);
        } else if earlier > 0 {
            // A run that has filled one chunk will touch the next, and one call costs less than a fault for each page.
            pages::populate(start as usize, chunk);
        }
    }
    if !start.is_null() {
        lists.rest.set((start.wrapping_add(size), left - size));
    }
    start
}

// SAFETY: a block is on one list or in use, never both; it has its class's size and a grain's alignment; and since
// chunks are never freed, any thread may take over a block by freeing it.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise is passed on.
        let Some((class, size)) = class_of(layout.size(), layout.align()) else {
            return unsafe { System.alloc(layout) };
        };
        LISTS.with(|lists| {
            let block = lists.free[class].get();
            if block.is_null() {
                return cut(lists, size);
            }
            // SAFETY: `dealloc` wrote the link.
            lists.free[class].set(unsafe { block.cast::<*mut u8>().read() });
            block
        })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match class_of(layout.size(), layout.align()) {
            // SAFETY: the block is ours again, and has room for a link.
            Some((class, _)) => {
                LISTS.with(|lists| unsafe { block.cast::<*mut u8>().write(lists.free[class].replace(block)) })
            }
            // SAFETY: a block of this layout came from the system.
            None => unsafe { System.dealloc(block, layout) },
        }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise is passed on, and a new block has `size` bytes.
        unsafe {
            if class_of(layout.size(), layout.align()).is_none() {
                return System.alloc_zeroed(layout);
            }
            let block = self.alloc(layout);
            if !block.is_null() {
                block.write_bytes(0, layout.size());
            }
            block
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        match (class_of(layout.size(), layout.align()), class_of(size, layout.align())) {
            // SAFETY: a block of this layout came from the system.
            (None, None) => unsafe { System.realloc(block, layout, size) },
            (old, new) if old == new => block,
            // SAFETY: the caller vouches for the new layout, and both blocks have the bytes that are copied.
            _ => unsafe {
                let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                if !moved.is_null() {
                    moved.copy_from_nonoverlapping(block, layout.size().min(size));
                    self.dealloc(block, layout);
                }
                moved
            },
        }
    }
}
