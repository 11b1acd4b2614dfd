//! Instruction selection: from the IR to the machine IR.
//!
//! It walks backward, so it meets every use of a value before the definition. A use either asks for the value's
//! register or folds its computation in, and a pure value whose register nobody asked for is never computed.

mod addresses;
mod builder;
mod calls;
mod conditions;
mod floats;
mod integers;
mod memory;
mod null_checks;
mod rows;
mod vectors;

use cranelift_entity::EntityRef;
use regalloc2::{Operand, RegClass, VReg};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::instructions::{Condition, Inst};
use super::registers::RegisterStress;
use crate::isa::{Features, features};
use crate::jit::analysis::{Cfg, Loops};
use crate::jit::backend::machine::{BlockData, Machine, RARE};
use crate::jit::ir::{Block, Exit, Fault, Function, Op, Site, Slot, Ty, Value};

#[derive(Clone, Copy)]
struct ValueInfo {
    /// Invalid until a use asks for it.
    register: VReg,
    uses: u32,
    /// The place of its block in the order.
    block: u32,
    /// The same for two instructions of one block between which memory stays as it is.
    epoch: u32,
    /// A use reads all 64 bits of this `I32`.
    is_widened: bool,
}

struct Selector<'a> {
    func: &'a Function,
    order: &'a [Block],
    loops: Option<&'a Loops>,
    /// The place of each block in the order.
    places: Vec<u32>,
    features: Features,
    stress: RegisterStress,
    machine: Machine,
    values: Vec<ValueInfo>,
    /// The registers of the further results of calls.
    results: FxHashMap<(Value, u8), Value>,

    // Of the instruction being selected.
    block: usize,
    epoch: u32,
    site: Site,
    /// A handler takes its failure.
    is_guarded: bool,
    /// What the flags say if it has failed under a handler.
    failure: Option<Condition>,
}

/// The machine's blocks are those of `order`. Also gives the register of each value that has one.
pub fn run(func: &Function, cfg: &Cfg, loops: Option<&Loops>, stress: RegisterStress) -> (Machine, Vec<VReg>) {
    let unused = ValueInfo { register: VReg::invalid(), uses: 0, block: 0, epoch: 0, is_widened: false };
    let order = loops.map_or(&cfg.order, |loops| &loops.order);
    let mut selector = Selector {
        func,
        order,
        loops,
        places: vec![0; func.blocks.len()],
        features: features(),
        stress,
        machine: Machine {
            blocks: Vec::with_capacity(order.len()),
            insts: Vec::with_capacity(func.values.len() + 2 * order.len()),
            operands: Vec::with_capacity(2 * func.values.len()),
            slot_offsets: vec![None; func.slots.len()],
            cold_share: RARE,
            ..Machine::default()
        },
        values: vec![unused; func.values.len()],
        results: FxHashMap::default(),
        block: 0,
        epoch: 0,
        site: func[func.entry].site,
        is_guarded: false,
        failure: None,
    };
    selector.survey();
    selector.add_blocks(cfg);
    selector.select_blocks();
    if let Some(slot) = func.filter_slot {
        selector.slot_offset(slot);
    }
    if selector.machine.has_vectors {
        selector.find_live_vectors();
    }
    (selector.machine, selector.values.into_iter().map(|value| value.register).collect())
}

fn class(ty: Ty) -> RegClass {
    if ty.is_int() { RegClass::Int } else { RegClass::Float }
}

impl Selector<'_> {
    fn survey(&mut self) {
        let (func, values) = (self.func, &mut self.values);
        let (mut epoch, mut widest) = (0, 0);
        let mut count_use = |values: &mut [ValueInfo], arg: Value| {
            values[arg.index()].uses += 1;
            widest = widest.max(func.ty(arg).bits());
        };
        for (place, &block) in (0..).zip(self.order) {
            self.places[block.index()] = place;
            epoch += 1;
            func[block].params.iter().for_each(|param| values[param.index()].block = place);
            for &inst in &func[block].insts {
                let op = &func[inst];
                (values[inst.index()].block, values[inst.index()].epoch) = (place, epoch);
                op.each_arg(|arg| count_use(values, arg));
                epoch += u32::from(op.writes() || matches!(op, Op::Call(_) | Op::LocalAlloc(_)));
                // A row may read 16 bytes of a spilled float.
                self.machine.has_wide_pieces |= matches!(op, Op::Row(..));
            }
            func[block].each_exit_arg(|arg| count_use(values, arg));
        }
        self.machine.has_vectors = widest == Ty::V256.bits();
        self.machine.aligns_slots = widest >= Ty::V128.bits();
        self.machine.has_wide_pieces |= self.machine.aligns_slots;
    }

    fn add_blocks(&mut self, cfg: &Cfg) {
        let func = self.func;
        for &block in self.order {
            let place = |block: Block| regalloc2::Block(self.places[block.index()]);
            let header = self.loops.and_then(|loops| Some(loops.all[loops.of(block)?].header));
            let usual = header.map_or(1.0, |header| func[header].weight);
            let (mut succs, mut preds) = (SmallVec::new(), SmallVec::new());
            func[block].edges.iter().for_each(|edge| succs.push(place(edge.to)));
            cfg.preds(block).iter().for_each(|pred| preds.push(place(pred.block)));
            self.machine.blocks.push(BlockData {
                succs,
                preds,
                weight: func[block].weight,
                share: if self.stress.ignores_weights() || usual == 0.0 { 1.0 } else { func[block].weight / usual },
                ..BlockData::default()
            });
        }
    }

    /// Instructions are gathered last first, and turned round at the end.
    fn select_blocks(&mut self) {
        for place in (0..self.order.len()).rev() {
            let start = self.machine.insts.len();
            self.block = place;
            self.select_block(self.order[place]);
            null_checks::fold(&mut self.machine, start);
            self.machine.blocks[place].insts = start..self.machine.insts.len();
        }
        let count = self.machine.insts.len();
        self.machine.insts.reverse();
        for block in &mut self.machine.blocks {
            block.insts = count - block.insts.end..count - block.insts.start;
        }
    }

    fn select_block(&mut self, block: Block) {
        let data = &self.func[block];
        let mut insts = data.insts.iter().copied().rev();
        // After a write, no load has this epoch.
        self.epoch = data
            .insts
            .last()
            .filter(|&&last| !self.func[last].writes())
            .map_or(0, |last| self.values[last.index()].epoch);
        self.site = data.site;
        if matches!(data.exit, Exit::Try) {
            let last = insts.next().expect("something fails ahead of a handler");
            self.in_order(|this| this.select_guarded(last));
        } else {
            self.in_order(|this| this.select_exit(block));
        }
        for inst in insts {
            if self.is_wanted(inst) || self.func[inst].has_effect() || self.has_wanted_results(inst) {
                self.in_order(|this| this.select_inst(inst));
            }
        }
        if block == self.func.entry {
            self.in_order(Self::receive_arguments);
        } else {
            self.machine.blocks[self.block].params =
                data.params.iter().map(|&param| self.own_register(param)).collect();
        }
    }

    /// Lets `emit` write its instructions first to last.
    fn in_order(&mut self, emit: impl FnOnce(&mut Self)) {
        let start = self.machine.insts.len();
        emit(self);
        self.machine.insts[start..].reverse();
    }

    fn select_guarded(&mut self, inst: Value) {
        if let Op::Check(test, fault) = self.func[inst]
            && let Some((pointer, null)) = self.checked_pointer(test, fault)
        {
            return self.push(Inst::GuardedNullCheck(null), &[pointer]);
        }
        self.is_guarded = true;
        self.select_inst(inst);
        self.is_guarded = false;
        let failure = self.failure.take().expect("the instruction can fail");
        self.push(Inst::Branch(failure.negate()), &[]);
    }

    fn raise_if(&mut self, condition: Condition, fault: Fault) {
        if self.is_guarded {
            self.failure = Some(condition);
        } else {
            self.push(Inst::RaiseIf(condition, fault, self.site), &[]);
        }
    }

    fn fail_if_carry(&mut self) {
        if self.is_guarded {
            self.failure = Some(Condition::CARRY);
        } else {
            self.push(Inst::FailIfCarry, &[]);
        }
    }

    fn select_inst(&mut self, inst: Value) {
        let (func, ty) = (self.func, self.func.ty(inst));
        (self.epoch, self.site) = (self.values[inst.index()].epoch, func.site(inst));
        let first_new = (self.machine.operands.len(), self.machine.register_count);
        let result = match func[inst] {
            Op::Unary(op, value) if ty.is_int() && func.ty(value).is_int() => self.integer_unary(op, value, ty),
            Op::Unary(op, value) => self.float_unary(op, value, ty),
            Op::Binary(op, left, right) if ty.is_int() => self.integer_binary(op, left, right),
            Op::Binary(op, left, right) => self.float_binary(op, left, right),
            Op::Compare(test) => self.compare(test),
            Op::Select(test, then, otherwise) => self.select(test, then, otherwise),
            Op::Check(test, fault) => return self.check(test, fault),
            Op::Lea(address) => {
                let terms = self.address(address);
                self.sum(true, terms)
            }
            Op::Load(access, address) => {
                let from = self.address(address);
                self.load(access, from)
            }
            Op::LoadEarly(access, address) => self.load_early(access, address),
            Op::Store { access, to, value, barrier } => return self.select_store(access, to, value, barrier),
            Op::Copy { to, from, size, barrier } => return self.copy(to, from, size, barrier),
            Op::Zero { to, size } => return self.zero(to, size),
            Op::Call(ref call) => return self.select_call(inst, call),
            Op::Result(call, index) => {
                self.results.insert((call, index), inst);
                return;
            }
            Op::NewObject(ty) => self.allocate(ty, None),
            Op::NewArray(ty, length) => self.allocate(ty, Some(length)),
            Op::LocalAlloc(size) => self.local_alloc(size),
            Op::Fence => return self.push(Inst::Marker, &[]),
            Op::KeepAlive(object) => {
                let object = self.register(object);
                return self.push(Inst::Marker, &[Operand::any_use(object)]);
            }
            Op::Row(operation, ref args) => match self.row(inst, operation, args) {
                Some(result) => result,
                None => return,
            },
            _ => panic!("`{}` reached instruction selection", func.print_op(inst)),
        };
        self.define(inst, result, first_new);
    }

    /// Makes `result` the value's register: by renaming it, if the instructions just made define it.
    fn define(&mut self, value: Value, result: VReg, (first_operand, first_register): (usize, usize)) {
        if !self.is_wanted(value) {
            return;
        }
        let register = self.values[value.index()].register;
        let operands = &self.machine.operands[first_operand..];
        let defines = |operand: &Operand| operand.vreg() == result && operand.kind() == regalloc2::OperandKind::Def;
        if result.vreg() >= first_register && operands.iter().any(defines) {
            for operand in first_operand..self.machine.operands.len() {
                if self.machine.operands[operand].vreg() == result {
                    self.machine.rename(operand, register);
                }
            }
        } else {
            let copy = self.machine.make_copy(register, result);
            self.machine.insts.push(copy);
        }
    }

    fn select_exit(&mut self, block: Block) {
        let data = &self.func[block];
        match &data.exit {
            Exit::Jump => self.jump(block),
            Exit::Branch(test) => {
                let condition = self.test(*test);
                self.push(Inst::Branch(condition), &[]);
            }
            Exit::Switch(index, table) => {
                let index = self.widened(*index);
                self.machine.tables.push(table.clone());
                self.push(Inst::Switch(self.machine.tables.len() as u32 - 1), &[Operand::reg_use(index)]);
            }
            Exit::Return(results) => self.select_return(results),
            Exit::TailCall(call) => self.tail_call(call),
            Exit::Fail => self.push(Inst::Fail, &[]),
            Exit::Unreachable | Exit::Try => self.push(Inst::Unreachable, &[]),
        }
    }

    fn jump(&mut self, block: Block) {
        let edge = &self.func[block].edges[0];
        // Over a back edge, the uses of the parameters are yet to come.
        let is_back = self.places[edge.to.index()] as usize <= self.block;
        let mut args = SmallVec::new();
        for (&arg, param) in edge.args.iter().zip(&self.func[edge.to].params) {
            let widens = is_back || self.values[param.index()].is_widened;
            args.push(if widens { self.widened(arg) } else { self.register(arg) });
        }
        self.machine.blocks[self.block].args = args;
        self.push(Inst::Jump, &[]);
    }

    fn is_wanted(&self, value: Value) -> bool {
        self.values[value.index()].register != VReg::invalid()
    }

    fn slot_offset(&mut self, slot: Slot) -> u32 {
        if self.machine.slot_offsets[slot.index()].is_none() {
            self.machine.slot_offsets[slot.index()] = Some(self.reserve(self.func.slots[slot]));
        }
        self.machine.slot_offsets[slot.index()].unwrap_or_default()
    }

    /// A frame that reaches the limit overflows every stack before it is used.
    fn reserve(&mut self, size: u32) -> u32 {
        const LIMIT: u64 = 1 << 30;
        let unit = if self.machine.aligns_slots { 16 } else { 8 };
        let end = (u64::from(self.machine.slots_size) + u64::from(size.max(1))).next_multiple_of(unit).min(LIMIT);
        std::mem::replace(&mut self.machine.slots_size, end as u32)
    }
}
