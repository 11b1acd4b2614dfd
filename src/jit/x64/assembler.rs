//! Labels, short jumps and alignment.
//!
//! What has a size or contents that depend on addresses stays out of the bytes, as a *gap*, until all the code is there.

use dynasmrt::{DynasmApi, SimpleAssembler, dynasm};

use super::instructions::Condition;

const CACHE_LINE: u32 = 64;
/// The most bytes that go before a loop.
const MOST_PADDING: u8 = 40;
/// Each round shortens the jumps that the round before brought within reach.
const RELAXATION_ROUNDS: usize = 3;
const SHORT_JUMP: u8 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label(u32);

#[derive(Clone, Copy)]
enum Filling {
    Jump(Option<Condition>, Label),
    /// The displacement to this address, as the last four bytes of an instruction.
    Relative(u32),
    /// The four bytes of a label's address.
    Absolute(Label),
    /// Ahead of a loop that ends at the label.
    Padding(Label),
}

struct Gap {
    at: u32,
    size: u8,
    filling: Filling,
}

/// After so many bytes and so many gaps.
#[derive(Clone, Copy, Default)]
struct Place {
    at: u32,
    gaps: u32,
}

pub struct Assembler {
    pub code: SimpleAssembler,
    gaps: Vec<Gap>,
    labels: Vec<Place>,
    /// For each count of gaps, their total size.
    growth: Vec<u32>,
}

impl Assembler {
    pub fn new(inst_count: usize) -> Self {
        Assembler {
            code: SimpleAssembler { ops: Vec::with_capacity(64 + 4 * inst_count) },
            gaps: Vec::with_capacity(inst_count / 2),
            labels: Vec::with_capacity(inst_count),
            growth: Vec::new(),
        }
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(Place::default());
        Label(self.labels.len() as u32 - 1)
    }

    pub fn bind(&mut self, label: Label) {
        self.labels[label.0 as usize] = Place { at: self.code.ops.len() as u32, gaps: self.gaps.len() as u32 };
    }

    pub fn here(&mut self) -> Label {
        let label = self.label();
        self.bind(label);
        label
    }

    fn gap(&mut self, size: u8, filling: Filling) {
        self.gaps.push(Gap { at: self.code.ops.len() as u32, size, filling });
    }

    pub fn jump(&mut self, to: Label) {
        self.gap(5, Filling::Jump(None, to));
    }

    pub fn jump_if(&mut self, condition: Condition, to: Label) {
        match condition {
            Condition::FLOAT_NOT_EQUAL => {
                self.jump_if(Condition::NOT_EQUAL, to);
                self.jump_if(Condition::PARITY, to);
            }
            Condition::FLOAT_EQUAL => {
                let unordered = self.label();
                self.jump_if(Condition::PARITY, unordered);
                self.jump_if(Condition::EQUAL, to);
                self.bind(unordered);
            }
            _ => self.gap(6, Filling::Jump(Some(condition), to)),
        }
    }

    /// Makes the last four bytes the displacement to `address`.
    pub fn end_relative_to(&mut self, address: u32) {
        self.code.ops.truncate(self.code.ops.len() - 4);
        self.gap(4, Filling::Relative(address));
    }

    /// Makes the last four bytes the address of the label.
    pub fn end_with_address_of(&mut self, label: Label) {
        self.code.ops.truncate(self.code.ops.len() - 4);
        self.gap(4, Filling::Absolute(label));
    }

    /// Pads, if the loop from here to `end` then lies in fewer cache lines.
    pub fn align_loop(&mut self, end: Label) {
        self.gap(MOST_PADDING, Filling::Padding(end));
    }

    /// Only after [`finish`](Self::finish) is it final.
    pub fn offset(&self, label: Label) -> u32 {
        let place = self.labels[label.0 as usize];
        place.at + self.growth[place.gaps as usize]
    }

    fn measure(&mut self) {
        self.growth.clear();
        self.growth.push(0);
        let mut total = 0;
        self.growth.extend(self.gaps.iter().map(|gap| {
            total += u32::from(gap.size);
            total
        }));
    }

    /// Gaps only ever shrink, so a jump that reaches once always does.
    fn shorten_jumps(&mut self) -> bool {
        let mut changed = false;
        for index in 0..self.gaps.len() {
            let Gap { at, size, filling: Filling::Jump(_, to) } = self.gaps[index] else { continue };
            let (start, target) = (at + self.growth[index], self.offset(to));
            let reaches = if target > start { target - start - u32::from(size) <= 127 } else { start - target <= 126 };
            if reaches && size != SHORT_JUMP {
                (self.gaps[index].size, changed) = (SHORT_JUMP, true);
            }
        }
        changed
    }

    fn settle_padding(&mut self, address: u32) {
        let mut grown = 0;
        for index in 0..self.gaps.len() {
            let at = self.gaps[index].at;
            if let Filling::Padding(end) = self.gaps[index].filling {
                let length = self.offset(end) - at - self.growth[index + 1];
                self.gaps[index].size = padding(address + at + grown, length);
            }
            grown += u32::from(self.gaps[index].size);
        }
    }

    /// The code as it must be at `address`.
    pub fn finish(&mut self, address: u32) -> Vec<u8> {
        self.measure();
        for _ in 0..RELAXATION_ROUNDS {
            if !self.shorten_jumps() {
                break;
            }
            self.measure();
        }
        self.settle_padding(address);
        self.measure();

        let size = self.code.ops.len() + self.growth[self.gaps.len()] as usize;
        let (mut out, mut copied) = (SimpleAssembler { ops: Vec::with_capacity(size) }, 0);
        for gap in &self.gaps {
            out.ops.extend_from_slice(&self.code.ops[copied..gap.at as usize]);
            copied = gap.at as usize;
            let end = out.ops.len() as u32 + u32::from(gap.size);
            match gap.filling {
                Filling::Jump(condition, to) => {
                    write_jump(&mut out, condition, self.offset(to).wrapping_sub(end) as i32, gap.size)
                }
                Filling::Relative(target) => out.push_u32(target.wrapping_sub(address + end)),
                Filling::Absolute(label) => out.push_u32(address + self.offset(label)),
                Filling::Padding(_) => write_padding(&mut out.ops, gap.size.into()),
            }
        }
        out.ops.extend_from_slice(&self.code.ops[copied..]);
        out.ops
    }
}

/// For a loop of `length` bytes that would start at `address`.
fn padding(address: u32, length: u32) -> u8 {
    let lines = |start: u32| (start % CACHE_LINE + length).div_ceil(CACHE_LINE);
    let to_next_line = address.next_multiple_of(CACHE_LINE) - address;
    let most = if length <= 2 * CACHE_LINE { MOST_PADDING } else { MOST_PADDING / 2 };
    if lines(address) > lines(0) && to_next_line <= most.into() { to_next_line as u8 } else { 0 }
}

fn write_jump(out: &mut SimpleAssembler, condition: Option<Condition>, distance: i32, size: u8) {
    let start = out.ops.len();
    match (condition, size) {
        (None, SHORT_JUMP) => dynasm!(out; .arch x64; jmp BYTE distance as i8),
        (None, _) => dynasm!(out; .arch x64; jmp DWORD distance),
        (Some(condition), SHORT_JUMP) => {
            dynasm!(out; .arch x64; jo BYTE distance as i8);
            out.ops[start] += condition.0;
        }
        (Some(condition), _) => {
            dynasm!(out; .arch x64; jo DWORD distance);
            out.ops[start + 1] += condition.0;
        }
    }
}

/// `dynasm` pads with one `nop` a byte; these are the long ones that the manuals recommend.
fn write_padding(out: &mut Vec<u8>, mut size: usize) {
    const NOPS: [&[u8]; 10] = [
        &[0x90],
        &[0x66, 0x90],
        &[0x0f, 0x1f, 0],
        &[0x0f, 0x1f, 0x40, 0],
        &[0x0f, 0x1f, 0x44, 0, 0],
        &[0x66, 0x0f, 0x1f, 0x44, 0, 0],
        &[0x0f, 0x1f, 0x80, 0, 0, 0, 0],
        &[0x0f, 0x1f, 0x84, 0, 0, 0, 0, 0],
        &[0x66, 0x0f, 0x1f, 0x84, 0, 0, 0, 0, 0],
        &[0x66, 0x66, 0x0f, 0x1f, 0x84, 0, 0, 0, 0, 0],
    ];
    while size > 0 {
        let nop = NOPS[size.min(NOPS.len()) - 1];
        out.extend_from_slice(nop);
        size -= nop.len();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jump_is_short_just_when_it_reaches() {
        let size_over = |bytes: usize, is_forward: bool| {
            let mut asm = Assembler::new(0);
            let (start, end) = (asm.here(), asm.label());
            if is_forward {
                asm.jump_if(Condition::EQUAL, end);
            }
            asm.code.ops.resize(bytes, 0x90);
            asm.bind(end);
            if !is_forward {
                asm.jump_if(Condition::EQUAL, start);
            }
            asm.finish(0).len() - bytes
        };
        assert_eq!([size_over(127, true), size_over(128, true)], [2, 6]);
        assert_eq!([size_over(126, false), size_over(127, false)], [2, 6]);
    }

    #[test]
    fn a_loop_is_padded_only_to_save_a_cache_line() {
        assert_eq!([padding(50, 14), padding(50, 15), padding(50, 70), padding(8, 60)], [0, 14, 0, 0]);
    }
}
