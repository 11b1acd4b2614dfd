//! Whether an object is an instance of a type.

use std::convert::Infallible;
use std::mem::ManuallyDrop;

use super::pair_cache::PairCache;
use crate::abi::TypeHandle;
use crate::runtime::Object;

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
