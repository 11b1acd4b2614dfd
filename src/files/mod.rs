//! The user's files: none that was read is ever written, and none is left half written.

mod inputs;
mod mapping;

pub use inputs::{check_output, is_open_on, is_same_file, note_input};
pub use mapping::map;

use crate::output::Stream;
use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Component, Path, PathBuf};

/// Reads a whole file, and keeps it from being written.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    note_input(path);
    fs::read(path)
}

/// From the root, and without `..`. A link at its end is not followed, so the file keeps its name and its neighbours.
pub fn full_path(path: &Path) -> PathBuf {
    let full = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolved = || Some(fs::canonicalize(full.parent()?).ok()?.join(full.file_name()?));
    full.components().any(|part| part == Component::ParentDir).then(resolved).flatten().unwrap_or(full)
}

/// The stream that already writes to the file at `path`, as with `/dev/stdout`.
pub fn stream_to(path: &Path) -> Option<Stream> {
    [Stream::Stdout, Stream::Stderr].into_iter().find(|stream| is_open_on(stream, path))
}

/// Replaces a file in one step, so that a full disk or Ctrl-C never leaves a part of it.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // What a shell's `>>` has put there must stay.
    if let Some(mut stream) = stream_to(path) {
        return stream.write_all(contents);
    }
    // A device or a pipe can't be replaced.
    if path.exists() && !path.is_file() {
        return fs::write(path, contents);
    }
    let target = if path.is_symlink() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let folder = target.parent().unwrap_or(&target);
    fs::metadata(folder)?;
    let mut draft = tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder)?;
    draft.as_file_mut().write_all(contents)?;
    draft.persist(&target)?;
    Ok(())
}

/// Opens a log that starts empty, unless it is a stream's file and so holds more than the log.
pub fn create_log(path: &Path, open_flags: i32) -> io::Result<fs::File> {
    match stream_to(path).filter(|_| path.is_file()) {
        Some(stream) => Ok(stream.as_fd().try_clone_to_owned()?.into()),
        None => {
            let flags = open_flags | libc::O_APPEND;
            fs::File::options().write(true).create(true).truncate(true).custom_flags(flags).open(path)
        }
    }
}
