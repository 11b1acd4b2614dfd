//! Putting a method's code in the place of its calls.

use super::signatures::{self, Site};
use super::{access, lengthen_branches};
use crate::asm::disassemble::listing::{Body, Handler, Label, Line, Operand};
use crate::lab::reduce::analysis::flow::{self, Flow};
use crate::lab::reduce::analysis::names::Arguments;
use crate::lab::reduce::analysis::stack_effect::{family, variable};
use crate::lab::reduce::program::{Defined, Program};
use crate::metadata::opcodes::Op;

/// A method that adds no more instructions than this to each caller is inlined however many it has.
const MOST_REPEATED: usize = 2;

/// The program without a static method that is tiny, or called only once.
pub fn inlined(program: &Program, method: &Defined) -> Option<Program> {
    let (sites, callee) = (signatures::sites(program, method)?, flow::tidy(method.body.clone())?);
    let is_tiny = passes_arguments_on(&callee) && callee.lines.len() <= callee.parameters.len() + MOST_REPEATED + 1;
    let needs_frame = |line: &Line| matches!(family(line), "localloc" | "tail" | "jmp" | "arglist");
    let is_apart = |site: &Site| site.caller.place.unit == method.place.unit && site.caller.place != method.place;
    let is_possible =
        !method.head.signature.has_this && !method.is_entry_point() && !callee.lines.iter().any(needs_frame);
    (is_possible && sites.iter().all(is_apart) && (sites.len() == 1 || is_tiny && !sites.is_empty())).then_some(())?;

    let mut edited = signatures::at_each(program, &sites, |body, site| inline(body, site, callee.clone()))?;
    edited.entries_of(method.place.unit).drain(method.head_index()..=method.place.index + 1);
    Some(edited)
}

/// Whether the body starts by loading all its arguments in order, and has no other use for them.
fn passes_arguments_on(body: &Body) -> bool {
    let uses = body.lines.iter().enumerate().filter_map(|(at, line)| Some((at, variable(line)?)));
    let uses = uses.filter(|(_, it)| !it.variable.0).map(|(at, it)| (at, it.is_load, usize::from(it.variable.1)));
    uses.eq((0..body.parameters.len()).map(|number| (number, true, number)))
}

fn inline(caller: &mut Body, site: &Site, mut callee: Body) -> Option<()> {
    let step = Flow::of(site.caller.body)?.steps[site.at]?;
    // A loop or a protected region can't start with values on the stack.
    let is_straight = callee.lines.iter().all(|line| !matches!(line, Line::Label(_)));
    ((is_straight || step.depth() == step.pops) && flow::with_prefixes(caller, site.at).len() == 1).then_some(())?;
    signatures::instantiate(&mut callee, &Arguments::of(site.callee));

    let first_local = u16::try_from(caller.locals.len()).ok()?;
    let first_argument = first_local.checked_add(callee.locals.len().try_into().ok()?)?;
    caller.init_locals |= callee.init_locals;
    caller.locals.append(&mut callee.locals);
    let mut lines = Vec::new();
    if passes_arguments_on(&callee) {
        callee.lines.drain(..callee.parameters.len());
    } else {
        caller.locals.append(&mut callee.parameters);
        lines.extend((first_argument..caller.locals.len().try_into().ok()?).rev().map(|it| access(Op::Stloc, it)));
    }

    let end = Label(
        flow::label_places(caller).keys().map(|label| label.0).filter(|&it| it < u32::MAX).max().unwrap_or(0) + 1,
    );
    let rename = |label: &mut Label| label.0 += end.0 + 1;
    if callee.lines.last().is_some_and(|last| family(last) == "ret") {
        callee.lines.pop();
    }
    for mut line in callee.lines {
        match (variable(&line), &mut line) {
            (Some(used), _) if used.variable.0 => line = access(used.op, first_local + used.variable.1),
            (Some(used), _) => {
                let op = Op::from_name(&used.op.name().replace("arg", "loc"))?;
                line = access(op, first_argument + used.variable.1);
            }
            (_, Line::Label(label)) => rename(label),
            (_, Line::Instruction(_, Operand::Targets(targets))) => targets.iter_mut().for_each(rename),
            (_, Line::Instruction(Op::Ret, _)) => line = Line::Instruction(Op::Br, Operand::Targets(vec![end])),
            _ => {}
        }
        lines.push(line);
    }
    for clause in &mut callee.clauses {
        clause.protected.iter_mut().chain(&mut clause.handler).for_each(rename);
        if let Handler::Filter(start) = &mut clause.kind {
            rename(start);
        }
    }
    // Inner clauses come first.
    caller.clauses.splice(..0, callee.clauses);
    if lines.len() > 1 {
        lengthen_branches(caller);
    }
    caller.lines.splice(site.at..=site.at, lines.into_iter().chain([Line::Label(end)]));
    Some(())
}
