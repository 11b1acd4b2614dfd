//! Which instructions of a loop give the same value on every trip, and may run before it.
//!
//! The delicate case is a load that the first trip might not reach. It may move only if what makes its address
//! valid has moved too. So a test that stays in the loop makes its invariant operands *suspect*, and an element is
//! loaded early only after its own bounds check. Where code reinterprets references, any test at all may be what
//! tells an object's class, so no object is read early.

use rustc_hash::FxHashSet;

use super::memory::{self, Classes, EVERYTHING, Place};
use super::{Flow, Homes, Loop};
use crate::jit::ir::*;

/// With more stores than this, only their classes are compared.
const MAX_PLACES: usize = 32;

pub struct Invariants<'a> {
    flow: &'a Flow,
    homes: &'a Homes,
    this: Loop,
    written: Classes,
    /// All the loop's writes, if they are few and known.
    places: Option<Vec<Place>>,
    moved: FxHashSet<Value>,
    suspects: FxHashSet<Value>,
    /// The arrays whose length a moved check has read, with the index that it tested.
    bounded: FxHashSet<(Value, Value)>,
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
        let (moved, suspects, bounded) = Default::default();
        Invariants { flow, homes, this, written, places, moved, suspects, bounded }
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

    /// For an instruction without effects. `is_certain` says that entering the loop always reaches it.
    pub fn may_move(&self, func: &Function, inst: Value, is_certain: bool) -> bool {
        if !self.has_invariant_args(&func[inst]) {
            return false;
        }
        match func[inst] {
            Op::Binary(Binary::Div | Binary::DivUn | Binary::Rem | Binary::RemUn, _, divisor) => {
                is_certain || func.ty(inst).is_float() || func.as_const(divisor).is_some_and(|divisor| divisor > 0)
            }
            Op::Load(access, at) => {
                !self.is_written(func, Place::scalar(func, access, at)) && (is_certain || self.is_valid(func, at))
            }
            Op::Call(ref call) => call.is_pure() && is_certain && call.results.len() == 1,
            Op::HandleIs(handle, _) => is_certain || !self.suspects.contains(&handle),
            Op::Unary(..) | Op::Binary(..) | Op::Compare(_) | Op::Select(..) | Op::Lea(_) => !func[inst].can_fail(),
            _ => false,
        }
    }

    fn is_written(&self, func: &Function, place: Place) -> bool {
        let overlaps = |places: &Vec<Place>| places.iter().any(|other| place.may_overlap(func, other));
        self.written & place.classes != 0 && self.places.as_ref().is_none_or(overlaps)
    }

    fn is_valid(&self, func: &Function, at: Address) -> bool {
        match (at.region, at.index) {
            _ if self.suspects.contains(&at.base) => false,
            (Region::Static | Region::Stack, None) => true,
            _ if func.reinterprets => false,
            (Region::Field | Region::Shape, None) => true,
            (Region::Element(_), Some(index)) => self.bounded.contains(&(at.base, index)),
            (Region::Element(stride), None) => self.bounded.iter().any(|&(array, index)| {
                let element = (i64::from(at.offset) - i64::from(crate::types::layout::ELEMENTS)) / i64::from(stride);
                array == at.base && func.as_const(index).is_some_and(|checked| element <= checked)
            }),
            _ => false,
        }
    }

    /// Records that an instruction, which may be a check, now runs before the loop.
    pub fn moves(&mut self, func: &Function, inst: Value) {
        self.moved.insert(inst);
        if let Op::Check(test, Fault::IndexOutOfRange) = func[inst] {
            let test = if test.cond == Cond::GtUn { test.swap() } else { test };
            if let (Cond::LtUn, Op::Load(_, Address { base, region: Region::Shape, .. })) =
                (test.cond, &func[test.right])
            {
                self.bounded.insert((*base, test.left));
            }
        }
    }

    /// Records that a check stays in the loop.
    pub fn stays(&mut self, func: &Function, op: &Op) {
        if op.can_fail() && !matches!(op, Op::Call(_)) && self.has_invariant_args(op) {
            op.each_arg(|arg| self.suspect(func, arg));
        }
    }

    /// Records that a branch stays in the loop.
    pub fn exit_stays(&mut self, func: &Function, exit: &Exit) {
        let mut all = matches!(exit, Exit::Branch(_) | Exit::Switch(..));
        exit.each_arg(|arg| all = all && self.holds(arg));
        if all {
            exit.each_arg(|arg| self.suspect(func, arg));
        }
    }

    /// A test of a handle or a flag also tells of the object that it came from.
    fn suspect(&mut self, func: &Function, value: Value) {
        let mut work = vec![(value, 0)];
        while let Some((value, depth)) = work.pop() {
            let is_null = func.as_const(value) == Some(0);
            if (is_null || !func[value].floats()) && self.suspects.insert(value) && depth < 4 {
                func[value].each_arg(|arg| work.push((arg, depth + 1)));
            }
        }
    }
}
