//! The core library: our own, or .NET's with the overlay. Only this module knows which, and how the two differ.

use std::cell::OnceCell;

use super::error::Result;
use super::module::Standing;
use super::overlay::Overlay;
use super::world::{Memo, world};
use super::{Assembly, Field, Method, Module, Primitive, Type, TypeKind};
use crate::metadata::{Token, rows};

/// The bytes before a type handle in which .NET's library finds the type as CoreCLR would describe it.
pub const MIRROR_SIZE: u32 = 96;

pub struct Library {
    module: Module,
    overlay: Option<Overlay>,
    primitives: [OnceCell<Type>; Primitive::Object as usize + 1],
    named: Memo<(&'static str, &'static str), Type>,
    helpers: Memo<&'static str, Method>,
    pub(super) missing: Memo<(String, bool), Type>,
}

/// A field of the library that the runtime reads or writes.
#[derive(Clone, Copy)]
pub enum KnownField {
    /// Of a `Type` object. See [`Library::public_handle_offset`].
    TypeHandle,
    ExceptionTrace,
    /// The single delegates of a multicast one, and how many of them count.
    InvocationList,
    InvocationCount,
}

/// The core library. A lookup panics if it lacks the name, which is a bug in osrjit and not in the program.
pub fn core() -> &'static Library {
    world().library.get_or_init(|| Library::new(embedded(crate::corelib::IMAGE), None))
}

/// Makes .NET's `System.Private.CoreLib` the core library, in place of our own. It comes before any type is loaded.
pub fn use_framework(core: Assembly) -> Result<()> {
    let module = Module::open_as(core, Standing::Core)?;
    let library = Library::new(module, Some(Overlay::new(embedded(crate::overlay::IMAGE))));
    assert!(world().library.set(library).is_ok(), "a process has one core library");
    Ok(())
}

fn embedded(image: &'static [u8]) -> Module {
    let assembly = Assembly { is_framework: true, ..Assembly::of(image) };
    Module::open_as(assembly, Standing::Core).expect("an embedded image is valid")
}

impl Library {
    fn new(module: Module, overlay: Option<Overlay>) -> Library {
        let (primitives, named, helpers, missing) = Default::default();
        Library { module, overlay, primitives, named, helpers, missing }
    }

    pub fn module(&self) -> Module {
        self.module
    }

    pub(super) fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    /// Whether every assembly name of the framework stands for this one image.
    pub(super) fn is_whole_framework(&self) -> bool {
        self.overlay.is_none()
    }

    /// Whether programs can call native code. If not, an unmanaged function pointer is a managed one like any other.
    pub fn has_native_calls(&self) -> bool {
        self.overlay.is_some()
    }

    /// Whether a mirror precedes each type handle.
    pub fn has_mirrors(&self) -> bool {
        self.overlay.is_some()
    }

    /// From a type's handle to what a `Type` object or a `TypedReference` holds for it.
    pub fn public_handle_offset(&self, ty: Type) -> i32 {
        // CoreCLR tags the handles of the types that have no methods.
        let is_tagged = matches!(ty.kind(), TypeKind::ByRef | TypeKind::Pointer) || ty.is_generic_parameter();
        if self.has_mirrors() { 2 * i32::from(is_tagged) - MIRROR_SIZE as i32 } else { 0 }
    }

    pub fn field(&self, known: KnownField) -> Field {
        let (class, own, dotnet) = match known {
            KnownField::TypeHandle => ("RuntimeType", "_handle", "m_handle"),
            KnownField::ExceptionTrace => ("Exception", "_trace", "_stackTrace"),
            KnownField::InvocationList => ("MulticastDelegate", "_list", "_invocationList"),
            KnownField::InvocationCount => ("MulticastDelegate", "_function", "_invocationCount"),
        };
        let name = if self.overlay.is_some() { dotnet } else { own };
        self.named("System", class).field_named(name).unwrap_or_else(|| panic!("System.{class} has no field {name}"))
    }

    /// Which word of its object a field must be, for generated code to find it: see `layout`.
    pub(super) fn fixed_place(&self, owner: Type, field: Token) -> Option<u32> {
        let row = owner.is_named("System", "Delegate").then(|| self.module.image().row::<rows::Field>(field))?.ok()?;
        (0..)
            .zip(["_target", "_methodPtr", "_methodPtrAux"])
            .find(|&(_, name)| name == row.name)
            .map(|(place, _)| place)
    }

    pub fn primitive(&self, primitive: Primitive) -> Type {
        *self.primitives[primitive as usize].get_or_init(|| self.find("System", primitive.name()))
    }

    pub fn object(&self) -> Type {
        self.primitive(Primitive::Object)
    }

    pub fn string(&self) -> Type {
        self.primitive(Primitive::String)
    }

    /// A generic type, named with its backtick, comes open, for [`Type::instantiate`].
    pub fn named(&self, namespace: &'static str, name: &'static str) -> Type {
        self.named.get_or((namespace, name), || self.find(namespace, name))
    }

    /// A method of `System.Runtime.Helpers`. A generic one comes open, for [`Method::instantiate`].
    pub fn helper(&self, name: &'static str) -> Method {
        self.helpers.get_or(name, || {
            let method = self.named("System.Runtime", "Helpers").method_named(name);
            method.unwrap_or_else(|| panic!("the core library has no helper {name}"))
        })
    }

    fn find(&self, namespace: &str, name: &str) -> Type {
        let overlay = self.overlay.as_ref().filter(|_| namespace == "System.Runtime").map(Overlay::module);
        let definition = overlay.into_iter().chain([self.module]).find_map(|it| it.find_type(None, namespace, name));
        definition.unwrap_or_else(|| panic!("the core library has no type {namespace}.{name}")).typical()
    }
}
