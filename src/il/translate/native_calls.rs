//! Calls to and from native code.
//!
//! All their values travel in one *block* of memory: the result, then each argument, all in whole words. So no tier
//! knows C's convention, and a call can be marshalled by C# or made by another thread with no other body.

use super::calls::{Arguments, parameter_types};
use super::*;
use crate::types::{Signature, TypeKind, core, layout};

const MARSHAL_DIRECTIVE: &str = "System.Runtime.InteropServices.MarshalDirectiveException";

/// Where each argument lies in the block, and the size of that.
fn offsets_in_block(result: Type, params: impl Iterator<Item = Type>) -> (Vec<(u32, Type)>, u32) {
    let room = |ty: Type| if ty.kind() == TypeKind::Void { 0 } else { ty.size().next_multiple_of(8) };
    let mut end = room(result);
    let mut place = |ty| {
        end += room(ty);
        (end - room(ty), ty)
    };
    let offsets = params.map(&mut place).collect();
    (offsets, end)
}

impl Translator<'_> {
    /// The body of a P/Invoke.
    pub(super) fn call_import(&mut self, args: &[Value]) -> Result<()> {
        let method = self.method;
        if !method.is_static() || !method.args().is_empty() || !method.owner().args().is_empty() {
            return invalid("a P/Invoke must be static, and not generic");
        } else if objects::initializes_owner(method) {
            self.code.emit(Op::InitClass(method.owner()));
        }
        let helper = if method.is_plain_import()? { "CallImport" } else { "MarshalImport" };
        self.call_with_block(helper, &[Value::Symbol(Symbol::MethodHandle(method))], method.signature(), args)
    }

    /// An unmanaged `calli`.
    pub(super) fn call_native_pointer(&mut self, function: Value, signature: &Signature, args: &[Value]) -> Result<()> {
        let module = self.method.module();
        let helper = match signature.is_plain_in(module) {
            true => "CallPointer",
            false if module.marshals() => "MarshalPointer",
            false => return self.raise(MARSHAL_DIRECTIVE, "Method's type signature is not PInvoke compatible."),
        };
        let pointer_type = Value::Symbol(Symbol::TypeHandle(signature.native_pointer_type()?));
        self.call_with_block(helper, &[pointer_type, function], signature, args)
    }

    /// The code of a delegate that stands for a native function.
    pub(super) fn call_native_delegate(&mut self, args: &[Value]) -> Result<()> {
        let function = Address::new(Base::Object(self.params[0]), layout::DELEGATE_FUNCTION);
        let site =
            [Value::Symbol(Symbol::TypeHandle(self.method.owner())), self.code.load_scalar(Access::I64, function)];
        let signature = Signature { has_this: false, ..*self.method.signature() };
        self.call_with_block("MarshalDelegate", &site, &signature, &args[1..])
    }

    /// The helper takes `site` and then the block, and leaves the result there.
    fn call_with_block(
        &mut self,
        helper: &'static str,
        site: &[Value],
        signature: &Signature,
        args: &[Value],
    ) -> Result<()> {
        let (offsets, size) = offsets_in_block(signature.result, parameter_types(signature));
        let block = Address::new(Base::Slot(self.code.new_slot(size.max(8))), 0);
        for (&(offset, ty), &value) in offsets.iter().zip(args) {
            self.store_in_block(ty, block.plus(offset), value)?;
        }
        self.call_procedure(core().helper(helper), &[site, &[Value::Address(block)]].concat())?;
        let result = (signature.result.kind() != TypeKind::Void).then(|| self.code.load(signature.result, block));
        self.push_result(result)
    }

    /// C expects a small integer to have been widened.
    fn store_in_block(&mut self, ty: Type, place: Address, value: Value) -> Result<()> {
        let Some(access) = Access::of(ty) else { return self.code.store(ty, place, value) };
        let widened = self.code.narrow(value, access)?;
        self.code.write(access.kind().access(), place, widened);
        Ok(())
    }

    /// The body of a [`MethodKind::BlockCaller`], which takes any receiver and the block.
    pub(super) fn call_from_block(&mut self, target: Method) -> Result<()> {
        let signature = target.load()?.signature();
        let block = Address::new(Base::Unchecked(self.params[1]), 0);
        let mut args: Arguments = signature.has_this.then(|| self.code.value(self.params[0])).into_iter().collect();
        for (offset, ty) in offsets_in_block(signature.result, signature.params.iter().copied()).0 {
            args.push(self.code.load(ty, block.plus(offset)));
        }
        let callee =
            if target.kind() == MethodKind::DelegateInvoke { Callee::Delegate } else { Callee::Direct(target) };
        if let Some(result) = self.call(callee, signature, &args, false)? {
            self.store_in_block(signature.result, block, result)?;
        }
        self.return_value(None)
    }

    /// `ldftn` of a method that only native code may call.
    pub(super) fn load_callback(&mut self, method: Method) -> Result<()> {
        let entry = self.call_function(core().helper("CallbackOf"), &[Value::Symbol(Symbol::MethodHandle(method))])?;
        self.push(entry)
    }
}
