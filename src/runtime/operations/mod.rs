//! The work of instructions that both tiers leave to the runtime. Most of it may throw. Each part uses only those before it:
//!
//! - `allocation`: objects, arrays and strings.
//! - `casts`: casts, unboxing and stores into arrays.
//! - `dispatch`: virtual calls.
//! - `statics`: the storage of static fields.
//! - `class_init`: static constructors.

pub mod allocation;
pub mod casts;
pub mod class_init;
pub mod dispatch;
pub mod statics;
