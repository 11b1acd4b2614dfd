//! Where a program starts, and types by the names that people write.

use super::error::{ErrorClass, Result};
use super::{DelegateStub, LoadError, Method, Module, Primitive, Type, TypeKind, core};
use crate::metadata::{Table, rows};

impl Module {
    pub fn entry_point(self) -> Result<Option<Method>> {
        let Some(token) = self.image().entry_point() else { return Ok(None) };
        let method = self.open_method(token)?.instantiate(&[])?;
        match method.obstacle_to_starting() {
            Some(obstacle) => {
                Err(LoadError::new(ErrorClass::BadImageFormat, format!("its entry point {method} {obstacle}")))
            }
            None => Ok(Some(method)),
        }
    }

    /// `<Module>::.cctor`, which runs before the entry point.
    pub fn initializer(self) -> Result<Option<Method>> {
        self.globals()?.cctor().map(Method::load).transpose()
    }

    /// `--entry Ns.Class+Nested:Method`. The error is a sentence for the user.
    pub fn find_entry(self, name: &str) -> std::result::Result<Method, String> {
        let (class_name, method_name) = name.rsplit_once(':').unwrap_or(("<Module>", name));
        let class_name = class_name.trim_end_matches(':');
        let class = self.type_named(class_name).ok_or_else(|| format!("{self} has no class named `{class_name}`"))?;
        let mut overloads: Vec<_> = class.methods_named(method_name).collect();
        overloads.sort_by_key(|method| method.declaration.header.param_count);
        let mut first_refusal = None;
        for overload in overloads {
            let refusal = match overload.instantiate(&[]) {
                Ok(method) => match method.obstacle_to_starting() {
                    Some(obstacle) => format!("`{name}` cannot be the entry point: it {obstacle}"),
                    None => return Ok(method),
                },
                Err(error) => error.to_string(),
            };
            first_refusal.get_or_insert(refusal);
        }
        Err(first_refusal.unwrap_or_else(|| format!("`{class_name}` has no method `{method_name}`")))
    }

    /// By `Namespace.Outer+Inner`.
    pub fn type_named(self, full_name: &str) -> Option<Type> {
        let mut found = None;
        for part in full_name.split(['+', '/']) {
            let (namespace, name) = part.rsplit_once('.').unwrap_or(("", part));
            found = Some(self.find_type(found.map(super::definition::Definition::token), namespace, name)?);
        }
        Some(found?.typical())
    }
}

impl Method {
    /// Why a program can't start here: the runtime would have to make up an argument, or an exit code.
    fn obstacle_to_starting(self) -> Option<&'static str> {
        if self.is_open() {
            return Some("is generic");
        }
        let signature = self.signature();
        let takes_words = |ty: Type| core().string().array_of().is_ok_and(|words| words == ty);
        let gives_exit_code = match signature.result.kind() {
            TypeKind::Scalar(primitive) => !matches!(primitive, Primitive::R4 | Primitive::R8),
            kind => matches!(kind, TypeKind::Void),
        };
        if !self.is_static() {
            Some("is not static")
        } else if signature.params.len() > 1 || !signature.params.iter().copied().all(takes_words) {
            Some("has parameters other than one string[]")
        } else if !gives_exit_code {
            Some("returns neither void nor an integer")
        } else {
            None
        }
    }
}

impl Type {
    /// By `Namespace.Outer+Inner`, in the program and then in the core library.
    pub fn find(full_name: &str) -> Option<Type> {
        Module::program().into_iter().chain([core().module()]).find_map(|module| module.type_named(full_name))
    }

    /// The same, and then in every assembly that is open or that one of those refers to. It is for the names in a
    /// profile or in IR text, which give no assembly.
    pub fn find_anywhere(full_name: &str) -> Option<Type> {
        let mut all = (1..).map_while(Module::of_handle);
        Type::find(full_name).or_else(|| {
            all.find_map(|module| {
                let found = module.type_named(full_name);
                if found.is_none() {
                    // This opens them, and so adds them to `all`.
                    let image = module.image();
                    let references = image.tokens(Table::AssemblyRef).flat_map(|it| image.row::<rows::AssemblyRef>(it));
                    references.for_each(|reference| _ = Module::in_file(reference.name));
                }
                found
            })
        })
    }

    /// Its methods and their stubs that have this [`full_name`](Method::full_name) with these generic arguments.
    /// Overloads may share one.
    pub fn methods_called(self, full_name: &str, args: &[Type]) -> impl Iterator<Item = Method> {
        let declared = (0..)
            .map_while(move |position| self.method_at(position))
            .filter(|method| method.generic_arity() == args.len() && full_name.contains(method.name()))
            .filter_map(|method| method.instantiate(args).ok())
            .flat_map(|method| [method, method.for_boxed_receiver()]);
        let stubs = [DelegateStub::Static, DelegateStub::Multicast].map(|stub| self.delegate_stub(stub));
        stubs.into_iter().flatten().chain(declared).filter(move |method| method.full_name() == full_name)
    }
}
