//! The overlay's contract with .NET's core library, checked against the installed one.
//!
//! `contract.snap` is its reviewed state. A new release of .NET that changes a line there may have changed what the
//! overlay relies on: read the method's IL, mend the overlay if need be, and then accept the line.

use std::collections::BTreeSet;
use std::hash::BuildHasher;
use std::io::{Write, stderr};

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::frameworks::{self, Installed};
use crate::asm::disassemble::method_listing;
use crate::metadata::Table;
use crate::metadata::flags::{access, method};
use crate::runtime::natives;
use crate::types::{Method, MethodKind, Module, Type, core};
use crate::{il, types};

/// The fewer methods with IL of their own are replaced, the more of what runs is .NET's.
const MAX_REPLACED_BY_CHOICE: usize = 100;
/// CoreCLR's structures, which `abi::mirror` fills.
const MIRRORED: [&str; 4] = ["MethodTable", "MethodTableAuxiliaryData", "TypeDesc", "TypeHandle"];
/// It became a QCall after 10.0.0, so one of its two replacements has no target.
const IN_TWO_FORMS: &str = "GetMarshalAs";

fn types_of(module: Module) -> impl Iterator<Item = Type> {
    (0..).map_while(move |position| module.type_at(position))
}

fn methods_of(ty: Type) -> impl Iterator<Item = Method> {
    (0..).map_while(move |position| ty.method_at(position))
}

fn own_listing(method: Method) -> Vec<(u32, String)> {
    method_listing(method.module().image(), method.token())
}

/// Whether CoreCLR does not run its IL either, which only throws or calls itself.
fn lacks_usable_il(method: Method) -> bool {
    let listing = own_listing(method);
    let itself = format!("{}::{}", method.owner().name(), method.name());
    let calls_itself = listing.iter().any(|(_, line)| line.starts_with("call ") && line.contains(&itself));
    listing.len() <= 2 && listing.last().is_none_or(|(_, line)| line == "throw") || calls_itself
}

/// A line for each extern without a body, and for each method whose IL the overlay or the mirror relies on.
fn describe(methods: &[Method]) -> BTreeSet<String> {
    let line = |&method: &Method| {
        let (owner, listing) = (method.owner(), || own_listing(method));
        let is_mirrored = MIRRORED.iter().any(|name| owner.is_named("System.Runtime.CompilerServices", name));
        if method.kind() == MethodKind::InternalCall && natives::find(method).is_none() {
            Some(format!("refused  {owner}::{}", method.import().map_or(method.name(), |import| import.name)))
        } else if (method.is_replaced() || is_mirrored) && !listing().is_empty() {
            let role = if method.is_replaced() { "replaced" } else { "mirrored" };
            Some(format!("{role} {method} {:08x}", FxBuildHasher.hash_one(listing()) as u32))
        } else {
            None
        }
    };
    methods.iter().filter_map(line).collect()
}

/// What is wrong with the overlay itself.
fn mistakes(replaced: &[Method]) -> Vec<String> {
    let start = core().helper("Start");
    let overlay = start.module();
    let in_use: FxHashSet<_> = replaced.iter().map(|method| method.code_token()).collect();
    let mut mistakes = Vec::new();
    for method in types_of(overlay).flat_map(methods_of) {
        let is_public = method.flags() & method::ACCESS_MASK == access::PUBLIC && method.is_static();
        let should_replace = method.owner().has_attribute("System.Runtime", "ReplacesAttribute") && is_public;
        if should_replace && !method.name().ends_with(IN_TWO_FORMS) && !in_use.contains(&method.token()) {
            mistakes.push(format!("{method} replaces nothing"));
        } else if method.kind() == MethodKind::InternalCall {
            let has_code = method.owner().name() == "Intrinsic"
                || method.name() == "CallFromBlock"
                || natives::find(method).is_some();
            mistakes.extend((!has_code).then(|| format!("{method} has no native")));
        } else if !method.is_open() && method.il_size() > 0 {
            mistakes.extend(il::body(method).err().map(|error| format!("{method}: {}", error.message)));
        }
    }
    let unresolved = overlay.image().tokens(Table::MemberRef).filter_map(|token| start.resolve_member(token).err());
    mistakes.extend(unresolved.map(|error| error.message.to_string()));
    mistakes
}

#[test]
fn the_overlay_keeps_its_contract() {
    let Installed::Supported(frameworks) = Installed::find() else {
        assert!(std::env::var_os("OSRJIT_REQUIRE_DOTNET").is_none(), "no .NET 10 was found");
        return writeln!(stderr(), "SKIPPED the overlay's contract: it needs .NET 10").unwrap();
    };
    types::use_framework(frameworks.core_library().unwrap()).unwrap();
    let any_program = frameworks::assembly(frameworks.file_of("System.Runtime").unwrap()).unwrap();
    types::load_program(any_program, Box::new(|_| Ok(None))).unwrap();
    let methods: Vec<Method> = types_of(core().module()).flat_map(methods_of).collect();
    let replaced: Vec<Method> = methods.iter().copied().filter(|method| method.is_replaced()).collect();
    let lines: Vec<String> = describe(&methods).into_iter().collect();
    insta::with_settings!({ snapshot_path => "../overlay", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("contract", lines.join("\n"));
    });
    assert_eq!(mistakes(&replaced), [""; 0]);

    let by_choice = replaced.iter().filter(|&&method| !lacks_usable_il(method)).count();
    assert!(by_choice < MAX_REPLACED_BY_CHOICE, "{by_choice} methods with usable IL are replaced");
}

#[test]
fn every_extern_of_our_own_library_has_its_native() {
    let methods = types_of(core().module()).filter(|ty| ty.name() != "Intrinsic").flat_map(methods_of);
    let externs = methods.filter(|method| method.kind() == MethodKind::InternalCall && !method.owner().is_string());
    assert_eq!(Vec::from_iter(externs.filter(|&method| natives::find(method).is_none())), []);
}
