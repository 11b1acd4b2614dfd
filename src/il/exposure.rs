//! Which slots an OSR version must leave in the Tier0 frame, because a pointer to them may already exist.
//!
//! The question is put to the whole method: the code ahead of the entry, which the OSR version never contains, is
//! where such a pointer is made. A slot stays if an address-taking that can reach the entry may outlive its use:
//! the address is stored, is live at the entry, or goes to a parameter that may keep it.
//!
//! Values are followed exactly within a block. Between blocks, all values of one register count as one.

use std::cell::RefCell;
use std::rc::Rc;

use cranelift_entity::{EntityRef, EntitySet};
use rustc_hash::FxHashMap;

use super::code::*;
use super::liveness::{self, Groups};
use crate::knobs;
use crate::types::{Method, MethodKind};

/// How deeply calls are followed. Beyond that, a parameter is taken to keep what it gets.
const MAX_DEPTH: u32 = 5;

/// The slots that an OSR version for `entry` uses in place. It may copy the others out of the frame.
pub fn stays_in_frame(body: &Body, entry: BlockId) -> EntitySet<Slot> {
    let mut stays = EntitySet::new();
    stays.extend(body.filter_slot);
    if body.slots.is_empty() || knobs::get().injects(knobs::Fault::PromoteExposed) {
        return stays;
    }
    let mut flows = Flows::of(body, &blocks_before(body, entry));
    flows.kept.extend(liveness::live_into(body, entry).iter().map(|reg| reg.as_u32()));
    let kept = flows.solve(body.slots.keys().map(|slot| slot_node(body, slot)), MAX_DEPTH);
    stays.extend(body.slots.keys().filter(|&slot| kept[slot_node(body, slot) as usize]));
    stays
}

/// The blocks that may have run when `entry` is reached.
fn blocks_before(body: &Body, entry: BlockId) -> Vec<bool> {
    let predecessors = liveness::predecessors(body);
    let before = |block: u32| predecessors.get(block as usize).iter().map(|(block, _)| block.as_u32());
    reach(body.blocks.len(), before(entry.as_u32()).collect(), before)
}

fn reach<I: Iterator<Item = u32>>(count: usize, mut queue: Vec<u32>, next: impl Fn(u32) -> I) -> Vec<bool> {
    let mut reached = vec![false; count];
    while let Some(node) = queue.pop() {
        if !std::mem::replace(&mut reached[node as usize], true) {
            queue.extend(next(node));
        }
    }
    reached
}

/// Whether the method may store or return what it gets in a flat parameter.
fn may_keep(method: Method, param: usize, depth: u32) -> bool {
    /// The depth is part of the key, so that no answer depends on what was asked before.
    type Summaries = FxHashMap<(Method, u32), Rc<[bool]>>;
    thread_local!(static SUMMARIES: RefCell<Summaries> = RefCell::default());

    if depth == 0 || method.kind() == MethodKind::InternalCall {
        return true;
    }
    let summary = SUMMARIES.with_borrow(|summaries| summaries.get(&(method, depth)).cloned()).unwrap_or_else(|| {
        let summary: Rc<[bool]> = super::body(method).map_or(Rc::from([]), |body| summarize(body, depth - 1));
        SUMMARIES.with_borrow_mut(|summaries| summaries.insert((method, depth), summary.clone()));
        summary
    });
    summary.get(param).copied().unwrap_or(true)
}

/// Only managed pointers are followed, which spares most callees from being translated.
fn summarize(body: &Body, depth: u32) -> Rc<[bool]> {
    let is_followed = |param: &u32| body.regs[Reg::from_u32(*param)] == Kind::Ptr;
    let params = 0..body.params as u32;
    let kept = Flows::of(body, &[]).solve(params.clone().filter(is_followed), depth);
    params.map(|param| kept[param as usize] || !is_followed(&param)).collect()
}

fn slot_node(body: &Body, slot: Slot) -> u32 {
    (body.regs.len() + slot.index()) as u32
}

/// Where values go. The nodes are each register between blocks, then each slot's address, then each result.
#[derive(Default)]
struct Flows {
    nodes: u32,
    /// A value, and one that is made from it.
    derived: Vec<(u32, u32)>,
    /// Values that are stored, returned, or passed to an unknown method.
    kept: Vec<u32>,
    /// A value, and the method and parameter that get it.
    passed: Vec<(u32, Method, usize)>,
    /// For each register, the node of its present value.
    present: Vec<u32>,
}

impl Flows {
    /// Addresses of slots are followed from the blocks that `counts` marks.
    fn of(body: &Body, counts: &[bool]) -> Flows {
        let regs = body.regs.len() as u32;
        let mut flows =
            Flows { nodes: regs + body.slots.len() as u32, present: (0..regs).collect(), ..Flows::default() };
        let mut written = Vec::new();
        for (id, block) in &body.blocks {
            for inst in &block.insts {
                let result = flows.nodes;
                flows.nodes += 1;
                match inst.op {
                    Op::AddressOf { address: Address { base: Base::Slot(slot), .. }, .. } => {
                        if counts.get(id.index()) == Some(&true) {
                            flows.derived.push((slot_node(body, slot), result));
                        }
                    }
                    _ => flows.follow(&inst.op, result),
                }
                inst.op.for_each_def(|reg| {
                    flows.present[reg.index()] = result;
                    written.push((reg, result));
                });
            }
            match &block.exit {
                Exit::TailCall(call) => flows.pass(call),
                Exit::Return(_) => block.exit.for_each_use(|reg| flows.kept.push(flows.present[reg.index()])),
                _ => {}
            }
            // A handler may see any of the values that a register had.
            for (reg, value) in written.drain(..) {
                if block.handler.is_some() || flows.present[reg.index()] == value {
                    flows.derived.push((value, reg.as_u32()));
                }
                if flows.present[reg.index()] == value {
                    flows.present[reg.index()] = reg.as_u32();
                }
            }
        }
        flows
    }

    fn follow(&mut self, op: &Op, result: u32) {
        match op {
            Op::Move { .. } | Op::Unary { .. } | Op::Binary { .. } | Op::AddressOf { .. } => {
                op.for_each_use(|reg| self.derived.push((self.present[reg.index()], result)))
            }
            Op::Store { src: Operand::Reg(src), .. } => self.kept.push(self.present[src.index()]),
            Op::Row { .. } => op.for_each_use(|reg| self.kept.push(self.present[reg.index()])),
            Op::Call { call, .. } => self.pass(call),
            _ => {}
        }
    }

    fn pass(&mut self, call: &Call) {
        for (param, arg) in call.args.iter().enumerate() {
            let Operand::Reg(reg) = arg else { continue };
            match call.callee {
                Callee::Direct(method) => self.passed.push((self.present[reg.index()], method, param)),
                _ => self.kept.push(self.present[reg.index()]),
            }
        }
    }

    /// Marks those of `sources`, among other nodes, whose value may be kept.
    fn solve(mut self, sources: impl Iterator<Item = u32>, depth: u32) -> Vec<bool> {
        let count = self.nodes as usize;
        let forward = Groups::new(count, &self.derived);
        let matters = reach(count, sources.collect(), |node| forward.get(node as usize).iter().copied());
        for (node, method, param) in self.passed {
            if matters[node as usize] && may_keep(method, param, depth) {
                self.kept.push(node);
            }
        }
        let reversed: Vec<_> = self.derived.iter().map(|&(from, to)| (to, from)).collect();
        let backward = Groups::new(count, &reversed);
        reach(count, self.kept, |node| backward.get(node as usize).iter().copied())
    }
}
