//! The record of the files that this process has read.

use crate::output::Stream;
use anyhow::{Result, bail};
use rustix::fs::{Stat, fstat, stat};
use std::collections::BTreeSet;
use std::os::fd::AsFd;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

/// Paths, not inodes: a scratch file's inode is used again once the file is gone.
fn inputs() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    INPUTS.lock().expect("a panic ends the process")
}

pub fn note_input(path: &Path) {
    inputs().insert(path.to_owned());
}

/// Fails if `path` is a file that was read, by whatever name.
pub fn check_output(path: &Path) -> Result<()> {
    // A terminal or a pipe can be both read and written.
    if !path.is_file() {
        return Ok(());
    }
    if is_open_on(Stream::Stdin, path) {
        bail!("{} is also stdin; name another file to write", path.display());
    }
    match inputs().iter().find(|input| is_same_file(input, path)) {
        Some(input) if input == path => bail!("{} is an input; name another file to write", path.display()),
        Some(input) => bail!("{} is the input {}; name another file to write", path.display(), input.display()),
        None => Ok(()),
    }
}

/// Whether both paths lead to one file, or would once it is made.
pub fn is_same_file(left: &Path, right: &Path) -> bool {
    let place = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        Some((identity(stat(path.parent()?))?, path.file_name()?.to_owned()))
    };
    match (identity(stat(left)), identity(stat(right))) {
        (None, None) => place(left).is_some_and(|left| Some(left) == place(right)),
        (left, right) => left == right,
    }
}

pub fn is_open_on(descriptor: impl AsFd, path: &Path) -> bool {
    identity(stat(path)).is_some_and(|file| Some(file) == identity(fstat(descriptor)))
}

fn identity(status: rustix::io::Result<Stat>) -> Option<(u64, u64)> {
    status.ok().map(|status| (status.st_dev, status.st_ino))
}
