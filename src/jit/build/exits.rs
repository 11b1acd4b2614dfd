//! The ways out of a block.

use std::cell::Cell;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Builder;
use crate::abi::map;
use crate::il::{self, BlockId, eval};
use crate::jit::ir::*;
use crate::runtime::Helper;

impl Builder<'_, '_> {
    pub(super) fn exit(&mut self, exit: &il::Exit) {
        match exit {
            il::Exit::Jump(to) => {
                let to = self.target(*to);
                self.at.enter(to, &[]);
            }
            il::Exit::Branch { test, then, otherwise } => {
                let (test, func) = (self.test(test), &*self.at.func);
                // An inlinee's constant arguments decide many of its branches, and the dead arms are then never built.
                if let (Some(left), Some(right)) = (func.as_const(test.left), func.as_const(test.right)) {
                    let holds = eval::test(test.cond, func.ty(test.left).kind(), left, right);
                    let to = if holds { self.successor(0, *then) } else { self.successor(1, *otherwise) };
                    return self.at.enter(to, &[]);
                }
                let likelihood = self.likelihoods(exit)[0];
                let edges = [self.successor(0, *then), self.successor(1, *otherwise)].map(|to| Edge::new(to, 0.0));
                let [then, otherwise] = edges;
                self.at.func.set_branch(self.at.block, test, then, otherwise, likelihood);
                self.note_branch();
            }
            il::Exit::Switch { index, .. } => {
                let index = self.read(*index);
                self.switch(index, exit);
                self.note_branch();
            }
            il::Exit::Return(results) => {
                let results = results.iter().map(|&result| self.operand(result)).collect();
                self.leave(results);
            }
            il::Exit::TailCall(call) => {
                let mut call = self.prepare_call(call, self.body.results.iter().map(|&kind| Ty::of(kind)).collect());
                if self.returns_to.is_some() || !call.can_fail {
                    let results = self.at.call(call);
                    return self.leave(results.into_iter().collect());
                }
                call.profile_site = None;
                self.at.func.set_exit(self.at.block, Exit::TailCall(Box::new(call)), []);
            }
            il::Exit::Throw { exception, rethrow } => {
                let args = [self.read(*exception), self.at.int(*rethrow)];
                self.at.call_helper(Helper::Throw, "Throw", &args, Ty::Void);
            }
            il::Exit::Resume { exception, declined } => {
                for (value, address) in
                    [(self.read(*exception), map::EXCEPTION), (self.operand(*declined), map::DECLINED)]
                {
                    let to = self.at.fixed_address(address);
                    self.at.store(self.at.func.ty(value).access(), to, value);
                }
                self.at.fail();
            }
        }
    }

    fn note_branch(&mut self) {
        if self.returns_to.is_none() {
            let offset = self.at.site.offset;
            self.at.func[self.at.block].edges.iter_mut().for_each(|edge| edge.set_branch_offset(offset));
        }
    }

    fn leave(&mut self, mut results: SmallVec<[Value; 2]>) {
        for (index, result) in results.iter_mut().enumerate() {
            let func = &*self.at.func;
            let ty = self.returns_to.map_or_else(|| func.results[index], |rest| func.ty(func[rest].params[index]));
            *result = self.at.reinterpret(*result, ty);
        }
        match self.returns_to {
            Some(rest) => {
                self.unpin_all();
                self.at.enter(rest, &results);
            }
            None => self.at.func.set_exit(self.at.block, Exit::Return(results), []),
        }
    }

    /// Cases with the same target share an edge.
    fn switch(&mut self, index: Value, exit: &il::Exit) {
        let likelihoods = self.likelihoods(exit);
        let targets: Vec<Block> = exit.successors().enumerate().map(|(case, to)| self.successor(case, to)).collect();
        let (mut edges, mut edge_to) = (Vec::<Edge>::new(), FxHashMap::default());
        // From the last, so that the default gets edge 0.
        let mut table: Vec<u32> = (targets.iter().zip(likelihoods).rev())
            .map(|(&to, likelihood)| {
                let edge = *edge_to.entry(to).or_insert_with(|| {
                    edges.push(Edge::new(to, 0.0));
                    edges.len() - 1
                });
                edges[edge].likelihood = (edges[edge].likelihood + likelihood).min(1.0);
                edge as u32
            })
            .collect();
        table.reverse();
        table.pop();
        self.at.func.set_exit(self.at.block, Exit::Switch(index, table.into()), edges);
    }

    /// The target of a counted edge, by way of its counter if there are probes.
    fn successor(&mut self, index: usize, to: BlockId) -> Block {
        let to = self.target(to);
        let Some(probes) = self.probes else { return to };
        let (from, counting) = (self.at.block, self.at.new_block());
        self.at.block = counting;
        self.count(&probes.edges(self.origin.0)[index]);
        self.at.enter(to, &[]);
        self.at.block = from;
        counting
    }

    pub(super) fn count(&mut self, counter: &'static Cell<u64>) {
        let at = self.at.fixed_address(counter.as_ptr() as i64);
        let count = self.at.load(Access::I64, at);
        let count = self.at.binary_const(Binary::Add, count, 1);
        self.at.store(Access::I64, at, count);
    }
}
