//! Arithmetic, lane by lane and across lanes.

use super::comparisons::UNORDERED;
use super::lanes::Lanes;
use super::shape::Lane;
use crate::il::code::{Binary, Cond, Fault, Input, Operand, Test};
use crate::isa::Row::*;

/// The lesser, or the greater.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extreme {
    Min,
    Max,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shift {
    Left,
    Logical,
    Arithmetic,
}

impl Lanes<'_> {
    pub fn add(self, left: Input, right: Input) -> Input {
        self.pick([vpaddb, vpaddw, vpaddd, vpaddq], [vaddps, vaddpd], &[left, right])
    }

    pub fn subtract(self, left: Input, right: Input) -> Input {
        self.pick([vpsubb, vpsubw, vpsubd, vpsubq], [vsubps, vsubpd], &[left, right])
    }

    pub fn add_saturating(self, left: Input, right: Input) -> Input {
        if let Some(&row) = [vpaddsb, vpaddusb, vpaddsw, vpaddusw].get(self.lane as usize) {
            return self.row(row, &[left, right]);
        }
        let sum = self.add(left, right);
        match self.lane {
            Lane::F32 | Lane::F64 => sum,
            Lane::U32 | Lane::U64 => self.or(sum, self.greater(left, sum)),
            _ => self.saturated(sum, left, self.and_not(self.xor(sum, left), self.xor(left, right))),
        }
    }

    pub fn subtract_saturating(self, left: Input, right: Input) -> Input {
        if let Some(&row) = [vpsubsb, vpsubusb, vpsubsw, vpsubusw].get(self.lane as usize) {
            return self.row(row, &[left, right]);
        }
        let difference = self.subtract(left, right);
        match self.lane {
            Lane::F32 | Lane::F64 => difference,
            Lane::U32 | Lane::U64 => self.and_not(difference, self.greater(right, left)),
            _ => self.saturated(difference, left, self.and(self.xor(difference, left), self.xor(left, right))),
        }
    }

    /// Where `overflow` has its sign set, the limit on the side of `left` takes the place of `wrapped`.
    fn saturated(self, wrapped: Input, left: Input, overflow: Input) -> Input {
        let least = self.lane.sign_bit();
        self.blend(overflow, self.blend(left, self.all(least), self.all(!least)), wrapped)
    }

    /// A `double` holds the quotient of two `int`s closely enough.
    pub fn divide_int32(self, left: Input, right: Input) -> Input {
        if self.is_long() {
            let lower = self.short().divide_int32(self.lower(left), self.lower(right));
            return self.join(lower, self.short().divide_int32(self.upper(left), self.upper(right)));
        }
        self.fail_where(self.equal(right, self.all(0)), Fault::DivideByZero);
        let is_least = self.equal(left, self.all(self.lane.sign_bit()));
        self.fail_where(self.and(is_least, self.equal(right, self.all(u64::MAX))), Fault::Overflow);
        let long = Lanes { bytes: 32, ..self };
        long.row(vcvttpd2dq, &[long.row(vdivpd, &[left, right].map(|vector| long.row(vcvtdq2pd, &[vector])))])
    }

    fn fail_where(self, mask: Input, fault: Fault) {
        let test = Test::new(Cond::Eq, self.sign_bits(mask), Operand::int(0));
        self.code.borrow_mut().check(test, fault);
    }

    pub fn multiply(self, left: Input, right: Input) -> Input {
        let (words, down) = (self.of(Lane::U16), |vector| self.row(vpsrlq_imm, &[vector, Input::int(32)]));
        match self.lane.signed() {
            _ if self.lane.is_float() => self.float_row([vmulps, vmulpd], &[left, right]),
            Lane::I8 => {
                let even = self.and(words.multiply(left, right), words.all(0x00ff));
                let odd = self.row(vpsrlw_imm, &[left, Input::int(8)]);
                self.or(even, words.multiply(odd, self.and(right, words.all(0xff00))))
            }
            Lane::I16 => self.row(vpmullw, &[left, right]),
            Lane::I32 => self.row(vpmulld, &[left, right]),
            _ => {
                let cross =
                    self.add(self.row(vpmuludq, &[down(left), right]), self.row(vpmuludq, &[left, down(right)]));
                self.add(self.row(vpmuludq, &[left, right]), self.row(vpsllq_imm, &[cross, Input::int(32)]))
            }
        }
    }

    pub fn multiply_add(self, left: Input, right: Input, addend: Input) -> Input {
        if self.lane.is_float() {
            self.float_row([vfmadd132ps, vfmadd132pd], &[left, right, addend])
        } else {
            self.add(self.multiply(left, right), addend)
        }
    }

    pub fn negate(self, vector: Input) -> Input {
        if self.lane.is_float() {
            self.xor(vector, self.all(self.lane.sign_bit()))
        } else {
            self.subtract(self.all(0), vector)
        }
    }

    pub fn abs(self, vector: Input) -> Input {
        match self.lane {
            Lane::I8 => self.row(vpabsb, &[vector]),
            Lane::I16 => self.row(vpabsw, &[vector]),
            Lane::I32 => self.row(vpabsd, &[vector]),
            Lane::I64 => self.blend(vector, self.negate(vector), vector),
            Lane::F32 | Lane::F64 => self.and(vector, self.all(!self.lane.sign_bit())),
            _ => vector,
        }
    }

    /// `mode` is that of `vroundps`.
    pub fn round(self, vector: Input, mode: i32) -> Input {
        const QUIETLY: i32 = 8;
        if self.lane.is_float() {
            self.float_row([vroundps, vroundpd], &[vector, Input::int(mode | QUIETLY)])
        } else {
            vector
        }
    }

    /// Of floats that are equal or unordered, this is the right one.
    pub fn native_extreme(self, which: Extreme, left: Input, right: Input) -> Input {
        let is_min = which == Extreme::Min;
        let [min, max] = match self.lane {
            Lane::I8 => [vpminsb, vpmaxsb],
            Lane::U8 => [vpminub, vpmaxub],
            Lane::I16 => [vpminsw, vpmaxsw],
            Lane::U16 => [vpminuw, vpmaxuw],
            Lane::I32 => [vpminsd, vpmaxsd],
            Lane::U32 => [vpminud, vpmaxud],
            Lane::F32 => [vminps, vmaxps],
            Lane::F64 => [vminpd, vmaxpd],
            Lane::I64 | Lane::U64 if is_min => return self.blend(self.greater(left, right), right, left),
            Lane::I64 | Lane::U64 => return self.blend(self.greater(left, right), left, right),
        };
        self.row(if is_min { min } else { max }, &[left, right])
    }

    /// -0 is less than +0. The result is `left` where `judge` is a NaN, and otherwise `right` where either is one.
    pub fn extreme(self, which: Extreme, left: Input, right: Input, judge: Input) -> Input {
        let native = self.native_extreme(which, left, right);
        if !self.lane.is_float() {
            return native;
        }
        let equal = self.equal(left, right);
        let signed = match which {
            Extreme::Min => self.or(native, self.and(equal, left)),
            Extreme::Max => self.and_not(native, self.and_not(equal, left)),
        };
        self.blend(self.compare_floats(UNORDERED, judge, judge), left, signed)
    }

    /// The count is taken modulo the width of a lane.
    pub fn shift(self, shift: Shift, vector: Input, count: Operand) -> Input {
        let count = self.scalar(Binary::And, count, Operand::int(self.lane.bits() as i32 - 1));
        self.shift_within(shift, vector, count)
    }

    /// By a count for each lane, of 32 or 64 bits.
    pub fn shift_each_left(self, vector: Input, counts: Input) -> Input {
        let counts = self.and(counts, self.all(u64::from(self.lane.bits() - 1)));
        self.row(if self.lane.size() == 4 { vpsllvd } else { vpsllvq }, &[vector, counts])
    }

    fn shift_within(self, shift: Shift, vector: Input, count: Operand) -> Input {
        let size = self.lane.size();
        let [by_vector, by_immediate] = match (shift, size) {
            (Shift::Arithmetic, 1 | 8) => {
                let logical = |vector| self.shift_within(Shift::Logical, vector, count);
                let sign = logical(self.all(self.lane.sign_bit()));
                return self.of(self.lane.signed()).subtract(self.xor(logical(vector), sign), sign);
            }
            // Bytes shift as words, and lose the bits of their neighbours.
            (_, 1) => {
                let kept = self.scalar(
                    if shift == Shift::Left { Binary::Shl } else { Binary::ShrUn },
                    Operand::int(0xff),
                    count,
                );
                return self.and(self.of(Lane::U16).shift_within(shift, vector, count), self.broadcast(kept));
            }
            (Shift::Left, 2) => [vpsllw, vpsllw_imm],
            (Shift::Left, 4) => [vpslld, vpslld_imm],
            (Shift::Left, _) => [vpsllq, vpsllq_imm],
            (Shift::Logical, 2) => [vpsrlw, vpsrlw_imm],
            (Shift::Logical, 4) => [vpsrld, vpsrld_imm],
            (Shift::Logical, _) => [vpsrlq, vpsrlq_imm],
            (Shift::Arithmetic, 2) => [vpsraw, vpsraw_imm],
            (Shift::Arithmetic, _) => [vpsrad, vpsrad_imm],
        };
        match count {
            Operand::Const(..) => self.row(by_immediate, &[vector, count.into()]),
            Operand::Reg(_) => self.row(by_vector, &[vector, self.short().row(vmovd, &[count.into()])]),
        }
    }

    /// Adds neighbours, as a tree, which is the order that .NET has for floats.
    pub fn sum(self, vector: Input) -> Operand {
        let mut sums = self.padded(vector);
        for distance in [1, 2, 4, 8].into_iter().filter(|&distance| distance >= self.lane.size()) {
            sums = self.add(self.row(vpsrldq, &[sums, Input::int(distance as i32)]), sums);
        }
        if self.is_long() {
            sums = self.short().add(self.lower(sums), self.upper(sums));
        }
        self.first(sums)
    }

    pub fn lerp(self, from: Input, to: Input, amount: Input) -> Input {
        self.multiply_add(from, self.subtract(self.all(self.lane.number(1)), amount), self.multiply(to, amount))
    }

    pub fn reflect(self, vector: Input, normal: Input) -> Input {
        let dot = self.broadcast(self.sum(self.multiply(vector, normal)));
        self.multiply_add(self.negate(self.add(dot, dot)), normal, vector)
    }
}
