//! `NativeMetadata`: the rows, lists and method bodies of an image, as they are.

use crate::metadata::{self, CellValue, Clause, Token};
use crate::runtime::Object;
use crate::runtime::natives::memory::Ref;
use crate::runtime::natives::{Table, full};
use crate::runtime::objects::symbols;
use crate::types::{LoadError, Module};

pub const TABLE: Table = &[(
    "NativeMetadata",
    &[
        ("Cell", full!(cell)),
        ("List", full!(list)),
        ("Owner", full!(owner)),
        ("RowCount", full!(|module: Module, table: u32| table_of(table).map(|it| module.image().row_count(it)))),
        ("UserString", full!(user_string)),
        ("Body", full!(body)),
        ("SchemaVersion", full!(|module: Module| module.image().schema_version())),
        ("Machine", full!(|module: Module| module.image().platform().machine)),
        ("ExecutableKinds", full!(|module: Module| module.image().platform().kinds)),
    ],
)];

type Result<T> = std::result::Result<T, LoadError>;

fn table_of(number: u32) -> Option<metadata::Table> {
    metadata::Table::ALL.get(number as usize).copied()
}

fn cell(module: Module, token: u32, column: u32, length: Ref<u32>) -> Result<usize> {
    Ok(match module.image().cell_value(Token(token), column as usize)? {
        CellValue::Number(number) => number as usize,
        CellValue::Bytes(bytes) => {
            length.write(bytes.len() as u32);
            bytes.as_ptr() as usize
        }
    })
}

fn list(module: Module, table: u32, owner: u32) -> Result<Vec<u32>> {
    let tokens = table_of(table).map(|table| module.image().rows_belonging(table, Token(owner))).transpose()?;
    Ok(tokens.into_iter().flatten().map(|token| token.0).collect())
}

fn owner(module: Module, member: u32) -> Result<u32> {
    Ok(module.image().owner_of(Token(member))?.0)
}

fn user_string(module: Module, token: u32) -> Option<Object> {
    Some(symbols::intern(&module.image().user_string(Token(token)).ok()?.collect::<Vec<_>>()))
}

fn body(module: Module, method: u32, code: Ref<usize>) -> Result<Option<Vec<u32>>> {
    let Some(body) = module.image().method_body(Token(method))? else { return Ok(None) };
    code.write(body.code.as_ptr() as usize);
    let header = [body.code.len() as u32, body.max_stack.into(), body.locals.0, body.init_locals.into()];
    Ok(Some(header.into_iter().chain(body.clauses.iter().flat_map(Clause::words)).collect()))
}
