//! Value numbering, in one walk of the dominator tree: folds, reuses what has been computed or stored, and drops
//! the checks and branches that earlier ones decide.
//!
//! Assumes what `analysis::memory` says of overlap, and that another thread's writes need not be seen without a
//! volatile read. A test tells something only of the code that it dominates. Floats keep every bit, those of NaNs too.

mod arithmetic;
mod facts;
mod objects;
mod rows;
mod stores;

use std::collections::hash_map::Entry;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use crate::abi;
use crate::jit::analysis::{Flow, Pred};
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;
use facts::Facts;
use stores::{Source, Stores};

/// What becomes of an instruction.
enum Fold {
    Keep,
    /// It is replaced in place, and looked at again.
    Become(Op),
    Value(Value),
    Remove,
}

pub fn run(func: &mut Function, flow: &Flow, _: &mut Compilation) -> bool {
    let mut numbering = Numbering {
        flow,
        facts: Facts::default(),
        stores: Stores::new(func, flow),
        known: FxHashMap::with_capacity_and_hasher(func.values.len() / 2, Default::default()),
        taken: FxHashMap::default(),
        reached: flow.cfg.block_map(),
        changed: false,
    };
    let mut decided = Vec::new();
    for block in flow.dominators.preorder(&flow.cfg) {
        if numbering.enter(func, block) {
            numbering.instructions(func, block);
            decided.extend(numbering.exit(func, block).map(|edge| (block, edge)));
        }
    }
    // The edges keep their numbers until the walk is over.
    decided.iter().for_each(|&(block, edge)| func.keep_edge(block, edge));
    numbering.changed || !decided.is_empty()
}

struct Numbering<'a> {
    flow: &'a Flow,
    facts: Facts,
    stores: Stores,
    /// By operation, type and, for a load, the state of memory: the value and its block.
    known: FxHashMap<(Op, Ty, u32), (Value, Block)>,
    /// The one edge that a block has turned out to take.
    taken: FxHashMap<Block, usize>,
    reached: SecondaryMap<Block, bool>,
    changed: bool,
}

impl Numbering<'_> {
    /// False if no live edge leads to the block.
    fn enter(&mut self, func: &mut Function, block: Block) -> bool {
        let cfg = &self.flow.cfg;
        let is_live = |pred: &&Pred| match cfg.retreats(pred.block, block) {
            true => true,
            false => self.reached[pred.block] && self.taken.get(&pred.block).is_none_or(|&e| e == pred.edge),
        };
        let mut live = smallvec::SmallVec::<[Pred; 4]>::new();
        cfg.preds(block).iter().filter(is_live).for_each(|&pred| live.push(pred));
        if block != func.entry && live.iter().all(|pred| self.flow.dominators.dominates(block, pred.block)) {
            return false;
        }
        self.reached[block] = true;
        self.facts.enter(func, &self.flow.dominators, block);
        self.stores.enter(func, self.flow, block, &live);
        // An irreducible loop that only its own back edge enters may be dead, and then a value could stand for itself.
        let is_entered = live.iter().any(|pred| !cfg.retreats(pred.block, block));
        for index in (0..func[block].params.len()).rev().filter(|_| is_entered) {
            if let Some(value) = only_argument(func, block, index, &live) {
                let param = func[block].params.remove(index);
                func.replace(param, value);
                for pred in cfg.preds(block) {
                    func[pred.block].edges[pred.edge].args.remove(index);
                }
                self.changed = true;
            }
        }
        if let [pred] = live[..]
            && let Some(test) = func.edge_test(pred.block, pred.edge)
        {
            self.facts.assume(func, test);
        }
        true
    }

    fn instructions(&mut self, func: &mut Function, block: Block) {
        let tried = func[block].tried();
        let mut insts = std::mem::take(&mut func[block].insts);
        insts.retain(|&inst| {
            let is_kept = self.instruction(func, block, inst, tried == Some(inst));
            self.changed |= !is_kept;
            is_kept
        });
        if tried.is_some_and(|tried| insts.last() != Some(&tried) || !func[tried].can_fail()) {
            self.taken.insert(block, 0);
        }
        func[block].insts = insts;
        self.stores.leave(block);
    }

    /// Tells whether the instruction stays.
    fn instruction(&mut self, func: &mut Function, block: Block, inst: Value, is_tried: bool) -> bool {
        let mut is_stale = false;
        func[inst].each_arg(|arg| is_stale |= self.present(func, arg) != arg);
        if is_stale {
            let mut op = std::mem::replace(&mut func[inst], Op::Param);
            op.map_args(|arg| self.present(func, arg));
            func[inst] = op;
        }
        let mut state = 0;
        loop {
            match self.fold(func, block, inst, &mut state) {
                Fold::Keep => break,
                Fold::Become(op) => (func[inst], self.changed) = (op, true),
                Fold::Value(value) => {
                    func.replace(inst, value);
                    return false;
                }
                Fold::Remove => return false,
            }
        }
        // What a tried instruction proves holds from the next block on.
        let home = if is_tried { func[block].edges[0].to } else { block };
        if func[inst].effects().repeats {
            match self.known.entry((func[inst].clone(), func.ty(inst), state)) {
                Entry::Occupied(known) if self.flow.dominators.dominates(known.get().1, block) => {
                    func.replace(inst, known.get().0);
                    return false;
                }
                entry => drop(entry.insert_entry((inst, home))),
            }
        }
        match func[inst] {
            Op::Check(test, _) => self.facts.assume_from(func, test, home, block),
            Op::CheckType { check: TypeCheck::Cast, handle, ty, .. } if ty.is_exact() => {
                let exact = func.constant(Ty::I32, abi::type_handle(ty).into());
                self.facts.assume_from(func, Test::new(Cond::Eq, handle, exact), home, block);
            }
            _ => self.stores.record(func, inst),
        }
        true
    }

    /// The value that stands for an operand here.
    fn present(&mut self, func: &Function, arg: Value) -> Value {
        let arg = func.resolve(arg);
        self.facts.constant_of(arg).inspect(|_| self.changed = true).unwrap_or(arg)
    }

    fn fold(&mut self, func: &mut Function, block: Block, inst: Value, state: &mut u32) -> Fold {
        if let Some(op) = objects::fold_addresses(func, inst) {
            return Fold::Become(op);
        }
        let ty = func.ty(inst);
        match func[inst] {
            Op::Unary(op, arg) => arithmetic::unary(func, op, ty, arg),
            Op::Binary(op, left, right) => arithmetic::binary(func, op, ty, left, right),
            Op::Row(..) => rows::fold(func, inst),
            Op::Compare(test) => match self.decide(func, test) {
                Ok(holds) => Fold::Value(func.constant(ty, holds.into())),
                Err(simpler) if simpler != test => Fold::Become(Op::Compare(simpler)),
                Err(_) => Fold::Keep,
            },
            Op::Select(test, then, otherwise) => match self.decide(func, test) {
                Ok(holds) => Fold::Value(if holds { then } else { otherwise }),
                Err(_) if then == otherwise => Fold::Value(then),
                Err(_) => Fold::Keep,
            },
            Op::Check(test, fault @ Fault::NullReference)
                if let Some(test) = objects::simpler_null_check(func, test) =>
            {
                Fold::Become(Op::Check(test, fault))
            }
            Op::Check(test, fault) => match self.decide(func, test) {
                Ok(true) => Fold::Remove,
                Err(simpler) if simpler != test => Fold::Become(Op::Check(simpler, fault)),
                _ => Fold::Keep,
            },
            Op::Load(access, at) | Op::LoadEarly(access, at) => match self.stores.source(func, access, at) {
                Source::Op(op) => Fold::Become(op),
                Source::Value(value) => Fold::Value(value),
                Source::State(number) => {
                    *state = number;
                    match self.known.get(&(Op::Load(access, at), ty, number)) {
                        Some(&(loaded, home)) if self.flow.dominators.dominates(home, block) => Fold::Value(loaded),
                        _ => objects::fold_load(func, access, at),
                    }
                }
            },
            Op::Store { access, to, value, .. } => match self.stores.source(func, access, to) {
                Source::Value(present) if present == value => Fold::Remove,
                _ => Fold::Keep,
            },
            Op::CheckType { check: TypeCheck::Cast, handle, ty, .. } => {
                if self.is_known_instance(func, handle, ty) {
                    Fold::Remove
                } else {
                    objects::fold(func, inst)
                }
            }
            _ => objects::fold(func, inst),
        }
    }

    fn is_known_instance(&self, func: &mut Function, handle: Value, ty: crate::types::Type) -> bool {
        let Some(&(fits, _)) = self.known.get(&(Op::HandleIs(handle, ty), Ty::I32, 0)) else { return false };
        let test = Test::new(Cond::Ne, fits, func.constant(Ty::I32, 0));
        self.facts.decide(func, test) == Some(true)
    }

    /// Whether the test holds, or else its simplest form.
    fn decide(&self, func: &mut Function, test: Test) -> Result<bool, Test> {
        let test = arithmetic::simplify_test(func, test);
        arithmetic::decide(func, test).or_else(|| self.facts.decide(func, test)).ok_or(test)
    }

    /// Gives the edge that the block always takes.
    fn exit(&mut self, func: &mut Function, block: Block) -> Option<usize> {
        func.resolve_exit(block);
        let mut exit = std::mem::take(&mut func[block].exit);
        exit.map_args(|arg| self.present(func, arg));
        let taken = match &mut exit {
            Exit::Branch(test) => match self.decide(func, *test) {
                Ok(holds) => Some(usize::from(!holds)),
                Err(simpler) => {
                    self.changed |= std::mem::replace(test, simpler) != simpler;
                    None
                }
            },
            Exit::Switch(index, table) => {
                func.as_const(*index).map(|case| table.get(case as u32 as usize).map_or(0, |&edge| edge as usize))
            }
            _ => self.taken.get(&block).copied(),
        };
        func[block].exit = exit;
        self.taken.extend(taken.map(|edge| (block, edge)));
        taken
    }
}

/// The value of a parameter, if every live edge passes the same one or the parameter itself.
fn only_argument(func: &Function, block: Block, index: usize, live: &[Pred]) -> Option<Value> {
    let param = func[block].params[index];
    let args = live.iter().map(|pred| func.resolve(func[pred.block].edges[pred.edge].args[index]));
    let mut others = args.filter(|&arg| arg != param);
    let first = others.next()?;
    others.all(|arg| arg == first).then_some(first)
}
