//! The tests of an object's type that throw when they fail.

use crate::abi::{Failed, TypeHandle};
use crate::il::code::{Fault, TypeCheck};
use crate::runtime::objects::is_instance;
use crate::runtime::{Object, exceptions, raise};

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
pub fn can_hold(array: Object, value: Object) -> bool {
    // Unverifiable IL may name an object that is no array.
    let element = array.handle().of_element();
    value.is_null() || element.is_some_and(|element| is_instance(value, element))
}

/// Fails unless `value` may be stored in `array`.
#[inline]
pub fn check_element(array: Object, value: Object) -> Result<(), Failed> {
    if can_hold(array, value) { Ok(()) } else { Err(raise(Fault::ArrayTypeMismatch)) }
}
