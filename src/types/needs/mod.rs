//! What a program wants of the framework that the core library lacks.
//!
//! This reads the tables of references, not the code, so a member counts even if no run would reach it. What it
//! resolves stays loaded, and the run would have asked for most of that anyway.

mod by_inheritance;
mod by_reflection;

use std::fmt;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::module::spell_path;
use super::world::world;
use super::{LoadError, Module, core};
use crate::metadata::signature::{Element, Signature};
use crate::metadata::{Table, Token, rows};

/// Compilers name these only to mark a signature, by the start of their names.
const MODIFIERS: [(&str, &str); 5] = [
    ("System.Runtime.CompilerServices", "Is"),
    ("System.Runtime.CompilerServices", "CallConv"),
    ("System.Runtime.CompilerServices", "RequiresLocation"),
    ("System.Runtime.InteropServices", "UnmanagedType"),
    ("System.Security.Permissions", ""),
];

/// Our own library has these by name, but they leave out what they are for.
const STAND_INS: [(&str, &str, &str); 6] = [
    ("System", "AppContext", "GetData"),
    ("System", "GC", "AddMemoryPressure"),
    ("System", "WeakReference", "Finalize"),
    ("System.Reflection", "AssemblyName", ".ctor"),
    ("System.Runtime", "GCSettings", "set_LargeObjectHeapCompactionMode"),
    ("System.Runtime", "GCSettings", "set_LatencyMode"),
];

/// It outlives [`super::start_over`], so it holds names and no handles.
pub struct Need {
    assembly: &'static str,
    wanted: Wanted,
    /// Follows the assembly's name in a sentence.
    description: String,
    /// What the program would get for it.
    message: Option<Rc<str>>,
}

enum Wanted {
    /// A `TypeRef` or a `MemberRef`.
    Reference(Token),
    CoreType(String),
    /// A method that a `TypeDef` inherits.
    BaseMethod(Token, &'static str),
    /// What .NET is sure to have.
    Feature,
}

impl Need {
    /// Those of the program and of the assemblies that it refers to.
    pub fn all() -> Vec<Need> {
        let mut needs = Vec::new();
        for &module in Module::all_of_program() {
            let attributes = Attributes::of(module);
            needs.extend(module.native_call());
            let types = module.image().tokens(Table::TypeRef).filter(|&token| !attributes.only_decorates(token));
            needs.extend(types.filter_map(|token| module.lacking_type(token)));
            let members = module.image().tokens(Table::MemberRef).filter(|it| !attributes.tokens.contains(it));
            needs.extend(members.filter_map(|token| module.lacking_member(token)));
            by_reflection::add(module, &mut needs);
            by_inheritance::add_lacking_virtuals(module, &mut needs);
        }
        needs.extend(by_inheritance::lacking_interface(Module::all_of_program()));
        needs
    }

    /// Whether the present core library has it.
    pub fn is_met(&self) -> bool {
        let mut modules = Module::all_of_program().iter().filter(|module| module.name() == self.assembly);
        match self.wanted {
            Wanted::Reference(token) if token.is(Table::TypeRef) => modules.any(|it| it.definition(token).is_ok()),
            Wanted::Reference(token) => modules.any(|module| module.open_member(token).is_ok()),
            Wanted::CoreType(ref name) => core().module().type_named(name).is_some(),
            Wanted::BaseMethod(class, name) => modules.any(|&module| by_inheritance::inherits(module, class, name)),
            Wanted::Feature => true,
        }
    }
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}, which osrjit's own library lacks", self.assembly, self.description)
    }
}

/// Adds `advice` to the exception that a program gets when it reaches one of the `needs`.
pub fn advise_on(needs: &[Need], advice: String) {
    _ = world().advice.set((needs.iter().filter_map(|need| need.message.clone()).collect(), advice));
}

impl LoadError {
    /// The message for the program's exception.
    pub fn with_advice(&self) -> String {
        match world().advice.get().filter(|(messages, _)| messages.contains(&self.message)) {
            Some((_, advice)) => format!("{} {advice}", self.message),
            None => self.message.to_string(),
        }
    }
}

impl Module {
    fn need(self, wanted: Wanted, description: String) -> Need {
        Need { assembly: self.name(), wanted, description, message: None }
    }

    fn unmet(self, token: Token, name: &str, error: LoadError) -> Need {
        Need { message: Some(error.message), ..self.need(Wanted::Reference(token), format!("uses {name}")) }
    }

    fn native_call(self) -> Option<Need> {
        let import: rows::ImplMap = self.image().row(self.image().tokens(Table::ImplMap).next()?).ok()?;
        Some(self.need(Wanted::Feature, format!("calls {} by P/Invoke", import.import_name)))
    }

    fn lacking_type(self, token: Token) -> Option<Need> {
        let error = self.definition(token).err()?;
        let path = self.reference_path(token).ok()?;
        let scope = path[0].scope;
        let is_of_framework = match self.bind(scope) {
            Ok(home) => home.is_core(),
            Err(_) => self.image().row::<rows::AssemblyRef>(scope).ok()?.name.starts_with("Microsoft."),
        };
        is_of_framework.then(|| self.unmet(token, &spell_path(&path), error))
    }

    fn lacking_member(self, token: Token) -> Option<Need> {
        let row: rows::MemberRef = self.image().row(token).ok()?;
        let is_type = row.parent.is(Table::TypeRef) || row.parent.is(Table::TypeSpec);
        let parent = is_type.then(|| self.open_type(row.parent).ok())??;
        if STAND_INS.iter().any(|&(namespace, class, name)| row.name == name && parent.is_named(namespace, class)) {
            return Some(self.need(Wanted::Feature, format!("uses the whole of {parent}.{}", row.name)));
        }
        let error =
            parent.definition().filter(|it| it.module().is_core()).and_then(|_| self.open_member(token).err())?;
        let name = error.subject().map_or_else(|| format!("{parent}.{}", row.name), str::to_owned);
        Some(self.unmet(token, &name, error))
    }
}

/// The references that a module's custom attributes make.
struct Attributes {
    module: Module,
    /// Their constructors, their classes, and the types of their parameters.
    tokens: FxHashSet<Token>,
}

impl Attributes {
    fn of(module: Module) -> Attributes {
        let (image, mut tokens) = (module.image(), FxHashSet::default());
        for row in image.tokens(Table::CustomAttribute).flat_map(|token| image.row::<rows::CustomAttribute>(token)) {
            if tokens.insert(row.constructor)
                && let Ok(constructor) = image.row::<rows::MemberRef>(row.constructor)
            {
                tokens.insert(constructor.parent);
                let mut signature = Signature::new(constructor.signature);
                _ = signature.method_header();
                while let Ok(element) = signature.element() {
                    tokens.extend(if let Element::ValueType(token) = element { Some(token) } else { None });
                }
            }
        }
        Attributes { module, tokens }
    }

    /// Whether a program can run without the type that a `TypeRef` names.
    fn only_decorates(&self, token: Token) -> bool {
        let is_modifier = |row: rows::TypeRef| {
            MODIFIERS.iter().any(|(namespace, start)| row.namespace == *namespace && row.name.starts_with(start))
        };
        self.tokens.contains(&token) || self.module.image().row(token).is_ok_and(is_modifier)
    }
}
