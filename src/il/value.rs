//! What the evaluation stack holds, and the implicit conversions that .NET allows between a value and its use.
//!
//! Addresses, symbols and boxes stay symbolic until they are needed as bits. So `ldloca; ldfld` takes no address, and
//! `box; isinst; unbox.any` allocates nothing.

use super::builder::Builder;
use super::code::*;
use super::failure::{Result, invalid};
use crate::types::{Type, core, layout};

#[derive(Clone, Copy)]
pub enum Value {
    /// With the narrowest access that is known to keep it.
    Scalar(Operand, Access),
    /// On the stack, the place is a slot that nothing else uses.
    Struct(Type, Address),
    /// A managed pointer into a slot or a static.
    Address(Address),
    Symbol(Symbol),
    /// What `ldtoken` gives: a struct around the symbol.
    Token(Symbol),
    /// A box that has not been allocated, and so has no identity yet.
    Boxed(Type, Payload),
}

#[derive(Clone, Copy)]
pub enum Payload {
    Scalar(Operand),
    Struct(Address),
}

impl Value {
    pub const NULL: Value = Value::Scalar(Operand::NULL, Access::Ref);

    pub fn int(value: i32) -> Value {
        Value::Scalar(Operand::int(value), Access::I32)
    }

    pub fn is_null(self) -> bool {
        matches!(self, Value::Scalar(Operand::Const(_, 0), _))
    }

    pub fn is_never_null(self) -> bool {
        matches!(self, Value::Address(_) | Value::Symbol(_) | Value::Boxed(..))
    }

    pub fn operand_mut(&mut self) -> Option<&mut Operand> {
        match self {
            Value::Scalar(operand, _) | Value::Boxed(_, Payload::Scalar(operand)) => Some(operand),
            _ => None,
        }
    }

    /// Where a struct lies.
    pub fn place(self) -> Option<Base> {
        if let Value::Struct(_, place) = self { Some(place.base) } else { None }
    }

    pub fn struct_type(self) -> Option<Type> {
        match self {
            Value::Struct(ty, _) => Some(ty),
            Value::Token(Symbol::MethodHandle(_)) => Some(core().named("System", "RuntimeMethodHandle")),
            Value::Token(Symbol::FieldHandle(_)) => Some(core().named("System", "RuntimeFieldHandle")),
            Value::Token(_) => Some(core().named("System", "RuntimeTypeHandle")),
            _ => None,
        }
    }
}

impl Payload {
    pub fn value(self, ty: Type) -> Value {
        match self {
            Payload::Scalar(operand) => Value::Scalar(operand, Access::of(ty).expect("the payload is a scalar")),
            Payload::Struct(place) => Value::Struct(ty, place),
        }
    }
}

/// As a message names it.
pub fn describe(kind: Kind) -> &'static str {
    match kind {
        Kind::I32 => "an int32",
        Kind::I64 => "an int64 or native int",
        Kind::F32 => "a float32",
        Kind::F64 => "a float64",
        Kind::Ref => "an object reference",
        Kind::Ptr => "a managed pointer",
    }
}

impl Builder {
    pub fn value(&self, operand: impl Into<Operand>) -> Value {
        let operand = operand.into();
        Value::Scalar(operand, self.kind(operand).access())
    }

    /// The bits of anything but a struct.
    pub fn scalar(&mut self, value: Value) -> Result<Operand> {
        Ok(match value {
            Value::Scalar(operand, _) => operand,
            Value::Address(address) => self.address_of(address).into(),
            Value::Symbol(symbol) | Value::Token(symbol) => self.symbol(symbol).into(),
            Value::Struct(ty, _) => return invalid(format!("a value of type {ty} is used as a number or a reference")),
            Value::Boxed(ty, _) if ty.is_byref_like() => return invalid(format!("{ty} cannot be boxed")),
            Value::Boxed(ty, payload) => {
                let object = self.define(Kind::Ref, |dst| Op::NewObject { dst, ty });
                self.store(ty, Address::new(Base::Object(object), layout::FIELDS), payload.value(ty))?;
                object.into()
            }
        })
    }

    /// The value as an operand of this kind, or of one that stands in for it.
    pub fn convert(&mut self, value: Value, to: Kind) -> Result<Operand> {
        let operand = self.scalar(value)?;
        let from = self.kind(operand);
        let op = match (from, to) {
            _ if from == to || from.is_word() && to.is_word() => return Ok(operand),
            _ if from.is_float() && to.is_float() => Unary::Resize,
            (Kind::I32, Kind::Ref) if value.is_null() => return Ok(Operand::NULL),
            (Kind::I32, Kind::I64 | Kind::Ptr) => Unary::SignExtend32,
            (Kind::I64 | Kind::Ptr, Kind::I32) => Unary::Wrap,
            _ => return invalid(format!("{} is used where {} is needed", describe(from), describe(to))),
        };
        Ok(self.unary(op, to, operand))
    }

    pub fn convert_to_reg(&mut self, value: Value, to: Kind) -> Result<Reg> {
        let operand = self.convert(value, to)?;
        Ok(self.in_reg(operand))
    }

    /// The value as it would be after a store and a load.
    pub fn narrow(&mut self, value: Value, access: Access) -> Result<Operand> {
        let operand = self.convert(value, access.kind())?;
        let fits = |known| known == access || known == Access::U8 && access.size() > 1;
        Ok(match (value, access.narrowing()) {
            (Value::Scalar(_, known), _) if fits(known) => operand,
            (_, Some(op)) => self.unary(op, Kind::I32, operand),
            (_, None) => operand,
        })
    }

    /// Where a struct lies. Like .NET, this lets one struct pass for another of its size.
    pub fn struct_place(&mut self, value: Value, ty: Type) -> Result<Address> {
        match (value, value.struct_type()) {
            (_, Some(actual)) if actual.size() != ty.size() => {
                invalid(format!("a value of type {actual} is used where {ty} is needed"))
            }
            (Value::Struct(_, place), _) => Ok(place),
            (Value::Token(Symbol::TypeHandle(named)), Some(token)) if token.has_refs() => {
                let (place, object) = (self.new_place(ty), self.symbol(Symbol::TypeObject(named)));
                self.write(Access::Ref, place, object);
                Ok(place)
            }
            (Value::Token(symbol), _) => {
                let (place, handle) = (self.new_place(ty), self.symbol(symbol));
                self.write(Access::I64, place, handle);
                Ok(place)
            }
            _ => {
                let operand = self.scalar(value)?;
                invalid(format!("{} is used where {ty} is needed", describe(self.kind(operand))))
            }
        }
    }

    pub fn load_scalar(&mut self, access: Access, from: Address) -> Value {
        Value::Scalar(self.read(access, from).into(), access)
    }

    pub fn load(&mut self, ty: Type, from: Address) -> Value {
        if let Some(access) = Access::of(ty) {
            return self.load_scalar(access, from);
        }
        let to = self.new_place(ty);
        self.emit(Op::Copy { to, from, ty });
        Value::Struct(ty, to)
    }

    pub fn store(&mut self, ty: Type, to: Address, value: Value) -> Result<()> {
        if let Some(access) = Access::of(ty) {
            let src = self.convert(value, access.kind())?;
            self.write(access, to, src);
            return Ok(());
        }
        let mut from = self.struct_place(value, ty)?;
        if from == to && !to.may_fail() {
            return Ok(());
        }
        // The fields of a union may overlap in part, which a copy does not allow for.
        let distance = from.offset.abs_diff(to.offset);
        if from.base == to.base && distance != 0 && distance < ty.size() {
            let between = self.new_place(ty);
            self.emit(Op::Copy { to: between, from, ty });
            from = between;
        }
        self.emit(Op::Copy { to, from, ty });
        Ok(())
    }

    pub fn zero(&mut self, ty: Type, to: Address) {
        match Access::of(ty) {
            Some(access) => self.write(access, to, Operand::Const(access.kind(), 0)),
            None => self.emit(Op::Zero { to, size: ty.size() }),
        }
    }

    /// A managed pointer to a place, after the place's checks.
    pub fn pointer_to(&mut self, place: Address) -> Value {
        match place.base {
            Base::Slot(_) | Base::Static(_) => Value::Address(place),
            _ => Value::Scalar(self.address_of(place).into(), Access::Ptr),
        }
    }

    /// The `size` bytes at `offset` from where a pointer points.
    pub fn pointee(&mut self, pointer: Value, offset: u32, size: u32) -> Result<Address> {
        Ok(match pointer {
            Value::Address(place) => self.part_of(place, offset, size),
            _ => Address::new(Base::Pointer(self.convert_to_reg(pointer, Kind::Ptr)?), offset),
        })
    }

    /// A box of a value type other than `Nullable<T>`.
    pub fn boxed(&mut self, ty: Type, value: Value) -> Result<Value> {
        let payload = match (Access::of(ty), value) {
            (Some(access), _) => Payload::Scalar(self.narrow(value, access)?),
            // .NET puts a number at the start of the box, whatever the struct's fields are.
            (None, Value::Scalar(number, access)) if access.size() <= ty.size() && !ty.has_pointers() => {
                let place = self.new_place(ty);
                self.zero(ty, place);
                self.write(access, place, number);
                Payload::Struct(place)
            }
            (None, _) => Payload::Struct(self.struct_place(value, ty)?),
        };
        Ok(Value::Boxed(ty, payload))
    }
}
