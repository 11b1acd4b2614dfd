//! Vectors of 256 bits, in AVX2.

use cranelift_entity::EntityRef;
use regalloc2::RegClass::{Float, Int};
use regalloc2::{Operand, VReg};
use rustc_hash::FxHashSet;

use super::Selector;
use super::builder::Source;
use crate::jit::ir::{Access, Address, Binary, Cond, Lane, Op, Ty, Unary, Value, VectorOp};
use crate::jit::x64::constants;
use crate::jit::x64::encoding::{Encoding, Memory, op};

/// An instruction on two vectors.
macro_rules! packed {
    ($name:ident) => {
        op!($name ymm0, ymm0, [rax])
    };
}

impl Selector<'_> {
    pub(super) fn vector(&mut self, op: VectorOp, lane: Lane, args: &[Value]) -> VReg {
        match op {
            VectorOp::Splat => self.splat(lane, args[0]),
            VectorOp::Iota => self.unary(op!(vmovups ymm0, [rax]), Float, lanes(lane, |index| number(lane, index))),
            VectorOp::Extract(index) => self.extract_lane(lane, args[0], index),
            VectorOp::Binary(op) => {
                // Of two NaNs the first is the result.
                let swaps = op.is_commutative()
                    && !matches!(lane, Lane::F32 | Lane::F64)
                    && self.vector_in_memory(args[0]).is_some();
                self.vector_binary(binary(op, lane), args[usize::from(swaps)], args[usize::from(!swaps)])
            }
            VectorOp::Shift(op, count) => {
                let (value, result) = (self.register(args[0]), self.temporary(Float));
                let operands = [Operand::reg_def(result), Operand::reg_use(value)];
                self.spelled_out(shift(op, lane).with(count.into()), [None, Some(0)], 1, &operands);
                result
            }
            VectorOp::Unary(op) => self.vector_unary(op, lane, args[0]),
            VectorOp::MulHigh => self.multiply_high_lanes(args[0], args[1]),
            VectorOp::Compare(cond) => self.vector_binary(comparison(cond, lane), args[0], args[1]),
            VectorOp::Blend => {
                let [mask, then, otherwise] = [0, 1, 2].map(|index| self.register(args[index]));
                let (taken, kept) =
                    (self.binary(packed!(vpand), mask, then), self.binary(packed!(vpandn), mask, otherwise));
                self.binary(packed!(vpor), taken, kept)
            }
            VectorOp::FromI32 => {
                let encoding = match lane {
                    Lane::F32 => op!(vcvtdq2ps ymm0, ymm0),
                    Lane::F64 => op!(vcvtdq2pd ymm0, xmm0),
                    _ => op!(vpmovsxdq ymm0, xmm0),
                };
                let value = self.register(args[0]);
                self.unary(encoding, Float, value)
            }
        }
    }

    fn vector_in_memory(&self, value: Value) -> Option<Address> {
        match *self.foldable(value)? {
            Op::LoadVector(lane, access, address) if lane.bytes() == access.size() => Some(address),
            _ => None,
        }
    }

    fn vector_source(&mut self, value: Value) -> Source {
        match self.vector_in_memory(value) {
            Some(address) => self.address(address).into(),
            None => self.register(value).into(),
        }
    }

    fn vector_binary(&mut self, encoding: Encoding, left: Value, right: Value) -> VReg {
        let (left, right) = (self.register(left), self.vector_source(right));
        self.binary(encoding, left, right)
    }

    fn vector_unary(&mut self, op: Unary, lane: Lane, value: Value) -> VReg {
        let encoding = match (op, lane) {
            (Unary::Sqrt, _) => op!(vsqrtpd ymm0, [rax]).single(lane == Lane::F32),
            (_, Lane::I8) => op!(vpabsb ymm0, [rax]),
            (_, Lane::I16) => op!(vpabsw ymm0, [rax]),
            (_, Lane::I32) => op!(vpabsd ymm0, [rax]),
            (_, Lane::I64) => panic!("AVX2 has no absolute value of 64 bits"),
            _ => {
                let value = self.register(value);
                return self.binary(packed!(vandps), value, lanes(lane, |_| u64::MAX >> (65 - 8 * lane.bytes())));
            }
        };
        let source = self.vector_source(value);
        self.unary(encoding, Float, source)
    }

    fn splat(&mut self, lane: Lane, scalar: Value) -> VReg {
        match self.func.as_const(scalar) {
            Some(0) => return self.constant(Ty::Vector, 0),
            Some(bits) => return self.unary(op!(vmovups ymm0, [rax]), Float, lanes(lane, |_| bits as u64)),
            None => {}
        }
        let mut scalar = self.register(scalar);
        if scalar.class() == Int {
            scalar = self.unary(op!(vmovd xmm0, eax).wide(lane == Lane::I64), Float, scalar);
        }
        let encoding = match lane {
            Lane::I8 => op!(vpbroadcastb ymm0, xmm0),
            Lane::I16 => op!(vpbroadcastw ymm0, xmm0),
            Lane::I32 | Lane::F32 => op!(vpbroadcastd ymm0, xmm0),
            Lane::I64 | Lane::F64 => op!(vpbroadcastq ymm0, xmm0),
        };
        self.unary(encoding, Float, scalar)
    }

    fn extract_lane(&mut self, lane: Lane, vector: Value, index: u8) -> VReg {
        let (mut half, per_half) = (self.register(vector), 16 / lane.bytes() as u8);
        if index >= per_half {
            half = self.extract(op!(vextractf128 xmm0, ymm0, 1), Float, half);
        }
        let index = i32::from(index % per_half);
        match lane {
            Lane::F32 | Lane::F64 if index == 0 => half,
            Lane::F32 => self.binary_of_registers(op!(vshufps xmm0, xmm0, xmm0, 0).with(index), half, half),
            Lane::F64 => self.binary_of_registers(op!(vunpckhpd xmm0, xmm0, xmm0), half, half),
            _ => self.extract(op!(vpextrd eax, xmm0, 0).with(index).wide(lane == Lane::I64), Int, half),
        }
    }

    /// `vpmuldq` multiplies the even lanes, so the odd ones take a second turn.
    fn multiply_high_lanes(&mut self, left: Value, right: Value) -> VReg {
        let odd_lanes = op!(vmovshdup ymm0, [rax]);
        let (left, right) = (self.register(left), self.register(right));
        let even = self.binary(packed!(vpmuldq), left, right);
        let (left, right) = (self.unary(odd_lanes, Float, left), self.unary(odd_lanes, Float, right));
        let (even, odd) = (self.unary(odd_lanes, Float, even), self.binary(packed!(vpmuldq), left, right));
        self.binary(op!(vpblendd ymm0, ymm0, [rax], 0).with(0b1010_1010), even, odd)
    }

    pub(super) fn load_vector(&mut self, lane: Lane, access: Access, address: Address) -> VReg {
        let encoding = match (access, lane) {
            _ if access.size() == lane.bytes() => op!(vmovups ymm0, [rax]),
            (Access::I8, Lane::I16) => op!(vpmovsxbw ymm0, xmm0),
            (Access::U8, Lane::I16) => op!(vpmovzxbw ymm0, xmm0),
            (Access::I8, Lane::I32) => op!(vpmovsxbd ymm0, xmm0),
            (Access::U8, Lane::I32) => op!(vpmovzxbd ymm0, xmm0),
            (Access::I8, Lane::I64) => op!(vpmovsxbq ymm0, xmm0),
            (Access::U8, Lane::I64) => op!(vpmovzxbq ymm0, xmm0),
            (Access::I16, Lane::I32) => op!(vpmovsxwd ymm0, xmm0),
            (Access::U16, Lane::I32) => op!(vpmovzxwd ymm0, xmm0),
            (Access::I16, Lane::I64) => op!(vpmovsxwq ymm0, xmm0),
            (Access::U16, Lane::I64) => op!(vpmovzxwq ymm0, xmm0),
            (Access::I32, Lane::I64) => op!(vpmovsxdq ymm0, xmm0),
            (Access::I32, Lane::F64) => op!(vcvtdq2pd ymm0, xmm0),
            (Access::F32, Lane::F64) => op!(vcvtps2pd ymm0, xmm0),
            _ => panic!("{access:?} does not widen to {lane:?}"),
        };
        let from = self.address(address);
        self.unary(encoding, Float, from)
    }

    /// Marks the blocks on the way back from each use of a vector to its definition.
    pub(super) fn find_live_vectors(&mut self) {
        let func = self.func;
        let mut work = Vec::new();
        for (place, &block) in self.order.iter().enumerate() {
            let mut note = |value| work.extend((func.ty(value) == Ty::Vector).then_some((value, place)));
            func[block].each_exit_arg(&mut note);
            for &value in func[block].params.iter().chain(&func[block].insts) {
                note(value);
                func[value].each_arg(&mut note);
            }
        }
        let mut seen = FxHashSet::default();
        while let Some((value, place)) = work.pop() {
            let block = &mut self.machine.blocks[place];
            block.holds_vectors = true;
            if self.values[value.index()].block as usize != place && seen.insert((value, place)) {
                work.extend(block.preds.iter().map(|pred| (value, pred.index())));
            }
        }
    }
}

/// A constant, from the bits of each lane.
fn lanes(lane: Lane, bits: impl Fn(u32) -> u64) -> Source {
    let (width, mut words) = (8 * lane.bytes(), [0; 4]);
    for index in 0..256 / width {
        words[(index * width / 64) as usize] |= (bits(index) & u64::MAX >> (64 - width)) << (index * width % 64);
    }
    Memory::absolute(constants::address(words)).into()
}

fn number(lane: Lane, number: u32) -> u64 {
    match lane {
        Lane::F32 => (number as f32).to_bits().into(),
        Lane::F64 => f64::from(number).to_bits(),
        _ => number.into(),
    }
}

fn binary(op: Binary, lane: Lane) -> Encoding {
    let is_single = lane == Lane::F32;
    match (op, lane) {
        (Binary::And, _) => packed!(vpand),
        (Binary::Or, _) => packed!(vpor),
        (Binary::Xor, _) => packed!(vpxor),
        (Binary::Add, Lane::F32 | Lane::F64) => packed!(vaddpd).single(is_single),
        (Binary::Sub, Lane::F32 | Lane::F64) => packed!(vsubpd).single(is_single),
        (Binary::Mul, Lane::F32 | Lane::F64) => packed!(vmulpd).single(is_single),
        (Binary::Div, Lane::F32 | Lane::F64) => packed!(vdivpd).single(is_single),
        (Binary::Add, Lane::I8) => packed!(vpaddb),
        (Binary::Add, Lane::I16) => packed!(vpaddw),
        (Binary::Add, Lane::I32) => packed!(vpaddd),
        (Binary::Add, Lane::I64) => packed!(vpaddq),
        (Binary::Sub, Lane::I8) => packed!(vpsubb),
        (Binary::Sub, Lane::I16) => packed!(vpsubw),
        (Binary::Sub, Lane::I32) => packed!(vpsubd),
        (Binary::Sub, Lane::I64) => packed!(vpsubq),
        (Binary::Mul, Lane::I16) => packed!(vpmullw),
        (Binary::Mul, Lane::I32) => packed!(vpmulld),
        _ => panic!("AVX2 has no {op:?} of {lane:?}"),
    }
}

fn shift(op: Binary, lane: Lane) -> Encoding {
    match (op, lane) {
        (Binary::Shl, Lane::I16) => op!(vpsllw ymm0, ymm0, 0),
        (Binary::Shl, Lane::I32) => op!(vpslld ymm0, ymm0, 0),
        (Binary::Shl, Lane::I64) => op!(vpsllq ymm0, ymm0, 0),
        (Binary::ShrUn, Lane::I16) => op!(vpsrlw ymm0, ymm0, 0),
        (Binary::ShrUn, Lane::I32) => op!(vpsrld ymm0, ymm0, 0),
        // `dynasm` 5.1 assembles this one on 128 bits.
        (Binary::ShrUn, Lane::I64) => op!(vpsrlq ymm0, ymm0, 0).long(),
        (Binary::Shr, Lane::I16) => op!(vpsraw ymm0, ymm0, 0),
        (Binary::Shr, Lane::I32) => op!(vpsrad ymm0, ymm0, 0),
        _ => panic!("AVX2 has no {op:?} of {lane:?}"),
    }
}

fn comparison(cond: Cond, lane: Lane) -> Encoding {
    match (cond, lane) {
        (_, Lane::F32 | Lane::F64) => op!(vcmppd ymm0, ymm0, [rax], 0).single(lane == Lane::F32).with(predicate(cond)),
        (Cond::Eq, Lane::I8) => packed!(vpcmpeqb),
        (Cond::Eq, Lane::I16) => packed!(vpcmpeqw),
        (Cond::Eq, Lane::I32) => packed!(vpcmpeqd),
        (Cond::Eq, Lane::I64) => packed!(vpcmpeqq),
        (Cond::Gt, Lane::I8) => packed!(vpcmpgtb),
        (Cond::Gt, Lane::I16) => packed!(vpcmpgtw),
        (Cond::Gt, Lane::I32) => packed!(vpcmpgtd),
        (Cond::Gt, Lane::I64) => packed!(vpcmpgtq),
        _ => panic!("AVX2 has no {cond:?} of {lane:?}"),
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
