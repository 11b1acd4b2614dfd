//! A checksum hides which value was wrong, and ties it to all the others. Printing each value instead sets them free.

use super::{bare, call};
use crate::asm::disassemble::listing::{Body, Line, Operand};
use crate::lab::reduce::analysis::names;
use crate::lab::reduce::program::{Defined, Program};
use crate::metadata::opcodes::Op;

/// The types that `Console.WriteLine` takes as they are.
const PRINTABLE: [&str; 6] = ["int32", "uint32", "int64", "uint64", "float32", "float64"];
pub const CONSOLE_ASSEMBLY: &str =
    ".assembly extern System.Console { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 5:0:0:0 }";
const MOST_INSTRUCTIONS: usize = 24;

/// The small static methods that take one number, and fold it into a static field or hand it to one that does.
pub fn sinks(program: &Program) -> Vec<Defined<'_>> {
    let takes_number = |method: &Defined| {
        let Body { parameters, result, lines, .. } = method.body;
        let is_small = lines.iter().filter(|line| !matches!(line, Line::Label(_))).count() <= MOST_INSTRUCTIONS;
        result == "void" && matches!(&parameters[..], [ty] if PRINTABLE.contains(&ty.as_str())) && is_small
    };
    let members = |method: &Defined, wanted: Op| -> Vec<String> {
        let key_in = |line: &Line| match line {
            Line::Instruction(op, Operand::Member(member)) if *op == wanted => Some(names::key(member)),
            _ => None,
        };
        method.body.lines.iter().filter_map(key_in).collect()
    };
    let folds =
        |method: &Defined| members(method, Op::Stsfld).iter().any(|it| members(method, Op::Ldsfld).contains(it));
    let (mut sinks, others): (Vec<_>, Vec<_>) = program.methods().filter(takes_number).partition(folds);
    let keys = Vec::from_iter(sinks.iter().map(Defined::key));
    sinks.extend(others.into_iter().filter(|method| members(method, Op::Call).iter().any(|key| keys.contains(key))));
    sinks
}

/// The program in which these methods print their argument, and do nothing else.
pub fn printing<'a>(program: &Program, sinks: impl IntoIterator<Item = &'a Defined<'a>>) -> Program {
    let (mut edited, mut units) = (program.clone(), Vec::new());
    for &Defined { place, body, .. } in sinks {
        let print = call("void", "[System.Console]System.Console", "WriteLine", &[&body.parameters[0]]);
        let lines = vec![bare(Op::Ldarg0), print, bare(Op::Ret)];
        edited.set_body(place, Body { lines, locals: Vec::new(), clauses: Vec::new(), max_stack: 1, ..body.clone() });
        units.push(place.unit);
    }
    for unit in units {
        super::libraries::refer_to(edited.entries_of(unit), CONSOLE_ASSEMBLY);
    }
    edited
}
