//! ILAsm text to an image, and back.
