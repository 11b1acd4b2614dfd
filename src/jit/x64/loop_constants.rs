//! Keeps the constant vectors of an innermost loop in registers. Selection would read each from memory at every use.

use rustc_hash::FxHashSet;

use super::constants;
use crate::jit::analysis::{Dominators, Loop, Loops};
use crate::jit::backend::machine::RARE;
use crate::jit::ir::{Address, Block, Function, Op, Region, Ty, Value};

/// Of the sixteen, those that are not left for a trip's own values.
const LASTING_REGISTERS: usize = 12;

pub fn run(func: &mut Function, loops: &Loops, dominators: &Dominators) {
    if !func.has_constant_vectors() {
        return;
    }
    for (this, data) in &loops.all {
        let (header, before) = (data.header, dominators.parent(data.header));
        if func[before].weight >= func[header].weight || func[before].tried().is_some() {
            continue;
        }
        let is_hot = |&block: &Block| func[block].weight >= RARE * func[header].weight;
        let hot: Vec<Block> = loops.blocks(this).iter().copied().filter(is_hot).collect();
        for constant in worth_holding(func, loops, this, &hot) {
            let address = constants::address(func.words(constant).expect("it is a constant"));
            let (base, ty) = (func.constant(Ty::I64, address.into()), func.ty(constant));
            let load = Op::Load(ty.access(), Address::new(base, 0, Region::Static));
            let held = func.append(before, load, ty, func[before].site);
            for inst in hot.iter().flat_map(|&block| func[block].insts.clone()).collect::<Vec<_>>() {
                func[inst].map_args(|arg| if arg == constant { held } else { arg });
            }
        }
    }
}

/// As many as there are registers to spare. A call would lose them all.
fn worth_holding(func: &Function, loops: &Loops, this: Loop, hot: &[Block]) -> Vec<Value> {
    let insts = || hot.iter().flat_map(|&block| func[block].insts.iter().copied());
    if hot.iter().any(|&block| loops.of(block) != Some(this)) || insts().any(|inst| matches!(func[inst], Op::Call(_))) {
        return Vec::new();
    }
    let own: FxHashSet<Value> = insts().collect();
    let (mut constants, mut lasting) = (Vec::new(), FxHashSet::default());
    for inst in insts() {
        func[inst].each_arg(|arg| match func.as_const(arg) {
            Some(1..) if func.ty(arg).is_vector() && !constants.contains(&arg) => constants.push(arg),
            None if !func.ty(arg).is_int() && !own.contains(&arg) => _ = lasting.insert(arg),
            _ => {}
        });
    }
    constants.truncate(LASTING_REGISTERS.saturating_sub(lasting.len()));
    constants
}
