//! The writes that lead up to each point, as a chain that a load searches for the last that may concern it.

use cranelift_entity::SecondaryMap;

use crate::isa::Row;
use crate::jit::analysis::memory::{self, Classes, EVERYTHING, Place};
use crate::jit::analysis::{Flow, Loop, Pred};
use crate::jit::ir::*;
use crate::types::layout;

/// How far back a search goes. Past that, memory is taken to have changed.
const MAX_STEPS: usize = 100;

struct Link {
    earlier: u32,
    classes: Classes,
    /// The write or allocation; none where paths join.
    inst: Option<Value>,
}

/// Where the value of a load comes from.
pub enum Source {
    Value(Value),
    Op(Op),
    /// Loads of one address from one state give one value.
    State(u32),
}

pub struct Stores {
    /// The first stands for the method's entry.
    links: Vec<Link>,
    present: u32,
    at_end: SecondaryMap<Block, u32>,
    /// By loop, with those inside it.
    loop_writes: SecondaryMap<Loop, Classes>,
}

impl Stores {
    pub fn new(func: &Function, flow: &Flow) -> Self {
        let mut loop_writes = SecondaryMap::new();
        for &block in &flow.cfg.order {
            let Some(this) = flow.loops.of(block) else { continue };
            let data = &func[block];
            loop_writes[this] |= data.insts.iter().fold(0, |all, &inst| all | memory::written(func, &func[inst]));
            if data.tried().is_some() && flow.loops.of(data.edges[1].to).is_some() {
                loop_writes[this] = EVERYTHING;
            }
        }
        for (this, data) in &flow.loops.all {
            data.parent.into_iter().for_each(|parent| loop_writes[parent] |= loop_writes[this]);
        }
        let links = vec![Link { earlier: 0, classes: EVERYTHING, inst: None }];
        Stores { links, present: 0, at_end: flow.cfg.block_map(), loop_writes }
    }

    pub fn enter(&mut self, func: &Function, flow: &Flow, block: Block, live: &[Pred]) {
        let is_failure = |pred: &Pred| pred.edge == 1 && matches!(func[pred.block].exit, Exit::Try);
        let above = if let [only] = live { only.block } else { flow.dominators.parent(block) };
        self.present = self.at_end[above];
        let written = live.iter().fold(0, |written, pred| match flow.loops.of(block) {
            // A filter may run on the way to a handler.
            _ if written == EVERYTHING || is_failure(pred) => EVERYTHING,
            _ if !flow.cfg.retreats(pred.block, block) => written | self.written_since(self.at_end[pred.block]),
            Some(this) if flow.dominators.dominates(block, pred.block) => written | self.loop_writes[this],
            _ => EVERYTHING,
        });
        if written != 0 {
            self.push(written, None);
        }
    }

    pub fn leave(&mut self, block: Block) {
        self.at_end[block] = self.present;
    }

    /// Between the present state and a later one.
    fn written_since(&self, mut state: u32) -> Classes {
        let mut written = 0;
        for _ in 0..MAX_STEPS {
            if state == self.present {
                return written;
            }
            written |= self.links[state as usize].classes;
            state = self.links[state as usize].earlier;
        }
        EVERYTHING
    }

    pub fn record(&mut self, func: &Function, inst: Value) {
        let written = memory::written(func, &func[inst]);
        if written != 0 || matches!(func[inst], Op::NewObject(_)) {
            self.push(written, Some(inst));
        }
    }

    fn push(&mut self, classes: Classes, inst: Option<Value>) {
        self.links.push(Link { earlier: self.present, classes, inst });
        self.present = self.links.len() as u32 - 1;
    }

    pub fn source(&self, func: &mut Function, access: Access, at: Address) -> Source {
        if at.region == Region::Shape {
            let part = self.part_of_new_delegate(func, at).filter(|&part| func.ty(part) == Ty::read_by(access));
            return part.map_or(Source::State(0), Source::Value);
        }
        let (place, ty) = (Place::read(func, access, at), Ty::read_by(access));
        let mut state = self.present;
        for _ in 0..MAX_STEPS {
            let link = &self.links[state as usize];
            if link.inst == Some(at.base) && at.region == Region::Field && matches!(func[at.base], Op::NewObject(_)) {
                let is_field = at.offset >= layout::FIELDS as i32;
                return if is_field { Source::Value(func.constant(ty, 0)) } else { Source::State(state) };
            }
            if link.classes & place.classes != 0 {
                let write = link.inst.and_then(|inst| Some((inst, Place::written_by(func, &func[inst])?)));
                let Some((inst, written)) = write else { break };
                if place.may_overlap(func, &written) {
                    return forward(func, inst, &written, access, &place).unwrap_or(Source::State(state));
                }
            }
            state = link.earlier;
        }
        Source::State(state)
    }

    /// A delegate's receiver and code are stored once, so no call in between matters.
    fn part_of_new_delegate(&self, func: &Function, at: Address) -> Option<Value> {
        let is_part = [layout::DELEGATE_RECEIVER, layout::DELEGATE_CODE].contains(&(at.offset as u32));
        if !is_part || !matches!(func[at.base], Op::NewObject(ty) if ty.is_delegate()) {
            return None;
        }
        let states = std::iter::successors(Some(self.present), |&state| Some(self.links[state as usize].earlier));
        states.take(MAX_STEPS).find_map(|state| match func[self.links[state as usize].inst?] {
            Op::Store { to, value, .. } if (to.base, to.offset) == (at.base, at.offset) => Some(value),
            _ => None,
        })
    }
}

/// What a load gets from a write that covers it.
fn forward(func: &mut Function, write: Value, written: &Place, access: Access, place: &Place) -> Option<Source> {
    let ty = Ty::read_by(access);
    let distance = place.distance_from(written)?;
    if distance < 0 || distance + i64::from(place.size) > i64::from(written.size) {
        return None;
    }
    match func[write] {
        Op::Zero { .. } => Some(Source::Value(func.constant(ty, 0))),
        Op::Store { access: stored, value, .. } if stored.is_vector() || access.is_vector() => match func.ty(value) {
            whole if distance != 0 || whole.is_int() || ty.is_int() => None,
            whole if whole == ty => Some(Source::Value(value)),
            _ => Some(Source::Op(Op::Row(Row::vmovups.at(16), [value][..].into()))),
        },
        Op::Store { value, .. } if place.size == written.size => Some(match access.narrowing() {
            Some(narrowing) => Source::Op(Op::Unary(narrowing, value)),
            None if func.ty(value) == ty => Source::Value(value),
            None => Source::Op(Op::Unary(Unary::Bitcast, value)),
        }),
        _ => None,
    }
}
