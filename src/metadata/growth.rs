//! An image that a running program writes, row by row.
//!
//! A token must hold from the moment it is given out, so rows stay in the order in which they came. What a file says by
//! the order of its rows (whose member a row is, and which rows have one key) is kept in lists beside the tables. A
//! cell that names a string, a blob or an address holds the number of a separate allocation, which never moves.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::rows::{self, Heap, Row};
use super::schema::{MAX_COLUMNS, TABLE_COUNT};
use super::token::TokenList;
use super::{Error, Image, Result, Table, Token, TokenRange};

/// Every address is a multiple of this, as the sections of a method body are aligned by their addresses.
const ADDRESS_STEP: u32 = 4;

/// A type's enclosing type, and the numbers of its namespace and its name.
type TypeName = (Option<Token>, u32, u32);

pub(super) struct Growth {
    /// Each table's cells, row after row.
    tables: [Vec<u32>; TABLE_COUNT],
    /// The rows of a table that belong to an owner.
    lists: FxHashMap<(Table, Token), &'static TokenList>,
    owners: FxHashMap<Token, Token>,
    shared_rows: FxHashMap<(Table, SmallVec<[u32; MAX_COLUMNS]>), Token>,
    types: FxHashMap<TypeName, Token>,
    strings: Pool<str>,
    blobs: Pool<[u8]>,
    data: Vec<&'static [u8]>,
}

/// Holds each item once. The first is the empty one.
struct Pool<T: ?Sized + 'static> {
    items: Vec<&'static T>,
    numbers: FxHashMap<&'static T, u32>,
}

impl<T: ?Sized + Eq + std::hash::Hash> Pool<T> {
    fn new(empty: &'static T) -> Self {
        Pool { items: vec![empty], numbers: FxHashMap::from_iter([(empty, 0)]) }
    }

    fn number(&mut self, item: &T, keep: impl FnOnce() -> &'static T) -> u32 {
        self.numbers.get(item).copied().unwrap_or_else(|| {
            let (kept, number) = (keep(), self.items.len() as u32);
            self.items.push(kept);
            self.numbers.insert(kept, number);
            number
        })
    }
}

/// A zero follows the text, as it does in a file.
fn keep_text(text: &str) -> &'static str {
    &format!("{text}\0").leak()[..text.len()]
}

impl Heap<'_> for Growth {
    fn string(&mut self, text: &str) -> u32 {
        self.strings.number(text, || keep_text(text))
    }

    fn blob(&mut self, bytes: &[u8]) -> u32 {
        self.blobs.number(bytes, || bytes.to_vec().leak())
    }
}

impl Growth {
    pub fn new() -> Growth {
        Growth {
            tables: std::array::from_fn(|_| Vec::new()),
            lists: FxHashMap::default(),
            owners: FxHashMap::default(),
            shared_rows: FxHashMap::default(),
            types: FxHashMap::default(),
            strings: Pool::new(keep_text("")),
            blobs: Pool::new(&[][..]),
            data: vec![&[]],
        }
    }

    pub fn cell(&self, table: Table, row: u32, column: usize) -> u32 {
        self.tables[table as usize][(row as usize - 1) * table.columns().len() + column]
    }

    pub fn string_at(&self, number: u32) -> &'static str {
        self.strings.items[number as usize]
    }

    pub fn blob_at(&self, number: u32) -> Option<&'static [u8]> {
        self.blobs.items.get(number as usize).copied()
    }

    pub fn data_at(&self, address: u32) -> Result<&'static [u8]> {
        self.data.get((address / ADDRESS_STEP) as usize).copied().ok_or(Error::Corrupt("an address names no data"))
    }

    pub fn list(&self, table: Table, owner: Token) -> TokenRange {
        self.lists.get(&(table, owner)).map_or(TokenRange::new(table, 1..1), |&list| TokenRange::listed(list))
    }

    pub fn owner(&self, member: Token) -> Result<Token> {
        self.owners.get(&member).copied().ok_or(Error::BadToken(member))
    }

    pub fn find_type(&self, enclosing: Option<Token>, namespace: &str, name: &str) -> Option<Token> {
        let number = |text| self.strings.numbers.get(text).copied();
        self.types.get(&(enclosing, number(namespace)?, number(name)?)).copied()
    }

    fn enlist(&mut self, table: Table, owner: Token, member: Token) {
        self.lists.entry((table, owner)).or_insert_with(|| Box::leak(Box::default())).borrow_mut().push(member);
    }

    fn encode<'a>(&mut self, row: impl Row<'a>) -> Result<Vec<u32>> {
        let mut cells = Vec::with_capacity(MAX_COLUMNS);
        row.encode(self, &mut cells).map(|()| cells)
    }
}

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
