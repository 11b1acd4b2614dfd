//! What happens at a poll when the thread's turn is over.

use std::ops::ControlFlow;

use super::gc;
use super::heap::Chance;
use super::hooks::hooks;
use super::threads::{self, check_room, keeping_areas, keeps_turn, yield_now};
use crate::abi::frames::{self, Step};
use crate::abi::map;
use crate::il::Passing;
use crate::types::Method;

pub extern "C" fn poll() {
    preempt();
}

/// The running thread is at a poll point with no tick left, and gives way if it may.
pub fn preempt() {
    check_room();
    match interruptible_method() {
        Some(method) => keeping_globals(method, || {
            gc::offer(Chance::HelperCall);
            yield_now();
        }),
        None => threads::extend_turn(),
    }
}

/// The running method, unless it works for an indivisible one. Those never call the program's own code.
fn interruptible_method() -> Option<Method> {
    if keeps_turn() {
        return None;
    }
    let mut running = None;
    let is_indivisible = frames::walk(hooks().describe_frame, |step| {
        let Step::Frame(frame) = step else { return ControlFlow::Continue(()) };
        running.get_or_insert(frame.method);
        match frame.method {
            method if !method.is_core() => ControlFlow::Break(false),
            method if method.is_indivisible() => ControlFlow::Break(true),
            _ => ControlFlow::Continue(()),
        }
    });
    running.filter(|_| is_indivisible != ControlFlow::Break(true))
}

/// `method` may have yet to fetch its arguments or its exception from the places that all threads share.
fn keeping_globals(method: Method, work: impl FnOnce()) {
    let params = &method.signature().params;
    // Besides the parameters, there may be `this` and the address for a result.
    let words: usize = params.iter().map(|&ty| Passing::of(ty).kinds().len()).sum::<usize>() + 2;
    let large = params.iter().filter(|&&ty| matches!(Passing::of(ty), Passing::Memory));
    let copied: usize = large.map(|ty| ty.size().next_multiple_of(8) as usize).sum();
    keeping_areas(8 * words, copied.min(map::TAIL_CALL_AREA_SIZE as usize), work);
}
