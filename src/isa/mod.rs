//! The processor: what it has, how an instruction is encoded, and the table of those that programs may ask for.

pub mod encoding;
mod features;
mod row;
mod table;

pub use features::{Features, features, has_vectors, identify, prefers_long_vectors, vector_t_bytes};
pub use row::{Form, Lane, Operation, Shape};
pub use table::Row;
