//! Memory from the kernel.

use std::ffi::c_void;
use std::ptr::null_mut;

use rustix::io::Errno;
use rustix::mm::{self, Advice, MapFlags, MprotectFlags, ProtFlags};

use crate::output;

pub const HUGE: usize = 2 << 20;

/// Maps zeroed, writable pages at exactly `address`, which must be vacant.
pub fn map_at(address: usize, size: usize) -> Result<(), Errno> {
    let flags = MapFlags::PRIVATE | MapFlags::NORESERVE | MapFlags::FIXED_NOREPLACE;
    // SAFETY: `FIXED_NOREPLACE` fails rather than disturb another mapping.
    unsafe { mm::mmap_anonymous(address as *mut c_void, size, ProtFlags::READ | ProtFlags::WRITE, flags) }.map(drop)
}

/// Maps zeroed, writable pages wherever there is room.
pub fn map(size: usize) -> Result<usize, Errno> {
    let (access, flags) = (ProtFlags::READ | ProtFlags::WRITE, MapFlags::PRIVATE | MapFlags::NORESERVE);
    // SAFETY: the kernel picks an address that nothing uses.
    unsafe { mm::mmap_anonymous(null_mut(), size, access, flags) }.map(|start| start as usize)
}

/// # Safety
/// Nothing uses these pages again.
pub unsafe fn unmap(address: usize, size: usize) {
    // SAFETY: the caller vouches for it. A failure only leaves the pages mapped.
    let _ = unsafe { mm::munmap(address as *mut c_void, size) };
}

/// Makes any access to these pages a fault.
///
/// # Safety
/// They hold nothing that is in use.
pub unsafe fn forbid(address: usize, size: usize) -> Result<(), Errno> {
    // SAFETY: the caller vouches for it.
    unsafe { mm::mprotect(address as *mut c_void, size, MprotectFlags::empty()) }
}

/// Gives the pages back to the kernel, and says whether it took them. Private ones then read as zeros.
///
/// # Safety
/// They are shared, or hold nothing that is in use.
pub unsafe fn discard(address: usize, size: usize) -> bool {
    // SAFETY: the caller vouches for it.
    unsafe { mm::madvise(address as *mut c_void, size, Advice::LinuxDontNeed) }.is_ok()
}

pub fn prefer_huge_pages(address: usize, size: usize) {
    // SAFETY: this advice changes no contents. A kernel that refuses it only costs time.
    let _ = unsafe { mm::madvise(address as *mut c_void, size, Advice::LinuxHugepage) };
}

/// Has the kernel supply the whole pages of a range now.
pub fn populate(address: usize, size: usize) {
    const PAGE: usize = 4096;
    let (start, end) = (address.next_multiple_of(PAGE), (address + size) / PAGE * PAGE);
    // SAFETY: this advice changes no contents. A kernel that refuses it only costs time.
    let _ = unsafe { mm::madvise(start as *mut c_void, end.saturating_sub(start), Advice::LinuxPopulateWrite) };
}

/// The bytes of memory that the machine has.
pub fn physical_size() -> usize {
    // SAFETY: `sysconf` only reads settings.
    let [pages, page_size] = [libc::_SC_PHYS_PAGES, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) });
    usize::try_from(pages * page_size).unwrap_or(usize::MAX)
}

/// Ends the process, because the kernel refused memory that no program can do without.
pub fn refused(what: &str, error: Errno) -> ! {
    output::message(format_args!("error: cannot map memory for {what}: {error}"));
    output::exit_at_once(output::EXIT_BAD_INPUT.into())
}

/// Ends the process, because a region of the address map is full.
pub fn exhausted(what: &str, size: u32) -> ! {
    output::message(format_args!("error: the program needs more than the limit of {} MiB for {what}", size >> 20));
    output::exit_at_once(output::EXIT_BAD_INPUT.into())
}
