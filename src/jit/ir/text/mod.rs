//! The IR as text, which dumps print and `osrjit opt` reads. `docs/optimizer.md` has the format.

mod instructions;
mod names;
mod parse;
mod print;
mod words;

pub use parse::parse;
