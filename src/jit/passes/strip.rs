//! A loop that makes several trips at once, put ahead of a counted loop of one block.
//!
//! It always leaves the last trip, at least, to the original. So nothing after the loop changes.

use crate::jit::analysis::counted::Counted;
use crate::jit::analysis::{Flow, Loop};
use crate::jit::ir::*;

/// The loop's one block, if it makes enough trips and counts by a constant towards its limit; and that constant.
pub fn find(func: &Function, flow: &Flow, this: Loop, least_trips: Option<f64>) -> Option<(Block, Counted, i64)> {
    let &[block] = flow.loops.blocks(this) else { return None };
    let preheader = flow.preheader(func, this)?;
    least_trips.is_none_or(|least| trips(func, preheader, block) >= least).then_some(())?;
    let counted = Counted::find(func, flow, this, |value| func[block].values().all(|inside| inside != value))?;
    let step = func.as_const(counted.step).filter(|&step| step != 0 && (step > 0) == counted.ascends())?;
    Some((block, counted, step))
}

/// How often the block runs for each entry.
fn trips(func: &Function, preheader: Block, block: Block) -> f64 {
    func[block].weight / func[preheader].weight
}

pub struct Strip {
    /// The original loop, with its first values.
    pub original: Edge,
    /// The furthest value of the counter from which a whole strip may start.
    bound: Value,
    onward: Cond,
    trips: f64,
}

impl Strip {
    /// Goes on only if the original would take its counter `margin` beyond the first value.
    pub fn guard(at: &mut Cursor, counted: &Counted, margin: i64) -> Strip {
        let (original, trips) =
            (at.func[counted.preheader].edges[0].clone(), trips(at.func, counted.preheader, counted.latch));
        let onward = if counted.ascends() { Cond::Le } else { Cond::Ge };
        let (first, last) = (at.widen(counted.first), counted.last(at));
        let bound = at.binary_const(Binary::Add, last, -margin);
        at.leave_if(at.func.negate(Test::new(onward, first, bound)), original.to, &original.args, 0.05);
        Strip { original, bound: at.unary(Unary::Wrap, Ty::I32, bound), onward, trips }
    }

    /// Ends a strip of `width` trips, and goes on after the last strip. The original is left a few trips.
    pub fn repeat(&self, at: &mut Cursor, counted: &Counted, counter: Value, args: &[Value], width: usize) {
        let go_on = |trips: f64| if trips > 1.0 { 1.0 - 1.0 / trips } else { 0.0 };
        let left = (width as f64 / 2.0).min(self.trips / 2.0);
        let test = Test::new(self.onward, counter, self.bound);
        at.leave_if(test, at.block, args, go_on((self.trips - left) / width as f64).max(0.5));
        let edges = &mut at.func[counted.latch].edges;
        edges[counted.back_edge].likelihood = go_on(left);
        edges[1 - counted.back_edge].likelihood = 1.0 - go_on(left);
    }
}
