//! All the x86-64 code that does not come from the compiler. Each part uses only those before it:
//!
//! - `running`: the registers of the running thread.
//! - `thunks`: between Rust and the managed convention.
//! - `stubs`: from an entry or a vtable to a thunk.
//! - `system_v`: between a block of arguments and C's convention.
//! - `rows`: one instruction at a time, for Tier0.
//! - `polled_copy`: a method again, with polls.

pub mod polled_copy;
pub mod rows;
pub mod running;
pub mod stubs;
pub mod system_v;
pub mod thunks;
