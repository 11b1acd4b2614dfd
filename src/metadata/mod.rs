//! ECMA-335 images, read in place.
//!
//! [`Image::parse`] only finds the streams and sizes the tables; a row is decoded when it is asked for. Nothing
//! in an image is trusted: every access is checked, and a bad one is an [`Error`]. One table schema, in [`rows`],
//! serves the reader, the writer and an image that [grows](Image::growing) as the program runs.

mod body;
mod cells;
mod error;
pub mod flags;
mod growth;
mod image;
mod lookup;
pub mod opcodes;
mod pe;
mod reader;
pub mod rewrite;
pub mod rows;
mod schema;
pub mod signature;
mod source_map;
mod token;
pub mod writer;

pub use body::{Clause, ClauseKind, MethodBody};
pub use cells::CellValue;
pub use error::{Error, Result};
pub use image::Image;
pub use pe::with_entry_point;
pub use reader::Reader;
pub use rows::Table;
pub use source_map::{SourceFiles, SourceLocation, SourceMap};
pub use token::{Token, TokenRange};
