//! Calls of every kind, with their arguments and results flattened as the convention says.

use super::casts::exact_type;
use super::memory::Use;
use super::*;
use crate::il::convention::{Passing, leaf_access};
use crate::knobs;
use crate::metadata::opcodes::Op as Cil;
use crate::metadata::signature::convention::{KIND_MASK, VARARG};
use crate::types::{Primitive, Signature, TypeKind, core};

/// The most bytes of large structs that a tail call carries. With more, it is an ordinary call.
const MAX_TAIL_CALL_BYTES: u64 = 1 << 24;

pub type Arguments = SmallVec<[Value; 4]>;

pub fn refuse_varargs(what: impl std::fmt::Display) -> LoadError {
    LoadError::new(ErrorClass::NotSupported, format!("Could not call {what}: varargs are not supported."))
}

/// The types of the arguments, with any `this` as a word.
pub fn parameter_types(signature: &Signature) -> impl Iterator<Item = Type> + Clone {
    signature.has_this.then(|| core().primitive(Primitive::I)).into_iter().chain(signature.params.iter().copied())
}

fn is_overridable(method: Method) -> bool {
    let owner = method.owner();
    method.is_virtual() && (owner.is_interface() || !method.is_final() && !owner.is_sealed())
}

impl Translator<'_> {
    pub(super) fn pop_arguments(&mut self, count: usize) -> Result<Arguments> {
        let mut args = Arguments::new();
        for _ in 0..count {
            let value = self.pop()?;
            // After a `dup`, a later argument may be reading this one's place, which must then keep its copy.
            let is_shared = value.place().is_some_and(|own| args.iter().any(|arg| arg.place() == Some(own)));
            let will_do = |from: &Address| !is_shared && matches!(from.base, Base::Slot(_));
            args.push(self.stack.uncopy(&mut self.code, value, will_do));
        }
        args.reverse();
        Ok(args)
    }

    /// `call` and `callvirt`.
    pub(super) fn call_instruction(&mut self, method: Method, is_virtual: bool) -> Result<()> {
        if method.is_vararg() {
            return self.raise_error(&refuse_varargs(method));
        } else if is_virtual && method.is_static() {
            return Err(LoadError::new(
                ErrorClass::MissingMethod,
                format!("`callvirt` names the static method {method}."),
            )
            .into());
        }
        let mut args = self.pop_arguments(parameter_types(method.signature()).count())?;
        match self.prefixes.constrained {
            Some(ty) if method.is_static() => match ty.resolve_virtual(method) {
                Ok(method) => self.call_direct(method, &args, false),
                Err(error) => self.raise_error(&error),
            },
            Some(ty) => self.call_constrained(ty, method, &mut args),
            None if is_virtual => self.call_virtual(method, &mut args),
            None => self.call_direct(method.for_direct_call()?, &args, false),
        }
    }

    /// The first argument points to a `ty`.
    pub(super) fn call_constrained(&mut self, ty: Type, mut method: Method, args: &mut [Value]) -> Result<()> {
        if ty.is_value_type() {
            // An enum hashes as its integer does, which needs no box.
            let provider =
                if method.name() == "GetHashCode" && method.owner().is_core() { ty.underlying() } else { ty };
            match provider.resolve_virtual(method) {
                Ok(own) if own.owner() == provider => return self.call_direct(own, args, false),
                Err(error) if ty.nullable_of().is_none() => return self.raise_error(&error),
                _ => {}
            }
        }
        let place = self.code.pointee(args[0], 0, ty.size())?;
        let value = self.code.load(ty, place);
        args[0] = self.boxed(ty, value)?;
        if ty.is_reference() && ty.is_exact() && !ty.is_array() && ty.is_assignable_to(method.owner()) {
            method = ty.resolve_virtual(method).unwrap_or(method);
        }
        self.call_virtual(method, args)
    }

    pub(super) fn call_virtual(&mut self, method: Method, args: &mut [Value]) -> Result<()> {
        if !is_overridable(method) {
            return self.call_direct(method, args, true);
        }
        let exact = exact_type(args[0]).filter(|exact| exact.is_assignable_to(method.owner()));
        match (exact.and_then(|exact| exact.resolve_virtual(method).ok()), args[0]) {
            // Nobody else sees the box, so a copy in the frame will do, unless a pointer to it may come back.
            (Some(own), Value::Boxed(ty, payload)) if own.owner() == ty && !may_return_pointer(own) => {
                let copy = self.code.new_place(ty);
                self.code.store(ty, copy, payload.value(ty))?;
                args[0] = Value::Address(copy);
                self.call_direct(own, args, false)
            }
            (Some(known), _) => self.call_direct(known.for_boxed_receiver().load()?, args, false),
            (None, _) => self.call_and_push(Callee::Virtual(method), method.signature(), args),
        }
    }

    pub(super) fn call_direct(&mut self, method: Method, args: &[Value], checks_null: bool) -> Result<()> {
        match method.kind() {
            MethodKind::ArrayGet => return self.array_accessor(method, Use::Load, args),
            MethodKind::ArraySet => return self.array_accessor(method, Use::Store, args),
            MethodKind::ArrayAddress => return self.array_accessor(method, Use::Address, args),
            MethodKind::DelegateInvoke => return self.call_and_push(Callee::Delegate, method.signature(), args),
            _ => {}
        }
        let method = self.prepare_for_threads(method)?;
        let expansion = intrinsics::behind(method);
        if checks_null && !args[0].is_never_null() && !expansion.is_some_and(intrinsics::fails_on_null) {
            let this = self.code.scalar(args[0])?;
            self.code.check_not_null(this);
        }
        if let Some(intrinsic) = expansion {
            self.expand_intrinsic(intrinsic, args)
        } else if let Some(result) = self.fold_library_call(method, args)? {
            self.push(result)
        } else if x86::expands(method, args) {
            self.expand_instruction(method, args)
        } else if self.expand_portable(method, args)? || self.expand_trivial(method, args)? {
            Ok(())
        } else {
            self.call_and_push(Callee::Direct(method), method.signature(), args)
        }
    }

    pub(super) fn call_indirect(&mut self, signature: Signature) -> Result<()> {
        if signature.convention & KIND_MASK == VARARG {
            return self.raise_error(&refuse_varargs("a function pointer"));
        }
        let function = self.pop()?;
        let args = self.pop_arguments(parameter_types(&signature).count())?;
        let pointer = self.code.convert_to_reg(function, Kind::I64)?;
        self.code.check_not_null(pointer.into());
        if signature.is_unmanaged() && core().has_native_calls() {
            return self.call_native_pointer(self.code.value(pointer), &signature, &args);
        }
        self.call_and_push(Callee::Pointer(pointer), &signature, &args)
    }

    pub(super) fn jump_to_method(&mut self, method: Method) -> Result<()> {
        self.require_empty_stack("`jmp`")?;
        if self.source.regions.innermost(self.visit.block).is_some() || self.method.is_synchronized() {
            return invalid("`jmp` lies in a try block, a handler or a synchronized method");
        }
        let passing = |method| {
            let flat = flat_signature(method);
            let sizes = |kinds: &[Kind]| kinds.iter().map(|kind| (kind.is_float(), kind.size())).collect::<Vec<_>>();
            (convention::argument_types(method).count(), sizes(&flat.params), sizes(&flat.results))
        };
        if passing(method) != passing(self.method) {
            return invalid(format!("`jmp` names {method}, whose signature is not this method's"));
        }
        let args: Arguments = self.source.variables.arguments().map(|index| self.load_variable(index)).collect();
        self.call_last(Callee::Direct(method), method.signature(), &args)
    }

    fn call_and_push(&mut self, callee: Callee, signature: &Signature, args: &[Value]) -> Result<()> {
        if self.wants_tail_call(signature)? && self.may_tail_call(signature, args) {
            return self.tail_call(callee, signature, args);
        }
        let result = self.call(callee, signature, args, true)?;
        self.push_result(result)
    }

    /// Calls, and returns the result: by a tail call if that can be done.
    pub(super) fn call_last(&mut self, callee: Callee, signature: &Signature, args: &[Value]) -> Result<()> {
        if self.may_tail_call(signature, args) {
            return self.tail_call(callee, signature, args);
        }
        let result = self.call(callee, signature, args, false)?;
        self.return_value(result)
    }

    fn wants_tail_call(&self, signature: &Signature) -> Result<bool> {
        let Source { flow, regions, variables, .. } = self.source;
        if !self.prefixes.tail && !knobs::get().tailcall_stress {
            return Ok(false);
        }
        let returns_next = flow.instructions.get(self.next).is_some_and(|next| next.op == Cil::Ret);
        let is_protected = regions.innermost(self.visit.block).is_some();
        if !self.prefixes.tail {
            let needs_frame = variables.has_address_taken || variables.has_pinned() || self.method.is_core();
            let returns_alike = signature.result == self.method.signature().result;
            return Ok(returns_next && !is_protected && !needs_frame && returns_alike && self.stack.depth() == 0);
        } else if is_protected {
            return invalid("a `tail.` call lies in a try block or a handler");
        }
        self.require_empty_stack("a `tail.` call").map(|()| true)
    }

    /// Whether nothing is left to do after the call, and nothing that the callee gets lies in this frame.
    fn may_tail_call(&self, signature: &Signature, args: &[Value]) -> bool {
        let (own, given) = (self.method.signature().result, signature.result);
        let returns_alike = match (Access::of(own), Access::of(given)) {
            (Some(own), Some(given)) => {
                own == given
                    || own.kind().is_word() && given.kind().is_word()
                    || own == Access::I32 && given.kind() == Kind::I32
            }
            _ => own == given,
        };
        let points_into_frame = |arg: &Value| matches!(arg, Value::Address(Address { base: Base::Slot(_), .. }));
        let bytes: u64 = signature.params.iter().map(|param| u64::from(param.size())).sum();
        returns_alike
            && !self.method.is_synchronized()
            && !self.source.traits.localloc
            && !args.iter().any(points_into_frame)
            && bytes <= MAX_TAIL_CALL_BYTES
    }

    fn tail_call(&mut self, callee: Callee, signature: &Signature, args: &[Value]) -> Result<()> {
        let mut flat = SmallVec::new();
        let mut area_used = 0;
        for (&value, ty) in args.iter().zip(parameter_types(signature)) {
            if let Passing::Memory = Passing::of(ty) {
                let place = Address::new(Base::Unchecked(self.code.symbol(Symbol::TailCallArea)), area_used);
                self.code.store(ty, place, value)?;
                flat.push(self.code.address_of(place).into());
                area_used += ty.size().next_multiple_of(8);
            } else {
                self.flatten(value, ty, &mut flat)?;
            }
        }
        if let Passing::Memory = Passing::of(signature.result) {
            flat.push(self.result_pointer().into());
        }
        let call = self.finish_call(callee, flat);
        self.code.end(Exit::TailCall(call));
        Ok(())
    }

    fn finish_call(&mut self, callee: Callee, mut args: SmallVec<[Operand; 4]>) -> Box<Call> {
        if let Callee::Virtual(_) | Callee::Delegate = callee {
            args[0] = self.code.in_reg(args[0]).into();
        }
        Box::new(Call { callee, args, site: None })
    }

    /// Appends the scalars in which a value is passed.
    pub(super) fn flatten(&mut self, value: Value, ty: Type, flat: &mut SmallVec<[Operand; 4]>) -> Result<()> {
        match Passing::of(ty) {
            Passing::Void => return invalid("a parameter has the type void"),
            Passing::Scalar(access) => flat.push(self.code.narrow(value, access)?),
            Passing::Leaves(leaves) => {
                let place = self.code.struct_place(value, ty)?;
                flat.extend(
                    leaves.iter().map(|&(at, leaf)| Operand::Reg(self.code.read(leaf_access(leaf), place.plus(at)))),
                );
            }
            Passing::Memory => {
                let mut place = self.code.struct_place(value, ty)?;
                if ty.is_simd() {
                    // The variable can then stay in a register, even if the call is not inlined.
                    let from = std::mem::replace(&mut place, self.code.new_place(ty));
                    self.code.emit(Op::Copy { to: place, from, ty });
                }
                flat.push(self.code.address_of(place).into());
            }
        }
        Ok(())
    }

    /// `is_pushed` says that the result goes straight onto the stack.
    pub(super) fn call(
        &mut self,
        callee: Callee,
        signature: &Signature,
        args: &[Value],
        is_pushed: bool,
    ) -> Result<Option<Value>> {
        let mut flat = SmallVec::new();
        for (&value, ty) in args.iter().zip(parameter_types(signature)) {
            self.flatten(value, ty, &mut flat)?;
        }
        let (ty, passing) = (signature.result, Passing::of(signature.result));
        let mut results = SmallVec::<[Reg; 2]>::new();
        let value = if let Passing::Memory = passing {
            let place = self.code.new_place(ty);
            flat.push(self.code.address_of(place).into());
            Some(Value::Struct(ty, place))
        } else {
            results.extend(passing.kinds().into_iter().map(|kind| self.code.scratch(kind)));
            Access::of(ty).map(|access| Value::Scalar(results[0].into(), access))
        };
        let call = self.finish_call(callee, flat);
        self.code.emit(Op::Call { call, results: results.clone() });
        let Passing::Leaves(_) = passing else { return Ok(value) };
        let place = if is_pushed { self.place_for_next_store(ty) } else { self.code.new_place(ty) };
        self.receive(ty, place, &mut results.into_iter());
        Ok(Some(Value::Struct(ty, place)))
    }

    /// A plain call of a method that has a result.
    pub(super) fn call_function(&mut self, method: Method, args: &[Value]) -> Result<Value> {
        let result = self.call(Callee::Direct(method), method.load()?.signature(), args, false)?;
        Ok(result.expect("the method has a result"))
    }

    pub(super) fn call_procedure(&mut self, method: Method, args: &[Value]) -> Result<()> {
        self.call(Callee::Direct(method), method.load()?.signature(), args, false).map(drop)
    }
}

fn may_return_pointer(method: Method) -> bool {
    let Signature { result, params, .. } = *method.signature();
    let is_pointer = |ty: Type| matches!(ty.kind(), TypeKind::ByRef | TypeKind::Pointer) || ty.is_byref_like();
    is_pointer(result)
        || params.iter().any(|param| param.kind() == TypeKind::ByRef && param.element().is_some_and(is_pointer))
}
