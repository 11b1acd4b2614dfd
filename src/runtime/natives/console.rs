//! The program's standard streams.
//!
//! Each piece of output is written at once, as on .NET. A buffer would lose its lines when the program is killed.

use super::memory::Span;
use super::{Table, full, leaf};
use crate::abi::Failed;
use crate::output::Stream;
use crate::output::{self, EXIT_CLOSED_PIPE};
use crate::runtime::{self, Object, exceptions, threads};
use smallvec::SmallVec;
use std::cell::Cell;
use std::io::{ErrorKind, Read, Write};

pub const TABLE: Table = &[(
    "NativeConsole",
    &[
        ("Write", leaf!(write_text, _, _, _)),
        ("WriteBytes", leaf!(write_bytes, _, _)),
        ("ReadBytes", full!(read_bytes)),
        ("IsTerminal", leaf!(is_terminal, _)),
    ],
)];

/// By the numbers that the library gives them.
const STREAMS: [Stream; 3] = [Stream::Stdin, Stream::Stdout, Stream::Stderr];
/// What a system call counts for in the thread's turn.
const TICKS_PER_WRITE: usize = 500;
const EXIT_OUTPUT_LOST: i32 = 1;

thread_local! {
    /// For each stream, the first half of a surrogate pair that ended its last piece.
    static HALF_PAIRS: [Cell<Option<u16>>; 3] = const { [const { Cell::new(None) }; 3] };
}

fn print(stream: u32, bytes: &[u8]) {
    let mut stream = STREAMS[stream as usize];
    threads::spend(TICKS_PER_WRITE);
    match stream.write_all(bytes) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => runtime::exit(EXIT_CLOSED_PIPE.into()),
        Err(error) => {
            output::message(format_args!("error: cannot write the program's output: {error}"));
            runtime::exit(EXIT_OUTPUT_LOST)
        }
    }
}

extern "C" fn write_text(stream: u32, text: Object, new_line: bool) {
    let text = if text.is_null() { &[] } else { text.units() };
    let mut bytes = SmallVec::<[u8; 256]>::new();
    HALF_PAIRS.with(|half_pairs| {
        let half_pair = &half_pairs[stream as usize];
        if half_pair.get().is_none() && text.iter().fold(0, |all, unit| all | unit) < 0x80 {
            return bytes.extend(text.iter().map(|&unit| unit as u8));
        }
        let mut units: Vec<u16> = half_pair.take().iter().chain(text).copied().collect();
        half_pair.set(units.pop_if(|last| !new_line && (0xD800..0xDC00).contains(last)));
        bytes.extend(String::from_utf16_lossy(&units).bytes());
    });
    bytes.extend(new_line.then_some(b'\n'));
    print(stream, &bytes);
}

extern "C" fn write_bytes(stream: u32, bytes: Span<u8>) {
    print(stream, bytes.items());
}

fn read_bytes(mut destination: Span<u8>) -> Result<i32, Failed> {
    threads::wait_for_input();
    match Stream::Stdin.read(destination.items_mut()) {
        Ok(count) => Ok(count as i32),
        Err(error) => Err(exceptions::raise_named("System.IO.IOException", &format!("Cannot read stdin: {error}"))),
    }
}

extern "C" fn is_terminal(stream: u32) -> i32 {
    STREAMS[stream as usize].is_terminal().into()
}
