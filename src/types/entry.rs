//! Where a program starts, and types by the names that people write.

use super::error::Result;
use super::members::MethodRef;
use super::{LoadError, Method, Module, Type, core};

impl Module {
    pub fn entry_point(self) -> Result<Option<Method>> {
        let Some(token) = self.image().entry_point() else { return Ok(None) };
        let method = self.open_method(token)?.instantiate(&[])?;
        if method.is_open() || !method.is_static() {
            return Err(LoadError::bad_image("its entry point is generic, or is not static"));
        }
        Ok(Some(method))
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
        let overloads = class.methods_named(method_name);
        let simplest =
            |method: &MethodRef| (method.declaration.header.param_count, method.declaration.header.has_this());
        let found =
            overloads.min_by_key(simplest).ok_or_else(|| format!("`{class_name}` has no method `{method_name}`"))?;
        match found.instantiate(&[]) {
            Ok(method) if method.is_open() => Err(format!("`{name}` is generic, so it cannot be the entry point")),
            loaded => loaded.map_err(|error| error.to_string()),
        }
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

impl Type {
    /// By `Namespace.Outer+Inner`, in the program and then in the core library.
    pub fn find(full_name: &str) -> Option<Type> {
        Module::program().into_iter().chain([core().module()]).find_map(|module| module.type_named(full_name))
    }
}
