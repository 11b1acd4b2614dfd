//! A row of the `MethodDef` table: what all the instantiations of a method have in common.

use std::cell::{Cell, OnceCell};

use super::definition::Definition;
use super::error::Result;
use super::signature::OpenSignature;
use super::world::leak;
use super::{LoadError, Method, Module};
use crate::metadata::flags::{access, method};
use crate::metadata::signature::{MethodHeader, Signature, convention};
use crate::metadata::{Token, rows};

/// Of an `ImplMap` row.
const SETS_LAST_ERROR: u16 = 0x40;

/// The function that a P/Invoke names.
pub struct Import {
    pub library: &'static str,
    pub name: &'static str,
    pub(super) sets_last_error: bool,
}

pub(super) type Declaration = &'static DeclarationData;

pub(super) struct DeclarationData {
    pub definition: Definition,
    pub token: Token,
    pub row: rows::MethodDef<'static>,
    pub header: MethodHeader,
    signature: OnceCell<Result<OpenSignature>>,
    code: OnceCell<&'static [u8]>,
    pub slot: Cell<Option<u32>>,
    /// The method that it was last instantiated as, which without generics is the only one.
    pub latest: Cell<Option<Method>>,
    pub replacement: OnceCell<Option<Declaration>>,
}

impl Module {
    pub(super) fn declaration(self, token: Token) -> Result<Declaration> {
        self.declaration_in(token, || self.definition(self.image().declaring_type(token)?))
    }

    /// For a caller that knows the class, and can spare the search for it.
    pub(super) fn declaration_in(
        self,
        token: Token,
        class: impl FnOnce() -> Result<Definition>,
    ) -> Result<Declaration> {
        self.0.declarations.get_or_bind(token, || {
            let definition = class()?;
            definition.require_finished()?;
            let row: rows::MethodDef = self.image().row(token)?;
            let header = Signature::new(row.signature).method_header()?;
            if (header.convention & convention::HAS_THIS == 0) != (row.flags & method::STATIC != 0) {
                return Err(LoadError::bad_image(
                    "a method's flags and its signature disagree on whether it is static",
                ));
            }
            Ok(leak(DeclarationData {
                definition,
                token,
                row,
                header,
                signature: OnceCell::new(),
                code: OnceCell::new(),
                slot: Cell::new(None),
                latest: Cell::new(None),
                replacement: OnceCell::new(),
            }))
        })
    }
}

impl DeclarationData {
    pub fn module(&self) -> Module {
        self.definition.module()
    }

    /// Empty without a body.
    pub fn code(&self) -> &'static [u8] {
        // That there is none is not kept, as a dynamic method gets its body late.
        let read = || self.module().image().body_of(&self.row).ok().flatten();
        self.code.get().copied().or_else(|| read().map(|body| *self.code.get_or_init(|| body.code))).unwrap_or_default()
    }

    pub fn has_flag(&self, flag: u16) -> bool {
        self.row.flags & flag != 0
    }

    /// None unless it is a P/Invoke.
    pub fn import(&self) -> Result<Option<Import>> {
        let image = self.module().image();
        let row = if self.has_flag(method::PINVOKE_IMPL) { image.row_of::<rows::ImplMap>(self.token)? } else { None };
        let Some(row) = row else { return Ok(None) };
        Ok(Some(Import {
            library: image.row::<rows::ModuleRef>(row.import_scope)?.name,
            name: if row.import_name.is_empty() { self.row.name } else { row.import_name },
            sets_last_error: row.flags & SETS_LAST_ERROR != 0,
        }))
    }

    pub fn is_public(&self) -> bool {
        self.row.flags & method::ACCESS_MASK == access::PUBLIC
    }

    pub fn is_virtual_instance(&self) -> bool {
        self.has_flag(method::VIRTUAL) && !self.has_flag(method::STATIC)
    }

    pub fn signature(&self) -> Result<&OpenSignature> {
        self.signature
            .get_or_init(|| self.module().decode_method(self.row.signature))
            .as_ref()
            .map_err(LoadError::clone)
    }
}

impl PartialEq for DeclarationData {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
