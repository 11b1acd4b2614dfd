//! The standard streams.
//!
//! A program that prints now and then has each piece written at once, as on .NET, so nothing is lost if it hangs or is
//! killed. One that prints in a flood spends its allowance of system calls, and is buffered until it earns more.

use super::memory::First;
use super::{Table, leaf};
use crate::runtime::{self, Object};
use std::cell::RefCell;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::mem::ManuallyDrop;
use std::os::fd::FromRawFd;
use std::time::Instant;

pub const TABLE: Table = &[(
    "NativeConsole",
    &[
        ("Write", leaf!(write_text)),
        ("WriteBytes", leaf!(write_bytes)),
        ("Flush", leaf!(flush)),
        ("ReadBytes", leaf!(read_bytes)),
        ("IsTerminal", leaf!(is_terminal)),
    ],
)];

const STDIN: i32 = 0;
const STDOUT: i32 = 1;
/// One more is earned each millisecond.
const MAX_ALLOWANCE: u32 = 256;
const MAX_BUFFERED: usize = 32 << 10;
/// What a shell reports for a process whose reader went away.
const CLOSED_PIPE_EXIT: i32 = 141;

struct Output {
    pending: Vec<u8>,
    allowance: u32,
    last_write: Option<Instant>,
    /// The first half of a surrogate pair that ended the last piece.
    half_pair: Option<u16>,
}

thread_local! {
    static OUTPUT: ManuallyDrop<RefCell<Output>> = const {
        let output = Output { pending: Vec::new(), allowance: MAX_ALLOWANCE, last_write: None, half_pair: None };
        ManuallyDrop::new(RefCell::new(output))
    };
}

impl Output {
    fn push_text(&mut self, units: &[u16]) {
        if self.half_pair.is_none() && units.iter().fold(0, |all, unit| all | unit) < 0x80 {
            return self.pending.extend(units.iter().map(|&unit| unit as u8));
        }
        let mut units: Vec<u16> = self.half_pair.take().iter().chain(units).copied().collect();
        self.half_pair = units.pop_if(|last| (0xD800..0xDC00).contains(last));
        self.pending.extend(String::from_utf16_lossy(&units).bytes());
    }

    fn is_due(&mut self) -> bool {
        if self.allowance == 0 {
            let idle = self.last_write.map_or(0, |last| last.elapsed().as_millis());
            self.allowance = idle.min(MAX_ALLOWANCE.into()) as u32;
        }
        self.allowance > 0 || self.pending.len() >= MAX_BUFFERED
    }

    fn drain(&mut self, stream: i32) -> io::Result<()> {
        if self.pending.is_empty() {
            return Ok(());
        }
        let written = standard(stream).write_all(&self.pending);
        self.pending.clear();
        self.allowance = self.allowance.saturating_sub(1);
        self.last_write = Some(Instant::now());
        written
    }
}

/// Without the buffer and the lock that `std::io` puts in front of it.
fn standard(stream: i32) -> ManuallyDrop<File> {
    // SAFETY: the three standard descriptors stay open, and this `File` is never dropped.
    ManuallyDrop::new(unsafe { File::from_raw_fd(stream) })
}

fn print(stream: i32, push: impl FnOnce(&mut Output)) {
    if stream != STDOUT {
        flush();
    }
    let written = OUTPUT.with(|output| {
        let mut output = output.borrow_mut();
        push(&mut output);
        if stream != STDOUT || output.is_due() { output.drain(stream) } else { Ok(()) }
    });
    match written {
        Err(error) if stream == STDOUT && error.kind() == ErrorKind::BrokenPipe => runtime::exit(CLOSED_PIPE_EXIT),
        Err(error) if stream == STDOUT => {
            _ = writeln!(io::stderr(), "error: cannot write the program's output: {error}");
            runtime::exit(1)
        }
        _ => {}
    }
}

/// Writes out what the program has printed. A crash may call this in the middle of a write.
pub extern "C" fn flush() {
    OUTPUT.with(|output| {
        if let Ok(mut output) = output.try_borrow_mut() {
            _ = output.drain(STDOUT);
        }
    });
}

extern "C" fn write_text(stream: i32, text: Object, new_line: bool) {
    print(stream, |output| {
        if !text.is_null() {
            output.push_text(text.units());
        }
        if new_line {
            output.push_text(&[b'\n'.into()]);
        }
    });
}

extern "C" fn write_bytes(stream: i32, bytes: First<u8>, length: u32) {
    print(stream, |output| output.pending.extend_from_slice(bytes.slice(length as usize)));
}

extern "C" fn read_bytes(destination: First<u8>, capacity: u32) -> i32 {
    flush();
    loop {
        match standard(STDIN).read(destination.slice_mut(capacity as usize)) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            read => return read.unwrap_or(0) as i32,
        }
    }
}

extern "C" fn is_terminal(stream: i32) -> i32 {
    standard(stream).is_terminal().into()
}
