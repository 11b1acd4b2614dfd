//! Tier0: an interpreter of fixed-width instructions over a flat frame.
//!
//! [`lower`] makes the instructions. `hot` runs them, calls from Tier0 to Tier0 included, and leaves the rare
//! operations to `slow`. It stops for a failure, a call of another tier or a counter that has run out; `driver` sees
//! to that and starts it again.

mod cursor;
mod dead_registers;
mod driver;
mod frame;
mod hot;
mod instruction;
mod listing;
mod lower;
mod preemption;
mod slow;
mod version;

pub use dead_registers::clear_dead_registers;
pub use driver::{enter, run_filter};
pub use frame::describe_frame;
pub use listing::Listing;
pub use lower::lower;
pub use version::{Countdown, Extras, Version};

use crate::abi::{Entry, Failed};
use crate::il::code::BlockId;
use crate::runtime::natives::Native;

/// What runs a call.
#[derive(Clone, Copy)]
pub enum Target {
    Tier0(&'static Version),
    Code(u32),
    Native(Native),
}

/// The decisions that the interpreter leaves to the layer above it.
pub trait Tiering {
    /// For a call of a method that has no machine code in its entry. Makes the first version, if this is the first.
    fn resolve(entry: &'static Entry) -> Result<Target, Failed>;

    /// The countdown of the method's present version has ended.
    fn promote(entry: &'static Entry);

    /// A frame's counter ran out at the patchpoint that starts `block`.
    fn hit_patchpoint(version: &'static Version, block: BlockId) -> AfterHit;
}

pub enum AfterHit {
    /// Goes on in Tier0, with this value in the frame's counter.
    Stay { counter: i32 },
    /// This OSR version finishes the call.
    Transfer { code: u32 },
}
