//! Objects as they lie in memory, with no heap yet. Each part uses only those before it:
//!
//! - `raw`: reading and writing at an address.
//! - `object`: a reference, and checked access through it.
//! - `pair_cache`: a small cache for what follows from two handles.
//! - `instances`: whether an object is of a type.
//! - `symbols`: frozen objects, and all else that code names by its address.

mod instances;
mod object;
pub mod pair_cache;
pub mod raw;
pub mod symbols;

pub use instances::{handle_is, is_instance};
pub use object::{Object, string_handle, with_header};
