//! The first pass of a throw, and the exceptions that the runtime itself raises.
//!
//! The search runs filters and records the trace, but leaves no note of the handler that it found. The second pass
//! repeats each type test, and counts off the filters that declined.

use std::cell::Cell;
use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::stored_trace;
use super::unhandled::report_unhandled;
use crate::abi::frames::{self, Frame, Step};
use crate::abi::{Caller, Failed, TypeHandle, globals};
use crate::il;
use crate::il::code::{ClauseKind, Fault};
use crate::runtime::calls::catch;
use crate::runtime::ending::crash;
use crate::runtime::gc::{try_new_object, try_new_string};
use crate::runtime::hooks::hooks;
use crate::runtime::threads::native_state;
use crate::runtime::trace::Line;
use crate::runtime::{Object, call_method, heap, is_instance};
use crate::types::{LoadError, Method, all_wrap_thrown_objects, core};

/// Making an exception may raise another, as when the heap is full, but not without end.
const MAX_NESTED_BUILDS: u32 = 4;

thread_local! {
    pub static THROWS: Cell<u32> = const { Cell::new(0) };
    /// Whether the library has asked to hear of each throw, before any filter runs.
    pub static ANNOUNCES_THROWS: Cell<bool> = const { Cell::new(false) };
}

/// What was thrown, as each kind of assembly sees it. The two differ only for an object that is no `Exception`.
#[derive(Clone, Copy)]
struct Thrown {
    bare: Object,
    wrapped: Object,
}

impl Thrown {
    fn exception(exception: Object) -> Thrown {
        Thrown { bare: exception, wrapped: exception }
    }

    /// Takes an object that is no exception, or the `RuntimeWrappedException` of one.
    #[cold]
    fn other(object: Object, rethrow: bool) -> Result<Thrown, Failed> {
        // SAFETY: the helper takes any object and a flag.
        let wrapped = unsafe { build("WrapForThrow", &[object.address(), rethrow.into()]) }?;
        // SAFETY: this one takes what the first gave.
        let bare = unsafe { build("Unwrap", &[wrapped.address()]) }?;
        Ok(Thrown { bare, wrapped })
    }

    fn travelling(self) -> Object {
        if self.bare == self.wrapped || all_wrap_thrown_objects() { self.wrapped } else { self.bare }
    }

    fn as_seen_by(self, method: Method) -> Object {
        if method.module().wraps_thrown_objects() { self.wrapped } else { self.bare }
    }
}

/// Null raises `NullReferenceException`. A rethrow adds to the stack trace, where a throw replaces it.
pub fn throw(exception: Object, rethrow: bool) -> Failed {
    if exception.is_null() {
        raise(Fault::NullReference)
    } else if stored_trace::is_exception(exception)
        && !exception.ty().is_named("System.Runtime.CompilerServices", "RuntimeWrappedException")
    {
        first_pass(Thrown::exception(exception), rethrow, None)
    } else {
        Thrown::other(exception, rethrow).map_or(Failed, |thrown| first_pass(thrown, rethrow, None))
    }
}

#[cold]
pub fn raise(fault: Fault) -> Failed {
    // SAFETY: the helper takes the number of a fault.
    throw_built(unsafe { build("NewFault", &[fault as usize]) })
}

#[cold]
pub fn out_of_memory() -> Failed {
    raise(Fault::OutOfMemory)
}

/// `class` is the full name of an exception of the core library.
#[cold]
pub fn raise_named(class: &'static str, message: &str) -> Failed {
    throw_built(build_named(class.rsplit_once('.').unwrap_or(("", class)), message))
}

/// The trace starts with `compiling`, which has no frame yet.
#[cold]
pub fn raise_load_error(error: &LoadError, compiling: Option<Method>) -> Failed {
    let with_file_name = |built: Object| {
        if let Some(field) = built.ty().field_named("<FileName>k__BackingField")
            && let Some(name) = error.subject()
        {
            built.set_reference(field.offset(), try_new_string(name).ok_or_else(out_of_memory)?);
        }
        Ok::<_, Failed>(built)
    };
    let built = build_named(error.class.exception(), &error.with_advice()).and_then(with_file_name);
    built.map_or(Failed, |built| first_pass(Thrown::exception(built), false, compiling))
}

impl From<LoadError> for Failed {
    fn from(error: LoadError) -> Failed {
        raise_load_error(&error, None)
    }
}

/// If the exception could not be made, another is in flight already.
pub fn throw_built(built: Result<Object, Failed>) -> Failed {
    built.map_or(Failed, |exception| throw(exception, false))
}

/// Makes an exception with a method of `System.Runtime.Helpers`.
///
/// # Safety
/// As for [`call_method`], and the helper gives an object.
pub unsafe fn build(helper: &'static str, arguments: &[usize]) -> Result<Object, Failed> {
    // SAFETY: the caller's promise.
    building("the heap is full", || unsafe {
        call_method(core().helper(helper), arguments).map(|made| Object::at(made))
    })
}

fn build_named((namespace, name): (&'static str, &'static str), message: &str) -> Result<Object, Failed> {
    building(message, || {
        let class = core().named(namespace, name).load()?;
        let exception = try_new_object(TypeHandle::of(class), Caller::Runtime).ok_or_else(out_of_memory)?;
        if let Some(constructor) = class.default_constructor() {
            // SAFETY: it takes only an instance of its class.
            unsafe { call_method(constructor, &[exception.address()]) }?;
        }
        let field = core().named("System", "Exception").field_named("_message").expect("an exception has a message");
        exception.set_reference(field.offset(), try_new_string(message).ok_or_else(out_of_memory)?);
        Ok(exception)
    })
}

/// `cause` is the reason to give if it comes to the limit.
fn building(cause: &str, make: impl FnOnce() -> Result<Object, Failed>) -> Result<Object, Failed> {
    let nested = native_state(|state| state.exceptions_being_made);
    native_state(|state| state.exceptions_being_made = nested + 1);
    if nested == MAX_NESTED_BUILDS {
        crash::fail_fast(&format!("No exception can be made: {cause}"));
    }
    let built = heap::with_reserve(make);
    native_state(|state| state.exceptions_being_made = nested);
    built
}

fn first_pass(thrown: Thrown, rethrow: bool, compiling: Option<Method>) -> Failed {
    let mut lines: SmallVec<[Line; 16]> = compiling.map(Line::without_offset).into_iter().collect();
    let (mut declined, mut keeps_earlier) = (0, rethrow);
    THROWS.set(THROWS.get().wrapping_add(1));
    let mut is_announced = !ANNOUNCES_THROWS.get();
    let mut record = |lines: &mut SmallVec<_>| {
        stored_trace::record(thrown.wrapped, lines, std::mem::replace(&mut keeps_earlier, true));
        lines.clear();
    };
    // The frame that rethrows is the last line of the trace already.
    let mut is_listed = rethrow;
    let search = frames::walk(hooks().describe_frame, |step| {
        let Step::Frame(frame) = step else { return ControlFlow::Break(()) };
        if !std::mem::take(&mut is_listed) {
            lines.push(Line::of(frame));
        }
        if !std::mem::replace(&mut is_announced, true) {
            record(&mut lines);
            // SAFETY: the helper takes an exception.
            _ = catch(|| unsafe { call_method(core().helper("OnThrow"), &[thrown.wrapped.address()]) });
        }
        for clause in clauses_around(frame) {
            let exception = thrown.as_seen_by(frame.method);
            let accepts = match *clause {
                ClauseKind::Catch(class) => !class.is_interface() && is_instance(exception, TypeHandle::of(class)),
                ClauseKind::Filter(filter) => {
                    // A filter may read the trace. One that throws has declined.
                    record(&mut lines);
                    // SAFETY: the walk gave the slot of the frame whose filter this is.
                    let accepts =
                        catch(|| unsafe { (hooks().run_filter)(filter, frame.filter_slot, exception) }) == Ok(true);
                    declined += u32::from(!accepts);
                    accepts
                }
                ClauseKind::FinallyOrFault => false,
            };
            if accepts {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    });
    record(&mut lines);
    if search.is_continue() {
        report_unhandled(thrown.wrapped);
    }
    globals().exception.set(thrown.travelling().address());
    globals().declined.set(declined);
    Failed
}

/// Innermost first.
fn clauses_around(frame: Frame) -> impl Iterator<Item = &'static ClauseKind> {
    let clauses = frame.body.or_else(|| il::body(frame.method).ok()).map_or(&[][..], |body| &body.clauses);
    clauses.iter().filter(move |clause| clause.try_range.contains(&frame.il_offset)).map(|clause| &clause.kind)
}
