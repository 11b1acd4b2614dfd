//! What can be tested or computed once, ahead of a loop.

use rustc_hash::FxHashSet;

use crate::jit::analysis::addresses::{Addresses, Objects};
use crate::jit::analysis::counted::{Counted, Linear};
use crate::jit::analysis::invariants::{Invariants, Motion};
use crate::jit::analysis::{Flow, Homes, Loop};
use crate::jit::ir::*;

const MAX_STEPS: usize = 64;
const MAX_DISTINCT: usize = 24;
const MIN_TRIPS: f64 = 2.5;
/// A branch on invariants must go one way this often to become a guard.
const MIN_BIAS: f64 = 0.9;

/// What runs before the fast loop, in order.
pub enum Step {
    Move(Value, Motion),
    /// A check on invariants, or the initialization of a class.
    Guard(Value),
    /// A bounds check on an index that is linear in the counter.
    Bounds {
        check: Value,
        index: Linear,
        length: Value,
    },
    /// The edge that a branch takes.
    Branch(Block, usize),
}

pub struct Plan {
    pub this: Loop,
    pub preheader: Block,
    pub counted: Option<Counted>,
    pub steps: Vec<Step>,
    /// An object from which a moved load reads, and one that the loop writes. They must not be the same.
    pub distinct: Vec<(Value, Value)>,
}

pub struct Planner<'a> {
    pub func: &'a Function,
    pub flow: &'a Flow,
    pub homes: &'a Homes,
    pub objects: &'a Objects,
    pub ignores_profit: bool,
}

impl Planner<'_> {
    pub fn plan(&self, this: Loop) -> Option<Plan> {
        let (func, preheader) = (self.func, self.flow.preheader(self.func, this)?);
        let is_hot = func[self.flow.loops.all[this].header].weight >= (MIN_TRIPS * func[preheader].weight).max(1.0);
        if !self.flow.can_copy(func, this) || !is_hot && !self.ignores_profit {
            return None;
        }
        // An object that is written may be loaded further on, so it is hoped to be invariant until it proves not to be.
        let mut varying = Vec::new();
        loop {
            let (plan, invariants) = self.attempt(this, preheader, &varying);
            let known = varying.len();
            varying.extend(plan.distinct.iter().map(|pair| pair.1).filter(|&written| !invariants.holds(written)));
            if varying.len() == known {
                return plan.finish(func, &invariants);
            }
        }
    }

    fn attempt(&self, this: Loop, preheader: Block, varying: &[Value]) -> (Plan, Invariants<'_>) {
        let Planner { func, flow, .. } = *self;
        let blocks = flow.loops.blocks(this);
        let pays = |block: Block| self.ignores_profit || func[block].weight >= 1.5 * func[preheader].weight;
        let initializes = |&inst: &Value| matches!(func[inst], Op::InitClass(_));
        let has_rare_init = blocks.iter().any(|&block| !pays(block) && func[block].insts.iter().any(initializes));
        let is_dropped: fn(&Op) -> bool = if has_rare_init { |_| false } else { |op| matches!(op, Op::InitClass(_)) };

        let mut invariants = Invariants::new(func, flow, self.homes, this, is_dropped);
        let mut addresses = Addresses::new(self.objects, flow, this, preheader);
        // The limit may itself be loaded in the loop; `finish` makes sure that it has moved.
        let may_be_invariant = |value: Value| invariants.holds(value) || matches!(func[value], Op::Load(..));
        let counted = Counted::find(func, flow, this, may_be_invariant).filter(|counted| {
            func.as_const(counted.step).is_none_or(|step| step != 0 && (step > 0) == counted.ascends())
        });
        let mut plan = Plan { this, preheader, counted, steps: Vec::new(), distinct: Vec::new() };
        // A guard cuts off the other side of its branch, and nothing is gained there.
        let mut reached = FxHashSet::from_iter([blocks[0]]);
        for &block in blocks {
            let has_steps = pays(block) && reached.contains(&block);
            for &inst in &func[block].insts {
                let is_wanted = is_dropped(&func[inst]) || has_steps && plan.steps.len() < MAX_STEPS;
                let Some(step) = plan.step(func, &invariants, inst).filter(|_| is_wanted) else { continue };
                match step {
                    Step::Move(_, Motion::EarlyLoad) if !addresses.is_likely_valid(func, inst, block) => continue,
                    Step::Move(..) if plan.separate(func, &invariants, inst, varying).is_none() => continue,
                    Step::Move(_, motion) => invariants.moves(inst, motion),
                    Step::Guard(_) => func[inst].checked().into_iter().for_each(|test| addresses.assume(func, test)),
                    Step::Bounds { .. } | Step::Branch(..) => {}
                }
                plan.steps.push(step);
            }
            let edges = &func[block].edges;
            let is_latch = plan.counted.is_some_and(|counted| counted.latch == block);
            let guarded = biased_edge(&func[block], &invariants)
                .filter(|&edge| has_steps && !is_latch && flow.loops.contains(this, edges[edge].to));
            if let Some(edge) = guarded {
                plan.steps.push(Step::Branch(block, edge));
                func.edge_test(block, edge).into_iter().for_each(|test| addresses.assume(func, test));
                addresses.assume_reached(edges[edge].to);
                reached.insert(edges[edge].to);
            } else if reached.contains(&block) {
                reached.extend(edges.iter().map(|edge| edge.to));
            }
        }
        (plan, invariants)
    }
}

impl Plan {
    fn step(&self, func: &Function, invariants: &Invariants, inst: Value) -> Option<Step> {
        let is_invariant = invariants.has_invariant_args(&func[inst]);
        match func[inst] {
            Op::InitClass(_) => Some(Step::Guard(inst)),
            Op::Check(..) if is_invariant => Some(Step::Guard(inst)),
            // The ancestors of a class can be asked only of a real handle.
            Op::CheckType { check: TypeCheck::Cast, handle, ty, .. } if is_invariant => {
                let is_real = matches!(func[handle], Op::Load(..)) && !invariants.is_early(handle);
                (is_real || ty.is_exact()).then_some(Step::Guard(inst))
            }
            Op::Check(test, Fault::IndexOutOfRange) => {
                let Test { cond: Cond::LtUn, left, right: length } = test else { return None };
                let index = Linear::find(func, left, self.counted?.counter, |value| invariants.holds(value))?;
                invariants.holds(length).then_some(Step::Bounds { check: inst, index, length })
            }
            _ => invariants.motion(func, inst, false).map(|motion| Step::Move(inst, motion)),
        }
    }

    /// Adds the comparisons which prove that no write of the loop changes what the instruction reads, if any can.
    fn separate(&mut self, func: &Function, invariants: &Invariants, inst: Value, varying: &[Value]) -> Option<()> {
        let rivals = invariants.rivals(func, inst)?;
        if rivals.iter().any(|rival| varying.contains(rival)) || self.distinct.len() + rivals.len() > MAX_DISTINCT {
            return None;
        }
        for pair in func[inst].addresses().flat_map(|at| rivals.iter().map(|&rival| (at.base, rival))) {
            if !self.distinct.contains(&pair) {
                self.distinct.push(pair);
            }
        }
        Some(())
    }

    fn finish(mut self, func: &Function, invariants: &Invariants) -> Option<Plan> {
        self.counted = self.counted.filter(|counted| invariants.holds(counted.limit) && invariants.holds(counted.step));
        self.steps.retain(|step| self.counted.is_some() || !matches!(step, Step::Bounds { .. }));
        // The null check of a reference alone costs nothing, unless it holds other code in the loop.
        let is_free = |inst: Value| matches!(func[inst], Op::Check(Test { cond: Cond::Ne, .. }, Fault::NullReference));
        let is_gain = |step: &Step| !matches!(*step, Step::Guard(inst) if is_free(inst));
        let has_guard = !self.distinct.is_empty() || self.steps.iter().any(|step| !matches!(step, Step::Move(..)));
        (has_guard && self.steps.iter().any(is_gain)).then_some(self)
    }
}

fn biased_edge(data: &BlockData, invariants: &Invariants) -> Option<usize> {
    let Exit::Branch(test) = data.exit else { return None };
    let is_invariant = invariants.holds(test.left) && invariants.holds(test.right);
    data.edges.iter().position(|edge| is_invariant && edge.likelihood >= MIN_BIAS)
}
