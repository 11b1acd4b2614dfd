//! Which part of the translator takes each instruction.

use super::conversions::Integer;
use super::memory::Use;
use super::*;
use crate::metadata::Token;
use crate::metadata::opcodes::{Instruction, Op as Cil, Operand as Inline, OperandKind};
use crate::types::{Field, Primitive, TypeKind, core};

/// The others of those that name a type need only its layout.
fn checks_access(op: Cil) -> bool {
    matches!(op, Cil::Box | Cil::Unbox | Cil::UnboxAny | Cil::Isinst | Cil::Castclass | Cil::Newarr | Cil::Mkrefany)
}

impl Translator<'_> {
    /// Notes a prefix, and tells whether the instruction is one.
    pub(super) fn prefix(&mut self, instruction: Instruction) -> Result<bool> {
        match (instruction.op, instruction.operand) {
            (Cil::Tail, _) => self.prefixes.tail = true,
            (Cil::Volatile, _) => self.prefixes.volatile = true,
            (Cil::Readonly, _) => self.prefixes.readonly = true,
            (Cil::Constrained, Inline::Token(token)) => self.prefixes.constrained = Some(self.storable_type(token)?),
            // Any access may be unaligned, and a check that may be skipped may also be made.
            (Cil::Unaligned | Cil::No, _) => {}
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub(super) fn instruction(&mut self, instruction: Instruction<'static>) -> Result<()> {
        let Instruction { op, next, .. } = instruction;
        match instruction.operand {
            Inline::None => self.without_operand(op),
            Inline::I32(value) => self.push(Value::int(value)),
            Inline::I64(value) => self.push_scalar(Operand::Const(Kind::I64, value)),
            Inline::F32(value) => self.push_scalar(Operand::Const(Kind::F32, value.to_bits().into())),
            Inline::F64(value) => self.push_scalar(Operand::Const(Kind::F64, value.to_bits() as i64)),
            Inline::Var(_) => self.with_variable(op, self.source.variables.index_of(instruction)?),
            Inline::Target(target) => self.with_target(op, target, next),
            Inline::Switch(cases) => self.switch(cases, next),
            Inline::Token(token) => self.with_token(op, token),
        }
    }

    fn with_variable(&mut self, op: Cil, index: usize) -> Result<()> {
        let value = match op {
            Cil::Ldarg | Cil::Ldloc => self.load_variable(index),
            Cil::Ldarga | Cil::Ldloca => self.variable_address(index),
            _ => return self.store_variable(index),
        };
        self.push(value)
    }

    fn with_target(&mut self, op: Cil, target: u32, next: u32) -> Result<()> {
        let cond = match op {
            Cil::Br => return self.jump(target),
            Cil::Leave => return self.leave(target),
            Cil::Brtrue | Cil::Brfalse => {
                let value = self.pop()?;
                let test = self.zero_test(value, op == Cil::Brfalse)?;
                return self.branch(test, target, next);
            }
            Cil::Beq => Cond::Eq,
            Cil::Bge => Cond::Ge,
            Cil::Bgt => Cond::Gt,
            Cil::Ble => Cond::Le,
            Cil::Blt => Cond::Lt,
            Cil::BneUn => Cond::Ne,
            Cil::BgeUn => Cond::GeUn,
            Cil::BgtUn => Cond::GtUn,
            Cil::BleUn => Cond::LeUn,
            _ => Cond::LtUn,
        };
        let test = self.pop_test(cond, true)?;
        self.branch(test, target, next)
    }

    fn storable_type(&self, token: Token) -> Result<Type> {
        let ty = self.method.resolve_type(token)?;
        if ty.kind() == TypeKind::Void { invalid("there are no values of the type void") } else { Ok(ty) }
    }

    fn with_method(&mut self, op: Cil, callee: Method) -> Result<()> {
        if !self.method.may_call(callee) {
            let message = format!("Attempt by method '{}' to access method '{callee}' failed.", self.method);
            return self.raise("System.MethodAccessException", &message);
        }
        self.modules.note(callee.module());
        match op {
            Cil::Jmp => self.jump_to_method(callee),
            Cil::Newobj => self.new_object(callee),
            Cil::Ldftn => self.load_function(callee),
            Cil::Ldvirtftn => self.load_virtual_function(callee),
            // No dispatch will follow to find that the class has put another method in this one's place.
            Cil::Callvirt if callee.is_final() || callee.owner().is_sealed() => {
                self.call_instruction(callee.for_direct_call()?, true)
            }
            _ => self.call_instruction(callee, op == Cil::Callvirt),
        }
    }

    fn with_field(&mut self, op: Cil, field: Field) -> Result<()> {
        if !self.method.may_touch(field) {
            let message = format!("Attempt by method '{}' to access field '{field}' failed.", self.method);
            return self.raise("System.FieldAccessException", &message);
        }
        match op {
            Cil::Ldfld => self.instance_field(Use::Load, field),
            Cil::Stfld => self.instance_field(Use::Store, field),
            Cil::Ldflda => self.instance_field(Use::Address, field),
            Cil::Ldsfld => self.static_field(Use::Load, field),
            Cil::Stsfld => self.static_field(Use::Store, field),
            _ => self.static_field(Use::Address, field),
        }
    }

    fn with_token(&mut self, op: Cil, token: Token) -> Result<()> {
        let method = self.method;
        match op {
            Cil::Calli => self.call_indirect(method.resolve_signature(token)?),
            Cil::Ldstr => self.push(Value::Symbol(Symbol::String(method.resolve_string(token)?))),
            Cil::Sizeof => self.push(Value::int(method.resolve_type(token)?.size() as i32)),
            Cil::Ldtoken => self.load_token(method.resolve_member(token)?),
            _ => match op.operand_kind() {
                OperandKind::Method => self.with_method(op, method.resolve_method(token)?),
                OperandKind::Field => self.with_field(op, method.resolve_field(token)?),
                _ => match self.storable_type(token)? {
                    ty if checks_access(op) && !method.may_name(token) => {
                        let message = format!("Attempt by method '{method}' to access type '{ty}' failed.");
                        self.raise("System.TypeAccessException", &message)
                    }
                    ty => self.with_type(op, ty),
                },
            },
        }
    }

    fn with_type(&mut self, op: Cil, ty: Type) -> Result<()> {
        if op == Cil::Box {
            self.note_module_of(ty);
        }
        let transform = match op {
            Cil::Ldobj => return self.indirect(Use::Load, ty),
            Cil::Stobj => return self.indirect(Use::Store, ty),
            Cil::Cpobj => return self.copy_object(ty),
            Cil::Initobj => return self.init_object(ty),
            Cil::Ldelem => return self.element(Use::Load, ty),
            Cil::Stelem => return self.element(Use::Store, ty),
            Cil::Ldelema => return self.element(Use::Address, ty),
            Cil::Mkrefany => return self.make_typed_reference(ty),
            Cil::Refanyval => return self.typed_reference_value(ty),
            Cil::Box => Self::boxed,
            Cil::Unbox => Self::unbox,
            Cil::UnboxAny => Self::unbox_any,
            Cil::Isinst => Self::is_instance,
            Cil::Castclass => Self::cast,
            _ => |this: &mut Self, ty: Type, length| this.new_sz_array(ty.array_of()?.load()?, length),
        };
        let value = self.pop()?;
        let value = transform(self, ty, value)?;
        self.push(value)
    }

    fn duplicate(&mut self) -> Result<()> {
        let value = self.pop()?;
        if let Value::Boxed(..) = value {
            // Both must be the same object, so it has to exist.
            let object = self.code.scalar(value)?;
            self.push_scalar(object)?;
            return self.duplicate();
        }
        self.push(value)?;
        let copy = if let Value::Struct(ty, place) = value { self.code.load(ty, place) } else { value };
        self.push(copy)
    }

    fn without_operand(&mut self, op: Cil) -> Result<()> {
        let name = op.name();
        let of = |primitive| core().primitive(primitive);
        let (signed, unsigned) = (Integer::signed, Integer::unsigned);
        match op {
            Cil::Nop | Cil::Break => Ok(()),
            Cil::Ldnull => self.push(Value::NULL),
            Cil::Dup => self.duplicate(),
            Cil::Pop => self.pop().map(drop),
            Cil::Ret => self.ret(),
            Cil::Endfinally => self.end_finally(),
            Cil::Endfilter => self.end_filter(),
            Cil::Rethrow => self.rethrow(),
            Cil::Throw => {
                self.pop_reg(Kind::Ref).map(|exception| self.code.end(Exit::Throw { exception, rethrow: false }))
            }
            Cil::Ldlen => self.array_length(),
            Cil::Localloc => self.local_alloc(),
            Cil::Cpblk => self.block_operation("CopyBlock"),
            Cil::Initblk => self.block_operation("InitBlock"),
            Cil::Refanytype => self.typed_reference_type(),
            Cil::Arglist => invalid("`arglist` lies in a method that takes no varargs"),
            Cil::Ckfinite => self.check_finite(),
            Cil::Neg => self.unary(Unary::Neg, name),
            Cil::Not => self.unary(Unary::Not, name),
            Cil::Add => self.binary(Binary::Add, name),
            Cil::Sub => self.binary(Binary::Sub, name),
            Cil::Mul => self.binary(Binary::Mul, name),
            Cil::Div => self.binary(Binary::Div, name),
            Cil::DivUn => self.binary(Binary::DivUn, name),
            Cil::Rem => self.binary(Binary::Rem, name),
            Cil::RemUn => self.binary(Binary::RemUn, name),
            Cil::And => self.binary(Binary::And, name),
            Cil::Or => self.binary(Binary::Or, name),
            Cil::Xor => self.binary(Binary::Xor, name),
            Cil::Shl => self.binary(Binary::Shl, name),
            Cil::Shr => self.binary(Binary::Shr, name),
            Cil::ShrUn => self.binary(Binary::ShrUn, name),
            Cil::AddOvf => self.binary(Binary::AddOvf, name),
            Cil::AddOvfUn => self.binary(Binary::AddOvfUn, name),
            Cil::SubOvf => self.binary(Binary::SubOvf, name),
            Cil::SubOvfUn => self.binary(Binary::SubOvfUn, name),
            Cil::MulOvf => self.binary(Binary::MulOvf, name),
            Cil::MulOvfUn => self.binary(Binary::MulOvfUn, name),
            Cil::Ceq => self.compare(Cond::Eq),
            Cil::Cgt => self.compare(Cond::Gt),
            Cil::CgtUn => self.compare(Cond::GtUn),
            Cil::Clt => self.compare(Cond::Lt),
            Cil::CltUn => self.compare(Cond::LtUn),

            Cil::ConvR4 => self.convert_to_float(Kind::F32, Unary::IntToFloat),
            Cil::ConvR8 => self.convert_to_float(Kind::F64, Unary::IntToFloat),
            Cil::ConvRUn => self.convert_unsigned_to_float(),
            Cil::ConvI1 => self.convert_to_integer(signed(8)),
            Cil::ConvI2 => self.convert_to_integer(signed(16)),
            Cil::ConvI4 => self.convert_to_integer(signed(32)),
            Cil::ConvI8 | Cil::ConvI => self.convert_to_integer(signed(64)),
            Cil::ConvU1 => self.convert_to_integer(unsigned(8)),
            Cil::ConvU2 => self.convert_to_integer(unsigned(16)),
            Cil::ConvU4 => self.convert_to_integer(unsigned(32)),
            Cil::ConvU8 | Cil::ConvU => self.convert_to_integer(unsigned(64)),
            Cil::ConvOvfI1 => self.convert_checked(signed(8), true),
            Cil::ConvOvfI2 => self.convert_checked(signed(16), true),
            Cil::ConvOvfI4 => self.convert_checked(signed(32), true),
            Cil::ConvOvfI8 | Cil::ConvOvfI => self.convert_checked(signed(64), true),
            Cil::ConvOvfU1 => self.convert_checked(unsigned(8), true),
            Cil::ConvOvfU2 => self.convert_checked(unsigned(16), true),
            Cil::ConvOvfU4 => self.convert_checked(unsigned(32), true),
            Cil::ConvOvfU8 | Cil::ConvOvfU => self.convert_checked(unsigned(64), true),
            Cil::ConvOvfI1Un => self.convert_checked(signed(8), false),
            Cil::ConvOvfI2Un => self.convert_checked(signed(16), false),
            Cil::ConvOvfI4Un => self.convert_checked(signed(32), false),
            Cil::ConvOvfI8Un | Cil::ConvOvfIUn => self.convert_checked(signed(64), false),
            Cil::ConvOvfU1Un => self.convert_checked(unsigned(8), false),
            Cil::ConvOvfU2Un => self.convert_checked(unsigned(16), false),
            Cil::ConvOvfU4Un => self.convert_checked(unsigned(32), false),
            Cil::ConvOvfU8Un | Cil::ConvOvfUUn => self.convert_checked(unsigned(64), false),

            Cil::LdindI1 => self.indirect(Use::Load, of(Primitive::I1)),
            Cil::LdindU1 => self.indirect(Use::Load, of(Primitive::U1)),
            Cil::LdindI2 => self.indirect(Use::Load, of(Primitive::I2)),
            Cil::LdindU2 => self.indirect(Use::Load, of(Primitive::U2)),
            Cil::LdindI4 => self.indirect(Use::Load, of(Primitive::I4)),
            Cil::LdindU4 => self.indirect(Use::Load, of(Primitive::U4)),
            Cil::LdindI8 => self.indirect(Use::Load, of(Primitive::I8)),
            Cil::LdindI => self.indirect(Use::Load, of(Primitive::I)),
            Cil::LdindR4 => self.indirect(Use::Load, of(Primitive::R4)),
            Cil::LdindR8 => self.indirect(Use::Load, of(Primitive::R8)),
            Cil::LdindRef => self.indirect(Use::Load, of(Primitive::Object)),
            Cil::StindI1 => self.indirect(Use::Store, of(Primitive::I1)),
            Cil::StindI2 => self.indirect(Use::Store, of(Primitive::I2)),
            Cil::StindI4 => self.indirect(Use::Store, of(Primitive::I4)),
            Cil::StindI8 => self.indirect(Use::Store, of(Primitive::I8)),
            Cil::StindI => self.indirect(Use::Store, of(Primitive::I)),
            Cil::StindR4 => self.indirect(Use::Store, of(Primitive::R4)),
            Cil::StindR8 => self.indirect(Use::Store, of(Primitive::R8)),
            Cil::StindRef => self.indirect(Use::Store, of(Primitive::Object)),
            Cil::LdelemI1 => self.element(Use::Load, of(Primitive::I1)),
            Cil::LdelemU1 => self.element(Use::Load, of(Primitive::U1)),
            Cil::LdelemI2 => self.element(Use::Load, of(Primitive::I2)),
            Cil::LdelemU2 => self.element(Use::Load, of(Primitive::U2)),
            Cil::LdelemI4 => self.element(Use::Load, of(Primitive::I4)),
            Cil::LdelemU4 => self.element(Use::Load, of(Primitive::U4)),
            Cil::LdelemI8 => self.element(Use::Load, of(Primitive::I8)),
            Cil::LdelemI => self.element(Use::Load, of(Primitive::I)),
            Cil::LdelemR4 => self.element(Use::Load, of(Primitive::R4)),
            Cil::LdelemR8 => self.element(Use::Load, of(Primitive::R8)),
            Cil::LdelemRef => self.element(Use::Load, of(Primitive::Object)),
            Cil::StelemI1 => self.element(Use::Store, of(Primitive::I1)),
            Cil::StelemI2 => self.element(Use::Store, of(Primitive::I2)),
            Cil::StelemI4 => self.element(Use::Store, of(Primitive::I4)),
            Cil::StelemI8 => self.element(Use::Store, of(Primitive::I8)),
            Cil::StelemI => self.element(Use::Store, of(Primitive::I)),
            Cil::StelemR4 => self.element(Use::Store, of(Primitive::R4)),
            Cil::StelemR8 => self.element(Use::Store, of(Primitive::R8)),
            Cil::StelemRef => self.element(Use::Store, of(Primitive::Object)),
            _ => unreachable!("`{name}` is a prefix, has an operand, or abbreviates another instruction"),
        }
    }
}
