//! What generated code and Rust agree on: the address map, entries, type handles, frames, thunks and code memory.
//!
//! `docs/architecture.md` gives the calling convention. Addresses below 2 GiB are `u32`s here.

pub mod code;
mod entry;
pub mod frames;
pub mod handle;
pub mod map;
pub mod memory;
mod mirror;
pub mod polls;
pub mod quotas;
pub mod rows;
pub mod sparse;
pub mod system_v;
pub mod thunks;

pub use entry::{Entry, entry};
pub use frames::{Tier0Frame, Tier0State};
pub use handle::{Selector, TypeHandle, selector, type_handle};
pub use map::globals;
pub use thunks::{Caller, Outcome, Registers, call};

/// A managed exception is in flight: its first pass is over, and it lies in [`map::Globals::exception`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failed;
