//! What methods are made of. Each part uses only those before it:
//!
//! - `signature`: types, as runs of elements.
//! - `opcodes`: the instructions.
//! - `body`: a method's header, IL and exception clauses.

pub mod body;
pub mod opcodes;
pub mod signature;
