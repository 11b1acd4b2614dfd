//! Environment and pasted settings to one typed, immutable `Knobs`.
