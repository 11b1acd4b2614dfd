//! Loaded images, and how a reference in one finds a type in another.

use std::fmt;
use std::path::{Path, PathBuf};

use super::contexts::Membership;
use super::declaration::Declaration;
use super::definition::Definition;
use super::emit::Emitted;
use super::error::Result;
use super::members::Target;
use super::options::Options;
use super::world::{Memo, handle, replace_world, world};
use super::{ErrorClass, LoadContext, LoadError, Type};
use crate::metadata::{Image, SourceMap, Table, Token, rows};

const MAX_FORWARDINGS: usize = 64;

/// An image that is ready to be loaded.
pub struct Assembly {
    pub image: &'static [u8],
    pub source_map: SourceMap,
    /// Whether it is a part of the installed .NET.
    pub is_framework: bool,
    /// Whether it only runs the tests of another.
    pub is_harness: bool,
    /// The full path of its file, if it has one.
    pub path: Option<PathBuf>,
}

impl Assembly {
    pub fn of(image: &'static [u8]) -> Assembly {
        Assembly { image, source_map: SourceMap::default(), is_framework: false, is_harness: false, path: None }
    }
}

/// What an assembly is to the runtime. Each is also all that precedes it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Program,
    Precompiled,
    Trusted,
    Core,
}

/// Finds an assembly by its simple name: `Ok(None)` if there is none, `Err` with the reason if it can't be read.
pub type Finder = Box<dyn Fn(&str) -> std::result::Result<Option<Assembly>, String>>;

handle! {
    /// An assembly; each has one image.
    pub Module(ModuleData) in modules
}

pub(super) struct ModuleData {
    index: u32,
    name: &'static str,
    image: Image,
    standing: Standing,
    is_harness: bool,
    path: Option<PathBuf>,
    pub membership: Membership,
    pub emitted: Option<Box<Emitted>>,
    pub source_map: SourceMap,
    pub options: Options,
    /// By `TypeDef` or `TypeRef`.
    pub definitions: Memo<Token, Result<Definition>>,
    pub declarations: Memo<Token, Result<Declaration>>,
    pub type_specs: Memo<Token, Result<Type>>,
    /// By `MemberRef` or `Field`.
    pub member_refs: Memo<Token, Result<Target>>,
    pub strings: Memo<Token, Result<&'static [u16]>>,
}

/// Loads the program. `finder` is asked for the other assemblies, when a type of theirs is first needed.
pub fn load_program(program: Assembly, finder: Finder) -> Result<Module> {
    let module = Module::open(program)?.load_into(LoadContext::DEFAULT);
    assert!(world().program.set((module, finder)).is_ok(), "a process runs one program");
    Ok(module)
}

/// Forgets all that was loaded, the core library too, and gives the program back. Nothing may have run yet.
pub fn start_over() -> Assembly {
    let ModuleData { image, source_map, path, .. } = Module::program().expect("a program was loaded").0;
    replace_world();
    Assembly { source_map: source_map.clone(), path: path.clone(), ..Assembly::of(image.bytes()) }
}

impl Module {
    pub fn open(assembly: Assembly) -> Result<Module> {
        let standing = if assembly.is_framework { Standing::Trusted } else { Standing::Program };
        Module::open_as(assembly, standing)
    }

    pub(super) fn open_as(assembly: Assembly, standing: Standing) -> Result<Module> {
        let image = Image::parse(assembly.image)?;
        let standing = if image.is_ready_to_run() { standing.max(Standing::Precompiled) } else { standing };
        Module::of_image(image, standing, assembly, None)
    }

    pub(super) fn of_growing_image(image: Image, emitted: Emitted) -> Result<Module> {
        Module::of_image(image, Standing::Program, Assembly::of(&[]), Some(Box::new(emitted)))
    }

    fn of_image(image: Image, standing: Standing, file: Assembly, emitted: Option<Box<Emitted>>) -> Result<Module> {
        let Assembly { source_map, path, is_harness, .. } = file;
        let name = match image.tokens(Table::Assembly).next() {
            Some(manifest) => image.row::<rows::Assembly>(manifest)?.name,
            None => image.row::<rows::Module>(Token::new(Table::Module, 1))?.name,
        };
        Ok(Module::register(|index| ModuleData {
            index,
            name,
            image,
            standing,
            is_harness,
            path,
            membership: Membership::default(),
            emitted,
            source_map,
            options: Options::default(),
            definitions: Memo::default(),
            declarations: Memo::default(),
            type_specs: Memo::default(),
            member_refs: Memo::default(),
            strings: Memo::default(),
        }))
    }

    pub fn program() -> Option<Module> {
        world().program.get().map(|(program, _)| *program)
    }

    /// What the library knows it by. Never zero.
    pub fn handle(self) -> u32 {
        self.0.index + 1
    }

    pub fn of_handle(handle: usize) -> Option<Module> {
        world().modules.borrow().get(handle.checked_sub(1)?).copied()
    }

    pub fn path(self) -> Option<&'static Path> {
        self.0.path.as_deref()
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn image(self) -> &'static Image {
        &self.0.image
    }

    /// Whether it is the core library or its overlay, which alone may have `extern` methods.
    pub fn is_core(self) -> bool {
        self.0.standing == Standing::Core
    }

    /// Whether it is taken to be well formed, and so is loaded without the checks that a program gets.
    pub fn is_trusted(self) -> bool {
        self.0.standing >= Standing::Trusted
    }

    /// Whether .NET would have machine code for its methods before it ran.
    pub fn is_precompiled(self) -> bool {
        self.0.standing >= Standing::Precompiled
    }

    /// Whether it judges the code under test, and so must not depend on the compiler itself.
    pub fn is_harness(self) -> bool {
        self.0.is_harness
    }

    /// The class `<Module>`, which holds the global methods and fields.
    pub(super) fn globals(self) -> Result<Type> {
        Ok(self.definition(Token::new(Table::TypeDef, 1))?.typical())
    }

    /// What a `TypeDef` or a `TypeRef` names.
    pub(super) fn definition(self, token: Token) -> Result<Definition> {
        self.0.definitions.get_or_bind(token, || match token.table() {
            Some(Table::TypeRef) => self.follow_reference(token),
            _ => Definition::read(self, token),
        })
    }

    pub(super) fn find_type(self, enclosing: Option<Token>, namespace: &str, name: &str) -> Option<Definition> {
        self.definition(self.image().find_type(enclosing, namespace, name)?).ok()
    }

    /// The rows of a `TypeRef` and of those that enclose it, outermost first.
    pub(super) fn reference_path(self, token: Token) -> Result<Vec<rows::TypeRef<'static>>> {
        let mut path = vec![self.image().row::<rows::TypeRef>(token)?];
        while let Some(scope) = path[path.len() - 1].scope.non_nil().filter(|scope| scope.is(Table::TypeRef)) {
            if path.len() > self.image().row_count(Table::TypeRef) as usize {
                return Err(LoadError::bad_image("a type reference is nested in itself"));
            }
            path.push(self.image().row(scope)?);
        }
        path.reverse();
        Ok(path)
    }

    fn follow_reference(self, token: Token) -> Result<Definition> {
        let path = self.reference_path(token)?;
        let outermost = path[0];
        let home = if outermost.scope.is(Table::AssemblyRef) { self.bind(outermost.scope)? } else { self };
        let mut found = home.find_exported(outermost.namespace, outermost.name)?;
        for inner in &path[1..] {
            found = found.and_then(|outer| outer.module().find_type(Some(outer.token()), inner.namespace, inner.name));
        }
        found.ok_or_else(|| {
            let message = format!("Could not load type '{}' from assembly '{home}'.", spell_path(&path));
            LoadError::new(ErrorClass::TypeLoad, message)
        })
    }

    /// A top-level type that the assembly defines or forwards.
    pub(super) fn find_exported(self, namespace: &str, name: &str) -> Result<Option<Definition>> {
        let mut module = self;
        for _ in 0..MAX_FORWARDINGS {
            if let Some(found) = module.find_type(None, namespace, name) {
                return Ok(Some(found));
            }
            let Some(assembly) = module.image().forwarded_to(namespace, name) else { break };
            module = module.bind(assembly)?;
        }
        Ok(None)
    }
}

pub(super) fn spell_path(path: &[rows::TypeRef]) -> String {
    let spell = |row: &rows::TypeRef| match row.namespace {
        "" => row.name.to_owned(),
        namespace => format!("{namespace}.{}", row.name),
    };
    path.iter().map(spell).collect::<Vec<_>>().join("+")
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
