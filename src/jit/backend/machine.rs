//! The machine IR: blocks of the processor's instructions over virtual registers, in the form that `regalloc2` reads.

use std::ops::Range;

use regalloc2::{Block, InstRange, Operand, OperandConstraint, OperandKind, PReg, PRegSet, RegClass, VReg};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::instructions::Inst;
use super::registers::{ALLOCATION_CLOBBERS, CALL_CLOBBERS};

/// A block of a smaller [`share`](BlockData::share) is rare.
pub const RARE: f64 = 0.004;
/// One of a greater weight lies in a hot loop.
const LOOPING: f64 = 4.0;

#[derive(Clone)]
pub struct InstData {
    pub inst: Inst,
    pub operands: Range<u32>,
}

/// A block with several successors is the only predecessor of each, and passes no arguments.
#[derive(Clone, Default)]
pub struct BlockData {
    pub insts: Range<usize>,
    pub succs: SmallVec<[Block; 4]>,
    pub preds: SmallVec<[Block; 4]>,
    pub params: SmallVec<[VReg; 4]>,
    pub args: SmallVec<[VReg; 4]>,
    pub weight: f64,
    /// How often it runs for each pass through its loop, or else through the method.
    pub share: f64,
    /// A value of 256 bits is alive in it, so the allocator's moves of float registers move 256 bits.
    pub holds_vectors: bool,
    /// The upper halves of the vector registers may be in use in it.
    pub is_dirty: bool,
}

/// Blocks stand in reverse postorder, each loop's together, from which the allocator infers their depth.
#[derive(Clone, Default)]
pub struct Machine {
    pub blocks: Vec<BlockData>,
    pub insts: Vec<InstData>,
    pub operands: Vec<Operand>,
    pub register_count: usize,
    /// By their index, the operands of calls and returns that emission has to move to or from these registers.
    pub relaxed: FxHashMap<usize, PReg>,
    /// The allocator keeps its moves in the blocks of a smaller share, if it can.
    pub cold_share: f64,
    /// For each index of a switch, a place among the successors.
    pub tables: Vec<Box<[u32]>>,
    pub slots_size: u32,
    /// The offset of each slot of the IR that has room.
    pub slot_offsets: Vec<Option<u32>>,
    /// The offset of the slot that keeps the top of the side stack, in a method that moves it.
    pub side_top_slot: Option<u32>,
    /// Of 256 bits.
    pub has_vectors: bool,
    /// Vectors may lie in the slots, which then start at multiples of 16.
    pub aligns_slots: bool,
    /// A float register may hold 16 bytes, of a vector or a copy, so each spill of one keeps that much.
    pub has_wide_pieces: bool,
}

impl Machine {
    pub fn new_register(&mut self, class: RegClass) -> VReg {
        self.register_count += 1;
        VReg::new(self.register_count - 1, class)
    }

    pub fn operands_of(&self, inst: usize) -> &[Operand] {
        &self.operands[self.operand_range(inst)]
    }

    pub fn operand_range(&self, inst: usize) -> Range<usize> {
        let range = &self.insts[inst].operands;
        range.start as usize..range.end as usize
    }

    /// Each parameter of the block's successor, with its argument.
    pub fn passed_by<'a>(&'a self, block: &'a BlockData) -> impl Iterator<Item = (VReg, VReg)> {
        let params = block.succs.first().map_or(&[][..], |succ| &self.blocks[succ.index()].params);
        params.iter().copied().zip(block.args.iter().copied())
    }

    /// Frees an operand from its fixed register, and leaves the move to emission.
    pub fn relax(&mut self, index: usize) {
        let operand = self.operands[index];
        if let OperandConstraint::FixedReg(register) = operand.constraint() {
            self.operands[index] = Operand::new(operand.vreg(), OperandConstraint::Any, operand.kind(), operand.pos());
            self.relaxed.insert(index, register);
        }
    }

    /// An instruction that the caller will put in a block.
    pub fn make(&mut self, inst: Inst, operands: &[Operand]) -> InstData {
        let start = self.operands.len() as u32;
        self.operands.extend_from_slice(operands);
        InstData { inst, operands: start..self.operands.len() as u32 }
    }

    /// A copy that the caller will put in a block.
    pub fn make_copy(&mut self, to: VReg, from: VReg) -> InstData {
        self.make(Inst::Copy, &[Operand::reg_def(to), Operand::any_use(from)])
    }

    pub fn rename(&mut self, operand: usize, register: VReg) {
        let old = self.operands[operand];
        self.operands[operand] = Operand::new(register, old.constraint(), old.kind(), old.pos());
    }

    /// Puts each instruction ahead of the one with that index.
    pub fn insert(&mut self, mut added: Vec<(usize, InstData)>) {
        if added.is_empty() {
            return;
        }
        added.sort_by_key(|&(before, _)| before);
        let capacity = self.insts.len() + added.len();
        let old = std::mem::replace(&mut self.insts, Vec::with_capacity(capacity));
        let mut added = added.into_iter().peekable();
        for block in &mut self.blocks {
            let start = self.insts.len();
            for inst in block.insts.clone() {
                while let Some((_, data)) = added.next_if(|&(before, _)| before == inst) {
                    self.insts.push(data);
                }
                self.insts.push(old[inst].clone());
            }
            block.insts = start..self.insts.len();
        }
    }

    /// Whether the instruction loses what the volatile registers hold.
    pub fn clobbers(&self, inst: usize) -> bool {
        matches!(self.insts[inst].inst, Inst::Call { preserves: false, .. })
    }

    /// The registers that the instruction changes, whatever its operands.
    pub fn lost_by(&self, inst: usize) -> Option<PRegSet> {
        match self.insts[inst].inst {
            Inst::Allocate { .. } => Some(ALLOCATION_CLOBBERS),
            _ => self.clobbers(inst).then_some(CALL_CLOBBERS),
        }
    }

    /// How much of a float register may matter in the block.
    pub fn float_bytes(&self, block: usize) -> u32 {
        match self.has_wide_pieces {
            _ if self.blocks[block].holds_vectors => 32,
            true => 16,
            false => 8,
        }
    }

    /// What a call of the method takes, in instructions.
    pub fn work(&self) -> f64 {
        /// The least that a call and its callee take.
        const CALL_COST: f64 = 20.0;
        let cost = |inst| if self.clobbers(inst) { CALL_COST } else { 1.0 };
        self.blocks.iter().map(|block| block.weight * block.insts.clone().map(cost).sum::<f64>()).sum()
    }

    pub fn has_hot_loop(&self) -> bool {
        self.blocks.iter().any(|block| block.weight > LOOPING)
    }

    pub fn exit(&self, block: usize) -> Inst {
        self.insts[self.blocks[block].insts.end - 1].inst
    }
}

impl regalloc2::Function for Machine {
    fn num_insts(&self) -> usize {
        self.insts.len()
    }

    fn num_blocks(&self) -> usize {
        self.blocks.len()
    }

    fn entry_block(&self) -> Block {
        Block::new(0)
    }

    fn block_insns(&self, block: Block) -> InstRange {
        let insts = &self.blocks[block.index()].insts;
        InstRange::new(regalloc2::Inst::new(insts.start), regalloc2::Inst::new(insts.end))
    }

    fn block_succs(&self, block: Block) -> &[Block] {
        &self.blocks[block.index()].succs
    }

    fn block_preds(&self, block: Block) -> &[Block] {
        &self.blocks[block.index()].preds
    }

    fn block_params(&self, block: Block) -> &[VReg] {
        &self.blocks[block.index()].params
    }

    fn is_ret(&self, inst: regalloc2::Inst) -> bool {
        matches!(self.insts[inst.index()].inst, Inst::Return | Inst::TailCall(_) | Inst::Fail | Inst::Unreachable)
    }

    fn is_branch(&self, inst: regalloc2::Inst) -> bool {
        matches!(
            self.insts[inst.index()].inst,
            Inst::Jump | Inst::Branch(_) | Inst::GuardedNullCheck(_) | Inst::Switch(_)
        )
    }

    fn branch_blockparams(&self, block: Block, _: regalloc2::Inst, _: usize) -> &[VReg] {
        &self.blocks[block.index()].args
    }

    fn inst_operands(&self, inst: regalloc2::Inst) -> &[Operand] {
        self.operands_of(inst.index())
    }

    fn inst_clobbers(&self, inst: regalloc2::Inst) -> PRegSet {
        let Some(mut clobbers) = self.lost_by(inst.index()) else { return PRegSet::empty() };
        for operand in self.operands_of(inst.index()) {
            if let (OperandKind::Def, OperandConstraint::FixedReg(result)) = (operand.kind(), operand.constraint()) {
                clobbers.remove(result);
            }
        }
        clobbers
    }

    fn num_vregs(&self) -> usize {
        self.register_count
    }

    fn spillslot_size(&self, class: RegClass) -> usize {
        match class {
            RegClass::Float if self.has_vectors => 4,
            RegClass::Float if self.has_wide_pieces => 2,
            _ => 1,
        }
    }

    fn is_block_cold(&self, block: Block) -> bool {
        self.blocks[block.index()].share < self.cold_share
    }
}
