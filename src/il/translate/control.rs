//! Branches, joins and returns.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::*;
use crate::il::convention::Passing;
use crate::il::value::describe;

/// The blocks of the IL that have been reached, and with what stack.
pub struct Arrivals {
    known: FxHashMap<Visit, (BlockId, Shape)>,
    untranslated: BinaryHeap<Reverse<Visit>>,
    adapters: Vec<Adapter>,
}

/// A block that only widens the stack on the way to another.
struct Adapter {
    block: BlockId,
    from: Shape,
    to: Shape,
    target: BlockId,
}

impl Arrivals {
    pub fn new() -> Arrivals {
        let known = FxHashMap::with_capacity_and_hasher(14, Default::default());
        Arrivals { known, untranslated: BinaryHeap::new(), adapters: Vec::new() }
    }

    /// In the order of the IL, so that most joins have seen all their stacks.
    pub fn next(&mut self) -> Option<(Visit, BlockId, Shape)> {
        let Reverse(visit) = self.untranslated.pop()?;
        while self.untranslated.peek() == Some(&Reverse(visit)) {
            self.untranslated.pop();
        }
        let (block, shape) = self.known[&visit];
        Some((visit, block, shape))
    }
}

impl Translator<'_> {
    /// The block to jump to, with a settled stack of this shape.
    pub(super) fn arrive(&mut self, visit: Visit, shape: Shape) -> Result<BlockId> {
        let start = self.source.flow.blocks[visit.block].start;
        let known = self.arrivals.known.get(&visit).copied();
        let wide = known.map_or(Ok(shape), |(_, known)| self.stack.join(known, shape, start))?;
        let target = match known {
            Some((block, known)) if known == wide => block,
            _ => {
                let target = self.code.new_block(start, None);
                self.arrivals.adapters.extend(known.map(|(block, from)| Adapter { block, from, to: wide, target }));
                self.arrivals.known.insert(visit, (target, wide));
                self.arrivals.untranslated.push(Reverse(visit));
                target
            }
        };
        if shape == wide {
            return Ok(target);
        }
        let block = self.code.new_block(self.code.offset, None);
        self.arrivals.adapters.push(Adapter { block, from: shape, to: wide, target });
        Ok(block)
    }

    pub(super) fn build_adapters(&mut self) -> Result<()> {
        for Adapter { block: id, from, to, target } in std::mem::take(&mut self.arrivals.adapters) {
            let block = &mut self.code.blocks[id];
            (block.insts, block.il_start, block.handler) = (Vec::new(), None, None);
            self.code.start_instruction(self.code.positions[id.as_u32() as usize]);
            self.code.switch_to(id);
            self.stack.widen(&mut self.code, from, to)?;
            self.code.end(Exit::Jump(target));
        }
        Ok(())
    }

    /// An edge from the present block to an IL offset.
    fn edge(&mut self, offset: u32, shape: Shape) -> Result<BlockId> {
        let Source { flow, regions, .. } = self.source;
        let block = flow.block_at(offset);
        if regions.check_branch(flow, self.visit.block, block)? {
            self.require_empty_stack("the start of a try block")?;
        }
        self.arrive(Visit { block, ..self.visit }, shape)
    }

    pub(super) fn jump(&mut self, offset: u32) -> Result<()> {
        let shape = self.stack.settle(&mut self.code)?;
        let target = self.edge(offset, shape)?;
        self.code.end(Exit::Jump(target));
        Ok(())
    }

    pub(super) fn branch(&mut self, test: Test, target: u32, next: u32) -> Result<()> {
        if let Some(holds) = test.outcome() {
            if let Some(site) = self.sites.get_mut(self.source.flow.block_at(if holds { next } else { target })) {
                site.folded_refs += 1;
            }
            if let Some(site) = self.sites.get_mut(self.visit.block) {
                site.has_folded_back_edge = !holds;
            }
            return self.jump(if holds { target } else { next });
        }
        let shape = self.stack.settle(&mut self.code)?;
        let (then, otherwise) = (self.edge(target, shape)?, self.edge(next, shape)?);
        self.code.end(Exit::Branch { test, then, otherwise });
        Ok(())
    }

    pub(super) fn switch(&mut self, cases: opcodes::SwitchTargets, next: u32) -> Result<()> {
        let mut index = self.pop_scalar()?;
        let shape = self.stack.settle(&mut self.code)?;
        let cases = cases.iter().map(|case| self.edge(case, shape)).collect::<Result<Box<_>>>()?;
        let default = self.edge(next, shape)?;
        match self.code.kind(index) {
            Kind::I32 => {}
            Kind::I64 => {
                let then = self.code.sibling_block();
                let (left, right) = (self.code.in_reg(index).into(), Operand::Const(Kind::I64, cases.len() as i64));
                self.code.end(Exit::Branch { test: Test::new(Cond::LtUn, left, right), then, otherwise: default });
                self.code.switch_to(then);
                index = self.code.unary(Unary::Wrap, Kind::I32, index);
            }
            kind => return invalid(format!("`switch` takes an integer, not {}", describe(kind))),
        }
        let index = self.code.in_reg(index);
        self.code.end(Exit::Switch { index, cases, default });
        Ok(())
    }

    pub(super) fn ret(&mut self) -> Result<()> {
        let is_void = matches!(Passing::of(self.method.signature().result), Passing::Void);
        let value = if is_void { None } else { Some(self.pop_source()?) };
        self.require_empty_stack("`ret`")?;
        // F# declares a reference as the result of a filter in `seq { try ... with }`, which gives 0 or 1. .NET lets it.
        if let Some(number @ Value::Scalar(operand, _)) = value
            && self.code.kind(operand) == Kind::I32
            && self.method.signature().result.is_reference()
            && !number.is_null()
        {
            let word = self.code.convert(number, Kind::I64)?;
            return self.return_value(Some(self.code.value(word)));
        }
        self.return_value(value)
    }

    pub(super) fn return_value(&mut self, value: Option<Value>) -> Result<()> {
        let ty = self.method.signature().result;
        let mut results = SmallVec::new();
        match (value, Passing::of(ty)) {
            (Some(value), Passing::Memory) => {
                self.code.store(ty, Address::new(Base::Unchecked(self.result_pointer()), 0), value)?
            }
            (Some(value), _) => self.flatten(value, ty, &mut results)?,
            (None, _) => {}
        }
        self.unlock()?;
        self.code.end(Exit::Return(results.into_iter().collect()));
        Ok(())
    }

    /// Where the method puts a large result.
    pub(super) fn result_pointer(&self) -> Reg {
        self.params[self.params.len() - 1]
    }
}
