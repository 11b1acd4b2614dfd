//! The interval of each integer where it is defined, and the tests that narrow it further on.

use cranelift_entity::SecondaryMap;

use crate::jit::analysis::{Flow, Homes, Interval, Pred};
use crate::jit::ir::*;

/// Of the facts about one value, only the latest so many before a point are read.
const MAX_FACTS: usize = 24;

#[derive(Clone, Copy)]
pub struct Point {
    pub block: Block,
    /// How many of the block's instructions have run.
    position: usize,
    /// What holds on the edge by which the block is being left.
    leaving: Option<Test>,
}

impl Point {
    pub fn before(block: Block, position: usize) -> Self {
        Point { block, position, leaving: None }
    }

    pub fn end(block: Block) -> Self {
        Point::before(block, usize::MAX)
    }

    pub fn on_edge(func: &Function, pred: Pred) -> Self {
        Point { leaving: func.edge_test(pred.block, pred.edge), ..Point::end(pred.block) }
    }
}

/// `cond other` holds of a value from a point on.
#[derive(Clone, Copy)]
struct Fact {
    cond: Cond,
    other: Value,
    block: Block,
    position: usize,
}

pub struct Knowledge<'a> {
    pub func: &'a Function,
    pub flow: &'a Flow,
    pub homes: Homes,
    /// By rank of their blocks.
    facts: SecondaryMap<Value, Vec<Fact>>,
    intervals: SecondaryMap<Value, Option<Interval>>,
    /// The sums and differences that never wrap.
    exact: SecondaryMap<Value, bool>,
}

impl<'a> Knowledge<'a> {
    pub fn new(func: &'a Function, flow: &'a Flow) -> Self {
        let (facts, intervals, exact) = (func.value_map(), func.value_map(), func.value_map());
        let mut knowledge = Knowledge { func, flow, homes: flow.homes(func), facts, intervals, exact };
        flow.cfg.order.iter().for_each(|&block| knowledge.gather(block));
        // Each sweep is sound alone. The second knows what the first found for the values on back edges.
        for _ in 0..if flow.loops.all.is_empty() { 1 } else { 2 } {
            flow.cfg.order.iter().for_each(|&block| knowledge.sweep(block));
        }
        knowledge
    }

    fn gather(&mut self, block: Block) {
        let (func, flow) = (self.func, self.flow);
        let check = |inst: Value| func[inst].checked();
        let on_entry = match flow.cfg.preds(block) {
            [Pred { block, edge: 0 }] if func[*block].tried().is_some() => func[*block].tried().and_then(check),
            _ => flow.entry_test(func, block),
        };
        let untried = func[block].insts.iter().zip(1..).filter(|(inst, _)| func[block].tried() != Some(**inst));
        let checks = untried.filter_map(|(&inst, position)| Some((check(inst)?, position)));
        for (test, position) in on_entry.map(|test| (test, 0)).into_iter().chain(checks) {
            for Test { cond, left, right } in [test, test.swap()] {
                if func.ty(left).is_int() && !func[left].is_placeless() {
                    self.facts[left].push(Fact { cond, other: right, block, position });
                }
            }
        }
    }

    fn sweep(&mut self, block: Block) {
        let (func, flow) = (self.func, self.flow);
        let preds = |are_back: bool| {
            flow.cfg.preds(block).iter().filter(move |pred| flow.dominators.dominates(block, pred.block) == are_back)
        };
        for (index, &param) in func[block].params.iter().enumerate().filter(|(_, param)| func.ty(**param).is_int()) {
            let passed = |pred: &Pred| func[pred.block].edges[pred.edge].args[index];
            let incoming = |pred: &Pred| self.range(passed(pred), Point::on_edge(func, *pred));
            let Some(first) = preds(false).map(incoming).reduce(Interval::union) else { continue };
            let all = preds(true).map(incoming).fold(first, Interval::union);
            self.intervals[param] = Some(all);
            // A counter that only rises, and never wraps, stays above its first value.
            let steps = preds(true).map(|pred| self.change(param, passed(pred), 0));
            if let Some(step) = steps.reduce(|a, b| Some(a?.union(b?))).flatten() {
                let low = if step.low >= 0 { first.low } else { all.low };
                self.intervals[param] = Some(Interval::new(low, if step.high <= 0 { first.high } else { all.high }));
            }
        }
        for (position, &inst) in func[block].insts.iter().enumerate().filter(|(_, inst)| func.ty(**inst).is_int()) {
            let point = Point::before(block, position);
            self.intervals[inst] = Some(Interval::of(func, inst, |arg| self.range(arg, point)));
            if let Op::Binary(op @ (Binary::Add | Binary::Sub), left, right) = func[inst] {
                self.exact[inst] = self.fits(op, left, right, point);
            }
        }
    }

    fn fits(&self, op: Binary, left: Value, right: Value, point: Point) -> bool {
        let ty = self.func.ty(left);
        let result = Interval::binary(op, ty, self.range(left, point), self.range(right, point));
        result.is_some_and(|result| Interval::full(ty).contains(result))
    }

    /// How much `value` is more than `counter`, if it comes from it by sums that do not wrap.
    fn change(&self, counter: Value, value: Value, depth: usize) -> Option<Interval> {
        if value == counter {
            return Some(Interval::new(0, 0));
        }
        let home = self.homes[value].expand().filter(|_| depth < 4)?;
        let data = &self.func[home];
        match self.func[value] {
            Op::Binary(Binary::Add, left, right) => {
                let point =
                    Point::before(home, data.insts.iter().take(64).position(|&inst| inst == value).unwrap_or(0));
                let sides = [(left, right), (right, left)].into_iter();
                let mut found =
                    sides.filter_map(|(a, b)| Some((self.change(counter, a, depth + 1)?, self.range(b, point))));
                let (before, step) = found.next().filter(|_| self.fits(Binary::Add, left, right, point))?;
                Interval::binary(Binary::Add, Ty::I64, before, step)
            }
            Op::Param if self.flow.cfg.preds(home).len() <= 4 => {
                let index = data.params.iter().position(|&param| param == value)?;
                let args =
                    self.flow.cfg.preds(home).iter().map(|pred| self.func[pred.block].edges[pred.edge].args[index]);
                args.map(|arg| self.change(counter, arg, depth + 1)).reduce(|a, b| Some(a?.union(b?)))?
            }
            _ => None,
        }
    }

    /// Each `(cond, other)` such that `value cond other` holds at the point.
    pub fn facts(&self, value: Value, point: Point) -> impl Iterator<Item = (Cond, Value)> {
        let (cfg, all) = (&self.flow.cfg, &self.facts[value]);
        let here = (cfg.rank(point.block), point.position);
        let earlier = &all[..all.partition_point(|fact| (cfg.rank(fact.block), fact.position) <= here)];
        let holding =
            earlier.iter().rev().take(MAX_FACTS).filter(move |f| self.flow.dominators.dominates(f.block, point.block));
        let leaving =
            point.leaving.into_iter().flat_map(|test| [test, test.swap()]).filter(move |test| test.left == value);
        leaving.map(|test| (test.cond, test.right)).chain(holding.map(|fact| (fact.cond, fact.other)))
    }

    fn defined(&self, value: Value) -> Interval {
        let constant = || self.func.as_const(value).map(|bits| Interval::new(bits, bits));
        self.intervals[value].or_else(constant).unwrap_or_else(|| Interval::shallow(self.func, value))
    }

    fn narrowed(&self, value: Value, point: Point, other_range: impl Fn(Value) -> Interval) -> Interval {
        // Most values are never tested.
        if self.facts[value].is_empty() && point.leaving.is_none_or(|test| test.left != value && test.right != value) {
            return self.defined(value);
        }
        self.facts(value, point).fold(self.defined(value), |range, (cond, other)| range.given(cond, other_range(other)))
    }

    pub fn range(&self, value: Value, point: Point) -> Interval {
        self.narrowed(value, point, |other| self.narrowed(other, point, |far| self.defined(far)))
    }

    pub fn never_wraps(&self, sum: Value) -> bool {
        self.exact[sum]
    }
}
