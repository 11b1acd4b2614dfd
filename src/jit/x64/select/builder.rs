//! The shapes of instructions, and the ways to ask for a value as an operand.

use cranelift_entity::EntityRef;
use regalloc2::{Operand, OperandConstraint, OperandKind, OperandPos, RegClass, VReg};
use smallvec::SmallVec;

use super::{Selector, class};
use crate::jit::ir::{Access, Address, Op, Ty, Unary, Value};
use crate::jit::x64::constants;
use crate::jit::x64::encoding::{Base, Encoding, Memory, Rm, op};
use crate::jit::x64::instructions::{Inst, Position};

pub type Source = Rm<VReg>;

impl From<VReg> for Source {
    fn from(register: VReg) -> Self {
        Rm::Register(register)
    }
}

#[derive(Default)]
struct Operands(SmallVec<[Operand; 4]>);

impl Operands {
    fn add(&mut self, operand: Operand) -> Position {
        self.0.push(operand);
        self.0.len() as Position - 1
    }

    fn memory(&mut self, memory: Memory<VReg>) -> Memory<Position> {
        memory.map(|register| self.add(Operand::reg_use(register)))
    }

    /// A spilled register is read where it lies.
    fn source(&mut self, source: Source, forces_memory: bool) -> Rm<Position> {
        match source {
            Rm::Memory(memory) => self.memory(memory).into(),
            Rm::Register(register) => {
                let constraint = match self.0.iter().any(|other| other.vreg() == register) {
                    true => OperandConstraint::Reg,
                    false if forces_memory => OperandConstraint::Stack,
                    false => OperandConstraint::Any,
                };
                Rm::Register(self.add(Operand::new(register, constraint, OperandKind::Use, OperandPos::Early)))
            }
        }
    }
}

impl Selector<'_> {
    pub(super) fn push(&mut self, inst: Inst, operands: &[Operand]) {
        let inst = self.machine.make(inst, operands);
        self.machine.insts.push(inst);
    }

    fn plain(
        &mut self,
        encoding: Encoding,
        reg: Option<Position>,
        second: Option<Position>,
        rm: Rm<Position>,
        operands: Operands,
    ) {
        self.push(Inst::Plain { encoding, reg, second, rm, trap: None }, &operands.0);
    }

    pub(super) fn temporary(&mut self, class: RegClass) -> VReg {
        self.machine.new_register(class)
    }

    /// `op result, source`
    pub(super) fn unary(&mut self, encoding: Encoding, class: RegClass, source: impl Into<Source>) -> VReg {
        let (result, mut operands) = (self.temporary(class), Operands::default());
        let reg = operands.add(Operand::reg_def(result));
        let rm = operands.source(source.into(), self.stress.forces_memory());
        self.plain(encoding, Some(reg), None, rm, operands);
        result
    }

    /// `op result, left, right`; without VEX, the result takes the place of `left`.
    pub(super) fn binary(&mut self, encoding: Encoding, left: VReg, right: impl Into<Source>) -> VReg {
        let (result, mut operands) = (self.temporary(left.class()), Operands::default());
        let second = operands.add(Operand::reg_use(left));
        let rm = operands.source(right.into(), self.stress.forces_memory());
        let is_vex = encoding.is_vex();
        let reg = operands.add(if is_vex { Operand::reg_def(result) } else { Operand::reg_reuse_def(result, 0) });
        self.plain(encoding, Some(reg), Some(second), rm, operands);
        result
    }

    /// The same, for a `right` that must not be read from memory.
    pub(super) fn binary_of_registers(&mut self, encoding: Encoding, left: VReg, right: VReg) -> VReg {
        let result = self.temporary(left.class());
        let definition = if encoding.is_vex() { Operand::reg_def(result) } else { Operand::reg_reuse_def(result, 0) };
        let operands = [Operand::reg_use(left), Operand::reg_use(right), definition];
        self.spelled_out(encoding, [Some(2), Some(0)], 1, &operands);
        result
    }

    /// `op changed, second, third`, whose result takes the place of `changed`.
    pub(super) fn ternary(&mut self, encoding: Encoding, changed: VReg, second: VReg, third: Source) -> VReg {
        let (result, mut operands) = (self.temporary(changed.class()), Operands::default());
        let [_, second] = [changed, second].map(|register| operands.add(Operand::reg_use(register)));
        let rm = operands.source(third, self.stress.forces_memory());
        let reg = operands.add(Operand::reg_reuse_def(result, 0));
        self.plain(encoding, Some(reg), Some(second), rm, operands);
        result
    }

    /// `op result, kept, taken, mask`
    pub(super) fn blend(&mut self, encoding: Encoding, kept: VReg, taken: Source, mask: VReg) -> VReg {
        let (result, mut operands) = (self.temporary(kept.class()), Operands::default());
        let [second, fourth] = [kept, mask].map(|register| operands.add(Operand::reg_use(register)));
        let rm = operands.source(taken, self.stress.forces_memory());
        let reg = operands.add(Operand::reg_def(result));
        self.plain(encoding.with_register(fourth), Some(reg), Some(second), rm, operands);
        result
    }

    /// An instruction of registers alone, with the positions of its `reg` and `second`, and of its `rm`.
    pub(super) fn spelled_out(
        &mut self,
        encoding: Encoding,
        [reg, second]: [Option<Position>; 2],
        rm: Position,
        operands: &[Operand],
    ) {
        self.push(Inst::Plain { encoding, reg, second, rm: Rm::Register(rm), trap: None }, operands);
    }

    /// `op value`, which changes it.
    pub(super) fn in_place(&mut self, encoding: Encoding, value: VReg) -> VReg {
        let result = self.temporary(value.class());
        self.spelled_out(encoding, [None, None], 1, &[Operand::reg_use(value), Operand::reg_reuse_def(result, 0)]);
        result
    }

    /// `op result, value`, where the result is the `rm`.
    pub(super) fn extract(&mut self, encoding: Encoding, class: RegClass, value: VReg) -> VReg {
        let result = self.temporary(class);
        self.spelled_out(encoding, [Some(0), None], 1, &[Operand::reg_use(value), Operand::reg_def(result)]);
        result
    }

    /// A comparison or a store.
    pub(super) fn consume(&mut self, encoding: Encoding, register: Option<VReg>, rm: impl Into<Source>) {
        let mut operands = Operands::default();
        let reg = register.map(|register| operands.add(Operand::reg_use(register)));
        let rm = operands.source(rm.into(), self.stress.forces_memory());
        self.plain(encoding, reg, None, rm, operands);
    }

    /// `op source`, with further operands in fixed registers.
    pub(super) fn implicit(&mut self, encoding: Encoding, source: Source, fixed: &[Operand]) {
        let mut operands = Operands(SmallVec::from_slice(fixed));
        let rm = operands.source(source, self.stress.forces_memory());
        self.plain(encoding, None, None, rm, operands);
    }

    pub(super) fn sum(&mut self, is_wide: bool, terms: Memory<VReg>) -> VReg {
        let (result, mut operands) = (self.temporary(RegClass::Int), Operands::default());
        let terms = operands.memory(terms);
        operands.add(Operand::reg_def(result));
        self.push(Inst::Sum { is_wide, terms }, &operands.0);
        result
    }

    /// The form of an SSE instruction that this processor should get.
    pub(super) fn sse(&self, encoding: Encoding) -> Encoding {
        encoding.vex(self.features.avx)
    }

    /// May change the flags.
    pub(super) fn constant(&mut self, ty: Ty, bits: i64) -> VReg {
        if bits != 0 && !ty.is_int() {
            let load = self.sse(op!(movsd xmm0, QWORD [rax]));
            return self.unary(load, RegClass::Float, constants::repeated(bits as u64));
        }
        let result = self.temporary(class(ty));
        let bits = if ty == Ty::I32 { i64::from(bits as u32) } else { bits };
        self.push(if bits == 0 { Inst::Zero } else { Inst::Constant(bits) }, &[Operand::reg_def(result)]);
        result
    }

    pub(super) fn own_register(&mut self, value: Value) -> VReg {
        if !self.is_wanted(value) {
            self.values[value.index()].register = self.temporary(class(self.func.ty(value)));
        }
        self.values[value.index()].register
    }

    /// A register that holds the value. The upper half of an `I32` means nothing. May change the flags.
    pub(super) fn register(&mut self, value: Value) -> VReg {
        match self.func[value] {
            Op::Const(_) if self.func.ty(value).is_vector() => self.constant_vector(value),
            Op::Const(bits) => self.constant(self.func.ty(value), bits),
            Op::SlotAddress(slot) => {
                let offset = self.slot_offset(slot) as i32;
                self.sum(true, Memory::new(Base::Frame, offset))
            }
            Op::Unary(Unary::ZeroExtend32, narrow) => self.widened(narrow),
            Op::Unary(Unary::Wrap, wide) if !self.func[wide].is_placeless() => self.own_register(wide),
            Op::Row(..) if let Some(whole) = self.func.viewed(value) => self.register(whole),
            _ => self.own_register(value),
        }
    }

    /// The same, with an `I32` zero-extended.
    ///
    /// Instructions on 32 bits do that anyway. Arguments, results of calls and `Wrap` do it only when asked.
    pub(super) fn widened(&mut self, value: Value) -> VReg {
        if self.func.ty(value) != Ty::I32 || self.func[value].is_placeless() {
            return self.register(value);
        }
        self.values[value.index()].is_widened = true;
        self.own_register(value)
    }

    /// The value as an operand that may be in memory. Folds a load in.
    pub(super) fn source(&mut self, value: Value) -> Source {
        let ty = self.func.ty(value);
        match self.func[value] {
            Op::Const(bits) if ty.is_float() => constants::repeated(bits as u64),
            Op::Const(bits) if u32::try_from(bits).is_err() && i32::try_from(bits).is_err() => {
                constants::repeated(bits as u64)
            }
            _ => match self.foldable_load(value) {
                Some((access, address)) if access.size() >= 4 => self.address(address).into(),
                _ => self.register(value).into(),
            },
        }
    }

    /// Whether [`source`](Self::source) would give memory.
    pub(super) fn is_in_memory(&self, value: Value) -> bool {
        (self.func.ty(value).is_float() && self.func[value].is_placeless())
            || self.foldable_load(value).is_some_and(|(access, _)| access.size() >= 4)
    }

    /// The value's instruction, if nothing else uses it and it may as well run here.
    pub(super) fn foldable(&self, value: Value) -> Option<&Op> {
        let info = self.values[value.index()];
        (info.uses == 1 && info.epoch == self.epoch && info.epoch != 0 && !self.is_wanted(value))
            .then(|| &self.func[value])
    }

    pub(super) fn foldable_load(&self, value: Value) -> Option<(Access, Address)> {
        if let Op::Load(access, address) = *self.foldable(value)? { Some((access, address)) } else { None }
    }

    pub(super) fn immediate(&self, value: Value) -> Option<i32> {
        self.func.as_const(value).and_then(|bits| i32::try_from(bits).ok())
    }

    /// Whether the value is likely to be dead after this instruction.
    pub(super) fn dies_here(&self, value: Value) -> bool {
        let loop_of = |place: usize| self.loops.and_then(|loops| loops.of(self.order[place]));
        self.func[value].is_placeless()
            || !self.is_wanted(value) && loop_of(self.values[value.index()].block as usize) == loop_of(self.block)
    }

    /// Orders the operands of a commutative instruction: first the one to overwrite, then the one in memory.
    pub(super) fn commute(&self, left: Value, right: Value) -> (Value, Value) {
        let fitness = |value: Value| match self.func[value] {
            Op::Const(_) => 0,
            _ if self.is_in_memory(value) => 1,
            _ if !self.dies_here(value) => 2,
            // The result is likely to be the parameter's next value.
            Op::Param => 4,
            _ => 3,
        };
        if fitness(right) > fitness(left) { (right, left) } else { (left, right) }
    }
}
