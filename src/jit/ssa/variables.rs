//! Turns variables that are assigned many times into values and block parameters.
//!
//! Parameters go on the iterated dominance frontier, as in Cytron's method, but only where a use asks for one.

use cranelift_entity::{PrimaryMap, SecondaryMap, entity_impl};
use smallvec::SmallVec;

use crate::jit::analysis::{Cfg, Dominators, Flow};
use crate::jit::ir::{Block, Function, Op, Ty, Value};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Var(u32);
entity_impl!(Var, "var");

#[derive(Clone, Copy)]
struct Mention {
    var: Var,
    block: Block,
    value: Value,
}

pub struct Variables {
    types: PrimaryMap<Var, Ty>,
    definitions: Vec<Mention>,
    uses: Vec<Mention>,
}

impl Default for Variables {
    fn default() -> Self {
        // Enough for most methods.
        const ROOM: usize = 32;
        let (definitions, uses) = (Vec::with_capacity(ROOM), Vec::with_capacity(ROOM));
        Variables { types: PrimaryMap::with_capacity(ROOM), definitions, uses }
    }
}

impl Variables {
    pub fn declare(&mut self, ty: Ty) -> Var {
        self.types.push(ty)
    }

    /// The last value that a block is given is the variable's at its end.
    pub fn define(&mut self, var: Var, block: Block, value: Value) {
        self.definitions.push(Mention { var, block, value });
    }

    /// A stand-in for the variable's value at the start of a block: zero, if nothing has defined it.
    pub fn on_entry(&mut self, func: &mut Function, var: Var, block: Block) -> Value {
        let value = func.add_value(Op::Param, self.types[var], func[block].site);
        self.uses.push(Mention { var, block, value });
        value
    }

    /// Replaces each stand-in by the real value. The flow graph must be complete.
    pub fn resolve(self, func: &mut Function) -> Flow {
        self.resolve_in(Flow::new(func), func)
    }

    pub(super) fn resolve_in(mut self, flow: Flow, func: &mut Function) -> Flow {
        if self.uses.is_empty() {
            return flow.settle(func);
        }
        self.definitions.sort_by_key(|mention| mention.var);
        self.uses.sort_by_key(|mention| mention.var);
        let mut solver = Solver::new(&flow);
        for uses in self.uses.chunk_by(|a, b| a.var == b.var) {
            let var = uses[0].var;
            let rest = &self.definitions[self.definitions.partition_point(|mention| mention.var < var)..];
            solver.start(self.types[var], &rest[..rest.partition_point(|mention| mention.var == var)]);
            for mention in uses {
                let value = solver.on_entry(func, mention.block);
                func.replace(mention.value, value);
            }
            solver.pass_arguments(func);
        }
        flow.settle(func)
    }
}

/// What is known of one variable in one block.
#[derive(Clone, Copy, Default)]
struct State {
    on_entry: Option<Value>,
    at_end: Option<Value>,
    is_join: bool,
}

struct Solver<'a> {
    cfg: &'a Cfg,
    dominators: &'a Dominators,
    frontiers: SecondaryMap<Block, SmallVec<[Block; 2]>>,
    ty: Ty,
    states: SecondaryMap<Block, State>,
    /// The blocks whose state is not the default.
    touched: Vec<Block>,
    /// Blocks with a new parameter that their predecessors do not pass yet.
    pending: Vec<Block>,
}

impl<'a> Solver<'a> {
    fn new(Flow { cfg, dominators, .. }: &'a Flow) -> Self {
        let mut frontiers = cfg.block_map::<SmallVec<[Block; 2]>>();
        for &join in cfg.order.iter().filter(|&&block| cfg.preds(block).len() > 1) {
            for pred in cfg.preds(join) {
                let mut block = pred.block;
                while block != dominators.parent(join) && frontiers[block].last() != Some(&join) {
                    frontiers[block].push(join);
                    block = dominators.parent(block);
                }
            }
        }
        let (states, touched) = (cfg.block_map(), Vec::with_capacity(cfg.block_count()));
        Solver { cfg, dominators, frontiers, ty: Ty::Void, states, touched, pending: Vec::new() }
    }

    fn start(&mut self, ty: Ty, definitions: &[Mention]) {
        self.ty = ty;
        self.touched.drain(..).for_each(|block| self.states[block] = State::default());
        for mention in definitions {
            if self.states[mention.block].at_end.replace(mention.value).is_none() {
                self.touched.push(mention.block);
            }
        }
        let mut next = 0;
        while let Some(&block) = self.touched.get(next) {
            next += 1;
            for &join in &self.frontiers[block] {
                if !std::mem::replace(&mut self.states[join].is_join, true) {
                    self.touched.push(join);
                }
            }
        }
    }

    fn on_entry(&mut self, func: &mut Function, mut block: Block) -> Value {
        let climbed = self.touched.len();
        let value = loop {
            if let Some(value) = self.states[block].on_entry {
                break value;
            }
            self.touched.push(block);
            if self.states[block].is_join {
                self.pending.push(block);
                break func.add_param(block, self.ty);
            }
            if block == func.entry || !self.cfg.reaches(block) {
                break func.constant(self.ty, 0);
            }
            block = self.dominators.parent(block);
            if let Some(value) = self.states[block].at_end {
                break value;
            }
        };
        self.touched[climbed..].iter().for_each(|&block| self.states[block].on_entry = Some(value));
        value
    }

    fn pass_arguments(&mut self, func: &mut Function) {
        while let Some(join) = self.pending.pop() {
            for pred in self.cfg.preds(join) {
                let value = self.states[pred.block].at_end.unwrap_or_else(|| self.on_entry(func, pred.block));
                func[pred.block].edges[pred.edge].args.push(value);
            }
        }
    }
}
