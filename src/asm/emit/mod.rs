//! A parsed [`Program`] to an image: names are bound, drafts become signatures, and declarations become rows.

mod declarations;
mod framework;
mod members;
mod types;

use std::path::Path;

use bumpalo::Bump;
use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::diagnostics::{Report, Span, quote};
use super::limits;
use super::program::{ClassId, DraftId, Identity, MemberId, NameId, Owner, Program, Scope, Symbol};
use crate::metadata::writer::ImageWriter;
use crate::metadata::{SourceMap, Table, Token, rows};

/// A row that is made once, however many names and drafts lead to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Shared<'a> {
    AssemblyRef(&'a str),
    ModuleRef(&'a str),
    TypeRef(Token, &'a str),
    TypeSpec(&'a [u8]),
    MemberRef(Token, &'a str, &'a [u8]),
    MethodSpec(Token, &'a [u8]),
    StandAloneSig(&'a [u8]),
}

struct Emitter<'e, 'a> {
    arena: &'a Bump,
    program: &'e Program<'a>,
    report: &'e mut Report,
    writer: ImageWriter<'a>,
    shared: FxHashMap<Shared<'a>, Token>,
    /// The assembly to which `int32` and an unscoped `System.Object` belong.
    core_library: &'a str,
    framework: framework::Framework,
    /// The class of this program that a name stands for.
    classes: SecondaryMap<NameId, Option<ClassId>>,
    // The next three are filled on first use.
    signatures: SecondaryMap<DraftId, Option<&'a [u8]>>,
    type_tokens: SecondaryMap<NameId, Token>,
    member_tokens: SecondaryMap<MemberId, Token>,
    /// Fields and methods by their class, name and signature.
    definitions: FxHashMap<(Token, &'a str, &'a [u8]), Token>,
    /// The row of each declaration.
    rows: FxHashMap<Owner, Token>,
}

/// Gives the image, which is sound only if `report` stays clean, and a source map that still lacks its files.
pub fn emit<'a>(arena: &'a Bump, mut program: Program<'a>, path: &Path, report: &mut Report) -> (Vec<u8>, SourceMap) {
    let (mut code, mut data) = (std::mem::take(&mut program.code), std::mem::take(&mut program.data));
    if program.data_labels.values().any(|&offset| offset as usize == data.len()) {
        // A label with nothing after it must still lie in the section.
        data.push(0);
    }
    let mut emitter = Emitter {
        arena,
        writer: ImageWriter::new(data, std::mem::take(&mut program.user_strings)),
        core_library: framework::core_library(&program.assembly_refs),
        program: &program,
        report,
        shared: FxHashMap::default(),
        framework: framework::Framework::default(),
        classes: SecondaryMap::new(),
        signatures: SecondaryMap::new(),
        type_tokens: SecondaryMap::new(),
        member_tokens: SecondaryMap::new(),
        definitions: FxHashMap::default(),
        rows: FxHashMap::default(),
    };
    emitter.manifest(arena.alloc_str(&path.file_stem().unwrap_or_default().to_string_lossy()));
    emitter.bind_class_names();
    emitter.number_members();
    for &(at, symbol) in &program.symbols {
        code[at as usize..][..4].copy_from_slice(&emitter.symbol_token(symbol).0.to_le_bytes());
    }
    let methods = emitter.classes_and_members(&code);
    emitter.relations();
    emitter.annotations();

    let entry_point = program.entry_point.map_or(Token::NIL, |method| emitter.rows[&Owner::Method(method)]);
    let image = emitter.writer.finish(entry_point).unwrap_or_else(|table| {
        report.error(Span::default(), format!("{}: {table:?}", limits::ROWS.message()));
        Vec::new()
    });
    (image, SourceMap { methods, instructions: program.instructions, ..SourceMap::default() })
}

/// A full name as its namespace and the rest. That of a nested type is never split.
fn split_name(full: &str, is_nested: bool) -> (&str, &str) {
    full.rsplit_once('.')
        .filter(|(space, name)| !is_nested && !space.is_empty() && !name.is_empty())
        .unwrap_or(("", full))
}

impl<'a> Emitter<'_, 'a> {
    fn shared(&mut self, row: Shared<'a>) -> Token {
        let writer = &mut self.writer;
        *self.shared.entry(row).or_insert_with(|| match row {
            Shared::AssemblyRef(name) => writer.add(rows::AssemblyRef { name, ..Default::default() }),
            Shared::ModuleRef(name) => writer.add(rows::ModuleRef { name }),
            Shared::TypeRef(scope, full) => {
                let (namespace, name) = split_name(full, scope.is(Table::TypeRef));
                writer.add(rows::TypeRef { scope, name, namespace })
            }
            Shared::TypeSpec(signature) => writer.add(rows::TypeSpec { signature }),
            Shared::MemberRef(parent, name, signature) => writer.add(rows::MemberRef { parent, name, signature }),
            Shared::MethodSpec(method, instantiation) => writer.add(rows::MethodSpec { method, instantiation }),
            Shared::StandAloneSig(signature) => writer.add(rows::StandAloneSig { signature }),
        })
    }

    fn symbol_token(&mut self, symbol: Symbol) -> Token {
        match symbol {
            Symbol::Type(draft) => self.type_token(draft),
            Symbol::Member(member) => self.member_token(member),
            Symbol::Signature(draft) => {
                let signature = self.signature(draft);
                self.shared(Shared::StandAloneSig(signature))
            }
        }
    }

    /// A program that declares no assembly takes the name of its file.
    fn manifest(&mut self, file_stem: &'a str) {
        const SHA1: u32 = 0x8004;
        let program = self.program;
        let Identity { name, version: [major, minor, build, revision], flags, public_key, culture, .. } =
            program.assembly.unwrap_or(Identity { name: file_stem, ..Identity::default() });
        let module_name = program.module.unwrap_or_else(|| self.arena.alloc_str(&format!("{name}.dll")));
        let module = rows::Module { name: module_name, mvid: ImageWriter::MODULE_ID, ..Default::default() };
        self.rows.insert(Owner::Module, self.writer.add(module));
        let assembly =
            rows::Assembly { hash_algorithm: SHA1, major, minor, build, revision, flags, public_key, name, culture };
        self.rows.insert(Owner::Assembly, self.writer.add(assembly));

        for (index, identity) in program.assembly_refs.iter().enumerate() {
            let Identity { name, alias, version: [major, minor, build, revision], flags, public_key, culture } =
                *identity;
            let row = rows::AssemblyRef { major, minor, build, revision, flags, public_key, name, culture, hash: &[] };
            let token = *self.shared.entry(Shared::AssemblyRef(alias)).or_insert_with(|| self.writer.add(row));
            self.rows.insert(Owner::AssemblyRef(index), token);
        }
        self.exported_types();
    }

    fn exported_types(&mut self) {
        // monodis names a nested type that encloses another by its own name alone.
        let (mut exported, mut latest_named) = (FxHashMap::default(), FxHashMap::default());
        for (index, export) in self.program.exported_types.iter().enumerate() {
            let (implementation, path) = match export.home {
                Scope::Assembly(assembly) => (Some(self.shared(Shared::AssemblyRef(assembly))), export.name.to_owned()),
                Scope::Within(enclosing) => {
                    let path = self.program.path(enclosing, "/").1;
                    (
                        exported.get(&path).or(latest_named.get(path.as_str())).copied(),
                        format!("{path}/{}", export.name),
                    )
                }
                // It is in another file of the assembly, or nowhere: .NET can't load it either way.
                _ => continue,
            };
            let Some(implementation) = implementation else {
                let name = quote(export.name);
                self.report
                    .error(export.span, format!("{name} is nested in a type that no earlier `.class extern` declares"));
                continue;
            };
            let (namespace, name) = split_name(export.name, matches!(export.home, Scope::Within(_)));
            let row = rows::ExportedType { flags: export.flags, type_def_hint: 0, name, namespace, implementation };
            let token = self.writer.add(row);
            exported.insert(path, token);
            latest_named.insert(export.name, token);
            self.rows.insert(Owner::ExportedType(index), token);
        }
    }
}
