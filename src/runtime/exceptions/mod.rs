//! Throwing. Each part uses only those before it:
//!
//! - `stored_trace`: the trace that an exception keeps.
//! - `unhandled`: the report of one that nothing catches.
//! - `throw`: the search for a handler, and the exceptions that the runtime makes.

pub mod stored_trace;
mod throw;
mod unhandled;

pub use throw::{
    ANNOUNCES_THROWS, THROWS, build, out_of_memory, raise, raise_load_error, raise_named, throw, throw_built,
};
pub use unhandled::report_unhandled;
