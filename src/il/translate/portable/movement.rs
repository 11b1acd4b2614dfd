//! Making vectors from numbers, and moving lanes about.

use super::lanes::Lanes;
use super::shape::Lane;
use crate::il::code::{Input, Kind, Operand};
use crate::isa::Row::*;

fn constant_bits(number: Operand) -> Option<u64> {
    if let Operand::Const(_, bits) = number { Some(bits as u64) } else { None }
}

impl Lanes<'_> {
    /// A vector that starts with the number. Its other lanes may hold anything.
    fn starting_with(self, number: Operand) -> Input {
        let kind = self.code.borrow().kind(number);
        match kind {
            Kind::F32 | Kind::F64 => number.into(),
            Kind::I32 => self.short().row(vmovd, &[number.into()]),
            _ => self.short().row(vmovq, &[number.into()]),
        }
    }

    pub fn broadcast(self, number: Operand) -> Input {
        let row = self.lane.by_size([vpbroadcastb, vpbroadcastw, vpbroadcastd, vpbroadcastq]);
        constant_bits(number).map_or_else(|| self.row(row, &[self.starting_with(number)]), |bits| self.all(bits))
    }

    /// Into 128 bits.
    pub fn insert(self, vector: Input, index: u32, number: Operand) -> Input {
        let (row, immediate) = match self.lane {
            Lane::F32 => (vinsertps, index << 4),
            Lane::F64 if index == 0 => (vblendpd, 1),
            Lane::F64 => (vshufpd, 0),
            lane => (lane.by_size([vpinsrb, vpinsrw, vpinsrd, vpinsrq]), index),
        };
        self.short().row(row, &[vector, number.into(), Input::int(immediate as i32)])
    }

    /// The lanes that have no number are zero.
    pub fn gather(self, numbers: &[Operand]) -> Input {
        let known = |index| numbers.get(index as usize).copied().and_then(constant_bits).unwrap_or(0);
        let mut unknown = (0..).zip(numbers).filter(|(_, number)| number.reg().is_some()).peekable();
        if self.is_long() && unknown.peek().is_some() {
            let (lower, upper) = numbers.split_at(numbers.len().min(self.count() as usize / 2));
            return self.join(self.short().gather(lower), self.short().gather(upper));
        }
        let start = if numbers.len() == self.count() as usize && unknown.clone().count() == numbers.len() {
            unknown.next();
            self.starting_with(numbers[0])
        } else {
            self.constant(known)
        };
        unknown.fold(start, |vector, (index, &number)| self.insert(vector, index, number))
    }

    /// Two halves of 128 bits.
    pub fn join(self, lower: Input, upper: Input) -> Input {
        self.row(vinserti128, &[self.extended(lower), upper, Input::int(1)])
    }

    /// 128 bits as 256, with zeros above.
    pub fn extended(self, lower: Input) -> Input {
        self.row(vinserti128, &[self.all(0), lower, Input::int(0)])
    }

    /// The lowest lane. Bits above those of a small integer may hold anything.
    pub fn first(self, vector: Input) -> Operand {
        let vector = [self.lower(vector)];
        match self.lane.size() {
            _ if self.lane.is_float() => self.code.borrow_mut().compute_as(vmovups.at(16), self.lane.access(), &vector),
            8 => self.short().row(vmovq_out, &vector),
            _ => self.short().row(vmovd_out, &vector),
        }
        .operand()
    }

    /// An index out of range gives zero.
    pub fn shuffle(self, vector: Input, indices: Input) -> Input {
        if self.lane.size() == 1 && !self.is_long() {
            // The sum has its highest bit set from 16 up, for which `vpshufb` gives zero.
            return self.shuffle_native(vector, self.row(vpaddusb, &[indices, self.all(0x70)]));
        }
        let integers = self.of(self.lane.signed());
        let excess = self.and(indices, self.all(!u64::from(self.count() - 1)));
        self.and(self.shuffle_native(vector, indices), integers.equal(excess, self.all(0)))
    }

    /// An index out of range does what it does on .NET, whose searches rely on that for bytes.
    pub fn shuffle_native(self, vector: Input, indices: Input) -> Input {
        match self.lane.size() {
            1 if self.is_long() => {
                let swapped = self.row(vperm2i128, &[vector, vector, Input::int(1)]);
                let bytes = self.of(Lane::I8);
                let crosses =
                    bytes.greater(self.xor(indices, self.constant(|index| u64::from(index & 16))), self.all(15));
                let [near, far] = [vector, swapped].map(|half| self.row(vpshufb, &[half, indices]));
                self.row(vpblendvb, &[near, far, crosses])
            }
            1 => self.row(vpshufb, &[vector, indices]),
            4 if self.is_long() => self.row(vpermd, &[indices, vector]),
            4 => self.row(vpermilps, &[vector, indices]),
            // A lane moves as its two halves.
            size => {
                let (whole, halves) =
                    (self.of(self.lane.signed()), self.of(if size == 2 { Lane::U8 } else { Lane::U32 }));
                let doubled = whole.add(indices, indices);
                let both = match size {
                    2 => self.row(vpshufb, &[doubled, halves.constant(|index| u64::from(index & 14))]),
                    _ => self.row(vpshufd, &[doubled, Input::int(0b10_10_00_00)]),
                };
                halves.shuffle_native(vector, self.or(both, halves.constant(|index| u64::from(index & 1))))
            }
        }
    }
}
