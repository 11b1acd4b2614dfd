//! The heap, exceptions, threads, and the natives behind the core library.
