//! The optimizing compiler.

mod analysis;
mod ir;
mod x64;
