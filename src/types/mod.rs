//! Loaded types and methods.
