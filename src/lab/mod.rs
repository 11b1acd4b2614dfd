//! Stress, bisect, reduce, fuzz and report: each drives child processes.
