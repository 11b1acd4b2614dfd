//! The steps between selection and emission, which do not depend on how an instruction is encoded.
//!
//! `prepare` shapes the flow graph for `machine`, the IR that selection makes. `allocation` gives it registers, `saves`
//! and `frame` plan the stack, and `layout` orders the blocks.

pub mod allocation;
pub mod frame;
pub mod layout;
pub mod machine;
pub mod prepare;
mod saves;

// All that this folder knows of the processor. Neither file uses anything here.
use super::x64::{instructions, registers};
