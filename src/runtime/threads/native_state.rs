//! What each managed thread keeps of its dealings with native code and the runtime.

use std::cell::Cell;

#[derive(Clone, Copy)]
pub struct NativeState {
    /// As its last native call left it.
    pub errno: i32,
    /// `Marshal.GetLastPInvokeError`
    pub last_error: i32,
    /// How many callbacks it is in. Their C callers may hold locks, so no poll switches threads there.
    pub callbacks: u32,
    /// By the runtime, one within the making of another.
    pub exceptions_being_made: u32,
}

const INITIAL: NativeState = NativeState { errno: 0, last_error: 0, callbacks: 0, exceptions_being_made: 0 };

thread_local! {
    static RUNNING: Cell<NativeState> = const { Cell::new(INITIAL) };
}

/// Lets `work` read and change the state of the running thread.
#[inline]
pub fn native_state<T>(work: impl FnOnce(&mut NativeState) -> T) -> T {
    let mut state = RUNNING.get();
    let result = work(&mut state);
    RUNNING.set(state);
    result
}

/// Makes it that of a new thread. One that has run before puts its own back.
pub(super) fn reset() {
    RUNNING.set(INITIAL);
}
