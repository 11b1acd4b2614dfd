//! Escape analysis: an object that is only ever read and written in place becomes a slot.
//!
//! Such a reference passes through no block parameter, so one instance at most is in use, in a loop too. An object
//! that only another such object holds follows in the next round, once that one's fields are values.
//!
//! Assumes that an object has no identity but through its reference, or through its finalizer, and that the collector
//! finds the references in a frame.

use rustc_hash::FxHashMap;

use crate::abi;
use crate::jit::analysis::Flow;
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;
use crate::types::layout;

/// A slot is zeroed at each allocation, and makes the frame of every call larger, in a recursion too.
const MAX_BYTES: i64 = 160;

pub fn run(func: &mut Function, flow: &Flow, _: &mut Compilation) -> bool {
    let insts = || flow.cfg.order.iter().flat_map(|&block| func[block].insts.iter().copied());
    let mut sizes: FxHashMap<Value, u32> = insts().filter_map(|inst| Some((inst, size_of(func, inst)?))).collect();
    if sizes.is_empty() {
        return false;
    }
    for inst in insts() {
        match &func[inst] {
            Op::Load(..) | Op::Zero { .. } | Op::Copy { .. } | Op::Store { .. } => {
                let indices = func[inst].addresses().filter_map(|at| at.index);
                indices.chain(func[inst].stored()).for_each(|escaping| _ = sizes.remove(&escaping));
            }
            op => op.each_arg(|arg| _ = sizes.remove(&arg)),
        }
    }
    flow.cfg.order.iter().for_each(|&block| func[block].each_exit_arg(|arg| _ = sizes.remove(&arg)));
    if sizes.is_empty() {
        return false;
    }

    for &block in &flow.cfg.order {
        for position in 0..func[block].insts.len() {
            let inst = func[block].insts[position];
            func[inst]
                .addresses_mut()
                .filter(|at| sizes.contains_key(&at.base))
                .for_each(|at| at.region = Region::Stack);
        }
    }
    for &block in &flow.cfg.order {
        Cursor::expand(
            func,
            block,
            |_, inst| sizes.contains_key(&inst),
            |at, inst| Some(allocate(at, inst, sizes[&inst])),
        );
    }
    true
}

fn size_of(func: &Function, inst: Value) -> Option<u32> {
    let size = match func[inst] {
        Op::NewObject(ty) if ty.finalizer().is_none() => ty.instance_size().into(),
        Op::NewArray(ty, length) => {
            let length = func.as_const(length).filter(|length| (0..MAX_BYTES).contains(length))?;
            i64::from(ty.instance_size()) + length * i64::from(ty.element()?.size())
        }
        _ => return None,
    };
    (size <= MAX_BYTES).then_some((size as u32).next_multiple_of(8))
}

fn allocate(at: &mut Cursor, inst: Value, size: u32) -> Value {
    let slot = at.func.slots.push(size);
    let object = Address::new(at.func.slot_address(slot), 0, Region::Stack);
    at.emit(Op::Zero { to: object, size }, Ty::Void);
    let class = at.func.exact_class(inst).expect("it is an allocation");
    let handle = at.int(abi::type_handle(class));
    at.store(Access::I32, object.plus(layout::HANDLE as i32), handle);
    if let Op::NewArray(_, length) = at.func[inst] {
        let length = at.unary(Unary::Wrap, Ty::I32, length);
        at.store(Access::I32, object.plus(layout::LENGTH as i32), length);
    }
    object.base
}
