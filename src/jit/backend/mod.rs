//! The steps between selection and emission, which do not depend on how an instruction is encoded. Each part uses only
//! those before it:
//!
//! - `prepare`: the shape of flow graph that selection needs.
//! - `machine`: the IR that selection makes.
//! - `saves`, `frame`: what lies on the stack.
//! - `allocation`: registers.
//! - `layout`: the order of the blocks.

pub mod allocation;
pub mod frame;
pub mod layout;
pub mod machine;
pub mod prepare;
mod saves;

// All that this folder knows of the processor. Neither file uses anything here.
use super::x64::{instructions, registers};
