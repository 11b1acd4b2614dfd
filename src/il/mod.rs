//! CIL to register code.
pub mod code;
