//! What an assembly asks of the runtime, for all its code.

use std::cell::{Cell, OnceCell};

use super::definition::COMPILER_SERVICES;
use super::world::world;
use super::{Module, Type};
use crate::metadata::{Table, Token};

#[derive(Default)]
pub(super) struct Options {
    is_debug_build: OnceCell<bool>,
    wraps_thrown_objects: OnceCell<bool>,
}

/// The same for the program as a whole.
#[derive(Default)]
pub(super) struct ProgramOptions {
    casts_dynamically: OnceCell<bool>,
    /// By an assembly that was not known at the start. Code that was translated before it came does not ask objects.
    casts_dynamically_now: Cell<bool>,
}

pub(super) const DYNAMIC_CASTABLE: (&str, &str) = ("System.Runtime.InteropServices", "IDynamicInterfaceCastable");

impl Module {
    fn assembly_attribute(self, namespace: &str, name: &str) -> Option<&'static [u8]> {
        self.attribute(Token::new(Table::Assembly, 1), namespace, name)
    }

    /// Lets an assembly that has just been loaded count for the program as a whole.
    pub(super) fn note_options(self) {
        if !self.is_trusted() && self.image().refers_to(DYNAMIC_CASTABLE.0, DYNAMIC_CASTABLE.1) {
            world().options.casts_dynamically_now.set(true);
        }
    }

    /// Whether `DebuggableAttribute` turns the optimizer off.
    pub(super) fn is_debug_build(self) -> bool {
        // In both constructors, bit 0 asks for tracking, and the second byte for no optimization, which needs tracking.
        let asks = || {
            let arguments = self.assembly_attribute("System.Diagnostics", "DebuggableAttribute");
            matches!(arguments, Some([tracking, 1..=255, ..]) if tracking & 1 != 0)
        };
        !self.is_trusted() && *self.0.options.is_debug_build.get_or_init(asks)
    }

    /// Whether its handlers see a thrown object that is no exception as a `RuntimeWrappedException`. C# asks for that.
    pub fn wraps_thrown_objects(self) -> bool {
        let asks = || {
            let arguments = self.host().assembly_attribute(COMPILER_SERVICES, "RuntimeCompatibilityAttribute");
            arguments.is_some_and(|arguments| arguments.ends_with(b"WrapNonExceptionThrows\x01"))
        };
        self.host().is_trusted() || *self.0.options.wraps_thrown_objects.get_or_init(asks)
    }

    /// `<Module>`, if it has a static constructor that must run before any of a library's code or statics is used.
    /// That of the program has run before the entry point.
    pub fn initializing_class(self) -> Option<Type> {
        let is_used_on_demand = !self.is_core() && Some(self) != Module::program();
        is_used_on_demand.then(|| self.globals().ok()).flatten().filter(|globals| globals.cctor().is_some())
    }
}

/// Whether every assembly of the program [wraps thrown objects](Module::wraps_thrown_objects).
pub fn all_wrap_thrown_objects() -> bool {
    Module::all_of_program().iter().all(|module| module.wraps_thrown_objects())
}

/// Whether the program may have an `IDynamicInterfaceCastable` object. If not, an object's class settles every cast.
pub fn casts_dynamically() -> bool {
    let options = &world().options;
    options.casts_dynamically_now.get()
        || *options.casts_dynamically.get_or_init(|| program_names(DYNAMIC_CASTABLE.0, DYNAMIC_CASTABLE.1))
}

/// Whether an assembly of the program refers to this type.
pub fn program_names(namespace: &str, name: &str) -> bool {
    Module::all_of_program().iter().any(|module| module.image().refers_to(namespace, name))
}
