//! Ways to make a body smaller. None of them knows whether the result is valid.

use super::flow::{Flow, Step};
use super::stack_effect::{self, Kind, long_form};
use crate::asm::disassemble::listing::{Body, Line, Operand};
use crate::metadata::opcodes::Op;
use std::collections::BTreeSet;
use std::ops::Range;

/// How many of a `switch`'s targets are tried in its place.
const MOST_CASES: usize = 8;

/// How much there is to read. A call outweighs the `pop`s and the constant that could replace it.
pub fn weight(body: &Body) -> usize {
    let of_line = |line: &Line| match line {
        Line::Label(_) => 0,
        Line::Bytes(_) => 100,
        Line::Instruction(op, operand) => match long_form(*op, operand) {
            (Op::Pop | Op::Ldnull, _) => 10,
            (Op::Br, _) => 20,
            (Op::LdcI4 | Op::LdcI8, Operand::Integer(number)) => 10 + (number.unsigned_abs() | 1).ilog2() as usize,
            (Op::LdcR4 | Op::LdcR8 | Op::Ldstr, Operand::Text(text)) => 10 + text.len(),
            (_, Operand::Member(member)) => 100 + 10 * member.parameter_count as usize,
            _ => 100,
        },
    };
    body.lines.iter().map(of_line).sum::<usize>() + body.locals.len() + 100 * body.clauses.len()
}

fn bare(op: Op) -> Line {
    Line::Instruction(op, Operand::None)
}

/// Zero and one, or what is nearest to them.
fn constants(kind: Kind) -> Vec<Vec<Line>> {
    let numbers = |op, operands: [Operand; 2]| operands.map(|operand| vec![Line::Instruction(op, operand)]).to_vec();
    let fractions = ["0.0", "1.0"].map(|text| Operand::Text(text.to_owned()));
    match kind {
        Kind::Int32 => vec![vec![bare(Op::LdcI4_0)], vec![bare(Op::LdcI4_1)]],
        Kind::Int64 => numbers(Op::LdcI8, [0, 1].map(Operand::Integer)),
        Kind::Native => vec![vec![bare(Op::LdcI4_0), bare(Op::ConvI)]],
        Kind::Float32 => numbers(Op::LdcR4, fractions),
        Kind::Float64 => numbers(Op::LdcR8, fractions),
        Kind::Object => vec![vec![bare(Op::Ldnull)]],
        Kind::Other => Vec::new(),
    }
}

/// A body that only returns a default value.
pub fn stub(body: &Body) -> Body {
    let (mut lines, locals) = match constants(Kind::of(&body.result)).into_iter().next() {
        Some(zero) => (zero, Vec::new()),
        None if stack_effect::is_void(&body.result) => Default::default(),
        None => (vec![bare(Op::Ldloc0)], vec![body.result.clone()]),
    };
    lines.push(bare(Op::Ret));
    let (parameters, result) = (body.parameters.clone(), body.result.clone());
    Body { parameters, result, max_stack: 1, init_locals: true, locals, lines, clauses: Vec::new() }
}

/// Labels stay, for the branches from elsewhere. So do the ways out of the method and of its regions, unless one is
/// all that is to go: without them the rest would seldom be valid.
pub fn without_statements(body: &Body, statements: &[Range<usize>]) -> Body {
    let mut is_kept = vec![true; body.lines.len()];
    for statement in statements {
        let last = &body.lines[statement.end - 1];
        let is_exit = !stack_effect::falls_through(last) && !matches!(last, Line::Instruction(Op::Br | Op::BrS, _));
        is_kept[statement.clone()].fill(is_exit && statements.len() > 1);
    }
    let (mut body, mut is_kept) = (body.clone(), is_kept.into_iter());
    body.lines.retain(|line| is_kept.next() == Some(true) || matches!(line, Line::Label(_)));
    body
}

fn local_access(line: &Line) -> Option<(Op, u16)> {
    let Line::Instruction(op, operand) = line else { return None };
    match long_form(*op, operand) {
        (op @ (Op::Ldloc | Op::Ldloca | Op::Stloc), Operand::Variable(number)) => Some((op, number)),
        _ => None,
    }
}

pub fn without_unused_locals(body: &Body) -> Body {
    let used =
        Vec::from_iter(body.lines.iter().filter_map(|line| Some(local_access(line)?.1)).collect::<BTreeSet<_>>());
    let mut body = body.clone();
    body.locals = used.iter().filter_map(|&number| body.locals.get(usize::from(number)).cloned()).collect();
    for line in &mut body.lines {
        let Some((long, number)) = local_access(line) else { continue };
        let number = used.partition_point(|&other| other < number) as u16;
        // A longer form could put a short branch's target out of reach.
        let abbreviated = Op::from_name(&format!("{}.{number}", long.name())).map(bare);
        let short = Op::from_name(&format!("{}.s", long.name())).filter(|_| number <= u8::MAX.into());
        *line = abbreviated.unwrap_or(Line::Instruction(short.unwrap_or(long), Operand::Variable(number)));
    }
    body
}

/// What to try for the instruction at line `at`, boldest first: the lines to replace, and their replacement.
pub fn simplifications(body: &Body, at: usize) -> Vec<(Range<usize>, Vec<Line>)> {
    let line = &body.lines[at];
    let Line::Instruction(op, operand) = line else { return Vec::new() };
    let Some((step, flow)) = Flow::of(body).and_then(|flow| Some((flow.steps[at]?, flow))) else { return Vec::new() };
    let prefixes = body.lines[..at].iter().rev().take_while(|line| stack_effect::is_prefix(line)).count();
    let itself = at - prefixes..at + 1;
    let results = match (step.pushes, step.result) {
        (1, Some(kind)) => constants(kind),
        (0, _) => vec![Vec::new()],
        _ => Vec::new(),
    };

    let mut edits = Vec::new();
    if let Some(starts) = operand_starts(&flow, &step, itself.start) {
        let labels =
            |span: Range<usize>| body.lines[span].iter().filter(|line| matches!(line, Line::Label(_))).cloned();
        let whole = starts[0]..itself.end;
        edits.extend(
            results.iter().map(|result| (whole.clone(), labels(whole.clone()).chain(result.clone()).collect())),
        );
        for (kind, bounds) in flow.operands(&step).into_iter().zip(starts.windows(2)) {
            if step.pushes == 1 && step.result == Some(kind) && kind != Kind::Other {
                let kept = body.lines[bounds[0]..bounds[1]].iter().cloned();
                let lines = labels(whole.start..bounds[0]).chain(kept).chain(labels(bounds[1]..whole.end));
                edits.push((whole.clone(), lines.collect()));
            }
        }
    }

    // These keep the operands, for their effects.
    let jumps = line.targets().iter().take(MOST_CASES);
    let jumps = jumps.map(|&target| vec![Line::Instruction(Op::Br, Operand::Targets(vec![target]))]);
    for ending in results.into_iter().take(1).chain(jumps) {
        edits.push((itself.clone(), [vec![bare(Op::Pop); step.pops], ending].concat()));
    }
    match (op, operand) {
        (_, &Operand::Integer(number)) => {
            let smaller =
                [number / 1024, number / 16, number / 2].map(|less| Line::Instruction(*op, Operand::Integer(less)));
            edits.extend(smaller.map(|line| (at..at + 1, vec![line])));
        }
        (Op::Ldstr, _) => edits.push((itself, vec![Line::Instruction(*op, Operand::Text("\"\"".to_owned()))])),
        _ => {}
    }
    if let Some((Op::Ldloc, number)) = local_access(line)
        && body.lines[..at].last().and_then(local_access) == Some((Op::Stloc, number))
    {
        edits.push((at - 1..at + 1, Vec::new()));
    }
    edits
}

/// The line at which the code of each operand starts, and then `end`, where the instruction itself does.
fn operand_starts(flow: &Flow, step: &Step, end: usize) -> Option<Vec<usize>> {
    let mut starts = vec![end];
    for depth in (step.depth() - step.pops..step.depth()).rev() {
        let earlier = &flow.steps[..*starts.last()?];
        starts.push(earlier.iter().rposition(|step| step.is_some_and(|step| step.depth() <= depth))?);
    }
    starts.reverse();
    Some(starts)
}
