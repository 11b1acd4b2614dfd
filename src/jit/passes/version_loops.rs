//! Loop versioning: tests before an innermost loop prove its checks for every trip, and a fast version runs without
//! them. If a test fails, an unchanged copy runs, and fails just where the program would.

use rustc_hash::FxHashSet;

use crate::abi;
use crate::jit::analysis::counted::{Counted, Linear};
use crate::jit::analysis::invariants::Invariants;
use crate::jit::analysis::{Flow, Homes, Loop};
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;
use crate::jit::ssa::Copier;
use crate::{knobs, runtime};

const MAX_LOOP_SIZE: usize = 400;
/// The most instructions that are copied in one method.
const BUDGET: usize = 2000;
const MAX_STEPS: usize = 64;
const MIN_TRIPS: f64 = 2.5;
/// A branch on invariants must go one way this often to become a guard.
const MIN_BIAS: f64 = 0.9;
const GUARD_FAILS: f64 = 0.0005;

/// What runs before the fast loop, in order.
enum Step {
    Move(Value),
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

pub fn run(func: &mut Function, flow: &Flow, cx: &mut Compilation) -> bool {
    let has_tests = |&this: &Loop| match *flow.loops.blocks(this) {
        [only] => func[only].insts.iter().any(|&inst| func[inst].can_fail()),
        _ => flow.loops.all[this].is_innermost,
    };
    let mut loops: Vec<Loop> = flow.loops.all.keys().filter(has_tests).collect();
    if loops.is_empty() {
        return false;
    }
    let homes = flow.homes(func);
    let weight = |this: Loop| func[flow.loops.all[this].header].weight;
    loops.sort_by(|&a, &b| weight(b).total_cmp(&weight(a)));
    let mut spent = 0;
    let mut plans = Vec::new();
    for this in loops {
        let size: usize = flow.loops.blocks(this).iter().map(|&block| func[block].insts.len() + 1).sum();
        if size <= MAX_LOOP_SIZE && spent + size <= BUDGET {
            plans.extend(Plan::new(func, flow, &homes, this, cx.ignores_profit()).inspect(|_| spent += size));
        }
    }
    if plans.is_empty() {
        return false;
    }
    let mut copier = Copier::default();
    plans.iter().for_each(|plan| plan.apply(func, flow.loops.blocks(plan.this), &mut copier));
    cx.settled = Some(copier.repair(func));
    true
}

struct Plan {
    this: Loop,
    preheader: Block,
    counted: Option<Counted>,
    steps: Vec<Step>,
}

impl Plan {
    fn new(func: &Function, flow: &Flow, homes: &Homes, this: Loop, ignores_profit: bool) -> Option<Plan> {
        let (blocks, preheader) = (flow.loops.blocks(this), flow.preheader(func, this)?);
        let entries = func[preheader].weight;
        let is_hot = func[blocks[0]].weight >= (MIN_TRIPS * entries).max(1.0);
        if !flow.can_copy(func, this) || !is_hot && !ignores_profit {
            return None;
        }
        let pays = |block: Block| ignores_profit || func[block].weight >= 1.5 * entries;
        let initializes = |&inst: &Value| matches!(func[inst], Op::InitClass(_));
        let has_rare_init = blocks.iter().any(|&block| !pays(block) && func[block].insts.iter().any(initializes));
        let is_dropped: fn(&Op) -> bool = if has_rare_init { |_| false } else { |op| matches!(op, Op::InitClass(_)) };

        let mut invariants = Invariants::new(func, flow, homes, this, is_dropped);
        // The limit may itself be loaded in the loop; `finish` makes sure that it has moved.
        let may_be_invariant = |value: Value| invariants.holds(value) || matches!(func[value], Op::Load(..));
        let counted = Counted::find(func, flow, this, may_be_invariant).filter(|counted| {
            func.as_const(counted.step).is_none_or(|step| step != 0 && (step > 0) == counted.ascends())
        });
        let mut plan = Plan { this, preheader, counted, steps: Vec::new() };
        // A guard cuts off the other side of its branch. What lies there is safe only when the guard fails.
        let mut reached = FxHashSet::from_iter([blocks[0]]);
        for &block in blocks {
            let has_steps = pays(block) && reached.contains(&block);
            for &inst in &func[block].insts {
                let is_wanted = is_dropped(&func[inst]) || has_steps && plan.steps.len() < MAX_STEPS;
                match plan.step(func, &invariants, inst).filter(|_| is_wanted) {
                    Some(step @ Step::Bounds { .. }) => plan.steps.push(step),
                    Some(step) => {
                        invariants.moves(func, inst);
                        plan.steps.push(step);
                    }
                    None => invariants.stays(func, &func[inst]),
                }
            }
            let edges = &func[block].edges;
            let is_latch = plan.counted.is_some_and(|counted| counted.latch == block);
            let guarded = biased_edge(&func[block], &invariants)
                .filter(|&edge| has_steps && !is_latch && flow.loops.contains(this, edges[edge].to));
            match guarded {
                Some(edge) => {
                    plan.steps.push(Step::Branch(block, edge));
                    reached.insert(edges[edge].to);
                }
                None => {
                    invariants.exit_stays(func, &func[block].exit);
                    if reached.contains(&block) {
                        reached.extend(edges.iter().map(|edge| edge.to));
                    }
                }
            }
        }
        plan.finish(func, &invariants)
    }

    fn step(&self, func: &Function, invariants: &Invariants, inst: Value) -> Option<Step> {
        match func[inst] {
            Op::InitClass(_) => Some(Step::Guard(inst)),
            Op::Check(..) | Op::CheckType { check: TypeCheck::Cast, .. }
                if invariants.has_invariant_args(&func[inst]) =>
            {
                Some(Step::Guard(inst))
            }
            Op::Check(test, Fault::IndexOutOfRange) => {
                let Test { cond: Cond::LtUn, left, right: length } = test else { return None };
                let index = Linear::find(func, left, self.counted?.counter, |value| invariants.holds(value))?;
                invariants.holds(length).then_some(Step::Bounds { check: inst, index, length })
            }
            _ => invariants.may_move(func, inst, false).then_some(Step::Move(inst)),
        }
    }

    fn finish(mut self, func: &Function, invariants: &Invariants) -> Option<Plan> {
        self.counted = self.counted.filter(|counted| invariants.holds(counted.limit) && invariants.holds(counted.step));
        self.steps.retain(|step| self.counted.is_some() || !matches!(step, Step::Bounds { .. }));
        // A null check alone costs nothing, unless it holds other code in the loop.
        let is_gain = |step: &Step| !matches!(step, Step::Guard(inst) if matches!(func[*inst], Op::Check(_, Fault::NullReference)));
        let has_guard = self.steps.iter().any(|step| !matches!(step, Step::Move(_)));
        (has_guard && self.steps.iter().any(is_gain)).then_some(self)
    }

    fn apply(&self, func: &mut Function, blocks: &[Block], copier: &mut Copier) {
        let entry = func[self.preheader].edges[0].clone();
        let (slow_header, slow) = (copier.copy(func, blocks), func.add_block(func[blocks[0]].site));
        func.set_jump(slow, slow_header, &entry.args);
        let mut guards = Guards { at: Cursor::new(func, self.preheader), slow };
        let mut gone = Vec::new();
        for step in &self.steps {
            match *step {
                Step::Move(inst) => guards.at.func[guards.at.block].insts.push(inst),
                Step::Guard(inst) => guards.instruction(inst),
                Step::Branch(block, edge) => {
                    guards.require(guards.at.func.edge_test(block, edge).expect("it is a branch"));
                    guards.at.func.keep_edge(block, edge);
                }
                Step::Bounds { .. } => {}
            }
            if let Step::Move(inst) | Step::Guard(inst) | Step::Bounds { check: inst, .. } = *step {
                gone.push(inst);
            }
        }
        if let Some(counted) = &self.counted {
            guards.bounds(counted, &self.steps);
        }
        guards.at.enter(entry.to, &entry.args);
        blocks.iter().for_each(|&block| _ = func.retain(block, |_, inst| !gone.contains(&inst)));
    }
}

fn biased_edge(data: &BlockData, invariants: &Invariants) -> Option<usize> {
    let Exit::Branch(test) = data.exit else { return None };
    let is_invariant = invariants.holds(test.left) && invariants.holds(test.right);
    data.edges.iter().position(|edge| is_invariant && edge.likelihood >= MIN_BIAS)
}

struct Guards<'f> {
    at: Cursor<'f>,
    slow: Block,
}

impl Guards<'_> {
    fn require(&mut self, test: Test) {
        self.at.leave_if(self.at.func.negate(test), self.slow, &[], GUARD_FAILS);
    }

    fn instruction(&mut self, inst: Value) {
        let passes = match self.at.func[inst] {
            Op::Check(test, _) => return self.require(test),
            Op::CheckType { handle, ty, .. } if ty.is_exact() => {
                let test = self.at.test_const(Cond::Eq, handle, abi::type_handle(ty).into());
                return self.require(test);
            }
            Op::CheckType { handle, ty, .. } => self.at.emit(Op::HandleIs(handle, ty), Ty::I32),
            Op::InitClass(ty) => {
                let flag = self.at.fixed_address(runtime::initialized_flag(ty));
                self.at.load(Access::U8, flag)
            }
            _ => unreachable!("it is no guard"),
        };
        let test = self.at.test_const(Cond::Ne, passes, 0);
        self.require(test);
    }

    /// The counter takes its first value, and then only values between that and the last, provided that no step
    /// wraps. The sums are 64 bits wide, so they do not wrap themselves.
    fn bounds(&mut self, counted: &Counted, steps: &[Step]) {
        if !steps.iter().any(|step| matches!(step, Step::Bounds { .. })) {
            return;
        }
        let (first, last, step) =
            (self.at.widen(counted.first), counted.last(&mut self.at), self.at.widen(counted.step));
        let (onward, extreme) = if counted.ascends() { (Cond::Le, i32::MAX) } else { (Cond::Ge, i32::MIN) };
        let past_last = self.at.binary(Binary::Add, last, step);
        let tests = [
            Test::new(onward, first, last),
            self.at.test_const(if counted.ascends() { Cond::Gt } else { Cond::Lt }, counted.step, 0),
            self.at.test_const(onward, past_last, extreme.into()),
        ];
        tests.into_iter().for_each(|test| self.require(test));
        for step in steps {
            let Step::Bounds { index, length, .. } = step else { continue };
            let length = self.at.unary(Unary::ZeroExtend32, Ty::I64, *length);
            // The planted bug forgets the far end.
            let ends = if knobs::get().injects(knobs::Fault::DropBoundsCheck) { &[first][..] } else { &[first, last] };
            for &end in ends {
                let test = Test::new(Cond::LtUn, index.at(&mut self.at, end), length);
                self.require(test);
            }
        }
    }
}
