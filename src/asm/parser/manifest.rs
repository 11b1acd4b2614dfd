//! What stands outside any class: assemblies, the module, namespaces, and the directives that have no effect here.

use super::{Context, Parser, flags};
use crate::asm::diagnostics::{Result, Span};
use crate::asm::lexer::Kind;
use crate::asm::limits;
use crate::asm::program::{ExportedType, Identity, Scope};

const TOP_LEVEL: &[&str] = &[
    ".assembly",
    ".module",
    ".namespace",
    ".class",
    ".method",
    ".field",
    ".data",
    ".typedef",
    ".file",
    ".imagebase",
    ".stackreserve",
    ".subsystem",
    ".corflags",
    ".mresource",
    ".vtfixup",
];
const HAS_WHOLE_KEY: u32 = 0x1;

impl<'a> Parser<'_, 'a> {
    pub(super) fn top_level_directive(&mut self) -> Result {
        match self.token.text {
            ".class" if self.source.peek().text == "extern" => self.exported_type(),
            ".class" => self.class_header(),
            ".method" => self.method_header(),
            ".field" => self.field(),
            ".data" => self.data(),
            ".typedef" => self.typedef(),
            ".assembly" => self.assembly_header(),
            ".namespace" => {
                let span = self.advance().span;
                let name = self.name("a namespace's name")?;
                self.open(Context::Namespace(self.namespace))?;
                self.namespace = self.in_namespace(name, span)?;
                Ok(())
            }
            ".module" => {
                self.advance();
                let is_extern = self.eat_word("extern");
                if matches!(self.token.kind, Kind::Word | Kind::Integer | Kind::Float) {
                    self.token = self.source.lexer().extend_to_space(self.token);
                }
                let name = self.optional_name()?;
                if !is_extern && !name.is_empty() {
                    self.program.module = Some(name);
                }
                Ok(())
            }
            ".imagebase" | ".stackreserve" | ".subsystem" | ".corflags" => {
                self.advance();
                self.integer().map(drop)
            }
            ".mscorlib" | ".file" | ".vtfixup" | ".vtable" | ".typelist" | ".mresource" => self.skip_image_directive(),
            _ => Err(self.unknown_directive("outside a class or a method", TOP_LEVEL)),
        }
    }

    pub(super) fn in_namespace(&mut self, name: &'a str, span: Span) -> Result<&'a str> {
        if self.namespace.is_empty() {
            return Ok(name);
        }
        self.source.report.within(&limits::NAME, self.namespace.len() + 1 + name.len(), span)?;
        Ok(self.arena.alloc_str(&[self.namespace, name].join(".")))
    }

    /// Those that describe other files, resources and native exports.
    fn skip_image_directive(&mut self) -> Result {
        let is_file = self.advance().text == ".file";
        loop {
            match self.token.kind {
                Kind::Mark(b'{') => return self.skip_bracketed(b'{', b'}'),
                Kind::Mark(b'(') => {
                    self.byte_list()?;
                    continue;
                }
                Kind::Directive if is_file && matches!(self.token.text, ".hash" | ".entrypoint") => {}
                Kind::Word | Kind::Quoted | Kind::Integer | Kind::Mark(b'[' | b']' | b'=') => {}
                _ => return Ok(()),
            }
            self.advance();
        }
    }

    /// `.line` and `.language`. Messages give places in the ILAsm text itself.
    pub(super) fn skip_debug_directive(&mut self) {
        self.advance();
        while matches!(self.token.kind, Kind::Integer | Kind::Quoted | Kind::String | Kind::Mark(b',' | b':')) {
            self.advance();
        }
    }

    /// .NET no longer enforces these.
    pub(super) fn skip_permission(&mut self) -> Result {
        let is_set = self.advance().text == ".permissionset";
        self.name("a security action")?;
        if !is_set {
            self.type_spec()?;
        }
        let _ = self.eat(b'=') | self.eat_word("bytearray");
        match self.token.kind {
            Kind::Mark(b'{') => self.skip_bracketed(b'{', b'}'),
            Kind::Mark(b'(') => self.skip_bracketed(b'(', b')'),
            Kind::String => self.string().map(drop),
            _ => Ok(()),
        }
    }

    fn assembly_header(&mut self) -> Result {
        self.advance();
        let is_extern = self.eat_word("extern");
        let mut flags = 0;
        // `library` and `arm` are flags, but may as well be the name.
        while let Some(flag) = flags::ASSEMBLY.iter().find(|flag| flag.0 == self.token.text)
            && self.source.peek().kind != Kind::Mark(b'{')
        {
            flags |= flag.2;
            self.advance();
        }
        let name = self.name("an assembly's name")?;
        let alias = if self.eat_word("as") { self.name("an assembly's alias")? } else { name };
        let identity = Identity { name, alias, flags, ..Identity::default() };
        if is_extern {
            self.program.assembly_refs.push(identity);
            self.open(Context::AssemblyRef(self.program.assembly_refs.len() - 1))
        } else {
            self.program.assembly = Some(identity);
            self.open(Context::Assembly)
        }
    }

    fn identity(&mut self) -> &mut Identity<'a> {
        match self.context() {
            Some(Context::AssemblyRef(index)) => &mut self.program.assembly_refs[index],
            _ => self.program.assembly.get_or_insert_default(),
        }
    }

    pub(super) fn assembly_directive(&mut self) -> Result {
        const KNOWN: &[&str] =
            &[".ver", ".publickey", ".publickeytoken", ".originator", ".hash", ".locale", ".culture"];
        if !KNOWN.contains(&self.token.text) {
            return Err(self.unknown_directive("in an `.assembly`", KNOWN));
        }
        let directive = self.advance().text;
        match directive {
            ".ver" => {
                for part in 0..4 {
                    if part > 0 && !self.eat(b':') {
                        break;
                    }
                    if !self.eat(b'*') {
                        self.identity().version[part] = self.integer_for("a part of a version")?;
                    }
                }
            }
            ".hash" if self.eat_word("algorithm") => drop(self.integer()?),
            ".locale" | ".culture" if !self.at(b'=') => {
                let culture = self.string()?;
                self.identity().culture = self.arena.alloc_str(&culture);
            }
            _ => {
                self.expect(b'=')?;
                let bytes = self.byte_list()?;
                if directive.starts_with(".publickey") {
                    self.identity().public_key = bytes;
                    self.identity().flags |= if directive == ".publickey" { HAS_WHOLE_KEY } else { 0 };
                }
            }
        }
        Ok(())
    }

    fn exported_type(&mut self) -> Result {
        self.advance();
        self.advance();
        let flags = self.flags(&[flags::CLASS], 0)?;
        let (flags, span) = (super::classes::with_visibility(flags, flags & flags::IS_NESTED != 0), self.token.span);
        let name = self.name("a type's name")?;
        let name = self.in_namespace(name, span)?;
        self.program.exported_types.push(ExportedType { name, span, flags, home: Scope::Here });
        self.open(Context::ExportedType(self.program.exported_types.len() - 1))
    }

    pub(super) fn exported_type_directive(&mut self, index: usize) -> Result {
        self.program.exported_types[index].home = if self.eat_word(".assembly") {
            self.expect_word("extern")?;
            Scope::Assembly(self.name("an assembly's name")?)
        } else if self.eat_word(".class") {
            if !self.eat_word("extern") {
                return self.integer().map(drop);
            }
            Scope::Within(self.class_name()?)
        } else if self.eat_word(".file") {
            return self.name("a file's name").map(drop);
        } else {
            return Err(self.unknown_directive("in a `.class extern`", &[".assembly", ".class"]));
        };
        Ok(())
    }
}
