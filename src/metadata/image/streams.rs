//! An opened image: its streams, and access to rows and heaps.

use std::cell::{Cell, OnceCell, RefCell};
use std::ffi::CStr;

use super::growth::Growth;
use super::name_index::NameIndex;
use super::pe::{Container, Platform};
use crate::metadata::tables::rows::{self, HeapReader, Row};
use crate::metadata::tables::schema::{MAX_COLUMNS, Sizes, TABLE_COUNT};
use crate::metadata::{Error, MethodBody, Reader, Result, Table, Token, TokenRange};

pub const METADATA_MAGIC: u32 = 0x424a_5342;

pub struct Image {
    container: Container,
    strings: &'static [u8],
    blobs: &'static [u8],
    user_strings: &'static [u8],
    guids: &'static [u8],
    schema_version: u32,
    tables: [TableView; TABLE_COUNT],
    pub(super) types_by_name: OnceCell<NameIndex>,
    pub(super) exports_by_name: OnceCell<NameIndex>,
    /// If there is one, it holds all but the numbers of rows.
    pub(super) growth: Option<Box<RefCell<Growth>>>,
}

#[derive(Default)]
struct TableView {
    bytes: &'static [u8],
    rows: Cell<u32>,
    row_size: u8,
    /// Where each column starts within a row, and where the last one ends.
    offsets: [u8; MAX_COLUMNS + 1],
}

impl Image {
    fn empty(container: Container) -> Image {
        let (tables, schema_version) = (std::array::from_fn(|_| TableView::default()), 2 << 16);
        Image {
            container,
            strings: &[],
            blobs: &[],
            user_strings: &[],
            guids: &[],
            schema_version,
            tables,
            types_by_name: OnceCell::new(),
            exports_by_name: OnceCell::new(),
            growth: None,
        }
    }

    /// An image without rows, to which the program adds as it runs.
    pub fn growing() -> Image {
        Image { growth: Some(Box::new(RefCell::new(Growth::new()))), ..Image::empty(Container::default()) }
    }

    pub fn is_growing(&self) -> bool {
        self.growth.is_some()
    }

    pub fn parse(bytes: &'static [u8]) -> Result<Image> {
        let container = Container::parse(bytes)?;
        let metadata = container.metadata;
        let mut image = Image::empty(container);

        let mut root = Reader::new(metadata);
        if root.u32()? != METADATA_MAGIC {
            return Err(Error::Corrupt("the metadata has no signature"));
        }
        let _version_and_reserved = root.u64()?;
        let version_length = root.u32()?;
        root.bytes(version_length as usize)?;
        let _flags = root.u16()?;
        for _ in 0..root.u16()? {
            let (offset, size) = (root.u32()? as usize, root.u32()? as usize);
            let name = CStr::from_bytes_until_nul(root.rest()).map_err(|_| Error::Corrupt("a stream has no name"))?;
            root.bytes((name.count_bytes() + 1).next_multiple_of(4))?;
            let stream = metadata.get(offset..offset + size).ok_or(Error::Corrupt("a stream overruns the metadata"))?;
            match name.to_bytes() {
                b"#~" | b"#-" => {
                    image.tables = Self::find_tables(stream)?;
                    let [.., major, minor] = Reader::new(stream).array::<6>()?;
                    image.schema_version = u32::from(major) << 16 | u32::from(minor);
                }
                b"#GUID" => image.guids = stream,
                b"#Strings" => image.strings = stream,
                b"#Blob" => image.blobs = stream,
                b"#US" => image.user_strings = stream,
                _ => {}
            }
        }
        if image.row_count(Table::Module) == 0 {
            return Err(Error::Corrupt("the metadata describes no module"));
        }
        let indirections = [Table::FieldPtr, Table::MethodPtr, Table::ParamPtr, Table::EventPtr, Table::PropertyPtr];
        if indirections.into_iter().any(|table| image.row_count(table) > 0) {
            return Err(Error::Corrupt("it has the indirection tables of edit-and-continue, which ECMA-335 lacks"));
        }
        Ok(image)
    }

    /// The whole file.
    pub fn bytes(&self) -> &'static [u8] {
        self.container.bytes
    }

    fn find_tables(stream: &'static [u8]) -> Result<[TableView; TABLE_COUNT]> {
        let mut stream = Reader::new(stream);
        let [.., wide_heaps, _] = stream.array::<8>()?;
        let (present, _sorted) = (stream.u64()?, stream.u64()?);
        if present >> TABLE_COUNT != 0 {
            return Err(Error::Corrupt("the metadata has a table that ECMA-335 does not define"));
        }
        let mut sizes = Sizes { rows: [0; TABLE_COUNT], wide_heaps };
        for (_, rows) in sizes.rows.iter_mut().enumerate().filter(|(number, _)| present >> number & 1 != 0) {
            *rows = stream.u32()?;
        }
        let mut views: [TableView; TABLE_COUNT] = std::array::from_fn(|_| TableView::default());
        for ((view, table), rows) in views.iter_mut().zip(Table::ALL).zip(sizes.rows).filter(|(_, rows)| *rows > 0) {
            for (index, &column) in table.columns().iter().enumerate() {
                view.row_size += sizes.width(column);
                view.offsets[index + 1] = view.row_size;
            }
            view.rows.set(rows);
            view.bytes = match stream.bytes(rows as usize * usize::from(view.row_size)) {
                Ok(bytes) if rows < Token::MAX_ROW => bytes,
                _ => return Err(Error::Corrupt("a table overruns its stream")),
            };
        }
        Ok(views)
    }

    /// The `MethodDef` at which the program starts.
    pub fn entry_point(&self) -> Option<Token> {
        self.container.entry_point.non_nil().filter(|token| token.is(Table::MethodDef))
    }

    /// The machine that its PE header names.
    pub fn machine(&self) -> u16 {
        self.container.machine
    }

    /// The root and the streams.
    pub fn metadata(&self) -> &'static [u8] {
        self.container.metadata
    }

    /// The contents of an embedded resource.
    pub fn resource(&self, offset: u32) -> Result<&'static [u8]> {
        let mut reader = Reader::new(self.container.resources.get(offset as usize..).unwrap_or_default());
        let contents = reader.u32().and_then(|length| reader.bytes(length as usize));
        contents.map_err(|_| Error::Corrupt("a resource lies outside its section"))
    }

    /// Whether it holds machine code beside its IL.
    pub fn is_ready_to_run(&self) -> bool {
        self.container.is_ready_to_run
    }

    /// The major version of the tables is in the upper half.
    pub fn schema_version(&self) -> u32 {
        self.schema_version
    }

    pub fn platform(&self) -> Platform {
        self.container.platform
    }

    pub fn row_count(&self, table: Table) -> u32 {
        self.tables[table as usize].rows.get()
    }

    pub(super) fn set_row_count(&self, table: Table, rows: u32) {
        self.tables[table as usize].rows.set(rows);
    }

    /// Keeps what an emitted module needs out of the code that reads a file.
    #[cold]
    #[inline(never)]
    pub(super) fn grown<T>(&self, read: impl FnOnce(&Growth) -> T) -> T {
        read(&self.growth.as_ref().expect("the image grows").borrow())
    }

    /// Where in the file a row starts.
    pub fn row_offset(&self, table: Table, row: u32) -> usize {
        let view = &self.tables[table as usize];
        view.bytes.as_ptr().addr() - self.bytes().as_ptr().addr() + (row as usize - 1) * usize::from(view.row_size)
    }

    /// Every row of a table.
    pub fn tokens(&self, table: Table) -> TokenRange {
        TokenRange::new(table, 1..self.row_count(table) + 1)
    }

    /// Fails unless the token names a row of `R`'s table.
    #[inline]
    pub fn row<R: Row<'static>>(&self, token: Token) -> Result<R> {
        self.check(token, R::TABLE)?;
        let mut column = 0;
        R::decode(self, || {
            column += 1;
            self.cell(R::TABLE, token.row(), column - 1)
        })
    }

    #[inline]
    pub(super) fn check(&self, token: Token, table: Table) -> Result<()> {
        let exists = token.is(table) && (1..=self.row_count(table)).contains(&token.row());
        if exists { Ok(()) } else { Err(Error::BadToken(token)) }
    }

    /// The row must exist.
    #[inline]
    pub(super) fn cell(&self, table: Table, row: u32, column: usize) -> u32 {
        if self.is_growing() {
            return self.grown(|growth| growth.cell(table, row, column));
        }
        self.column(table, column)(row)
    }

    /// Reads the cells of a column by their rows, which must exist. The image is not a growing one.
    #[inline]
    pub(super) fn column(&self, table: Table, column: usize) -> impl Fn(u32) -> u32 + use<> {
        let view = &self.tables[table as usize];
        let (bytes, row_size, start) = (view.bytes, usize::from(view.row_size), view.offsets[column]);
        let is_wide = view.offsets[column + 1] - start == 4;
        move |row| {
            let at = (row as usize - 1) * row_size + usize::from(start);
            match is_wide {
                true => u32::from_le_bytes(*bytes[at..].first_chunk().expect("the row exists")),
                false => u16::from_le_bytes(*bytes[at..].first_chunk().expect("the row exists")).into(),
            }
        }
    }

    /// Reads a column of names, which need not be UTF-8. One that lies outside its heap is empty.
    pub(super) fn names(&self, table: Table, column: usize) -> impl Fn(u32) -> &'static [u8] {
        let cell = self.column(table, column);
        move |row| match self.is_growing() {
            true => self.grown(|growth| growth.string_at(growth.cell(table, row, column)).as_bytes()),
            false => name_at(self.strings, cell(row)).unwrap_or_default(),
        }
    }

    /// Compares a name in place, without first finding its end.
    pub(super) fn string_is(&self, offset: u32, text: &str) -> bool {
        if self.is_growing() {
            return self.grown(|growth| growth.string_at(offset) == text);
        }
        let tail = self.strings.get(offset as usize..).unwrap_or_default();
        tail.get(text.len()) == Some(&0) && tail.starts_with(text.as_bytes())
    }

    /// They count from 1, and 0 is none.
    pub(super) fn guid(&self, number: u32) -> Result<&'static [u8]> {
        if self.is_growing() {
            return self.blob(number);
        }
        let Some(index) = (number as usize).checked_sub(1) else { return Ok(&[]) };
        self.guids.get(16 * index..16 * (index + 1)).ok_or(Error::Corrupt("a GUID lies outside its heap"))
    }

    /// The UTF-16 code units of an `ldstr` operand.
    pub fn user_string(&self, token: Token) -> Result<impl ExactSizeIterator<Item = u16> + Clone + use<>> {
        let bytes = match self.is_growing() {
            true => self.grown(|growth| growth.blob_at(token.row().checked_sub(1)?)),
            false => self.user_strings.get(token.row() as usize..).and_then(|it| Reader::new(it).counted_bytes().ok()),
        };
        let bytes = bytes.filter(|_| token.0 >> 24 == Token::USER_STRING).ok_or(Error::BadToken(token))?;
        Ok(bytes.as_chunks().0.iter().map(|&unit| u16::from_le_bytes(unit)))
    }

    /// The bytes from an address to the end of its section.
    pub fn data_at(&self, rva: u32) -> Result<&'static [u8]> {
        if self.is_growing() { self.grown(|growth| growth.data_at(rva)) } else { self.container.at(rva) }
    }

    /// If not, all that follows the address in its section is data.
    pub fn shares_section_with_metadata(&self, rva: u32) -> bool {
        self.container.shares_section_with_metadata(rva)
    }

    /// `None` for a method without IL: an abstract one, or one that the runtime provides.
    pub fn method_body(&self, method: Token) -> Result<Option<MethodBody<'static>>> {
        self.body_of(&self.row(method)?)
    }

    pub fn body_of(&self, method: &rows::MethodDef) -> Result<Option<MethodBody<'static>>> {
        match method.rva {
            0 => Ok(None),
            rva => MethodBody::parse(self.data_at(rva)?, rva).map(Some),
        }
    }
}

fn name_at(strings: &[u8], offset: u32) -> Option<&[u8]> {
    let tail = strings.get(offset as usize..)?;
    Some(&tail[..memchr::memchr(0, tail)?])
}

impl HeapReader for Image {
    fn string(&self, offset: u32) -> Result<&'static str> {
        if self.is_growing() {
            return Ok(self.grown(|growth| growth.string_at(offset)));
        }
        let name = name_at(self.strings, offset).ok_or(Error::Corrupt("a name lies outside its heap"))?;
        str::from_utf8(name).map_err(|_| Error::Corrupt("a name is not UTF-8"))
    }

    fn blob(&self, offset: u32) -> Result<&'static [u8]> {
        if offset == 0 {
            return Ok(&[]);
        } else if self.is_growing() {
            return Ok(self.grown(|growth| growth.blob_at(offset)).unwrap_or_default());
        }
        let tail = self.blobs.get(offset as usize..).unwrap_or_default();
        Reader::new(tail).counted_bytes().map_err(|_| Error::Corrupt("a blob lies outside its heap"))
    }
}
