//! Constant vectors, and the rows that reach a part of a vector.

use super::*;
use crate::abi::rows::Words;
use crate::isa::{Operation, Row};

/// A constant vector's [`Op::Const`] is its number here. Zero is not listed, and has the number 0.
#[derive(Default)]
pub struct Vectors {
    all: Vec<Words>,
    numbers: FxHashMap<Words, i64>,
}

impl Function {
    /// The constant of any type that has these low bytes.
    pub fn constant_of_words(&mut self, ty: Ty, words: Words) -> Value {
        let words = if ty == Ty::V256 { words } else { [words[0], words[1], 0, 0] };
        let bits = match ty {
            Ty::V128 | Ty::V256 if words != [0; 4] => *self.vectors.numbers.entry(words).or_insert_with(|| {
                self.vectors.all.push(words);
                self.vectors.all.len() as i64
            }),
            Ty::F32 => (words[0] as u32).into(),
            _ => words[0] as i64,
        };
        self.constant(ty, bits)
    }

    pub fn has_constant_vectors(&self) -> bool {
        !self.vectors.all.is_empty()
    }

    /// Of a constant of any type.
    pub fn words(&self, value: Value) -> Option<Words> {
        Some(match self.as_const(value)? {
            number @ 1.. if self.ty(value).is_vector() => self.vectors.all[number as usize - 1],
            bits => [bits as u64, 0, 0, 0],
        })
    }

    /// The operand, if the value is just its low bytes under another type, which takes no instruction.
    pub fn viewed(&self, value: Value) -> Option<Value> {
        let Op::Row(operation, args) = &self[value] else { return None };
        (operation.row == Row::vmovups && self.ty(value).bits() <= 8 * operation.bytes()).then(|| args[0])
    }
}

/// Whether [`Cursor::extract`] and [`Cursor::insert`] reach this part of a vector.
pub fn is_part_of_vector(access: Access, offset: u32) -> bool {
    !matches!(access, Access::Ref | Access::Ptr) && offset.is_multiple_of(access.size().next_power_of_two())
}

impl Cursor<'_> {
    pub fn row(&mut self, operation: Operation, args: &[Value], ty: Ty) -> Value {
        self.emit(Op::Row(operation, args.into()), ty)
    }

    /// The immediate follows the operands.
    pub fn row_with(&mut self, operation: Operation, args: &[Value], immediate: u32, ty: Ty) -> Value {
        let immediate = self.int(immediate);
        self.emit(Op::Row(operation, args.iter().copied().chain([immediate]).collect()), ty)
    }

    /// The low bytes of a vector, as a float or a shorter vector.
    fn view(&mut self, vector: Value, ty: Ty) -> Value {
        if self.func.ty(vector) == ty { vector } else { self.row(Row::vmovups.at(16), &[vector], ty) }
    }

    fn half(&mut self, vector: Value, offset: u32) -> Value {
        match offset {
            ..16 => self.view(vector, Ty::V128),
            _ => self.row_with(Row::vextracti128.at(32), &[vector], 1, Ty::V128),
        }
    }

    /// What a load at this offset of the vector would give.
    pub fn extract(&mut self, vector: Value, access: Access, offset: u32) -> Value {
        if access == Access::V256 {
            return vector;
        }
        let (half, index, ty) = (self.half(vector, offset), offset % 16 / access.size(), Ty::read_by(access));
        let row = match (access, index) {
            (Access::I32, 0) => return self.row(Row::vmovd_out.at(16), &[half], ty),
            (Access::I64, 0) => return self.row(Row::vmovq_out.at(16), &[half], ty),
            (_, 0) if !ty.is_int() => return self.view(half, ty),
            (Access::F64 | Access::V64, _) => return self.row(Row::vmovhlps.at(16), &[half, half], ty),
            (Access::F32, _) => Row::vpermilps_imm,
            _ => [Row::vpextrb, Row::vpextrw, Row::vpextrd, Row::vpextrq][access.size().ilog2() as usize],
        };
        let lane = self.row_with(row.at(16), &[half], index, ty);
        let extension = access.narrowing().filter(|_| matches!(access, Access::I8 | Access::I16));
        extension.map_or(lane, |extension| self.unary(extension, ty, lane))
    }

    /// The vector, after a store at this offset of it.
    pub fn insert(&mut self, vector: Value, access: Access, offset: u32, value: Value) -> Value {
        if self.func.ty(vector) == Ty::V256 {
            let mut half = value;
            if access != Access::V128 {
                half = self.half(vector, offset);
                half = self.insert(half, access, offset % 16, value);
            }
            return self.row_with(Row::vinserti128.at(32), &[vector, half], offset / 16, Ty::V256);
        }
        let (row, immediate) = match (access, offset / access.size()) {
            (Access::V96, _) => (Row::vblendps, 0b111),
            (Access::F64 | Access::V64, 0) => (Row::vblendpd, 1),
            (Access::F64 | Access::V64, _) => return self.row(Row::vmovlhps.at(16), &[vector, value], Ty::V128),
            (Access::F32, index) => (Row::vinsertps, index << 4),
            (_, index) => {
                ([Row::vpinsrb, Row::vpinsrw, Row::vpinsrd, Row::vpinsrq][access.size().ilog2() as usize], index)
            }
        };
        self.row_with(row.at(16), &[vector, value], immediate, Ty::V128)
    }
}
