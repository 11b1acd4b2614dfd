//! The declared classes of references on the stack, as far as the instructions that pushed them say.
//!
//! An array of a sealed class is not covariant, so verifiable IL needs no check to store in one. This finds the
//! unverifiable IL that does.

use super::*;
use crate::metadata::opcodes::{Op as Cil, Operand as Inline};
use crate::types::core;

/// By depth, the index of the instruction that pushed an entry of the stack in the present block.
#[derive(Default)]
pub struct Origins(SmallVec<[Option<usize>; 8]>);

impl Origins {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn note(&mut self, depth: u32, instruction: Option<usize>) {
        self.0.resize(depth as usize, None);
        self.0.push(instruction);
    }
}

impl Translator<'_> {
    /// None in a stub.
    pub(super) fn present_op(&self) -> Option<Cil> {
        Some(self.source.flow.instructions.get(self.next.checked_sub(1)?)?.op)
    }

    /// Of the entry that lies at `depth`, or that has just been popped from there.
    pub(super) fn declared_class(&self, depth: u32) -> Option<Type> {
        let instruction = *self.source.flow.instructions.get((*self.origins.0.get(depth as usize)?)?)?;
        let method = self.method;
        let ty = match (instruction.op, instruction.operand) {
            (Cil::Ldarg | Cil::Ldloc, _) => self.source.variables.type_of(instruction)?,
            (Cil::Ldstr, _) => core().string(),
            (Cil::Ldfld | Cil::Ldsfld, Inline::Token(token)) => method.resolve_field(token).ok()?.ty(),
            (Cil::Call | Cil::Callvirt, Inline::Token(token)) => method.resolve_method(token).ok()?.signature().result,
            (Cil::Newobj, Inline::Token(token)) => method.resolve_method(token).ok()?.owner(),
            (Cil::Newarr, Inline::Token(token)) => method.resolve_type(token).ok()?.array_of().ok()?,
            (
                Cil::Box | Cil::Castclass | Cil::Isinst | Cil::UnboxAny | Cil::Ldelem | Cil::Ldobj,
                Inline::Token(token),
            ) => method.resolve_type(token).ok()?,
            _ => return None,
        };
        Some(ty)
    }
}
