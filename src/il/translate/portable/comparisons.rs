//! Comparisons, whose masks have all ones in each lane where they hold, and what is asked of a mask.

use super::arithmetic::Extreme;
use super::lanes::Lanes;
use super::shape::Lane;
use crate::il::code::{Binary, Cond, Input, Operand};
use crate::isa::Row::*;

// The predicates of `vcmpps`.
const EQUAL: i32 = 0;
const LESS: i32 = 1;
const LESS_OR_EQUAL: i32 = 2;
pub const UNORDERED: i32 = 3;

impl Lanes<'_> {
    pub fn compare_floats(self, predicate: i32, left: Input, right: Input) -> Input {
        self.float_row([vcmpps, vcmppd], &[left, right, Input::int(predicate)])
    }

    pub fn equal(self, left: Input, right: Input) -> Input {
        if self.lane.is_float() {
            return self.compare_floats(EQUAL, left, right);
        }
        self.row(self.lane.by_size([vpcmpeqb, vpcmpeqw, vpcmpeqd, vpcmpeqq]), &[left, right])
    }

    pub fn greater(self, left: Input, right: Input) -> Input {
        if self.lane.is_float() {
            return self.compare_floats(LESS, right, left);
        }
        let signed =
            |vector| if self.lane.is_unsigned() { self.xor(vector, self.all(self.lane.sign_bit())) } else { vector };
        self.row(self.lane.by_size([vpcmpgtb, vpcmpgtw, vpcmpgtd, vpcmpgtq]), &[signed(left), signed(right)])
    }

    pub fn greater_or_equal(self, left: Input, right: Input) -> Input {
        match self.lane {
            Lane::F32 | Lane::F64 => self.compare_floats(LESS_OR_EQUAL, right, left),
            Lane::I64 | Lane::U64 => self.not(self.greater(right, left)),
            _ => self.equal(self.native_extreme(Extreme::Max, left, right), left),
        }
    }

    pub fn is_nan(self, vector: Input) -> Input {
        if self.lane.is_float() { self.compare_floats(UNORDERED, vector, vector) } else { self.all(0) }
    }

    pub fn is_negative(self, vector: Input) -> Input {
        if self.lane.is_unsigned() { self.all(0) } else { self.of(self.lane.signed()).greater(self.all(0), vector) }
    }

    /// The highest bit of each lane.
    pub fn sign_bits(self, vector: Input) -> Operand {
        let bits = match self.lane.size() {
            1 => self.row(vpmovmskb, &[vector]),
            2 => {
                let (short, upper) = (self.short(), if self.is_long() { self.upper(vector) } else { self.all(0) });
                short.row(vpmovmskb, &[short.row(vpacksswb, &[self.lower(vector), upper])])
            }
            _ => self.float_row([vmovmskps, vmovmskpd], &[vector]),
        };
        if self.bytes < 16 {
            self.scalar(Binary::And, bits.operand(), Operand::int(self.full() as i32))
        } else {
            bits.operand()
        }
    }

    /// The sign bits of a mask that holds everywhere.
    fn full(self) -> u32 {
        u32::MAX >> (32 - self.count())
    }

    /// The lanes in which a mask's bits are cheapest to get.
    fn of_mask(self) -> Self {
        if self.lane.is_float() { self } else { self.of(Lane::U8) }
    }

    pub fn holds_for_all(self, mask: Input) -> Operand {
        self.test(Cond::Eq, self.of_mask().sign_bits(mask), self.of_mask().full())
    }

    pub fn holds_for_any(self, mask: Input) -> Operand {
        self.test(Cond::Ne, self.of_mask().sign_bits(mask), 0)
    }

    /// `==` or `!=`.
    pub fn compare_whole(self, cond: Cond, left: Input, right: Input) -> Operand {
        let lanes = self.of_mask();
        self.test(cond, lanes.sign_bits(lanes.equal(left, right)), lanes.full())
    }
}
