//! `NativeCall`, and the helpers by which translated code calls native functions.

use std::cell::RefCell;
use std::path::Path;

use super::memory::Span;
use super::{Table, full, leaf};
use crate::abi::system_v::{Class, Scalar, Shape};
use crate::abi::{self, Failed};
use crate::runtime::interop::{self, Caller};
use crate::runtime::threads;
use crate::types::{DelegateStub, Method, Type, core};

pub const TABLE: Table = &[
    (
        "Helpers",
        &[
            // SAFETY: `il` fills the block from the signature, which the program vouches for.
            ("CallImport", full!(|method, block| unsafe { interop::call_import(method, block) })),
            // SAFETY: the same.
            ("CallPointer", full!(|ty, function, block| unsafe { Caller::of_pointer_type(ty).call(function, block) })),
            ("CallbackOf", full!(interop::callback_of)),
        ],
    ),
    (
        "NativeCall",
        &[
            ("NewShape", full!(new_shape)),
            // SAFETY: the overlay fills the block by the description that it made the shape from.
            ("Call", full!(|shape, function, block| unsafe { caller(shape).call(function, block) })),
            ("NewCallback", full!(new_callback)),
            ("BlockCaller", full!(|method: Method| abi::entry(method.block_caller()).stub())),
            ("DelegateCode", full!(delegate_code)),
            ("Bind", full!(interop::bind)),
            ("Open", full!(|path: String| interop::open(Path::new(&path)))),
            ("OpenError", full!(interop::last_error)),
            // SAFETY: the program vouches for the handles of its libraries.
            ("Symbol", full!(|library, name: String| unsafe { interop::symbol(library, &name) })),
            // SAFETY: the same.
            ("Close", full!(|library| unsafe { interop::close(library) })),
            ("LastError", leaf!(last_error)),
            ("SetLastError", leaf!(set_last_error, _)),
        ],
    ),
];

thread_local! {
    /// The overlay knows a shape by its index here.
    static CALLERS: RefCell<Vec<&'static Caller>> = const { RefCell::new(Vec::new()) };
}

fn caller(shape: usize) -> &'static Caller {
    CALLERS.with_borrow(|callers| callers[shape])
}

/// `NativeCall.NewShape` gives the form of the description.
fn new_shape(description: Span<u32>) -> usize {
    let (mut rest, mut classes) = (description.items(), Vec::new());
    while let &[size, count, ref tail @ ..] = rest {
        let (scalars, later) = tail.split_at(3 * count as usize);
        let scalar = |&[offset, size, is_float]: &[u32; 3]| Scalar { offset, size, is_float: is_float != 0 };
        classes.push(Class::new(size, || scalars.as_chunks().0.iter().map(scalar).collect()));
        rest = later;
    }
    let caller = Caller::of(Shape::new(classes[0], classes[1..].iter().copied()));
    CALLERS.with_borrow_mut(|callers| {
        callers.push(caller);
        callers.len() - 1
    })
}

fn new_callback(shape: usize, context: usize) -> u32 {
    interop::new_callback(&caller(shape).shape, core().helper("RunCallback"), context)
}

fn delegate_code(delegate: Type) -> Result<Option<u32>, Failed> {
    let stub = delegate.delegate_stub(DelegateStub::Native).map(Method::load).transpose()?;
    Ok(stub.map(|stub| abi::entry(stub).stub()))
}

extern "C" fn last_error() -> i32 {
    threads::native_state(|state| state.last_error)
}

extern "C" fn set_last_error(error: i32) {
    threads::native_state(|state| state.last_error = error);
}
