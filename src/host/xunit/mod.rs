//! Tests as xunit has them: an assembly of facts and theories, with no entry point.
//!
//! The C# in `runner` runs them by reflection, on osrjit or on another runtime, so both print the same. `stand_ins` has
//! an assembly for each of xunit's that a test may lack. `scripts/build-xunit.sh` compiles all into `images`.

mod discovery;

pub use discovery::{Test, marks_tests};

use crate::metadata::Image;
use crate::types::Assembly;

/// An assembly that is a part of osrjit.
pub struct BuiltIn {
    pub name: &'static str,
    pub image: &'static [u8],
    /// The namespace and the name of a type by which to know the real one, whatever its version calls it.
    hallmark: (&'static str, &'static str),
}

macro_rules! built_in {
    ($name:literal, $namespace:literal, $class:literal) => {
        BuiltIn {
            name: $name,
            image: include_bytes!(concat!("images/", $name, ".dll")),
            hallmark: ($namespace, $class),
        }
    };
}

pub static RUNNER: BuiltIn = built_in!("osrjit.runner", "Osrjit.Runner", "Program");
pub static STAND_INS: [BuiltIn; 5] = [
    built_in!("xunit.core", "Xunit", "FactAttribute"),
    built_in!("xunit.assert", "Xunit", "Assert"),
    built_in!("xunit.abstractions", "Xunit.Abstractions", "ITestOutputHelper"),
    built_in!("Microsoft.DotNet.XUnitExtensions", "Xunit", "ActiveIssueAttribute"),
    built_in!("TestLibrary", "TestLibrary", "Utilities"),
];

/// The assemblies that a test compiles against, where they lie beside it.
pub const REAL: [&str; 10] = [
    "xunit.core",
    "xunit.assert",
    "xunit.abstractions",
    "xunit.execution.dotnet",
    "xunit.v3.core",
    "xunit.v3.assert",
    "xunit.v3.common",
    "Microsoft.DotNet.XUnitExtensions",
    "Microsoft.DotNet.XUnitV3Extensions",
    "TestLibrary",
];

/// A stand-in counts as precompiled, which keeps it out of the log until it is hot. The runner never leaves Tier0.
pub fn built_in(name: &str) -> Option<Assembly> {
    let found = STAND_INS.iter().chain([&RUNNER]).find(|it| it.name.eq_ignore_ascii_case(name))?;
    Some(Assembly { is_framework: true, is_harness: found.name == RUNNER.name, ..Assembly::of(found.image) })
}

impl BuiltIn {
    pub fn is_replaced_by(&self, library: &Image) -> bool {
        library.find_type(None, self.hallmark.0, self.hallmark.1).is_some()
    }
}

/// Whether C# text has an attribute that marks a fact or a theory.
pub fn is_marked(source: &str) -> bool {
    let names = ["Fact", "Theory", "ConditionalFact", "ConditionalTheory"];
    let mut attributes = source.split('[').skip(1).map(|rest| rest.strip_prefix("Xunit.").unwrap_or(rest));
    attributes.any(|rest| rest.split_once([']', '(', ',']).is_some_and(|(name, _)| names.contains(&name.trim())))
}
