//! The passes, a file each. `pipeline` gives their order.

pub mod dead_code;
pub mod dead_stores;
pub mod divide;
pub mod flatten_loops;
pub mod guard_calls;
pub mod hoist;
pub mod if_convert;
pub mod inline;
pub mod invert_loops;
pub mod lower;
pub mod number_values;
pub mod peel_switches;
pub mod preheaders;
pub mod promote_slots;
pub mod ranges;
pub mod remainder_tests;
pub mod stack_allocate;
pub mod tail_recursion;
pub mod thread_jumps;
pub mod tidy_flow;
pub mod unroll;
pub mod vectorize;
pub mod version_loops;

mod strip;
