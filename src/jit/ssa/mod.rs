//! Making SSA form, and keeping it when blocks are copied.

mod copier;
mod variables;

pub use copier::Copier;
pub use variables::{Var, Variables};
