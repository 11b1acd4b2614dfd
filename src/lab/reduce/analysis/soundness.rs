//! What keeps an edit from making a program whose result is not defined, or that never ends.
//!
//! A run can't be trusted to show the first: both runtimes mask a shift's count as the processor does, and a stack is
//! often zero. The second shows, but only after the whole time limit.

use super::flow::{self, Flow};
use super::stack_effect::{self, Kind, family, long_form, variable};
use crate::asm::disassemble::listing::{Body, Line, Member, Operand};
use crate::metadata::opcodes::Op;
use std::collections::HashSet;

/// Whether `after` has no hazard that `before` had not.
pub fn adds_no_hazard(before: &Body, after: &Body) -> bool {
    [endless_loops, unset_locals, unpinned_addresses].into_iter().all(|count| match count(after) {
        0 => true,
        hazards => hazards <= count(before),
    })
}

/// The backward branches around code whose every test gives the same answer each time.
fn endless_loops(body: &Body) -> usize {
    let (places, statements) = (flow::label_places(body), flow::statements(body));
    let is_endless = |start: usize, end: usize| {
        let accesses = body.lines[start..=end].iter().filter_map(variable);
        let written: HashSet<_> = accesses.filter(|access| !access.is_load).map(|access| access.variable).collect();
        let varies = |line: &Line| match (line, variable(line)) {
            (_, Some(access)) => written.contains(&access.variable),
            _ => !stack_effect::is_pure(line) && line.targets().is_empty() && family(line) != "ldlen",
        };
        let inside = statements.iter().filter(|statement| statement.end > start && statement.start <= end);
        !inside.map(|statement| &body.lines[statement.clone()]).any(|lines| {
            let is_test = |line: &Line| !line.targets().is_empty() && stack_effect::falls_through(line);
            let returns = lines.iter().any(|line| matches!(family(line), "ret" | "throw"));
            // A way out that no test guards may be a sign that this is no loop at all.
            lines.iter().any(is_test) && lines.iter().any(varies)
                || returns && !body.lines[start..end].iter().any(is_test)
        })
    };
    let branches = body.lines.iter().enumerate().flat_map(|(at, line)| line.targets().iter().map(move |to| (at, to)));
    branches.filter(|&(at, to)| places.get(to).is_some_and(|&start| start < at && is_endless(start, at))).count()
}

/// The locals that some path uses before it sets them, and that are not zeroed or hold an address, which may not be null.
fn unset_locals(body: &Body) -> usize {
    let places = flow::label_places(body);
    let is_used_unset = |local: &u16| {
        let (mut pending, mut seen) = (vec![0], HashSet::new());
        while let Some(at) = pending.pop() {
            let Some(line) = body.lines.get(at).filter(|_| seen.insert(at)) else { continue };
            if stack_effect::local_access(line).is_some_and(|(_, number)| number == *local) {
                if family(line) == "stloc" || body.lines.get(at + 1).is_some_and(|next| family(next) == "initobj") {
                    continue;
                }
                return true;
            }
            let entered = body.clauses.iter().filter(|clause| *line == Line::Label(clause.protected[0]));
            let handlers = entered.flat_map(|clause| clause.filter().into_iter().chain([clause.handler[0]]));
            pending.extend(line.targets().iter().copied().chain(handlers).filter_map(|target| places.get(&target)));
            pending.extend(stack_effect::falls_through(line).then_some(at + 1));
        }
        false
    };
    let needs_value = |local: &u16| !body.init_locals || body.locals[usize::from(*local)].ends_with(['&', '*']);
    (0..body.locals.len() as u16).filter(needs_value).filter(is_used_unset).count()
}

/// How many more managed addresses become numbers than are pinned.
fn unpinned_addresses(body: &Body) -> usize {
    let Some(flow) = Flow::of(body) else { return 0 };
    let is_address =
        |at: usize| flow.steps[at].is_some_and(|step| matches!(flow.operands(&step)[..], [Kind::Other | Kind::Object]));
    let conversions = (0..body.lines.len()).filter(|&at| family(&body.lines[at]) == "conv" && is_address(at));
    let stores = body.lines.iter().filter_map(stack_effect::local_access).filter(|(op, _)| *op == Op::Stloc);
    let pins = stores.filter(|&(_, number)| body.locals.get(usize::from(number)).is_some_and(|ty| is_pinned(ty)));
    conversions.count().saturating_sub(pins.count())
}

pub fn is_pinned(ty: &str) -> bool {
    ty.ends_with(" pinned")
}

/// Whether the library trusts the addresses, offsets and lengths that this method is given.
fn is_unchecked(callee: &Member) -> bool {
    let takes_pointer = callee.parameters.iter().any(|ty| ty.ends_with('*'));
    takes_pointer
        || callee.name.ends_with("Unsafe")
        || [".Unsafe", ".MemoryMarshal"].iter().any(|it| callee.owner.ends_with(it))
}

/// Whether the body may reach memory without a check of its size.
pub fn uses_raw_memory(body: &Body) -> bool {
    let Some(flow) = Flow::of(body) else { return true };
    let is_raw = |(at, line): (usize, &Line)| match (line, family(line), flow.steps[at]) {
        (Line::Instruction(_, Operand::Member(member)), ..) => is_unchecked(member),
        (_, "cpblk" | "initblk" | "unaligned", _) => true,
        (_, "add" | "sub" | "conv", Some(step)) => flow.operands(&step).contains(&Kind::Other),
        // The address of a struct may stand for that of a number.
        (_, "ldind" | "stind", Some(_)) => flow.operand_spans(body, at).is_none_or(|spans| {
            let address = body.lines[spans[0].clone()].last().and_then(|last| stack_effect::stated_type(last, body));
            address.is_none_or(|ty| ty.starts_with("valuetype "))
        }),
        _ => false,
    };
    body.lines.iter().enumerate().any(is_raw)
}

/// What may be done to the instruction at a line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Freedom {
    /// It is part of a number that has to be within bounds.
    None,
    /// It gives the size of some memory, and may only become a value that it really has.
    Observed,
    /// It gives a shift's count, an offset or a length, and may also become zero.
    Zero,
    Any,
}

pub fn freedom(body: &Body, flow: &Flow, line: usize) -> Freedom {
    let mut least = Freedom::Any;
    for at in line + 1..body.lines.len() {
        let (Line::Instruction(op, operand), Some(step)) = (&body.lines[at], flow.steps[at]) else { continue };
        if step.depth() == 0 {
            break;
        }
        let kinds = flow.operands(&step);
        let (first_bounded, freedom) = match (family(&body.lines[at]), operand) {
            ("shl" | "shr", _) => (1, Freedom::Zero),
            ("add" | "sub", _) if kinds.contains(&Kind::Other) => (0, Freedom::Zero),
            ("add" | "sub", _) if kinds.contains(&Kind::Native) => (1, Freedom::Zero),
            ("cpblk" | "initblk", _) => (2, Freedom::Zero),
            (_, Operand::Member(callee)) if is_unchecked(callee) => (1, Freedom::Zero),
            _ if *op == Op::Localloc || *op == Op::Newarr && uses_raw_memory(body) => (0, Freedom::Observed),
            _ => continue,
        };
        let Some(operands) = flow.operand_spans(body, at) else { continue };
        let mut bounded = operands.into_iter().zip(kinds).skip(first_bounded);
        let is_number = |kind: &Kind| matches!(kind, Kind::Int32 | Kind::Int64 | Kind::Native);
        let Some((span, _)) = bounded.find(|(span, kind)| span.contains(&line) && is_number(kind)) else { continue };
        let is_masked = matches!(&body.lines[span.clone()], [.., Line::Instruction(op, mask), last]
            if family(last) == "and" && matches!(long_form(*op, mask).1, Operand::Integer(_)));
        let here = match span.end - line {
            1 => freedom,
            3.. if is_masked && freedom == Freedom::Zero => Freedom::Any,
            _ => Freedom::None,
        };
        least = least.min(here);
    }
    least
}
