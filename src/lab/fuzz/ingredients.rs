//! What a reduced program is made of, as a stand-in for the bug that it meets.
//!
//! Reduction leaves only what the failure needs. So two programs that are left with the same uncommon instructions,
//! library methods and kinds of handler most likely meet one bug, whatever they were generated from.

use crate::asm::disassemble::listing::{Body, Entry, Handler, Line, Listing, Operand};
use crate::metadata::opcodes::Op;
use std::collections::BTreeSet;
use std::fmt;

/// The starts of the instructions that nearly any program is left with.
const COMMON: [&str; 21] = [
    "ldloc", "stloc", "ldarg", "starg", "ldc", "ldnull", "ldsfld", "stsfld", "pop", "dup", "nop", "ret", "leave", "br",
    "beq", "bne", "bg", "bl", "call", "add", "sub",
];
/// Two programs are alike if they share this part of what either has.
const LEAST_SHARE: f64 = 0.5;

#[derive(Clone, Default)]
pub struct Ingredients(BTreeSet<String>);

impl Ingredients {
    pub fn of(Listing(entries): &Listing) -> Self {
        let (mut found, mut is_optimized) = (BTreeSet::new(), true);
        for entry in entries {
            match entry {
                Entry::Method(method) => is_optimized = !method.implementation.contains("nooptimization"),
                Entry::Body(body) if is_optimized => found.extend(of_body(body)),
                _ => {}
            }
        }
        Self(found)
    }

    /// From 0 to 1, if it is enough to take them for one cause.
    pub fn likeness(&self, other: &Self) -> Option<f64> {
        let (both, either) = (self.0.intersection(&other.0).count(), self.0.union(&other.0).count());
        Some(if either == 0 { 1.0 } else { both as f64 / either as f64 }).filter(|share| *share >= LEAST_SHARE)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Ingredients {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(String::as_str)).join(" "))
    }
}

fn of_body(body: &Body) -> impl Iterator<Item = String> {
    let handlers = body.clauses.iter().map(|clause| match clause.kind {
        Handler::Catch(_) | Handler::Filter(_) => "catch",
        Handler::Finally | Handler::Fault => "finally",
    });
    let instructions = body.lines.iter().filter_map(|line| match line {
        Line::Instruction(op, operand) => of_instruction(*op, operand),
        _ => None,
    });
    handlers.chain(instructions).map(str::to_owned)
}

fn of_instruction(op: Op, operand: &Operand) -> Option<&str> {
    let name = op.name();
    match operand {
        Operand::Member(member) if member.owner.contains("]System.") && member.owner.contains('[') => {
            Some(&*member.name).filter(|name| !["WriteLine", ".ctor"].contains(name))
        }
        _ if name.contains(".ovf") => Some("ovf"),
        _ if name.starts_with("conv") || COMMON.iter().any(|common| name.starts_with(common)) => None,
        _ => name.split('.').next(),
    }
}
