//! `NativeReflection`: what .NET's reflection asks of the type system, beyond `NativeType`.

use super::super::memory::Ref;
use super::super::{Table, full};
use super::invoke;
use crate::abi;
use crate::metadata::{self, Token};
use crate::runtime;
use crate::types::{DelegateStub, Field, LoadError, Member, Method, Module, Type};

pub const TABLE: Table = &[(
    "NativeReflection",
    &[
        ("ModuleOf", full!(Type::module)),
        ("Interfaces", full!(|ty: Type| loaded(ty.interfaces()))),
        ("TypeArguments", full!(|ty: Type| ty.args().to_vec())),
        ("FunctionTypes", full!(|ty: Type| loaded(ty.function_types()))),
        ("IsUnmanagedFunction", full!(Type::is_unmanaged_function)),
        ("Bounds", full!(|parameter: Type| loaded(&parameter.bounds()?))),
        ("Admits", full!(|parameter: Type, arg, class: Types, method: Types| parameter.admits(arg, &class, &method))),
        ("Instantiate", full!(|definition: Type, args: Types| definition.instantiate(&args))),
        ("MayUse", full!(Type::may_use)),
        ("IsInitialized", full!(runtime::is_initialized)),
        ("OpenStub", full!(open_stub)),
        ("FirstMethod", full!(Type::first_method)),
        ("NextMethod", full!(Method::next_method)),
        ("Utf8Name", full!(|method: Method| method.token().non_nil().map(|_| method.name().as_ptr() as usize))),
        ("Slot", full!(|method: Method| method.reflected_slot().map_or(-1, u32::cast_signed))),
        ("SlotCount", full!(Type::vtable_len)),
        ("MethodInSlot", full!(Type::method_in_slot)),
        ("Implementation", full!(Type::implementation_of)),
        ("MethodOn", full!(|method: Method, owner, args: Types| method.on(owner, &args))),
        ("MethodArguments", full!(Method::args_or_parameters)),
        ("HasMethodArguments", full!(|method: Method| !method.args().is_empty())),
        ("IsUnmanagedCallersOnly", full!(Method::is_unmanaged_callers_only)),
        ("SignatureOf", full!(Method::reflected_signature)),
        // SAFETY: the library has checked the receiver and the arguments against the method's signature.
        ("Call", full!(|method, this, args, result| unsafe { invoke::call_by_reference(method, this, args, result) })),
        ("IsThreadStatic", full!(Field::is_thread_static)),
        ("ResolveType", full!(resolve_type)),
        ("ResolveMethod", full!(resolve_method)),
        ("ResolveField", full!(resolve_field)),
        ("DecodeSignature", full!(decode_signature)),
        ("SameSignature", full!(same_signature)),
    ],
)];

type Result<T> = std::result::Result<T, LoadError>;
type Types = Vec<Type>;

fn loaded(types: &[Type]) -> Result<Types> {
    types.iter().map(|ty| ty.load()).collect()
}

fn open_stub(delegate: Type) -> Option<u32> {
    Some(abi::entry(delegate.delegate_stub(DelegateStub::Static)?).stub())
}

fn wrong_kind<T>(token: u32) -> Result<T> {
    Err(metadata::Error::BadToken(Token(token)).into())
}

fn resolve_type(module: Module, token: u32, class: Types, method: Types) -> Result<Type> {
    if let Member::Type(ty) = module.reflect(Token(token), &class, &method)? { Ok(ty) } else { wrong_kind(token) }
}

fn resolve_method(module: Module, token: u32, class: Types, method: Types) -> Result<Method> {
    if let Member::Method(it) = module.reflect(Token(token), &class, &method)? { Ok(it) } else { wrong_kind(token) }
}

fn resolve_field(module: Module, token: u32, class: Types, method: Types) -> Result<Field> {
    if let Member::Field(it) = module.reflect(Token(token), &class, &method)? { Ok(it) } else { wrong_kind(token) }
}

fn decode_signature(module: Module, first: Ref<u8>, length: u32, class: Types, method: Types) -> Result<Types> {
    // SAFETY: the library passes a blob of the module's image, which is never freed or changed.
    module.reflect_signature(unsafe { first.slice(length as usize) }, &class, &method)
}

fn same_signature(left: Module, a: Ref<u8>, a_length: u32, right: Module, b: Ref<u8>, b_length: u32) -> Result<bool> {
    // SAFETY: as in `decode_signature`.
    unsafe { left.has_same_signature(a.slice(a_length as usize), right, b.slice(b_length as usize)) }
}
