//! Which method may call which.

use super::names;
use crate::asm::disassemble::listing::{Line, Operand};
use crate::lab::reduce::program::{Defined, Program};
use crate::metadata::opcodes::Op;
use std::collections::HashMap;

pub struct Calls<'a> {
    methods: Vec<Defined<'a>>,
    /// Each as a caller and a callee.
    edges: Vec<[usize; 2]>,
}

impl<'a> Calls<'a> {
    pub fn of(program: &'a Program) -> Self {
        let methods = Vec::from_iter(program.methods());
        let mut targets: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, method) in methods.iter().enumerate() {
            targets.entry(method.key()).or_default().push(index);
            if method.is_virtual() {
                targets.entry(method.head.signature.name.clone()).or_default().push(index);
            }
        }
        let mut edges = Vec::new();
        for (caller, method) in methods.iter().enumerate() {
            for line in &method.body.lines {
                let Line::Instruction(op, Operand::Member(callee)) = line else { continue };
                let overrides = targets.get(&callee.name).filter(|_| matches!(op, Op::Callvirt | Op::Ldvirtftn));
                let callees = targets.get(&names::key(callee)).into_iter().chain(overrides).flatten();
                edges.extend(callees.map(|&callee| [caller, callee]));
            }
        }
        Self { methods, edges }
    }

    /// The methods that `is_start` picks and all that they lead to, the nearest first.
    pub fn callees_of(&self, is_start: impl Fn(&Defined) -> bool) -> Vec<Defined<'a>> {
        self.spread(is_start, self.edges.iter().copied())
    }

    /// The same, for all that lead to them.
    pub fn callers_of(&self, is_start: impl Fn(&Defined) -> bool) -> Vec<Defined<'a>> {
        self.spread(is_start, self.edges.iter().map(|&[caller, callee]| [callee, caller]))
    }

    fn spread(&self, is_start: impl Fn(&Defined) -> bool, edges: impl Iterator<Item = [usize; 2]>) -> Vec<Defined<'a>> {
        let mut next = vec![Vec::new(); self.methods.len()];
        edges.for_each(|[from, to]| next[from].push(to));
        let mut is_seen = Vec::from_iter(self.methods.iter().map(is_start));
        let (mut order, mut done) = (Vec::from_iter((0..next.len()).filter(|&index| is_seen[index])), 0);
        while let Some(&from) = order.get(done) {
            order.extend(next[from].iter().filter(|&&to| !std::mem::replace(&mut is_seen[to], true)));
            done += 1;
        }
        order.into_iter().map(|index| self.methods[index]).collect()
    }
}
