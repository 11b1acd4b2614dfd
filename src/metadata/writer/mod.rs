//! Writing an image: rows, method bodies and static data go in, and the bytes of a PE file come out.

mod container;
mod heaps;

use std::hash::Hasher;

use super::image::METADATA_MAGIC;
use super::tables::rows::Row;
use super::tables::schema::{Coded, Sizes, TABLE_COUNT};
use super::{MethodBody, Table, Token};
use container::Sections;

pub use heaps::{Heaps, UserStrings, write_compressed, write_compressed_signed};

/// The largest number that a signature can hold.
pub const MAX_COMPRESSED: u32 = 0x1fff_ffff;

/// A `TypeDef`, `TypeRef` or `TypeSpec` as a signature spells it.
pub fn write_type_token(out: &mut Vec<u8>, token: Token) {
    write_compressed(out, Coded::TypeDefOrRef.encode(token).expect("the token names a type"));
}

pub struct ImageWriter<'a> {
    /// Each table's cells, row after row.
    tables: [Vec<u32>; TABLE_COUNT],
    heaps: Heaps<'a>,
    user_strings: UserStrings,
    sections: Sections,
}

impl<'a> ImageWriter<'a> {
    /// The `Module` row's index of the image's one GUID.
    pub const MODULE_ID: u32 = 1;

    /// `data` is what `FieldRva` rows point into.
    pub fn new(data: Vec<u8>, user_strings: UserStrings) -> Self {
        let tables = std::array::from_fn(|_| Vec::new());
        ImageWriter { tables, heaps: Heaps::default(), user_strings, sections: Sections::new(data) }
    }

    pub fn data_address(&self, offset: u32) -> u32 {
        container::DATA_ADDRESS + offset
    }

    /// Gives the body's address.
    pub fn add_body(&mut self, body: &MethodBody) -> u32 {
        self.sections.text_address() + body.write(&mut self.sections.text) as u32
    }

    fn row_count(&self, table: Table) -> u32 {
        (self.tables[table as usize].len() / table.columns().len()) as u32
    }

    /// The token that the table's next row will get.
    pub fn next_token(&self, table: Table) -> Token {
        Token::new(table, (self.row_count(table) + 1).min(Token::MAX_ROW))
    }

    /// A table that must be sorted is sorted at the end, so its tokens hold only if its rows come in order.
    pub fn add<R: Row<'a>>(&mut self, row: R) -> Token {
        let token = self.next_token(R::TABLE);
        row.encode(&mut self.heaps, &mut self.tables[R::TABLE as usize]).expect("each column can name its token");
        token
    }

    /// Fails with a table that has more rows than tokens can number.
    pub fn finish(mut self, entry_point: Token) -> Result<Vec<u8>, Table> {
        if let Some(&table) = Table::ALL.iter().find(|&&table| self.row_count(table) >= Token::MAX_ROW) {
            return Err(table);
        }
        let tables = self.table_stream();
        // The same text must give the same image, so the module's identity is a hash and not a random number.
        let module_id = [&tables, &self.sections.text].map(|bytes| {
            let mut hasher = rustc_hash::FxHasher::default();
            hasher.write(bytes);
            hasher.finish().to_le_bytes()
        });
        let metadata_start = align(&mut self.sections.text);
        let streams = [
            ("#~", &tables[..]),
            ("#Strings", &self.heaps.strings),
            ("#US", &self.user_strings.bytes),
            ("#GUID", module_id.as_flattened()),
            ("#Blob", &self.heaps.blobs),
        ];
        write_metadata(&mut self.sections.text, &streams);
        Ok(self.sections.into_image(metadata_start, entry_point))
    }

    fn table_stream(&self) -> Vec<u8> {
        let wide = |heap: &[u8], flag| if heap.len() > 0xffff { flag } else { 0 };
        let sizes = Sizes {
            rows: std::array::from_fn(|number| self.row_count(Table::ALL[number])),
            wide_heaps: wide(&self.heaps.strings, Sizes::WIDE_STRINGS) | wide(&self.heaps.blobs, Sizes::WIDE_BLOBS),
        };
        let bit = |table: &Table| 1u64 << *table as u32;
        let present = Table::ALL.iter().filter(|&&table| sizes.rows[table as usize] > 0);
        let sorted = Table::ALL.iter().filter(|table| table.key_column().is_some());

        let mut out = vec![0, 0, 0, 0, 2, 0, sizes.wide_heaps, 1];
        out.extend(present.clone().map(bit).sum::<u64>().to_le_bytes());
        out.extend(sorted.map(bit).sum::<u64>().to_le_bytes());
        out.extend(present.clone().flat_map(|&table| sizes.rows[table as usize].to_le_bytes()));
        for &table in present {
            let widths: Vec<u8> = table.columns().iter().map(|&column| sizes.width(column)).collect();
            let mut rows: Vec<&[u32]> = self.tables[table as usize].chunks(widths.len()).collect();
            if let Some(key) = table.key_column() {
                rows.sort_by_key(|row| row[key]);
            }
            for (&cell, &width) in rows.into_iter().flat_map(|row| row.iter().zip(&widths)) {
                if width == 2 { out.extend((cell as u16).to_le_bytes()) } else { out.extend(cell.to_le_bytes()) }
            }
        }
        // .NET reads a last two-byte cell as four.
        out.extend([0; 2]);
        out
    }
}

/// The metadata root (ECMA-335 II.24.2.1), and its streams.
fn write_metadata(out: &mut Vec<u8>, streams: &[(&str, &[u8])]) {
    const VERSION: &[u8] = b"v4.0.30319\0\0";
    let root = out.len();
    out.extend([METADATA_MAGIC, 0x1_0001, 0, VERSION.len() as u32].map(u32::to_le_bytes).as_flattened());
    out.extend(VERSION);
    out.extend([0, 0, streams.len() as u8, 0]);
    let headers_size: usize = streams.iter().map(|(name, _)| 8 + (name.len() + 1).next_multiple_of(4)).sum();
    let mut offset = out.len() - root + headers_size;
    for (name, bytes) in streams {
        let size = bytes.len().next_multiple_of(4);
        out.extend([offset as u32, size as u32].map(u32::to_le_bytes).as_flattened());
        out.extend(name.bytes().chain([0]));
        align(out);
        offset += size;
    }
    for (_, bytes) in streams {
        out.extend_from_slice(bytes);
        align(out);
    }
}

fn align(out: &mut Vec<u8>) -> usize {
    out.resize(out.len().next_multiple_of(4), 0);
    out.len()
}
