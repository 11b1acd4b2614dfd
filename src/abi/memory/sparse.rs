//! Large ranges of zeroed memory, of which a program touches little: the fixed addresses, and the stacks.
//!
//! Mapping them whole costs nothing, but `ulimit -d` and `-v` count it. Under such a limit they are left unmapped, at
//! addresses that nothing else uses, and the handler of faults maps a chunk when it is first touched.

use std::cell::{Cell, RefCell};

use rustix::io::Errno;

use super::map::{CARDS, CARDS_SIZE, DATA, DATA_SIZE, HEAP, HEAP_SIZE};
use super::{pages, quotas};

/// Sizes and addresses are multiples of this.
pub const CHUNK: usize = 64 << 10;
/// The kernel places its own mappings from the top of the address space down, and never gets this far.
const FIRST_STACK: usize = HEAP + HEAP_SIZE;
const STACKS_END: usize = 1 << 45;
/// Each stack is taken to need this much of a limit. Refusing a thread can be handled, but refusing a chunk cannot.
const SHARE_OF_A_STACK: usize = 1 << 20;

thread_local! {
    /// The fixed range, if chunks are mapped on demand.
    static FIXED: Cell<Option<(usize, usize)>> = const { Cell::new(None) };
    static NEXT_STACK: Cell<usize> = const { Cell::new(FIRST_STACK) };
    static STACKS_IN_USE: Cell<usize> = const { Cell::new(0) };
    /// The starts and sizes of the stacks that were released.
    static SPARE_STACKS: RefCell<Vec<(usize, usize)>> = const { RefCell::new(Vec::new()) };
}

/// Reserves everything from [`DATA`] to the end of the card table. Comes first, and once.
pub fn reserve_fixed() {
    let (address, size) = (DATA as usize, (CARDS + CARDS_SIZE - DATA) as usize);
    // A kernel that never overcommits may refuse it too.
    if quotas::of_mappings().is_some() || pages::map_at(address, size).is_err() {
        FIXED.set(Some((address, address + size)));
    } else {
        // Every call in Tier0 reads an entry, and a large program's are spread over more pages than the TLB holds.
        pages::prefer_huge_pages(address + pages::HUGE, DATA_SIZE as usize - pages::HUGE);
    }
}

/// A range of which the first `guard` bytes cannot be touched.
pub fn reserve_stack(size: usize, guard: usize) -> Result<usize, Errno> {
    let (start, guarded) = if FIXED.get().is_some() {
        let start = vacant_range(size)?;
        (start, pages::map_at(start, guard))
    } else {
        (pages::map(size)?, Ok(()))
    };
    // SAFETY: the range is new, so nothing uses these pages.
    guarded.and_then(|()| unsafe { pages::forbid(start, guard) }).map(|()| start).inspect_err(|_| {
        // SAFETY: nor will anything.
        unsafe { release_stack(start, size) }
    })
}

fn vacant_range(size: usize) -> Result<usize, Errno> {
    let is_one_too_many = quotas::of_mappings().is_some_and(|limit| STACKS_IN_USE.get() > limit / SHARE_OF_A_STACK);
    if is_one_too_many || size > STACKS_END - NEXT_STACK.get() {
        return Err(Errno::NOMEM);
    }
    STACKS_IN_USE.set(STACKS_IN_USE.get() + 1);
    let spare = SPARE_STACKS.with_borrow_mut(|spare| spare.pop_if(|(_, spare_size)| *spare_size == size));
    Ok(spare.map_or_else(|| NEXT_STACK.replace(NEXT_STACK.get() + size), |(start, _)| start))
}

/// # Safety
/// The range came from [`reserve_stack`], and nothing uses it again.
pub unsafe fn release_stack(start: usize, size: usize) {
    // SAFETY: the caller vouches for it.
    unsafe { pages::unmap(start, size) };
    if FIXED.get().is_some() {
        STACKS_IN_USE.set(STACKS_IN_USE.get() - 1);
        SPARE_STACKS.with_borrow_mut(|spare| spare.push((start, size)));
    }
}

/// Follows a fault at `address`, and says whether the access can be tried again.
pub fn fill_in(address: usize) -> bool {
    let Some((start, end)) = FIXED.get() else { return false };
    let what = match address {
        _ if (start..end).contains(&address) => "the runtime's data",
        _ if (FIRST_STACK..NEXT_STACK.get()).contains(&address) => "a thread's stack",
        _ => return false,
    };
    match pages::map_at(address & !(CHUNK - 1), CHUNK) {
        Ok(()) => true,
        // It is a guard.
        Err(Errno::EXIST) => false,
        Err(error) => pages::refused(what, error),
    }
}
