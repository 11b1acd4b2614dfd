//! Any cell of any table, for a reader that learns only at run time which one it wants.

use crate::metadata::tables::rows::{self, HeapReader};
use crate::metadata::tables::schema::Column;
use crate::metadata::{Error, Image, Result, Table, Token};

pub enum CellValue {
    /// A number, or the token of the row that an index names.
    Number(u32),
    /// A blob, a GUID, or a name. A NUL follows a name.
    Bytes(&'static [u8]),
}

impl Image {
    pub fn cell_value(&self, token: Token, column: usize) -> Result<CellValue> {
        let table = token.table().ok_or(Error::BadToken(token))?;
        self.check(token, table)?;
        let kind = table.columns().get(column).ok_or(Error::BadToken(token))?;
        let cell = self.cell(table, token.row(), column);
        Ok(match *kind {
            Column::U16 | Column::U32 => CellValue::Number(cell),
            Column::Index(table) => CellValue::Number(Token::new(table, cell & Token::MAX_ROW).0),
            Column::Coded(coded) => CellValue::Number(coded.decode(cell)?.0),
            Column::Str => CellValue::Bytes(self.string(cell)?.as_bytes()),
            Column::Blob => CellValue::Bytes(self.blob(cell)?),
            Column::Guid => CellValue::Bytes(self.guid(cell)?),
        })
    }

    /// The rows of `table` that belong to `owner`. Those of `TypeDef` are its nested types.
    pub fn rows_belonging(&self, table: Table, owner: Token) -> Result<Vec<Token>> {
        let map_in = |maps| self.tokens(maps).find(|map| self.cell(maps, map.row(), 0) == owner.row());
        let list = match table {
            Table::Field => Some(self.fields(owner)?),
            Table::MethodDef => Some(self.methods(owner)?),
            Table::Param => Some(self.params(owner)?),
            Table::Event => map_in(Table::EventMap).map(|map| self.events(map)).transpose()?,
            Table::Property => map_in(Table::PropertyMap).map(|map| self.properties(map)).transpose()?,
            Table::ExportedType => Some(self.tokens(table)),
            Table::TypeDef => {
                let nestings = self.tokens(Table::NestedClass).flat_map(|token| self.row::<rows::NestedClass>(token));
                return Ok(nestings.filter(|row| row.enclosing == owner).map(|row| row.nested).collect());
            }
            _ => table.key_column().map(|_| self.tokens_of(table, owner)),
        };
        Ok(list.into_iter().flatten().collect())
    }
}
