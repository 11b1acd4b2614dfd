//! Tokens: a table and a row in 32 bits.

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

/// Consecutive rows of one table.
#[derive(Clone, Debug)]
pub struct TokenRange(std::ops::Range<u32>);

impl TokenRange {
    pub(super) fn new(table: Table, rows: std::ops::Range<u32>) -> TokenRange {
        let base = Token::new(table, 0).0;
        TokenRange(base + rows.start..base + rows.end)
    }
}

impl Iterator for TokenRange {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        self.0.next().map(Token)
    }

    fn nth(&mut self, n: usize) -> Option<Token> {
        self.0.nth(n).map(Token)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl DoubleEndedIterator for TokenRange {
    fn next_back(&mut self) -> Option<Token> {
        self.0.next_back().map(Token)
    }
}

impl ExactSizeIterator for TokenRange {}
