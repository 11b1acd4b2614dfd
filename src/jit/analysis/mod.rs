//! What passes and selection ask about a function. An analysis changes nothing, but for the weights.

mod cfg;
mod dominators;
mod loops;
pub mod weights;

pub use cfg::Cfg;
pub use dominators::Dominators;
pub use loops::{Loop, Loops};
