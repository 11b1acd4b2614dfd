//! What passes and selection ask about a function. An analysis changes nothing, but for the weights.

pub mod addresses;
mod cfg;
pub mod contents;
pub mod counted;
mod dominators;
mod flow;
mod interval;
pub mod invariants;
mod loops;
pub mod memory;
pub mod weights;

pub use cfg::{Cfg, Pred};
pub use dominators::Dominators;
pub use flow::{Flow, Homes};
pub use interval::Interval;
pub use loops::{Loop, Loops};
