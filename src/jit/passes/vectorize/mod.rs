//! Runs a counted loop of one block several trips at a time, in AVX2.
//!
//! An integer sum, or the like, is kept by lane and gathered at the end. Any other value that one trip hands to the
//! next, such as a floating-point sum, is still computed lane after lane, in the program's order.
//!
//! Assumes that the loop cannot fail, and that what one trip writes no other trip of its vector touches, which tests
//! ahead of the loop make sure of. No lane holds a reference.

mod lanes;
mod plan;

use rustc_hash::FxHashMap;

use super::strip::{self, Strip};
use crate::isa;
use crate::jit::analysis::Flow;
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;
use lanes::Lanes;
use plan::{Plan, Role};

const VECTOR_BYTES: i64 = 32;
const MIN_TRIPS: f64 = 8.0;

pub fn run(func: &mut Function, flow: &Flow, cx: &mut Compilation) -> bool {
    if !isa::features().avx2 {
        return false;
    }
    let (mut changed, least_trips) = (false, if cx.ignores_profit() { None } else { Some(MIN_TRIPS) });
    for this in flow.loops.all.keys() {
        let Some((block, counted, 1 | -1)) = strip::find(func, flow, this, least_trips) else { continue };
        let Some(plan) = Plan::new(func, block, counted) else { continue };
        if plan.pays(func) || cx.ignores_profit() {
            let count = func.blocks.len();
            match vectorize(func, &plan) {
                Some(()) => changed = true,
                None => {
                    let mut blocks = Vec::from(std::mem::take(&mut func.blocks));
                    blocks.truncate(count);
                    func.blocks = blocks.into();
                }
            }
        }
    }
    changed
}

/// The vector loop is built aside, and dropped if it needs an instruction that AVX2 lacks.
fn vectorize(func: &mut Function, plan: &Plan) -> Option<()> {
    let (data, counted) = (func[plan.block].clone(), &plan.counted);
    let (firsts, nexts) = (func[counted.preheader].edges[0].args.clone(), &data.edges[counted.back_edge].args);
    let (setup, body) = (func.add_block(data.site), func.add_block(data.site));
    let mut lanes = Lanes::new(Cursor::new(func, body), setup, plan);

    let mut starts = Vec::new();
    for (&param, &first) in data.params.iter().zip(&firsts) {
        starts.push(lanes.declare(param, first)?);
    }
    let mut state = lanes.at.func[body].params.to_vec();
    for &inst in &data.insts {
        lanes.touch_memory(inst)?;
    }
    run_serial_part(&mut lanes, plan, &data, &mut state)?;
    let mut counter = counted.counter;
    for ((&param, &next), value) in data.params.iter().zip(nexts).zip(&mut state) {
        match plan.role(param) {
            Role::Gathered(_) => *value = lanes.vector(next)?,
            Role::Serial => {}
            _ => {
                counter = lanes.at.binary_const(Binary::Add, *value, plan.direction() * i64::from(plan.width));
                *value = counter;
            }
        }
    }

    let mut at = Cursor::new(func, counted.preheader);
    // A vector of small elements is loaded whole, even if only its lower half is used.
    let strip = Strip::guard(&mut at, counted, plan.direction() * i64::from(plan.width.max(7)));
    guard_overlaps(&mut at, plan, &strip);
    at.enter(setup, &[]);
    at.enter(body, &starts);
    strip.repeat(&mut at, counted, counter, &state, plan.width.into());
    let finish = |((&param, first), value)| match plan.role(param) {
        Role::Gathered(gather) => lanes::gather(&mut at, gather, first, value, plan.width),
        _ => value,
    };
    let rest: Vec<Value> = data.params.iter().zip(firsts).zip(state).map(finish).collect();
    at.enter(plan.block, &rest);
    Some(())
}

fn run_serial_part(lanes: &mut Lanes, plan: &Plan, data: &BlockData, state: &mut [Value]) -> Option<()> {
    let is_serial = |value: Value| plan.role(value) == Role::Serial;
    for trip in 0..plan.width {
        let lane = if plan.counted.ascends() { trip } else { plan.width - 1 - trip };
        let mut copies: FxHashMap<Value, Value> = data.params.iter().copied().zip(state.iter().copied()).collect();
        let in_lane = |copies: &FxHashMap<Value, Value>, lanes: &mut Lanes, value| match is_serial(value) {
            true => Some(copies[&value]),
            false => lanes.extract(value, lane),
        };
        for &inst in data.insts.iter().filter(|&&inst| is_serial(inst)) {
            let (mut op, mut is_whole) = (lanes.at.func[inst].clone(), true);
            op.map_args(|arg| {
                let copy = in_lane(&copies, lanes, arg);
                is_whole &= copy.is_some();
                copy.unwrap_or(arg)
            });
            copies.insert(inst, is_whole.then(|| lanes.at.emit(op, lanes.at.func.ty(inst)))?);
        }
        for (index, &next) in data.edges[plan.counted.back_edge].args.iter().enumerate() {
            if is_serial(data.params[index]) {
                state[index] = in_lane(&copies, lanes, next)?;
            }
        }
    }
    Some(())
}

/// Two streams must be the same, or a whole vector apart.
fn guard_overlaps(at: &mut Cursor, plan: &Plan, strip: &Strip) {
    for &[a, b] in &plan.distinct {
        at.leave_if(Test::new(Cond::Eq, a, b), plan.block, &strip.original.args, 0.001);
    }
    for pair in &plan.overlaps {
        let [a, b] = pair.map(|mut address| {
            address.index = address.index.map(|index| lanes::index_at(at, plan, index, plan.counted.first));
            at.emit(Op::Lea(address), Ty::I64)
        });
        let (distance, apart) = (at.binary(Binary::Sub, a, b), at.new_block());
        let shifted = at.binary_const(Binary::Add, distance, VECTOR_BYTES - 1);
        let is_far = at.test_const(Cond::GeUn, shifted, 2 * VECTOR_BYTES - 1);
        at.leave_if(is_far, apart, &[], 0.9);
        at.leave_if(Test::new(Cond::Ne, a, b), plan.block, &strip.original.args, 0.1);
        at.enter(apart, &[]);
    }
}
