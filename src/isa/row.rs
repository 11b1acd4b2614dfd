//! What the table says of an instruction.

use super::encoding::Encoding;
use super::table::{Row, TABLE};

// The condition codes that a test reads.
pub(super) const CARRY: u8 = 2;
pub(super) const ZERO: u8 = 4;
pub(super) const ABOVE: u8 = 7;

pub(super) struct RowData {
    pub row: Row,
    pub name: &'static str,
    pub encoding: Encoding,
    pub form: Form,
    pub widths: Widths,
    pub result: Shape,
    pub inputs: &'static [Shape],
    pub reads: Reads,
}

/// Where an instruction wants its operands, and so also what it does besides giving a value.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Form {
    Unary,
    Binary,
    Commutative,
    /// Its result goes where others have their first operand.
    Shift,
    /// Its result goes where others may have memory.
    Extract,
    /// `a * b + c`, with signs as the name says. It overwrites `a`.
    Fused,
    /// The second operand where the third has its sign set, else the first.
    Blend,
    /// 1 if it leaves this condition code true, else 0.
    Test(u8),
    /// The quotient of a low word, a high word and a divisor, which must be above the high word.
    Divide,
    /// Takes an address and a mask.
    MaskLoad,
    /// Takes an address, a mask and a value.
    MaskStore,
    /// Takes an address, a value and a mask.
    ByteStore,
    /// Takes a base, the lanes to keep, a mask, the indices and a constant scale.
    Gather,
    Prefetch,
    /// It has no operands.
    Bare,
}

/// An operand or a result. A float may stand for a vector: it is the lowest lane, and the others are undefined.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Shape {
    Void,
    /// A vector of the operation's width.
    V,
    /// A vector of 128 bits.
    X,
    I32,
    I64,
    /// An `I32` whose low byte becomes part of the instruction.
    Immediate,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Widths {
    Short,
    Long,
    Both,
}

/// How much is read of the operand that may be in memory.
#[derive(Clone, Copy)]
pub(super) enum Reads {
    /// It must be a register.
    Never,
    Bytes(u32),
    /// The width, divided by this.
    Part(u32),
}

/// A row at one of its widths.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Operation {
    pub row: Row,
    is_long: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Lane {
    I8,
    I16,
    I32,
    I64,
    F32,
    F64,
}

impl Row {
    fn data(self) -> &'static RowData {
        &TABLE[self as usize]
    }

    pub fn all() -> impl Iterator<Item = Row> {
        TABLE.iter().map(|data| data.row)
    }

    pub fn named(name: &str) -> Option<Row> {
        Row::all().find(|row| row.name() == name)
    }

    /// In the pattern, `#` stands for the letter of the lane's size, and `@` for that of its precision.
    pub fn for_lane(pattern: &str, lane: Lane) -> Option<Row> {
        let size = ["b", "w", "d", "q"][lane.bytes().ilog2() as usize];
        Row::named(&pattern.replace('#', size).replace('@', if lane == Lane::F32 { "s" } else { "d" }))
    }

    pub fn name(self) -> &'static str {
        self.data().name
    }

    /// On vectors of so many bytes. A row with only one width gets that.
    pub fn at(self, bytes: u32) -> Operation {
        let widths = self.data().widths;
        Operation { row: self, is_long: widths == Widths::Long || widths == Widths::Both && bytes == 32 }
    }
}

impl Operation {
    pub fn form(self) -> Form {
        self.row.data().form
    }

    pub fn result(self) -> Shape {
        self.row.data().result
    }

    pub fn inputs(self) -> &'static [Shape] {
        self.row.data().inputs
    }

    /// The width, in bytes.
    pub fn bytes(self) -> u32 {
        if self.is_long { 32 } else { 16 }
    }

    /// Without its immediate.
    pub fn encoding(self) -> Encoding {
        let encoding = self.row.data().encoding;
        if self.is_long { encoding.long() } else { encoding }
    }

    pub fn has_immediate(self) -> bool {
        self.inputs().last() == Some(&Shape::Immediate)
    }

    /// The bits of the immediate that the instruction looks at.
    pub fn immediate_mask(self) -> u8 {
        match self.row {
            Row::vpextrq | Row::vpinsrq | Row::vinserti128 | Row::vextracti128 => 1,
            Row::vpextrd | Row::vpinsrd => 3,
            Row::vpextrw | Row::vpinsrw => 7,
            Row::vpextrb | Row::vpinsrb | Row::vblendpd | Row::vshufpd | Row::vpermilpd_imm => 15,
            Row::vcmpps | Row::vcmppd | Row::vcmpss | Row::vcmpsd => 31,
            _ => u8::MAX,
        }
    }

    /// How many bytes it reads of the operand that may be in memory, if it has one.
    pub fn bytes_read(self) -> Option<u32> {
        match self.row.data().reads {
            Reads::Never => None,
            Reads::Bytes(bytes) => Some(bytes),
            Reads::Part(parts) => Some(self.bytes() / parts),
        }
    }

    /// Whether it only computes, whatever its operands hold.
    pub fn is_pure(self) -> bool {
        use Form::*;
        !matches!(self.form(), Divide | MaskLoad | MaskStore | ByteStore | Gather | Prefetch | Bare)
    }

    /// Appends an instruction of the form [`Form::Bare`].
    pub fn write_bare(self, out: &mut Vec<u8>) {
        match self.row {
            Row::lfence => dynasmrt::dynasm!(out; .arch x64; lfence),
            Row::sfence => dynasmrt::dynasm!(out; .arch x64; sfence),
            Row::mfence => dynasmrt::dynasm!(out; .arch x64; mfence),
            _ => dynasmrt::dynasm!(out; .arch x64; pause),
        }
    }
}

/// As in `vpaddd.256`.
impl std::fmt::Display for Operation {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}", self.row.name(), if self.is_long { ".256" } else { "" })
    }
}

impl Shape {
    pub fn is_vector(self) -> bool {
        matches!(self, Shape::V | Shape::X)
    }
}

impl Lane {
    pub fn bytes(self) -> u32 {
        match self {
            Lane::I8 => 1,
            Lane::I16 => 2,
            Lane::I32 | Lane::F32 => 4,
            Lane::I64 | Lane::F64 => 8,
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Lane::F32 | Lane::F64)
    }
}

#[cfg(test)]
mod tests {
    use iced_x86::{Decoder, Register};

    use super::*;
    use crate::isa::encoding::{Memory, Rm};

    #[test]
    fn every_row_is_the_instruction_that_it_names() {
        let mut wrong = Vec::new();
        for operation in Row::all().flat_map(|row| [row.at(16), row.at(32)]) {
            let (mut bytes, encoding) = (Vec::new(), operation.encoding());
            let mut write = |reg, second, rm| encoding.write(&mut bytes, reg, second, rm);
            match operation.form() {
                Form::Bare => operation.write_bare(&mut bytes),
                Form::Gather => write(Some(0), Some(2), Memory::indexed(0, 1, 1).into()),
                Form::MaskLoad | Form::MaskStore => write(Some(0), None, Memory::at(0, 0).into()),
                Form::Prefetch => write(None, None, Memory::at(0, 0).into()),
                Form::Shift | Form::Divide => write(None, None, Rm::Register(1)),
                _ => write(Some(0), None, Rm::Register(1)),
            }
            let inst = Decoder::new(64, &bytes, 0).decode();
            let mnemonic = operation.row.name().split('_').next().unwrap();
            let mut registers = (0..inst.op_count()).map(|index| inst.op_register(index)).chain([inst.memory_index()]);
            let is_long = registers.any(|register| (Register::YMM0..=Register::YMM15).contains(&register));
            let decoded = (format!("{:?}", inst.mnemonic()).to_lowercase(), inst.len(), is_long);
            if decoded != (mnemonic.into(), bytes.len(), operation.bytes() == 32) {
                wrong.push(format!("{operation}: {decoded:?}"));
            }
        }
        assert!(wrong.is_empty(), "{wrong:#?}");
    }
}
