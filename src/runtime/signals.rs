//! Faults of the processor: a null check that an access stood in for, an early load, a full stack, a wild
//! pointer, or the first touch of memory that is mapped on demand.

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;

use super::ending::crash;
use super::hooks::{hooks, is_own_thread};
use super::threads;
use super::trace::{self, Line};
use crate::abi::{code, frames, pages, running, sparse};

/// The handler writes whole reports on this stack.
const STACK_SIZE: usize = 1 << 20;

pub fn install() {
    let start = pages::map(STACK_SIZE).unwrap_or_else(|error| pages::refused("a signal stack", error));
    let stack = libc::stack_t { ss_sp: start as *mut c_void, ss_flags: 0, ss_size: STACK_SIZE };
    // SAFETY: the stack is never unmapped, zero is valid for the rest of the action, and `on_fault` has the type that
    // `SA_SIGINFO` asks for.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        action.sa_sigaction = on_fault as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        libc::sigaltstack(&stack, null_mut());
        for signal in [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL] {
            libc::sigaction(signal, &action, null_mut());
        }
    }
}

extern "C" fn on_fault(signal: c_int, info: &libc::siginfo_t, context: &mut libc::ucontext_t) {
    if !is_own_thread() {
        // SAFETY: it installs no code. Native code has faulted on a thread of its own, and will now die of that.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
        return;
    }
    // SAFETY: the kernel fills in the address for each of the signals that lead here.
    let address = unsafe { info.si_addr() } as usize;
    if sparse::fill_in(address) {
        return;
    }
    let (pc, sp) = running::interrupted_at(context);
    let compiled = code::find(pc);
    if let Some(resume) = compiled.and_then(|code| code.after_trap(pc, address)) {
        return running::resume_at(context, resume);
    }

    let mut lines = Vec::from_iter(compiled.map(|code| Line::without_offset(code.info.frames[0].method)));
    let stack = threads::running_stack();
    // SAFETY: the stack is that of the thread which has faulted.
    let _ = unsafe {
        frames::walk_from_fault(stack.in_use(sp), hooks().describe_frame, |step| trace::add(&mut lines, step))
    };
    if stack.is_guard(address) { crash::stack_overflow_in(lines) } else { crash::access_violation(address, lines) }
}
