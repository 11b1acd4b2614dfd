//! What Rust's own start would do, but for finding the end of the stack, which took 4% of a short run.

use std::fs::File;
use std::os::fd::{AsRawFd, IntoRawFd};

pub fn prepare_process() {
    // SAFETY: ignoring a signal runs no code. A write to a closed pipe then fails, and its writer sees that.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
    // A file that was opened later would take the place of a closed stdout, and get the program's output.
    while let Ok(null) = File::options().read(true).write(true).open("/dev/null")
        && null.as_raw_fd() <= libc::STDERR_FILENO
    {
        _ = null.into_raw_fd();
    }
}
