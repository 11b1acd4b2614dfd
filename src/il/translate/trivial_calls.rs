//! Calls from precompiled code to a precompiled method that only reads or writes a field, gives a constant or does nothing.
//!
//! .NET's precompiler inlines these. Large programs are full of them, and in Tier0 each would cost a call, a translation
//! and in the end a compilation. A user's method is never expanded, nor does it lose a call: each has its lines in the log.

use super::memory::Use;
use super::*;
use crate::knobs;
use crate::metadata::Token;
use crate::types::{Field, TypeKind};

const LDARG_0: u8 = 0x02;
const LDARG_1: u8 = 0x03;
const LDNULL: u8 = 0x14;
const LDC_I4_0: u8 = 0x16;
const LDC_I4_8: u8 = 0x1e;
const LDC_I4_S: u8 = 0x1f;
const LDFLD: u8 = 0x7b;
const STFLD: u8 = 0x7d;
const RET: u8 = 0x2a;

/// All that a method does.
pub(super) enum Deed {
    Nothing,
    GivesNull,
    Gives(i32),
    Uses(Use, Token),
}

pub(super) fn deed_of(code: &[u8]) -> Option<Deed> {
    let token = |bytes| Token(u32::from_le_bytes(bytes));
    Some(match *code {
        [RET] => Deed::Nothing,
        [LDNULL, RET] => Deed::GivesNull,
        [op @ LDC_I4_0..=LDC_I4_8, RET] => Deed::Gives((op - LDC_I4_0).into()),
        [LDC_I4_S, value, RET] => Deed::Gives(value.cast_signed().into()),
        [LDARG_0, LDFLD, a, b, c, d, RET] => Deed::Uses(Use::Load, token([a, b, c, d])),
        [LDARG_0, LDARG_1, STFLD, a, b, c, d, RET] => Deed::Uses(Use::Store, token([a, b, c, d])),
        _ => return None,
    })
}

impl Translator<'_> {
    /// Tells whether the call was such a one, and has been replaced.
    pub(super) fn expand_trivial(&mut self, callee: Method, args: &[Value]) -> Result<bool> {
        if !self.method.module().is_precompiled() || !callee.module().is_precompiled() || !knobs::get().ready_to_run {
            return Ok(false);
        }
        let Some(deed) = deed_of(callee.il_code()).filter(|_| !self.prefixes.tail && is_only_its_code(callee)) else {
            return Ok(false);
        };
        let result = callee.signature().result;
        match (deed, Access::of(result)) {
            (Deed::Nothing, _) => Ok(result.kind() == TypeKind::Void),
            (Deed::GivesNull, Some(Access::Ref)) => self.push(Value::NULL).map(|()| true),
            (Deed::Gives(value), Some(access)) if access.kind() == Kind::I32 => {
                let narrowed = self.code.narrow(Value::int(value), access)?;
                self.push(Value::Scalar(narrowed, access)).map(|()| true)
            }
            (Deed::Uses(purpose, token), _) => self.expand_accessor(callee, purpose, token, args),
            _ => Ok(false),
        }
    }

    fn expand_accessor(&mut self, callee: Method, purpose: Use, token: Token, args: &[Value]) -> Result<bool> {
        let (owner, signature) = (callee.owner(), callee.signature());
        let (ty, stored) = match (purpose, signature.params, args) {
            _ if callee.is_static() => return Ok(false),
            (Use::Load, ..) => (signature.result, None),
            (_, &[ty], &[_, value]) if signature.result.kind() == TypeKind::Void => (ty, Some(value)),
            _ => return Ok(false),
        };
        let is_own = |field: &Field| !field.is_static() && field.owner() == owner && field.ty() == ty;
        let Some(field) = callee.resolve_field(token).ok().filter(is_own) else { return Ok(false) };
        let place = match owner.kind() {
            TypeKind::Reference => {
                Address::new(Base::Object(self.code.convert_to_reg(args[0], Kind::Ref)?), field.offset())
            }
            TypeKind::Struct if !owner.is_simd() => self.code.pointee(args[0], field.offset(), ty.size())?,
            _ => return Ok(false),
        };
        self.use_place(purpose, ty, place, stored).map(|()| true)
    }
}

/// Whether entering the method has no effect of its own, and nothing asks for its frame.
fn is_only_its_code(method: Method) -> bool {
    method.kind() == MethodKind::Il
        && !(method.is_no_inlining() || method.is_no_optimization() || method.is_synchronized())
        && !objects::initializes_owner(method)
        && method.module().initializing_class().is_none()
}
