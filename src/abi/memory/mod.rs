//! The process's memory, and the fixed addresses in it. Each part uses only those before it:
//!
//! - `pages`: mapping and unmapping.
//! - `quotas`: how much the process may have.
//! - `map`: the fixed addresses, and the data that lives for ever.
//! - `sparse`: large ranges that are mapped as they are touched.
//! - `code`: code memory, and what is known of each method in it.

pub mod code;
pub mod map;
pub mod pages;
pub mod quotas;
pub mod sparse;
