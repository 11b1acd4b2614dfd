//! Which version of a method runs next, and the log.
