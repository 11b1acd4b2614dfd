//! What the builder needs to know of a body as a whole.

use std::cell::RefCell;
use std::rc::Rc;

use cranelift_entity::{EntityRef, EntitySet, SecondaryMap};
use rustc_hash::FxHashMap;

use crate::il::{self, BlockId, Body, Callee, Exit, Home, Op, Reg};
use crate::jit::analysis::{Cfg, Dominators, Loop, Loops};
use crate::jit::ir::Block;
use crate::types::Method;

#[derive(Clone, Copy, Default)]
pub struct RegShape {
    /// Some block reads it before writing it.
    pub crosses: bool,
    /// The last block that writes it.
    pub written_in: Option<BlockId>,
    /// It is an argument or a local.
    pub is_named: bool,
}

pub struct Shape {
    pub regs: SecondaryMap<Reg, RegShape>,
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
        let mut regs = body.reg_map::<RegShape>();
        for (id, block) in &body.blocks {
            let read = |reg: &mut RegShape| reg.crosses |= reg.written_in != Some(id);
            for inst in &block.insts {
                inst.op.for_each_use(|reg| read(&mut regs[reg]));
                inst.op.for_each_def(|reg| regs[reg].written_in = Some(id));
            }
            block.exit.for_each_use(|reg| read(&mut regs[reg]));
        }
        for variable in &body.variables {
            if let Home::Reg(reg) = variable.home {
                regs[reg].is_named = true;
            }
        }
        Shape { regs, doomed: doomed(body), loops: body.traits.back_edge.then(|| loops(body)) }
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

fn loops(body: &Body) -> Loops {
    let successors = |block: Block| body.blocks[BlockId::new(block.index())].edges().map(|to| Block::new(to.index()));
    let cfg = Cfg::of(Block::new(body.entry().index()), body.blocks.len(), successors);
    Loops::new(&cfg, &Dominators::new(&cfg))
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
    may_throw(method.il_code()) && il::body(method).is_ok_and(|body| !body.blocks.values().any(returns))
}
