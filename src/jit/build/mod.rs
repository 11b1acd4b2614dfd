//! Register code to SSA, for the compiled method and for each inlinee. Every check that `il` implies is written out.

mod calls;
mod exits;
mod instructions;
mod likelihoods;
mod osr;
mod pins;
mod places;
mod shape;

use std::rc::Rc;

use cranelift_entity::{EntityRef, EntitySet, SecondaryMap};
use rustc_hash::FxHashMap;

pub use shape::never_returns;

use super::Mode;
use super::analysis::Flow;
use super::compilation::{Compilation, STRESS_LIKELIHOODS};
use super::ir::*;
use super::ssa::{Var, Variables};
use crate::il::{self, BlockId, Body, Operand, Reg};
use crate::profile::{self, Probes, Profile};
use crate::random::Random;
use shape::Shape;

pub fn function(body: &Body, osr_entry: Option<BlockId>, cx: &mut Compilation) -> (Function, Flow) {
    let mut func = Function::new(body.method, body.results.iter().map(|&kind| Ty::of(kind)).collect());
    let (entry, mut variables) = (func.entry, Variables::default());
    let mut builder = Builder::new(Cursor::new(&mut func, entry), body, &mut variables, cx);
    builder.assigned = cx.describes_variables.then(SecondaryMap::new);
    match osr_entry {
        Some(start) => builder.enter_from_tier0(start),
        None => {
            let kinds = body.regs.values().take(body.params);
            let params: Vec<_> = kinds.map(|&kind| builder.at.func.add_param(entry, Ty::of(kind))).collect();
            builder.at.func.filter_slot = body.filter_slot.map(|slot| builder.slots_from + slot.index()).map(Slot::new);
            builder.enter(&params);
        }
    }
    builder.build_blocks();
    builder.describe_variables();
    let flow = variables.resolve(&mut func);
    (func, flow)
}

/// Puts a body where a call was: it starts at the cursor, whose site is in the new frame, and returns to `rest`.
pub fn inlinee(
    mut at: Cursor,
    body: &Body,
    args: &[Value],
    rest: Block,
    variables: &mut Variables,
    cx: &mut Compilation,
) {
    // The cursor is in a block of the caller, which the inliner may yet split.
    let first = at.new_block();
    at.enter(first, &[]);
    let mut builder = Builder::new(at, body, variables, cx);
    builder.returns_to = Some(rest);
    builder.enter(args);
    builder.build_blocks();
}

/// A block of register code, and which copy of it. Only an OSR version has more than one.
type Origin = (BlockId, usize);

/// How a register gets from one block to the next.
#[derive(Clone, Copy, Default)]
enum Carrier {
    /// It never does.
    #[default]
    None,
    /// It is a parameter, and is never assigned.
    Fixed(Value),
    Variable(Var),
    /// In MinOpts, which then needs no block parameters.
    Slot(Slot),
}

struct Builder<'a, 'f> {
    at: Cursor<'f>,
    body: &'a Body,
    shape: Rc<Shape>,
    profile: Option<Rc<Profile>>,
    probes: Option<&'static Probes>,
    random_likelihoods: Option<Random>,
    /// Where an inlinee returns, and where the failures go that it does not handle.
    returns_to: Option<Block>,
    outer_handler: Option<Edge>,

    variables: &'a mut Variables,
    carriers: SecondaryMap<Reg, Carrier>,
    /// Each register's value, and the block in whose translation it was set.
    present: SecondaryMap<Reg, Option<(Block, Value)>>,
    /// Every value of each register, for listings.
    assigned: Option<SecondaryMap<Reg, Vec<Value>>>,
    /// The number in the function of the body's first slot.
    slots_from: usize,
    pins: pins::Pins,
    tier0_frame: Option<Value>,
    in_tier0_frame: EntitySet<il::Slot>,
    nest: osr::Nest,

    blocks: FxHashMap<Origin, Block>,
    queue: Vec<(Origin, Block)>,
    /// What is being translated, and the first block made for it.
    origin: Origin,
    start: Block,
}

impl<'a, 'f> Builder<'a, 'f> {
    fn new(at: Cursor<'f>, body: &'a Body, variables: &'a mut Variables, cx: &mut Compilation) -> Self {
        let shape = if at.site.frame.index() == 0 { Rc::new(Shape::new(body)) } else { Shape::of_inlinee(body) };
        let slots_from = at.func.slots.len();
        at.func.slots.extend(body.slots.values().map(|slot| slot.size));
        let pins = pins::Pins::new(at.func, body, slots_from);
        let mut carriers = body.reg_map();
        for reg in body.regs.keys().filter(|&reg| shape.regs[reg].crosses) {
            carriers[reg] = match cx.mode {
                Mode::MinOpts => Carrier::Slot(at.func.slots.push(8)),
                _ => Carrier::Variable(variables.declare(Ty::of(body.regs[reg]))),
            };
        }
        let is_counted = cx.mode == Mode::Instrumented && profile::wants_probes(body);
        Builder {
            body,
            shape,
            profile: cx.profile(body.method),
            probes: is_counted.then(|| profile::probes(body)),
            random_likelihoods: cx.stressed(STRESS_LIKELIHOODS, 20),
            returns_to: None,
            outer_handler: at.handler.clone(),
            variables,
            carriers,
            present: body.reg_map(),
            assigned: None,
            slots_from,
            pins,
            tier0_frame: None,
            in_tier0_frame: EntitySet::new(),
            nest: osr::Nest::default(),
            blocks: FxHashMap::with_capacity_and_hasher(body.blocks.len(), Default::default()),
            queue: Vec::new(),
            origin: (body.entry(), 0),
            start: at.block,
            at,
        }
    }

    fn enter(&mut self, args: &[Value]) {
        for (reg, &arg) in self.body.regs.keys().zip(args) {
            let arg = self.at.reinterpret(arg, self.ty(reg));
            if matches!(self.carriers[reg], Carrier::Variable(_)) && self.shape.regs[reg].written_in.is_none() {
                self.carriers[reg] = Carrier::Fixed(arg);
            }
            self.write(reg, arg);
        }
        if let Some(probes) = self.probes {
            self.count(probes.entry());
        }
        self.build_block();
    }

    fn build_blocks(&mut self) {
        while let Some((origin, start)) = self.queue.pop() {
            (self.origin, self.start, self.at.block) = (origin, start, start);
            self.build_block();
        }
    }

    fn build_block(&mut self) {
        let block = &self.body.blocks[self.origin.0];
        self.at.handler = match block.handler {
            Some(handler) => Some(Edge::new(self.target(handler), 0.0)),
            None => self.outer_handler.clone(),
        };
        for inst in &block.insts {
            self.at.site.offset = inst.offset;
            self.instruction(&inst.op);
            if shape::is_fatal(&inst.op) {
                return;
            }
        }
        self.at.site.offset = block.exit_offset;
        self.exit(&block.exit);
    }

    /// The block that an edge from the present one leads to. It is translated later.
    fn target(&mut self, to: BlockId) -> Block {
        let origin = (to, self.nest.copy_after(self.origin.1, to));
        *self.blocks.entry(origin).or_insert_with(|| {
            let data = &self.body.blocks[to];
            let offset = data.il_start.or(data.insts.first().map(|inst| inst.offset)).unwrap_or(data.exit_offset);
            let block = self.at.func.add_block(Site { offset, ..self.at.site });
            self.queue.push((origin, block));
            block
        })
    }

    fn read(&mut self, reg: Reg) -> Value {
        if let Some((_, value)) = self.present[reg].filter(|(block, _)| *block == self.start) {
            return value;
        }
        let value = match self.carriers[reg] {
            Carrier::None => unreachable!("{reg} is read before it is written"),
            Carrier::Fixed(value) => value,
            Carrier::Variable(var) => self.variables.on_entry(self.at.func, var, self.start),
            Carrier::Slot(slot) => {
                let from = self.in_slot(slot, 0);
                self.at.load(self.ty(reg).access(), from)
            }
        };
        self.present[reg] = Some((self.start, value));
        value
    }

    /// References and other words stand in for one another in register code.
    fn read_as(&mut self, reg: Reg, ty: Ty) -> Value {
        let value = self.read(reg);
        self.at.reinterpret(value, ty)
    }

    fn write(&mut self, reg: Reg, value: Value) {
        let value = self.at.reinterpret(value, self.ty(reg));
        self.pin(reg, value);
        self.present[reg] = Some((self.start, value));
        match self.carriers[reg] {
            Carrier::None | Carrier::Fixed(_) => {}
            Carrier::Variable(var) => self.variables.define(var, self.at.block, value),
            Carrier::Slot(slot) => {
                let to = self.in_slot(slot, 0);
                self.at.store(self.ty(reg).access(), to, value);
            }
        }
        if let Some(assigned) = self.assigned.as_mut().filter(|_| self.shape.regs[reg].is_named) {
            assigned[reg].push(value);
        }
    }

    fn operand(&mut self, operand: Operand) -> Value {
        match operand {
            Operand::Reg(reg) => self.read(reg),
            Operand::Const(kind, bits) => self.at.func.constant(Ty::of(kind), bits),
        }
    }

    /// The operand as something to compute with.
    fn number(&mut self, operand: Operand) -> Value {
        let value = self.operand(operand);
        self.at.reinterpret(value, self.at.func.ty(value).erased())
    }

    fn test(&mut self, test: &il::Test) -> Test {
        let (left, right) = (self.operand(test.left), self.operand(test.right));
        let ty = self.at.func.ty(if self.at.func[left].is_placeless() { right } else { left });
        Test::new(test.cond, self.at.reinterpret(left, ty), self.at.reinterpret(right, ty))
    }

    fn ty(&self, reg: Reg) -> Ty {
        Ty::of(self.body.regs[reg])
    }

    fn describe_variables(&mut self) {
        let Some(mut assigned) = self.assigned.take() else { return };
        for variable in &self.body.variables {
            let home = match variable.home {
                il::Home::Reg(reg) => match self.carriers[reg] {
                    Carrier::Slot(slot) => Home::Slot(slot),
                    _ => Home::Values(std::mem::take(&mut assigned[reg])),
                },
                il::Home::Slot(slot) if self.in_tier0_frame.contains(slot) => {
                    Home::Tier0Frame(self.body.slots[slot].frame_offset)
                }
                il::Home::Slot(slot) => Home::Slot(Slot::new(self.slots_from + slot.index())),
            };
            self.at.func.variables.push(Variable { name: variable.name, ty: variable.ty, home });
        }
    }
}
