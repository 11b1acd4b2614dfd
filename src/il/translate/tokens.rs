//! The instructions that hand a type, a method or a field to the program: `ldtoken`, and those of typed references.

use super::*;
use crate::metadata::opcodes::Op as Cil;
use crate::types::{Field, Member, Primitive, core};

/// The offset of the type in a `TypedReference`.
const TYPED_REFERENCE_TYPE: u32 = 8;

impl Translator<'_> {
    pub(super) fn load_token(&mut self, member: Member) -> Result<()> {
        let member = member.owned();
        let (symbol, owner, helper) = match member {
            Member::Type(ty) => (Symbol::TypeHandle(ty), ty, None),
            Member::Method(method) => (Symbol::MethodHandle(method), method.owner(), Some("MethodToken")),
            Member::Field(field) => (Symbol::FieldHandle(field), field.owner(), Some("FieldToken")),
        };
        self.note_module_of(owner);
        let token = Value::Token(symbol);
        // Where the struct holds an object, the library makes it.
        let value = match (helper.filter(|_| token.struct_type().is_some_and(Type::has_refs)), member) {
            (None, _) => token,
            (_, Member::Field(field)) if let Some(span) = self.span_of_data(field)? => span,
            (Some(helper), _) => self.call_function(core().helper(helper), &[Value::Symbol(symbol)])?,
        };
        self.push(value)
    }

    /// `ldtoken; call CreateSpan`, which is how C# spells a constant table, with no object for the token.
    fn span_of_data(&mut self, field: Field) -> Result<Option<Value>> {
        let callee = self.peek(0).and_then(|next| match (next.op, next.operand) {
            (Cil::Call, opcodes::Operand::Token(token)) => self.method.resolve_method(token).ok(),
            _ => None,
        });
        let creates_span = |callee: &Method| {
            callee.name() == "CreateSpan"
                && callee.owner().is_named("System.Runtime.CompilerServices", "RuntimeHelpers")
        };
        let Some(&[element]) = callee.filter(creates_span).map(Method::args) else { return Ok(None) };
        if field.data().is_none() || !matches!(element.kind(), crate::types::TypeKind::Scalar(_)) {
            return Ok(None);
        }
        self.skip(Cil::Call);
        let span = core().named("System", "ReadOnlySpan`1").instantiate(&[element])?;
        let (place, first) = (self.code.new_place(span), self.code.address_of(Address::new(Base::Static(field), 0)));
        self.code.write(Access::Ptr, place, first);
        self.code.write(Access::I32, place.plus(8), Operand::int((field.ty().size() / element.size()) as i32));
        Ok(Some(Value::Struct(span, place)))
    }

    /// What the library knows a type by.
    fn public_handle(&mut self, ty: Type) -> Value {
        let handle = self.code.symbol(Symbol::TypeHandle(ty)).into();
        let offset = Operand::Const(Kind::I64, core().public_handle_offset(ty).into());
        let public = self.code.binary(Binary::Add, Kind::I64, handle, offset);
        self.code.value(public)
    }

    pub(super) fn make_typed_reference(&mut self, ty: Type) -> Result<()> {
        let (pointer, reference) = (self.pop_reg(Kind::Ptr)?, core().primitive(Primitive::TypedByRef));
        let (place, handle) = (self.code.new_place(reference), self.public_handle(ty));
        self.code.write(Access::Ptr, place, pointer);
        self.code.store(core().primitive(Primitive::I), place.plus(TYPED_REFERENCE_TYPE), handle)?;
        self.push(Value::Struct(reference, place))
    }

    /// The pointer and the type.
    fn pop_typed_reference(&mut self) -> Result<(Value, Value)> {
        let value = self.pop_source()?;
        let place = self.code.struct_place(value, core().primitive(Primitive::TypedByRef))?;
        Ok((
            self.code.load_scalar(Access::Ptr, place),
            self.code.load_scalar(Access::I64, place.plus(TYPED_REFERENCE_TYPE)),
        ))
    }

    pub(super) fn typed_reference_value(&mut self, ty: Type) -> Result<()> {
        let (pointer, handle) = self.pop_typed_reference()?;
        let wanted = self.public_handle(ty);
        let pointer = self.call_function(core().helper("TypedReferenceValue"), &[pointer, handle, wanted])?;
        self.push(pointer)
    }

    pub(super) fn typed_reference_type(&mut self) -> Result<()> {
        let (_, handle) = self.pop_typed_reference()?;
        let token = self.call_function(core().helper("TypeToken"), &[handle])?;
        self.push(token)
    }
}
