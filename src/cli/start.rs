//! What Rust's own start would do, but for finding the end of the stack, which reads `/proc` and so slows a short run.

use std::fs::File;
use std::os::fd::{AsRawFd, IntoRawFd};

pub fn prepare_process() {
    // A write to a closed pipe, or past `ulimit -f`, then fails, and its writer sees that.
    for signal in [libc::SIGPIPE, libc::SIGXFSZ] {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
    // A file that was opened later would take the place of a closed stdout, and get the program's output.
    while let Ok(null) = File::options().read(true).write(true).open("/dev/null")
        && null.as_raw_fd() <= libc::STDERR_FILENO
    {
        _ = null.into_raw_fd();
    }
}
