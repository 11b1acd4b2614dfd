//! The PGO file. Each part uses only those before it:
//!
//! - `format`: its text.
//! - `record`: a profile as one of its records, and back.
//! - `saved`: the file on disk.
//! - `store`: what this run has read, and will save.

mod format;
mod record;
mod saved;
mod store;

pub use saved::Destination;
pub use store::{has_profile, open, profile, save};
