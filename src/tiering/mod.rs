//! Which version of a method runs next, and the log.
//!
//! Everything here is synchronous and reads no clock: a method is compiled by the call that makes it hot. So the same
//! program and knobs give the same log, byte for byte. `docs/tiering.md` has the state machine.

mod clock;
mod events;
mod methods;
mod osr;
mod policy;
mod versions;

use crate::abi::Selector;
use crate::runtime::{self, Hooks};
use crate::types::{Field, Method};
use crate::{interp, jit, profile};
use methods::Methods;
pub use versions::survey;

/// Runs a program from its entry point, and ends the process with its exit code.
pub fn run(entry: Method, args: &[String]) -> i32 {
    prepare();
    runtime::run_main(entry, args)
}

/// Makes the runtime ready to compile and to run methods.
pub fn prepare() {
    runtime::init(Hooks {
        enter: interp::enter::<Methods>,
        describe_frame: interp::describe_frame,
        clear_dead_registers: interp::clear_dead_registers,
        run_filter: interp::run_filter::<Methods>,
        prepare: methods::prepare,
        slept: clock::slept,
        exiting,
    });
    profile::open();
}

/// The same for [`survey`], whose code never runs, and must not depend on which methods came before.
pub fn prepare_to_survey() {
    prepare();
    Selector::derive_from_names();
    Field::place_thread_statics_by_name();
}

fn exiting() {
    profile::save();
    jit::finish();
}
