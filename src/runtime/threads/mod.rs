//! Managed threads, which take turns on one thread of the operating system.
//!
//! A thread runs until it blocks, yields or has used up its turn. Turns and time-outs are measured in counted work, so
//! the schedule is the same in every run, unless real time has to step in: see `clock` and `watchdog`.
//!
//! Each part uses only those before it:
//!
//! - `stack`, `native_state`, `current`, `loading`: what the running thread has.
//! - `clock`, `watchdog`, `turns`: time.
//! - `events`: news from other threads of the operating system.
//! - `scheduler`, `meter`: the table of threads.
//! - `switching`: from one thread to the next.
//! - `timers`, `outside`: two ways to wait.
//! - `roots`: the stacks, for the collector.

mod clock;
mod current;
mod events;
mod loading;
mod meter;
mod native_state;
mod outside;
mod roots;
mod scheduler;
mod stack;
mod switching;
mod timers;
mod turns;
mod watchdog;

pub use current::{ThreadId, current, is_managed, running_stack, thread_static_address};
pub use events::{expect_callbacks, run_inside};
pub use loading::{amid_loading, keeping_areas, keeps_turn};
pub use meter::allocated_bytes;
pub use native_state::native_state;
pub use outside::run_outside;
pub use roots::{clear_dead_registers, with_stacks};
pub use stack::{check_room, clear_unused_stack, has_sufficient_room, local_alloc};
pub use switching::{
    become_housekeeper, has_rival, park, run_all, set_background, spawn, unpark, wait_for_input, yield_now,
};
pub use timers::{cancel_timer, next_expired_timer, start_timer, virtual_time};
pub use turns::{draw, extend_turn, spend};
