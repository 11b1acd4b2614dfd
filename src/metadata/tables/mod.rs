//! What the tables hold (ECMA-335 II.22 to II.24). Each part uses only those before it:
//!
//! - `flags`: the bits of the flag columns.
//! - `schema`: the kinds of column, and their widths.
//! - `rows`: each table's columns, and a Rust type for its rows.

pub mod flags;
pub mod rows;
pub mod schema;
