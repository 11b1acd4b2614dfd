//! Large files of which a run reads little.

use rustix::mm::{self, MapFlags, ProtFlags};
use std::fs::File;
use std::io;
use std::path::Path;

/// The contents of a file, for the rest of the run. This keeps it from being written.
pub fn map(path: &Path) -> io::Result<&'static [u8]> {
    super::note_input(path);
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    if metadata.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    } else if metadata.len() == 0 {
        return Ok(&[]);
    }
    let size = metadata.len() as usize;
    // SAFETY: the kernel picks an address that nothing uses, and the pages are never unmapped. As for any program
    // that is running, its files must not be rewritten in place meanwhile.
    unsafe {
        let start = mm::mmap(std::ptr::null_mut(), size, ProtFlags::READ, MapFlags::PRIVATE, &file, 0)?;
        Ok(std::slice::from_raw_parts(start.cast(), size))
    }
}
