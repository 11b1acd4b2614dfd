//! `NativeException`: stack traces, and the ways to end the process.

use super::{Table, full};
use crate::runtime::ending::{EXIT_CODE, crash};
use crate::runtime::exceptions::{self, stored_trace};
use crate::runtime::trace::{self, Line};
use crate::runtime::{self, Object, threads};
use crate::types::Method;

pub const TABLE: Table = &[(
    "NativeException",
    &[
        ("FormatTrace", full!(|recorded: Object| trace::format(stored_trace::recorded(recorded)))),
        ("CurrentTrace", full!(|| trace::format(trace::current()))),
        ("MethodAtDepth", full!(method_at_depth)),
        ("CurrentLines", full!(|| stored_trace::current_as_array().ok_or_else(exceptions::out_of_memory))),
        ("MethodOfLine", full!(|line| Line::from_bits(line).method().filter(|method| !method.is_plumbing()))),
        ("FileOfLine", full!(|line| Line::from_bits(line).source_location().map(|it| it.file.display().to_string()))),
        ("NumberOfLine", full!(|line| Line::from_bits(line).source_location().map(|it| it.line))),
        ("IsPrecompiled", full!(Method::is_precompiled)),
        ("AnnounceThrows", full!(|| exceptions::ANNOUNCES_THROWS.set(true))),
        ("ThrowCount", full!(|| exceptions::THROWS.get())),
        ("HasStackRoom", full!(threads::has_sufficient_room)),
        ("FailFast", full!(fail_fast)),
        ("Exit", full!(exit)),
        ("GetExitCode", full!(|| EXIT_CODE.get())),
        ("SetExitCode", full!(|code: i32| EXIT_CODE.set(code))),
    ],
)];

fn method_at_depth(depth: u32) -> Option<Method> {
    trace::current().get(depth as usize)?.method()
}

fn fail_fast(message: String) {
    crash::fail_fast(&message)
}

fn exit(code: i32) {
    runtime::exit(code)
}
