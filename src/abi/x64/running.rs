//! The registers of the running thread, and those that a signal has interrupted.

use std::arch::asm;

#[inline(always)]
pub fn stack_pointer() -> usize {
    let sp;
    // SAFETY: it only reads a register.
    unsafe { asm!("mov {}, rsp", out(reg) sp, options(nomem, nostack, preserves_flags)) };
    sp
}

/// A switch leaves the last thread's values in these registers. A new thread would push them at the base of its stack,
/// and so keep their objects alive for all its life.
#[inline(always)]
pub fn clear_registers_of_last_thread() {
    // SAFETY: it writes only the registers that it declares.
    unsafe {
        asm!(
            "xor r12d, r12d; xor r13d, r13d; xor r14d, r14d; xor r15d, r15d",
            out("r12") _, out("r13") _, out("r14") _, out("r15") _,
            options(nostack),
        );
    }
}

/// The registers that a call keeps.
pub type Preserved = [usize; 6];

#[inline(always)]
pub fn save_preserved(preserved: &mut Preserved) {
    // SAFETY: it writes the six words of the array and nothing else.
    unsafe {
        asm!(
            "mov [rdi], rbx; mov [rdi + 8], rbp; mov [rdi + 16], r12",
            "mov [rdi + 24], r13; mov [rdi + 32], r14; mov [rdi + 40], r15",
            in("rdi") preserved.as_mut_ptr(),
            options(nostack, preserves_flags),
        );
    }
}

/// Where the interrupted code was, and its stack pointer.
pub fn interrupted_at(context: &libc::ucontext_t) -> (usize, usize) {
    let registers = &context.uc_mcontext.gregs;
    (registers[libc::REG_RIP as usize] as usize, registers[libc::REG_RSP as usize] as usize)
}

/// Makes it go on at `pc` when the handler returns.
pub fn resume_at(context: &mut libc::ucontext_t, pc: usize) {
    context.uc_mcontext.gregs[libc::REG_RIP as usize] = pc as i64;
}
