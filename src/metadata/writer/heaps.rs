//! The heaps of an image being written (ECMA-335 II.24.2.3-4). Each holds an item once.

use rustc_hash::FxHashMap;

use crate::metadata::Token;
use crate::metadata::tables::rows::HeapWriter;

pub fn write_compressed(out: &mut Vec<u8>, value: u32) {
    match value {
        0..0x80 => out.push(value as u8),
        0x80..0x4000 => out.extend((value as u16 | 0x8000).to_be_bytes()),
        _ => out.extend((value | 0xc000_0000).to_be_bytes()),
    }
}

/// The sign is rotated into the lowest bit of however many bits the encoding has.
pub fn write_compressed_signed(out: &mut Vec<u8>, value: i32) {
    let rotated = (value as u32).rotate_left(1);
    match value {
        -0x40..0x40 => out.push(rotated as u8 & 0x7f),
        -0x2000..0x2000 => out.extend((rotated as u16 & 0x3fff | 0x8000).to_be_bytes()),
        _ => out.extend((rotated & 0x1fff_ffff | 0xc000_0000).to_be_bytes()),
    }
}

pub struct Heaps<'a> {
    pub(super) strings: Vec<u8>,
    pub(super) blobs: Vec<u8>,
    string_offsets: FxHashMap<&'a str, u32>,
    blob_offsets: FxHashMap<&'a [u8], u32>,
}

impl Default for Heaps<'_> {
    fn default() -> Self {
        Heaps {
            strings: vec![0],
            blobs: vec![0],
            string_offsets: FxHashMap::from_iter([("", 0)]),
            blob_offsets: FxHashMap::from_iter([(&[][..], 0)]),
        }
    }
}

impl<'a> HeapWriter<'a> for Heaps<'a> {
    fn string(&mut self, text: &'a str) -> u32 {
        *self.string_offsets.entry(text).or_insert_with(|| {
            let offset = self.strings.len() as u32;
            self.strings.extend(text.as_bytes());
            self.strings.push(0);
            offset
        })
    }

    fn blob(&mut self, bytes: &'a [u8]) -> u32 {
        *self.blob_offsets.entry(bytes).or_insert_with(|| {
            let offset = self.blobs.len() as u32;
            write_compressed(&mut self.blobs, bytes.len() as u32);
            self.blobs.extend(bytes);
            offset
        })
    }
}

/// The operands of `ldstr`.
pub struct UserStrings {
    pub(super) bytes: Vec<u8>,
    offsets: FxHashMap<Vec<u8>, u32>,
}

impl Default for UserStrings {
    fn default() -> Self {
        UserStrings { bytes: vec![0], offsets: FxHashMap::default() }
    }
}

impl UserStrings {
    /// Takes little-endian UTF-16. `None` once the heap is larger than a token can address.
    pub fn add(&mut self, utf16: Vec<u8>) -> Option<Token> {
        let offset = *self.offsets.entry(utf16).or_insert_with_key(|utf16| {
            let offset = self.bytes.len() as u32;
            let is_special = |unit: &[u8]| !matches!(unit, [0 | 9..=13 | 0x20..=0x26 | 0x28..=0x2c | 0x2e..=0x7e, 0]);
            write_compressed(&mut self.bytes, utf16.len() as u32 + 1);
            self.bytes.extend(utf16);
            self.bytes.push(utf16.chunks(2).any(is_special).into());
            offset
        });
        (offset <= Token::MAX_ROW).then_some(Token(Token::USER_STRING << 24 | offset))
    }
}
