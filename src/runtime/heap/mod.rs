//! The heap: generational mark and sweep, in which nothing moves.
//!
//! Marks stay set between collections, and a marked object is *old*. A young collection marks from the roots and from
//! the dirty cards, stopping at what is old; a full one clears the marks first. Sweeping a block only counts its marks:
//! the allocator finds the dead cells between them when it needs them.
//!
//! Copying would make young collections cheaper still, but needs exact roots, and so stack maps for every tier and
//! for Rust. Here any word of a stack that points into an object keeps it.
//!
//! Each part uses only those before it:
//!
//! - `header`, `references`: what the collector reads of an object.
//! - `marks`, `classes`, `large`, `space`, `cards`: the heap's memory, and its side tables.
//! - `limit`, `allocator`: handing it out.
//! - `tracer`, `handles`, `finalizable`: marking, and the roots that are not on a stack.
//! - `policy`, `stress`: when to collect.
//! - `state`: all those together.
//! - `verify`, `collector`: one collection, given the stacks.

mod allocator;
mod cards;
mod classes;
mod collector;
mod finalizable;
pub mod handles;
pub mod header;
mod large;
mod limit;
mod marks;
mod policy;
mod references;
mod space;
mod state;
mod stress;
mod tracer;
mod verify;

pub use policy::Collection;
pub use references::Slot;
pub use state::{
    ARRAY_CELLS, Report, SizeClass, allocate_in_run, allocate_without_collecting, init, is_offered, size_class, with,
    with_reserve,
};
pub use stress::Chance;
