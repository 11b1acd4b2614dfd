//! A checksum hides which value was wrong, and ties it to all the others. Printing each value instead sets them free.

use super::{bare, call, lengthen_branches};
use crate::asm::disassemble::listing::{Body, Line, Operand};
use crate::lab::reduce::analysis::names;
use crate::lab::reduce::analysis::stack_effect::Kind;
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
        let lines = vec![bare(Op::Ldarg0), print(&body.parameters[0]), bare(Op::Ret)];
        edited.set_body(place, Body { lines, locals: Vec::new(), clauses: Vec::new(), max_stack: 1, ..body.clone() });
        units.push(place.unit);
    }
    for unit in units {
        super::libraries::refer_to(edited.entries_of(unit), CONSOLE_ASSEMBLY);
    }
    edited
}

fn print(ty: &str) -> Line {
    call("void", "[System.Console]System.Console", "WriteLine", &[ty])
}

/// A verdict hides the wrong value too. This is the program that prints the numbers that the guilty methods return in
/// place of all that it printed, unless it does so already.
pub fn printing_results(program: &Program, guilty: &[String]) -> Option<Program> {
    let keys = Vec::from_iter(program.methods().filter(|method| method.is_among(guilty)).map(|method| method.key()));
    let printed_count = |line: &Line| match line {
        Line::Instruction(Op::Call, Operand::Member(callee)) if callee.owner.ends_with("]System.Console") => {
            callee.name.starts_with("Write").then_some(callee.parameters.len())
        }
        _ => None,
    };
    let printable_result = |line: &Line| match line {
        Line::Instruction(Op::Call | Op::Callvirt, Operand::Member(callee)) if keys.contains(&names::key(callee)) => {
            let ty = names::result_of(callee);
            let widened = (Kind::of(&ty) == Kind::Int32).then_some("int32");
            PRINTABLE.into_iter().find(|printable| *printable == ty).or(widened)
        }
        _ => None,
    };
    let pairs = || program.methods().flat_map(|method| method.body.lines.windows(2));
    let is_direct = pairs().any(|pair| printable_result(&pair[0]).is_some() && printed_count(&pair[1]).is_some());
    let is_hidden =
        pairs().any(|it| printable_result(&it[0]).is_some()) && pairs().any(|it| printed_count(&it[0]).is_some());
    (is_hidden && !is_direct).then_some(())?;

    let mut edited = program.clone();
    for Defined { place, body, .. } in program.methods() {
        let lines =
            Vec::from_iter(body.lines.iter().flat_map(|line| match (printed_count(line), printable_result(line)) {
                (Some(count), _) => vec![bare(Op::Pop); count],
                (_, Some(ty)) => vec![line.clone(), bare(Op::Dup), print(ty)],
                _ => vec![line.clone()],
            }));
        if lines != body.lines {
            let mut body = Body { lines, max_stack: body.max_stack.saturating_add(1), ..body.clone() };
            lengthen_branches(&mut body);
            edited.set_body(place, body);
        }
    }
    (0..edited.units.len()).for_each(|unit| super::libraries::refer_to(edited.entries_of(unit), CONSOLE_ASSEMBLY));
    Some(edited)
}
