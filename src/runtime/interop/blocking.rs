//! The native functions that may wait for the outside world, which must not stop every managed thread meanwhile.
//!
//! They are known by name. A call that will not wait is made in place, so that the schedule stays repeatable.

use std::cell::{LazyCell, RefCell};
use std::ffi::CStr;
use std::os::fd::{AsFd, BorrowedFd};

use rustc_hash::FxHashMap;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{FileType, OFlags, fcntl_getfl, fstat, stat};

use crate::output::Stream;
use crate::runtime::{raw, threads};

#[derive(Clone, Copy)]
enum Conduct {
    Waits,
    /// The first argument of these three is a file descriptor.
    Reads,
    Writes,
    Connects,
    ReadsStdin,
    /// The first argument is a path. A named pipe waits for its other end.
    Opens,
    /// From now on, the framework's signal thread may call back.
    Subscribes,
}

fn conduct_of(name: &str) -> Option<Conduct> {
    Some(match name.strip_prefix("SystemNative_") {
        Some("Poll" | "Select" | "WaitForSocketEvents" | "GetHostEntryForName" | "GetNameInfo") => Conduct::Waits,
        Some("Read" | "Receive" | "ReceiveMessage" | "Accept" | "ReadEvents") => Conduct::Reads,
        Some("Write" | "Send" | "SendMessage" | "SendFile") => Conduct::Writes,
        Some("Connect" | "Connectx") => Conduct::Connects,
        Some("Open") => Conduct::Opens,
        Some("ReadStdin") => Conduct::ReadsStdin,
        Some("RegisterForSigChld" | "EnablePosixSignalHandling") => Conduct::Subscribes,
        Some(_) => return None,
        None => match name {
            "sleep" | "usleep" | "nanosleep" | "poll" | "select" | "epoll_wait" => Conduct::Waits,
            "pthread_join" | "sem_wait" | "wait" | "waitpid" | "system" => Conduct::Waits,
            "read" | "readv" | "recv" | "recvfrom" | "recvmsg" | "accept" => Conduct::Reads,
            "write" | "writev" | "send" | "sendto" | "sendmsg" => Conduct::Writes,
            "connect" => Conduct::Connects,
            _ => return None,
        },
    })
}

/// A device and an inode.
type FileId = (u64, u64);

thread_local! {
    static BY_ADDRESS: RefCell<FxHashMap<usize, Conduct>> = RefCell::default();
    static OUTPUTS: LazyCell<[Option<FileId>; 2]> =
        LazyCell::new(|| [Stream::Stdout, Stream::Stderr].map(|stream| pipe_or_socket(stream.as_fd())));
}

pub fn note_symbol(name: &str, address: usize) {
    BY_ADDRESS.with_borrow_mut(|known| known.extend(conduct_of(name).map(|conduct| (address, conduct))));
}

/// Whether the call may wait while another thread has work.
///
/// # Safety
/// The function's arguments lie at `arguments`.
pub unsafe fn would_stop_others(function: usize, arguments: usize) -> bool {
    let Some(conduct) = BY_ADDRESS.with_borrow(|known| known.get(&function).copied()) else { return false };
    let file = || {
        // SAFETY: the caller's promise. The descriptor is only asked about, so one that is not open does no harm.
        unsafe { Some(raw::read::<i32>(arguments)).filter(|&number| number >= 0).map(|it| BorrowedFd::borrow_raw(it)) }
    };
    match conduct {
        Conduct::Subscribes => {
            threads::expect_callbacks();
            false
        }
        _ if !threads::has_rival() => false,
        Conduct::Waits => true,
        Conduct::Reads => file().is_some_and(read_would_wait),
        Conduct::Writes => file().is_some_and(write_may_wait),
        Conduct::Connects => file().is_some_and(is_blocking),
        // SAFETY: the caller's promise, and the framework ends a path with a zero.
        Conduct::Opens => is_named_pipe(unsafe { CStr::from_ptr(raw::read::<usize>(arguments) as *const _) }),
        Conduct::ReadsStdin => read_would_wait(Stream::Stdin.as_fd()),
    }
}

fn is_named_pipe(path: &CStr) -> bool {
    stat(path).is_ok_and(|status| FileType::from_raw_mode(status.st_mode) == FileType::Fifo)
}

fn is_blocking(file: BorrowedFd) -> bool {
    fcntl_getfl(file).is_ok_and(|flags| !flags.contains(OFlags::NONBLOCK))
}

fn read_would_wait(file: BorrowedFd) -> bool {
    poll(&mut [PollFd::new(&file, PollFlags::IN)], Some(&Timespec::default())) != Ok(1) && is_blocking(file)
}

/// Whoever reads stdout and stderr needs no thread of this process, and its pace must not change the schedule.
fn write_may_wait(file: BorrowedFd) -> bool {
    pipe_or_socket(file).is_some_and(|id| !OUTPUTS.with(|outputs| outputs.contains(&Some(id)))) && is_blocking(file)
}

fn pipe_or_socket(file: BorrowedFd) -> Option<FileId> {
    let status = fstat(file).ok()?;
    matches!(FileType::from_raw_mode(status.st_mode), FileType::Fifo | FileType::Socket)
        .then_some((status.st_dev, status.st_ino))
}
