//! What a reduced program is made of, as a stand-in for the bug that it meets.
//!
//! Reduction leaves only what the failure needs, and a little that it could not remove. So two programs that are left
//! with the same instructions, library methods and kinds of handler most likely meet one bug. What was rare before
//! reduction says the most, as it is the least likely to have stayed by chance.

use crate::asm::disassemble::listing::{Body, Entry, Handler, Line, Listing, Member, Operand};
use crate::metadata::opcodes::Op;
use std::collections::BTreeMap;
use std::fmt;

/// The starts of the instructions that nearly any program is left with.
const COMMON: [&str; 23] = [
    "ldloc", "stloc", "ldarg", "starg", "ldc", "ldnull", "ldsfld", "stsfld", "pop", "dup", "nop", "ret", "leave", "br",
    "beq", "bne", "bg", "bl", "call", "add", "sub", "conv", "end",
];
/// Two programs are alike if they share this part of what either has. Less merges bugs, and more splits them.
const LEAST_SHARE: f64 = 0.3;

/// How often each occurs.
#[derive(Default)]
pub struct Ingredients(BTreeMap<String, usize>);

impl Ingredients {
    pub fn of(Listing(entries): &Listing) -> Self {
        let (mut found, mut method) = (Self::default(), None);
        for entry in entries {
            match (entry, method) {
                (Entry::Method(head), _) => {
                    method = Some(head).filter(|it| !it.implementation.contains("nooptimization"))
                }
                (Entry::Body(body), Some(head)) => of_body(body, &head.signature).for_each(|name| found.add(name, 1)),
                _ => {}
            }
        }
        found
    }

    pub fn total<'a>(programs: impl Iterator<Item = &'a Self>) -> Self {
        let mut total = Self::default();
        programs.flat_map(|program| &program.0).for_each(|(name, &count)| total.add(name, count));
        total
    }

    fn add(&mut self, name: &str, count: usize) {
        *self.0.entry(name.to_owned()).or_default() += count;
    }

    /// From 0 to 1, if it is enough to take them for one cause. `usual` is what the programs had before reduction.
    pub fn likeness(&self, other: &Self, usual: &Self) -> Option<f64> {
        let weight = |name: &String| (1.0 + usual.0.get(name).copied().unwrap_or_default() as f64).sqrt().recip();
        let both: f64 = self.0.keys().filter(|name| other.0.contains_key(*name)).map(weight).sum();
        let either = self.0.keys().chain(other.0.keys()).map(weight).sum::<f64>() - both;
        Some(if either == 0.0 { 1.0 } else { both / either }).filter(|share| *share >= LEAST_SHARE)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Ingredients {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.keys().map(String::as_str)).join(" "))
    }
}

fn of_body<'a>(body: &'a Body, method: &'a Member) -> impl Iterator<Item = &'a str> {
    let handlers = body.clauses.iter().map(|clause| match clause.kind {
        Handler::Catch(_) | Handler::Filter(_) => "catch",
        Handler::Finally | Handler::Fault => "finally",
    });
    let instructions = body.lines.iter().filter_map(|line| match line {
        Line::Instruction(Op::Call, Operand::Member(callee)) if is_same(callee, method) => Some("recursion"),
        Line::Instruction(op, operand) => of_instruction(*op, operand),
        _ => None,
    });
    handlers.chain(instructions)
}

fn is_same(callee: &Member, method: &Member) -> bool {
    !is_of_library(callee)
        && callee.name != ".ctor"
        && (&callee.name, &callee.parameters) == (&method.name, &method.parameters)
}

fn is_of_library(member: &Member) -> bool {
    member.owner.split('<').next().is_some_and(|class| class.contains("]System."))
}

fn of_instruction(op: Op, operand: &Operand) -> Option<&str> {
    let name = op.name();
    match operand {
        Operand::Member(member) if is_of_library(member) => {
            Some(&*member.name).filter(|name| !["WriteLine", ".ctor"].contains(name))
        }
        _ if name.contains(".ovf") => Some("ovf"),
        _ if COMMON.iter().any(|common| name.starts_with(common)) => None,
        _ => name.split('.').next(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counts(pairs: &[(&str, usize)]) -> Ingredients {
        Ingredients(pairs.iter().map(|&(name, count)| (name.to_owned(), count)).collect())
    }

    #[test]
    fn sharing_one_rare_thing_says_more_than_sharing_two_usual_ones() {
        let usual = counts(&[("cpblk", 3), ("ovf", 3), ("ldfld", 99), ("stfld", 99)]);
        let copy = counts(&[("cpblk", 1), ("ldfld", 1), ("stfld", 1)]);
        assert!(copy.likeness(&counts(&[("cpblk", 1)]), &usual).is_some());
        assert!(copy.likeness(&counts(&[("ovf", 1), ("ldfld", 1), ("stfld", 1)]), &usual).is_none());
    }
}
