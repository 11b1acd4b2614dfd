//! Questions about single values and edges.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::*;
use crate::abi::map::NULL_LIMIT;

impl Function {
    pub fn method(&self) -> Method {
        self.frames[Frame::new(0)].method
    }

    /// A table with room for every value.
    pub fn value_map<T: Clone + Default>(&self) -> SecondaryMap<Value, T> {
        let mut map = SecondaryMap::with_capacity(self.values.len());
        map.resize(self.values.len());
        map
    }

    pub fn ty(&self, value: Value) -> Ty {
        self.values[value].ty
    }

    pub fn site(&self, value: Value) -> Site {
        self.values[value].site
    }

    pub fn as_const(&self, value: Value) -> Option<i64> {
        if let Op::Const(bits) = self[value] { Some(bits) } else { None }
    }

    pub fn as_slot(&self, value: Value) -> Option<Slot> {
        if let Op::SlotAddress(slot) = self[value] { Some(slot) } else { None }
    }

    /// The test that holds just when this one does not.
    pub fn negate(&self, test: Test) -> Test {
        Test { cond: test.cond.negate(self.ty(test.left).is_float()), ..test }
    }

    /// What holds on an edge of a branch.
    pub fn edge_test(&self, block: Block, edge: usize) -> Option<Test> {
        let Exit::Branch(test) = self[block].exit else { return None };
        Some(if edge == 0 { test } else { self.negate(test) })
    }

    /// Whether the instruction alone shows that.
    pub fn is_not_null(&self, value: Value) -> bool {
        match self[value] {
            Op::Const(bits) => bits != 0,
            Op::NewObject(_) | Op::NewArray(..) => true,
            _ => self.points_into_storage(value),
        }
    }

    /// Whether it points into an object, a slot or a static. One that is made from another pointer may be null.
    pub fn points_into_storage(&self, pointer: Value) -> bool {
        match self[pointer] {
            Op::SlotAddress(_) => true,
            Op::Lea(at) => at.region != Region::Any || self.ty(at.base) == Ty::Ref,
            _ => false,
        }
    }

    /// The pointer that a test holds clear of the addresses that count as null.
    pub fn pointer_tested(&self, test: Test) -> Option<Value> {
        let is_limit = self.as_const(test.right) == Some(NULL_LIMIT as i64);
        (test.cond == Cond::GeUn && is_limit && self.ty(test.left) == Ty::I64).then_some(test.left)
    }

    /// The class of an object that is new or constant.
    pub fn exact_class(&self, object: Value) -> Option<Type> {
        match self[object] {
            Op::NewObject(ty) | Op::NewArray(ty, _) => Some(ty),
            Op::Const(address) => self.objects.get(&address).copied(),
            _ => None,
        }
    }

    /// Whether a call passes and expects just what the method takes and gives.
    pub fn fits_signature(&self, call: &Call, method: Method) -> bool {
        let signature = crate::il::flat_signature(method);
        let fit = |types: &mut dyn Iterator<Item = Ty>, kinds: &[crate::il::Kind]| {
            types.map(Ty::erased).eq(kinds.iter().map(|&kind| Ty::of(kind).erased()))
        };
        fit(&mut call.args.iter().map(|&arg| self.ty(arg)), &signature.params)
            && fit(&mut call.results.iter().copied(), &signature.results)
    }
}
