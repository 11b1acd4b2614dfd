//! The runtime as compiled code calls it.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::heap::{ARRAY_CELLS, Chance};
use super::operations::{allocation, casts, dispatch};
use super::{Object, gc, raw, threads};
use crate::abi::{Caller, Outcome, Registers, Selector, TypeHandle, thunks};
use crate::il::code::{Binary, Fault, Kind, TypeCheck};
use crate::il::eval;
use crate::{knobs, runtime};

/// What compiled code calls. Those before `HandleIs` follow the managed convention, and need a site.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Helper {
    /// `(fault as i32)`; always fails.
    Raise,
    /// `(exception, rethrow: i32)`; always fails.
    Throw,
    /// `(handle) -> object`
    NewObject,
    /// `(handle, length: i64) -> array`
    NewArray,
    /// The slow path of inline allocation. Takes `handle | length << 32` in `r11` and gives the finished object there.
    /// It keeps every other register but the upper halves of the vector ones.
    RefillAndAllocate,
    /// `(size) -> address`. The method saves `[SIDE_TOP]` on entry, and puts it back on every way out.
    LocalAlloc,
    /// `(object, handle)`
    CheckCast,
    /// `(object, handle)`
    CheckUnbox,
    /// `(array, handle of the element)`
    CheckExactElement,
    /// `(array, value)`
    CheckElement,
    /// `(handle)`
    InitClass,
    /// `(object, selector) -> stub`
    VirtualFunction,
    /// Called in place of a method that is not in the handle's cache: its arguments, and the selector in `eax`.
    DispatchMiss,

    // C functions, which neither fail nor collect, and leave anything in the carry flag.
    /// `(handle, handle of the target) -> i32`
    HandleIs,
    RemF64,
    RemF32,
    /// `(to, from, size)`
    Move,
    /// `(to, from, size)`, with barriers.
    MoveReferences,
    /// `(to, byte: i32, size)`
    Fill,
}

type Handle = &'static TypeHandle;

thread_local! {
    static HELPERS: RefCell<FxHashMap<Helper, u32>> = RefCell::default();
    static LEAVES: RefCell<FxHashMap<*const (), u32>> = RefCell::default();
}

/// Makes code of the managed convention that gives its first arguments to a function, and returns its result.
macro_rules! managed {
    ($function:expr) => {{
        unsafe extern "C" fn handler(registers: &mut Registers, _: u32) -> u64 {
            threads::check_room();
            gc::offer(Chance::HelperCall);
            let function = $function;
            // SAFETY: compiled code passes what the helper's documentation lists.
            Outcome::from(unsafe { runtime::natives::Function::call(function, registers) }).encode()
        }
        thunks::to_handler(handler)
    }};
}

impl Helper {
    pub fn address(self) -> u32 {
        let install = || match self.attempt() {
            // `GCStress` wants to see every call.
            Some(attempt) if knobs::get().gc_stress == 0 => {
                let code = thunks::to_attempt(attempt, self.install());
                if self == Helper::NewArray { thunks::to_array_bump(ARRAY_CELLS, code) } else { code }
            }
            _ => self.install(),
        };
        HELPERS.with_borrow_mut(|helpers| *helpers.entry(self).or_insert_with(install))
    }

    /// What can finish most calls with no transition. It gives zero for the others.
    fn attempt(self) -> Option<*const ()> {
        extern "C" fn new_array(ty: Handle, length: usize) -> Object {
            allocation::attempt(ty, length)
        }
        extern "C" fn check_cast(object: Object, ty: Handle) -> usize {
            runtime::is_instance(object, ty).into()
        }
        extern "C" fn check_element(array: Object, value: Object) -> usize {
            casts::can_hold(array, value).into()
        }
        match self {
            Helper::NewArray => Some(new_array as *const ()),
            Helper::CheckCast => Some(check_cast as *const ()),
            Helper::CheckElement => Some(check_element as *const ()),
            _ => None,
        }
    }

    fn install(self) -> u32 {
        match self {
            Helper::Raise => managed!(|fault: u32| Err::<(), _>(runtime::raise(FAULTS[fault as usize]))),
            Helper::Throw => managed!(|thrown, again: u32| Err::<(), _>(runtime::throw(thrown, again != 0))),
            Helper::NewObject => managed!(|ty| runtime::new_object_for(Caller::Instruction, ty)),
            Helper::NewArray => {
                managed!(|ty, length| runtime::new_array_for(Caller::Instruction, ty, length))
            }
            Helper::RefillAndAllocate => thunks::to_preserving(refill_and_allocate),
            Helper::LocalAlloc => managed!(runtime::local_alloc),
            Helper::CheckCast => managed!(|object, ty| runtime::check_type(object, TypeCheck::Cast, ty)),
            Helper::CheckUnbox => managed!(|object, ty| runtime::check_type(object, TypeCheck::Unbox, ty)),
            Helper::CheckExactElement => managed!(|array, ty| runtime::check_type(array, TypeCheck::ExactElement, ty)),
            Helper::CheckElement => managed!(runtime::check_element),
            Helper::InitClass => managed!(|ty: Handle| runtime::init_class(ty.ty)),
            Helper::VirtualFunction => managed!(|object, selector| {
                runtime::resolve_virtual(object, Selector(selector)).map(|target| target.stub())
            }),
            Helper::DispatchMiss => thunks::to_handler(dispatch::cache_miss),
            Helper::HandleIs => leaf_address(handle_is as *const ()),
            Helper::RemF64 => leaf_address(remainder_f64 as *const ()),
            Helper::RemF32 => leaf_address(remainder_f32 as *const ()),
            Helper::Move => leaf_address(raw::move_bytes as *const ()),
            Helper::MoveReferences => leaf_address(raw::move_references as *const ()),
            Helper::Fill => leaf_address(raw::fill_bytes as *const ()),
        }
    }
}

/// Code below 2 GiB that jumps to a C function.
fn leaf_address(function: *const ()) -> u32 {
    LEAVES.with_borrow_mut(|leaves| *leaves.entry(function).or_insert_with(|| thunks::to_leaf(function as usize)))
}

pub(super) fn describe(address: u32) -> Option<String> {
    HELPERS.with_borrow(|helpers| {
        helpers.iter().find(|&(_, &code)| code == address).map(|(helper, _)| format!("helper {helper:?}"))
    })
}

/// In the order of their numbers.
const FAULTS: [Fault; 7] = [
    Fault::NullReference,
    Fault::IndexOutOfRange,
    Fault::DivideByZero,
    Fault::Overflow,
    Fault::NotFinite,
    Fault::ArrayTypeMismatch,
    Fault::OutOfMemory,
];

/// # Safety
/// The low half of the request is a handle.
unsafe extern "C" fn refill_and_allocate(request: u64) -> usize {
    threads::check_room();
    // SAFETY: the caller's promise.
    let handle = unsafe { TypeHandle::at(request as u32) };
    allocation::allocate(handle, (request >> 32) as usize, Caller::Instruction).unwrap_or(Object::NULL).address()
}

extern "C" fn handle_is(class: Handle, ty: Handle) -> i32 {
    runtime::handle_is(class, ty).into()
}

extern "C" fn remainder_f64(left: f64, right: f64) -> f64 {
    f64::from_bits(remainder(Kind::F64, left.to_bits(), right.to_bits()))
}

extern "C" fn remainder_f32(left: f32, right: f32) -> f32 {
    f32::from_bits(remainder(Kind::F32, left.to_bits().into(), right.to_bits().into()) as u32)
}

fn remainder(kind: Kind, left: u64, right: u64) -> u64 {
    eval::binary(Binary::Rem, kind, left as i64, right as i64).expect("only integers fail to divide") as u64
}
