//! CIL to register code.
