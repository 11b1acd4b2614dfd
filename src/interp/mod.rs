//! Tier0: the interpreter.
