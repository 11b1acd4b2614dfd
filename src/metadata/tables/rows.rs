//! The metadata tables (ECMA-335 II.22): the one schema from which rows are both read and written.

use super::schema::Coded::*;
use super::schema::Column::{self, *};
use crate::metadata::{Error, Result, Table, Token};

/// A row with its heap indices resolved. Read one with `Image::row`.
pub trait Row<'a>: Sized {
    const TABLE: Table;

    fn decode(heaps: &impl HeapReader, cells: impl FnMut() -> u32) -> Result<Self>;

    /// Fails with a token of a table that its column cannot name.
    fn encode(self, heaps: &mut impl HeapWriter<'a>, cells: &mut Vec<u32>) -> Result<()>;
}

/// Gives the names and blobs that the cells of a row stand for.
pub trait HeapReader {
    fn string(&self, cell: u32) -> Result<&'static str>;

    fn blob(&self, cell: u32) -> Result<&'static [u8]>;
}

/// Keeps the names and blobs of rows that are written, and gives the cells that stand for them.
pub trait HeapWriter<'a> {
    fn string(&mut self, text: &'a str) -> u32;

    fn blob(&mut self, bytes: &'a [u8]) -> u32;
}

/// The Rust type of a column's values.
trait Cell<'a>: Sized {
    fn decode(heaps: &impl HeapReader, column: Column, cell: u32) -> Result<Self>;

    fn encode(self, heaps: &mut impl HeapWriter<'a>, column: Column) -> Result<u32>;
}

impl<'a> Cell<'a> for u16 {
    fn decode(_: &impl HeapReader, _: Column, cell: u32) -> Result<u16> {
        Ok(cell as u16)
    }

    fn encode(self, _: &mut impl HeapWriter<'a>, _: Column) -> Result<u32> {
        Ok(self.into())
    }
}

impl<'a> Cell<'a> for u32 {
    fn decode(_: &impl HeapReader, _: Column, cell: u32) -> Result<u32> {
        Ok(cell)
    }

    fn encode(self, _: &mut impl HeapWriter<'a>, _: Column) -> Result<u32> {
        Ok(self)
    }
}

impl<'a> Cell<'a> for &'a str {
    fn decode(heaps: &impl HeapReader, _: Column, cell: u32) -> Result<Self> {
        heaps.string(cell)
    }

    fn encode(self, heaps: &mut impl HeapWriter<'a>, _: Column) -> Result<u32> {
        Ok(heaps.string(self))
    }
}

impl<'a> Cell<'a> for &'a [u8] {
    fn decode(heaps: &impl HeapReader, _: Column, cell: u32) -> Result<Self> {
        heaps.blob(cell)
    }

    fn encode(self, heaps: &mut impl HeapWriter<'a>, _: Column) -> Result<u32> {
        Ok(heaps.blob(self))
    }
}

impl<'a> Cell<'a> for Token {
    #[inline]
    fn decode(_: &impl HeapReader, column: Column, cell: u32) -> Result<Token> {
        column.token(cell)
    }

    fn encode(self, _: &mut impl HeapWriter<'a>, column: Column) -> Result<u32> {
        match column {
            Coded(coded) => coded.encode(self).ok_or(Error::BadToken(self)),
            _ => Ok(self.row()),
        }
    }
}

/// A table in braces gets a row type. One in brackets is only ever skipped, which takes its columns' widths.
macro_rules! tables {
    ($($table:ident $(<$life:lifetime>)? $({ $($field:ident: $type:ty = $column:expr),* $(,)? })? $([$($skipped:expr),*])?;)*) => {
        impl Table {
            pub(in crate::metadata) const fn columns(self) -> &'static [Column] {
                match self { $(Table::$table => &[$($($column),*)? $($($skipped),*)?]),* }
            }
        }

        $(row_type!($table $(<$life>)? $({ $($field: $type = $column),* })?);)*
    };
}

macro_rules! row_type {
    ($table:ident) => {};
    ($table:ident { $($fields:tt)* }) => { row_type!(@ $table [] 'a { $($fields)* }); };
    ($table:ident<$life:lifetime> { $($fields:tt)* }) => { row_type!(@ $table [$life] $life { $($fields)* }); };
    (@ $table:ident [$($own:lifetime)?] $life:lifetime { $($field:ident: $type:ty = $column:expr),* }) => {
        #[derive(Clone, Copy, Debug, Default)]
        pub struct $table<$($own)?> { $(pub $field: $type),* }

        impl<$life> Row<$life> for $table<$($own)?> {
            const TABLE: Table = Table::$table;

            #[inline]
            fn decode(heaps: &impl HeapReader, mut cells: impl FnMut() -> u32) -> Result<Self> {
                Ok($table { $($field: Cell::decode(heaps, $column, cells())?),* })
            }

            fn encode(self, heaps: &mut impl HeapWriter<$life>, cells: &mut Vec<u32>) -> Result<()> {
                cells.extend([$(Cell::encode(self.$field, heaps, $column)?),*]);
                Ok(())
            }
        }
    };
}

tables! {
    Module<'a> { generation: u16 = U16, name: &'a str = Str, mvid: u32 = Guid, enc_id: u32 = Guid, enc_base_id: u32 = Guid };
    TypeRef<'a> { scope: Token = Coded(ResolutionScope), name: &'a str = Str, namespace: &'a str = Str };
    TypeDef<'a> {
        flags: u32 = U32, name: &'a str = Str, namespace: &'a str = Str, extends: Token = Coded(TypeDefOrRef),
        field_list: Token = Index(Table::Field), method_list: Token = Index(Table::MethodDef),
    };
    FieldPtr [Index(Table::Field)];
    Field<'a> { flags: u16 = U16, name: &'a str = Str, signature: &'a [u8] = Blob };
    MethodPtr [Index(Table::MethodDef)];
    MethodDef<'a> {
        rva: u32 = U32, impl_flags: u16 = U16, flags: u16 = U16, name: &'a str = Str, signature: &'a [u8] = Blob,
        param_list: Token = Index(Table::Param),
    };
    ParamPtr [Index(Table::Param)];
    Param<'a> { flags: u16 = U16, sequence: u16 = U16, name: &'a str = Str };
    InterfaceImpl { class: Token = Index(Table::TypeDef), interface: Token = Coded(TypeDefOrRef) };
    MemberRef<'a> { parent: Token = Coded(MemberRefParent), name: &'a str = Str, signature: &'a [u8] = Blob };
    Constant<'a> { element_type: u16 = U16, parent: Token = Coded(HasConstant), value: &'a [u8] = Blob };
    CustomAttribute<'a> {
        parent: Token = Coded(HasCustomAttribute), constructor: Token = Coded(CustomAttributeType),
        value: &'a [u8] = Blob,
    };
    FieldMarshal<'a> { parent: Token = Coded(HasFieldMarshal), native_type: &'a [u8] = Blob };
    DeclSecurity [U16, Coded(HasDeclSecurity), Blob];
    ClassLayout { packing_size: u16 = U16, class_size: u32 = U32, parent: Token = Index(Table::TypeDef) };
    FieldLayout { offset: u32 = U32, field: Token = Index(Table::Field) };
    StandAloneSig<'a> { signature: &'a [u8] = Blob };
    EventMap { parent: Token = Index(Table::TypeDef), event_list: Token = Index(Table::Event) };
    EventPtr [Index(Table::Event)];
    Event<'a> { flags: u16 = U16, name: &'a str = Str, event_type: Token = Coded(TypeDefOrRef) };
    PropertyMap { parent: Token = Index(Table::TypeDef), property_list: Token = Index(Table::Property) };
    PropertyPtr [Index(Table::Property)];
    Property<'a> { flags: u16 = U16, name: &'a str = Str, signature: &'a [u8] = Blob };
    MethodSemantics {
        semantics: u16 = U16, method: Token = Index(Table::MethodDef), association: Token = Coded(HasSemantics),
    };
    MethodImpl {
        class: Token = Index(Table::TypeDef), body: Token = Coded(MethodDefOrRef),
        declaration: Token = Coded(MethodDefOrRef),
    };
    ModuleRef<'a> { name: &'a str = Str };
    TypeSpec<'a> { signature: &'a [u8] = Blob };
    ImplMap<'a> {
        flags: u16 = U16, member: Token = Coded(MemberForwarded), import_name: &'a str = Str,
        import_scope: Token = Index(Table::ModuleRef),
    };
    FieldRva { rva: u32 = U32, field: Token = Index(Table::Field) };
    EncLog [U32, U32];
    EncMap [U32];
    Assembly<'a> {
        hash_algorithm: u32 = U32, major: u16 = U16, minor: u16 = U16, build: u16 = U16, revision: u16 = U16,
        flags: u32 = U32, public_key: &'a [u8] = Blob, name: &'a str = Str, culture: &'a str = Str,
    };
    AssemblyProcessor [U32];
    AssemblyOs [U32, U32, U32];
    AssemblyRef<'a> {
        major: u16 = U16, minor: u16 = U16, build: u16 = U16, revision: u16 = U16, flags: u32 = U32,
        public_key: &'a [u8] = Blob, name: &'a str = Str, culture: &'a str = Str, hash: &'a [u8] = Blob,
    };
    AssemblyRefProcessor [U32, Index(Table::AssemblyRef)];
    AssemblyRefOs [U32, U32, U32, Index(Table::AssemblyRef)];
    File [U32, Str, Blob];
    ExportedType<'a> {
        flags: u32 = U32, type_def_hint: u32 = U32, name: &'a str = Str, namespace: &'a str = Str,
        implementation: Token = Coded(Implementation),
    };
    ManifestResource<'a> {
        offset: u32 = U32, flags: u32 = U32, name: &'a str = Str, implementation: Token = Coded(Implementation),
    };
    NestedClass { nested: Token = Index(Table::TypeDef), enclosing: Token = Index(Table::TypeDef) };
    GenericParam<'a> { number: u16 = U16, flags: u16 = U16, owner: Token = Coded(TypeOrMethodDef), name: &'a str = Str };
    MethodSpec<'a> { method: Token = Coded(MethodDefOrRef), instantiation: &'a [u8] = Blob };
    GenericParamConstraint { owner: Token = Index(Table::GenericParam), constraint: Token = Coded(TypeDefOrRef) };
}

impl Table {
    /// The column by which the standard requires the table to be sorted.
    pub(in crate::metadata) const fn key_column(self) -> Option<usize> {
        use Table::*;
        match self {
            InterfaceImpl | CustomAttribute | FieldMarshal | MethodImpl | NestedClass | GenericParamConstraint => {
                Some(0)
            }
            Constant | DeclSecurity | FieldLayout | ImplMap | FieldRva => Some(1),
            ClassLayout | MethodSemantics | GenericParam => Some(2),
            _ => None,
        }
    }
}
