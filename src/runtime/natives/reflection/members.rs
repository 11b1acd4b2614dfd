//! Questions about methods, fields, properties and custom attributes.

use super::{Handles, at, bad_argument, types_of};
use crate::abi::{Failed, TypeHandle};
use crate::metadata::Token;
use crate::runtime::operations::allocation;
use crate::runtime::{self, Object};
use crate::types::{Field, LoadError, Method, Primitive, Type, core, layout};

/// Index -1 is the result.
pub fn parameter_type(method: Method, index: i32) -> Option<Type> {
    let signature = method.signature();
    let ty = u32::try_from(index).map_or(Some(signature.result), |index| at(signature.params, index))?;
    Some(method.with_parameter_names(ty))
}

pub fn instantiate(method: Method, arguments: Handles) -> Result<Method, Failed> {
    method.instantiate(&types_of(&arguments)).map_err(|error| bad_argument(&error.message))
}

pub fn field_offset(field: Field) -> u32 {
    field.offset().saturating_sub(if field.owner().is_value_type() { 0 } else { layout::FIELDS })
}

pub fn field_data(field: Field) -> Result<usize, Failed> {
    match field.constant().filter(|_| field.is_literal()) {
        Some(bytes) => Ok(bytes.as_ptr() as usize),
        None if field.is_thread_static() && !field.owner().is_open() => {
            Ok(runtime::thread_static_address(field.load()?)?)
        }
        None if field.is_static() && !field.owner().is_open() => Ok(runtime::static_address(field.load()?) as usize),
        None => Err(bad_argument(&format!("The field {field} has no storage of its own."))),
    }
}

pub fn field_data_size(field: Field) -> usize {
    field.constant().filter(|_| field.is_literal()).map_or(field.ty().size() as usize, <[u8]>::len)
}

pub fn property_name(ty: Type, property: u32) -> Result<&'static str, LoadError> {
    ty.property_name(Token(property))
}

pub fn property_accessor(ty: Type, property: u32, semantics: u16) -> Option<Method> {
    ty.accessor(Token(property), semantics)
}

pub fn attribute_count(ty: Type, owner: u32) -> usize {
    ty.module().attribute_count(Token(owner))
}

/// None if its class cannot be loaded, so that an attribute from an absent assembly does no harm.
pub fn attribute_constructor(ty: Type, owner: u32, index: u32) -> Option<Method> {
    Some(ty.module().attribute_at(Token(owner), index as usize)?.0)
}

/// A `byte[]`.
pub fn attribute_arguments(ty: Type, owner: u32, index: u32) -> Result<Object, Failed> {
    let bytes = ty.module().attribute_at(Token(owner), index as usize).map_or(&[][..], |(_, bytes)| bytes);
    let array_type = core().primitive(Primitive::U1).array_of()?;
    let array = allocation::new_array(TypeHandle::of(array_type), bytes.len() as i64)?;
    array.set_elements(bytes.iter().copied());
    Ok(array)
}
