//! Loaded types and methods: layout, dispatch, generics, names and hashes.
//!
//! Accessors are lazy and never fail. What `resolve_*` hands out has passed `load()`, so they tell the truth about it.
#![allow(unused_variables)]

mod error;
pub mod layout;

use std::fmt;

pub use crate::metadata::signature::Primitive;
use crate::knobs::MethodList;
use crate::metadata::{Image, MethodBody, SourceLocation, SourceMap, Token};
use error::Result;
pub use error::{ErrorClass, LoadError};

macro_rules! handles { ($($name:ident)*) => {$(
    #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
    pub struct $name(&'static u32);
    impl $name {
        /// Dense, in order of creation.
        pub fn index(self) -> usize { todo!() }
        pub fn from_index(index: usize) -> Option<$name> { todo!() }
    }
    impl fmt::Display for $name { fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { todo!() } }
)*}}
handles!(Type Method Field Module);

/// An image that is ready to be loaded.
pub struct Assembly {
    pub image: &'static [u8],
    pub source_map: SourceMap,
}

/// Finds an assembly by its simple name: `Ok(None)` if there is none, `Err` with the reason if it can't be read.
pub type Finder = Box<dyn Fn(&str) -> std::result::Result<Option<Assembly>, String>>;

pub fn load_program(program: Assembly, finder: Finder) -> Result<Module> { todo!() }

impl Module {
    pub fn name(self) -> &'static str { todo!() }
    pub fn image(self) -> &'static Image { todo!() }
    pub fn is_library(self) -> bool { todo!() }
    pub fn entry_point(self) -> Result<Option<Method>> { todo!() }
    /// `--entry`: `Ns.Class+Nested:Method`. The error says what is wrong, in a sentence for the user.
    pub fn find_entry(self, name: &str) -> std::result::Result<Method, String> { todo!() }
    /// `<Module>::.cctor`, to run before the entry point.
    pub fn initializer(self) -> Result<Option<Method>> { todo!() }
}

/// The core library. Its lookups panic if it lacks the name: that is our bug. All are cached.
#[derive(Clone, Copy)]
pub struct Core(());
pub fn core() -> Core { Core(()) }
impl Core {
    pub fn primitive(self, primitive: Primitive) -> Type { todo!() }
    pub fn object(self) -> Type { todo!() }
    pub fn string(self) -> Type { todo!() }
    /// `core().named("System", "Exception")`; a generic one (with its backtick) comes open, for `instantiate`.
    pub fn named(self, namespace: &'static str, name: &'static str) -> Type { todo!() }
    /// A method of `System.Runtime.Helpers`; a generic one comes open, for `instantiate`.
    pub fn helper(self, name: &'static str) -> Method { todo!() }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum TypeKind {
    Void,
    /// `Bool` to `R8`, `I` or `U`: such a type itself, or an enum over it.
    Scalar(Primitive),
    /// Any other value type, `TypedReference` included.
    Struct,
    /// A class, an interface, an array, a string.
    Reference,
    ByRef,
    /// Unmanaged, to data or to a function.
    Pointer,
}

impl Type {
    /// Lays out the type, and all that its name mentions.
    pub fn load(self) -> Result<Type> { todo!() }
    pub fn kind(self) -> TypeKind { todo!() }
    /// Of the type itself (`String`, `Object`, `Void`, `TypedByRef` too); `None` for an enum.
    pub fn primitive(self) -> Option<Primitive> { todo!() }
    /// An enum's integer type; any other type itself.
    pub fn underlying(self) -> Type { todo!() }
    pub fn is_value_type(self) -> bool { todo!() }
    pub fn is_reference(self) -> bool { todo!() }
    pub fn is_enum(self) -> bool { todo!() }
    pub fn is_interface(self) -> bool { todo!() }
    pub fn is_abstract(self) -> bool { todo!() }
    /// The metadata's flag. For devirtualization and casts see `is_exact`.
    pub fn is_sealed(self) -> bool { todo!() }
    /// Whether every object that can be cast to this type has exactly this type (no variance, no `int[]`/`uint[]`).
    pub fn is_exact(self) -> bool { todo!() }
    /// Whether a cast to it succeeds just when it is among the object's base classes.
    pub fn is_plain_class(self) -> bool { todo!() }
    /// Of any rank.
    pub fn is_array(self) -> bool { todo!() }
    /// `T[]`
    pub fn is_vector(self) -> bool { todo!() }
    pub fn is_string(self) -> bool { todo!() }
    pub fn is_delegate(self) -> bool { todo!() }
    pub fn is_byref_like(self) -> bool { todo!() }
    /// Whether it mentions a generic parameter, as `typeof(List<>)` does.
    pub fn is_open(self) -> bool { todo!() }
    pub fn is_library(self) -> bool { todo!() }
    /// Whether it is this type of the core library, or an instantiation of it.
    pub fn is_core(self, namespace: &str, name: &str) -> bool { todo!() }
    /// The `T` of `Nullable<T>`.
    pub fn nullable_of(self) -> Option<Type> { todo!() }
    /// As a value: 8 for a reference.
    pub fn size(self) -> u32 { todo!() }
    pub fn align(self) -> u32 { todo!() }
    /// On the heap, with the header, a multiple of 8. For an array or a string: the offset of its first element.
    pub fn instance_size(self) -> u32 { todo!() }
    /// Of an array, a pointer or a byref.
    pub fn element(self) -> Option<Type> { todo!() }
    /// 0 unless it is an array.
    pub fn rank(self) -> u32 { todo!() }
    pub fn parent(self) -> Option<Type> { todo!() }
    /// How many base classes it has.
    pub fn depth(self) -> u32 { todo!() }
    pub fn args(self) -> &'static [Type] { todo!() }
    /// Ascending offsets of object references: within the value for a value type, within the object for a class.
    /// Empty for an array: ask its element.
    pub fn ref_offsets(self) -> &'static [u32] { todo!() }
    /// Whether a *value* of this type is or holds an object reference.
    pub fn has_refs(self) -> bool { todo!() }
    /// The same, or a managed pointer.
    pub fn has_pointers(self) -> bool { todo!() }
    /// A struct's flat fields (none of kind `Struct`), by offset. An empty struct has one byte.
    pub fn leaves(self) -> Option<&'static [(u32, Type)]> { todo!() }
    /// Whether an object (or box) of exactly this type can be cast to `target`.
    pub fn is_assignable_to(self, target: Type) -> bool { todo!() }
    /// Whether a box of this type can be unboxed as `target`.
    pub fn unboxes_as(self, target: Type) -> bool { todo!() }
    pub fn array_of(self) -> Result<Type> { todo!() }
    pub fn byref(self) -> Type { todo!() }
    pub fn pointer(self) -> Type { todo!() }
    pub fn instantiate(self, args: &[Type]) -> Result<Type> { todo!() }
    pub fn cctor(self) -> Option<Method> { todo!() }
    pub fn is_before_field_init(self) -> bool { todo!() }
    pub fn finalizer(self) -> Option<Method> { todo!() }
    pub fn default_constructor(self) -> Option<Method> { todo!() }
    pub fn vtable_len(self) -> u32 { todo!() }
    /// What an object of exactly this type runs for a class, interface or generic virtual method. A value type's
    /// own method comes as it is: see `Method::for_boxed_receiver`. Also settles `constrained.` instance calls:
    /// box unless the result's owner is this type.
    pub fn resolve_virtual(self, method: Method) -> Result<Method> { todo!() }
    /// The same by `vtable_slot()`.
    pub fn resolve_slot(self, slot: u32) -> Result<Method> { todo!() }
    /// `constrained.` before `call` or `ldftn` of a static virtual method.
    pub fn resolve_static_virtual(self, method: Method) -> Result<Method> { todo!() }
    /// The first of that name that the type itself declares.
    pub fn method_named(self, name: &str) -> Option<Method> { todo!() }
    /// The same, among overloads.
    pub fn method_with(self, name: &str, params: &[Type]) -> Option<Method> { todo!() }
    /// Declared or inherited.
    pub fn field_named(self, name: &str) -> Option<Field> { todo!() }
    /// Those that the type itself declares, static ones too.
    pub fn fields(self) -> &'static [Field] { todo!() }
    pub fn delegate_invoke(self) -> Option<Method> { todo!() }
    /// An instance method of the delegate type, with `Invoke`'s signature.
    pub fn delegate_stub(self, stub: DelegateStub) -> Option<Method> { todo!() }
    /// As in the metadata; empty for arrays and pointers. Display is `Type.ToString()`.
    pub fn name(self) -> &'static str { todo!() }
    pub fn namespace(self) -> &'static str { todo!() }
    /// As the log spells it.
    pub fn log_name(self) -> String { todo!() }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum DelegateStub {
    /// Drops the delegate from the arguments.
    Static,
    /// The first argument is the receiver, and the method is found by virtual dispatch on it.
    OpenVirtual,
    Multicast,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum MethodKind {
    /// Also an abstract one, whose `body()` is an error.
    Il,
    /// Any `extern` method of the core library.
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
}

#[derive(Clone, Debug)]
pub struct Signature {
    /// The first byte of the blob.
    pub convention: u8,
    /// Whether a `this` precedes `params`. False with `explicit`, where it is listed.
    pub has_this: bool,
    pub params: &'static [Type],
    /// Of kind `Void` if there is none.
    pub result: Type,
}

#[derive(Clone, Copy, Debug)]
pub struct Local {
    pub ty: Type,
    pub pinned: bool,
}

/// What `ldtoken` names.
#[derive(Clone, Copy, Debug)]
pub enum Member {
    Type(Type),
    Method(Method),
    Field(Field),
}

impl Method {
    pub fn owner(self) -> Type { todo!() }
    pub fn module(self) -> Module { todo!() }
    pub fn token(self) -> Token { todo!() }
    pub fn kind(self) -> MethodKind { todo!() }
    pub fn name(self) -> &'static str { todo!() }
    pub fn args(self) -> &'static [Type] { todo!() }
    pub fn signature(self) -> &'static Signature { todo!() }
    /// A byref for a value type's method, `object` for its unboxing stub.
    pub fn this_type(self) -> Option<Type> { todo!() }
    pub fn is_static(self) -> bool { todo!() }
    pub fn is_virtual(self) -> bool { todo!() }
    pub fn is_final(self) -> bool { todo!() }
    pub fn is_abstract(self) -> bool { todo!() }
    pub fn is_constructor(self) -> bool { todo!() }
    pub fn is_cctor(self) -> bool { todo!() }
    pub fn is_no_inlining(self) -> bool { todo!() }
    pub fn is_aggressive_inlining(self) -> bool { todo!() }
    pub fn is_aggressive_optimization(self) -> bool { todo!() }
    pub fn is_no_optimization(self) -> bool { todo!() }
    pub fn is_synchronized(self) -> bool { todo!() }
    pub fn is_pinvoke(self) -> bool { todo!() }
    pub fn is_vararg(self) -> bool { todo!() }
    /// Of the core library, or a stub.
    pub fn is_library(self) -> bool { todo!() }
    /// Whether stack traces leave it out.
    pub fn is_hidden(self) -> bool { todo!() }
    pub fn is_open(self) -> bool { todo!() }
    pub fn vtable_slot(self) -> Option<u32> { todo!() }
    /// As the log prints it; Display too.
    pub fn full_name(self) -> String { todo!() }
    /// The hash of the log.
    pub fn hash(self) -> u32 { todo!() }
    pub fn matches(self, list: &MethodList) -> bool { todo!() }
    /// `Ns.C.M(String[] a)`
    pub fn trace_name(self) -> String { todo!() }
    pub fn source_location(self, il_offset: u32) -> Option<SourceLocation<'static>> { todo!() }
    /// Fails, naming the reason, for an abstract, P/Invoke or bodiless method.
    pub fn body(self) -> Result<MethodBody<'static>> { todo!() }
    /// 0 without a body.
    pub fn il_size(self) -> u32 { todo!() }
    pub fn instantiate(self, args: &[Type]) -> Result<Method> { todo!() }
    /// The unboxing stub of a value type's instance method; any other method itself.
    pub fn for_boxed_receiver(self) -> Method { todo!() }

    // Tokens in this method's IL.
    pub fn resolve_type(self, token: Token) -> Result<Type> { todo!() }
    pub fn resolve_method(self, token: Token) -> Result<Method> { todo!() }
    pub fn resolve_field(self, token: Token) -> Result<Field> { todo!() }
    pub fn resolve_member(self, token: Token) -> Result<Member> { todo!() }
    pub fn resolve_string(self, token: Token) -> Result<&'static [u16]> { todo!() }
    pub fn resolve_signature(self, token: Token) -> Result<Signature> { todo!() }
    /// Takes `MethodBody::locals`, nil too.
    pub fn resolve_locals(self, token: Token) -> Result<Vec<Local>> { todo!() }
}

impl Field {
    pub fn owner(self) -> Type { todo!() }
    pub fn name(self) -> &'static str { todo!() }
    pub fn ty(self) -> Type { todo!() }
    /// From the object's start for a class, from the value's start for a struct.
    pub fn offset(self) -> u32 { todo!() }
    pub fn is_static(self) -> bool { todo!() }
    pub fn is_thread_static(self) -> bool { todo!() }
    pub fn is_init_only(self) -> bool { todo!() }
    pub fn is_literal(self) -> bool { todo!() }
    /// For a field `at` a data label: the image's bytes from there to the end of their section.
    pub fn data(self) -> Option<&'static [u8]> { todo!() }
}
