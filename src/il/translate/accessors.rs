//! The bodies of `[UnsafeAccessor]` methods.

use super::memory::Use;
use super::*;
use crate::types::{Accessed, Accessor, TypeKind, core};

impl Translator<'_> {
    /// Leaves the result, if there is one, on the stack.
    pub(super) fn access(&mut self, args: &mut [Value]) -> Result<()> {
        let Accessor { target, casts } = self.method.accessor()?;
        self.modules.start_here(&self.code);
        let is_static = match target {
            Accessed::Constructor(_) => false,
            Accessed::Method(method) => method.is_static(),
            Accessed::Field(field) => field.is_static(),
        };
        for (position, class) in casts.into_iter().filter(|&(position, _)| position > 0 || !is_static) {
            let object = self.object_in(position, args)?;
            self.cast(class, object)?;
        }
        match target {
            Accessed::Constructor(constructor) => self.new_object_from(constructor, args),
            Accessed::Method(method) if is_static => self.call_direct(method, &args[1..], false),
            Accessed::Field(field) if is_static => self.static_field(Use::Address, field),
            Accessed::Method(method) => {
                args[0] = self.receiver(method.owner(), args)?;
                self.call_virtual(method, args)
            }
            Accessed::Field(field) => {
                let receiver = self.receiver(field.owner(), args)?;
                self.push(receiver)?;
                self.instance_field(Use::Address, field)
            }
        }
    }

    fn receiver(&mut self, owner: Type, args: &[Value]) -> Result<Value> {
        if owner.is_value_type() { Ok(args[0]) } else { self.object_in(0, args) }
    }

    /// An argument that is an object, or the object that it points to.
    fn object_in(&mut self, position: usize, args: &[Value]) -> Result<Value> {
        if self.method.signature().params[position].kind() != TypeKind::ByRef {
            return Ok(args[position]);
        }
        let place = self.code.pointee(args[position], 0, core().object().size())?;
        Ok(self.code.load_scalar(Access::Ref, place))
    }
}
