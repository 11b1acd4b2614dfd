//! Methods as code: function pointers, what a delegate calls, and calls whose signature is known only at run time.

use smallvec::{SmallVec, smallvec};

use super::super::memory::Ref;
use super::bad_argument;
use crate::abi::{self, Entry, Failed, Registers, map};
use crate::il::{Access, Passing};
use crate::runtime::hooks::hooks;
use crate::runtime::{self, Object, raw};
use crate::types::{DelegateStub, Method, MethodKind, Signature, Type, TypeKind, layout};

fn runnable(method: Method) -> Result<Method, Failed> {
    if method.is_open() {
        return Err(bad_argument(&format!("{method} has generic parameters without arguments.")));
    }
    Ok(method.load()?)
}

/// With `boxed`, an instance method of a struct takes the box.
pub fn function_of(method: Method, boxed: bool) -> Result<u32, Failed> {
    let method = runnable(method)?;
    Ok(abi::entry(if boxed { method.for_boxed_receiver() } else { method }).stub())
}

pub fn method_of_function(function: usize) -> Option<Method> {
    let method = Entry::of_stub(function)?.method;
    Some(
        if let MethodKind::UnboxingStub(target)
        | MethodKind::Dispatcher(target)
        | MethodKind::DynamicDispatcher(target) = method.kind()
        {
            target
        } else {
            method
        },
    )
}

pub fn prepare(method: Method) -> Result<(), Failed> {
    if method.is_abstract() {
        return Err(bad_argument("Abstract methods cannot be prepared."));
    }
    (hooks().prepare)(runnable(method)?)
}

pub extern "C" fn closed_code(function: usize, parameters: u32) -> usize {
    let Some(entry) = Entry::of_stub(function) else { return 0 };
    let signature = entry.method.signature();
    if signature.params.len() + usize::from(signature.has_this) == parameters as usize {
        return 0;
    }
    let target = entry.method.for_boxed_receiver();
    if target == entry.method { function } else { abi::entry(target).stub() as usize }
}

pub extern "C" fn open_code(function: usize) -> usize {
    Entry::of_stub(function).map_or(function, |entry| abi::entry(entry.method.dispatcher()).stub() as usize)
}

pub fn multicast_code(delegate: Type) -> Option<u32> {
    Some(abi::entry(delegate.delegate_stub(DelegateStub::Multicast)?).stub())
}

/// Hands out the places of a call's scalars, in the order of the calling convention.
#[derive(Default)]
struct Scalars {
    registers: Registers,
    ints: usize,
    floats: usize,
    overflow: Vec<u64>,
}

impl Scalars {
    fn next_register(&mut self, access: Access) -> Option<&mut u64> {
        let (bank, used) = match access {
            Access::F32 | Access::F64 => (&mut self.registers.floats[..], &mut self.floats),
            _ => (&mut self.registers.ints[..], &mut self.ints),
        };
        *used += 1;
        bank.get_mut(*used - 1)
    }

    fn push(&mut self, access: Access, bits: u64) {
        match self.next_register(access) {
            Some(register) => *register = bits,
            None => self.overflow.push(bits),
        }
    }
}

/// The scalars of a value that does not travel through memory, each with its offset.
fn scalars_of(passing: Passing) -> SmallVec<[(u32, Access); 4]> {
    match passing {
        Passing::Scalar(access) => smallvec![(0, access)],
        Passing::Leaves(leaves) => leaves.iter().filter_map(|&(offset, ty)| Some((offset, Access::of(ty)?))).collect(),
        Passing::Void | Passing::Memory => SmallVec::new(),
    }
}

/// # Safety
/// Such a value lies there.
unsafe fn load(address: usize, access: Access) -> u64 {
    // SAFETY: the caller's promise.
    unsafe {
        match access {
            Access::I8 => raw::read::<i8>(address) as u64,
            Access::U8 => raw::read::<u8>(address).into(),
            Access::I16 => raw::read::<i16>(address) as u64,
            Access::U16 => raw::read::<u16>(address).into(),
            Access::I32 | Access::F32 => raw::read::<u32>(address).into(),
            Access::I64 | Access::F64 | Access::Ref | Access::Ptr => raw::read(address),
            Access::V64 | Access::V96 | Access::V128 | Access::V256 => unreachable!("vectors are passed in memory"),
        }
    }
}

/// # Safety
/// Such a value belongs there.
unsafe fn store(address: usize, access: Access, bits: u64) {
    // SAFETY: the caller's promise.
    unsafe {
        match access {
            Access::I8 | Access::U8 => raw::write(address, bits as u8),
            Access::I16 | Access::U16 => raw::write(address, bits as u16),
            Access::I32 | Access::F32 => raw::write(address, bits as u32),
            Access::I64 | Access::F64 | Access::Ref | Access::Ptr => raw::write(address, bits),
            Access::V64 | Access::V96 | Access::V128 | Access::V256 => unreachable!("vectors are passed in memory"),
        }
    }
}

/// Each of `arguments`, and `result`, is a *cell*: an array whose one element is the value, or what a byref points to.
///
/// # Safety
/// The receiver and the cells have the types of the method's signature.
pub unsafe fn call(method: Method, receiver: Object, arguments: Object, result: Object) -> Result<(), Failed> {
    let value_in = |cell: Object| cell.address() + layout::ELEMENTS as usize;
    let argument = |position: usize| value_in(arguments.reference(layout::ELEMENTS + 8 * position as u32));
    // SAFETY: the caller's promise.
    unsafe { call_code(function_of(method, true)?, method.signature(), receiver, argument, value_in(result)) }
}

/// Calls a virtual method virtually. Each of `arguments` is the address of the value, or is the byref itself.
///
/// # Safety
/// The receiver, the arguments and the place for the result have the types of the method's signature.
pub unsafe fn call_by_reference(
    method: Method,
    receiver: Object,
    arguments: Ref<usize>,
    result: usize,
) -> Result<(), Failed> {
    let signature = runnable(method)?.signature();
    let code = match method.is_virtual() && signature.has_this {
        true => runtime::resolve_virtual(receiver, abi::selector(method))?.stub(),
        false => function_of(method, true)?,
    };
    // SAFETY: the caller's promise.
    unsafe {
        let arguments = arguments.slice::<usize>(signature.params.len());
        call_code(code, signature, receiver, |position| arguments[position], result)
    }
}

/// # Safety
/// The code has this signature, and values of its types lie at the addresses.
unsafe fn call_code(
    code: u32,
    signature: &Signature,
    receiver: Object,
    address_of_argument: impl Fn(usize) -> usize,
    result: usize,
) -> Result<(), Failed> {
    let mut scalars = Scalars::default();
    if signature.has_this {
        scalars.push(Access::Ref, receiver.address() as u64);
    }
    for (position, &ty) in signature.params.iter().enumerate() {
        let argument = address_of_argument(position);
        let passing = Passing::of(ty);
        if matches!(passing, Passing::Memory) || ty.kind() == TypeKind::ByRef {
            scalars.push(Access::Ptr, argument as u64);
            continue;
        }
        for (offset, access) in scalars_of(passing) {
            // SAFETY: a value of the parameter's type lies there.
            scalars.push(access, unsafe { load(argument + offset as usize, access) });
        }
    }
    let returning = Passing::of(signature.result);
    if matches!(returning, Passing::Memory) {
        scalars.push(Access::Ptr, result as u64);
    }
    // SAFETY: the area has room for any signature, and the scalars are this method's arguments.
    unsafe {
        raw::move_bytes(map::OVERFLOW_ARGS as usize, scalars.overflow.as_ptr() as usize, 8 * scalars.overflow.len());
        abi::call(code as usize, &mut scalars.registers, abi::Caller::Runtime)?;
    }

    let mut results = Scalars { registers: scalars.registers, ..Scalars::default() };
    for (offset, access) in scalars_of(returning) {
        let bits = *results.next_register(access).expect("every result has a register");
        // SAFETY: a value of the result's type belongs there.
        unsafe { store(result + offset as usize, access, bits) };
    }
    if signature.result.has_refs() {
        // SAFETY: as above.
        unsafe { raw::mark_cards(result, signature.result.size() as usize) };
    }
    Ok(())
}
