//! Loads, stores and constants of vectors, and the blocks in which 256 bits matter.

use cranelift_entity::EntityRef;
use regalloc2::RegClass::Float;
use regalloc2::VReg;
use rustc_hash::FxHashSet;

use super::Selector;
use crate::jit::ir::{Access, Ty, Value};
use crate::jit::x64::constants;
use crate::jit::x64::encoding::{Memory, op};
use crate::jit::x64::instructions::Inst;

impl Selector<'_> {
    pub(super) fn constant_vector(&mut self, value: Value) -> VReg {
        let access = self.func.ty(value).access();
        match self.func.words(value) {
            Some(words) if words != [0; 4] => self.load_vector(access, Memory::absolute(constants::address(words))),
            _ => self.constant(Ty::F64, 0),
        }
    }

    pub(super) fn load_vector(&mut self, access: Access, from: Memory<VReg>) -> VReg {
        match access {
            Access::V64 => self.load(Access::F64, from),
            Access::V96 => {
                let (low, high) = (self.load(Access::F64, from), self.load(Access::F32, from.plus(8)));
                self.binary_of_registers(op!(vmovlhps xmm0, xmm0, xmm0), low, high)
            }
            Access::V128 => self.unary(op!(vmovups xmm0, [rax]), Float, from),
            _ => self.unary(op!(vmovups ymm0, [rax]), Float, from),
        }
    }

    pub(super) fn store_vector(&mut self, access: Access, to: Memory<VReg>, value: Value) {
        let encoding = match access {
            Access::V64 | Access::V96 => op!(vmovsd QWORD [rax], xmm0),
            Access::V128 => op!(vmovups[rax], xmm0),
            _ => op!(vmovups[rax], ymm0),
        };
        let value = Some(self.register(value));
        self.consume(encoding, value, to);
        if access == Access::V96 {
            self.consume(op!(vextractps DWORD [rax], xmm0, 2), value, to.plus(8));
        }
    }

    /// Marks the blocks on the way back from each use of a 256-bit value to its definition.
    pub(super) fn find_live_vectors(&mut self) {
        let func = self.func;
        let mut work = Vec::new();
        for (place, &block) in self.order.iter().enumerate() {
            let mut note = |value| work.extend((func.ty(value) == Ty::V256).then_some((value, place)));
            func[block].each_exit_arg(&mut note);
            for value in func[block].values() {
                note(value);
                func[value].each_arg(&mut note);
            }
        }
        let mut seen = FxHashSet::default();
        while let Some((value, place)) = work.pop() {
            let block = &mut self.machine.blocks[place];
            block.holds_vectors = true;
            let is_made_here = func[value].is_placeless() || self.values[value.index()].block as usize == place;
            if !is_made_here && seen.insert((value, place)) {
                work.extend(block.preds.iter().map(|pred| (value, pred.index())));
            }
        }
        self.find_dirty_blocks();
    }

    /// From the blocks that hold vectors, on to the next calls.
    fn find_dirty_blocks(&mut self) {
        let (blocks, insts) = (&mut self.machine.blocks, &self.machine.insts);
        let mut work: Vec<usize> = (0..blocks.len()).filter(|&block| blocks[block].holds_vectors).collect();
        while let Some(index) = work.pop() {
            let block = &mut blocks[index];
            let calls = || insts[block.insts.clone()].iter().any(|data| matches!(data.inst, Inst::Call { .. }));
            if !block.is_dirty && (block.holds_vectors || !calls()) {
                work.extend(block.succs.iter().map(|succ| succ.index()));
            }
            block.is_dirty = true;
        }
    }
}
