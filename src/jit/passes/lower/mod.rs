//! Spells out what selection does not know: casts, class initialization and unknown immediates. Then settles each
//! store's barrier, and the calls of the method to itself.
//!
//! Assumes that a type's ancestors never change, that whatever its caches ever held is true, and that an object is
//! young until an instruction that can collect, or the end of its block.

mod barriers;
mod casts;
mod immediates;

use crate::abi;
use crate::jit::Mode;
use crate::jit::analysis::Flow;
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;
use crate::runtime::{self, Helper};

/// The likelihood of a path that calls the runtime.
const SLOW: f64 = 0.0001;

pub fn run(func: &mut Function, flow: &Flow, cx: &mut Compilation) -> bool {
    let is_final = cx.mode == Mode::Optimized && func.osr_offset.is_none();
    if is_final {
        call_itself(func, flow);
    }
    barriers::settle(func, flow);
    let is_high_level = |func: &Function, inst| {
        matches!(func[inst], Op::HandleIs(..) | Op::CheckType { .. } | Op::CheckElement(..) | Op::InitClass(_))
            || immediates::is_unknown(func, inst)
    };
    let expand = |changed, &block| Cursor::expand(func, block, is_high_level, expand) | changed;
    flow.cfg.order.iter().fold(false, expand)
}

fn expand(at: &mut Cursor, inst: Value) -> Option<Value> {
    match at.func[inst] {
        Op::HandleIs(handle, ty) => return Some(casts::handle_is(at, handle, ty)),
        Op::CheckType { check, object, handle, ty } => casts::check_type(at, check, object, handle, ty),
        Op::CheckElement(array, value) => casts::check_element(at, array, value),
        Op::Row(..) => return Some(immediates::expand(at, inst)),
        Op::InitClass(ty) => {
            let (flag, done) = (at.fixed_address(runtime::initialized_flag(ty)), at.new_block());
            let flag = at.load(Access::U8, flag);
            let (test, handle) = (at.test_const(Cond::Ne, flag, 0), at.long(abi::type_handle(ty)));
            at.leave_if(test, done, &[], 1.0 - SLOW);
            at.call_helper(Helper::InitClass, "InitClass", &[handle], Ty::Void);
            at.enter(done, &[]);
        }
        _ => unreachable!("selection knows it"),
    }
    None
}

/// Such a call needs no entry, and cannot fail if nothing else in the method can.
fn call_itself(func: &mut Function, flow: &Flow) {
    let itself = Callee::Method(func.method());
    let insts = flow.cfg.order.iter().flat_map(|&block| func[block].insts.iter().copied());
    let is_recursive = |inst: &Value| matches!(&func[*inst], Op::Call(call) if call.callee == itself);
    let recursive: Vec<Value> = insts.clone().filter(is_recursive).collect();
    let has_failing_exit = |&block: &Block| matches!(func[block].exit, Exit::Try | Exit::TailCall(_) | Exit::Fail);
    let can_fail = !recursive.is_empty()
        && (insts.clone().any(|inst| func[inst].can_fail() && !is_recursive(&inst))
            || flow.cfg.order.iter().any(has_failing_exit));
    for inst in recursive {
        if let Op::Call(call) = &mut func[inst] {
            (call.callee, call.can_fail) = (Callee::Itself, can_fail);
        }
    }
}
