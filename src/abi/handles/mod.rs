//! What stands for a method or a type in generated code. Each part uses only those before it:
//!
//! - `entry`: a method's present code.
//! - `mirror`: a type as .NET's library reads it.
//! - `handle`: a type's sizes, ancestors and tables of virtual methods.

pub mod entry;
pub mod handle;
mod mirror;
