//! An opened image. Each part uses only those before it:
//!
//! - `pe`: the file around the metadata.
//! - `growth`: what takes the file's place in an emitted module.
//! - `streams`: the [`Image`] itself, with its rows and heaps.
//! - `lookup`, `cells`: relations between its tables, and any cell by its number.
//! - `editing`: changing one that grows.

mod cells;
mod editing;
mod growth;
mod lookup;
mod pe;
mod streams;

pub use cells::CellValue;
pub use pe::with_entry_point;
pub use streams::{Image, METADATA_MAGIC};
