//! The bodies that have no CIL: those of delegates, arrays and accessors, stubs, and intrinsics called through a pointer.

use super::calls::Arguments;
use super::casts::dynamic_helper;
use super::objects::delegate_invoke;
use super::*;
use crate::il::convention::Passing;
use crate::types::{DelegateStub, KnownField, core, layout};

pub fn body(method: Method) -> Result<Body> {
    let source = Source::default();
    let mut stub = Translator::for_method(method, &source);
    match method.kind() {
        MethodKind::UnboxingStub(target) => {
            let this = stub.code.address_of(Address::new(Base::Object(stub.params[0]), layout::FIELDS));
            stub.forward(Callee::Direct(target), Some(this));
        }
        MethodKind::Dispatcher(target) => stub.forward(Callee::Virtual(target), Some(stub.params[0])),
        MethodKind::DynamicDispatcher(target) => {
            let args = stub.own_arguments();
            let function = stub.call_function(
                dynamic_helper("FunctionFor"),
                &[args[0], Value::Symbol(Symbol::MethodHandle(target))],
            )?;
            let function = stub.code.convert_to_reg(function, Kind::I64)?;
            stub.call_last(Callee::Pointer(function), target.signature(), &args)?;
        }
        MethodKind::Accessor => {
            let mut args = stub.own_arguments();
            stub.access(&mut args)?;
            stub.return_pushed()?;
        }
        MethodKind::Import => {
            let args = stub.own_arguments();
            stub.call_import(&args)?;
            stub.return_pushed()?;
        }
        MethodKind::DelegateStub(DelegateStub::Native) => {
            let args = stub.own_arguments();
            stub.call_native_delegate(&args)?;
            stub.return_pushed()?;
        }
        MethodKind::BlockCaller(target) => stub.call_from_block(target)?,
        MethodKind::DelegateInvoke => stub.forward(Callee::Delegate, Some(stub.params[0])),
        MethodKind::DelegateStub(DelegateStub::Static) => {
            let function =
                stub.code.read(Access::I64, Address::new(Base::Object(stub.params[0]), layout::DELEGATE_FUNCTION));
            stub.forward(Callee::Pointer(function), None);
        }
        MethodKind::DelegateStub(DelegateStub::Multicast) => stub.invoke_each()?,
        MethodKind::DelegateConstructor => {
            let args = stub.own_arguments();
            stub.initialize_delegate(&args)?;
            stub.return_value(None)?;
        }
        MethodKind::ArrayGet | MethodKind::ArraySet | MethodKind::ArrayAddress => stub.expand_in_place()?,
        _ if intrinsics::is_intrinsic(method) || portable::scalar_row(method).is_some() => stub.expand_in_place()?,
        MethodKind::Il if method.name() == "get_IsSupported" || x86::is_supported(method.owner()) => {
            stub.expand_in_place()?
        }
        MethodKind::Il => {
            stub.raise("System.PlatformNotSupportedException", "Operation is not supported on this platform.")?;
        }
        _ => {
            return Err(LoadError::new(ErrorClass::NotSupported, format!("{method} cannot be called directly.")).into());
        }
    }
    stub.finish()
}

impl Translator<'_> {
    /// Passes the flat arguments on as they came, but for the first.
    fn forward(&mut self, callee: Callee, first: Option<Reg>) {
        let args = first.into_iter().chain(self.params[1..].iter().copied()).map(Operand::Reg).collect();
        self.code.end(Exit::TailCall(Box::new(Call { callee, args, site: None })));
    }

    fn own_arguments(&mut self) -> Arguments {
        let mut params = self.params.clone().into_iter();
        let types = convention::argument_types(self.method);
        let receive = |ty| match Access::of(ty) {
            Some(access) => Value::Scalar(params.next().expect("a scalar has a register").into(), access),
            None => {
                let place = self.code.new_place(ty);
                self.receive(ty, place, &mut params);
                Value::Struct(ty, place)
            }
        };
        types.map(receive).collect()
    }

    /// For a method whose calls are expanded where they are made.
    fn expand_in_place(&mut self) -> Result<()> {
        let args = self.own_arguments();
        self.call_direct(self.method, &args, false)?;
        self.return_pushed()
    }

    fn return_pushed(&mut self) -> Result<()> {
        if self.code.is_in_block() {
            let is_void = matches!(Passing::of(self.method.signature().result), Passing::Void);
            let result = if is_void { None } else { Some(self.pop()?) };
            self.return_value(result)?;
        }
        Ok(())
    }

    /// Calls each delegate of a multicast one, of which there is at least one, and returns what the last gives.
    fn invoke_each(&mut self) -> Result<()> {
        let mut args = self.own_arguments();
        let field = |known| Address::new(Base::Object(self.params[0]), core().field(known).offset());
        let (list, length) = (field(KnownField::InvocationList), field(KnownField::InvocationCount));
        let (list, length) = (self.code.read(Access::Ref, list), self.code.read(Access::I32, length));
        let index = self.code.in_reg(Operand::int(0));
        let head = self.code.sibling_block();
        self.code.continue_in(head);

        let element = self.element_place(self.code.value(list), self.code.value(index), 8, layout::ELEMENTS)?;
        args[0] = self.code.load_scalar(Access::Ref, element);
        let result = self.call(Callee::Delegate, delegate_invoke(self.method.owner())?.signature(), &args, false)?;
        self.code.emit(Op::Binary { op: Binary::Add, dst: index, left: index.into(), right: Operand::int(1) });
        let test = Test::new(Cond::Lt, index.into(), length.into());
        let done = self.code.sibling_block();
        self.code.end(Exit::Branch { test, then: head, otherwise: done });
        self.code.switch_to(done);
        self.return_value(result)
    }
}
