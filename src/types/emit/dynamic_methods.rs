//! A `DynamicMethod` is a static method in a hidden module, which those with the same host share.
//!
//! Its IL names things by their places in a table of its own, and is renumbered for that module. This waits for its
//! first call, as on .NET, since until then the methods that it calls need not have been written.

use super::super::error::Result;
use super::super::members::MethodRef;
use super::super::world::world;
use super::super::{ErrorClass, LoadError, Method, Module, core};
use super::Emitted;
use super::imports::{Source, TypeOfHandle};
use crate::metadata::flags::{access, method, type_def};
use crate::metadata::{Table, Token, rewrite, rows};

/// As .NET's log has it.
const CLASS_NAME: &str = "(dynamicClass)";
const CLASS: Token = Token::new(Table::TypeDef, 2);

impl Module {
    /// The module for dynamic methods that seem to stand in this one.
    pub fn home_of_dynamic_methods(self) -> Result<Module> {
        world().dynamic_homes.get_or(self, || {
            let manifest = rows::Assembly { name: self.name(), ..Default::default() };
            let home = Module::emit_as(manifest, Emitted { host: Some(self), ..Default::default() })?;
            let (flags, extends) = (type_def::PUBLIC, home.import_type(core().object())?);
            home.image().add_type(None, rows::TypeDef { flags, name: CLASS_NAME, extends, ..Default::default() })?;
            // While it has no methods for the rules to go through.
            home.finish_type(CLASS).map(|_| home)
        })
    }

    /// The module that the program knows: this one, or the host of its dynamic methods.
    pub fn host(self) -> Module {
        self.0.emitted.as_ref().and_then(|emitted| emitted.host).unwrap_or(self)
    }

    /// The method [awaits its body](Method::awaits_body).
    pub fn add_dynamic_method(self, name: &str, signature: &[u8], type_of: TypeOfHandle) -> Result<Method> {
        let signature = &self.import_signature(Source::Table(&[], type_of), signature)?;
        let (rva, flags) = (self.image().new_address()?, access::PUBLIC | method::STATIC);
        let row = rows::MethodDef { rva, flags, name, signature, ..Default::default() };
        let declaration = self.declaration(self.image().add_member(CLASS, row)?)?;
        MethodRef { owner: declaration.definition.typical(), declaration }.instantiate(&[])
    }

    /// Of a dynamic method's locals, or of a `calli` in it. `table` has this module's tokens for the method's.
    pub fn add_dynamic_signature(self, signature: &[u8], table: &[u32], type_of: TypeOfHandle) -> Result<Token> {
        let signature = &self.import_signature(Source::Table(table, type_of), signature)?;
        Ok(self.image().add_once(rows::StandAloneSig { signature })?)
    }
}

impl Method {
    pub fn is_dynamic(self) -> bool {
        self.declaration().is_some_and(|declaration| declaration.module().host() != declaration.module())
    }

    /// Whether it is a dynamic method that cannot be translated until the library has given its body.
    pub fn awaits_body(self) -> bool {
        self.is_dynamic() && self.declaration().is_some_and(|it| it.module().image().data_at(it.row.rva) == Ok(&[]))
    }

    /// `body` is as a file has it. Its locals have a token of the method's module, and its IL has places in `table`.
    pub fn set_dynamic_body(self, body: &[u8], table: &[u32]) -> Result<()> {
        let declaration = self.declaration().ok_or_else(|| LoadError::bad_image("the method is not dynamic"))?;
        let renumber = |token: Token| {
            let found = table.get(token.row() as usize).and_then(|&own| Token(own).non_nil());
            let message = || format!("Invalid IL in {self}: it uses the token {token}, which stands for nothing.");
            found.ok_or_else(|| LoadError::new(ErrorClass::InvalidProgram, message()))
        };
        if self.awaits_body() {
            self.module().image().set_data(declaration.row.rva, rewrite::body(body, renumber)?)?;
        }
        Ok(())
    }
}
