//! An opened image. Each part uses only those before it:
//!
//! - `pe`: the file around the metadata.
//! - `growth`: what takes the file's place in an emitted module.
//! - `name_index`: rows by their names.
//! - `streams`: the [`Image`] itself, with its rows and heaps.
//! - `cells`, `lookup`: any cell by its number, and relations between the tables.
//! - `editing`: changing one that grows.

mod cells;
mod editing;
mod growth;
mod lookup;
mod name_index;
mod pe;
mod streams;

pub use cells::CellValue;
pub use name_index::NameIndex;
pub use pe::with_entry_point;
pub use streams::{Image, METADATA_MAGIC};
