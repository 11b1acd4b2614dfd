//! Where the heap and the threads meet. Each part uses only those before it:
//!
//! - `finalizers`: the finalizer thread.
//! - `triggers`: collecting, with the stacks of all threads as roots.
//! - `new_objects`: allocating, which may collect.

pub mod finalizers;
mod new_objects;
mod triggers;

pub use new_objects::{MAX_STRING_LENGTH, try_allocate, try_new_blank_string, try_new_object, try_new_string};
pub use triggers::{collect, offer};
