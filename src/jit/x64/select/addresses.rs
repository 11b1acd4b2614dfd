//! Folding arithmetic into addressing modes.

use cranelift_entity::EntityRef;
use regalloc2::VReg;

use super::Selector;
use crate::jit::ir::{Address, Binary, Op, Ty, Value};
use crate::jit::x64::encoding::{Base, Memory};

/// How many instructions one address may take in.
const MOST_FOLDS: usize = 6;

impl Selector<'_> {
    pub(super) fn address(&mut self, address: Address) -> Memory<VReg> {
        let Address { base, index, scale, offset, .. } = address;
        let terms = self.fold(Memory { base: Base::Register(base), index, scale, offset }, Ty::I64);
        self.registers_of(terms, Self::widened)
    }

    /// `left + right`, as far as one `lea` goes.
    pub(super) fn terms_of_sum(&mut self, left: Value, right: Value) -> Memory<VReg> {
        let ty = self.func.ty(left);
        let (left, right) = if self.scaled(left, 1, ty).is_some() { (right, left) } else { (left, right) };
        let terms = self.fold(Memory::indexed(left, right, 1), ty);
        self.registers_of(terms, Self::register)
    }

    fn registers_of(&mut self, mut terms: Memory<Value>, index_register: fn(&mut Self, Value) -> VReg) -> Memory<VReg> {
        if let (Base::None, Some(index), 1) = (terms.base, terms.index, terms.scale)
            && self.func.ty(index) == Ty::I64
        {
            terms = Memory::at(index, terms.offset);
        }
        let mut offset = terms.offset;
        let base = match terms.base {
            Base::Register(base) => match self.func[base] {
                Op::SlotAddress(slot) if offset < 1 << 29 => {
                    offset += self.slot_offset(slot) as i32;
                    Base::Frame
                }
                _ => Base::Register(self.register(base)),
            },
            _ => Base::None,
        };
        Memory { base, index: terms.index.map(|index| index_register(self, index)), scale: terms.scale, offset }
    }

    /// The sum has the width of `ty`, so only arithmetic of that width can move into it.
    fn fold(&self, mut terms: Memory<Value>, ty: Ty) -> Memory<Value> {
        for _ in 0..MOST_FOLDS {
            match self.fold_index(terms, ty).or_else(|| self.fold_base(terms, ty)) {
                Some(folded) => terms = folded,
                None => break,
            }
        }
        terms
    }

    fn fold_index(&self, terms: Memory<Value>, ty: Ty) -> Option<Memory<Value>> {
        let index = terms.index?;
        let scale = i64::from(terms.scale);
        if let Some(constant) = self.func.as_const(index) {
            return shifted(Memory { index: None, scale: 1, ..terms }, constant.checked_mul(scale)?);
        }
        if let Some((index, constant)) = self.plus_constant(index, ty) {
            return shifted(Memory { index: Some(index), ..terms }, constant.checked_mul(scale)?);
        }
        let (index, scale) = self.scaled(index, terms.scale, ty)?;
        Some(Memory { index: Some(index), scale, ..terms })
    }

    fn fold_base(&self, terms: Memory<Value>, ty: Ty) -> Option<Memory<Value>> {
        let Base::Register(base) = terms.base else { return None };
        if let Some((base, constant)) = self.plus_constant(base, ty) {
            return shifted(Memory { base: Base::Register(base), ..terms }, constant);
        }
        let inner = match self.func[base] {
            Op::Const(address) => return shifted(Memory { base: Base::None, ..terms }, address),
            Op::Lea(inner) if inner.index.is_none() => {
                return shifted(Memory { base: Base::Register(inner.base), ..terms }, inner.offset.into());
            }
            _ if terms.index.is_some() || !self.is_near(base) => return None,
            Op::Lea(Address { base, index, scale, offset, .. }) => {
                Memory { base: Base::Register(base), index, scale, offset }
            }
            Op::Binary(Binary::Add, left, right) if self.func.ty(base) == ty && self.values[base.index()].uses == 1 => {
                if self.scaled(left, 1, ty).is_some() {
                    Memory::indexed(right, left, 1)
                } else {
                    Memory::indexed(left, right, 1)
                }
            }
            _ => return None,
        };
        shifted(inner, terms.offset.into())
    }

    /// A sum that is passed on, as the next value of a counter is, stays whole, so that its operand can die.
    fn plus_constant(&self, value: Value, ty: Ty) -> Option<(Value, i64)> {
        let Op::Binary(Binary::Add, left, right) = self.func[value] else { return None };
        let constant = self.func.as_const(right)?;
        (self.func.ty(value) == ty && self.is_near(value) && !self.is_wanted(value)).then_some((left, constant))
    }

    /// The operand of a shift that an index of this scale can take over, and the scale then.
    fn scaled(&self, value: Value, scale: u8, ty: Ty) -> Option<(Value, u8)> {
        let (operand, factor) = match self.func[value] {
            Op::Binary(Binary::Shl, operand, count) => {
                (operand, 1 << self.immediate(count).filter(|count| (1..=3).contains(count))?)
            }
            Op::Binary(Binary::Mul, operand, factor) => (operand, self.func.as_const(factor)?),
            _ => return None,
        };
        let scale = factor.checked_mul(scale.into()).filter(|scale| matches!(scale, 2 | 4 | 8))?;
        (self.func.ty(value) == ty && self.is_near(value)).then_some((operand, scale as u8))
    }

    /// Whether folding the value in leaves work that was hoisted out of a loop there.
    fn is_near(&self, value: Value) -> bool {
        let block = self.values[value.index()].block as usize;
        block == self.block
            || self.loops.is_some_and(|loops| loops.of(self.order[block]) == loops.of(self.order[self.block]))
    }
}

fn shifted(terms: Memory<Value>, by: i64) -> Option<Memory<Value>> {
    Some(Memory { offset: by.checked_add(terms.offset.into())?.try_into().ok()?, ..terms })
}
