//! What each managed thread keeps of its dealings with native code.

use std::cell::Cell;

#[derive(Clone, Copy)]
pub struct NativeState {
    /// As its last native call left it.
    pub errno: i32,
    /// `Marshal.GetLastPInvokeError`
    pub last_error: i32,
    /// How many callbacks it is in. Their C callers may hold locks, so no poll switches threads there.
    pub callbacks: u32,
}

const INITIAL: NativeState = NativeState { errno: 0, last_error: 0, callbacks: 0 };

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
