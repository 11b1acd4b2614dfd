//! Calls a Rust function with the arguments in the registers, so that a native is written with its own types.

use super::memory::{Ref, Span};
use crate::abi::{Entry, Failed, Registers, TypeHandle};
use crate::runtime::operations::allocation;
use crate::runtime::{self, Object};
use crate::types::{Field, Method, Module, Primitive, Type, core};

/// Registers that hold values of the types which are taken from them. Only [`Function::call`] makes one.
pub struct Arguments<'a> {
    ints: std::slice::Iter<'a, u64>,
    floats: std::slice::Iter<'a, u64>,
}

impl Arguments<'_> {
    fn int(&mut self) -> u64 {
        *self.ints.next().expect("a native has no more parameters than there are registers")
    }

    fn float(&mut self) -> u64 {
        *self.floats.next().expect("a native has no more parameters than there are registers")
    }
}

pub trait Argument: Sized {
    fn take(arguments: &mut Arguments) -> Result<Self, Failed>;
}

pub trait Returned {
    fn put(self, registers: &mut Registers) -> Result<(), Failed>;
}

macro_rules! scalars {
    ($($ty:ty, $take:ident, $bank:ident, $from_bits:expr, $to_bits:expr;)*) => {$(
        impl Argument for $ty {
            fn take(arguments: &mut Arguments) -> Result<Self, Failed> {
                let from_bits: fn(u64) -> Self = $from_bits;
                Ok(from_bits(arguments.$take()))
            }
        }

        impl Returned for $ty {
            fn put(self, registers: &mut Registers) -> Result<(), Failed> {
                let (to_bits, result): (fn(Self) -> u64, _) = ($to_bits, &mut registers.$bank[0]);
                *result = to_bits(self);
                Ok(())
            }
        }
    )*};
}

scalars! {
    bool, int, ints, |bits| bits as u8 != 0, u64::from;
    u16, int, ints, |bits| bits as u16, u64::from;
    i32, int, ints, |bits| bits as i32, |value| value as u64;
    u32, int, ints, |bits| bits as u32, u64::from;
    i64, int, ints, |bits| bits as i64, |value| value as u64;
    u64, int, ints, |bits| bits, |value| value;
    usize, int, ints, |bits| bits as usize, |value| value as u64;
    f32, float, floats, |bits| f32::from_bits(bits as u32), |value| value.to_bits().into();
    f64, float, floats, f64::from_bits, f64::to_bits;
    // SAFETY: the argument is a reference.
    Object, int, ints, |bits| unsafe { Object::at(bits as usize) }, |object| object.address() as u64;
}

/// A type, method, field or module travels as its handle. A zero handle raises `ArgumentException`.
macro_rules! handles {
    ($($ty:ty, $from_handle:expr, $to_handle:expr;)*) => {$(
        impl Argument for $ty {
            fn take(arguments: &mut Arguments) -> Result<Self, Failed> {
                let from_handle: fn(usize) -> Option<Self> = $from_handle;
                from_handle(arguments.int() as usize).ok_or_else(invalid_handle)
            }
        }

        impl Returned for $ty {
            fn put(self, registers: &mut Registers) -> Result<(), Failed> {
                let to_handle: fn(Self) -> u32 = $to_handle;
                to_handle(self).put(registers)
            }
        }
    )*};
}

handles! {
    // SAFETY: the argument is a type's handle, or zero.
    &'static TypeHandle, |handle| (handle as u32 != 0).then(|| unsafe { TypeHandle::at(handle as u32) }), TypeHandle::address;
    // SAFETY: the same.
    Type, |handle| (handle != 0).then(|| unsafe { TypeHandle::at(handle as u32) }.ty), crate::abi::type_handle;
    // SAFETY: the argument is a method's handle, or zero.
    Method, |handle| unsafe { Entry::at(handle) }.map(|entry| entry.method), |method| crate::abi::entry(method).address();
    Field, runtime::field_of_handle, runtime::field_handle;
    Module, Module::of_handle, Module::handle;
}

impl<T: Copy> Argument for Ref<T> {
    fn take(arguments: &mut Arguments) -> Result<Self, Failed> {
        // SAFETY: the argument is a `ref T`.
        Ok(unsafe { Ref::at(arguments.int() as usize) })
    }
}

impl<T: Copy> Argument for Span<T> {
    fn take(arguments: &mut Arguments) -> Result<Self, Failed> {
        // SAFETY: the arguments are a first element and a count.
        Ok(unsafe { Span::at(arguments.int() as usize, arguments.int() as u32) })
    }
}

/// Null comes as the empty string.
impl Argument for String {
    fn take(arguments: &mut Arguments) -> Result<Self, Failed> {
        Object::take(arguments).map(Object::text)
    }
}

/// A `nint[]` of handles. Null comes as no types.
impl Argument for Vec<Type> {
    fn take(arguments: &mut Arguments) -> Result<Self, Failed> {
        let array = Object::take(arguments)?;
        let handles = if array.is_null() { &[] } else { array.elements::<u64>() };
        let types = handles.iter().map(|handle| Some(TypeHandle::find(handle.get() as u32)?.ty));
        types.collect::<Option<_>>().ok_or_else(invalid_handle)
    }
}

/// A `nint[]` of handles.
impl Returned for Vec<Type> {
    fn put(self, registers: &mut Registers) -> Result<(), Failed> {
        let array = new_sz_array(Primitive::I, self.len())?;
        array.set_elements(self.into_iter().map(|ty| u64::from(crate::abi::type_handle(ty))));
        array.put(registers)
    }
}

/// An `int[]`.
impl Returned for Vec<u32> {
    fn put(self, registers: &mut Registers) -> Result<(), Failed> {
        let array = new_sz_array(Primitive::I4, self.len())?;
        array.set_elements(self);
        array.put(registers)
    }
}

fn new_sz_array(element: Primitive, length: usize) -> Result<Object, Failed> {
    allocation::new_array(TypeHandle::of(core().primitive(element).array_of()?), length as i64)
}

fn invalid_handle() -> Failed {
    runtime::raise_named("System.ArgumentException", "The handle is invalid.")
}

impl Returned for () {
    fn put(self, _: &mut Registers) -> Result<(), Failed> {
        Ok(())
    }
}

impl Returned for &str {
    fn put(self, registers: &mut Registers) -> Result<(), Failed> {
        allocation::new_string(self).put(registers)
    }
}

impl Returned for String {
    fn put(self, registers: &mut Registers) -> Result<(), Failed> {
        self.as_str().put(registers)
    }
}

/// `None` is zero, or null.
impl<T: Returned> Returned for Option<T> {
    fn put(self, registers: &mut Registers) -> Result<(), Failed> {
        match self {
            Some(value) => value.put(registers),
            None => 0u64.put(registers),
        }
    }
}

/// A `LoadError` is raised as its exception.
impl<T: Returned, E: Into<Failed>> Returned for Result<T, E> {
    fn put(self, registers: &mut Registers) -> Result<(), Failed> {
        self.map_err(E::into)?.put(registers)
    }
}

pub trait Function<Parameters> {
    /// # Safety
    /// The registers hold arguments of the function's types.
    unsafe fn call(self, registers: &mut Registers) -> Result<(), Failed>;
}

impl<F: Fn() -> R, R: Returned> Function<()> for F {
    unsafe fn call(self, registers: &mut Registers) -> Result<(), Failed> {
        self().put(registers)
    }
}

macro_rules! functions {
    ($(($($parameter:ident)*))*) => {$(
        impl<F: Fn($($parameter),*) -> R, R: Returned, $($parameter: Argument),*> Function<($($parameter,)*)> for F {
            unsafe fn call(self, registers: &mut Registers) -> Result<(), Failed> {
                let mut arguments = Arguments { ints: registers.ints.iter(), floats: registers.floats.iter() };
                self($($parameter::take(&mut arguments)?),*).put(registers)
            }
        }
    )*};
}

functions!((A) (A B) (A B C) (A B C D) (A B C D E) (A B C D E G));
