//! Copies of signatures and method bodies for another module, in which their tokens have other numbers.

use super::code::opcodes::{self, Operand};
use super::code::signature::{Element, Signature, code, convention};
use super::writer::{write_compressed, write_type_token};
use super::{ClauseKind, Error, MethodBody, Reader, Token};

/// .NET's own element type. The eight bytes of a type's handle follow.
const EMBEDDED: u8 = 0x21;

/// What the types of a signature become.
pub trait TypeMap {
    type Error: From<Error>;

    /// Gives a `TypeDef`, a `TypeRef` or a `TypeSpec`.
    fn token(&self, token: Token) -> Result<Token, Self::Error>;

    /// Spells a type that the signature holds by its handle. A generic definition is spelled without arguments.
    fn embedded(&self, handle: u64, out: &mut Vec<u8>) -> Result<(), Self::Error>;
}

/// Takes the signature of a method, a field, a property, a method's locals or an instantiation.
pub fn signature<M: TypeMap>(blob: &[u8], map: &M) -> Result<Vec<u8>, M::Error> {
    let mut from = Signature::new(blob);
    let count = match blob.first().map(|first| first & convention::KIND_MASK) {
        Some(convention::FIELD) => from.field_header().map(|()| 1),
        Some(convention::LOCALS) => from.locals_header(),
        Some(convention::INSTANTIATION) => from.instantiation_header(),
        _ => from.method_header().map(|header| header.param_count + 1),
    }?;
    let mut out = passed(blob, from).to_vec();
    types(from, count, map, &mut out).map(|()| out)
}

fn passed<'a>(start: &'a [u8], cursor: Signature) -> &'a [u8] {
    &start[..start.len() - cursor.rest().len()]
}

fn types<M: TypeMap>(mut from: Signature, count: u32, map: &M, out: &mut Vec<u8>) -> Result<(), M::Error> {
    let mut pending = u64::from(count);
    // For each array whose element type is being copied, the value of `pending` at which its shape comes.
    let mut shapes = Vec::new();
    while pending > 0 {
        pending -= 1;
        if from.rest().first() == Some(&code::ARRAY) {
            shapes.push(pending);
        }
        pending += u64::from(element(&mut from, map, out)?);
        while shapes.pop_if(|due| *due == pending).is_some() {
            let start = from.rest();
            from.array_shape()?;
            out.extend(passed(start, from));
        }
    }
    Ok(())
}

/// Copies one element, and tells how many types follow as its parts.
fn element<M: TypeMap>(from: &mut Signature, map: &M, out: &mut Vec<u8>) -> Result<u32, M::Error> {
    let start = from.rest();
    if let [EMBEDDED, rest @ ..] | [code::GENERIC_INST, EMBEDDED, rest @ ..] = start {
        let is_generic = start[0] == code::GENERIC_INST;
        let mut reader = Reader::new(rest);
        out.extend(is_generic.then_some(code::GENERIC_INST));
        map.embedded(reader.u64()?, out)?;
        let count = is_generic.then(|| reader.compressed()).transpose()?;
        count.inspect(|&count| write_compressed(out, count));
        *from = Signature::new(reader.rest());
        return Ok(count.unwrap_or(0));
    }
    let element = from.element()?;
    match element {
        Element::Class(token) | Element::ValueType(token) | Element::Modifier { modifier: token, .. } => {
            out.push(start[0]);
            write_type_token(out, map.token(token)?);
        }
        Element::GenericInst { definition, count, .. } => {
            out.extend(&start[..2]);
            write_type_token(out, map.token(definition)?);
            write_compressed(out, count);
        }
        _ => out.extend(passed(start, *from)),
    }
    Ok(element.operand_count())
}

/// Renumbers the tokens of a body's instructions and clauses. What follows an invalid instruction stays as it is.
pub fn body<E: From<Error>>(bytes: &[u8], renumber: impl Fn(Token) -> Result<Token, E>) -> Result<Vec<u8>, E> {
    let mut body = MethodBody::parse(bytes, 0)?;
    let mut code = body.code.to_vec();
    let mut offset = 0;
    while let Ok(instruction) = opcodes::decode(body.code, offset) {
        offset = instruction.next;
        if let Operand::Token(token) = instruction.operand {
            code[offset as usize - 4..offset as usize].copy_from_slice(&renumber(token)?.0.to_le_bytes());
        }
    }
    for clause in &mut body.clauses {
        if let ClauseKind::Catch(class) = &mut clause.kind {
            *class = renumber(*class)?;
        }
    }
    let mut out = Vec::new();
    MethodBody { code: &code, ..body }.write(&mut out);
    Ok(out)
}
