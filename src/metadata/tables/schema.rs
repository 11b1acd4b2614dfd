//! What a column can hold, and how wide that is in a given image (ECMA-335 II.24.2.6).

use crate::metadata::{Error, Result, Table, Token};

pub const TABLE_COUNT: usize = Table::ALL.len();
pub const MAX_COLUMNS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    U16,
    U32,
    Str,
    Guid,
    Blob,
    Index(Table),
    Coded(Coded),
}

impl Column {
    #[inline]
    pub fn token(self, cell: u32) -> Result<Token> {
        match self {
            Column::Coded(coded) => coded.decode(cell),
            Column::Index(table) if cell <= Token::MAX_ROW => Ok(Token::new(table, cell)),
            _ => Err(Error::Corrupt("an index names no row")),
        }
    }
}

/// A row of one of several tables: a tag in the low bits tells which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coded {
    TypeDefOrRef,
    HasConstant,
    HasCustomAttribute,
    HasFieldMarshal,
    HasDeclSecurity,
    MemberRefParent,
    HasSemantics,
    MethodDefOrRef,
    MemberForwarded,
    Implementation,
    CustomAttributeType,
    ResolutionScope,
    TypeOrMethodDef,
}

impl Coded {
    /// Stands for a tag that the standard leaves unused; no image that we accept has rows in it.
    const UNUSED: Table = Table::FieldPtr;

    #[rustfmt::skip]
    const fn tables(self) -> &'static [Table] {
        use Table::*;
        match self {
            Coded::TypeDefOrRef => &[TypeDef, TypeRef, TypeSpec],
            Coded::HasConstant => &[Field, Param, Property],
            Coded::HasCustomAttribute => &[
                MethodDef, Field, TypeRef, TypeDef, Param, InterfaceImpl, MemberRef, Module, DeclSecurity, Property,
                Event, StandAloneSig, ModuleRef, TypeSpec, Assembly, AssemblyRef, File, ExportedType,
                ManifestResource, GenericParam, GenericParamConstraint, MethodSpec,
            ],
            Coded::HasFieldMarshal => &[Field, Param],
            Coded::HasDeclSecurity => &[TypeDef, MethodDef, Assembly],
            Coded::MemberRefParent => &[TypeDef, TypeRef, ModuleRef, MethodDef, TypeSpec],
            Coded::HasSemantics => &[Event, Property],
            Coded::MethodDefOrRef => &[MethodDef, MemberRef],
            Coded::MemberForwarded => &[Field, MethodDef],
            Coded::Implementation => &[File, AssemblyRef, ExportedType],
            Coded::CustomAttributeType => &[Self::UNUSED, Self::UNUSED, MethodDef, MemberRef, Self::UNUSED],
            Coded::ResolutionScope => &[Module, ModuleRef, AssemblyRef, TypeRef],
            Coded::TypeOrMethodDef => &[TypeDef, MethodDef],
        }
    }

    const fn tag_bits(self) -> u32 {
        self.tables().len().next_power_of_two().trailing_zeros()
    }

    #[inline]
    pub fn decode(self, cell: u32) -> Result<Token> {
        let (tag, row) = (cell & ((1 << self.tag_bits()) - 1), cell >> self.tag_bits());
        match self.tables().get(tag as usize) {
            Some(&table) if row <= Token::MAX_ROW => Ok(Token::new(table, row)),
            _ => Err(Error::Corrupt("a coded index names no row")),
        }
    }

    /// `None` if this kind of index cannot name the token's table.
    pub fn encode(self, token: Token) -> Option<u32> {
        if token.is_nil() {
            return Some(0);
        }
        let tag = self.tables().iter().position(|&table| token.is(table))?;
        Some(token.row() << self.tag_bits() | tag as u32)
    }
}

/// All that decides the widths of columns.
pub struct Sizes {
    pub rows: [u32; TABLE_COUNT],
    /// The `HeapSizes` byte of the table stream.
    pub wide_heaps: u8,
}

impl Sizes {
    pub const WIDE_STRINGS: u8 = 1;
    pub const WIDE_GUIDS: u8 = 2;
    pub const WIDE_BLOBS: u8 = 4;

    pub fn width(&self, column: Column) -> u8 {
        let wide = match column {
            Column::U16 => false,
            Column::U32 => true,
            Column::Str => self.wide_heaps & Self::WIDE_STRINGS != 0,
            Column::Guid => self.wide_heaps & Self::WIDE_GUIDS != 0,
            Column::Blob => self.wide_heaps & Self::WIDE_BLOBS != 0,
            Column::Index(table) => self.rows[table as usize] > 0xffff,
            Column::Coded(coded) => {
                coded.tables().iter().any(|&table| self.rows[table as usize] > 0xffff >> coded.tag_bits())
            }
        };
        if wide { 4 } else { 2 }
    }
}
