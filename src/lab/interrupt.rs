//! Ctrl-C as an error value, so that on the way out children are killed and scratch files removed.

use std::fmt;
use std::sync::atomic::{AtomicI32, Ordering};

static SIGNAL: AtomicI32 = AtomicI32::new(0);

#[derive(Debug)]
pub struct Interrupted {
    signal: i32,
}

impl Interrupted {
    /// What a shell would report had the signal ended the process.
    pub fn exit_code(&self) -> u8 {
        128 + self.signal as u8
    }
}

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

/// From now on, the signals that ask a process to end only make [`check`] fail.
pub fn defer() {
    extern "C" fn record(signal: i32) {
        SIGNAL.store(signal, Ordering::Relaxed);
    }
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT] {
        // SAFETY: `record` only stores to an atomic, which is safe in a signal handler.
        unsafe {
            // A signal that was ignored, as under nohup, stays so.
            if libc::signal(signal, record as *const () as libc::sighandler_t) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
}

pub fn check() -> Result<(), Interrupted> {
    match SIGNAL.load(Ordering::Relaxed) {
        0 => Ok(()),
        signal => Err(Interrupted { signal }),
    }
}
