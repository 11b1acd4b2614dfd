//! Making objects, delegates and function pointers, and initializing classes.

use super::*;
use crate::types::{DelegateStub, core, layout};

/// Whether entering the method runs its class's constructor. With `beforefieldinit`, only static fields do.
pub fn initializes_owner(method: Method) -> bool {
    let owner = method.owner();
    let needs_no_instance =
        method.is_static() || method.is_constructor() || owner.is_value_type() || owner.is_interface();
    needs_no_instance && !method.is_cctor() && !owner.is_before_field_init() && owner.cctor().is_some()
}

pub fn delegate_invoke(ty: Type) -> Result<Method> {
    match ty.delegate_invoke() {
        Some(invoke) => Ok(invoke.load()?),
        None => {
            Err(LoadError::new(ErrorClass::MissingMethod, format!("The delegate '{ty}' has no Invoke method.")).into())
        }
    }
}

fn static_stub(ty: Type) -> Value {
    let stub = ty.delegate_stub(DelegateStub::Static).expect("the delegate has an Invoke method");
    Value::Symbol(Symbol::Function(stub))
}

impl Translator<'_> {
    pub(super) fn initialize(&mut self, ty: Type) {
        let has_begun = ty == self.method.owner() && (self.method.is_cctor() || initializes_owner(self.method));
        if !has_begun && self.initialized != Some(ty) && ty.cctor().is_some() {
            self.code.emit(Op::InitClass(ty));
            self.initialized = Some(ty);
        }
    }

    pub(super) fn new_object(&mut self, constructor: Method) -> Result<()> {
        // .NET lets any instance method serve, whatever its name.
        if constructor.is_static() {
            let message = format!("`newobj` names the static method {constructor}.");
            return Err(LoadError::new(ErrorClass::MissingMethod, message).into());
        } else if constructor.is_vararg() {
            return self.raise_error(&calls::refuse_varargs(constructor));
        }
        let args = self.pop_arguments(constructor.signature().params.len())?;
        self.new_object_from(constructor, &args)
    }

    pub(super) fn new_object_from(&mut self, constructor: Method, args: &[Value]) -> Result<()> {
        if constructor.owner().is_abstract() {
            return self.raise("System.InvalidOperationException", "Instances of abstract classes cannot be created.");
        }
        let object = self.construct(constructor, args)?;
        self.push(object)
    }

    pub(super) fn construct(&mut self, constructor: Method, args: &[Value]) -> Result<Value> {
        let ty = constructor.owner();
        match (constructor.kind(), args) {
            (MethodKind::ArrayConstructor, _) => return self.new_array(ty, args),
            (MethodKind::DelegateConstructor, &[target, Value::Symbol(Symbol::Function(function))]) => {
                if let Some(delegate) = self.new_known_delegate(ty, target, function)? {
                    return Ok(delegate);
                }
            }
            // A string's size is known only to the method that fills it.
            _ if ty.is_string() => {
                let missing =
                    || LoadError::new(ErrorClass::MissingMethod, format!("Method not found: '{constructor}'."));
                let factory = ty.method_with("Ctor", constructor.signature().params).ok_or_else(missing)?;
                return self.call_function(factory.load()?, args);
            }
            _ if let Some(vector) = self.construct_portable(constructor, args)? => return Ok(vector),
            _ => {}
        }
        let this = if ty.is_value_type() {
            let place = self.code.new_place(ty);
            self.code.zero(ty, place);
            Value::Address(place)
        } else {
            // The static constructor comes before the allocation, but only a finalizer can tell.
            if initializes_owner(constructor) && ty.finalizer().is_some() {
                self.initialize(ty);
            }
            Value::Scalar(self.code.define(Kind::Ref, |dst| Op::NewObject { dst, ty }).into(), Access::Ref)
        };
        self.call_procedure(constructor, &[&[this], args].concat())?;
        Ok(match (this, Access::of(ty)) {
            (Value::Address(place), Some(access)) => self.code.load_scalar(access, place),
            (Value::Address(place), None) => Value::Struct(ty, place),
            _ => this,
        })
    }

    /// `ldftn; newobj`, as plain stores that the optimizer can see through.
    fn new_known_delegate(&mut self, ty: Type, target: Value, function: Method) -> Result<Option<Value>> {
        let (given, taken) =
            (delegate_invoke(ty)?.signature().params.len(), convention::argument_types(function).count());
        let is_closed = taken == given + 1;
        if !is_closed && taken != given {
            return Ok(None);
        }
        let target = self.code.convert(target, Kind::Ref)?;
        if is_closed && !function.is_static() {
            self.require_delegate_target(target)?;
        }
        let delegate = self.code.define(Kind::Ref, |dst| Op::NewObject { dst, ty });
        let (receiver, code) = if is_closed {
            (target, Value::Symbol(Symbol::Function(function.for_boxed_receiver())))
        } else {
            (delegate.into(), static_stub(ty))
        };
        let code = self.code.scalar(code)?;
        let field = |offset| Address::new(Base::Object(delegate), offset);
        self.code.write(Access::Ref, field(layout::DELEGATE_RECEIVER), receiver);
        self.code.write(Access::I64, field(layout::DELEGATE_CODE), code);
        if !is_closed {
            // It has had no receiver by which `ldvirtftn` could choose.
            let function = self.code.symbol(Symbol::Function(function.dispatcher()));
            self.code.write(Access::I64, field(layout::DELEGATE_FUNCTION), function);
        }
        Ok(Some(self.code.value(delegate)))
    }

    fn require_delegate_target(&mut self, target: Operand) -> Result<()> {
        let test = Test::new(Cond::Eq, self.code.in_reg(target).into(), Operand::NULL);
        let has_target = self.code.split(test);
        self.raise("System.ArgumentException", "Delegate to an instance method cannot have null 'this'.")?;
        self.code.switch_to(has_target);
        Ok(())
    }

    /// The body of a delegate's `.ctor`, for a function that is not known before it runs.
    pub(super) fn initialize_delegate(&mut self, args: &[Value]) -> Result<()> {
        let ty = self.method.owner();
        let &[this, target, function] = args else {
            return invalid("a delegate's constructor takes an object and a function");
        };
        let parameters = Value::int(delegate_invoke(ty)?.signature().params.len() as i32);
        self.call_procedure(core().helper("InitDelegate"), &[this, target, function, static_stub(ty), parameters])
    }

    pub(super) fn load_function(&mut self, method: Method) -> Result<()> {
        match self.prefixes.constrained.map_or_else(|| method.for_direct_call(), |ty| ty.resolve_virtual(method)) {
            Ok(method) if method.is_abstract() => {
                Err(LoadError::new(ErrorClass::BadImageFormat, format!("`ldftn` names the abstract method {method}."))
                    .into())
            }
            Ok(method) if core().has_native_calls() && method.is_unmanaged_callers_only() => self.load_callback(method),
            Ok(method) => self.push(Value::Symbol(Symbol::Function(method))),
            Err(error) => self.raise_error(&error),
        }
    }

    pub(super) fn load_virtual_function(&mut self, method: Method) -> Result<()> {
        if method.is_static() {
            return invalid(format!("`ldvirtftn` names the static method {method}"));
        }
        let object = self.pop_reg(Kind::Ref)?;
        if !method.is_virtual() {
            self.code.check_not_null(object.into());
            return self.push(Value::Symbol(Symbol::Function(method)));
        }
        let function = self.code.define(Kind::I64, |dst| Op::VirtualFunction { dst, object, method });
        self.push_scalar(function)
    }
}
