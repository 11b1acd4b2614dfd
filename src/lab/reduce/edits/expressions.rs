//! Single instructions, and the expressions that they end.

use super::{access, bare, call, copies_previous, labels, lengthen_branches};
use crate::asm::disassemble::listing::{Body, Line, Operand};
use crate::asm::disassemble::spelling;
use crate::lab::reduce::analysis::flow::{self, Flow};
use crate::lab::reduce::analysis::names::Arguments;
use crate::lab::reduce::analysis::soundness::{self, Freedom};
use crate::lab::reduce::analysis::stack_effect::{self, Kind, family, local_access, stated_type};
use crate::metadata::opcodes::Op;
use std::ops::Range;

/// How many of a `switch`'s targets are tried in its place.
const MOST_CASES: usize = 8;
/// A constant up to this is easy to read already.
const LARGEST_PLAIN: u64 = 128;
/// And so is a string up to this, which says more than `null` would.
const LONGEST_PLAIN: usize = 40;
/// The exit code with which a probe ends the program.
pub const PROBED: i32 = 77;

pub struct Edit {
    /// The lines to replace.
    pub span: Range<usize>,
    pub with: Replacement,
}

#[derive(PartialEq)]
pub enum Replacement {
    Lines(Vec<Line>),
    /// The first value that the expression has in Tier0.
    Observed(Kind),
    /// A new local of this type.
    Zeroed(String),
}

/// Zero and one, or what is nearest to them.
pub fn constants(kind: Kind) -> Vec<Vec<Line>> {
    match kind {
        Kind::Int32 | Kind::Int64 => vec![number(kind, 0), number(kind, 1)],
        Kind::Native => vec![number(kind, 0)],
        Kind::Float32 | Kind::Float64 => vec![number(kind, 0), number(kind, 1f64.to_bits().cast_signed())],
        Kind::Object => vec![vec![bare(Op::Ldnull)]],
        Kind::Other => Vec::new(),
    }
}

/// A floating-point number is given by the bits of a `float64`.
pub fn number(kind: Kind, value: i64) -> Vec<Line> {
    let fraction = f64::from_bits(value.cast_unsigned());
    let line = match kind {
        Kind::Float32 => Line::Instruction(Op::LdcR4, Operand::Text(spelling::float32(fraction as f32))),
        Kind::Float64 => Line::Instruction(Op::LdcR8, Operand::Text(spelling::float64(fraction))),
        Kind::Int64 => Line::Instruction(Op::LdcI8, Operand::Integer(value)),
        _ => Op::from_name(&format!("ldc.i4.{value}"))
            .map_or(Line::Instruction(Op::LdcI4, Operand::Integer(value)), bare),
    };
    [line].into_iter().chain((kind == Kind::Native).then(|| bare(Op::ConvI))).collect()
}

/// The body that prints the number that is on the stack after line `at`, as `number` takes it, and ends the program.
pub fn probed(body: &Body, at: usize, kind: Kind) -> Body {
    let mut probe = vec![bare(Op::Dup), call("void", "[mscorlib]System.Console", "WriteLine", &[])];
    probe.push(match kind {
        Kind::Int32 | Kind::Int64 => bare(Op::ConvI8),
        _ => call("int64", "[mscorlib]System.BitConverter", "DoubleToInt64Bits", &["float64"]),
    });
    probe.push(call("void", "[mscorlib]System.Console", "WriteLine", &["int64"]));
    probe.extend(number(Kind::Int32, PROBED.into()));
    probe.push(call("void", "[mscorlib]System.Environment", "Exit", &["int32"]));
    let mut body = Body { max_stack: body.max_stack.saturating_add(2), ..body.clone() };
    body.lines.splice(at + 1..at + 1, probe);
    lengthen_branches(&mut body);
    body
}

/// The body with `lines` for those of `span`, after the labels of these.
pub fn replaced(body: &Body, span: Range<usize>, lines: Vec<Line>) -> Body {
    let lost = labels(&body.lines[span.clone()]).filter(|label| !lines.contains(label));
    let lines = Vec::from_iter(Vec::from_iter(lost).into_iter().chain(lines));
    let mut body = body.clone();
    body.lines.splice(span, lines);
    body
}

pub fn replaced_by_zeroed(body: &Body, span: Range<usize>, ty: String) -> Body {
    let mut body = replaced(body, span, vec![access(Op::Ldloc, body.locals.len() as u16)]);
    body.init_locals = true;
    body.locals.push(ty);
    body
}

/// What to try for the instruction at line `at`, boldest first.
pub fn simplifications(body: &Body, at: usize) -> Option<Vec<Edit>> {
    let (line, flow) = (&body.lines[at], Flow::of(body)?);
    let (Line::Instruction(op, operand), Some(step)) = (line, flow.steps[at]) else { return None };
    if matches!((op, operand), (Op::Ldstr, Operand::Text(text)) if text.len() <= LONGEST_PLAIN) {
        return None;
    }
    let (itself, operands) = (flow::with_prefixes(body, at), flow.operand_spans(body, at).unwrap_or_default());
    let whole = operands.first().map_or(itself.start, |first| first.start)..itself.end;
    let is_whole = operands.len() == step.pops;
    let kind = step.result.filter(|_| step.pushes == 1);
    let values = kind.map(constants).unwrap_or_default();
    let of_lines = |span: &Range<usize>, lines| Edit { span: span.clone(), with: Replacement::Lines(lines) };
    let is_number = |kind: &Kind| matches!(kind, Kind::Int32 | Kind::Int64 | Kind::Float32 | Kind::Float64);
    let observed = kind.filter(|kind| is_number(kind) && is_whole && family(line) != "ldc");
    let observed = observed.map(|kind| Edit { span: whole.clone(), with: Replacement::Observed(kind) });

    let mut edits = Vec::new();
    match soundness::freedom(body, &flow, at) {
        Freedom::Any => {}
        Freedom::Zero if is_whole => {
            return Some(values.into_iter().take(1).map(|zero| of_lines(&whole, zero)).chain(observed).collect());
        }
        Freedom::Observed => return Some(Vec::from_iter(observed)),
        _ => return None,
    }
    if is_whole {
        // With its own value first, as that changes least of what the program does.
        let others = if observed.is_some() { 1 } else { 2 };
        edits.extend(observed);
        edits.extend(values.iter().take(others).map(|value| of_lines(&whole, value.clone())));
        let ty = stated_type(line, body);
        let of_struct = ty.clone().filter(|ty| ty.starts_with("valuetype ") && !ty.ends_with(['&', '*', ']', ')']));
        edits.extend(of_struct.map(|ty| Edit { span: whole.clone(), with: Replacement::Zeroed(ty) }));
        if step.pushes == 0 && !step.leaves_nothing() && !stack_effect::is_prefix(line) {
            edits.push(of_lines(&whole, Vec::new()));
        }
        for (index, (operand_kind, span)) in flow.operands(&step).into_iter().zip(&operands).enumerate() {
            let lines = &body.lines[span.clone()];
            let fits = match operand_kind {
                _ if kind != Some(operand_kind) || copies_previous(lines) => false,
                Kind::Object | Kind::Other => ty.is_some() && ty == type_of_operand(body, line, index, lines),
                // Only the first may be a pointer.
                Kind::Native => index == 0 && stack_effect::is_pure(line),
                _ => true,
            };
            edits.extend(fits.then(|| of_lines(&whole, lines.to_vec())));
        }
    }

    let jumps = line.targets().iter().take(MOST_CASES).filter(|_| stack_effect::falls_through(line));
    let jump = |&target| vec![Line::Instruction(Op::Br, Operand::Targets(vec![target]))];
    edits.extend(jumps.clone().filter(|_| is_whole).map(|target| of_lines(&whole, jump(target))));
    // These keep the operands, for their effects.
    if !is_whole || !body.lines[whole.start..itself.start].iter().all(stack_effect::is_pure) {
        let nothing = (step.pushes == 0).then(Vec::new);
        for ending in nothing.into_iter().chain(values.into_iter().take(1)).chain(jumps.map(jump)) {
            edits.push(of_lines(&itself, [vec![bare(Op::Pop); step.pops], ending].concat()));
        }
    }
    match (op, operand, step.result) {
        (_, &Operand::Integer(value), Some(kind)) if value.unsigned_abs() > LARGEST_PLAIN => {
            let smaller = [value >> value.unsigned_abs().ilog2().div_ceil(2), value / 2];
            edits.extend(smaller.map(|less| of_lines(&itself, number(kind, less))));
        }
        (Op::Dup, _, Some(kind)) => edits.extend(constants(kind).into_iter().map(|value| of_lines(&itself, value))),
        _ => {}
    }
    if let Some((Op::Ldloc, local)) = local_access(line)
        && body.lines[..at].last().and_then(local_access) == Some((Op::Stloc, local))
    {
        edits.push(of_lines(&(at - 1..at + 1), Vec::new()));
    }
    Some(edits)
}

/// An object or an address may stand for the result only if it has the same type.
fn type_of_operand(body: &Body, user: &Line, index: usize, operand: &[Line]) -> Option<String> {
    match user {
        Line::Instruction(Op::Call | Op::Callvirt, Operand::Member(callee)) => {
            Some(Arguments::of(callee).put_in(callee.parameters.get(index.checked_sub(callee.has_this.into())?)?))
        }
        _ => stated_type(operand.last()?, body),
    }
}
