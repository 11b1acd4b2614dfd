//! Running each static constructor once, as ECMA-335 II.10.5.3 has it.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::abi::{self, Failed, map};
use crate::runtime::calls::catch;
use crate::runtime::heap::handles::{Handle, Strength};
use crate::runtime::threads::ThreadId;
use crate::runtime::{Object, call_method, exceptions, heap, raw, threads, throw};
use crate::types::{Method, Type};

#[derive(Clone, Copy)]
enum State {
    Running(ThreadId),
    Finished,
    /// Every later use throws this `TypeInitializationException` again.
    Threw(Handle),
}

#[derive(Default)]
struct Classes {
    /// A type whose constructor has not begun is missing.
    states: FxHashMap<Type, State>,
    flags: FxHashMap<Type, u32>,
    /// The threads that wait while another runs a constructor.
    waiting: Vec<(ThreadId, Type)>,
}

thread_local! {
    static CLASSES: RefCell<Classes> = RefCell::default();
}

fn state(ty: Type) -> Option<State> {
    CLASSES.with_borrow(|classes| classes.states.get(&ty).copied())
}

/// Whether the static constructor has finished, or there is none.
pub fn is_initialized(ty: Type) -> bool {
    ty.cctor().is_none() || matches!(state(ty), Some(State::Finished))
}

/// The address of a byte that is not zero once the type [`is_initialized`].
pub fn initialized_flag(ty: Type) -> u32 {
    let flag = CLASSES.with_borrow_mut(|classes| *classes.flags.entry(ty).or_insert_with(|| map::allocate(1, 1)));
    // SAFETY: the byte was allocated for this flag.
    unsafe { raw::write(flag as usize, is_initialized(ty)) };
    flag
}

pub fn init_class(ty: Type) -> Result<(), Failed> {
    let Some(constructor) = ty.cctor() else { return Ok(()) };
    loop {
        match state(ty) {
            None => run(ty, constructor)?,
            Some(State::Finished) => return Ok(()),
            Some(State::Threw(handle)) => {
                let exception =
                    heap::with(|heap| heap.handles.get(handle).map_or(Object::NULL, |slot| slot.target.get()));
                return Err(throw(exception, false));
            }
            Some(State::Running(_)) if would_wait_for_itself(ty) => return Ok(()),
            Some(State::Running(_)) => {
                CLASSES.with_borrow_mut(|classes| classes.waiting.push((threads::current(), ty)));
                threads::park(None, &format!("waits for the static constructor of {ty}"));
                CLASSES.with_borrow_mut(|classes| classes.waiting.retain(|&(thread, _)| thread != threads::current()));
            }
        }
    }
}

/// If so, this thread goes on, and sees the statics as they are.
fn would_wait_for_itself(mut ty: Type) -> bool {
    while let Some(State::Running(runner)) = state(ty) {
        if runner == threads::current() {
            return true;
        }
        match CLASSES.with_borrow(|classes| classes.waiting.iter().copied().find(|&(thread, _)| thread == runner)) {
            Some((_, awaited)) => ty = awaited,
            None => break,
        }
    }
    false
}

/// Fails only if the constructor's exception cannot be wrapped. The next use then tries again.
fn run(ty: Type, constructor: Method) -> Result<(), Failed> {
    CLASSES.with_borrow_mut(|classes| classes.states.insert(ty, State::Running(threads::current())));
    // SAFETY: a static constructor takes nothing.
    let ended = match catch(|| unsafe { call_method(constructor, &[]) }) {
        Ok(_) => Ok(State::Finished),
        // SAFETY: the helper takes a handle and any object.
        Err(thrown) => {
            unsafe { exceptions::build("NewTypeInitialization", &[abi::type_handle(ty) as usize, thrown.address()]) }
                .map(|wrapped| State::Threw(heap::with(|heap| heap.handles.add(wrapped, Strength::Strong))))
        }
    };
    CLASSES.with_borrow_mut(|classes| {
        match ended {
            Ok(state) => classes.states.insert(ty, state),
            Err(Failed) => classes.states.remove(&ty),
        };
        classes.waiting.iter().filter(|(_, awaited)| *awaited == ty).for_each(|&(thread, _)| threads::unpark(thread));
    });
    initialized_flag(ty);
    ended.map(drop)
}

pub fn describe(address: u32) -> Option<String> {
    CLASSES.with_borrow(|classes| {
        classes.flags.iter().find(|&(_, &flag)| flag == address).map(|(ty, _)| format!("initialized {ty}"))
    })
}
