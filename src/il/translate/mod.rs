//! CIL to register code, in one pass over the blocks that can be reached.
//!
//! A block is translated with the stack that first reaches it. If a wider one comes later (a `float64` where a
//! `float32` was), the block is translated again, and the first translation becomes a stub that widens and jumps.
//! A branch on a constant is folded, so the tokens of its dead arm are never resolved.

mod accessors;
mod arrays;
mod calls;
mod casts;
mod control;
mod conversions;
mod folding;
mod handlers;
mod instructions;
mod intrinsics;
mod memory;
mod modules;
mod native_calls;
mod numbers;
mod objects;
mod origins;
mod portable;
mod structure;
mod stubs;
mod threading;
mod tokens;
mod trivial_calls;
mod variables;
mod x86;

use smallvec::SmallVec;

use self::control::Arrivals;
use self::handlers::Handlers;
use self::modules::Modules;
use self::origins::Origins;
use self::variables::Variables;
use super::builder::{Builder, Role};
use super::code::*;
use super::failure::{Result, invalid, invalid_at};
use super::finish::{finish, number_call_sites};
use super::flow::Flow;
use super::patchpoints::{self, Site};
use super::regions::{Part, Regions};
use super::stack::{Shape, Stack};
use super::value::Value;
use super::{convention, flat_signature};
use crate::metadata::{self, opcodes};
use crate::types::{ErrorClass, LoadError, Method, MethodKind, Type};

/// A method's CIL, and what is known of it before translation.
#[derive(Default)]
struct Source {
    flow: Flow,
    regions: Regions,
    variables: Variables,
    traits: Traits,
    rethrows_in_finally: bool,
}

#[derive(Clone, Copy, Default)]
struct Prefixes {
    tail: bool,
    volatile: bool,
    readonly: bool,
    constrained: Option<Type>,
}

/// One translation of a block of the IL. A `finally` may have a second, for the paths that no exception takes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Visit {
    block: usize,
    is_normal_copy: bool,
}

/// The state of the walk over one body: a method, a filter or a stub.
struct Translator<'a> {
    method: Method,
    source: &'a Source,
    code: Builder,
    stack: Stack,
    origins: Origins,
    modules: Modules,
    params: SmallVec<[Reg; 8]>,
    homes: variables::Homes,
    arrivals: Arrivals,
    handlers: Handlers,
    sites: Vec<Site>,
    visit: Visit,
    /// The index of the instruction after the present one.
    next: usize,
    prefixes: Prefixes,
    /// The class whose constructor this block last asked for.
    initialized: Option<Type>,
}

pub fn method(method: Method) -> Result<Body> {
    method.load()?;
    let is_instruction = || folding::is_instruction(method) || portable::scalar_row(method).is_some();
    let has_cil = method.kind() == MethodKind::Il && !is_instruction();
    let mut body = if has_cil { from_cil(method)? } else { stubs::body(method)? };
    number_call_sites(&mut body);
    Ok(body)
}

fn from_cil(method: Method) -> Result<Body> {
    let cil = method.body()?;
    if method.is_vararg() {
        return Err(calls::refuse_varargs(method).into());
    }
    let flow = Flow::of(&cil)?;
    let regions = Regions::of(cil.clauses, &flow)?;
    let variables = Variables::of(method, method.resolve_locals(cil.locals)?, &flow, &regions)?;
    let rethrows_in_finally = (0..flow.blocks.len()).any(|block| {
        flow.last_instruction(block).op == opcodes::Op::Rethrow
            && regions.handler(block).is_some_and(|it| it.part == Part::FinallyOrFault)
    });
    let source = Source { traits: traits(&flow, &regions), rethrows_in_finally, flow, regions, variables };
    if !method.is_trusted() {
        structure::check(&source)?;
    }

    let mut translator = Translator::for_method(method, &source);
    translator.sites = vec![Site::default(); source.flow.blocks.len()];
    translator.enter_method().map_err(|failure| failure.at(0))?;
    translator.run()?;

    let (variables, filter_slot) = translator.homes.describe(&source.variables);
    let sites = std::mem::take(&mut translator.sites);
    let mut body = Body { variables, filter_slot, traits: source.traits, ..translator.finish()? };
    body.clauses =
        source.regions.innermost_clauses_first().map(|it| clause(method, &source, it)).collect::<Result<_>>()?;
    body.patchpoints = patchpoints::place(&body, &source.flow, &source.regions, &sites);
    Ok(body)
}

fn traits(flow: &Flow, regions: &Regions) -> Traits {
    let mut traits = Traits::default();
    (0..flow.blocks.len()).flat_map(|block| flow.back_edge_targets(block)).for_each(|head| {
        traits.back_edge = true;
        traits.loop_in_handler |= regions.handler(head).is_some();
    });
    for instruction in &flow.instructions {
        traits.localloc |= instruction.op == opcodes::Op::Localloc;
        traits.explicit_tail_call |= instruction.op == opcodes::Op::Tail;
    }
    traits
}

fn clause(method: Method, source: &Source, index: usize) -> Result<Clause> {
    let clause = &source.regions.clauses[index];
    let kind = match clause.kind {
        metadata::ClauseKind::Catch(token) => ClauseKind::Catch(method.resolve_type(token)?),
        metadata::ClauseKind::Filter(start) => ClauseKind::Filter(filter(method, source, start)?.leak()),
        metadata::ClauseKind::Finally | metadata::ClauseKind::Fault => ClauseKind::FinallyOrFault,
    };
    Ok(Clause { try_range: clause.protected.clone(), kind })
}

fn filter(method: Method, source: &Source, start: u32) -> Result<Body> {
    let mut translator = Translator::new(method, source, &[Kind::Ptr, Kind::Ref]);
    translator.code.start_instruction(start);
    translator.modules.start_here(&translator.code);
    translator.homes.shared = Some(Base::Unchecked(translator.params[0]));
    translator.enter_handler(start, Some(translator.params[1]))?;
    translator.run()?;
    translator.finish_with(SmallVec::from_elem(Kind::I32, 1))
}

impl<'a> Translator<'a> {
    fn new(method: Method, source: &'a Source, params: &[Kind]) -> Self {
        let mut code = Builder::new();
        let params = params.iter().map(|&kind| code.new_reg(kind, Role::Lasting)).collect();
        Translator {
            method,
            source,
            code,
            stack: Stack::new(),
            origins: Origins::default(),
            modules: Modules::default(),
            params,
            homes: Default::default(),
            arrivals: Arrivals::new(),
            handlers: Handlers::default(),
            sites: Vec::new(),
            visit: Visit { block: 0, is_normal_copy: false },
            next: 0,
            prefixes: Prefixes::default(),
            initialized: None,
        }
    }

    fn for_method(method: Method, source: &'a Source) -> Self {
        Translator::new(method, source, &flat_signature(method).params)
    }

    fn finish(self) -> Result<Body> {
        let results = convention::flat_results(self.method);
        self.finish_with(results)
    }

    fn finish_with(mut self, results: SmallVec<[Kind; 4]>) -> Result<Body> {
        self.modules.initialize_in(&mut self.code);
        finish(self.code, self.method, self.params.len(), results)
    }

    fn enter_method(&mut self) -> Result<()> {
        if self.source.regions.handler(0).is_some() {
            return invalid("the method starts in a handler");
        }
        // A failure of the prolog must not seem to come from a `try` that starts the method.
        if self.source.regions.guard(0).is_some() {
            self.code.start_instruction(self.method.il_size());
        }
        self.receive_variables()?;
        self.modules.start_here(&self.code);
        self.modules.note(self.method.module());
        if objects::initializes_owner(self.method) {
            self.code.emit(Op::InitClass(self.method.owner()));
        }
        if self.method.is_synchronized() {
            self.lock()?;
        }
        let first = self.arrive(Visit { block: 0, is_normal_copy: false }, Shape::EMPTY)?;
        self.code.end(Exit::Jump(first));
        Ok(())
    }

    fn run(&mut self) -> Result<()> {
        loop {
            let step = if let Some((visit, block, shape)) = self.arrivals.next() {
                self.translate_block(visit, block, shape)
            } else if let Some(clause) = self.handlers.next_to_dispatch() {
                self.build_dispatch(clause)
            } else {
                self.connect_finally_exits();
                return self.build_adapters();
            };
            step.map_err(|failure| failure.at(self.code.offset))?;
        }
    }

    fn translate_block(&mut self, visit: Visit, id: BlockId, shape: Shape) -> Result<()> {
        let Source { flow, regions, .. } = self.source;
        let block = &flow.blocks[visit.block];
        let is_in_filter = regions.innermost(visit.block).is_some_and(|region| region.part == Part::Filter);
        self.code.blocks[id].handler = if is_in_filter { None } else { self.landing(regions.guard(visit.block)) };
        self.code.blocks[id].il_start = Some(block.start);
        self.code.switch_to(id);
        self.stack.reset(shape);
        self.origins.clear();
        (self.visit, self.next, self.prefixes, self.initialized) =
            (visit, block.instructions.start, Prefixes::default(), None);
        if let Some(site) = self.sites.get_mut(visit.block) {
            (site.is_reached, site.has_empty_stack) = (true, shape == Shape::EMPTY);
        }
        let instructions = &flow.instructions[..block.instructions.end];
        while let Some(&instruction) = instructions.get(self.next).filter(|_| self.code.is_in_block()) {
            self.next += 1;
            self.code.start_instruction(instruction.offset);
            if !self.prefix(instruction)? {
                self.instruction(instruction)?;
                self.prefixes = Prefixes::default();
            }
        }
        if self.code.is_in_block() {
            self.jump(flow.last_instruction(visit.block).next)?;
        }
        Ok(())
    }

    /// An instruction after the present one, in the same block.
    fn peek(&self, ahead: usize) -> Option<opcodes::Instruction<'static>> {
        let flow = &self.source.flow;
        flow.instructions[..flow.blocks.get(self.visit.block)?.instructions.end].get(self.next + ahead).copied()
    }

    /// Passes over the next instruction, if it is an `op`.
    fn skip(&mut self, op: opcodes::Op) -> bool {
        let matches = self.peek(0).is_some_and(|next| next.op == op);
        self.next += usize::from(matches);
        matches
    }

    fn push(&mut self, value: Value) -> Result<()> {
        self.origins.note(self.stack.depth(), self.next.checked_sub(1));
        self.stack.push(&mut self.code, value)
    }

    fn push_scalar(&mut self, operand: impl Into<Operand>) -> Result<()> {
        self.push(self.code.value(operand))
    }

    fn push_result(&mut self, result: Option<Value>) -> Result<()> {
        result.map_or(Ok(()), |value| self.push(value))
    }

    fn pop(&mut self) -> Result<Value> {
        self.stack.pop(&mut self.code)
    }

    /// For a value that is read at once: a struct may then stay where it came from.
    fn pop_source(&mut self) -> Result<Value> {
        let value = self.pop()?;
        Ok(self.stack.uncopy(&mut self.code, value, |_| true))
    }

    fn pop_scalar(&mut self) -> Result<Operand> {
        let value = self.pop()?;
        self.code.scalar(value)
    }

    fn pop_reg(&mut self, kind: Kind) -> Result<Reg> {
        let value = self.pop()?;
        self.code.convert_to_reg(value, kind)
    }

    fn require_empty_stack(&self, place: &str) -> Result<()> {
        match self.stack.depth() {
            0 => Ok(()),
            1 => invalid(format!("a value is left on the stack at {place}")),
            depth => invalid(format!("{depth} values are left on the stack at {place}")),
        }
    }
}
