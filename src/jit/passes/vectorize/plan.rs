//! Whether a loop's trips are independent enough to run together, and what part each of its values plays.

use rustc_hash::FxHashMap;

use super::VECTOR_BYTES;
use crate::jit::analysis::counted::Counted;
use crate::jit::analysis::memory::Place;
use crate::jit::ir::*;

/// This also bounds the recursion that makes a vector from its operands.
const MAX_INSTRUCTIONS: usize = 60;
const MAX_OVERLAPS: usize = 6;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    /// From outside the loop.
    #[default]
    Invariant,
    /// The counter plus invariants, so one more in each lane.
    Index,
    Parallel,
    /// A reduction that may run in any order, or a step of one.
    Gathered(Gather),
    /// It depends on the trip before.
    Serial,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gather {
    /// `Add`, `And`, `Or` or `Xor`.
    By(Binary),
    Least,
    Greatest,
}

pub struct Plan {
    pub block: Block,
    pub counted: Counted,
    /// Trips at a time.
    pub width: u8,
    /// A store and another access that must be compared at run time.
    pub overlaps: Vec<[Address; 2]>,
    /// Arrays with elements of different sizes, of which one is written. They must not be one array.
    pub distinct: Vec<[Value; 2]>,
    /// Only of the loop's own values, so that a plan costs no more in a large function.
    roles: FxHashMap<Value, Role>,
}

impl Plan {
    pub fn new(func: &Function, block: Block, counted: Counted) -> Option<Plan> {
        let data = &func[block];
        if data.insts.len() > MAX_INSTRUCTIONS {
            return None;
        }
        let roles = FxHashMap::with_capacity_and_hasher(data.params.len() + data.insts.len(), Default::default());
        let mut plan = Plan { block, counted, width: 0, overlaps: Vec::new(), distinct: Vec::new(), roles };
        data.params.iter().for_each(|&param| _ = plan.roles.insert(param, Role::Serial));
        plan.roles.insert(counted.counter, Role::Index);
        for &inst in &data.insts {
            plan.roles.insert(inst, plan.classify(func, inst)?);
        }
        for (&param, &next) in data.params.iter().zip(&data.edges[counted.back_edge].args) {
            if let Some((gather, steps)) = plan.reduction(func, param, next) {
                steps.into_iter().for_each(|step| _ = plan.roles.insert(step, Role::Gathered(gather)));
            }
        }
        plan.width = plan.width(func)?;
        plan.find_overlaps(func)?;
        Some(plan)
    }

    pub fn direction(&self) -> i64 {
        if self.counted.ascends() { 1 } else { -1 }
    }

    pub fn role(&self, value: Value) -> Role {
        self.roles.get(&value).copied().unwrap_or_default()
    }

    fn classify(&self, func: &Function, inst: Value) -> Option<Role> {
        let mut is_serial = false;
        func[inst].each_arg(|arg| is_serial |= self.role(arg) == Role::Serial);
        if func.ty(inst) == Ty::Ref {
            // The collector does not look in the lanes of a vector.
            return None;
        }
        let mut has_vector = func.ty(inst).is_vector();
        func[inst].each_arg(|arg| has_vector |= func.ty(arg).is_vector());
        if has_vector {
            return None;
        }
        let roles = |left, right| (self.role(left), self.role(right));
        Some(match func[inst] {
            Op::Load(access, at) | Op::Store { access, to: at, .. } => {
                let is_stream = self.role(at.base) == Role::Invariant
                    && self.role(at.index?) == Role::Index
                    && u32::from(at.scale) == access.size();
                (is_stream && !is_serial && !matches!(access, Access::Ref | Access::Ptr)).then_some(Role::Parallel)?
            }
            Op::Binary(Binary::Add, left, right)
                if matches!(roles(left, right), (Role::Index, Role::Invariant) | (Role::Invariant, Role::Index)) =>
            {
                Role::Index
            }
            Op::Binary(Binary::Sub, left, right) if roles(left, right) == (Role::Index, Role::Invariant) => Role::Index,
            Op::Unary(..) | Op::Binary(..) | Op::Compare(_) | Op::Select(..) if func[inst].only_computes() => {
                if is_serial {
                    Role::Serial
                } else {
                    Role::Parallel
                }
            }
            _ => return None,
        })
    }

    /// How an integer parameter is reduced, and every value that depends on it, if they all serve just that.
    fn reduction(&self, func: &Function, param: Value, next: Value) -> Option<(Gather, Vec<Value>)> {
        if self.role(param) != Role::Serial || !func.ty(param).is_int() {
            return None;
        }
        let (mut steps, mut gather) = (vec![param], None);
        for &inst in &func[self.block].insts {
            let mut depends = false;
            func[inst].each_arg(|arg| depends |= steps.contains(&arg));
            if !depends {
                continue;
            }
            let is_free = |value| !matches!(self.role(value), Role::Serial | Role::Gathered(_));
            let joins = |step, other| steps.contains(&step) && is_free(other);
            let kind = match func[inst] {
                Op::Binary(Binary::Sub, left, right) if joins(left, right) => Gather::By(Binary::Add),
                Op::Binary(op @ (Binary::Add | Binary::And | Binary::Or | Binary::Xor), left, right)
                    if joins(left, right) || joins(right, left) =>
                {
                    Gather::By(op)
                }
                Op::Select(test, a, b) if is_free(test.left) && is_free(test.right) => {
                    gather.filter(|_| steps.contains(&a) && steps.contains(&b))?
                }
                Op::Select(test, a, b) if joins(a, b) || joins(b, a) => extreme(test, a, b)?,
                _ => return None,
            };
            if *gather.get_or_insert(kind) != kind {
                return None;
            }
            steps.push(inst);
        }
        let passed = func[self.block].edges[self.counted.back_edge].args.iter().filter(|arg| steps.contains(arg));
        (steps.contains(&next) && passed.count() == 1).then_some((gather?, steps))
    }

    /// Every store fills a vector, and the widest value must fit in one.
    fn width(&self, func: &Function) -> Option<u8> {
        let data = &func[self.block];
        let stored = |&inst: &Value| if let Op::Store { access, .. } = func[inst] { Some(access.size()) } else { None };
        let widest =
            data.values().filter(|&value| self.role(value) != Role::Serial).map(|value| func.ty(value).bits() / 8);
        let size = data.insts.iter().find_map(stored).or(widest.max())?;
        data.insts
            .iter()
            .filter_map(stored)
            .all(|other| other == size)
            .then_some((VECTOR_BYTES / i64::from(size)) as u8)
    }

    fn find_overlaps(&mut self, func: &Function) -> Option<()> {
        let access = |&inst: &Value| {
            let written = Place::written_by(func, &func[inst]).map(|place| (place, true));
            written.or_else(|| Some((Place::read_by(func, &func[inst])?, false)))
        };
        let accesses: Vec<_> = func[self.block].insts.iter().filter_map(access).collect();
        for (index, &(a, a_writes)) in accesses.iter().enumerate() {
            for (b, _) in accesses[..index].iter().filter(|&&(_, b_writes)| a_writes || b_writes) {
                // Two arrays are the same or apart, so equal indices meet in one lane at most.
                let is_in_step = (a.at.index, a.at.offset) == (b.at.index, b.at.offset)
                    && (a.at.base == b.at.base
                        || matches!((a.at.region, b.at.region), (Region::Element(_), Region::Element(_))));
                if a.size != b.size {
                    self.distinct.push(a.is_likely_apart(b).then_some([a.at.base, b.at.base])?);
                } else if !is_in_step {
                    self.overlaps.push([a.at, b.at]);
                }
            }
        }
        (self.overlaps.len() + self.distinct.len() <= MAX_OVERLAPS).then_some(())
    }

    /// The serial part runs as slowly as before, and must first take its operands out of their lanes.
    pub fn pays(&self, func: &Function) -> bool {
        let cost = |&inst: &Value| match func[inst] {
            Op::Binary(Binary::Div, ..) | Op::Unary(Unary::Sqrt, _) => 8,
            _ => 1,
        };
        let sum = |is_serial: bool| -> usize {
            let insts = func[self.block].insts.iter().filter(|&&inst| self.role(inst) != Role::Index);
            insts.filter(|&&inst| (self.role(inst) == Role::Serial) == is_serial).map(cost).sum()
        };
        sum(false) > 6 * sum(true)
    }
}

/// Whether `test ? a : b` is the least or the greatest of the two.
fn extreme(test: Test, a: Value, b: Value) -> Option<Gather> {
    let test = if test.left == b { test.swap() } else { test };
    match test.cond {
        _ if (test.left, test.right) != (a, b) => None,
        Cond::Lt | Cond::Le => Some(Gather::Least),
        Cond::Gt | Cond::Ge => Some(Gather::Greatest),
        _ => None,
    }
}
