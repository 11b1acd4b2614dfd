//! The vector form of each value of the loop. Each function gives `None` if AVX2 has no way to compute it.
//!
//! With more than eight lanes, integers are kept in 8 or 16 bits, so only operations whose low bits depend on low
//! bits alone are allowed. With four, a 32-bit value uses the lower half of its vector.

use rustc_hash::FxHashMap;

use super::plan::{Gather, Plan, Role};
use crate::isa::{Lane, Row};
use crate::jit::ir::*;
use crate::jit::passes::divide::{self, Arithmetic};

pub struct Lanes<'a, 'f> {
    pub at: Cursor<'f>,
    /// Runs once, before the loop.
    setup: Block,
    plan: &'a Plan,
    /// The counter of the first lane.
    counter: Value,
    vectors: FxHashMap<Value, Value>,
}

impl<'a, 'f> Lanes<'a, 'f> {
    pub fn new(at: Cursor<'f>, setup: Block, plan: &'a Plan) -> Self {
        Lanes { at, setup, plan, counter: plan.counted.counter, vectors: FxHashMap::default() }
    }

    /// Adds the new loop's parameter for one of the old, and gives its first value.
    pub fn declare(&mut self, param: Value, first: Value) -> Option<Value> {
        let ty = self.at.func.ty(param);
        let Role::Gathered(gather) = self.plan.role(param) else {
            let copy = self.at.func.add_param(self.at.block, ty);
            if param == self.plan.counted.counter {
                let lowest = if self.plan.counted.ascends() { 0 } else { 1 - i64::from(self.plan.width) };
                self.counter = self.at.binary_const(Binary::Add, copy, lowest);
            }
            return Some(first);
        };
        let lane = self.lane(ty).filter(|lane| lane.bytes() >= 4)?;
        self.vectors.insert(param, self.at.func.add_param(self.at.block, Ty::V256));
        let counts_each = matches!(gather, Gather::By(Binary::Add | Binary::Xor));
        Some(if counts_each { self.constant(lane, 0) } else { self.splat(lane, first) })
    }

    /// Loads and stores keep their order.
    pub fn touch_memory(&mut self, inst: Value) -> Option<()> {
        match self.at.func[inst] {
            Op::Load(access, from) => {
                let lane = self.lane(self.at.func.ty(inst)).filter(|lane| lane.bytes() >= access.size())?;
                // The unused half of a vector lies among later trips only if the counter rises.
                if !self.plan.counted.ascends() && lane.bytes() * u32::from(self.plan.width) < 32 {
                    return None;
                }
                let from = self.address(from);
                let vector = self.load(lane, access, from)?;
                self.vectors.insert(inst, vector);
            }
            Op::Store { to, value, .. } => {
                let (to, value) = (self.address(to), self.vector(value)?);
                self.at.store(Access::V256, to, value);
            }
            _ => {}
        }
        Some(())
    }

    pub fn extract(&mut self, value: Value, index: u8) -> Option<Value> {
        let ty = self.at.func.ty(value);
        if self.plan.role(value) == Role::Invariant {
            return Some(value);
        }
        let (lane, vector) = (self.lane(ty).filter(|lane| lane.bytes() >= 4)?, self.vector(value)?);
        Some(self.at.extract(vector, ty.access(), u32::from(index) * lane.bytes()))
    }

    /// Elements that are smaller than the lanes are widened.
    fn load(&mut self, lane: Lane, access: Access, from: Address) -> Option<Value> {
        let pattern = match access {
            _ if access.size() == lane.bytes() => return Some(self.at.load(Access::V256, from)),
            Access::I8 => "vpmovsxb#",
            Access::U8 => "vpmovzxb#",
            Access::I16 => "vpmovsxw#",
            Access::U16 => "vpmovzxw#",
            _ => return None,
        };
        let elements = self.at.load(Access::vector(32 / lane.bytes() * access.size()), from);
        self.emit(pattern, lane, &[elements])
    }

    fn address(&mut self, at: Address) -> Address {
        Address { index: at.index.map(|index| index_at(&mut self.at, self.plan, index, self.counter)), ..at }
    }

    fn lane(&self, ty: Ty) -> Option<Lane> {
        match (self.plan.width, ty) {
            (_, Ty::Ref | Ty::V128 | Ty::V256) => None,
            (32, Ty::I32) => Some(Lane::I8),
            (16, Ty::I32) => Some(Lane::I16),
            (4 | 8, Ty::I32 | Ty::F32) | (4, _) => Some(whole_lane(ty)),
            _ => None,
        }
    }

    /// By a pattern of [`Row::for_lane`].
    fn emit(&mut self, pattern: &str, lane: Lane, args: &[Value]) -> Option<Value> {
        Some(self.row(Row::for_lane(pattern, lane)?, args))
    }

    fn row(&mut self, row: Row, args: &[Value]) -> Value {
        self.at.row(row.at(32), args, Ty::V256)
    }

    /// Of a scalar that is known before the loop.
    fn splat(&mut self, lane: Lane, scalar: Value) -> Value {
        let body = std::mem::replace(&mut self.at.block, self.setup);
        let vector = self.broadcast(lane, scalar);
        self.at.block = body;
        vector
    }

    fn broadcast(&mut self, lane: Lane, mut scalar: Value) -> Value {
        if !lane.is_float() {
            scalar = self.at.row(if lane == Lane::I64 { Row::vmovq } else { Row::vmovd }.at(16), &[scalar], Ty::V128);
        }
        self.emit("vpbroadcast#", lane, &[scalar]).expect("every size has one")
    }

    /// A constant, from the bits of each lane.
    fn numbers(&mut self, lane: Lane, bits: impl Fn(u32) -> u64) -> Value {
        let (width, mut words) = (8 * lane.bytes(), [0; 4]);
        for index in 0..256 / width {
            words[(index * width / 64) as usize] |= (bits(index) & u64::MAX >> (64 - width)) << (index * width % 64);
        }
        self.at.func.constant_of_words(Ty::V256, words)
    }

    fn constant(&mut self, lane: Lane, bits: i64) -> Value {
        self.numbers(lane, |_| bits as u64)
    }

    fn with_constant(&mut self, row: Row, lane: Lane, vector: Value, bits: i64) -> Value {
        let constant = self.constant(lane, bits);
        self.row(row, &[vector, constant])
    }

    pub fn vector(&mut self, value: Value) -> Option<Value> {
        if let Some(&known) = self.vectors.get(&value) {
            return Some(known);
        }
        let lane = self.lane(self.at.func.ty(value))?;
        let vector = match self.at.func[value] {
            _ if self.plan.role(value) == Role::Invariant => self.splat(lane, value),
            _ if value == self.plan.counted.counter => {
                let parts = [self.broadcast(lane, self.counter), self.numbers(lane, u64::from)];
                self.emit("vpadd#", lane, &parts)?
            }
            Op::Unary(op, arg) => self.unary(op, lane, arg)?,
            Op::Binary(op, left, right) => self.vector_binary(op, lane, left, right)?,
            Op::Compare(test) => {
                let [one, zero] = [1, 0].map(|bits| self.constant(lane, bits));
                self.select(test, lane, one, zero)?
            }
            Op::Select(test, then, otherwise) => {
                let (then, otherwise) = (self.vector(then)?, self.vector(otherwise)?);
                self.select(test, lane, then, otherwise)?
            }
            _ => return None,
        };
        self.vectors.insert(value, vector);
        Some(vector)
    }

    fn unary(&mut self, op: Unary, lane: Lane, arg: Value) -> Option<Value> {
        use Lane::*;
        use Unary::*;
        let (from, vector) = (self.lane(self.at.func.ty(arg))?, self.vector(arg)?);
        Some(match (op, from, lane) {
            (Sqrt, ..) => self.emit("vsqrtp@", lane, &[vector])?,
            (Abs, _, I32) => self.row(Row::vpabsd, &[vector]),
            (Abs, _, F32) => self.with_constant(Row::vandps, lane, vector, i32::MAX.into()),
            (Abs, _, F64) => self.with_constant(Row::vandpd, lane, vector, i64::MAX),
            (Not, ..) => self.with_constant(Row::vpxor, lane, vector, -1),
            (Neg, _, F32) => self.with_constant(Row::vxorps, lane, vector, i32::MIN.into()),
            (Neg, _, F64) => self.with_constant(Row::vxorpd, lane, vector, i64::MIN),
            (Neg, ..) => {
                let zero = self.constant(lane, 0);
                self.emit("vpsub#", lane, &[zero, vector])?
            }
            (Bitcast, ..) | (SignExtend8 | ZeroExtend8, I8, _) | (SignExtend16 | ZeroExtend16, I8 | I16, _) => vector,
            (ZeroExtend8, ..) => self.with_constant(Row::vpand, lane, vector, 0xff),
            (ZeroExtend16, ..) => self.with_constant(Row::vpand, lane, vector, 0xffff),
            (IntToFloat, I32, _) => self.emit("vcvtdq2p@", lane, &[vector])?,
            (SignExtend32, I32, _) => self.row(Row::vpmovsxdq, &[vector]),
            (ZeroExtend32, I32, _) => self.row(Row::vpmovzxdq, &[vector]),
            _ => return None,
        })
    }

    fn vector_binary(&mut self, op: Binary, lane: Lane, left: Value, right: Value) -> Option<Value> {
        use Binary::*;
        use Lane::*;
        let left = self.vector(left)?;
        match (op, lane) {
            (Shl, I16 | I32 | I64) | (ShrUn, I32 | I64) | (Shr, I32) => {
                let count = self.at.func.as_const(right)? & if lane == I64 { 63 } else { 31 };
                let count = self.at.int(count);
                self.arithmetic(op, lane, left, count)
            }
            (Add | Sub | And | Or | Xor | Mul, _) | (Div, F32 | F64) => {
                let right = self.vector(right)?;
                self.arithmetic(op, lane, left, right)
            }
            (Div | Rem, I32) => {
                let divisor = self.at.func.as_const(right).filter(|&divisor| divisor > 1)?;
                let quotient = divide::signed(self, left, divisor, 32);
                let multiple = self.binary_const(Mul, quotient, divisor);
                Some(if op == Div { quotient } else { self.binary(Sub, left, multiple) })
            }
            _ => None,
        }
    }

    /// The count of a shift is a constant scalar.
    fn arithmetic(&mut self, op: Binary, lane: Lane, left: Value, right: Value) -> Option<Value> {
        let (on_integers, on_floats) = match op {
            Binary::Add => ("vpadd#", "vaddp@"),
            Binary::Sub => ("vpsub#", "vsubp@"),
            Binary::Mul => ("vpmull#", "vmulp@"),
            Binary::Div => ("", "vdivp@"),
            Binary::And => ("vpand", ""),
            Binary::Or => ("vpor", ""),
            Binary::Xor => ("vpxor", ""),
            Binary::Shl => ("vpsll#_imm", ""),
            Binary::Shr => ("vpsra#_imm", ""),
            Binary::ShrUn => ("vpsrl#_imm", ""),
            _ => return None,
        };
        self.emit(if lane.is_float() { on_floats } else { on_integers }, lane, &[left, right])
    }

    /// Of signed 32-bit lanes. `vpmuldq` multiplies the even ones, so the odd ones take a second turn.
    fn multiply_high(&mut self, left: Value, right: Value) -> Value {
        let even = self.row(Row::vpmuldq, &[left, right]);
        let [left, right, even] = [left, right, even].map(|vector| self.row(Row::vmovshdup, &[vector]));
        let odd = self.row(Row::vpmuldq, &[left, right]);
        self.at.row_with(Row::vpblendd.at(32), &[even, odd], 0b1010_1010, Ty::V256)
    }

    fn select(&mut self, test: Test, lane: Lane, then: Value, otherwise: Value) -> Option<Value> {
        let ty = self.at.func.ty(test.left);
        let compared = self.lane(ty).filter(|lane| lane.bytes() >= 4)?;
        let (mut sides, mut arms) = ([self.vector(test.left)?, self.vector(test.right)?], [then, otherwise]);
        let mut cond = test.cond;
        if ty.is_int() {
            if matches!(cond, Cond::LtUn | Cond::LeUn | Cond::GtUn | Cond::GeUn) {
                sides = sides.map(|side| self.with_constant(Row::vpxor, compared, side, -1 << (ty.bits() - 1)));
            }
            if matches!(cond, Cond::Ne | Cond::Le | Cond::Ge | Cond::LeUn | Cond::GeUn) {
                (cond, arms) = (cond.negate(false), [otherwise, then]);
            }
            if matches!(cond, Cond::Lt | Cond::LtUn) {
                sides.reverse();
            }
            cond = if cond == Cond::Eq { Cond::Eq } else { Cond::Gt };
        }
        let mut mask = if ty.is_int() {
            self.emit(if cond == Cond::Eq { "vpcmpeq#" } else { "vpcmpgt#" }, compared, &sides)?
        } else {
            let predicate = self.at.int(predicate(cond));
            self.emit("vcmpp@", compared, &[sides[0], sides[1], predicate])?
        };
        match (compared.bytes(), lane.bytes()) {
            (4, 8) => mask = self.row(Row::vpmovsxdq, &[mask]),
            (8, 4) => return None,
            _ => {}
        }
        let parts = [self.row(Row::vpand, &[mask, arms[0]]), self.row(Row::vpandn, &[mask, arms[1]])];
        Some(self.row(Row::vpor, &parts))
    }
}

/// On 32-bit lanes.
impl Arithmetic for Lanes<'_, '_> {
    fn binary(&mut self, op: Binary, left: Value, right: Value) -> Value {
        match op {
            Binary::MulHigh => self.multiply_high(left, right),
            _ => self.arithmetic(op, Lane::I32, left, right).expect("AVX2 has what a division is made of"),
        }
    }

    fn binary_const(&mut self, op: Binary, left: Value, right: i64) -> Value {
        let right = if op.is_shift() { self.at.int(right) } else { self.constant(Lane::I32, right) };
        self.binary(op, left, right)
    }
}

/// The immediate of `vcmppd`.
fn predicate(cond: Cond) -> i32 {
    match cond {
        Cond::Eq => 0,
        Cond::Lt => 1,
        Cond::Le => 2,
        Cond::Ne => 4,
        Cond::GeUn => 5,
        Cond::GtUn => 6,
        Cond::LtUn => 9,
        Cond::LeUn => 10,
        Cond::Ge => 13,
        Cond::Gt => 14,
    }
}

fn whole_lane(ty: Ty) -> Lane {
    match ty {
        Ty::I32 => Lane::I32,
        Ty::F32 => Lane::F32,
        Ty::F64 => Lane::F64,
        _ => Lane::I64,
    }
}

/// An index of the loop, for a given value of its counter.
pub fn index_at(at: &mut Cursor, plan: &Plan, index: Value, counter: Value) -> Value {
    match at.func[index] {
        Op::Binary(op, left, right) if plan.role(index) == Role::Index => {
            let (left, right) = (index_at(at, plan, left, counter), index_at(at, plan, right, counter));
            at.binary(op, left, right)
        }
        _ if index == plan.counted.counter => counter,
        _ => index,
    }
}

/// Folds the lanes of a reduction into the value that it had before the loop.
pub fn gather(at: &mut Cursor, gather: Gather, first: Value, vector: Value, width: u8) -> Value {
    let ty = at.func.ty(first);
    (0..width).fold(first, |total, index| {
        let part = at.extract(vector, ty.access(), u32::from(index) * ty.bits() / 8);
        let op = match gather {
            Gather::By(op) => Op::Binary(op, total, part),
            Gather::Least => Op::Select(Test::new(Cond::Lt, part, total), part, total),
            Gather::Greatest => Op::Select(Test::new(Cond::Gt, part, total), part, total),
        };
        at.emit(op, ty)
    })
}
