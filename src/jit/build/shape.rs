//! What the builder needs to know of a body as a whole.

use std::cell::RefCell;
use std::rc::Rc;

use cranelift_entity::{EntityRef, EntitySet, SecondaryMap};
use rustc_hash::FxHashMap;

use crate::il::{self, BlockId, Body, Callee, Exit, Home, Op, Reg};
use crate::jit::analysis::{Flow, Loop, Loops};
use crate::jit::ir::{self, Block, Edge, Function};
use crate::types::Method;

pub struct Shape {
    /// Registers that some block reads before it writes them.
    pub crossing: EntitySet<Reg>,
    pub written: EntitySet<Reg>,
    /// Registers that are arguments or locals.
    pub named: EntitySet<Reg>,
    /// Blocks from which every path throws.
    pub doomed: EntitySet<BlockId>,
    /// Its blocks have the numbers of the body's.
    loops: Option<Loops>,
}

impl Shape {
    /// Worked out once, however often the body is inlined.
    pub fn of_inlinee(body: &Body) -> Rc<Shape> {
        thread_local!(static SHAPES: RefCell<FxHashMap<Method, Rc<Shape>>> = RefCell::default());
        SHAPES.with_borrow_mut(|shapes| shapes.entry(body.method).or_insert_with(|| Rc::new(Shape::new(body))).clone())
    }

    pub fn new(body: &Body) -> Shape {
        let (mut crossing, mut written) = (EntitySet::new(), EntitySet::new());
        let mut written_in = SecondaryMap::<Reg, Option<BlockId>>::with_capacity(body.regs.len());
        for (id, block) in &body.blocks {
            for inst in &block.insts {
                inst.op.for_each_use(|reg| crossing.extend((written_in[reg] != Some(id)).then_some(reg)));
                inst.op.for_each_def(|reg| {
                    written_in[reg] = Some(id);
                    written.insert(reg);
                });
            }
            block.exit.for_each_use(|reg| crossing.extend((written_in[reg] != Some(id)).then_some(reg)));
        }
        let mut named = EntitySet::new();
        named.extend(body.variables.iter().filter_map(|variable| match variable.home {
            Home::Reg(reg) => Some(reg),
            Home::Slot(_) => None,
        }));
        Shape { crossing, written, named, doomed: doomed(body), loops: body.traits.back_edge.then(|| loops(body)) }
    }

    /// The loops around a block, from the innermost.
    pub fn nest(&self, block: BlockId) -> impl Iterator<Item = Loop> {
        let innermost = self.loops.as_ref().and_then(|loops| loops.of(Block::new(block.index())));
        std::iter::successors(innermost, |&this| self.loops.as_ref()?.all[this].parent)
    }

    pub fn contains(&self, this: Loop, block: BlockId) -> bool {
        self.loops.as_ref().is_some_and(|loops| loops.contains(this, Block::new(block.index())))
    }

    pub fn is_header(&self, this: Loop, block: BlockId) -> bool {
        self.loops.as_ref().is_some_and(|loops| loops.all[this].header.index() == block.index())
    }
}

/// Finds loops in a function that has the body's edges and no code.
fn loops(body: &Body) -> Loops {
    let mut outline = Function::new(body.method, Default::default());
    let site = outline[outline.entry].site;
    for (id, block) in &body.blocks {
        let copy = if id == body.entry() { outline.entry } else { outline.add_block(site) };
        outline.set_exit(copy, ir::Exit::Jump, block.edges().map(|to| Edge::new(Block::new(to.index()), 0.0)));
    }
    Flow::new(&outline).loops
}

/// One walk from the end is enough, since blocks are in about the order of their IL.
fn doomed(body: &Body) -> EntitySet<BlockId> {
    let mut doomed = EntitySet::new();
    for (id, block) in body.blocks.iter().rev() {
        let throws = match &block.exit {
            Exit::Throw { .. } => true,
            Exit::Return(_) | Exit::TailCall(_) | Exit::Resume { .. } => false,
            exit => exit.successors().all(|to| doomed.contains(to)),
        };
        if throws || block.insts.iter().any(|inst| is_fatal(&inst.op)) {
            doomed.insert(id);
        }
    }
    doomed
}

/// Whether it calls a method that only throws.
pub fn is_fatal(op: &Op) -> bool {
    matches!(op, Op::Call { call, .. } if matches!(call.callee, Callee::Direct(method) if never_returns(method)))
}

pub fn never_returns(method: Method) -> bool {
    const THROW: u8 = 0x7a;
    const RET: u8 = 0x2a;
    // A look at the bytes spares nearly every callee from being translated.
    let may_throw = |code: &[u8]| matches!(code, [.., THROW] | [.., THROW, RET]);
    let returns = |block: &il::Block| matches!(block.exit, Exit::Return(_) | Exit::TailCall(_));
    method.il_size() != 0
        && method.body().is_ok_and(|body| may_throw(body.code))
        && il::body(method).is_ok_and(|body| !body.blocks.values().any(returns))
}
