//! Copies blocks. A value and its copies then count as assignments of one variable, which puts SSA form right again.

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Var, Variables};
use crate::jit::analysis::Flow;
use crate::jit::ir::{Block, Function, Ty, Value, ValueData};

#[derive(Default)]
pub struct Copier {
    variables: Variables,
    var_of: SecondaryMap<Value, Option<Var>>,
}

impl Copier {
    /// Gives the copy of the first block.
    pub fn copy(&mut self, func: &mut Function, blocks: &[Block]) -> Block {
        self.copy_all(func, blocks)[&blocks[0]]
    }

    /// Edges among the blocks lead to the copies; nothing else does yet. The block after a `Try` must come with it.
    pub fn copy_all(&mut self, func: &mut Function, blocks: &[Block]) -> FxHashMap<Block, Block> {
        func.resolve_aliases(blocks);
        let size = blocks.iter().map(|&block| func[block].params.len() + func[block].insts.len()).sum();
        let mut values = FxHashMap::with_capacity_and_hasher(size, Default::default());
        self.var_of.resize(func.values.len() + size);
        let mut copies = FxHashMap::default();
        for &block in blocks {
            let data = func[block].clone();
            for value in data.values() {
                let ValueData { op, ty, site } = func.values[value].clone();
                let copy = func.add_value(op, ty, site);
                values.insert(value, copy);
                if ty != Ty::Void {
                    self.var_of[copy] = Some(*self.var_of[value].get_or_insert_with(|| self.variables.declare(ty)));
                }
            }
            copies.insert(block, func.blocks.push(data));
        }
        let map = |value: Value| values.get(&value).copied().unwrap_or(value);
        for block in blocks {
            let data = &mut func.blocks[copies[block]];
            for value in data.params.iter_mut().chain(&mut data.insts) {
                *value = map(*value);
                func.values[*value].op.map_args(map);
            }
            data.map_exit_args(map);
            data.edges.iter_mut().for_each(|edge| edge.to = copies.get(&edge.to).copied().unwrap_or(edge.to));
        }
        copies
    }

    /// Makes each use of a copied value take whichever copy ran last.
    pub fn repair(mut self, func: &mut Function) -> Flow {
        let mut defined_in = func.value_map::<Option<Block>>();
        let mut stale = Vec::with_capacity(16);
        let flow = Flow::new(func);
        func.resolve_all_aliases(&flow.cfg.order);
        for &block in &flow.cfg.order {
            for value in func[block].values() {
                if let Some(var) = self.var_of[value] {
                    self.variables.define(var, block, value);
                    defined_in[value] = Some(block);
                }
            }
            let is_stale = |value: Value| self.var_of[value].is_some() && defined_in[value] != Some(block);
            stale.clear();
            for &inst in &func[block].insts {
                func[inst].each_arg(|arg| stale.extend(is_stale(arg).then_some(arg)));
            }
            func[block].each_exit_arg(|arg| stale.extend(is_stale(arg).then_some(arg)));
            if !stale.is_empty() {
                stale.sort_unstable();
                stale.dedup();
                self.renew(func, block, &stale);
            }
        }
        self.variables.resolve_in(flow, func)
    }

    fn renew(&mut self, func: &mut Function, block: Block, stale: &[Value]) {
        let vars = stale.iter().filter_map(|&value| self.var_of[value]);
        let fresh: SmallVec<[Value; 8]> = vars.map(|var| self.variables.on_entry(func, var, block)).collect();
        let map = |value: Value| stale.binary_search(&value).map_or(value, |index| fresh[index]);
        for &inst in &func.blocks[block].insts {
            func.values[inst].op.map_args(map);
        }
        func[block].map_exit_args(map);
    }
}
