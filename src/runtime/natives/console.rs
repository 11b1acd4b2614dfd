//! Natives.

use super::Table;

pub const TABLE: Table = &[];

/// Writes out what the program has printed.
pub fn flush() {}
