//! ECMA-335 images, read in place.
//!
//! [`Image::parse`] only finds the streams and sizes the tables; a row is decoded when it is asked for. Nothing
//! in an image is trusted: every access is checked, and a bad one is an [`Error`]. One table schema, in [`rows`],
//! serves the reader, the writer and an image that [grows](Image::growing) as the program runs.
//!
//! Each part uses only those before it:
//!
//! - `table`, `token`, `error`, `reader`: the words that all the rest speaks in.
//! - `tables`: columns and rows.
//! - `code`: signatures, instructions and method bodies.
//! - `image`: reading.
//! - `writer`, `rewrite`: writing an image, and copying code from one to another.
//! - `source_map`: from an instruction back to its ILAsm text.

mod code;
mod error;
mod image;
mod reader;
pub mod rewrite;
mod source_map;
mod table;
mod tables;
mod token;
pub mod writer;

pub use code::body::{Clause, ClauseKind, MethodBody};
pub use code::{opcodes, signature};
pub use error::{Error, Result};
pub use image::{CellValue, Image, NameIndex, with_entry_point};
pub use reader::Reader;
pub use source_map::{SourceFiles, SourceLocation, SourceMap};
pub use table::Table;
pub use tables::{flags, rows};
pub use token::{Token, TokenRange};
