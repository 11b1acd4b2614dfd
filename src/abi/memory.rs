//! Memory from the kernel.

use std::ffi::c_void;

use rustix::io::Errno;
use rustix::mm::{self, MapFlags, ProtFlags};

/// Maps zeroed, writable pages at exactly `address`, which must be vacant.
pub fn map_at(address: usize, size: usize) -> Result<(), Errno> {
    let flags = MapFlags::PRIVATE | MapFlags::NORESERVE | MapFlags::FIXED_NOREPLACE;
    // SAFETY: `FIXED_NOREPLACE` fails rather than disturb another mapping.
    unsafe { mm::mmap_anonymous(address as *mut c_void, size, ProtFlags::READ | ProtFlags::WRITE, flags) }.map(drop)
}

/// Ends the process, because the kernel refused memory that no program can do without.
pub fn refused(what: &str, error: Errno) -> ! {
    eprintln!("error: cannot map memory for {what}: {error}");
    std::process::exit(2)
}

/// Ends the process, because a region of the address map is full.
pub fn exhausted(what: &str, size: u32) -> ! {
    eprintln!("error: the program needs more than the limit of {} MiB for {what}", size >> 20);
    std::process::exit(2)
}
