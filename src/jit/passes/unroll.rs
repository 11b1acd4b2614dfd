//! Unrolls small counted loops that make many trips, which saves most of their tests and branches.
//!
//! Assumes that the counter reaches its limit without wrapping, which a test ahead of the loop makes sure of. The
//! copies keep the order of all that they do, checks included.

use rustc_hash::FxHashMap;

use super::strip::{self, Strip};
use crate::jit::analysis::Flow;
use crate::jit::analysis::counted::Counted;
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;

/// The trips that share one test. More would save little, and leave more trips to the original loop.
const COPIES: usize = 4;
/// In a larger loop the test and the branch are too small a part to be worth the copies.
const MAX_INSTRUCTIONS: usize = 12;
const MIN_TRIPS: f64 = 24.0;

pub fn run(func: &mut Function, flow: &Flow, cx: &mut Compilation) -> bool {
    let (mut changed, least_trips) = (false, if cx.ignores_profit() { None } else { Some(MIN_TRIPS) });
    for this in flow.loops.all.keys() {
        let Some((block, counted, step)) = strip::find(func, flow, this, least_trips) else { continue };
        let is_slow = |&inst: &Value| {
            use Binary::*;
            matches!(
                func[inst],
                Op::Call(_) | Op::NewObject(_) | Op::NewArray(..) | Op::Binary(Div | DivUn | Rem | RemUn, ..)
            )
        };
        let is_small = func[block].insts.len() <= MAX_INSTRUCTIONS && !func[block].insts.iter().any(is_slow);
        if is_small {
            unroll(func, block, &counted, step);
            changed = true;
        }
    }
    changed
}

fn unroll(func: &mut Function, block: Block, counted: &Counted, step: i64) {
    let data = func[block].clone();
    let mut at = Cursor::new(func, counted.preheader);
    let strip = Strip::guard(&mut at, counted, COPIES as i64 * step);
    let header = at.new_block();
    at.enter(header, &strip.original.args);
    let mut state: Vec<Value> = data.params.iter().map(|&param| at.func.add_param(header, at.func.ty(param))).collect();
    for _ in 0..COPIES {
        let mut copies: FxHashMap<Value, Value> = data.params.iter().copied().zip(state).collect();
        for &inst in &data.insts {
            let ValueData { mut op, ty, site } = at.func.values[inst].clone();
            op.map_args(|arg| copies.get(&arg).copied().unwrap_or(arg));
            copies.insert(inst, at.func.append(header, op, ty, site));
        }
        state = data.edges[counted.back_edge].args.iter().map(|arg| copies.get(arg).copied().unwrap_or(*arg)).collect();
    }
    let position = data.params.iter().position(|&param| param == counted.counter).expect("it is a parameter");
    strip.repeat(&mut at, counted, state[position], &state, COPIES);
    at.enter(block, &state);
}
