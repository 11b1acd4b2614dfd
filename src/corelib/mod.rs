//! The core library's image.
