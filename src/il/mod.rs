//! CIL to register code, and the analyses of it that both tiers share.

mod bodies;
mod builder;
pub mod code;
mod convention;
mod display;
pub mod eval;
pub mod exposure;
mod failure;
mod finish;
mod flow;
mod kinds;
pub mod liveness;
mod packing;
pub mod patchpoints;
mod regions;
mod stack;
mod translate;
mod value;
mod vectors;
mod visit;

pub use bodies::{body, with_body};
pub use code::*;
pub use convention::{Passing, flat_signature};
pub use packing::Packed;
