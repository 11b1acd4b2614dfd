//! What an assembly holds: its identity, its references, its resources and its types.

use super::memory::Ref;
use super::{Table, full};
use crate::metadata::{self, Token, rows};
use crate::types::{LoadError, Module};

type Result<T> = std::result::Result<T, LoadError>;

pub const TABLE: Table = &[(
    "NativeLoader",
    &[
        ("Bind", full!(|module: Module, token: u32| module.bind(Token(token)))),
        ("Location", full!(|module: Module| module.path().map(|path| path.display().to_string()))),
        ("ScopeName", full!(scope_name)),
        ("RawMetadata", full!(|module: Module, length: Ref<u32>| lend(module.image().metadata(), length))),
        ("RowCount", full!(|module: Module, of: u32| Token(of).table().map(|table| module.image().row_count(table)))),
        ("HashAlgorithm", full!(|module: Module| module.manifest().hash_algorithm)),
        ("EntryMethod", full!(Module::entry_point)),
        ("Name", full!(|module: Module, token: u32| identity(module, token).map(|row| row.name))),
        ("Culture", full!(|module: Module, token: u32| identity(module, token).map(|row| row.culture))),
        ("VersionPart", full!(version_part)),
        ("Flags", full!(|module: Module, token: u32| identity(module, token).map(|row| row.flags))),
        ("PublicKey", full!(public_key)),
        ("ResourceName", full!(|module: Module, row: u32| resource(module, row).map(|row| row.name))),
        ("ResourceHome", full!(resource_home)),
        ("ResourceData", full!(resource_data)),
        ("IsExported", full!(|module: Module, row: u32| module.is_exported(type_def(row)))),
        ("DefinedType", full!(|module: Module, row: u32| module.defined_type(type_def(row)))),
        ("ForwardedType", full!(|module: Module, token: u32| module.forwarded_type(Token(token)))),
        ("TypeAtPath", full!(|module: Module, path: String, any_case| module.type_at_path(path.split('\0'), any_case))),
    ],
)];

fn lend(bytes: &'static [u8], length: Ref<u32>) -> usize {
    length.write(bytes.len() as u32);
    bytes.as_ptr() as usize
}

fn type_def(row: u32) -> Token {
    Token::new(metadata::Table::TypeDef, row)
}

fn scope_name(module: Module) -> Result<&'static str> {
    Ok(module.image().row::<rows::Module>(Token::new(metadata::Table::Module, 1))?.name)
}

/// An `AssemblyRef`, or the module's own manifest in that form.
fn identity(module: Module, token: u32) -> Result<rows::AssemblyRef<'static>> {
    if Token(token).is(metadata::Table::AssemblyRef) {
        return Ok(module.image().row(Token(token))?);
    }
    let rows::Assembly { major, minor, build, revision, flags, public_key, culture, .. } = module.manifest();
    Ok(rows::AssemblyRef { major, minor, build, revision, flags, public_key, culture, name: module.name(), hash: &[] })
}

fn version_part(module: Module, token: u32, part: u32) -> Result<u16> {
    identity(module, token).map(|row| [row.major, row.minor, row.build, row.revision][part as usize])
}

fn public_key(module: Module, token: u32, length: Ref<u32>) -> Result<usize> {
    identity(module, token).map(|row| lend(row.public_key, length))
}

fn resource(module: Module, row: u32) -> Result<rows::ManifestResource<'static>> {
    Ok(module.image().row(Token::new(metadata::Table::ManifestResource, row))?)
}

fn resource_home(module: Module, row: u32) -> Result<Option<u32>> {
    Ok(resource(module, row)?.implementation.non_nil().map(|home| home.0))
}

fn resource_data(module: Module, row: u32, length: Ref<u32>) -> Result<usize> {
    Ok(lend(module.image().resource(resource(module, row)?.offset)?, length))
}
