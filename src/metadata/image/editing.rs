//! Adding to an image that grows, and changing its rows.

use std::cell::RefCell;

use smallvec::SmallVec;

use super::growth::{ADDRESS_STEP, Growth};
use crate::metadata::tables::rows::HeapWriter;
use crate::metadata::tables::rows::{self, Row};
use crate::metadata::{Error, Image, Result, Table, Token};

/// These fail for an image that was read from a file.
impl Image {
    fn growth(&self) -> Result<&RefCell<Growth>> {
        self.growth.as_deref().ok_or(Error::Corrupt("only an emitted module can be changed"))
    }

    pub fn add<'a, R: Row<'a>>(&self, row: R) -> Result<Token> {
        let cells = self.growth()?.borrow_mut().encode(row)?;
        self.append(R::TABLE, &cells)
    }

    /// Gives the row that an earlier call made, if it is the same.
    pub fn add_once<'a, R: Row<'a>>(&self, row: R) -> Result<Token> {
        let growth = self.growth()?;
        let key = (R::TABLE, SmallVec::from_vec(growth.borrow_mut().encode(row)?));
        if let Some(&known) = growth.borrow().shared_rows.get(&key) {
            return Ok(known);
        }
        let token = self.append(R::TABLE, &key.1)?;
        growth.borrow_mut().shared_rows.insert(key, token);
        Ok(token)
    }

    /// Adds a row to `owner`'s list: a type's field or method, a method's parameter, a map's property or event.
    pub fn add_member<'a, R: Row<'a>>(&self, owner: Token, row: R) -> Result<Token> {
        let token = self.add(row)?;
        let mut growth = self.growth()?.borrow_mut();
        growth.enlist(R::TABLE, owner, token);
        growth.owners.insert(token, owner);
        Ok(token)
    }

    pub fn add_type(&self, enclosing: Option<Token>, row: rows::TypeDef) -> Result<Token> {
        let nested = self.add(row)?;
        enclosing.map(|enclosing| self.add(rows::NestedClass { nested, enclosing })).transpose()?;
        let mut growth = self.growth()?.borrow_mut();
        let name = (enclosing, growth.string(row.namespace), growth.string(row.name));
        growth.types.entry(name).or_insert(nested);
        Ok(nested)
    }

    /// For a table with at most one row for each owner.
    pub fn set_row_of<'a, R: Row<'a>>(&self, owner: Token, row: R) -> Result<()> {
        match self.tokens_of(R::TABLE, owner).next() {
            Some(token) => self.replace(token, row),
            None => self.add(row).map(drop),
        }
    }

    /// The row's owner must stay the same.
    pub fn replace<'a, R: Row<'a>>(&self, token: Token, row: R) -> Result<()> {
        self.check(token, R::TABLE)?;
        let mut growth = self.growth()?.borrow_mut();
        let cells = growth.encode(row)?;
        let start = (token.row() as usize - 1) * cells.len();
        growth.tables[R::TABLE as usize][start..start + cells.len()].copy_from_slice(&cells);
        Ok(())
    }

    pub fn change<R: Row<'static>>(&self, token: Token, edit: impl FnOnce(&mut R)) -> Result<()> {
        let mut row = self.row(token)?;
        edit(&mut row);
        self.replace(token, row)
    }

    pub fn add_guid(&self, guid: [u8; 16]) -> Result<u32> {
        Ok(self.growth()?.borrow_mut().blob(&guid))
    }

    pub fn add_user_string(&self, units: &[u16]) -> Result<Token> {
        let bytes: Vec<u8> = units.iter().flat_map(|unit| unit.to_le_bytes()).collect();
        // Zero would be a nil token.
        let row = self.growth()?.borrow_mut().blob(&bytes) + 1;
        if row <= Token::MAX_ROW { Ok(Token(Token::USER_STRING << 24 | row)) } else { Err(FULL) }
    }

    /// An address for a method's body or a field's data. Nothing lies there yet.
    pub fn new_address(&self) -> Result<u32> {
        let data = &mut self.growth()?.borrow_mut().data;
        data.push(&[]);
        Ok((data.len() as u32 - 1) * ADDRESS_STEP)
    }

    pub fn set_data(&self, address: u32, bytes: Vec<u8>) -> Result<()> {
        let mut growth = self.growth()?.borrow_mut();
        growth.data_at(address)?;
        growth.data[(address / ADDRESS_STEP) as usize] = bytes.leak();
        Ok(())
    }

    fn append(&self, table: Table, cells: &[u32]) -> Result<Token> {
        let row = self.row_count(table) + 1;
        if row >= Token::MAX_ROW {
            return Err(FULL);
        }
        let token = Token::new(table, row);
        let mut growth = self.growth()?.borrow_mut();
        if let Some(key) = table.key_column() {
            growth.enlist(table, table.columns()[key].token(cells[key])?, token);
        }
        growth.tables[table as usize].extend(cells);
        self.set_row_count(table, row);
        Ok(token)
    }
}

const FULL: Error = Error::Corrupt("the module has more rows or strings than tokens can number");
