//! Boxing and casts. Those whose answer the types give, as they often do in generic code, leave no instruction.

use super::*;
use crate::metadata::opcodes::Op as Cil;
use crate::types::{casts_dynamically, core, layout};

/// The type of the object itself, where translation knows it.
pub fn exact_type(value: Value) -> Option<Type> {
    match value {
        Value::Boxed(ty, _) => Some(ty),
        Value::Symbol(Symbol::String(_)) => Some(core().string()),
        Value::Symbol(Symbol::TypeObject(_)) => Some(core().named("System", "RuntimeType")),
        _ => None,
    }
}

/// A `Nullable<T>` is boxed as a `T`.
fn as_boxed(ty: Type) -> Type {
    ty.nullable_of().unwrap_or(ty)
}

/// A method of the core library's `DynamicCasts`.
pub fn dynamic_helper(name: &str) -> Method {
    core().named("System.Runtime", "DynamicCasts").method_named(name).expect("the core library has the method")
}

impl Translator<'_> {
    /// Whether a cast to an interface may have to ask the object itself.
    pub(super) fn may_ask(&self, value: Value) -> bool {
        exact_type(value).is_none()
            && !value.is_null()
            && casts_dynamically()
            && !self.method.owner().is_named("System.Runtime", "DynamicCasts")
    }

    pub(super) fn boxed(&mut self, ty: Type, value: Value) -> Result<Value> {
        match ty.nullable_of() {
            Some(inner) => self.call_function(core().helper("BoxNullable").instantiate(&[inner])?, &[value]),
            None if ty.is_byref_like() && !self.is_box_only_tested() => invalid(format!("{ty} cannot be boxed")),
            None if ty.is_value_type() => self.code.boxed(ty, value),
            None if ty.is_reference() => Ok(value),
            None => invalid(format!("{ty} cannot be boxed")),
        }
    }

    /// Whether the next instruction is one of those with which generic code may look at a value of any type.
    fn is_box_only_tested(&self) -> bool {
        let tests = [Cil::Brtrue, Cil::Brfalse, Cil::Isinst, Cil::UnboxAny, Cil::Ldnull];
        self.peek(0).is_some_and(|next| tests.contains(&next.op))
    }

    pub(super) fn is_instance(&mut self, ty: Type, value: Value) -> Result<Value> {
        let ty = as_boxed(ty);
        Ok(match exact_type(value) {
            Some(exact) if exact.is_assignable_to(ty) => value,
            Some(_) => Value::NULL,
            None if value.is_null() || ty == core().object() => value,
            None if ty.is_interface() && self.may_ask(value) => {
                self.call_function(dynamic_helper("Test").instantiate(&[ty])?, &[value])?
            }
            None => {
                let object = self.code.convert_to_reg(value, Kind::Ref)?;
                Value::Scalar(self.code.define(Kind::Ref, |dst| Op::IsInstance { dst, object, ty }).into(), Access::Ref)
            }
        })
    }

    pub(super) fn cast(&mut self, ty: Type, value: Value) -> Result<Value> {
        let ty = as_boxed(ty);
        if value.is_null() || ty == core().object() || exact_type(value).is_some_and(|exact| exact.is_assignable_to(ty))
        {
            return Ok(value);
        } else if ty.is_interface() && self.may_ask(value) {
            return self.call_function(dynamic_helper("Cast").instantiate(&[ty])?, &[value]);
        }
        let object = self.code.convert_to_reg(value, Kind::Ref)?;
        self.code.emit(Op::CheckType { object, check: TypeCheck::Cast, ty });
        Ok(self.code.value(object))
    }

    pub(super) fn unbox_any(&mut self, ty: Type, value: Value) -> Result<Value> {
        match (value, ty.nullable_of()) {
            _ if !ty.is_value_type() => self.cast(ty, value),
            (_, Some(inner)) => self.call_function(core().helper("UnboxNullable").instantiate(&[inner])?, &[value]),
            (Value::Boxed(boxed, payload), _) if boxed.unboxes_as(ty) => Ok(payload.value(ty)),
            _ => {
                let place = self.box_contents(ty, value)?;
                Ok(self.code.load(ty, place))
            }
        }
    }

    pub(super) fn unbox(&mut self, ty: Type, value: Value) -> Result<Value> {
        let place = if ty.nullable_of().is_some() {
            let nullable = self.unbox_any(ty, value)?;
            self.code.struct_place(nullable, ty)?
        } else if ty.is_value_type() {
            self.box_contents(ty, value)?
        } else {
            return invalid(format!("`unbox` takes a value type, not {ty}"));
        };
        Ok(self.code.pointer_to(place))
    }

    fn box_contents(&mut self, ty: Type, value: Value) -> Result<Address> {
        let object = self.code.convert_to_reg(value, Kind::Ref)?;
        self.code.emit(Op::CheckType { object, check: TypeCheck::Unbox, ty });
        Ok(Address::new(Base::Object(object), layout::FIELDS))
    }
}
