//! Locals that are not needed.

use super::{access, copies_previous, labels, lengthen_branches};
use crate::asm::disassemble::listing::{Body, Line};
use crate::lab::reduce::analysis::flow::Flow;
use crate::lab::reduce::analysis::soundness::is_pinned;
use crate::lab::reduce::analysis::stack_effect::{family, local_access};
use crate::metadata::opcodes::Op;
use std::collections::BTreeSet;

pub fn without_unused(body: &Body) -> Body {
    let used = BTreeSet::from_iter(body.lines.iter().filter_map(|line| Some(local_access(line)?.1)));
    let (used, mut body) = (Vec::from_iter(used), body.clone());
    body.locals = used.iter().filter_map(|&number| body.locals.get(usize::from(number)).cloned()).collect();
    for line in &mut body.lines {
        if let Some((op, number)) = local_access(line) {
            *line = access(op, used.partition_point(|&other| other < number) as u16);
        }
    }
    body
}

/// If a local is stored once and loaded once, the body with the stored expression in the place of the load.
pub fn forwarded(body: &Body, local: u16) -> Option<Body> {
    let accesses = body.lines.iter().enumerate().filter_map(|(at, line)| Some((at, local_access(line)?)));
    let accesses = Vec::from_iter(accesses.filter(|(_, (_, number))| *number == local).map(|(at, (op, _))| (at, op)));
    let [(store, Op::Stloc), (load, Op::Ldloc)] = accesses[..] else { return None };
    let span = Flow::of(body)?.operand_spans(body, store)?.pop()?;
    let value = &body.lines[span.clone()];
    // `localloc` needs an empty stack.
    let is_bound = |line: &Line| !line.targets().is_empty() || family(line) == "localloc";
    if is_pinned(body.locals.get(usize::from(local))?) || copies_previous(value) || value.iter().any(is_bound) {
        return None;
    }
    // A label within is a join, or the start of a handler.
    let first = value.iter().position(|line| !matches!(line, Line::Label(_)))?;
    labels(&value[first..]).next().is_none().then_some(())?;
    let mut edited = body.clone();
    edited.lines.splice(load..=load, value[first..].iter().cloned());
    edited.lines.drain(span.start + first..=store);
    if load > store + 1 {
        lengthen_branches(&mut edited);
    }
    Some(edited)
}
