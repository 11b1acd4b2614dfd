//! Tokens: a table and a row in 32 bits.

use std::cell::RefCell;
use std::fmt;

use super::Table;

/// Rows count from 1; row 0 of any table is nil.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Token(pub u32);

impl Token {
    pub const NIL: Token = Token(0);
    pub const MAX_ROW: u32 = 0x00ff_ffff;
    /// The top byte of an `ldstr` token, whose row is an offset into the user string heap.
    pub(super) const USER_STRING: u32 = 0x70;

    pub const fn new(table: Table, row: u32) -> Token {
        Token((table as u32) << 24 | row)
    }

    /// `None` for a string token, and for a table that does not exist.
    pub fn table(self) -> Option<Table> {
        Table::ALL.get((self.0 >> 24) as usize).copied()
    }

    pub const fn is(self, table: Table) -> bool {
        self.0 >> 24 == table as u32
    }

    pub const fn row(self) -> u32 {
        self.0 & Self::MAX_ROW
    }

    pub const fn is_nil(self) -> bool {
        self.row() == 0
    }

    pub fn non_nil(self) -> Option<Token> {
        (!self.is_nil()).then_some(self)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:#010x}", self.0)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// It only gets longer.
pub(super) type TokenList = RefCell<Vec<Token>>;

/// Rows of one table. They are consecutive in a file, but need not be in an image that grows.
#[derive(Clone, Debug)]
pub struct TokenRange {
    /// The tokens themselves, or their places in the list.
    range: std::ops::Range<u32>,
    list: Option<&'static TokenList>,
}

impl TokenRange {
    pub(super) fn new(table: Table, rows: std::ops::Range<u32>) -> TokenRange {
        let base = Token::new(table, 0).0;
        TokenRange { range: base + rows.start..base + rows.end, list: None }
    }

    /// Those that the list has now.
    pub(super) fn listed(list: &'static TokenList) -> TokenRange {
        TokenRange { range: 0..list.borrow().len() as u32, list: Some(list) }
    }

    #[inline]
    fn token(&self, number: u32) -> Token {
        self.list.map_or(Token(number), |list| list.borrow()[number as usize])
    }
}

impl Iterator for TokenRange {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        self.range.next().map(|number| self.token(number))
    }

    fn nth(&mut self, n: usize) -> Option<Token> {
        self.range.nth(n).map(|number| self.token(number))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.range.size_hint()
    }
}

impl DoubleEndedIterator for TokenRange {
    fn next_back(&mut self) -> Option<Token> {
        self.range.next_back().map(|number| self.token(number))
    }
}

impl ExactSizeIterator for TokenRange {}
