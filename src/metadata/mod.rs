//! ECMA-335 images.
