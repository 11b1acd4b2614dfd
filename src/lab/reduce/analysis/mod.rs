//! What the edits need to know of a listing.

pub mod calls;
pub mod flow;
pub mod names;
pub mod soundness;
pub mod stack_effect;
