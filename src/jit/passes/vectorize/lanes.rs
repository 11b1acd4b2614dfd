//! The vector form of each value of the loop. Each function gives `None` if AVX2 has no way to compute it.
//!
//! With more than eight lanes, integers are kept in 8 or 16 bits, so only operations whose low bits depend on low
//! bits alone are allowed. With four, a 32-bit value uses the lower half of its vector.

use rustc_hash::FxHashMap;

use super::plan::{Gather, Plan, Role};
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
        self.vectors.insert(param, self.at.func.add_param(self.at.block, Ty::Vector));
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
                self.vectors.insert(inst, self.at.emit(Op::LoadVector(lane, access, from), Ty::Vector));
            }
            Op::Store { to, value, .. } => {
                let (to, value) = (self.address(to), self.vector(value)?);
                self.at.emit(Op::StoreVector(to, value), Ty::Void);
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
        Some(self.at.emit(Op::Vector(VectorOp::Extract(index), lane, [vector][..].into()), ty))
    }

    fn address(&mut self, at: Address) -> Address {
        Address { index: at.index.map(|index| index_at(&mut self.at, self.plan, index, self.counter)), ..at }
    }

    fn lane(&self, ty: Ty) -> Option<Lane> {
        match (self.plan.width, ty) {
            (_, Ty::Ref) => None,
            (32, Ty::I32) => Some(Lane::I8),
            (16, Ty::I32) => Some(Lane::I16),
            (4 | 8, Ty::I32 | Ty::F32) | (4, _) => Some(whole_lane(ty)),
            _ => None,
        }
    }

    fn emit(&mut self, op: VectorOp, lane: Lane, args: &[Value]) -> Value {
        self.at.emit(Op::Vector(op, lane, args.into()), Ty::Vector)
    }

    fn before_loop(&mut self, op: VectorOp, lane: Lane, args: &[Value]) -> Value {
        self.at.func.append(self.setup, Op::Vector(op, lane, args.into()), Ty::Vector, self.at.site)
    }

    fn splat(&mut self, lane: Lane, scalar: Value) -> Value {
        self.before_loop(VectorOp::Splat, lane, &[scalar])
    }

    fn constant(&mut self, lane: Lane, bits: i64) -> Value {
        let scalar = self.at.func.constant(if lane == Lane::I64 { Ty::I64 } else { Ty::I32 }, bits);
        self.splat(lane, scalar)
    }

    fn with_constant(&mut self, op: Binary, lane: Lane, vector: Value, bits: i64) -> Value {
        let constant = self.constant(lane, bits);
        self.emit(VectorOp::Binary(op), lane, &[vector, constant])
    }

    pub fn vector(&mut self, value: Value) -> Option<Value> {
        if let Some(&known) = self.vectors.get(&value) {
            return Some(known);
        }
        let lane = self.lane(self.at.func.ty(value))?;
        let vector = match self.at.func[value] {
            _ if self.plan.role(value) == Role::Invariant => self.splat(lane, value),
            _ if value == self.plan.counted.counter => {
                let parts =
                    [self.emit(VectorOp::Splat, lane, &[self.counter]), self.before_loop(VectorOp::Iota, lane, &[])];
                self.emit(VectorOp::Binary(Binary::Add), lane, &parts)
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
            (Sqrt, ..) | (Abs, _, I32 | F32 | F64) => self.emit(VectorOp::Unary(op), lane, &[vector]),
            (Not, ..) => self.with_constant(Binary::Xor, lane, vector, -1),
            (Neg, _, F32) => self.with_constant(Binary::Xor, I32, vector, i32::MIN.into()),
            (Neg, _, F64) => self.with_constant(Binary::Xor, I64, vector, i64::MIN),
            (Neg, ..) => {
                let zero = self.constant(lane, 0);
                self.emit(VectorOp::Binary(Binary::Sub), lane, &[zero, vector])
            }
            (Bitcast, ..) | (SignExtend8 | ZeroExtend8, I8, _) | (SignExtend16 | ZeroExtend16, I8 | I16, _) => vector,
            (ZeroExtend8, ..) => self.with_constant(Binary::And, lane, vector, 0xff),
            (ZeroExtend16, ..) => self.with_constant(Binary::And, lane, vector, 0xffff),
            (SignExtend32 | IntToFloat, I32, _) => self.emit(VectorOp::FromI32, lane, &[vector]),
            (ZeroExtend32, I32, _) => {
                let signed = self.emit(VectorOp::FromI32, lane, &[vector]);
                self.with_constant(Binary::And, lane, signed, u32::MAX.into())
            }
            _ => return None,
        })
    }

    fn vector_binary(&mut self, op: Binary, lane: Lane, left: Value, right: Value) -> Option<Value> {
        use Binary::*;
        use Lane::*;
        let left = self.vector(left)?;
        let op = match (op, lane) {
            (Shl, I16 | I32 | I64) | (ShrUn, I32 | I64) | (Shr, I32) => {
                let count = self.at.func.as_const(right)? & if lane == I64 { 63 } else { 31 };
                return Some(self.emit(VectorOp::Shift(op, count as u8), lane, &[left]));
            }
            (Add | Sub | And | Or | Xor, _) | (Mul, I16 | I32 | F32 | F64) | (Div, F32 | F64) => VectorOp::Binary(op),
            (Div | Rem, I32) => {
                let divisor = self.at.func.as_const(right).filter(|&divisor| divisor > 1)?;
                let quotient = divide::signed(self, left, divisor, 32);
                let multiple = self.binary_const(Mul, quotient, divisor);
                return Some(if op == Div { quotient } else { self.binary(Sub, left, multiple) });
            }
            _ => return None,
        };
        let right = self.vector(right)?;
        Some(self.emit(op, lane, &[left, right]))
    }

    fn select(&mut self, test: Test, lane: Lane, then: Value, otherwise: Value) -> Option<Value> {
        let ty = self.at.func.ty(test.left);
        let compared = self.lane(ty).filter(|lane| lane.bytes() >= 4)?;
        let (mut sides, mut arms) = ([self.vector(test.left)?, self.vector(test.right)?], [then, otherwise]);
        let mut cond = test.cond;
        if ty.is_int() {
            if matches!(cond, Cond::LtUn | Cond::LeUn | Cond::GtUn | Cond::GeUn) {
                sides = sides.map(|side| self.with_constant(Binary::Xor, compared, side, -1 << (ty.bits() - 1)));
            }
            if matches!(cond, Cond::Ne | Cond::Le | Cond::Ge | Cond::LeUn | Cond::GeUn) {
                (cond, arms) = (cond.negate(false), [otherwise, then]);
            }
            if matches!(cond, Cond::Lt | Cond::LtUn) {
                sides.reverse();
            }
            cond = if cond == Cond::Eq { Cond::Eq } else { Cond::Gt };
        }
        let mut mask = self.emit(VectorOp::Compare(cond), compared, &sides);
        match (compared.bytes(), lane.bytes()) {
            (4, 8) => mask = self.emit(VectorOp::FromI32, Lane::I64, &[mask]),
            (8, 4) => return None,
            _ => {}
        }
        Some(self.emit(VectorOp::Blend, lane, &[mask, arms[0], arms[1]]))
    }
}

/// On 32-bit lanes.
impl Arithmetic for Lanes<'_, '_> {
    fn binary(&mut self, op: Binary, left: Value, right: Value) -> Value {
        self.emit(
            if op == Binary::MulHigh { VectorOp::MulHigh } else { VectorOp::Binary(op) },
            Lane::I32,
            &[left, right],
        )
    }

    fn binary_const(&mut self, op: Binary, left: Value, right: i64) -> Value {
        if op.is_shift() {
            return self.emit(VectorOp::Shift(op, right as u8), Lane::I32, &[left]);
        }
        let right = self.constant(Lane::I32, right);
        self.binary(op, left, right)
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
        let part = at.emit(Op::Vector(VectorOp::Extract(index), whole_lane(ty), [vector][..].into()), ty);
        let op = match gather {
            Gather::By(op) => Op::Binary(op, total, part),
            Gather::Least => Op::Select(Test::new(Cond::Lt, part, total), part, total),
            Gather::Greatest => Op::Select(Test::new(Cond::Gt, part, total), part, total),
        };
        at.emit(op, ty)
    })
}
