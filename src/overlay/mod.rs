//! The overlay: the C# in these folders, compiled by `scripts/build-overlay.sh`. It gives .NET's core library the
//! bodies that CoreCLR would.
//!
//! The image is committed, so that building osrjit needs only cargo.

/// An ECMA-335 image of the assembly `System.Private.Overlay`.
pub static IMAGE: &[u8] = include_bytes!("overlay.dll");
