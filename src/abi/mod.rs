//! What generated code and Rust agree on. `docs/architecture.md` gives the calling convention. Addresses below 2 GiB are
//! `u32`s here. Each part uses only those before it:
//!
//! - `records`: what a call between the two leaves on the stack, and how it ends.
//! - `memory`: pages, the address map and code memory.
//! - `x64`: thunks and stubs, which are all that depends on the processor.
//! - `handles`: the entries of methods, and the handles of types.
//! - `frames`: walking a stack.
//! - `polls`: installing a method, and the copy of it that lets other threads run.

pub mod frames;
mod handles;
mod memory;
pub mod polls;
mod records;
mod x64;

pub use frames::Tier0State;
pub use handles::entry::{Entry, entry};
pub use handles::handle::{self, Selector, TypeHandle, selector, type_handle};
pub use memory::map::globals;
pub use memory::{code, map, pages, quotas, sparse};
pub use polls::install;
pub use records::{Caller, Failed, Outcome, Tier0Frame};
pub use x64::thunks::{Registers, call};
pub use x64::{rows, running, system_v, thunks};

/// The Rust functions whose addresses are built into thunks.
pub struct Handlers {
    /// Runs a method whose entry has no code. It gets the entry.
    pub enter: thunks::Handler,
    /// Runs on the first call through a slot of a vtable. It gets the slot.
    pub vtable_miss: thunks::Handler,
    /// Runs when a poll finds that the ticks have run out.
    pub poll: extern "C" fn(),
}

/// Maps memory, and then makes the thunks in it. The handler of faults must be in place, for [`sparse`].
pub fn init(handlers: &Handlers) {
    sparse::reserve_fixed();
    code::init();
    thunks::init(handlers.enter);
    handle::init(handlers.vtable_miss);
    polls::init(handlers.poll);
}
