//! Which instructions of a loop give the same value on every trip, and in what form they may run before it.
//!
//! Nobody can tell which of the tests ahead of a load makes it valid: any flag may be what tells an object's class. So
//! an instruction that needs a guard leaves the loop only if it was sure to run. Any other load leaves as a
//! [`Op::LoadEarly`], which needs none.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::memory::{self, Classes, EVERYTHING, Place};
use super::{Flow, Homes, Loop};
use crate::jit::ir::*;

/// With more stores than this, only their classes are compared.
const MAX_PLACES: usize = 32;

/// How an instruction leaves its loop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Unchanged,
    EarlyLoad,
}

impl Motion {
    /// Appends the instruction to a block. The caller takes it out of its old one.
    pub fn apply(self, func: &mut Function, inst: Value, to: Block) {
        if let (Motion::EarlyLoad, &Op::Load(access, at)) = (self, &func[inst]) {
            func[inst] = Op::LoadEarly(access, at);
        }
        func[to].insts.push(inst);
    }
}

pub struct Invariants<'a> {
    flow: &'a Flow,
    homes: &'a Homes,
    this: Loop,
    written: Classes,
    /// All the loop's writes, if they are few and known.
    places: Option<Vec<Place>>,
    moved: FxHashSet<Value>,
    early: FxHashSet<Value>,
}

impl<'a> Invariants<'a> {
    /// Instructions for which `is_dropped` holds are taken to be gone.
    pub fn new(func: &Function, flow: &'a Flow, homes: &'a Homes, this: Loop, is_dropped: fn(&Op) -> bool) -> Self {
        let (mut written, mut places) = (0, Some(Vec::new()));
        for data in flow.loops.blocks(this).iter().map(|&block| &func[block]) {
            for op in data.insts.iter().map(|&inst| &func[inst]).filter(|op| op.writes() && !is_dropped(op)) {
                written |= memory::written(func, op);
                match (Place::written_by(func, op), &mut places) {
                    (Some(place), Some(places)) if places.len() < MAX_PLACES => places.push(place),
                    _ => places = None,
                }
            }
            // A filter may run on the way to a handler.
            if data.tried().is_some() && flow.loops.contains(this, data.edges[1].to) {
                (written, places) = (EVERYTHING, None);
            }
        }
        Invariants { flow, homes, this, written, places, moved: Default::default(), early: Default::default() }
    }

    pub fn holds(&self, value: Value) -> bool {
        !self.homes[value].expand().is_some_and(|home| self.flow.loops.contains(self.this, home))
            || self.moved.contains(&value)
    }

    pub fn has_invariant_args(&self, op: &Op) -> bool {
        let mut all = true;
        op.each_arg(|arg| all = all && self.holds(arg));
        all
    }

    /// Whether the value is a load that leaves this loop early, and so may hold anything.
    pub fn is_early(&self, value: Value) -> bool {
        self.early.contains(&value)
    }

    /// For an instruction without effects, none of whose [`Invariants::rivals`] overlaps it. `is_certain` says that
    /// entering the loop always reaches it.
    pub fn motion(&self, func: &Function, inst: Value, is_certain: bool) -> Option<Motion> {
        let op = &func[inst];
        if !self.has_invariant_args(op) || !op.effects().repeats || op.has_effect() {
            return None;
        }
        let mut is_total = func.is_total(inst);
        if op.effects().needs_guard {
            // What made it total may have been an operand that is no longer what it was.
            op.each_arg(|arg| is_total &= !self.is_early(arg));
        }
        match op {
            _ if is_certain || is_total => Some(Motion::Unchanged),
            Op::Load(..) => Some(Motion::EarlyLoad),
            _ => None,
        }
    }

    /// The objects that the loop writes and that must differ from the one that the instruction reads, if its value is
    /// to stay the same. `None` if a write may well change it.
    pub fn rivals(&self, func: &Function, inst: Value) -> Option<SmallVec<[Value; 4]>> {
        let read = match func[inst].effects().reads {
            Touch::Nothing => return Some(SmallVec::new()),
            _ => Place::read_by(func, &func[inst])?,
        };
        if self.written & read.classes == 0 {
            return Some(SmallVec::new());
        }
        let overlapping = self.places.as_ref()?.iter().filter(|written| read.may_overlap(func, written));
        overlapping.map(|written| read.is_likely_apart(written).then_some(written.at.base)).collect()
    }

    /// Records that an instruction, which may be a check, now runs before the loop.
    pub fn moves(&mut self, inst: Value, motion: Motion) {
        self.moved.insert(inst);
        self.early.extend((motion == Motion::EarlyLoad).then_some(inst));
    }
}
