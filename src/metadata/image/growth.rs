//! An image that a running program writes, row by row.
//!
//! A token must hold from the moment it is given out, so rows stay in the order in which they came. What a file says by
//! the order of its rows (whose member a row is, and which rows have one key) is kept in lists beside the tables. A
//! cell that names a string, a blob or an address holds the number of a separate allocation, which never moves.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::metadata::tables::rows::{HeapWriter, Row};
use crate::metadata::tables::schema::{MAX_COLUMNS, TABLE_COUNT};
use crate::metadata::token::TokenList;
use crate::metadata::{Error, Result, Table, Token, TokenRange};

/// Every address is a multiple of this, as the sections of a method body are aligned by their addresses.
pub const ADDRESS_STEP: u32 = 4;

/// A type's enclosing type, and the numbers of its namespace and its name.
pub type TypeName = (Option<Token>, u32, u32);

pub(super) struct Growth {
    /// Each table's cells, row after row.
    pub tables: [Vec<u32>; TABLE_COUNT],
    /// The rows of a table that belong to an owner.
    lists: FxHashMap<(Table, Token), &'static TokenList>,
    pub owners: FxHashMap<Token, Token>,
    pub shared_rows: FxHashMap<(Table, SmallVec<[u32; MAX_COLUMNS]>), Token>,
    pub types: FxHashMap<TypeName, Token>,
    strings: Pool<str>,
    blobs: Pool<[u8]>,
    pub data: Vec<&'static [u8]>,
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

impl HeapWriter<'_> for Growth {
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

    pub fn enlist(&mut self, table: Table, owner: Token, member: Token) {
        self.lists.entry((table, owner)).or_insert_with(|| Box::leak(Box::default())).borrow_mut().push(member);
    }

    pub fn encode<'a>(&mut self, row: impl Row<'a>) -> Result<Vec<u32>> {
        let mut cells = Vec::with_capacity(MAX_COLUMNS);
        row.encode(self, &mut cells).map(|()| cells)
    }
}
