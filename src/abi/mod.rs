//! The calling convention, frame records, thunks and code memory.
