//! Relations between tables: member lists, owners, and searches of the sorted tables.

use std::ops::Range;

use super::cells::CellValue;
use super::name_index::NameIndex;
use crate::metadata::tables::rows::{self, Row};
use crate::metadata::tables::schema::Column;
use crate::metadata::{Error, Image, Result, Table, Token, TokenRange};

/// A column that starts a run of rows in another table; the next row's cell ends the run.
#[derive(Clone, Copy)]
struct List {
    owner: Table,
    column: usize,
    members: Table,
}

const FIELDS: List = List { owner: Table::TypeDef, column: 4, members: Table::Field };
const METHODS: List = List { owner: Table::TypeDef, column: 5, members: Table::MethodDef };
const PARAMS: List = List { owner: Table::MethodDef, column: 5, members: Table::Param };
const EVENTS: List = List { owner: Table::EventMap, column: 1, members: Table::Event };
const PROPERTIES: List = List { owner: Table::PropertyMap, column: 1, members: Table::Property };

impl Image {
    pub fn fields(&self, type_def: Token) -> Result<TokenRange> {
        self.list(FIELDS, type_def)
    }

    pub fn methods(&self, type_def: Token) -> Result<TokenRange> {
        self.list(METHODS, type_def)
    }

    pub fn params(&self, method: Token) -> Result<TokenRange> {
        self.list(PARAMS, method)
    }

    /// The events of an `EventMap` row.
    pub fn events(&self, map: Token) -> Result<TokenRange> {
        self.list(EVENTS, map)
    }

    /// The properties of a `PropertyMap` row.
    pub fn properties(&self, map: Token) -> Result<TokenRange> {
        self.list(PROPERTIES, map)
    }

    fn list(&self, list: List, owner: Token) -> Result<TokenRange> {
        self.check(owner, list.owner)?;
        if self.is_growing() {
            return Ok(self.grown(|growth| growth.list(list.members, owner)));
        }
        let limit = self.row_count(list.members) + 1;
        let start = self.cell(list.owner, owner.row(), list.column);
        let is_last = owner.row() == self.row_count(list.owner);
        let end = if is_last { limit } else { self.cell(list.owner, owner.row() + 1, list.column) };
        if start == 0 || start > end || end > limit {
            return Err(Error::Corrupt("a list of members is out of order"));
        }
        Ok(TokenRange::new(list.members, start..end))
    }

    /// The `TypeDef` that declares a `Field` or a `MethodDef`; its list of members holds that token.
    pub fn declaring_type(&self, member: Token) -> Result<Token> {
        self.lister(if member.is(Table::Field) { FIELDS } else { METHODS }, member)
    }

    /// The same for an `Event` or a `Property` too; for a `Param`, its `MethodDef`.
    pub fn owner_of(&self, member: Token) -> Result<Token> {
        match member.table() {
            Some(Table::Param) => self.lister(PARAMS, member),
            Some(Table::Event) => Ok(self.row::<rows::EventMap>(self.lister(EVENTS, member)?)?.parent),
            Some(Table::Property) => Ok(self.row::<rows::PropertyMap>(self.lister(PROPERTIES, member)?)?.parent),
            _ => self.declaring_type(member),
        }
    }

    fn lister(&self, list: List, member: Token) -> Result<Token> {
        self.check(member, list.members)?;
        if self.is_growing() {
            return self.grown(|growth| growth.owner(member));
        }
        let owner = Token::new(list.owner, self.leading_rows(list.owner, list.column, |first| first <= member.row()));
        self.list(list, owner).map(|_| owner)
    }

    /// How many rows at the start of a table, sorted by `column`, satisfy `is_before`.
    fn leading_rows(&self, table: Table, column: usize, is_before: impl Fn(u32) -> bool) -> u32 {
        let cell = self.column(table, column);
        first_not(0..self.row_count(table), |rows| is_before(cell(rows + 1)))
    }

    /// The rows of a sorted table that belong to `owner`, such as the `GenericParam`s of a type or a method.
    pub fn tokens_of(&self, table: Table, owner: Token) -> TokenRange {
        if self.is_growing() {
            return self.grown(|growth| growth.list(table, owner));
        }
        let column = table.key_column().expect("only a sorted table is searched");
        let key = match table.columns()[column] {
            Column::Coded(coded) => coded.encode(owner),
            Column::Index(owners) if owner.is(owners) => Some(owner.row()),
            _ => None,
        };
        let Some(key) = key else { return TokenRange::new(table, 1..1) };
        let before = self.leading_rows(table, column, |cell| cell < key);
        let (cell, count) = (self.column(table, column), self.row_count(table));
        // An owner has few rows, so their end is sought from their start, in steps that double.
        let mut reach = 1;
        while before + reach <= count && cell(before + reach) <= key {
            reach *= 2;
        }
        let through = first_not(before + reach / 2..count.min(before + reach - 1), |rows| cell(rows + 1) <= key);
        TokenRange::new(table, before + 1..through + 1)
    }

    /// [`Image::tokens_of`], decoded: `image.rows_of::<InterfaceImpl>(type_def)`.
    pub fn rows_of<R: Row<'static>>(&self, owner: Token) -> impl ExactSizeIterator<Item = Result<R>> {
        self.tokens_of(R::TABLE, owner).map(|token| self.row(token))
    }

    /// For a table with at most one row for each owner: `image.row_of::<ClassLayout>(type_def)`.
    pub fn row_of<R: Row<'static>>(&self, owner: Token) -> Result<Option<R>> {
        self.rows_of(owner).next().transpose()
    }

    pub fn enclosing_type(&self, type_def: Token) -> Result<Option<Token>> {
        Ok(self.row_of::<rows::NestedClass>(type_def)?.map(|row| row.enclosing))
    }

    pub fn find_type(&self, enclosing: Option<Token>, namespace: &str, name: &str) -> Option<Token> {
        if self.is_growing() {
            return self.grown(|growth| growth.find_type(enclosing, namespace, name));
        }
        let is = |token: Token, column, text| self.string_is(self.cell(Table::TypeDef, token.row(), column), text);
        let key = (enclosing.map_or(0, Token::row), namespace.as_bytes(), name.as_bytes());
        let mut candidates = self.types_by_name.get_or_init(|| self.index_types()).candidates(key);
        candidates
            .find(|&token| is(token, 1, name) && is(token, 2, namespace) && self.enclosing_type(token) == Ok(enclosing))
    }

    fn index_types(&self) -> NameIndex {
        let mut enclosing = vec![0; self.row_count(Table::TypeDef) as usize + 1];
        let [inner, outer] = [0, 1].map(|column| self.column(Table::NestedClass, column));
        for row in (1..=self.row_count(Table::NestedClass)).rev() {
            if let Some(place) = enclosing.get_mut(inner(row) as usize) {
                *place = outer(row);
            }
        }
        let [name, namespace] = [1, 2].map(|column| self.names(Table::TypeDef, column));
        let key_of = |row: u32| (enclosing[row as usize], namespace(row), name(row));
        NameIndex::new(Table::TypeDef, self.tokens(Table::TypeDef), key_of)
    }

    /// The `AssemblyRef` to which a top-level type is forwarded.
    pub fn forwarded_to(&self, namespace: &str, name: &str) -> Option<Token> {
        const TABLE: Table = Table::ExportedType;
        if self.row_count(TABLE) == 0 {
            return None;
        }
        let index = self.exports_by_name.get_or_init(|| {
            let [name, namespace] = [2, 3].map(|column| self.names(TABLE, column));
            NameIndex::new(TABLE, self.tokens(TABLE), |row| (namespace(row), name(row)))
        });
        let candidates = index.candidates((namespace.as_bytes(), name.as_bytes()));
        let rows = candidates.filter_map(|token| self.row::<rows::ExportedType>(token).ok());
        let named = rows.filter(|row| row.name == name && row.namespace == namespace);
        named.map(|row| row.implementation).find(|home| home.is(Table::AssemblyRef))
    }

    /// Whether a `TypeRef` has this name.
    pub fn refers_to(&self, namespace: &str, name: &str) -> bool {
        let is = |token: Token, column, text| self.string_is(self.cell(Table::TypeRef, token.row(), column), text);
        self.tokens(Table::TypeRef).any(|token| is(token, 1, name) && is(token, 2, namespace))
    }

    /// Of a `MemberRef` that exists, without decoding the rest of its row.
    pub fn parent_is_type_spec(&self, member_ref: Token) -> bool {
        let parent = self.cell_value(member_ref, 0);
        matches!(parent, Ok(CellValue::Number(parent)) if Token(parent).is(Table::TypeSpec))
    }

    /// Of a method that exists, without decoding the rest of its row.
    pub fn method_flags(&self, method: Token) -> u16 {
        self.cell(Table::MethodDef, method.row(), 2) as u16
    }

    /// The methods of a type that have a given name. The others are not decoded.
    pub fn methods_named(&self, type_def: Token, name: &str) -> Result<impl Iterator<Item = Token>> {
        let methods = self.methods(type_def)?;
        Ok(methods.filter(move |method| self.string_is(self.cell(Table::MethodDef, method.row(), 3), name)))
    }

    /// For [`Image::indexed_methods_named`].
    pub fn index_methods(&self, methods: TokenRange) -> NameIndex {
        NameIndex::new(Table::MethodDef, methods, self.names(Table::MethodDef, 3))
    }

    pub fn indexed_methods_named(&self, index: &NameIndex, name: &str) -> impl Iterator<Item = Token> {
        let candidates = index.candidates(name.as_bytes());
        candidates.filter(move |method| self.string_is(self.cell(Table::MethodDef, method.row(), 3), name))
    }
}

/// The first number of the range for which `holds` is false, or its end. It holds for none after that one.
fn first_not(Range { mut start, mut end }: Range<u32>, holds: impl Fn(u32) -> bool) -> u32 {
    while start < end {
        let middle = start.midpoint(end);
        if holds(middle) { start = middle + 1 } else { end = middle }
    }
    start
}
