//! The rules of the IR. Here: the shape of each exit, and definitions that dominate their uses.

mod guards;
mod lifetimes;
mod memory;
mod types;

use cranelift_entity::SecondaryMap;

use crate::jit::analysis::Flow;
use crate::jit::ir::*;
pub use guards::Earlier;

type Checked = Result<(), String>;

/// A block, and the number of its instructions that have run.
type Point = (Block, usize);

/// Where each value becomes available.
type Definitions = SecondaryMap<Value, Option<Point>>;

/// `earlier` is the function before the last pass.
pub fn check(func: &Function, flow: &Flow, earlier: Option<&Earlier>) -> Checked {
    require(flow.cfg.describes(func), "the graph has changed since it was analysed")?;
    require(flow.cfg.preds(func.entry).is_empty(), "the entry has a predecessor")?;
    let at_exit = |block: Block| move |flaw| format!("{flaw}, at the exit of {block}");
    flow.cfg.order.iter().try_for_each(|&block| check_exit(func, flow, &func[block]).map_err(at_exit(block)))?;
    let context = Context { func, flow, definitions: definitions(func, flow)? };
    for &block in &flow.cfg.order {
        let data = &func[block];
        for (position, &inst) in data.insts.iter().enumerate() {
            let result = context.check_inst(inst, (block, position));
            result.map_err(|flaw| format!("{flaw}, in `{}` of {block}", func.print_op(inst)))?;
        }
        let mut result = Ok(());
        data.each_exit_arg(|arg| result = result.clone().and(context.check_use(arg, (block, data.insts.len()))));
        result.and_then(|()| types::check_exit(func, data)).map_err(at_exit(block))?;
    }
    earlier.map_or(Ok(()), |earlier| earlier.check_motion(&context))
}

fn require(holds: bool, flaw: &str) -> Checked {
    if holds { Ok(()) } else { Err(flaw.into()) }
}

struct Context<'a> {
    func: &'a Function,
    flow: &'a Flow,
    definitions: Definitions,
}

impl Context<'_> {
    fn check_inst(&self, inst: Value, point: Point) -> Checked {
        let mut result = Ok(());
        self.func[inst].each_arg(|arg| result = result.clone().and(self.check_use(arg, point)));
        result?;
        require(types::fit(self.func, inst), "the types do not fit")?;
        memory::check_regions(self.func, &self.func[inst])?;
        self.check_barrier(&self.func[inst], point)
    }

    fn check_use(&self, value: Value, point: Point) -> Checked {
        if !self.func[value].is_placeless() && !self.is_available(value, point) {
            return Err(format!("{value} is used where it is not defined"));
        }
        Ok(())
    }

    fn is_available(&self, value: Value, (block, position): Point) -> bool {
        self.definitions[value].is_some_and(|(home, from)| match home == block {
            true => from <= position,
            false => self.flow.dominators.dominates(home, block),
        })
    }
}

fn definitions(func: &Function, flow: &Flow) -> Result<Definitions, String> {
    let mut definitions = Definitions::new();
    for &block in &flow.cfg.order {
        let data = &func[block];
        let params = data.params.iter().map(|&param| (param, 0));
        for (value, from) in params.chain(data.insts.iter().copied().zip(1..)) {
            let is_in_place = (func[value] == Op::Param) == (from == 0);
            let home = if data.tried() == Some(value) { (data.edges[0].to, 0) } else { (block, from) };
            if definitions[value].replace(home).is_some() || !is_in_place {
                return Err(format!("{value} does not belong in {block}"));
            }
        }
    }
    Ok(definitions)
}

fn check_exit(func: &Function, flow: &Flow, data: &BlockData) -> Checked {
    let edges = data.edges.len();
    let is_well_formed = match &data.exit {
        Exit::Jump => edges == 1,
        Exit::Branch(_) => edges == 2,
        Exit::Switch(_, table) => edges > 0 && table.iter().all(|&edge| (edge as usize) < edges),
        Exit::Try => {
            edges == 2
                && data.tried().is_some_and(|inst| func[inst].can_fail())
                && flow.cfg.preds(data.edges[0].to).len() == 1
        }
        Exit::Return(_) | Exit::TailCall(_) | Exit::Fail | Exit::Unreachable => edges == 0,
    };
    require(is_well_formed, "the exit is malformed")
}
