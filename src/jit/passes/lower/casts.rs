//! Type tests. A class is found in the handle's list of ancestors, and anything else in its two caches.

use super::SLOW;
use crate::abi::handle::{ANCESTORS, CAST_CACHE, DISPLAY_DEPTH, ELEMENT, FAILED_CAST_CACHE};
use crate::abi::type_handle;
use crate::jit::ir::*;
use crate::runtime::Helper;
use crate::types::{Type, core};

fn read(at: &mut Cursor, handle: Value, offset: i32, region: Region) -> Value {
    let handle = at.unary(Unary::ZeroExtend32, Ty::I64, handle);
    at.load(Access::I32, Address::new(handle, offset, region))
}

/// A test that holds just when the handle's type is assignable to `ty`, where one test can tell.
fn whole_test(at: &mut Cursor, handle: Value, ty: Type) -> Option<Test> {
    let found = match ty.depth() {
        _ if ty.is_exact() => handle,
        depth if ty.is_plain_class() && (depth as usize) < DISPLAY_DEPTH => {
            read(at, handle, ANCESTORS + 4 * depth as i32, Region::Shape)
        }
        _ => return None,
    };
    Some(at.test_const(Cond::Eq, found, type_handle(ty).into()))
}

/// The runtime changes a cache, but any value that it ever had is true.
fn cache_test(at: &mut Cursor, handle: Value, cache: i32, ty: Type) -> Test {
    let cached = read(at, handle, cache, Region::Any);
    at.test_const(Cond::Eq, cached, type_handle(ty).into())
}

pub fn handle_is(at: &mut Cursor, handle: Value, ty: Type) -> Value {
    if let Some(test) = whole_test(at, handle, ty) {
        return at.emit(Op::Compare(test), Ty::I32);
    }
    let join = at.new_block();
    for (cache, answer, likelihood) in [(CAST_CACHE, 1, 0.6), (FAILED_CAST_CACHE, 0, 0.99)] {
        let (test, answer) = (cache_test(at, handle, cache, ty), at.int(answer));
        at.leave_if(test, join, &[answer], likelihood);
    }
    let args = [at.unary(Unary::ZeroExtend32, Ty::I64, handle), at.long(type_handle(ty))];
    let answer = at.call_helper(Helper::HandleIs, "HandleIs", &args, Ty::I32);
    at.enter(join, &[answer]);
    at.func.add_param(join, Ty::I32)
}

pub fn check_type(at: &mut Cursor, check: TypeCheck, object: Value, handle: Value, ty: Type) {
    let wanted = i64::from(type_handle(ty));
    let (test, helper, name) = match check {
        TypeCheck::Cast => {
            let test = whole_test(at, handle, ty).unwrap_or_else(|| cache_test(at, handle, CAST_CACHE, ty));
            (test, Helper::CheckCast, "CheckCast")
        }
        TypeCheck::Unbox => (at.test_const(Cond::Eq, handle, wanted), Helper::CheckUnbox, "CheckUnbox"),
        TypeCheck::ExactElement => {
            let element = read(at, handle, ELEMENT, Region::Shape);
            (at.test_const(Cond::Eq, element, wanted), Helper::CheckExactElement, "CheckExactElement")
        }
    };
    let (passed, wanted) = (at.new_block(), at.long(wanted));
    at.leave_if(test, passed, &[], 1.0 - SLOW);
    at.call_helper(helper, name, &[object, wanted], Ty::Void);
    at.enter(passed, &[]);
}

pub fn check_element(at: &mut Cursor, array: Value, value: Value) {
    let (passed, is_null) = (at.new_block(), at.test_const(Cond::Eq, value, 0));
    at.leave_if(is_null, passed, &[], 0.05);
    let (array_handle, handle) = (at.handle_of(array), at.handle_of(value));
    let element = read(at, array_handle, ELEMENT, Region::Shape);
    at.leave_if(Test::new(Cond::Eq, handle, element), passed, &[], 0.7);
    let takes_all = at.test_const(Cond::Eq, element, type_handle(core().object()).into());
    at.leave_if(takes_all, passed, &[], 0.5);
    let cached = read(at, handle, CAST_CACHE, Region::Any);
    at.leave_if(Test::new(Cond::Eq, cached, element), passed, &[], 0.99);
    at.call_helper(Helper::CheckElement, "CheckElement", &[array, value], Ty::Void);
    at.enter(passed, &[]);
}
