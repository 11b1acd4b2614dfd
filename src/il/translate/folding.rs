//! The library's calls and fields whose values are known at translation. A branch on one is folded, so the dead arm is
//! never loaded.

use super::casts::exact_type;
use super::trivial_calls::{Deed, deed_of};
use super::*;
use crate::il::value::Payload;
use crate::types::{Field, TypeKind};

pub fn truth(holds: bool) -> Value {
    Value::Scalar(Operand::int(holds.into()), Access::U8)
}

/// The statics that the runtime is to give their values.
pub fn constant_field(field: Field) -> Option<Value> {
    let owner = field.owner();
    match field.name() {
        "Empty" if owner.is_string() => Some(Value::Symbol(Symbol::String(&[]))),
        "IsLittleEndian" if owner.is_named("System", "BitConverter") => Some(truth(true)),
        "Zero" if owner.is_named("System", "IntPtr") => Some(Value::Scalar(Operand::Const(Kind::I64, 0), Access::I64)),
        _ => None,
    }
}

/// The processor that the method's class of instructions belongs to, such as `X86`.
fn architecture(method: Method) -> Option<&'static str> {
    method.owner().outer_namespace().strip_prefix("System.Runtime.Intrinsics.").filter(|_| method.is_core())
}

/// Whether the method stands for one instruction of the processor. Its IL only calls itself.
pub fn is_instruction(method: Method) -> bool {
    let call = || method.il_code().last_chunk::<6>().copied();
    let calls_itself = |[op, token @ .., _]: [u8; 6]| op == 0x28 && u32::from_le_bytes(token) == method.token().0;
    // A gather's IL chooses a constant scale first, which is of no use without the instruction.
    let is_lacking_gather = || method.name().starts_with("Gather") && !x86::is_supported(method.owner());
    architecture(method) == Some("X86") && (call().is_some_and(calls_itself) || is_lacking_gather())
}

/// What a method of the overlay, or one that asks for an instruction set, always answers.
fn constant_answer(method: Method) -> Option<bool> {
    if method.name() == "get_IsSupported" && architecture(method).is_some() {
        return Some(x86::is_supported(method.owner()));
    }
    let is_question = method.is_replaced() && method.is_static() && method.signature().params.is_empty();
    match is_question.then(|| deed_of(method.il_code()))? {
        Some(Deed::Gives(answer @ (0 | 1))) => Some(answer == 1),
        _ => None,
    }
}

/// The same for a question about a type.
fn answer_about(ty: Type, question: &str) -> Option<Value> {
    Some(match question {
        "get_IsValueType" => truth(ty.is_value_type()),
        "get_IsEnum" | "get_IsActualEnum" => truth(ty.is_enum()),
        "get_IsPrimitive" => truth(matches!(ty.kind(), TypeKind::Scalar(_)) && !ty.is_enum()),
        "get_IsByRefLike" => truth(ty.is_byref_like()),
        "get_IsGenericType" => truth(!ty.args().is_empty()),
        "get_TypeHandle" => Value::Token(Symbol::TypeHandle(ty)),
        "GetEnumUnderlyingType" if ty.is_enum() => Value::Symbol(Symbol::TypeObject(ty.underlying())),
        _ => return None,
    })
}

impl Translator<'_> {
    /// The result of a call whose arguments settle it.
    pub(super) fn fold_library_call(&mut self, method: Method, args: &[Value]) -> Result<Option<Value>> {
        use Symbol::{TypeHandle, TypeObject};
        let owner = method.owner();
        if !owner.is_core() {
            return Ok(None);
        } else if let Some(answer) = constant_answer(method) {
            return Ok(Some(truth(answer)));
        } else if owner.namespace() != "System" {
            return Ok(None);
        }
        Ok(Some(match (owner.name(), method.name(), args) {
            ("Object", "GetType", &[object]) if let Some(ty) = exact_type(object) => Value::Symbol(TypeObject(ty)),
            ("Type", "GetTypeFromHandle", &[Value::Token(TypeHandle(ty))]) => Value::Symbol(TypeObject(ty)),
            ("Type", name @ ("op_Equality" | "op_Inequality"), &[left, right]) => {
                let wants_same = name == "op_Equality";
                if let (Value::Symbol(a), Value::Symbol(b)) = (left, right) {
                    truth((a == b) == wants_same)
                } else {
                    // A type has one object.
                    let (left, right) = (self.code.convert(left, Kind::Ref)?, self.code.convert(right, Kind::Ref)?);
                    self.truth_of(Test::new(if wants_same { Cond::Eq } else { Cond::Ne }, left, right))
                }
            }
            ("Type" | "RuntimeType", name, &[Value::Symbol(TypeObject(ty))]) if !ty.is_open() => {
                return Ok(answer_about(ty, name));
            }
            (
                "Enum",
                "HasFlag",
                &[Value::Boxed(a, Payload::Scalar(flags)), Value::Boxed(b, Payload::Scalar(wanted))],
            ) if a == b && a.is_enum() && !self.code.kind(flags).is_float() => {
                let present = self.code.binary(Binary::And, self.code.kind(flags), flags, wanted);
                self.truth_of(Test::new(Cond::Eq, present, wanted))
            }
            _ => return Ok(None),
        }))
    }
}
