//! Calls from precompiled code to a precompiled method that only reads a field, or does nothing.
//!
//! .NET's precompiler inlines these. Large programs are full of them, and in Tier0 each would cost a call, a translation
//! and in the end a compilation. A user's method is never expanded, nor does it lose a call: each has its lines in the log.

use super::memory::Use;
use super::*;
use crate::knobs;
use crate::metadata::Token;
use crate::types::TypeKind;

const LDARG_0: u8 = 0x02;
const LDFLD: u8 = 0x7b;
const RET: u8 = 0x2a;

impl Translator<'_> {
    /// Tells whether the call was such a one, and has been replaced.
    pub(super) fn expand_trivial(&mut self, callee: Method, args: &[Value]) -> Result<bool> {
        if !self.method.module().is_precompiled() || !callee.module().is_precompiled() || !knobs::get().ready_to_run {
            return Ok(false);
        }
        let token = match *callee.il_code() {
            [RET] => None,
            [LDARG_0, LDFLD, a, b, c, d, RET] => Some(Token(u32::from_le_bytes([a, b, c, d]))),
            _ => return Ok(false),
        };
        if self.prefixes.tail || !is_only_its_code(callee) {
            return Ok(false);
        }
        let (owner, result) = (callee.owner(), callee.signature().result);
        let Some(token) = token else { return Ok(result.kind() == TypeKind::Void) };
        let field = callee.resolve_field(token).ok().filter(|field| !field.is_static() && field.owner() == owner);
        let Some(field) = field.filter(|field| field.ty() == result && !callee.is_static()) else { return Ok(false) };
        let place = match owner.kind() {
            TypeKind::Reference => {
                Address::new(Base::Object(self.code.convert_to_reg(args[0], Kind::Ref)?), field.offset())
            }
            TypeKind::Struct if !owner.is_simd() => self.code.pointee(args[0], field.offset(), result.size())?,
            _ => return Ok(false),
        };
        self.use_place(Use::Load, result, place, None).map(|()| true)
    }
}

/// Whether entering the method has no effect of its own, and nothing asks for its frame.
fn is_only_its_code(method: Method) -> bool {
    method.kind() == MethodKind::Il
        && !(method.is_no_inlining() || method.is_no_optimization() || method.is_synchronized())
        && !objects::initializes_owner(method)
        && method.module().initializing_class().is_none()
}
