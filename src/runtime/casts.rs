//! Type tests on objects.

use std::convert::Infallible;
use std::mem::ManuallyDrop;

use super::pair_cache::PairCache;
use super::{Object, exceptions, raise};
use crate::abi::{Failed, TypeHandle};
use crate::il::code::{Fault, TypeCheck};

thread_local! {
    static ASSIGNABLE: ManuallyDrop<PairCache<bool>> = const { ManuallyDrop::new(PairCache::new()) };
}

/// False for null. Leaves the answer in the object's handle, where compiled code looks first.
#[inline]
pub fn is_instance(object: Object, target: &'static TypeHandle) -> bool {
    !object.is_null() && handle_is(object.handle(), target)
}

/// Whether an object with this handle can be cast to `target`.
#[inline]
pub fn handle_is(handle: &'static TypeHandle, target: &'static TypeHandle) -> bool {
    if handle.address() == target.address() || handle.cast_cache.get() == target.address() {
        return true;
    }
    let compute = || Ok::<_, Infallible>(handle.ty.is_assignable_to(target.ty));
    let Ok(is_assignable) = ASSIGNABLE.with(|cache| cache.get_or((handle.address(), target.address()), compute));
    if is_assignable { &handle.cast_cache } else { &handle.failed_cast_cache }.set(target.address());
    is_assignable
}

#[inline]
pub fn check_type(object: Object, check: TypeCheck, target: &'static TypeHandle) -> Result<(), Failed> {
    match check {
        TypeCheck::Cast if object.is_null() || is_instance(object, target) => Ok(()),
        _ if object.is_null() => Err(raise(Fault::NullReference)),
        TypeCheck::Unbox if object.handle().address() == target.address() || object.ty().unboxes_as(target.ty) => {
            Ok(())
        }
        TypeCheck::ExactElement if object.handle().element == target.address() => Ok(()),
        TypeCheck::ExactElement => Err(raise(Fault::ArrayTypeMismatch)),
        TypeCheck::Cast | TypeCheck::Unbox => {
            let types = [object.handle().address() as usize, target.address() as usize];
            // SAFETY: the helper takes two handles.
            Err(exceptions::throw_built(unsafe { exceptions::build("NewInvalidCast", &types) }))
        }
    }
}

#[inline]
pub(super) fn can_hold(array: Object, value: Object) -> bool {
    // Unverifiable IL may name an object that is no array.
    let element = array.handle().of_element();
    value.is_null() || element.is_some_and(|element| is_instance(value, element))
}

/// Fails unless `value` may be stored in `array`.
#[inline]
pub fn check_element(array: Object, value: Object) -> Result<(), Failed> {
    if can_hold(array, value) { Ok(()) } else { Err(raise(Fault::ArrayTypeMismatch)) }
}
