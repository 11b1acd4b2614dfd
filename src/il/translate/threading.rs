//! What differs between the program and the framework where they deal with threads.

use super::*;
use crate::types::core;

impl Translator<'_> {
    /// A program may wait to catch another thread between any two of its volatile, interlocked or locked accesses. The
    /// framework never does, and is spared the cost: its turns end at the heads of loops.
    pub(super) fn poll_in_program(&mut self) -> Result<()> {
        if self.method.owner().is_trusted() {
            return Ok(());
        }
        let poll = core().named("System.Runtime", "Scheduling").method_named("Poll").expect("it has the method");
        self.call_procedure(poll, &[])
    }

    /// Comes before a direct call, and gives the method to call.
    pub(super) fn prepare_for_threads(&mut self, callee: Method) -> Result<Method> {
        let (class, name) = (callee.owner(), callee.name());
        match (class.name(), name) {
            _ if !class.is_core() => {}
            ("Volatile" | "Interlocked", _) | ("Monitor" | "Lock", "Enter" | "TryEnter" | "EnterScope") => {
                self.poll_in_program()?
            }
            ("Environment", "get_TickCount") if self.has_virtual_clock() => {
                return Ok(core().helper("VirtualTickCount"));
            }
            ("Environment", "get_TickCount64") if self.has_virtual_clock() => {
                return Ok(core().helper("VirtualTickCount64"));
            }
            _ => {}
        }
        Ok(callee)
    }

    /// The framework's waits, its thread pool and its pool of arrays go by the clock that orders time-outs, so that they
    /// do the same in every run. The program, and the rest of the framework, see real time.
    fn has_virtual_clock(&self) -> bool {
        let (class, namespaces) =
            (self.method.owner(), ["System.Threading", "System.Buffers", "System.Collections.Concurrent"]);
        class.is_trusted() && namespaces.iter().any(|namespace| class.outer_namespace().starts_with(namespace))
    }
}
