//! Finding the target of a virtual call, and filling the tables through which compiled code makes the next one.

use std::mem::ManuallyDrop;

use crate::abi::{self, Entry, Failed, Outcome, Registers, Selector};
use crate::il::code::Fault;
use crate::runtime::objects::pair_cache::PairCache;
use crate::runtime::{Object, raise};
use crate::types::{LoadError, Method};

thread_local! {
    static TARGETS: ManuallyDrop<PairCache<&'static Entry>> = const { ManuallyDrop::new(PairCache::new()) };
}

/// What a virtual call runs, which takes `object` as it is. Fails on null.
#[inline]
pub fn resolve_virtual(object: Object, selector: Selector) -> Result<&'static Entry, Failed> {
    if object.is_null() {
        return Err(raise(Fault::NullReference));
    }
    let handle = object.handle();
    let compute = move || entry_of(handle.ty.resolve_virtual(selector.method()));
    TARGETS.with(|cache| cache.get_or((handle.address(), selector.0), compute))
}

fn entry_of(target: Result<Method, LoadError>) -> Result<&'static Entry, Failed> {
    Ok(abi::entry(target?.for_boxed_receiver()))
}

/// Runs in place of a method whose slot in the receiver's vtable has not been filled.
///
/// # Safety
/// The first register holds the receiver.
pub unsafe extern "C" fn vtable_miss(registers: &mut Registers, slot: u32) -> u64 {
    // SAFETY: the caller's promise.
    let handle = unsafe { Object::at(registers.ints[0] as usize) }.handle();
    // SAFETY: the target has just been resolved for this slot.
    go_to(entry_of(handle.ty.resolve_slot(slot)).inspect(|target| unsafe { handle.fill_vtable(slot, target) }))
}

/// Runs in place of a method that is not in the cache of the receiver's handle.
///
/// # Safety
/// The first register holds the receiver.
pub unsafe extern "C" fn cache_miss(registers: &mut Registers, selector: u32) -> u64 {
    // SAFETY: the caller's promise.
    let (receiver, selector) = (unsafe { Object::at(registers.ints[0] as usize) }, Selector(selector));
    let target = resolve_virtual(receiver, selector);
    // SAFETY: the target has just been resolved for this selector.
    go_to(target.inspect(|target| unsafe { receiver.handle().fill_cache(selector, target) }))
}

fn go_to(target: Result<&Entry, Failed>) -> u64 {
    target.map_or(Outcome::Fail, |target| Outcome::TailCall(target.code())).encode()
}
