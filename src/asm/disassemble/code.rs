//! A method's IL as lines. Invalid IL survives, as bytes: it is an error only once the method is called.

use super::listing::{Body, Clause, Handler, Label, Line, Operand};
use super::references::References;
use super::spelling;
use crate::metadata::opcodes::{self, Instruction, OperandKind};
use crate::metadata::signature::Signature;
use crate::metadata::{ClauseKind, MethodBody, Result, Token, rows};

pub fn body(references: References, body: &MethodBody, parameters: Vec<String>, result: String) -> Result<Body> {
    let mut lines = Vec::new();
    for (offset, line) in instructions(references, body.code) {
        lines.extend([Line::Label(Label(offset)), line]);
    }
    lines.push(Line::Label(Label(body.code.len() as u32)));

    let mut locals = Vec::new();
    if let Some(token) = body.locals.non_nil() {
        let mut signature = Signature::new(references.0.row::<rows::StandAloneSig>(token)?.signature);
        let count = signature.locals_header()?;
        locals = references.types(&mut signature, count)?;
    }

    let mut clauses = Vec::new();
    for clause in &body.clauses {
        let kind = match clause.kind {
            ClauseKind::Catch(ty) => Handler::Catch(references.type_token(ty)?),
            ClauseKind::Filter(start) => Handler::Filter(Label(start)),
            ClauseKind::Finally => Handler::Finally,
            ClauseKind::Fault => Handler::Fault,
        };
        let [protected, handler] =
            [&clause.protected, &clause.handler].map(|range| [range.start, range.end].map(Label));
        clauses.push(Clause { protected, kind, handler });
    }
    let MethodBody { max_stack, init_locals, .. } = *body;
    let mut body = Body { parameters, result, max_stack, init_locals, locals, lines, clauses };
    body.drop_unused_labels();
    Ok(body)
}

/// Each instruction, with its offset.
pub fn instructions(references: References, code: &[u8]) -> Vec<(u32, Line)> {
    let mut decoded = Vec::new();
    let mut is_boundary = vec![false; code.len() + 1];
    let mut offset = 0;
    while (offset as usize) < code.len() {
        let instruction = opcodes::decode(code, offset).ok();
        let next = instruction.map_or(offset + 1, |instruction| instruction.next);
        is_boundary[offset as usize] = true;
        decoded.push((offset..next, instruction));
        offset = next;
    }
    is_boundary[code.len()] = true;

    let has_target = |label: &Label| is_boundary.get(label.0 as usize) == Some(&true);
    let lines = decoded.into_iter().map(|(range, instruction)| {
        let line = instruction.and_then(|it| Some(Line::Instruction(it.op, operand(references, &it).ok()?)));
        let bytes = || Line::Bytes(code[range.start as usize..range.end as usize].to_vec());
        (range.start, line.filter(|line| line.targets().iter().all(has_target)).unwrap_or_else(bytes))
    });
    lines.collect()
}

fn operand(references: References, instruction: &Instruction) -> Result<Operand> {
    Ok(match instruction.operand {
        opcodes::Operand::None => Operand::None,
        opcodes::Operand::Var(number) => Operand::Variable(number),
        opcodes::Operand::I32(number) => Operand::Integer(number.into()),
        opcodes::Operand::I64(number) => Operand::Integer(number),
        opcodes::Operand::F32(number) => Operand::Text(spelling::float32(number)),
        opcodes::Operand::F64(number) => Operand::Text(spelling::float64(number)),
        opcodes::Operand::Target(offset) => Operand::Targets(vec![Label(offset)]),
        opcodes::Operand::Switch(targets) => Operand::Targets(targets.iter().map(Label).collect()),
        opcodes::Operand::Token(token) => token_operand(references, instruction.op.operand_kind(), token)?,
    })
}

fn token_operand(references: References, kind: OperandKind, token: Token) -> Result<Operand> {
    Ok(match kind {
        OperandKind::Method => Operand::Member(references.method(token)?),
        OperandKind::Field => Operand::Member(references.field(token)?),
        OperandKind::Signature => Operand::Member(references.call_site(token)?),
        OperandKind::String => Operand::Text(spelling::string(&Vec::from_iter(references.0.user_string(token)?))),
        OperandKind::Member => Operand::Text(references.any_token(token)?),
        _ => Operand::Text(references.type_token(token)?),
    })
}
