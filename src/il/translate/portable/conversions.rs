//! From one type of lane to another. `self` has the lanes of the operands.

use super::arithmetic::Extreme;
use super::lanes::Lanes;
use super::shape::Lane;
use crate::il::code::Input;
use crate::isa::Row::{self, *};

impl Lanes<'_> {
    /// Widens the lanes in the low bits of `half`, as many as fill a vector.
    pub fn widen(self, half: Input) -> Input {
        let row = match self.lane {
            Lane::I8 => vpmovsxbw,
            Lane::U8 => vpmovzxbw,
            Lane::I16 => vpmovsxwd,
            Lane::U16 => vpmovzxwd,
            Lane::I32 => vpmovsxdq,
            Lane::U32 => vpmovzxdq,
            Lane::F32 => vcvtps2pd,
            Lane::I64 | Lane::U64 | Lane::F64 => unreachable!("no lane is wider"),
        };
        self.row(row, &[half])
    }

    pub fn narrow(self, lower: Input, upper: Input) -> Input {
        let low_half = |vector| self.and(vector, self.all(u64::MAX >> (64 - self.lane.bits() / 2)));
        match self.lane.size() {
            _ if self.lane.is_float() => {
                let [lower, upper] = [lower, upper].map(|vector| self.row(vcvtpd2ps, &[vector]));
                if self.is_long() { self.join(lower, upper) } else { self.row(vmovlhps, &[lower, upper]) }
            }
            2 => self.pack(vpackuswb, &[low_half(lower), low_half(upper)]),
            4 => self.pack(vpackusdw, &[low_half(lower), low_half(upper)]),
            _ => self.pack(vshufps, &[lower, upper, Input::int(0b10_00_10_00)]),
        }
    }

    /// For integers.
    pub fn narrow_saturating(self, lower: Input, upper: Input) -> Input {
        let greatest = u64::MAX >> (64 - self.lane.bits() / 2 + u32::from(!self.lane.is_unsigned()));
        let cut = |vector| self.native_extreme(Extreme::Min, vector, self.all(greatest));
        let raise = |vector| self.native_extreme(Extreme::Max, vector, self.all(!greatest));
        match self.lane {
            Lane::I16 => self.pack(vpacksswb, &[lower, upper]),
            Lane::I32 => self.pack(vpackssdw, &[lower, upper]),
            Lane::I64 => self.narrow(raise(cut(lower)), raise(cut(upper))),
            _ => self.narrow(cut(lower), cut(upper)),
        }
    }

    /// The rows pack each 128 bits by themselves.
    fn pack(self, row: Row, inputs: &[Input]) -> Input {
        let packed = self.row(row, inputs);
        if self.is_long() { self.row(vpermq, &[packed, Input::int(0b11_01_10_00)]) } else { packed }
    }

    /// Saturates, and gives 0 for NaN. The row gives the least integer for all that it cannot convert.
    pub fn to_int32(self, floats: Input) -> Input {
        let converted = self.row(vcvttps2dq, &[self.and_not(floats, self.is_nan(floats))]);
        self.xor(converted, self.greater_or_equal(floats, self.all(self.lane.number(1 << 31))))
    }
}
