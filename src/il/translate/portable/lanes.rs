//! The builder of recipes: rows, constants and bits, at one shape.

use std::cell::RefCell;

use super::shape::{Lane, Shape};
use crate::il::builder::Builder;
use crate::il::code::{Access, Binary, Cond, Input, Kind, Operand, Test};
use crate::isa::Row::{self, *};

/// Shares the builder, so that a recipe can be written as one expression.
#[derive(Clone, Copy)]
pub struct Lanes<'a> {
    pub code: &'a RefCell<&'a mut Builder>,
    pub lane: Lane,
    pub bytes: u32,
}

impl Lanes<'_> {
    /// The same bits as other lanes.
    pub fn of(self, lane: Lane) -> Self {
        Lanes { lane, ..self }
    }

    /// The same lanes in 128 bits.
    pub fn short(self) -> Self {
        Lanes { bytes: 16, ..self }
    }

    pub fn is_long(self) -> bool {
        self.bytes == 32
    }

    pub fn count(self) -> u32 {
        Shape { lane: self.lane, bytes: self.bytes }.count()
    }

    pub fn row(self, row: Row, inputs: &[Input]) -> Input {
        self.code.borrow_mut().compute(row.at(self.bytes.max(16)), inputs)
    }

    /// Takes a row for each size of integer, then for each size of float.
    pub fn pick(self, integers: [Row; 4], floats: [Row; 2], inputs: &[Input]) -> Input {
        if self.lane.is_float() {
            self.float_row(floats, inputs)
        } else {
            self.row(self.lane.by_size(integers), inputs)
        }
    }

    pub fn float_row(self, [single, double]: [Row; 2], inputs: &[Input]) -> Input {
        self.row(if self.lane.size() == 4 { single } else { double }, inputs)
    }

    pub fn scalar(self, op: Binary, left: Operand, right: Operand) -> Operand {
        self.code.borrow_mut().binary(op, Kind::I32, left, right)
    }

    pub fn test(self, cond: Cond, left: Operand, right: u32) -> Operand {
        self.code.borrow_mut().compare(Test::new(cond, left, Operand::int(right as i32)))
    }

    /// Takes the bits of each lane by its index.
    pub fn constant(self, bits: impl Fn(u32) -> u64) -> Input {
        let (mut words, width) = ([0; 4], self.lane.bits());
        for index in 0..self.count() {
            let at = index * width;
            words[at as usize / 64] |= (bits(index) & u64::MAX >> (64 - width)) << (at % 64);
        }
        Input::constant(self.bytes.max(16), words)
    }

    pub fn all(self, bits: u64) -> Input {
        self.constant(|_| bits)
    }

    pub fn and(self, left: Input, right: Input) -> Input {
        self.row(vpand, &[left, right])
    }

    pub fn or(self, left: Input, right: Input) -> Input {
        self.row(vpor, &[left, right])
    }

    pub fn xor(self, left: Input, right: Input) -> Input {
        self.row(vpxor, &[left, right])
    }

    pub fn and_not(self, kept: Input, cleared: Input) -> Input {
        self.row(vpandn, &[cleared, kept])
    }

    pub fn not(self, vector: Input) -> Input {
        self.xor(vector, self.all(u64::MAX))
    }

    /// Bit by bit.
    pub fn select(self, condition: Input, then: Input, otherwise: Input) -> Input {
        self.or(self.and(then, condition), self.and_not(otherwise, condition))
    }

    /// For a mask whose lanes are all ones or all zeros, of 32 or 64 bits.
    pub fn blend(self, mask: Input, then: Input, otherwise: Input) -> Input {
        self.float_row([vblendvps, vblendvpd], &[otherwise, then, mask])
    }

    /// The low 128 bits.
    pub fn lower(self, vector: Input) -> Input {
        match vector {
            Input::Slot(Access::V256, place) => Input::Slot(Access::V128, place),
            Input::Constant(Access::V256, words) => Input::constant(16, [words[0], words[1], 0, 0]),
            _ => vector,
        }
    }

    /// The high half, in the low bits of 128.
    pub fn upper(self, vector: Input) -> Input {
        if self.is_long() {
            self.row(vextracti128, &[vector, Input::int(1)])
        } else {
            self.row(vpunpckhqdq, &[vector, vector])
        }
    }

    /// Zeroes what lies above a `Vector2` or a `Vector3`.
    pub fn padded(self, vector: Input) -> Input {
        match self.bytes {
            8 => self.row(vinsertps, &[vector, vector, Input::int(0b1100)]),
            12 => self.row(vinsertps, &[vector, vector, Input::int(0b1000)]),
            _ => vector,
        }
    }
}
