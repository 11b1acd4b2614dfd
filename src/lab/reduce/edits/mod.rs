//! Ways to make a program smaller. None of them knows whether the result still fails.

pub mod checksums;
pub mod declarations;
pub mod expressions;
pub mod inlining;
pub mod libraries;
pub mod locals;
pub mod signatures;
pub mod statements;

use super::analysis::stack_effect::long_form;
use super::analysis::{flow, soundness};
use crate::asm::disassemble::listing::{Body, Line, Member, Operand};
use crate::metadata::opcodes::Op;

/// `edited` without its dead code, if it is sound and weighs less than `body`. That makes every search end.
pub fn lighter(body: &Body, edited: Body) -> Option<Body> {
    flow::tidy(edited).filter(|edited| weight(edited) < weight(body) && soundness::adds_no_hazard(body, edited))
}

/// How much there is to read. A call outweighs the `pop`s and the constant that could replace it.
fn weight(body: &Body) -> usize {
    let of_line = |line: &Line| match line {
        Line::Label(_) => 0,
        Line::Bytes(_) => 100,
        Line::Instruction(op, operand) => match long_form(*op, operand) {
            (Op::Pop | Op::Ldnull, _) => 10,
            (Op::Br, _) => 20,
            (Op::LdcI4 | Op::LdcI8, Operand::Integer(number)) => 10 + (number.unsigned_abs() | 1).ilog2() as usize,
            (Op::LdcR4 | Op::LdcR8 | Op::Ldstr, Operand::Text(text)) => 10 + text.len(),
            (Op::Ldloc, _) => 90,
            (_, Operand::Member(member)) => 100 + 10 * member.parameters.len(),
            _ => 100,
        },
    };
    body.lines.iter().map(of_line).sum::<usize>() + body.locals.len() + 100 * body.clauses.len()
}

fn bare(op: Op) -> Line {
    Line::Instruction(op, Operand::None)
}

/// A call of a static method.
fn call(result: &str, owner: &str, name: &str, parameters: &[&str]) -> Line {
    let [result, owner, name] = [result, owner, name].map(str::to_owned);
    let parameters = parameters.iter().map(|&ty| ty.to_owned()).collect();
    Line::Instruction(Op::Call, Operand::Member(Member { result, owner, name, parameters, ..Member::default() }))
}

/// The shortest form of an access to a variable.
fn access(long: Op, number: u16) -> Line {
    let abbreviated = Op::from_name(&format!("{}.{number}", long.name())).map(bare);
    let short = Op::from_name(&format!("{}.s", long.name())).filter(|_| number <= u8::MAX.into());
    abbreviated.unwrap_or(Line::Instruction(short.unwrap_or(long), Operand::Variable(number)))
}

/// What is left of lines that go: the branches from elsewhere need their labels.
fn labels(lines: &[Line]) -> impl Iterator<Item = Line> {
    lines.iter().filter(|line| matches!(line, Line::Label(_))).cloned()
}

/// Whether the code of an operand needs the one before it.
fn copies_previous(lines: &[Line]) -> bool {
    lines.iter().find(|line| !matches!(line, Line::Label(_))) == Some(&bare(Op::Dup))
}

/// For a body that has grown, which may put a short branch's target out of reach.
fn lengthen_branches(body: &mut Body) {
    for line in &mut body.lines {
        if let Line::Instruction(op, operand @ Operand::Targets(_)) = line {
            *op = long_form(*op, operand).0;
        }
    }
}
