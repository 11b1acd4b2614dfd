//! The end of the process.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::null_mut;

use crate::output;
use crate::runtime::hooks::hooks;

/// What a shell reports for .NET, which aborts.
pub const EXIT_ABORTED: i32 = 134;

thread_local! {
    /// `Environment.ExitCode`
    pub static EXIT_CODE: Cell<i32> = const { Cell::new(0) };
    pub static HAS_OPENED_LIBRARY: Cell<bool> = const { Cell::new(false) };
    static IS_EXITING: Cell<bool> = const { Cell::new(false) };
}

unsafe extern "C" {
    fn __cxa_finalize(library: *mut c_void);
}

/// Calls the `exiting` hook, and ends the process.
pub fn exit(code: i32) -> ! {
    if !IS_EXITING.replace(true) {
        (hooks().exiting)();
        if code != EXIT_ABORTED {
            finish_native_code();
        }
    }
    output::exit_at_once(code)
}

/// Does for native code what `exit` would: the terminal gets its settings back, and C's streams are flushed.
fn finish_native_code() {
    if HAS_OPENED_LIBRARY.get() {
        // SAFETY: null stands for all libraries and all streams, and the process ends next.
        unsafe {
            __cxa_finalize(null_mut());
            libc::fflush(null_mut());
        }
    }
}
