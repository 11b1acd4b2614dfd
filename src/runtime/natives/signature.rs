//! A native's signature, derived from the types of its Rust function. It binds only to a method that has the same.

use super::memory::{Ref, Span};
use crate::abi::TypeHandle;
use crate::il::{self, Kind};
use crate::metadata::Token;
use crate::runtime::Object;
use crate::types::{Field, Method, Module, Type};

/// The scalars of each parameter, and of the result. Any pointer is an `I64`.
#[derive(Clone, Copy)]
pub struct Signature {
    params: &'static [&'static [Kind]],
    result: &'static [Kind],
}

impl Signature {
    /// An integer result fills its whole register, so it may be declared with any width.
    pub fn is_that_of(self, method: Method) -> bool {
        let declared = il::flat_signature(method);
        let params = declared.params.iter().map(|&kind| if kind == Kind::Ptr { Kind::I64 } else { kind });
        let floats = |kind: &Kind| kind.is_float().then_some(*kind);
        params.eq(self.params.iter().copied().flatten().copied())
            && declared.results.iter().map(floats).eq(self.result.iter().map(floats))
    }
}

/// How a value of this Rust type travels.
pub trait Scalars {
    const KINDS: &'static [Kind];
}

macro_rules! scalars {
    ($($kinds:tt: $($ty:ty),*;)*) => {$($(
        impl Scalars for $ty {
            const KINDS: &'static [Kind] = &$kinds;
        }
    )*)*};
}

scalars! {
    []: ();
    [Kind::I32]: bool, u8, u16, i32, u32, Token;
    [Kind::I64]: i64, u64, usize, &TypeHandle, Type, Method, Field, Module, *mut u16, *mut libc::c_void;
    [Kind::F32]: f32;
    [Kind::F64]: f64;
    [Kind::Ref]: Object, String, &str, Vec<Type>, Vec<u32>;
}

impl<T> Scalars for Ref<T> {
    const KINDS: &'static [Kind] = &[Kind::I64];
}

impl<T> Scalars for Span<T> {
    const KINDS: &'static [Kind] = &[Kind::I64, Kind::I32];
}

impl<T: Scalars> Scalars for Option<T> {
    const KINDS: &'static [Kind] = T::KINDS;
}

impl<T: Scalars, E> Scalars for Result<T, E> {
    const KINDS: &'static [Kind] = T::KINDS;
}

/// `Form` only keeps the implementations apart.
pub trait Signed<Form> {
    fn signature(&self) -> Signature;
}

macro_rules! functions {
    ($(($($parameter:ident)*))*) => {$(
        impl<F: Fn($($parameter),*) -> R, R: Scalars, $($parameter: Scalars),*> Signed<($($parameter,)*)> for F {
            fn signature(&self) -> Signature {
                Signature { params: const { &[$($parameter::KINDS),*] }, result: R::KINDS }
            }
        }

        impl<R: Scalars, $($parameter: Scalars),*> Signed<Self> for unsafe extern "C" fn($($parameter),*) -> R {
            fn signature(&self) -> Signature {
                Signature { params: const { &[$($parameter::KINDS),*] }, result: R::KINDS }
            }
        }
    )*};
}

functions!(() (A) (A B) (A B C) (A B C D) (A B C D E) (A B C D E G));
