//! Making and changing a function.

use std::mem::take;

use cranelift_entity::{EntityRef, PrimaryMap};
use smallvec::{SmallVec, smallvec};

use super::*;

impl Function {
    pub fn new(method: Method, results: SmallVec<[Ty; 4]>) -> Self {
        let mut func = Function {
            entry: Block::new(0),
            results,
            blocks: PrimaryMap::with_capacity(32),
            values: PrimaryMap::with_capacity(128),
            slots: PrimaryMap::new(),
            frames: PrimaryMap::new(),
            filter_slot: None,
            osr_offset: None,
            variables: Vec::new(),
            objects: FxHashMap::default(),
            pins: Vec::new(),
            has_aliases: false,
            vectors: Default::default(),
            placeless: FxHashMap::with_capacity_and_hasher(14, Default::default()),
        };
        let frame = func.frames.push(FrameData { method, caller: None });
        func.add_block(Site { frame, offset: 0 });
        func
    }

    /// Equal constants are the same value.
    pub fn constant(&mut self, ty: Ty, bits: i64) -> Value {
        let bits = if ty == Ty::I32 { i64::from(bits as i32) } else { bits };
        self.placeless_value((ty, false, bits), Op::Const(bits))
    }

    pub fn slot_address(&mut self, slot: Slot) -> Value {
        self.placeless_value((Ty::I64, true, slot.index() as i64), Op::SlotAddress(slot))
    }

    fn placeless_value(&mut self, key: (Ty, bool, i64), op: Op) -> Value {
        let site = Site { frame: Frame::new(0), offset: 0 };
        *self.placeless.entry(key).or_insert_with(|| self.values.push(ValueData { op, ty: key.0, site }))
    }

    pub fn add_block(&mut self, site: Site) -> Block {
        let (params, edges) = (SmallVec::new(), SmallVec::new());
        self.blocks.push(BlockData { params, insts: Vec::new(), exit: Exit::Unreachable, edges, weight: 1.0, site })
    }

    pub fn add_param(&mut self, block: Block, ty: Ty) -> Value {
        let param = self.add_value(Op::Param, ty, self[block].site);
        self[block].params.push(param);
        param
    }

    /// A value that the caller will put in a block.
    pub fn add_value(&mut self, op: Op, ty: Ty, site: Site) -> Value {
        self.values.push(ValueData { op, ty, site })
    }

    pub fn append(&mut self, block: Block, op: Op, ty: Ty, site: Site) -> Value {
        let value = self.add_value(op, ty, site);
        self[block].insts.push(value);
        value
    }

    pub fn set_exit(&mut self, block: Block, exit: Exit, edges: impl IntoIterator<Item = Edge>) {
        let data = &mut self[block];
        data.exit = exit;
        data.edges.clear();
        edges.into_iter().for_each(|edge| data.edges.push(edge));
    }

    pub fn set_jump(&mut self, block: Block, to: Block, args: &[Value]) {
        self.set_exit(block, Exit::Jump, [Edge::with(to, args, 1.0)]);
    }

    /// `likelihood` is that of `then`.
    pub fn set_branch(&mut self, block: Block, test: Test, mut then: Edge, mut otherwise: Edge, likelihood: f64) {
        (then.likelihood, otherwise.likelihood) = (likelihood, 1.0 - likelihood);
        self.set_exit(block, Exit::Branch(test), [then, otherwise]);
    }

    /// Makes the block always take one of its edges.
    pub fn keep_edge(&mut self, block: Block, index: usize) {
        let edge = self[block].edges.swap_remove(index);
        self.set_exit(block, Exit::Jump, [Edge { likelihood: 1.0, ..edge }]);
    }

    /// Sends a failure of the block's last instruction along `handler`, and gives the block in which to go on.
    pub fn set_try(&mut self, block: Block, handler: &Edge) -> Block {
        let next = self.add_block(self[block].site);
        self[next].weight = self[block].weight;
        self.set_exit(block, Exit::Try, [Edge::new(next, 1.0), Edge { likelihood: 0.0, ..handler.clone() }]);
        next
    }

    /// Moves the instructions from `position` on, and the exit, to a new block. The old one is left without an exit.
    pub fn split_block(&mut self, block: Block, position: usize) -> Block {
        let old = &mut self[block];
        let (insts, exit, edges) = (old.insts.split_off(position), take(&mut old.exit), take(&mut old.edges));
        let rest = BlockData { params: smallvec![], insts, exit, edges, weight: old.weight, site: old.site };
        self.blocks.push(rest)
    }

    /// Makes one block of this one and the target of its jump, to which nothing else leads.
    pub fn join_next(&mut self, block: Block) {
        let edge = self[block].edges.pop().expect("the block ends in a jump");
        for (param, &arg) in take(&mut self[edge.to].params).into_iter().zip(&edge.args) {
            self.replace(param, arg);
        }
        let next = &mut self[edge.to];
        let (mut insts, exit, edges) = (take(&mut next.insts), take(&mut next.exit), take(&mut next.edges));
        let data = &mut self[block];
        data.insts.append(&mut insts);
        (data.exit, data.edges) = (exit, edges);
    }

    /// Takes a call out of its block, which is left without an exit. Gives the block in which to go on, whose
    /// parameters stand for the results, and the edge that a failure took.
    pub fn open_call(&mut self, block: Block, position: usize) -> (Block, Option<Edge>) {
        let call = self[block].insts[position];
        let handler = (self[block].tried() == Some(call)).then(|| self[block].edges[1].clone());
        let rest = if handler.is_some() { self[block].edges[0].to } else { self.split_block(block, position + 1) };
        self[block].insts.pop();
        self.set_exit(block, Exit::Unreachable, []);
        let Op::Call(data) = self[call].clone() else { unreachable!("only a call is opened") };
        let results: SmallVec<[Value; 4]> = data.results.iter().map(|&ty| self.add_param(rest, ty)).collect();
        while let Some(&Op::Result(_, index)) = self[rest].insts.first().map(|&inst| &self[inst]) {
            let result = self[rest].insts.remove(0);
            self.replace(result, results[usize::from(index)]);
        }
        results.first().into_iter().for_each(|&first| self.replace(call, first));
        (rest, handler)
    }

    /// Drops the instructions that `keep` refuses, and with the last of them the edge to its handler.
    pub fn retain(&mut self, block: Block, mut keep: impl FnMut(&mut Function, Value) -> bool) -> bool {
        let (tried, mut insts) = (self[block].tried(), take(&mut self[block].insts));
        let count = insts.len();
        insts.retain(|&inst| keep(self, inst));
        if tried.is_some_and(|tried| insts.last() != Some(&tried) || !self[tried].can_fail()) {
            self.keep_edge(block, 0);
        }
        self[block].insts = insts;
        self[block].insts.len() != count
    }

    /// Puts an empty block on an edge.
    pub fn split_edge(&mut self, block: Block, index: usize) -> Block {
        let Edge { to, args, likelihood, .. } = self[block].edges[index].clone();
        let middle = self.add_block(self[to].site);
        self[middle].weight = self[block].weight * likelihood;
        self.set_jump(middle, to, &args);
        let edge = &mut self[block].edges[index];
        (edge.to, edge.args) = (middle, SmallVec::new());
        middle
    }

    /// The caller takes `old` out of its block. Its uses follow at [`Function::resolve_aliases`].
    pub fn replace(&mut self, old: Value, new: Value) {
        debug_assert!(self.resolve(new) != old);
        (self[old], self.has_aliases) = (Op::Alias(new), true);
    }

    pub fn resolve(&self, value: Value) -> Value {
        resolve(&self.values, value)
    }

    /// Makes the operands of one instruction the values that replaced them.
    #[inline]
    pub fn resolve_args(&mut self, inst: Value) {
        let mut stale = false;
        self[inst].each_arg(|arg| stale |= matches!(self[arg], Op::Alias(_)));
        if stale {
            let mut op = std::mem::replace(&mut self[inst], Op::Param);
            op.map_args(|arg| compress(&mut self.values, arg));
            self[inst] = op;
        }
    }

    #[inline]
    pub fn resolve_exit(&mut self, block: Block) {
        self.blocks[block].map_exit_args(|arg| compress(&mut self.values, arg));
    }

    /// `blocks` are all that can be reached.
    pub fn resolve_all_aliases(&mut self, blocks: &[Block]) {
        self.resolve_aliases(blocks);
        self.has_aliases = false;
    }

    pub fn resolve_aliases(&mut self, blocks: &[Block]) {
        for &block in if self.has_aliases { blocks } else { &[] } {
            for position in 0..self[block].insts.len() {
                self.resolve_args(self[block].insts[position]);
            }
            self.resolve_exit(block);
        }
    }
}

fn resolve(values: &PrimaryMap<Value, ValueData>, mut value: Value) -> Value {
    while let Op::Alias(next) = values[value].op {
        value = next;
    }
    value
}

/// Resolves, and shortens the chain so that long ones are walked once.
#[inline]
fn compress(values: &mut PrimaryMap<Value, ValueData>, value: Value) -> Value {
    if matches!(values[value].op, Op::Alias(_)) { compress_chain(values, value) } else { value }
}

#[inline(never)]
fn compress_chain(values: &mut PrimaryMap<Value, ValueData>, mut value: Value) -> Value {
    let end = resolve(values, value);
    while let Op::Alias(next) = &mut values[value].op {
        value = std::mem::replace(next, end);
    }
    end
}
