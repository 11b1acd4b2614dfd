//! Scalar replacement: a slot whose address goes nowhere becomes a value for each field that is read.
//!
//! Assumes that no pointer reaches a slot but one made from its address. Filters and the collector read a frame without
//! one, so their slots stay. A field is its bits, whatever type reads it.
//!
//! What is accessed as a vector is one field, and smaller accesses within it extract or insert lanes.

use cranelift_entity::SecondaryMap;

use crate::isa::Row;
use crate::jit::analysis::Flow;
use crate::jit::compilation::{Compilation, STRESS_NO_PROMOTION, STRESS_PROMOTE_ALL};
use crate::jit::ir::*;
use crate::jit::ssa::{Var, Variables};

/// Past this, the values would only be spilled, and each copy of the struct would be a long run of moves.
const MAX_FIELDS: usize = 32;
/// A block copy costs a load or a store for each field that it covers.
const MAX_COPIED_FIELDS: usize = 16;

#[derive(Clone, Copy)]
struct Field {
    offset: i32,
    access: Access,
}

impl Field {
    fn end(self) -> i32 {
        self.offset + self.access.size() as i32
    }

    fn is_part_of(self, vector: Field) -> bool {
        vector.access.is_vector()
            && vector.offset <= self.offset
            && self.end() <= vector.end()
            && is_part_of_vector(self.access, (self.offset - vector.offset) as u32)
    }
}

/// How a slot is used.
#[derive(Clone, Default)]
struct Uses {
    is_refused: bool,
    loads: Vec<Field>,
    stores: Vec<Field>,
    /// Where zeroing and copying start and end.
    cuts: Vec<i32>,
    is_copied_to: bool,
}

pub fn run(func: &mut Function, flow: &Flow, cx: &mut Compilation) -> bool {
    if func.slots.is_empty() {
        return false;
    }
    let limit = match () {
        () if cx.stress.is_on(STRESS_PROMOTE_ALL, 25) => usize::MAX,
        () if cx.stress.is_on(STRESS_NO_PROMOTION, 10) => 1,
        () => MAX_FIELDS,
    };
    let mut promoter = Promoter {
        fields: SecondaryMap::new(),
        variables: Variables::default(),
        present: SecondaryMap::new(),
        refills: SecondaryMap::new(),
    };
    let mut any = false;
    let is_watched = |slot: Slot| Some(slot) == func.filter_slot || func.pins.contains(&slot);
    for (slot, uses) in gather(func, flow).iter_mut().filter(|(slot, _)| !is_watched(*slot)) {
        if let Some(fields) = uses.fields(func.slots[slot], limit) {
            let declare = |field: Field| (field, promoter.variables.declare(Ty::read_by(field.access)));
            (promoter.fields[slot], any) = (Some(fields.into_iter().map(declare).collect()), true);
        }
    }
    if !any {
        return false;
    }
    let promoted = promoter.fields.clone();
    let is_promoted =
        |func: &Function, at: &Address| func.as_slot(at.base).is_some_and(|slot| promoted[slot].is_some());
    for &block in &flow.cfg.order {
        let selects = |func: &Function, inst: Value| func[inst].addresses().any(|at| is_promoted(func, at));
        Cursor::expand(func, block, selects, |at, inst| promoter.rewrite(at, inst));
    }
    cx.settled = Some(promoter.variables.resolve(func));
    true
}

fn gather(func: &Function, flow: &Flow) -> SecondaryMap<Slot, Uses> {
    let mut uses = SecondaryMap::<Slot, Uses>::new();
    let refuse = |uses: &mut SecondaryMap<Slot, Uses>, value| {
        func.as_slot(value).into_iter().for_each(|slot| uses[slot].is_refused = true);
    };
    for &block in &flow.cfg.order {
        func[block].each_exit_arg(|arg| refuse(&mut uses, arg));
        for op in func[block].insts.iter().map(|&inst| &func[inst]) {
            let (Op::Load(_, at) | Op::Store { to: at, .. } | Op::Zero { to: at, .. } | Op::Copy { to: at, .. }) = op
            else {
                op.each_arg(|arg| refuse(&mut uses, arg));
                continue;
            };
            op.stored().into_iter().for_each(|value| refuse(&mut uses, value));
            for at in op.addresses() {
                at.index.into_iter().for_each(|index| [index, at.base].into_iter().for_each(|v| refuse(&mut uses, v)));
            }
            if let Op::Copy { from, .. } = op {
                refuse(&mut uses, from.base);
            }
            let Some(uses) = func.as_slot(at.base).map(|slot| &mut uses[slot]) else { continue };
            match *op {
                Op::Load(access, _) => uses.loads.push(Field { offset: at.offset, access }),
                Op::Store { access, .. } => uses.stores.push(Field { offset: at.offset, access }),
                Op::Zero { size, .. } | Op::Copy { size, .. } => {
                    uses.cuts.extend([at.offset, at.offset.saturating_add_unsigned(size)]);
                    uses.is_copied_to |= matches!(op, Op::Copy { .. });
                }
                _ => {}
            }
        }
    }
    uses
}

impl Uses {
    /// The fields that are read, by offset, if no access covers just a part of one.
    fn fields(&mut self, size: u32, limit: usize) -> Option<Vec<Field>> {
        let is_unused = self.loads.is_empty() && self.stores.is_empty() && self.cuts.is_empty();
        let is_inside = |field: &Field| field.offset >= 0 && field.offset as u32 + field.access.size() <= size;
        if self.is_refused || is_unused || !self.loads.iter().chain(&self.stores).all(is_inside) {
            return None;
        }
        let mut fields = self.take_vectors();
        fields.append(&mut self.loads);
        fields.sort_by_key(|field| field.offset);
        fields.dedup_by_key(|field| (field.offset, field.end()));
        let around = |point: i32| fields[..fields.partition_point(|field| field.offset < point)].last().copied();
        let splits = |point: i32| around(point).is_some_and(|field| point < field.end());
        let is_partial = |store: &Field| {
            let touched = around(store.end()).filter(|field| field.end() > store.offset);
            touched.is_some_and(|field| (field.offset, field.end()) != (store.offset, store.end()))
        };
        let is_clean = fields.windows(2).all(|pair| pair[0].end() <= pair[1].offset)
            && !self.cuts.iter().copied().any(splits)
            && !self.stores.iter().any(is_partial);
        let limit = if self.is_copied_to { limit.min(MAX_COPIED_FIELDS) } else { limit };
        (is_clean && fields.len() <= limit).then_some(fields)
    }

    /// The outermost vectors. Drops the accesses that lie within them.
    fn take_vectors(&mut self) -> Vec<Field> {
        let accesses = self.loads.iter().chain(&self.stores).copied();
        let mut vectors: Vec<Field> = accesses.filter(|field| field.access.is_vector()).collect();
        vectors.sort_by_key(|vector| (vector.offset, -vector.end()));
        vectors.dedup_by(|inner, outer| inner.is_part_of(*outer));
        for accesses in [&mut self.loads, &mut self.stores] {
            accesses.retain(|access| !vectors.iter().any(|&vector| access.is_part_of(vector)));
        }
        vectors
    }
}

struct Promoter {
    fields: SecondaryMap<Slot, Option<Vec<(Field, Var)>>>,
    variables: Variables,
    /// Each field's value, and the block in which it was set. A small integer is kept as its first load reads it.
    present: SecondaryMap<Var, Option<(Block, Value)>>,
    refills: SecondaryMap<Var, Option<Refill>>,
}

/// A run of stores to the parts of a vector, in one block. Once they cover it, it no longer depends on what it held before.
#[derive(Clone, Copy)]
struct Refill {
    block: Block,
    /// The copy of the old vector from which the run starts.
    start: Value,
    /// What the run has made of it.
    latest: Value,
    /// A bit for each byte.
    written: u64,
}

impl Promoter {
    fn rewrite(&mut self, at: &mut Cursor, inst: Value) -> Option<Value> {
        match at.func[inst] {
            Op::Load(access, from) => {
                let (field, var) = self.within(at.func, from, access.size())[0];
                let value = self.get(at, var);
                self.refills[var] = None;
                return Some(match field.access {
                    own if own == access => value,
                    own if own.is_vector() => at.extract(value, access, (from.offset - field.offset) as u32),
                    _ => read_as(at, access, value),
                });
            }
            Op::Store { access, to, value, .. } => {
                for (field, var) in self.within(at.func, to, access.size()) {
                    let value = if field.access.is_vector() && field.access != access {
                        self.insert(at, (field, var), Field { offset: to.offset - field.offset, access }, value)
                    } else {
                        read_as(at, field.access, value)
                    };
                    self.set(at, var, value);
                }
            }
            Op::Zero { to, size } => {
                for (field, var) in self.within(at.func, to, size) {
                    let zero = at.func.constant(Ty::read_by(field.access), 0);
                    self.set(at, var, zero);
                }
            }
            Op::Copy { to, from, size, .. } => {
                for (field, var) in self.within(at.func, to, size) {
                    let value = at.load(field.access, from.plus(field.offset - to.offset));
                    self.set(at, var, value);
                }
            }
            _ => unreachable!("a promoted slot has no other uses"),
        }
        None
    }

    fn within(&self, func: &Function, at: Address, size: u32) -> Vec<(Field, Var)> {
        let fields = func.as_slot(at.base).and_then(|slot| self.fields[slot].as_deref()).unwrap_or_default();
        let end = at.offset.saturating_add_unsigned(size);
        fields.iter().filter(|(field, _)| size != 0 && at.offset < field.end() && field.offset < end).copied().collect()
    }

    fn get(&mut self, at: &mut Cursor, var: Var) -> Value {
        let value = match self.present[var] {
            Some((block, value)) if block == at.block => value,
            _ => self.variables.on_entry(at.func, var, at.block),
        };
        self.present[var] = Some((at.block, value));
        value
    }

    fn insert(&mut self, at: &mut Cursor, (field, var): (Field, Var), part: Field, value: Value) -> Value {
        let (old, ty) = (self.get(at, var), Ty::read_by(field.access));
        let is_in_run = self.refills[var].is_some_and(|refill| (refill.block, refill.latest) == (at.block, old));
        let copy = Row::vmovups.at(field.access.size());
        let mut refill = self.refills[var].filter(|_| is_in_run).unwrap_or_else(|| {
            let start = at.row(copy, &[old], ty);
            Refill { block: at.block, start, latest: start, written: 0 }
        });
        refill.latest = at.insert(refill.latest, part.access, part.offset as u32, value);
        refill.written |= (1 << part.end()) - (1 << part.offset);
        if refill.written == (1 << field.access.size()) - 1 {
            at.func[refill.start] = Op::Row(copy, [at.func.constant(ty, 0)][..].into());
        }
        self.refills[var] = Some(refill);
        refill.latest
    }

    fn set(&mut self, at: &Cursor, var: Var, value: Value) {
        self.present[var] = Some((at.block, value));
        self.variables.define(var, at.block, value);
    }
}

/// What a load gives after a store of the same size.
fn read_as(at: &mut Cursor, access: Access, value: Value) -> Value {
    let ty = Ty::read_by(access);
    match access.narrowing() {
        Some(narrowing) => at.unary(narrowing, ty, value),
        None => at.reinterpret(value, ty),
    }
}
