//! The three standard streams, with no buffer, and patient whatever mode they are in.
//!
//! A stream that is shared with another process may be non-blocking, and its mode is not ours to change. `std::io`
//! fails when such a stream is not ready; these wait.

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::stdio;
use std::io::{self, IsTerminal, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};

#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    Stdin,
    Stdout,
    Stderr,
}

impl AsFd for Stream {
    fn as_fd(&self) -> BorrowedFd<'_> {
        match self {
            Self::Stdin => stdio::stdin(),
            Self::Stdout => stdio::stdout(),
            Self::Stderr => stdio::stderr(),
        }
    }
}

impl Stream {
    pub fn is_terminal(self) -> bool {
        self.as_fd().is_terminal()
    }

    fn when_ready(self, event: PollFlags, mut transfer: impl FnMut() -> Result<usize, Errno>) -> io::Result<usize> {
        loop {
            match transfer() {
                Err(Errno::INTR) => {}
                Err(Errno::AGAIN) => match poll(&mut [PollFd::new(&self, event)], None) {
                    Ok(_) | Err(Errno::INTR) => {}
                    Err(error) => return Err(error.into()),
                },
                done => return Ok(done?),
            }
        }
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.when_ready(PollFlags::IN, || rustix::io::read(*self, &mut *buffer))
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.when_ready(PollFlags::OUT, || rustix::io::write(*self, bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
