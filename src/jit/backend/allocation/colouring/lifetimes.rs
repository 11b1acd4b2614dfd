//! When each virtual register is alive, and each real one taken, as a row of bits.
//!
//! An instruction has two points, *before* and *during* it. A use lasts until the first, and a result starts before
//! the next instruction, so the two may share a register. The moves to and from fixed registers, and to a result that
//! overwrites its operand, count as during the instruction, so there its other operands are alive too.

use std::ops::{Range, RangeInclusive};

use regalloc2::{OperandConstraint, OperandKind, PReg, VReg};

use crate::jit::backend::machine::Machine;
use crate::jit::backend::registers::OF_A_CLASS;

const REAL: usize = 2 * OF_A_CLASS;
const WORD: usize = u64::BITS as usize;

/// The number of a row.
#[derive(Clone, Copy)]
pub struct Owner(usize);

impl Owner {
    pub fn of_real(register: PReg) -> Owner {
        Owner(register.class() as usize * OF_A_CLASS + register.hw_enc())
    }

    pub fn of_virtual(number: usize) -> Owner {
        Owner(REAL + number)
    }
}

pub fn before(inst: usize) -> usize {
    2 * inst
}

pub fn during(inst: usize) -> usize {
    2 * inst + 1
}

pub struct Lifetimes {
    /// Of each row.
    words: usize,
    bits: Vec<u64>,
    /// For each row, the words outside which it is empty. Most values live briefly.
    spans: Vec<Range<u32>>,
}

impl Lifetimes {
    pub fn new(machine: &Machine) -> Lifetimes {
        let words = before(machine.insts.len()).div_ceil(WORD);
        let rows = REAL + machine.register_count;
        let lifetimes = Lifetimes { words, bits: vec![0; words * rows], spans: vec![0..0; rows] };
        let mut walk = Walk { machine, lifetimes, births: vec![0; machine.register_count], work: Vec::new() };
        for (index, block) in machine.blocks.iter().enumerate() {
            block.params.iter().for_each(|&param| walk.define(param, before(block.insts.start)));
            block.insts.clone().for_each(|inst| walk.instruction(index, inst));
            block.args.iter().for_each(|&arg| walk.keep_until(arg, index, before(block.insts.end - 1)));
        }
        walk.lifetimes
    }

    /// Adds the points of `other` to those of `owner`, unless they have one in common.
    pub fn merge(&mut self, owner: Owner, other: Owner) -> bool {
        let Range { start, end } = self.spans[other.0];
        let rows = [owner, other].map(|Owner(row)| row * self.words + start as usize..row * self.words + end as usize);
        let Ok([to, from]) = self.bits.get_disjoint_mut(rows) else { return false };
        let are_apart = to.iter().zip(&*from).all(|(to, from)| to & from == 0);
        if are_apart {
            to.iter_mut().zip(from).for_each(|(to, from)| *to |= *from);
            self.widen(owner, start..end);
        }
        are_apart
    }

    /// How many points the row has.
    pub fn length(&self, Owner(row): Owner) -> u32 {
        self.spans[row].clone().map(|word| self.bits[row * self.words + word as usize].count_ones()).sum()
    }

    fn widen(&mut self, owner: Owner, words: Range<u32>) {
        let span = &mut self.spans[owner.0];
        *span = if span.end == 0 { words } else { span.start.min(words.start)..span.end.max(words.end) };
    }

    pub fn has(&self, owner: Owner, point: usize) -> bool {
        self.bits[owner.0 * self.words + point / WORD] >> (point % WORD) & 1 != 0
    }

    fn add(&mut self, owner: Owner, point: usize) {
        self.bits[owner.0 * self.words + point / WORD] |= 1 << (point % WORD);
        self.widen(owner, (point / WORD) as u32..(point / WORD) as u32 + 1);
    }

    fn add_all(&mut self, owner: Owner, points: RangeInclusive<usize>) {
        let (first, last) = points.into_inner();
        self.widen(owner, (first / WORD) as u32..(last / WORD) as u32 + 1);
        let mut mask = u64::MAX << (first % WORD);
        for word in first / WORD..last / WORD {
            self.bits[owner.0 * self.words + word] |= std::mem::replace(&mut mask, u64::MAX);
        }
        self.bits[owner.0 * self.words + last / WORD] |= mask & u64::MAX >> (WORD - 1 - last % WORD);
    }
}

/// A definition dominates its uses, so in the order of the blocks it comes first.
struct Walk<'a> {
    machine: &'a Machine,
    lifetimes: Lifetimes,
    births: Vec<usize>,
    work: Vec<regalloc2::Block>,
}

impl Walk<'_> {
    fn instruction(&mut self, block: usize, inst: usize) {
        let operands = self.machine.operands_of(inst);
        let (mut has_moves, mut overwritten) = (false, None);
        let mut take = |real: PReg| {
            self.lifetimes.add(Owner::of_real(real), during(inst));
            has_moves = true;
        };
        if let Some(lost) = self.machine.lost_by(inst) {
            lost.into_iter().for_each(&mut take);
        }
        for operand in operands {
            match operand.constraint() {
                OperandConstraint::FixedReg(real) => take(real),
                OperandConstraint::Reuse(at) => overwritten = Some(operands[at].vreg()),
                _ => {}
            }
        }
        has_moves |= overwritten.is_some();
        for operand in operands {
            let register = operand.vreg();
            let is_moved =
                matches!(operand.constraint(), OperandConstraint::FixedReg(_)) || overwritten == Some(register);
            let stays = has_moves && !is_moved;
            match operand.kind() {
                OperandKind::Use => self.keep_until(register, block, if stays { during(inst) } else { before(inst) }),
                OperandKind::Def => {
                    self.define(register, if stays { during(inst) } else { before(inst + 1) });
                    self.lifetimes.add(Owner::of_virtual(register.vreg()), before(inst + 1));
                }
            }
        }
    }

    fn define(&mut self, register: VReg, point: usize) {
        self.births[register.vreg()] = point;
        self.lifetimes.add(Owner::of_virtual(register.vreg()), point);
    }

    /// Makes the register alive on every path from its birth to this point of the block.
    fn keep_until(&mut self, register: VReg, mut block: usize, mut point: usize) {
        let (owner, birth) = (Owner::of_virtual(register.vreg()), self.births[register.vreg()]);
        loop {
            if !self.lifetimes.has(owner, point) {
                let data = &self.machine.blocks[block];
                let start = before(data.insts.start);
                if birth < start && !self.lifetimes.has(owner, start) {
                    data.preds.iter().for_each(|&pred| self.work.push(pred));
                }
                self.lifetimes.add_all(owner, birth.max(start)..=point);
            }
            let Some(pred) = self.work.pop() else { return };
            (block, point) = (pred.index(), during(self.machine.blocks[pred.index()].insts.end - 1));
        }
    }
}
