//! The second pass of an exception, `leave` and the lock of a synchronized method, all as ordinary blocks.
//!
//! A failure goes to its clause's *landing*, which takes the exception, and on to the clause's *dispatch*, which
//! enters the handler or passes on to the next dispatch. After the outermost clause comes the method's own, which
//! releases the lock and resumes. A `finally` is entered with the number of the place to go on at. A small one is
//! translated twice, so that the usual path has no such number and never meets the exceptional one.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::*;
use crate::metadata::ClauseKind as CilClause;
use crate::types::{all_wrap_thrown_objects, core};

/// In bytes of IL.
const MAX_COPIED_FINALLY: usize = 128;

/// A clause, or else the method as a whole.
type Guard = Option<usize>;

#[derive(Default)]
pub struct Handlers {
    landings: FxHashMap<Guard, BlockId>,
    dispatches: FxHashMap<Guard, BlockId>,
    undispatched: Vec<Guard>,
    /// The exception on its way to a handler, and the count of filters that will decline it.
    in_flight: Option<(Reg, Reg)>,
    /// The same, for each clause while its handler runs.
    held: FxHashMap<usize, (Reg, Reg)>,
    /// By the clause, and whether it is the copy for normal paths.
    finallys: BTreeMap<(usize, bool), Finally>,
    /// By a clause and the target of a `leave`: the block that runs its `finally`, and all after it.
    leaves: FxHashMap<(usize, usize), BlockId>,
    lock: Option<Reg>,
}

struct Finally {
    selector: Reg,
    /// Where each `endfinally` goes.
    end: BlockId,
    continuations: Vec<BlockId>,
}

impl Handlers {
    pub fn next_to_dispatch(&mut self) -> Option<Guard> {
        self.undispatched.pop()
    }
}

fn exception_regs(code: &mut Builder) -> (Reg, Reg) {
    (code.new_reg(Kind::Ref, Role::Lasting), code.new_reg(Kind::I32, Role::Lasting))
}

impl Translator<'_> {
    fn in_flight(&mut self) -> (Reg, Reg) {
        *self.handlers.in_flight.get_or_insert_with(|| exception_regs(&mut self.code))
    }

    fn held(&mut self, clause: usize) -> (Reg, Reg) {
        *self.handlers.held.entry(clause).or_insert_with(|| exception_regs(&mut self.code))
    }

    fn position_of(&self, guard: Guard) -> u32 {
        guard.map_or_else(|| self.method.il_size(), |clause| self.source.regions.clauses[clause].handler.start)
    }

    /// A whole block, made while another may be under way.
    fn side_block(&mut self, offset: u32, ops: impl IntoIterator<Item = Op>, exit: Exit) -> BlockId {
        let id = self.code.new_block(offset, None);
        let block = &mut self.code.blocks[id];
        (block.insts, block.exit) = (ops.into_iter().map(|op| Inst { op, offset }).collect(), exit);
        id
    }

    pub(super) fn landing(&mut self, guard: Guard) -> Option<BlockId> {
        if guard.is_none() && self.handlers.lock.is_none() {
            return None;
        }
        if !self.handlers.landings.contains_key(&guard) {
            let (exception, declined) = self.in_flight();
            let landing = self.side_block(
                self.position_of(guard),
                [Op::Catch { exception, declined }],
                Exit::Return(SmallVec::new()),
            );
            self.code.blocks[landing].exit = Exit::Jump(self.dispatch(guard));
            self.handlers.landings.insert(guard, landing);
        }
        Some(self.handlers.landings[&guard])
    }

    fn dispatch(&mut self, guard: Guard) -> BlockId {
        let position = self.position_of(guard);
        *self.handlers.dispatches.entry(guard).or_insert_with(|| {
            self.handlers.undispatched.push(guard);
            self.code.new_block(position, None)
        })
    }

    pub(super) fn build_dispatch(&mut self, guard: Guard) -> Result<()> {
        let (exception, declined) = self.in_flight();
        let start = self.position_of(guard);
        self.code.start_instruction(start);
        self.code.switch_to(self.handlers.dispatches[&guard]);
        let Some(clause) = guard else {
            self.unlock()?;
            self.code.end(Exit::Resume { exception, declined: declined.into() });
            return Ok(());
        };
        let outer = self.source.regions.outer(clause);
        let seen = match self.source.regions.clauses[clause].kind {
            CilClause::Finally | CilClause::Fault => return self.dispatch_to_finally(clause),
            CilClause::Catch(token) => {
                let seen = self.as_handlers_see(exception)?;
                let ty = self.method.resolve_type(token)?;
                if ty.is_interface() {
                    // Only the thrown object's class and its bases count.
                    let outer = self.dispatch(outer);
                    self.code.end(Exit::Jump(outer));
                    return Ok(());
                } else if ty != core().object() {
                    let caught = self.code.define(Kind::Ref, |dst| Op::IsInstance { dst, object: seen, ty });
                    let missed = self.code.split(Test::new(Cond::Ne, caught.into(), Operand::NULL));
                    self.code.blocks[missed].exit = Exit::Jump(self.dispatch(outer));
                }
                seen
            }
            CilClause::Filter(_) => {
                let missed = self.code.split(Test::new(Cond::Eq, declined.into(), Operand::int(0)));
                let op = Op::Binary { op: Binary::Sub, dst: declined, left: declined.into(), right: Operand::int(1) };
                self.code.blocks[missed].insts.push(Inst { op, offset: start });
                self.code.blocks[missed].exit = Exit::Jump(self.dispatch(outer));
                self.as_handlers_see(exception)?
            }
        };
        let (held, _) = self.held(clause);
        self.code.copy(held, seen.into());
        self.enter_handler(start, Some(seen))
    }

    /// Unless all assemblies want a thrown object wrapped, it travels bare, and those that do wrap it for themselves.
    /// If they all do, one that is emitted or loaded later may have to unwrap it.
    fn as_handlers_see(&mut self, thrown: Reg) -> Result<Reg> {
        let helper = match (all_wrap_thrown_objects(), self.method.module().wraps_thrown_objects()) {
            (false, true) => "Wrap",
            (true, false) => "Unwrap",
            _ => return Ok(thrown),
        };
        let handler = self.landing(self.source.regions.guard(self.source.flow.block_at(self.code.offset)));
        let guarded = self.code.new_block(self.code.offset, handler);
        self.code.continue_in(guarded);
        let seen = self.call_function(core().helper(helper), &[self.code.value(thrown)])?;
        self.code.convert_to_reg(seen, Kind::Ref)
    }

    fn dispatch_to_finally(&mut self, clause: usize) -> Result<()> {
        let ((exception, declined), held) = (self.in_flight(), self.held(clause));
        self.code.copy(held.0, exception.into());
        self.code.copy(held.1, declined.into());
        let handler = self.source.regions.clauses[clause].handler.clone();
        let restore = [Op::Move { dst: exception, src: held.0.into() }, Op::Move { dst: declined, src: held.1.into() }];
        let outer = self.dispatch(self.source.regions.outer(clause));
        let resume = self.side_block(handler.end - 1, restore, Exit::Jump(outer));
        let select = self.select_continuation(clause, false, resume);
        self.code.emit(select);
        self.enter_handler(handler.start, None)
    }

    /// Ends the present block with a jump to a handler or a filter.
    pub(super) fn enter_handler(&mut self, start: u32, exception: Option<Reg>) -> Result<()> {
        self.stack.reset(Shape::EMPTY);
        self.push_result(exception.map(|exception| self.code.value(exception)))?;
        let shape = self.stack.settle(&mut self.code)?;
        let block = self.source.flow.block_at(start);
        let handler = self.arrive(Visit { block, is_normal_copy: false }, shape)?;
        self.code.end(Exit::Jump(handler));
        Ok(())
    }

    fn finally(&mut self, clause: usize, is_normal_copy: bool) -> &mut Finally {
        let position = self.source.regions.clauses[clause].handler.end - 1;
        self.handlers.finallys.entry((clause, is_normal_copy)).or_insert_with(|| Finally {
            selector: self.code.new_reg(Kind::I32, Role::Lasting),
            end: self.code.new_block(position, None),
            continuations: Vec::new(),
        })
    }

    /// The instruction that makes a `finally` go on at `continuation`.
    fn select_continuation(&mut self, clause: usize, is_normal_copy: bool, continuation: BlockId) -> Op {
        let finally = self.finally(clause, is_normal_copy);
        finally.continuations.push(continuation);
        Op::Move { dst: finally.selector, src: Operand::int(finally.continuations.len() as i32 - 1) }
    }

    pub(super) fn connect_finally_exits(&mut self) {
        for Finally { selector, end, mut continuations } in std::mem::take(&mut self.handlers.finallys).into_values() {
            let default = continuations.pop().expect("a finally is translated once something enters it");
            self.code.blocks[end].exit = match continuations[..] {
                [] => Exit::Jump(default),
                [then] => Exit::Branch {
                    test: Test::new(Cond::Eq, selector.into(), Operand::int(0)),
                    then,
                    otherwise: default,
                },
                _ => Exit::Switch { index: selector, cases: continuations.into(), default },
            };
        }
    }

    pub(super) fn leave(&mut self, offset: u32) -> Result<()> {
        let Source { flow, regions, .. } = self.source;
        let target = flow.block_at(offset);
        let mut next = self.arrive(Visit { block: target, ..self.visit }, Shape::EMPTY)?;
        for clause in regions.check_leave(flow, self.visit.block, target)?.into_iter().rev() {
            next = match self.handlers.leaves.get(&(clause, target)) {
                Some(&known) => known,
                None => self.call_finally(clause, next)?,
            };
            self.handlers.leaves.insert((clause, target), next);
        }
        self.code.end(Exit::Jump(next));
        Ok(())
    }

    fn call_finally(&mut self, clause: usize, continuation: BlockId) -> Result<BlockId> {
        let Source { flow, regions, .. } = self.source;
        let handler = &regions.clauses[clause].handler;
        let is_normal_copy = handler.len() <= MAX_COPIED_FINALLY && !regions.has_regions_in_handler(clause);
        let select = self.select_continuation(clause, is_normal_copy, continuation);
        let finally = self.arrive(Visit { block: flow.block_at(handler.start), is_normal_copy }, Shape::EMPTY)?;
        // By this a `rethrow` knows that no exception has led here.
        let clear = self.source.rethrows_in_finally.then(|| Op::Move { dst: self.held(clause).0, src: Operand::NULL });
        Ok(self.side_block(self.code.offset, [select].into_iter().chain(clear), Exit::Jump(finally)))
    }

    pub(super) fn end_finally(&mut self) -> Result<()> {
        let region = self.source.regions.innermost(self.visit.block).filter(|it| it.part == Part::FinallyOrFault);
        let Some(region) = region else { return invalid("`endfinally` is not directly in a finally or a fault") };
        let end = self.finally(region.clause, self.visit.is_normal_copy).end;
        self.code.end(Exit::Jump(end));
        Ok(())
    }

    pub(super) fn end_filter(&mut self) -> Result<()> {
        if self.source.regions.innermost(self.visit.block).is_none_or(|region| region.part != Part::Filter) {
            return invalid("`endfilter` is not in a filter");
        }
        let verdict = self.pop_reg(Kind::I32)?;
        self.require_empty_stack("`endfilter`")?;
        self.code.end(Exit::Return(SmallVec::from_elem(verdict.into(), 1)));
        Ok(())
    }

    /// Throws the exception of the innermost handler that has one. A `finally` has one only if it was not left normally.
    pub(super) fn rethrow(&mut self) -> Result<()> {
        let regions = &self.source.regions;
        if regions.handler(self.visit.block).is_none() {
            return invalid("`rethrow` is not in a catch, or in any other handler");
        }
        for region in regions.around(self.visit.block).filter(|region| region.part != Part::Try) {
            let exception = if region.part == Part::Filter { self.params[1] } else { self.held(region.clause).0 };
            let is_certain = region.part != Part::FinallyOrFault;
            let without = (!is_certain).then(|| self.code.split(Test::new(Cond::Ne, exception.into(), Operand::NULL)));
            self.code.end(Exit::Throw { exception, rethrow: true });
            let Some(without) = without else { return Ok(()) };
            self.code.switch_to(without);
        }
        self.raise("System.InvalidProgramException", "`rethrow` has no exception to throw.")
    }

    /// Ends the block by throwing a new exception of the class with this full name.
    pub(super) fn raise(&mut self, class: &str, message: &str) -> Result<()> {
        let literal = |text: &str| Value::Symbol(Symbol::String(text.encode_utf16().collect::<Vec<_>>().leak()));
        let exception = self.call_function(core().helper("NewException"), &[literal(class), literal(message)])?;
        let exception = self.code.convert_to_reg(exception, Kind::Ref)?;
        self.code.end(Exit::Throw { exception, rethrow: false });
        Ok(())
    }

    /// For an error that .NET reports when the instruction runs, and not when its method is compiled.
    pub(super) fn raise_error(&mut self, error: &LoadError) -> Result<()> {
        let (namespace, name) = error.class.exception();
        self.raise(&format!("{namespace}.{name}"), &error.message)
    }

    pub(super) fn lock(&mut self) -> Result<()> {
        let owner = self.method.owner();
        let object =
            if self.method.is_static() { Value::Symbol(Symbol::TypeObject(owner)) } else { self.load_variable(0) };
        let (object, lock) = (self.code.convert(object, Kind::Ref)?, self.code.new_reg(Kind::Ref, Role::Lasting));
        self.code.copy(lock, object);
        self.handlers.lock = Some(lock);
        self.call_procedure(core().helper("MonitorEnter"), &[self.code.value(lock)])
    }

    pub(super) fn unlock(&mut self) -> Result<()> {
        let Some(lock) = self.handlers.lock else { return Ok(()) };
        // In a block of its own, as a failure to unlock must not lead to unlocking again.
        let unguarded = self.code.new_block(self.code.offset, None);
        self.code.continue_in(unguarded);
        self.call_procedure(core().helper("MonitorExit"), &[self.code.value(lock)])
    }
}
