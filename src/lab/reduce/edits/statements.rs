//! Whole bodies, handlers and statements.

use super::bare;
use super::expressions::constants;
use crate::asm::disassemble::listing::{Body, Line, Operand};
use crate::lab::reduce::analysis::flow::{self, Flow};
use crate::lab::reduce::analysis::stack_effect::{self, Kind, family};
use crate::metadata::opcodes::Op;
use std::ops::Range;

/// A body that only returns a default value. A constructor still calls the one that it starts with.
pub fn stub(body: &Body) -> Body {
    let (mut lines, locals) = match constants(Kind::of(&body.result)).into_iter().next() {
        Some(zero) => (zero, Vec::new()),
        None if stack_effect::is_void(&body.result) => (base_constructor_call(body), Vec::new()),
        None => (vec![bare(Op::Ldloc0)], vec![body.result.clone()]),
    };
    lines.push(bare(Op::Ret));
    let (parameters, result) = (body.parameters.clone(), body.result.clone());
    Body { parameters, result, max_stack: 1, init_locals: true, locals, lines, clauses: Vec::new() }
}

fn base_constructor_call(body: &Body) -> Vec<Line> {
    let start = Vec::from_iter(body.lines.iter().filter(|line| !matches!(line, Line::Label(_))).take(2).cloned());
    if is_base_constructor_call(&start) { start } else { Vec::new() }
}

fn is_base_constructor_call(lines: &[Line]) -> bool {
    matches!(lines, [Line::Instruction(Op::Ldarg0, _), Line::Instruction(Op::Call, Operand::Member(callee))]
        if callee.name == ".ctor" && callee.parameters.is_empty())
}

/// The statements that a body can do without. The ways out of the method and of its regions go only with what leads
/// to them, as the rest would seldom be valid.
pub fn removable(body: &Body) -> Vec<Range<usize>> {
    let is_exit = |line: &Line| !stack_effect::falls_through(line) && family(line) != "br";
    let mut statements = flow::statements(body);
    statements
        .retain(|span| !is_exit(&body.lines[span.end - 1]) && !is_base_constructor_call(&body.lines[span.clone()]));
    statements
}

/// Those that `removable` leaves out.
pub fn exits(body: &Body) -> Vec<Range<usize>> {
    let mut statements = flow::statements(body);
    statements.retain(|span| matches!(family(&body.lines[span.end - 1]), "ret" | "throw" | "rethrow" | "leave"));
    statements
}

/// Each `pop` together with the load or the `dup` that it undoes, where other work lies between the two.
pub fn dead_values(body: &Body) -> Vec<[Range<usize>; 2]> {
    let Some(flow) = Flow::of(body) else { return Vec::new() };
    let source_of = |pop: usize| {
        let depth = flow.steps[pop]?.depth();
        let touches = |at: &usize| flow.steps[*at].is_none_or(|step| step.depth() - step.pops < depth);
        let source = (0..pop).rfind(touches)?;
        let is_straight =
            body.lines[source..pop].iter().all(|it| it.targets().is_empty() && !matches!(it, Line::Label(_)));
        let (line, step) = (&body.lines[source], flow.steps[source]?);
        let is_idle = family(line) == "dup" || step.pops == 0 && step.pushes == 1 && stack_effect::is_pure(line);
        (is_straight && is_idle).then_some([source..source + 1, pop..pop + 1])
    };
    (0..body.lines.len()).filter(|&at| family(&body.lines[at]) == "pop").filter_map(source_of).collect()
}

/// Labels stay, for the branches from elsewhere.
pub fn without<'a>(body: &Body, statements: impl IntoIterator<Item = &'a Range<usize>>) -> Body {
    let mut is_kept = vec![true; body.lines.len()];
    statements.into_iter().for_each(|statement| is_kept[statement.clone()].fill(false));
    let (mut body, mut is_kept) = (body.clone(), is_kept.into_iter());
    body.lines.retain(|line| is_kept.next() == Some(true) || matches!(line, Line::Label(_)));
    body
}

/// The body without the clauses of these numbers. A `leave` that no longer leaves a region becomes a branch.
pub fn without_clauses(body: &Body, numbers: &[usize]) -> Option<Body> {
    let mut body = body.clone();
    let kept = body.clauses.drain(..).enumerate().filter(|(number, _)| !numbers.contains(number));
    body.clauses = kept.map(|(_, clause)| clause).collect();
    let (places, flow) = (flow::label_places(&body), Flow::of(&body)?);
    let bounds = body.clauses.iter().flat_map(|clause| [clause.protected, clause.handler]);
    let regions: Vec<_> =
        bounds.map(|[start, end]| Some(*places.get(&start)?..*places.get(&end)?)).collect::<Option<_>>()?;
    for (at, line) in body.lines.iter_mut().enumerate() {
        let Line::Instruction(op @ (Op::Leave | Op::LeaveS), Operand::Targets(targets)) = line else { continue };
        let target = places.get(&targets[0])?;
        let stays_inside = regions.iter().all(|region| !region.contains(&at) || region.contains(target));
        if stays_inside && flow.steps[at].is_some_and(|step| step.depth() == 0) {
            *op = if *op == Op::Leave { Op::Br } else { Op::BrS };
        }
    }
    Some(body)
}
