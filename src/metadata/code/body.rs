//! Method bodies: the header, the IL and the exception clauses (ECMA-335 II.25.4).

use std::ops::Range;

use crate::metadata::{Error, Reader, Result, Token};

const FORMAT_MASK: u8 = 0x3;
const TINY: u8 = 0x2;
const FAT: u8 = 0x3;
const MORE_SECTIONS: u16 = 0x8;
const INIT_LOCALS: u16 = 0x10;
const TINY_MAX_STACK: u16 = 8;

const SECTION_CLAUSES: u8 = 0x1;
const SECTION_FAT: u8 = 0x40;
const SECTION_MORE: u8 = 0x80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MethodBody<'a> {
    pub code: &'a [u8],
    pub max_stack: u16,
    /// A `StandAloneSig`, or nil.
    pub locals: Token,
    pub init_locals: bool,
    /// In the image's order, which should be innermost first. Their offsets are not checked against the code.
    pub clauses: Vec<Clause>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause {
    pub kind: ClauseKind,
    pub protected: Range<u32>,
    pub handler: Range<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClauseKind {
    Catch(Token),
    /// Holds the offset of the filter, which ends where the handler starts.
    Filter(u32),
    Finally,
    Fault,
}

impl<'a> MethodBody<'a> {
    pub(in crate::metadata) fn parse(bytes: &'a [u8], rva: u32) -> Result<Self> {
        let mut reader = Reader::new(bytes);
        let first = reader.u8()?;
        if first & FORMAT_MASK == TINY {
            let code = reader.bytes((first >> 2).into())?;
            let (max_stack, locals) = (TINY_MAX_STACK, Token::NIL);
            return Ok(MethodBody { code, max_stack, locals, init_locals: false, clauses: Vec::new() });
        }
        let flags = u16::from_le_bytes([first, reader.u8()?]);
        let header_words = usize::from(flags >> 12);
        if first & FORMAT_MASK != FAT || header_words < 3 {
            return Err(Error::Corrupt("a method's header is neither tiny nor fat"));
        }
        let (max_stack, code_size, locals) = (reader.u16()?, reader.u32()?, Token(reader.u32()?));
        reader.bytes((header_words - 3) * 4)?;
        let code = reader.bytes(code_size as usize)?;

        let mut clauses = Vec::new();
        let mut more = flags & MORE_SECTIONS != 0;
        while more {
            let address = rva as usize + bytes.len() - reader.rest().len();
            reader.bytes(address.next_multiple_of(4) - address)?;
            more = read_section(&mut reader, &mut clauses)?;
        }
        Ok(MethodBody { code, max_stack, locals, init_locals: flags & INIT_LOCALS != 0, clauses })
    }

    /// Appends the body in its smallest form, and tells where it starts. `out` must start on a four-byte boundary.
    pub(in crate::metadata) fn write(&self, out: &mut Vec<u8>) -> usize {
        let is_plain = self.locals.is_nil() && !self.init_locals && self.clauses.is_empty();
        if is_plain && self.max_stack <= TINY_MAX_STACK && self.code.len() < 64 {
            out.push((self.code.len() as u8) << 2 | TINY);
            out.extend(self.code);
            return out.len() - self.code.len() - 1;
        }
        let start = out.len().next_multiple_of(4);
        out.resize(start, 0);
        let more = if self.clauses.is_empty() { 0 } else { MORE_SECTIONS };
        let flags = 3 << 12 | u16::from(FAT) | more | if self.init_locals { INIT_LOCALS } else { 0 };
        out.extend([flags, self.max_stack].map(u16::to_le_bytes).as_flattened());
        out.extend([self.code.len() as u32, self.locals.0].map(u32::to_le_bytes).as_flattened());
        out.extend(self.code);
        if !self.clauses.is_empty() {
            out.resize(out.len().next_multiple_of(4), 0);
            let size = 4 + 24 * self.clauses.len() as u32;
            out.extend((size << 8 | u32::from(SECTION_CLAUSES | SECTION_FAT)).to_le_bytes());
            out.extend(self.clauses.iter().flat_map(Clause::words).flat_map(u32::to_le_bytes));
        }
        start
    }
}

impl Clause {
    /// In the fat form.
    pub fn words(&self) -> [u32; 6] {
        let Clause { kind, protected, handler } = self;
        let (flags, operand) = match *kind {
            ClauseKind::Catch(class) => (0, class.0),
            ClauseKind::Filter(offset) => (1, offset),
            ClauseKind::Finally => (2, 0),
            ClauseKind::Fault => (4, 0),
        };
        [flags, protected.start, protected.len() as u32, handler.start, handler.len() as u32, operand]
    }
}

/// Tells whether another section follows.
fn read_section(reader: &mut Reader, clauses: &mut Vec<Clause>) -> Result<bool> {
    let header = reader.u32()?;
    let flags = header as u8;
    let is_fat = flags & SECTION_FAT != 0;
    let (size, clause_size) = if is_fat { (header >> 8, 24) } else { (header >> 8 & 0xff, 12) };
    if flags & SECTION_CLAUSES == 0 {
        reader.bytes(size.saturating_sub(4) as usize)?;
    } else {
        // Old compilers leave the header out of the size; dividing serves both kinds.
        for _ in 0..size / clause_size {
            clauses.push(read_clause(reader, is_fat)?);
        }
    }
    Ok(flags & SECTION_MORE != 0)
}

fn read_clause(reader: &mut Reader, is_fat: bool) -> Result<Clause> {
    let flags = if is_fat { reader.u32()? } else { reader.u16()?.into() };
    let mut range = || {
        let (start, length) =
            if is_fat { (reader.u32()?, reader.u32()?) } else { (reader.u16()?.into(), reader.u8()?.into()) };
        Ok(start..start.saturating_add(length))
    };
    let (protected, handler) = (range()?, range()?);
    let operand = reader.u32()?;
    let kind = match flags & 0x7 {
        0 => ClauseKind::Catch(Token(operand)),
        1 => ClauseKind::Filter(operand),
        2 => ClauseKind::Finally,
        4 => ClauseKind::Fault,
        _ => return Err(Error::Corrupt("an exception clause is of no known kind")),
    };
    Ok(Clause { kind, protected, handler })
}
