//! Ends a turn that takes far longer than its count says, as that of a loop which copies large arrays does.

use std::ffi::c_int;
use std::ptr::null_mut;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use crate::abi::globals;

/// In microseconds of the process's own running, so that a busy machine changes no schedule.
const PERIOD: libc::suseconds_t = 10_000;

/// How many periods a turn may last. Once one was cut short the schedule cannot repeat, and there is no reason to wait.
static PATIENCE: AtomicU32 = AtomicU32::new(25);
static PERIODS_IN_TURN: AtomicU32 = AtomicU32::new(0);

pub fn start() {
    // SAFETY: zero is valid for the rest of the action, and `on_period` only touches atomics.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        action.sa_sigaction = on_period as *const () as usize;
        action.sa_flags = libc::SA_RESTART | libc::SA_ONSTACK;
        libc::sigaction(libc::SIGVTALRM, &action, null_mut());
    }
    set_period(PERIOD);
}

pub fn stop() {
    set_period(0);
}

fn set_period(microseconds: libc::suseconds_t) {
    let period = libc::timeval { tv_sec: 0, tv_usec: microseconds };
    // SAFETY: it only reads the setting, and the signal has a handler.
    unsafe {
        libc::setitimer(libc::ITIMER_VIRTUAL, &libc::itimerval { it_interval: period, it_value: period }, null_mut())
    };
}

pub fn note_new_turn() {
    PERIODS_IN_TURN.store(0, Relaxed);
}

extern "C" fn on_period(_signal: c_int) {
    let ticks = &globals().ticks;
    if PERIODS_IN_TURN.fetch_add(1, Relaxed) >= PATIENCE.load(Relaxed) && ticks.get() >= 0 {
        ticks.set(-1);
        PATIENCE.store(1, Relaxed);
    }
}
