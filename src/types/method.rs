//! A method of one instantiation, or one that the runtime makes up: an array's accessor, a stub.

use std::cell::{Cell, OnceCell};

use super::declaration::Declaration;
use super::error::Result;
use super::identity::Context;
use super::members::MethodRef;
use super::slots::slot_of;
use super::world::{handle, leak, world};
use super::{ErrorClass, LoadError, Module, Primitive, Signature, Type, accessors, core, rules};
use crate::metadata::flags::{method, method_impl};
use crate::metadata::signature::convention;
use crate::metadata::{MethodBody, SourceLocation, Token, rows};

handle! {
    /// Equal methods are the same handle.
    pub Method(MethodData) in methods
}

pub(super) struct MethodData {
    index: u32,
    owner: Type,
    kind: MethodKind,
    args: &'static [Type],
    origin: Origin,
    signature: OnceCell<Result<Signature>>,
    is_loaded: Cell<bool>,
    pub hash: OnceCell<u32>,
}

#[derive(Clone, Copy)]
enum Origin {
    Declared(Declaration),
    /// It has the signature of this method.
    StubOf(Declaration),
    Array {
        param_count: u32,
    },
}

impl Origin {
    /// What tells it from the others of its class and kind.
    fn token(self) -> Token {
        match self {
            Origin::Declared(declaration) | Origin::StubOf(declaration) => declaration.token,
            Origin::Array { param_count } => Token(param_count),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum MethodKind {
    /// Also one that has no IL and should, whose [`Method::body`] says so.
    Il,
    /// An `extern` method of the core library that calls the runtime, and has no body in the overlay.
    InternalCall,
    ArrayGet,
    ArraySet,
    ArrayAddress,
    ArrayConstructor,
    DelegateConstructor,
    DelegateInvoke,
    DelegateStub(DelegateStub),
    /// Takes a box, and calls this method on the value in it.
    UnboxingStub(Method),
    /// Calls this method virtually.
    Dispatcher(Method),
    /// Asks an `IDynamicInterfaceCastable` receiver what implements this method of an interface, and calls that.
    DynamicDispatcher(Method),
    /// An `extern` method with `[UnsafeAccessor]`.
    Accessor,
    /// A P/Invoke.
    Import,
    /// Calls this method with the arguments that lie in a block of memory.
    BlockCaller(Method),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum DelegateStub {
    /// Drops the delegate from the arguments.
    Static,
    Multicast,
    /// Calls a native function.
    Native,
}

impl Type {
    /// An instance method of the delegate type, with `Invoke`'s signature.
    pub fn delegate_stub(self, stub: DelegateStub) -> Option<Method> {
        let origin = Origin::StubOf(self.delegate_invoke()?.declaration()?);
        Some(Method::intern(self, MethodKind::DelegateStub(stub), origin, &[]))
    }
}

impl Method {
    fn intern(owner: Type, kind: MethodKind, origin: Origin, args: &[Type]) -> Method {
        let key_of = |method: Method| (method.owner(), method.0.origin.token(), method.kind(), method.args());
        world().method_identities.get_or((owner, origin.token(), kind, args), key_of, || {
            let args: &'static [Type] = args.to_vec().leak();
            let (signature, is_loaded, hash) = Default::default();
            Method::register(|index| MethodData { index, owner, kind, args, origin, signature, is_loaded, hash })
        })
    }

    pub(super) fn declared(MethodRef { owner, declaration }: MethodRef, args: &[Type]) -> Method {
        if let Some(latest) = declaration.latest.get().filter(|latest| latest.owner() == owner && latest.args() == args)
        {
            return latest;
        }
        let row = &declaration.row;
        let calls_runtime = declaration.import().ok().flatten().is_none_or(|import| import.library == "QCall");
        let kind = match row.name {
            _ if row.rva != 0 || row.flags & method::ABSTRACT != 0 => MethodKind::Il,
            ".ctor" if owner.is_delegate() => MethodKind::DelegateConstructor,
            "Invoke" if owner.is_delegate() => MethodKind::DelegateInvoke,
            _ if declaration.replacement().is_some() => MethodKind::Il,
            _ if accessors::is_accessor(declaration) => MethodKind::Accessor,
            _ if owner.is_core() && !owner.is_delegate() && calls_runtime => MethodKind::InternalCall,
            _ if declaration.has_flag(method::PINVOKE_IMPL) && core().has_native_calls() => MethodKind::Import,
            _ => MethodKind::Il,
        };
        let method = Method::intern(owner, kind, Origin::Declared(declaration), args);
        declaration.latest.set(Some(method));
        method
    }

    pub(super) fn of_array(array: Type, kind: MethodKind, param_count: u32) -> Method {
        Method::intern(array, kind, Origin::Array { param_count }, &[])
    }

    /// Dense, in order of creation.
    pub fn index(self) -> usize {
        self.0.index as usize
    }

    /// Loads the owner, the type arguments and the values in the signature.
    pub fn load(self) -> Result<Method> {
        if !self.0.is_loaded.get() {
            self.owner().load()?;
            self.args().iter().try_for_each(|arg| arg.load().map(drop))?;
            rules::check_method(self)?;
            self.try_signature()?.load()?;
            self.0.is_loaded.set(true);
        }
        Ok(self)
    }

    pub fn instantiate(self, args: &[Type]) -> Result<Method> {
        Method::intern(self.owner(), self.kind(), self.0.origin, args).load()
    }

    /// The unboxing stub of a value type's instance method; any other method itself.
    pub fn for_boxed_receiver(self) -> Method {
        match self.0.origin {
            Origin::Declared(declaration) if self.owner().is_value_type() && !self.is_static() => {
                Method::intern(self.owner(), MethodKind::UnboxingStub(self), Origin::StubOf(declaration), self.args())
            }
            _ => self,
        }
    }

    /// What a delegate that is bound to no receiver must call, so that a virtual method is dispatched.
    pub fn dispatcher(self) -> Method {
        match self.declaration().filter(|it| it.is_virtual_instance() && self.owner().is_reference()) {
            Some(it) => Method::intern(self.owner(), MethodKind::Dispatcher(self), Origin::StubOf(it), self.args()),
            None => self,
        }
    }

    /// The [`MethodKind::BlockCaller`] of the method.
    pub fn block_caller(self) -> Method {
        let model = core().helper("CallFromBlock");
        let origin = Origin::StubOf(model.declaration().expect("a helper is declared"));
        Method::intern(model.owner(), MethodKind::BlockCaller(self), origin, &[])
    }

    pub(super) fn dynamic_dispatcher(self, declaration: Declaration) -> Method {
        Method::intern(self.owner(), MethodKind::DynamicDispatcher(self), Origin::StubOf(declaration), self.args())
    }

    pub(super) fn declaration(self) -> Option<Declaration> {
        if let Origin::Declared(declaration) = self.0.origin { Some(declaration) } else { None }
    }

    /// Where its IL stands: in its own declaration, or in the overlay.
    pub(super) fn implementation(self) -> Option<Declaration> {
        self.declaration().map(|declaration| declaration.replacement().unwrap_or(declaration))
    }

    /// Whether the overlay gives its body.
    pub fn is_replaced(self) -> bool {
        self.implementation() != self.declaration()
    }

    /// The module in which the tokens of its IL have their meaning.
    pub fn code_module(self) -> Module {
        self.implementation().map_or_else(|| self.module(), |implementation| implementation.module())
    }

    /// Its row there.
    pub fn code_token(self) -> Token {
        self.implementation().map_or(Token::NIL, |implementation| implementation.token)
    }

    pub(super) fn context(self) -> Context<'static> {
        Context { class: self.owner().args(), method: self.args() }
    }

    pub fn owner(self) -> Type {
        self.0.owner
    }

    pub fn module(self) -> Module {
        self.owner().module()
    }

    /// Nil for a method that the runtime made up.
    pub fn token(self) -> Token {
        self.declaration().map_or(Token::NIL, |declaration| declaration.token)
    }

    pub fn kind(self) -> MethodKind {
        self.0.kind
    }

    pub fn args(self) -> &'static [Type] {
        self.0.args
    }

    /// How many type parameters the method itself has.
    pub fn generic_arity(self) -> usize {
        self.declaration().map_or(self.args().len(), |declaration| declaration.header.generic_count as usize)
    }

    /// Whether it lacks type arguments, of its own or of its class.
    pub fn is_open(self) -> bool {
        self.owner().is_open()
            || self.args().len() < self.generic_arity()
            || self.args().iter().any(|arg| arg.is_open())
    }

    pub fn name(self) -> &'static str {
        match (self.kind(), self.0.origin) {
            (MethodKind::DelegateStub(DelegateStub::Static), _) => "InvokeStatic",
            (MethodKind::DelegateStub(DelegateStub::Multicast), _) => "InvokeMulticast",
            (MethodKind::DelegateStub(DelegateStub::Native), _) => "InvokeNative",
            (_, Origin::Declared(declaration) | Origin::StubOf(declaration)) => declaration.row.name,
            (MethodKind::ArrayGet, _) => "Get",
            (MethodKind::ArraySet, _) => "Set",
            (MethodKind::ArrayAddress, _) => "Address",
            _ => ".ctor",
        }
    }

    /// `void ()` if the method cannot be loaded.
    pub fn signature(self) -> &'static Signature {
        self.try_signature().unwrap_or_else(|_| {
            leak(Signature { convention: 0, has_this: false, params: &[], result: core().primitive(Primitive::Void) })
        })
    }

    pub(super) fn try_signature(self) -> Result<&'static Signature> {
        let signature = self.0.signature.get_or_init(|| match self.0.origin {
            Origin::Declared(declaration) | Origin::StubOf(declaration) => {
                declaration.signature()?.close(self.context())
            }
            Origin::Array { param_count } => Ok(self.array_signature(param_count)),
        });
        signature.as_ref().map_err(LoadError::clone)
    }

    fn array_signature(self, param_count: u32) -> Signature {
        let element = self.owner().parts()[0];
        let mut params = vec![core().primitive(Primitive::I4); param_count as usize];
        if self.kind() == MethodKind::ArraySet {
            params[param_count as usize - 1] = element;
        }
        let result = match self.kind() {
            MethodKind::ArrayGet => element,
            MethodKind::ArrayAddress => element.byref(),
            _ => core().primitive(Primitive::Void),
        };
        Signature { convention: convention::HAS_THIS, has_this: true, params: params.leak(), result }
    }

    /// A byref for a value type's method, and `object` for its unboxing stub.
    pub fn this_type(self) -> Option<Type> {
        self.signature().has_this.then(|| match self.kind() {
            MethodKind::UnboxingStub(_) => core().object(),
            _ if self.owner().is_value_type() => self.owner().byref(),
            _ => self.owner(),
        })
    }

    /// `None` for an interface's method and for a generic one, which are found by [`Type::resolve_virtual`].
    pub fn vtable_slot(self) -> Option<u32> {
        let has_slot = !self.owner().is_interface() && self.generic_arity() == 0;
        slot_of(self.declaration().filter(|declaration| has_slot && declaration.is_virtual_instance())?)
    }

    /// Fails, with the reason, if the method has no IL.
    pub fn body(self) -> Result<MethodBody<'static>> {
        let image = self.code_module().image();
        let refuse = |class, reason: &str| Err(LoadError::new(class, format!("Could not run {self}: {reason}.")));
        if self.is_pinvoke() {
            let import = image.row_of::<rows::ImplMap>(self.token())?;
            let library = import.and_then(|import| image.row::<rows::ModuleRef>(import.import_scope).ok());
            let library = library.unwrap_or_default().name;
            let reason = format!(
                "P/Invoke is not supported on osrjit's own library (it calls '{library}'); install .NET 10 for it"
            );
            return refuse(ErrorClass::NotSupported, &reason);
        }
        match self.implementation().map(|implementation| image.body_of(&implementation.row)).transpose()?.flatten() {
            _ if self.is_abstract() => refuse(ErrorClass::BadImageFormat, "it is abstract"),
            None if self.owner().is_delegate() => {
                refuse(ErrorClass::PlatformNotSupported, "a delegate cannot be invoked asynchronously")
            }
            _ if self.has_impl_flag(method_impl::CODE_TYPE_MASK | method_impl::INTERNAL_CALL) => {
                refuse(ErrorClass::NotSupported, "it is not written in IL, and the runtime does not provide it")
            }
            Some(body) => Ok(body),
            None => refuse(ErrorClass::BadImageFormat, "it has no body"),
        }
    }

    /// Empty without a body.
    pub fn il_code(self) -> &'static [u8] {
        self.implementation().map_or(&[], |implementation| implementation.code())
    }

    pub fn il_size(self) -> u32 {
        self.il_code().len() as u32
    }

    pub fn source_location(self, il_offset: u32) -> Option<SourceLocation<'static>> {
        self.module().0.source_map.locate(self.declaration()?.token, il_offset)
    }
}
